"""Game IDs of Mines, from Simon Tatham's puzzles: `9x9:4,4,mb071…`, alone or in a link."""

import re
from collections.abc import Iterator
from hashlib import sha1
from urllib.parse import unquote

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.boards import Board, opened_at
from qtmines.formats.forms.bitmaps import WRAPPED_DIGITS, bits_of, layout_of

_SIZE = r"(?<![0-9A-Z])(?P<columns>[0-9]{1,9})X(?P<rows>[0-9]{1,9})"
_OPTIONS = r"(?:N(?P<mines>[0-9]{1,9}))?A?(?:X[0-9]+Y[0-9]+)?"
_GAME_ID = re.compile(
    rf"{_SIZE}{_OPTIONS}:(?:(?P<x>[0-9]{{1,9}}), ?(?P<y>[0-9]{{1,9}}), ?)?"
    rf"(?P<mask>[MU]?){WRAPPED_DIGITS}"
)
_NOT_YET_LAID = re.compile(rf"{_SIZE}(?:{_OPTIONS}(?:#\w|:R[0-9]+,[UA],)|N[0-9]+A?\b)")
_SURELY_DIGITS = re.compile(r"[0-9A-F]{8}")
_DIGEST_BYTES = 20


def boards_in_game_ids(text: str) -> Iterator[Board]:
    text = unquote(text).upper()
    ids = [found for found in _GAME_ID.finditer(text) if _is_an_id(found)]
    if not ids and _NOT_YET_LAID.search(text):
        raise Refusal(Cause.ID_WITHOUT_MINES)
    return map(_board, ids)


def _is_an_id(found: re.Match[str]) -> bool:
    """`9x9:10` and `30x16:mines` are only words."""
    digits, cells = found["digits"].partition("\n")[0], int(found["rows"]) * int(found["columns"])
    is_whole = len(digits) == -(-cells // 4) and re.fullmatch("[0-9A-F]+", digits)
    return bool(found["x"] or is_whole or _SURELY_DIGITS.match(digits))


def _board(found: re.Match[str]) -> Board:
    rows, columns = int(found["rows"]), int(found["columns"])
    bits = bits_of(found["digits"], rows, columns, 4)
    layout = layout_of(_unmasked(bits) if found["mask"] == "M" else bits, columns)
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
    """Each half of the bytes was masked with hashes of the other, the second half last."""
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
