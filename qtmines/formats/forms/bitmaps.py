"""Layouts that are written as one bit a cell, row by row, high bit first."""

import re
from itertools import accumulate

from qtmines.engine.kinds import VIEW_LIMITS, Size
from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Cause, Refusal

_NO_WORD = r"(?:[0-9A-Z]+(?=\W*?(?:\n|$))|(?=[A-Z]*[0-9])[0-9A-Z]{4,})"
WRAPPED_DIGITS = rf"(?=(?P<digits>[0-9A-Z]*(?:[ ]*\n[> ]*{_NO_WORD}){{0,50}}))"
"""With the start of each line below, unless that is chat, since a mail may have wrapped them."""


def bits_of(digits: str, rows: int, columns: int, bits_a_digit: int) -> str:
    """`digits` is what WRAPPED_DIGITS found. Gives one 0 or 1 for each cell."""
    Size(rows, columns, 1).checked(VIEW_LIMITS)
    needed = -(-rows * columns // bits_a_digit)
    parts = re.split(r"[\s>]+", digits)
    whole = next((text for text in accumulate(parts) if len(text) == needed), None)
    if whole is None:
        raise Refusal(Cause.DIGIT_COUNT, found=len(parts[0]), expected=needed)
    base = 2**bits_a_digit
    for digit in whole:
        if int(digit, 36) >= base:
            raise Refusal(Cause.UNKNOWN_SYMBOL, symbol=digit.lower())
    return f"{int(whole, base):0{needed * bits_a_digit}b}"[: rows * columns]


def layout_of(bits: str, columns: int) -> Layout:
    mines = (divmod(place, columns) for place, bit in enumerate(bits) if bit == "1")
    layout = Layout(len(bits) // columns, columns, mines)
    layout.size.checked(VIEW_LIMITS)
    return layout
