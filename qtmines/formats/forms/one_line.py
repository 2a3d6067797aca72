"""Reads the layouts that fit on one line.

These are the game IDs of Simon Tatham's Mines (`9x9:4,4,mb071…`), links to PTTACG's ZiNi calculator
and to LlamaSweeper (`?b=3&m=…`), and the bytes of an `.mbf` file in hex (`09 09 00 0a …`). No link
is ever visited.
"""

import re
from collections.abc import Iterator
from hashlib import sha1
from itertools import accumulate
from urllib.parse import unquote

from qtmines.engine.kinds import CLASSIC_LEVELS, LEVELS, VIEW_LIMITS, Size
from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.boards import Board, opened_at
from qtmines.formats.mbf import (
    MBF_HEADER_BYTES,
    begins_like_an_mbf,
    is_whole_mbf,
    mbf_mines,
    parse_mbf,
)
from qtmines.formats.typed_grids.lines import plain_text

_NO_WORD = r"(?:[0-9A-Z]+(?=\W*?(?:\n|$))|(?=[A-Z]*[0-9])[0-9A-Z]{4,})"
_WRAPPED_DIGITS = rf"(?=(?P<digits>[0-9A-Z]*(?:[ ]*\n[> ]*{_NO_WORD}){{0,50}}))"
"""A mail may have wrapped the digits, so each line below is taken too, unless it is chat."""

_ID_SIZE = r"(?<![0-9A-Z])(?P<columns>[0-9]{1,9})X(?P<rows>[0-9]{1,9})"
_ID_OPTIONS = r"(?:N(?P<mines>[0-9]{1,9}))?A?(?:X[0-9]+Y[0-9]+)?"
_GAME_ID = re.compile(
    rf"{_ID_SIZE}{_ID_OPTIONS}:(?:(?P<x>[0-9]{{1,9}}), ?(?P<y>[0-9]{{1,9}}), ?)?"
    rf"(?P<mask>[MU]?){_WRAPPED_DIGITS}"
)
_ID_WITHOUT_MINES = re.compile(rf"{_ID_SIZE}(?:{_ID_OPTIONS}(?:#\w|:R[0-9]+,[UA],)|N[0-9]+A?\b)")
_SURELY_DIGITS = re.compile(r"[0-9A-F]{8}")
_DIGEST_BYTES = 20

_LINK_QUERY = re.compile(r"(?<![0-9A-Z])(?:[0-9A-Z_]{1,30}=[0-9A-Z_.+-]*(?:\\?&(?:AMP;)?)?)+")
_LINK_SIZE = re.compile(r"\bB=([1-3]|[0-9]{2,8})(?![0-9A-Z])")
_LINK_MINES = re.compile(rf"\bM={_WRAPPED_DIGITS}")
_LINK_LEVELS = {str(number): LEVELS[name] for number, name in enumerate(CLASSIC_LEVELS, 1)}

_BYTE = r"(?:0X)?[0-9A-F]{2}"
_SPACED_HEX = re.compile(rf"(?<![0-9A-Z]){_BYTE}(?:[\s,]{{1,20}}{_BYTE}(?![0-9A-Z])){{5,}}")
_PACKED_HEX = re.compile(r"(?<![0-9A-Z:,=/])(?:[0-9A-F]{4}){3,}(?![0-9A-Z])")


def read_one_line_form(text: str) -> Board | None:
    """Finds a game ID, a link or an MBF in hex, whatever is written around it."""
    plain = plain_text(text)
    boards = {*_boards_in_ids(plain), *_boards_in_links(plain), *_boards_in_hex(plain)}
    if len(boards) > 1:
        raise Refusal(Cause.SEVERAL_BOARDS)
    return next(iter(boards), None)


def _bits_of(digits: str, rows: int, columns: int, bits_a_digit: int) -> str:
    """Turns what `_WRAPPED_DIGITS` found into one 0 or 1 for each cell, row by row."""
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


