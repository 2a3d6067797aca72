"""Splits the lines of a typed grid into cells, whatever stands between them."""

import re
from collections.abc import Callable
from math import gcd

from qtmines.formats.typed_grids.lines import Line
from qtmines.formats.typed_grids.margins import (
    GridRow,
    without_chat,
    without_labels,
    without_margins,
    without_rulers,
)

_CELL = re.compile(r"(?:-?\d{1,3}|.)?")
_DECIMAL = re.compile(r"-?[0-9]{1,3}(?:\.[0-9]*|(?:\.[0-9]+)?E[-+]0[0-9])")
_WRAPPING = "[]{}()\"'"
_AS_SPACES = str.maketrans(dict.fromkeys(_WRAPPING + "|,;\t", " "))

Split = Callable[[str], list[str]]


def readings_of(block: list[Line]) -> list[list[GridRow]]:
    """The ways to take the block as rows of cells. The last is the plain one, and may be ragged."""
    filled = [line for line in block if not line.is_blank]
    tabled = [line for line in filled if not re.fullmatch(r"\s*[-=_]{3,}\s*", line.text)]
    for split in (_boxed, _barred):
        if _suits(split, tabled):
            rows = [GridRow(line.number, split(line.text)) for line in tabled]
            return [without_margins(without_chat(rows))]
    lines, ruler = without_labels(block)
    filled = [line for line in lines if not line.is_blank]
    split = spaced_cells if _suits(spaced_cells, filled) else packed_cells
    plain = without_rulers(
        without_chat([GridRow(line.number, split(line.text)) for line in filled])
    )
    if lines == block:
        numbers = range(plain[0].line, plain[-1].line + 1) if plain else range(0)
        lines = [line for line in lines if line.number in numbers]
    return [*filter(None, [_by_position(lines, ruler)]), plain]


def _suits(split: Split, lines: list[Line]) -> bool:
    rows = [split(line.text) for line in lines]
    sound = [row for row in rows if len(row) > 1 and all(map(is_a_cell, row))]
    return 2 * sum(map(len, sound)) > sum(max(len(row), len("".join(row)) // 2) for row in rows)


def is_a_cell(text: str) -> bool:
    return bool(_CELL.fullmatch(text))


def plain_cell(text: str) -> str:
    """With no quotation marks, and a whole number with no decimals."""
    bare = text.strip().strip(_WRAPPING).strip()
    is_whole = _DECIMAL.fullmatch(bare) and float(bare).is_integer()
    return str(int(float(bare))) if is_whole else bare


def _boxed(text: str) -> list[str]:
    """`[1][ ][#]`, perhaps after a label."""
    cells = re.findall(r"\[([^\[\]]{0,3})\]", text)
    return [plain_cell(cell) for cell in cells] or [text.strip()]


def _barred(text: str) -> list[str]:
    return [
        plain_cell(cell) for cell in text.strip().removeprefix("|").removesuffix("|").split("|")
    ]


def spaced_cells(text: str) -> list[str]:
    return [plain_cell(cell) for cell in text.translate(_AS_SPACES).split()]


def packed_cells(text: str) -> list[str]:
    return list("".join(text.translate(_AS_SPACES).split()))


def _by_position(lines: list[Line], ruler: Line | None) -> list[GridRow]:
    """Where a space stands for a cell. No rows if none does."""
    texts = [line.text.translate(_AS_SPACES) for line in lines]
    ends = {tuple(word.end() for word in re.finditer(r"\S+", text)) for text in texts}
    guides = [*texts, ruler.text.translate(_AS_SPACES)] if ruler else texts
    places = sorted({word.end() - 1 for text in guides for word in re.finditer(r"\S+", text)})
    if any(re.search(r"\S\S", text) for text in texts):
        places = sorted({mark.start() for text in guides for mark in re.finditer(r"\S", text)})
    are_columns_full = len(ends) == 1 and len(min(ends)) > 1
    if are_columns_full or len(places) < 2:
        return []
    step = gcd(*(place - places[0] for place in places))
    lengths = {len(line.text.rstrip("|")) for line in lines}
    is_padded = len(lengths) == 1 and all(line.text[-1:] not in _WRAPPING for line in lines)
    columns = range(places[0], min(lengths) if is_padded else places[-1] + 1, step)
    return [
        GridRow(line.number, [text[place : place + 1].strip() for place in columns])
        for line, text in zip(lines, texts, strict=True)
    ]
