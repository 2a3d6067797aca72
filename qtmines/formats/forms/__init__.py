"""Reads the forms in which people pass boards around, with one exact reader for each.

A reader gives None for a text that is not in its form, and refuses a faulty one that is.
"""

import re

from qtmines.engine.sketch import Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.boards import Board
from qtmines.formats.forms.arrays import read_array
from qtmines.formats.forms.chat import read_emoji_grid, read_spoilers
from qtmines.formats.forms.one_line import read_one_line_form
from qtmines.formats.forms.spreadsheets import read_spreadsheet
from qtmines.formats.typed_grids.lines import Line, plain_lines
from qtmines.formats.typed_grids.reader import holds_a_typed_grid, read_typed_grid

_GRID_READERS = (read_spoilers, read_array, read_spreadsheet, read_emoji_grid, read_typed_grid)
_CODE_LINE = re.compile(r"[:=]|(?:[0-9A-F]{2}[ ,]+(?:0X)?){3}")


def read_any_form(text: str) -> Board | Sketch:
    """Tries each reader. A grid comes before a link, which may only say where it is from."""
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
