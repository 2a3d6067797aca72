"""Boards as people pass them around, with one exact reader for each form.

A reader gives None for a text that is not in its form, and refuses a faulty one that is.
"""

import re

from qtmines.engine.sketch import Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.boards import Board
from qtmines.formats.forms.arrays import read_array
from qtmines.formats.forms.chat import read_emoji_grid, read_spoilers
from qtmines.formats.forms.one_line import boards_in_game_ids, boards_in_hex, boards_in_links
from qtmines.formats.forms.spreadsheets import read_spreadsheet
from qtmines.formats.typed_grids.lines import Line, plain_lines, plain_text
from qtmines.formats.typed_grids.reader import holds_a_typed_grid, read_typed_grid

_GRID_READERS = (read_spoilers, read_array, read_spreadsheet, read_emoji_grid, read_typed_grid)
_CODE_LINE = re.compile(r"[:=]|(?:[0-9A-F]{2}[ ,]+(?:0X)?){3}")


def read_one_line_form(text: str) -> Board | None:
    """A game ID, a link or an MBF in hex, whatever is written around it."""
    plain = plain_text(text)
    boards = {*boards_in_game_ids(plain), *boards_in_links(plain), *boards_in_hex(plain)}
    if len(boards) > 1:
        raise Refusal(Cause.SEVERAL_BOARDS)
    return next(iter(boards), None)


def read_any_form(text: str) -> Board | Sketch:
    """A grid comes before a link, which may only say where the position is from."""
    lines = plain_lines(text)
    try:
        return _read_grid(lines)
    except Refusal:
        others = [line for line in lines if not _CODE_LINE.search(line.text)]
        if not holds_a_typed_grid(others) and (board := read_one_line_form(text)):
            return board
        raise


def _read_grid(lines: list[Line]) -> Board | Sketch:
    for read in _GRID_READERS:
        if found := read(lines):
            return found
    raise Refusal(Cause.UNKNOWN_FORMAT)
