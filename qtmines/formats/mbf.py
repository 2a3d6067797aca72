"""Reads `.mbf` and `.abf`, the binary board files of Minesweeper X and Arbiter."""

from qtmines.engine.kinds import VIEW_LIMITS, Size
from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.boards import Board

MBF_HEADER_BYTES = 4


def mbf_mines(data: bytes) -> int:
    """Reads the mine count of an MBF, which follows a byte for the width and one for the height."""
    return int.from_bytes(data[2:MBF_HEADER_BYTES], "big")


def mbf_length(data: bytes) -> int:
    """Returns how long an MBF that begins so must be. Each mine takes two bytes."""
    return MBF_HEADER_BYTES + 2 * mbf_mines(data)


def begins_like_an_mbf(data: bytes) -> bool:
    return len(data) > MBF_HEADER_BYTES and 0 < mbf_mines(data) < data[0] * data[1]


def is_whole_mbf(data: bytes) -> bool:
    return begins_like_an_mbf(data) and len(data) == mbf_length(data)


def is_binary(data: bytes) -> bool:
    """Tells MBF from text. Its byte 2 is the mine count's high byte, and so nearly always tiny."""
    if len(data) < MBF_HEADER_BYTES:
        return any(byte < 9 for byte in data)
    if is_whole_mbf(data) and min(data) < 9:
        return True
    is_marked_text = data[:2] in (b"\xff\xfe", b"\xfe\xff")
    return bool(data[0] and data[1]) and data[2] < 9 and not is_marked_text


def parse_mbf(data: bytes) -> Board:
    if len(data) < mbf_length(data):
        raise Refusal(Cause.CUT_SHORT)
    if len(data) > mbf_length(data):
        raise Refusal(Cause.UNKNOWN_FORMAT)
    size = Size(data[1], data[0], mbf_mines(data)).checked(VIEW_LIMITS)
    mines = set()
    for cell in zip(data[5::2], data[4::2], strict=True):
        if cell[0] >= size.rows or cell[1] >= size.columns:
            raise Refusal(Cause.CELL_OFF_BOARD, cell=cell, rows=size.rows, columns=size.columns)
        if cell in mines:
            raise Refusal(Cause.MINE_TWICE, cell=cell)
        mines.add(cell)
    return Board(size, Layout(size.rows, size.columns, mines), None)