def _layout_of(bits: str, columns: int) -> Layout:
    mines = (divmod(place, columns) for place, bit in enumerate(bits) if bit == "1")
    layout = Layout(len(bits) // columns, columns, mines)
    layout.size.checked(VIEW_LIMITS)
    return layout


def _boards_in_ids(text: str) -> Iterator[Board]:
    text = unquote(text).upper()
    ids = [found for found in _GAME_ID.finditer(text) if _is_an_id(found)]
    if not ids and _ID_WITHOUT_MINES.search(text):
        raise Refusal(Cause.ID_WITHOUT_MINES)
    return map(_board_of_id, ids)


def _is_an_id(found: re.Match[str]) -> bool:
    """Tells a game ID from words such as `9x9:10` and `30x16:mines`."""
    digits, cells = found["digits"].partition("\n")[0], int(found["rows"]) * int(found["columns"])
    is_whole = len(digits) == -(-cells // 4) and re.fullmatch("[0-9A-F]+", digits)
    return bool(found["x"] or is_whole or _SURELY_DIGITS.match(digits))


def _board_of_id(found: re.Match[str]) -> Board:
    rows, columns = int(found["rows"]), int(found["columns"])
    bits = _bits_of(found["digits"], rows, columns, 4)
    layout = _layout_of(_unmasked(bits) if found["mask"] == "M" else bits, columns)
    if found["mines"] and int(found["mines"]) != layout.size.mines:
        raise Refusal(Cause.MINE_TOTAL_DISAGREES, found=layout.size.mines, expected=found["mines"])
    if found["x"] is None:
        return Board(layout.size, layout, None)
    first = int(found["y"]), int(found["x"])
    if first[0] >= rows or first[1] >= columns:
        raise Refusal(Cause.CELL_OFF_BOARD, cell=first, rows=rows, columns=columns)
    if first in layout.mines:
        raise Refusal(Cause.OPENS_A_MINE, cell=first)
    return opened_at(layout, first)


def _unmasked(bits: str) -> str:
    """Undoes Mines' masking, in which each half is XORed with hashes of the other."""
    half = -(-len(bits) // 8) // 2 * 8
    first, second = bits[:half], bits[half:]
    second = _xor_hashes(second, first)
    return _xor_hashes(first, second) + second


def _xor_hashes(bits: str, seed: str) -> str:
    key = bytes(int(seed[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(seed), 8))
    counts = range(len(bits) // (8 * _DIGEST_BYTES) + 1)
    stream = b"".join(sha1(b"%b%d" % (key, n), usedforsecurity=False).digest() for n in counts)
    mask = "".join(f"{byte:08b}" for byte in stream)
    return "".join(str(int(bit != other)) for bit, other in zip(bits, mask, strict=False))


def _boards_in_links(text: str) -> Iterator[Board]:
    text = unquote(text).upper()
    for query in _LINK_QUERY.finditer(text):
        size, has_mines = _LINK_SIZE.search(query[0]), _LINK_MINES.search(query[0])
        if size and has_mines and (mines := _LINK_MINES.search(text, query.start())):
            rows, columns = _link_shape(size[1])
            layout = _layout_of(_bits_of(mines["digits"], rows, columns, 5), columns)
            yield Board(layout.size, layout, None)


def _link_shape(digits: str) -> tuple[int, int]:
    if level := _LINK_LEVELS.get(digits):
        return level.rows, level.columns
    half = len(digits) // 2
    return int(digits[half:]), int(digits[:half])


def _boards_in_hex(text: str) -> Iterator[Board]:
    for found in _SPACED_HEX.finditer(text):
        lines = [bytes.fromhex(re.sub("0X|[\\s,]", "", line)) for line in found[0].split("\n")]
        # The next line may begin with a number, as “10 mines” does.
        if whole := next(filter(is_whole_mbf, accumulate(lines)), None):
            yield parse_mbf(whole)
        elif begins_like_an_mbf(data := b"".join(lines)):
            listed = (len(data) - MBF_HEADER_BYTES) // 2
            if listed <= mbf_mines(data):
                raise Refusal(Cause.CUT_SHORT)
            raise Refusal(Cause.MINE_TOTAL_DISAGREES, found=listed, expected=mbf_mines(data))
    yield from map(parse_mbf, filter(is_whole_mbf, map(bytes.fromhex, _PACKED_HEX.findall(text))))
