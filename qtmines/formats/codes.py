"""Writes and reads share codes: a layout, its first click and its rule. See docs/storage.md."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate, islice
from math import comb
from typing import NamedTuple

from qtmines.engine.board import Cell, neighbours
from qtmines.engine.kinds import GAME_LIMITS, Guessing, Size
from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Cause, Refusal

PREFIX = "QM"
VERSION = 2
"""Version 1 has no guessing rule. A classic game is written in it, so every release opens that."""
_RULES = (Guessing.FORGIVING, Guessing.STRICT)
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOKALIKES = str.maketrans("OIL", "011")
_CHECK_PRIME = 32749
"""Three check digits. A prime above 32 * 32 catches any one wrong digit, and any swap of two."""
_CHECK_RANGE = 32**3
_SIDE_RANGE = 32
_CELL_RANGE = GAME_LIMITS.rows * GAME_LIMITS.columns
_LONGEST_TEXT = 20_000
_SHORTEST, _LONGEST = 12, 160
_MOST_BEGINNINGS = 50
_UNSEEN = r"[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_GAP = r"[\s\-‐-―−>\\]"
"""A code may hold spaces and dashes, and what quoting and Markdown add."""
_CODE_AND_MORE = rf"(?<![0-9A-Z])(?<![?&]M=)(?=(Q\s*M{_GAP}*[0-9](?:{_GAP}*[0-9A-Z]){{0,200}}))"
"""The mines of a link, after `m=`, may begin as a code does."""


class SharedGame(NamedTuple):
    """What a share code holds: the mines, the cell that was opened first, and the rule."""

    layout: Layout
    first: Cell
    guessing: Guessing = Guessing.CLASSIC


def encode_code(game: SharedGame) -> str:
    size = game.layout.size.checked()
    places = sorted(row * size.columns + column for row, column in game.layout.mines)
    # The layout's rank among all layouts with as many mines: no shorter number can name it.
    number = sum(comb(place, count) for count, place in enumerate(places, 1))
    number = number * _CELL_RANGE + game.first[0] * size.columns + game.first[1]
    number = number * _CELL_RANGE + size.mines
    number = (number * _SIDE_RANGE + size.columns) * _SIDE_RANGE + size.rows
    version = 1
    if game.guessing in _RULES:
        version, number = VERSION, number * len(_RULES) + _RULES.index(game.guessing)
    number *= _CHECK_RANGE
    number += (version - number) % _CHECK_PRIME
    digits = ""
    while number:
        number, digit = divmod(number, 32)
        digits = _ALPHABET[digit] + digits
    return "-".join([f"{PREFIX}{version}", *re.findall(".{1,5}", digits)])


def looks_like_code(text: str) -> bool:
    """Whether the text holds a code, valid or mistyped."""
    return any(_candidates(text))


def decode_code(text: str) -> SharedGame:
    """Reads the one valid code in the text, whatever is written around it."""
    refusal, games = Refusal(Cause.NOT_A_CODE), set()
    for candidates in _candidates(text):
        for bare in candidates:
            try:
                games.add(_decode(bare))
                break
            except Refusal as why_not:
                refusal = why_not if refusal.cause is Cause.NOT_A_CODE else refusal
    if len(games) != 1:
        raise Refusal(Cause.SEVERAL_BOARDS) if games else refusal
    return games.pop()


def _candidates(text: str) -> Iterator[list[str]]:
    """Yields, for each place where a code begins, the texts that it could be, longest first.

    A code may be broken by spaces, so only its check tells its end from the words that follow.
    """
    plain = unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]).upper()
    plain = re.sub(_UNSEEN, "", plain).translate(_LOOKALIKES)
    for match in islice(re.finditer(_CODE_AND_MORE, plain), _MOST_BEGINNINGS):
        words = [w.replace("-", "") for w in re.findall("[0-9A-Z]+(?:-[0-9A-Z]+)*", match[1])]
        lengths = [n for n in accumulate(map(len, words)) if _SHORTEST <= n <= _LONGEST]
        # A word that stands alone is taken for a code however short: it was cut.
        is_alone = not re.search(r"\w", plain.replace(match[1], ""))
        whole = "".join(words)
        yield [whole[:length] for length in reversed(lengths)] or [whole] * is_alone


def _decode(bare: str) -> SharedGame:
    version, digits = int(bare[len(PREFIX)]), bare[len(PREFIX) + 1 :]
    if version > VERSION:
        raise Refusal(Cause.NEWER_VERSION)
    if not set(digits) <= set(_ALPHABET):
        raise Refusal(Cause.CODE_MISTYPED)
    number = 0
    for digit in digits:
        number = number * 32 + _ALPHABET.index(digit)
    if not version or number % _CHECK_PRIME != version:
        raise Refusal(Cause.CODE_MISTYPED)
    if version == 1:
        return _unpack(number // _CHECK_RANGE)
    number, rule = divmod(number // _CHECK_RANGE, len(_RULES))
    return _unpack(number)._replace(guessing=_RULES[rule])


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
