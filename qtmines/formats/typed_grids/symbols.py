"""Decides what the signs in a typed grid stand for: by custom, or else by the game's rules."""

import re
from collections import Counter
from collections.abc import Iterator

from qtmines.engine.board import Cell, Symbol, View, neighbours
from qtmines.engine.kinds import VIEW_LIMITS
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.typed_grids.margins import BLANK, GridRow

DIGITS = frozenset("012345678")
GARBLED = "\ufffd贩鬃"
"""Signs in Windows-1252 decode as these, and cells are lost: the last two are `··` and `××`."""
_OWN_SYMBOLS = frozenset(symbol.value for symbol in Symbol)
_COVERED = ("U", "H", "10", "#", "?", "❓", "❔", "X", "*", "-1", "9")
"""None of these is ever a zero. Of several, the first is likeliest to be the plain covered cell."""
_MARKS = {
    **dict.fromkeys(("F", "!", "P", "M", "🚩", "⚑", "⚐", "⛳", "旗", "11"), Symbol.FLAG),
    **dict.fromkeys(("@", "💣", "雷"), Symbol.MINE),
    "💥": Symbol.HIT_MINE,
    "❌": Symbol.WRONG_FLAG,
}
_BESIDE_COVERED = {
    **dict.fromkeys(("?", "❓", "❔"), Symbol.QUESTION),
    **dict.fromkeys(("X", "*", "#", "-1", "-2"), Symbol.FLAG),
    "9": Symbol.MINE,
}
"""They mean this where another sign is the covered cell."""
_TOOLLIB = {"10": "10", "11": "11", "12": "10", "14": "❌", "15": "💥", "16": "💣"}
"""12 is covered too: that it is safe is for our own solver to say."""


def view_of(rows: list[GridRow]) -> View:
    """Turns rows of one length into our symbols. A sign that could mean two things is refused."""
    check_size(rows)
    meanings = _SignDecoder(rows).meanings()
    return tuple("".join(meanings.get(cell, cell) for cell in row.cells) for row in rows)


def check_size(rows: list[GridRow]) -> None:
    VIEW_LIMITS.check(len(rows), max(len(row.cells) for row in rows))


def with_toollib_signs(rows: list[GridRow]) -> list[GridRow]:
    """Translates the numbers of ms_toollib and Metasweeper, if the rows hold no other signs."""
    signs = {cell for row in rows for cell in row.cells} - DIGITS - {"-1"}
    if signs <= _TOOLLIB.keys() and not signs.isdisjoint(("10", "11", "12")):
        return [GridRow(line, [_TOOLLIB.get(cell, cell) for cell in cells]) for line, cells in rows]
    return rows


def is_a_mark(sign: str) -> bool:
    return sign in _MARKS


def is_known_sign(sign: str) -> bool:
    return sign in _COVERED or sign in _MARKS


class _SignDecoder:
    def __init__(self, rows: list[GridRow]) -> None:
        self._rows = rows
        self._at = {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row.cells)}
        self._around = neighbours(len(rows), len(rows[0].cells))
        self._signs = Counter(sign for sign in self._at.values() if sign not in DIGITS)

    def meanings(self) -> dict[str, str]:
        if "U" in self._signs and self._signs.keys() <= _OWN_SYMBOLS:
            return {}
        for sign in self._signs:
            if sign == "...":
                raise Refusal(Cause.ARRAY_SHORTENED)
            if sign in set(GARBLED):
                raise self._refusal(Cause.UNKNOWN_SYMBOL, sign)
            if not is_known_sign(sign) and not re.fullmatch(r".?|-[0-9]+|--|:\w+:", sign):
                raise self._refusal(Cause.UNKNOWN_SYMBOL, sign)
        zero = self._zero_sign()
        meanings = {sign: _MARKS[sign] for sign in self._signs if sign in _MARKS}
        rest = [sign for sign in self._signs if sign != zero and sign not in _MARKS]
        if rest:
            covered = min(rest, key=self._unlikeliness_as_covered)
            for sign in rest:
                if sign != covered and sign not in _BESIDE_COVERED:
                    raise self._refusal(Cause.AMBIGUOUS_SYMBOL, sign)
                meanings[sign] = Symbol.COVERED if sign == covered else _BESIDE_COVERED[sign]
        if zero is not None:
            meanings[zero] = Symbol.ZERO
        return {sign: symbol.value for sign, symbol in meanings.items()}

    def _zero_sign(self) -> str | None:
        """Returns the sign that stands for a zero, in a grid that has no `0`."""
        if "0" in self._at.values():
            return None
        unknown = [s for s in self._signs if not is_known_sign(s) and not re.match("-[0-9]", s)]
        known_covered = [sign for sign in self._signs if sign in _COVERED]
        spreading = [sign for sign in unknown if self._spreads_like_zero(sign)]
        fitting = [sign for sign in spreading if not self._leaves_a_number_short(sign)]
        if not unknown:
            return None
        if len(unknown) == 1 and not known_covered:
            # Among flags alone, it may be the zeros of a finished board, or the cells left to open.
            if fitting and len(self._signs) > 1:
                raise self._refusal(Cause.AMBIGUOUS_SYMBOL, fitting[0])
            return None
        if len(fitting) == 1:
            return fitting[0]
        if len(unknown) == 1:
            if all(
                sign in _BESIDE_COVERED and self._could_be_mines(sign) for sign in known_covered
            ):
                return None
            if spreading:  # with a wrong number somewhere, which is for the solver to find
                return spreading[0]
        raise self._refusal(Cause.AMBIGUOUS_SYMBOL, (fitting or unknown)[0])

    def _unlikeliness_as_covered(self, sign: str) -> tuple[bool, bool, int]:
        place = _COVERED.index(sign) if sign in _COVERED else len(_COVERED)
        if place <= _COVERED.index("10"):
            return False, False, place
        return True, sign in _BESIDE_COVERED and self._could_be_mines(sign), place

    def _spreads_like_zero(self, sign: str) -> bool:
        """Whether only open cells touch the sign, as they do a zero."""
        cells = (cell for cell, each in self._at.items() if each == sign)
        return all(near in DIGITS or near == sign for c in cells for near in self._near(c))

    def _leaves_a_number_short(self, zero: str) -> bool:
        return any(
            number > sum(near != zero and near not in DIGITS for near in self._near(cell))
            for cell, number in self._numbers()
        )

    def _could_be_mines(self, sign: str) -> bool:
        return all(self._near(cell).count(sign) <= number for cell, number in self._numbers())

    def _near(self, cell: Cell) -> list[str]:
        return [self._at[other] for other in self._around[cell]]

    def _numbers(self) -> Iterator[tuple[Cell, int]]:
        return ((cell, int(sign)) for cell, sign in self._at.items() if sign in DIGITS)

    def _refusal(self, cause: Cause, sign: str) -> Refusal:
        line = next(row.line for row in self._rows if sign in row.cells)
        return Refusal(cause, symbol=" " if sign == BLANK else sign, line=line)
