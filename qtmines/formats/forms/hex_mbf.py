"""The bytes of an `.mbf` file, written in hex: `09 09 00 0a 01 00 …`."""

import re
from collections.abc import Iterator
from itertools import accumulate

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.boards import Board, parse_mbf

_BYTE = r"(?:0X)?[0-9A-F]{2}"
_SPACED = re.compile(rf"(?<![0-9A-Z]){_BYTE}(?:[\s,]{{1,20}}{_BYTE}(?![0-9A-Z])){{5,}}")
_PACKED = re.compile(r"(?<![0-9A-Z:,=/])(?:[0-9A-F]{4}){3,}(?![0-9A-Z])")
_HEADER_BYTES = 4


def boards_in_hex(text: str) -> Iterator[Board]:
    for found in _SPACED.finditer(text):
        lines = [bytes.fromhex(re.sub("0X|[\\s,]", "", line)) for line in found[0].split("\n")]
        # The next line may begin with a number, as “10 mines” does.
        if whole := next(filter(_is_whole, accumulate(lines)), None):
            yield parse_mbf(whole)
        elif _begins_like_a_board(data := b"".join(lines)):
            listed = (len(data) - _HEADER_BYTES) // 2
            if listed <= _mines(data):
                raise Refusal(Cause.CUT_SHORT)
            raise Refusal(Cause.MINE_TOTAL_DISAGREES, found=listed, expected=_mines(data))
    yield from map(parse_mbf, filter(_is_whole, map(bytes.fromhex, _PACKED.findall(text))))


def _mines(data: bytes) -> int:
    return int.from_bytes(data[2:_HEADER_BYTES], "big")


def _begins_like_a_board(data: bytes) -> bool:
    return len(data) > _HEADER_BYTES and 0 < _mines(data) < data[0] * data[1]


def _is_whole(data: bytes) -> bool:
    return _begins_like_a_board(data) and len(data) == _HEADER_BYTES + 2 * _mines(data)
