"""Share codes: a layout and its first click, as short text. See docs/storage.md."""

import re
import unicodedata
from math import comb
from typing import NamedTuple

from qtmines.engine.grid import Cell, neighbours
from qtmines.engine.kinds import GAME_LIMITS, Size
from qtmines.engine.layout import Layout
from qtmines.refusal import Cause, Refusal

PREFIX = "QM"
VERSION = 1
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOKALIKES = str.maketrans("OIL", "011")
_CHECK_PRIME = 32749
"""Three check digits. A prime above 32 * 32 catches any one wrong digit, and any swap of two."""
_CHECK_RANGE = 32**3
_SIDE_RANGE = 32
_CELL_RANGE = GAME_LIMITS.rows * GAME_LIMITS.columns
_LONGEST_TEXT = 2000


class SharedGame(NamedTuple):
    layout: Layout
    first: Cell


def encode_code(game: SharedGame) -> str:
    size = game.layout.size.checked()
    places = sorted(row * size.columns + column for row, column in game.layout.mines)
    # The layout's rank among all layouts with as many mines: no shorter number can name it.
    number = sum(comb(place, count) for count, place in enumerate(places, 1))
    number = number * _CELL_RANGE + game.first[0] * size.columns + game.first[1]
    number = number * _CELL_RANGE + size.mines
    number = (number * _SIDE_RANGE + size.columns) * _SIDE_RANGE + size.rows
    number *= _CHECK_RANGE
    number += (VERSION - number) % _CHECK_PRIME
    digits = ""
    while number:
        number, digit = divmod(number, 32)
        digits = _ALPHABET[digit] + digits
    return "-".join([f"{PREFIX}{VERSION}", *re.findall(".{1,5}", digits)])


def looks_like_code(text: str) -> bool:
    return re.fullmatch(rf"{PREFIX}\d[0-9A-Z]*", _bare(text[:_LONGEST_TEXT])) is not None


def decode_code(text: str) -> SharedGame:
    if len(text) > _LONGEST_TEXT or not looks_like_code(text):
        raise Refusal(Cause.NOT_A_CODE)
    bare = _bare(text)
    version, digits = int(bare[len(PREFIX)]), bare[len(PREFIX) + 1 :]
    if version > VERSION:
        raise Refusal(Cause.NEWER_VERSION)
    if not set(digits) <= set(_ALPHABET):
        raise Refusal(Cause.CODE_MISTYPED)
    number = 0
    for digit in digits:
        number = number * 32 + _ALPHABET.index(digit)
    if version != VERSION or number % _CHECK_PRIME != VERSION:
        raise Refusal(Cause.CODE_MISTYPED)
    return _unpack(number // _CHECK_RANGE)


def _bare(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).upper()
    return re.sub(r"[\s\-‐-―\u200b\ufeff\"'`]", "", text).translate(_LOOKALIKES)


def _unpack(number: int) -> SharedGame:
    number, rows = divmod(number, _SIDE_RANGE)
    number, columns = divmod(number, _SIDE_RANGE)
    number, count = divmod(number, _CELL_RANGE)
    rank, first = divmod(number, _CELL_RANGE)
    size = Size(rows, columns, count)
    is_a_board = size.fits() and 0 < count < size.cells and first < size.cells
    if not is_a_board or rank >= comb(size.cells, count):
        raise Refusal(Cause.CODE_MISTYPED)
    mines = []
    for place, cell in reversed(list(enumerate(neighbours(rows, columns)))):
        if count and comb(place, count) <= rank:
            rank -= comb(place, count)
            count -= 1
            mines.append(cell)
    return SharedGame(Layout(rows, columns, mines), divmod(first, columns))
