"""Links to PTTACG's ZiNi calculator and to LlamaSweeper: `?b=3&m=…`. None is ever visited."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from qtmines.engine.kinds import CLASSIC_LEVELS, LEVELS
from qtmines.formats.boards import Board
from qtmines.formats.forms.bitmaps import WRAPPED_DIGITS, bits_of, layout_of

_QUERY = re.compile(r"(?<![0-9A-Z])(?:[0-9A-Z_]{1,30}=[0-9A-Z_.+-]*(?:\\?&(?:AMP;)?)?)+")
_SIZE = re.compile(r"\bB=([1-3]|[0-9]{2,8})(?![0-9A-Z])")
_MINES = re.compile(rf"\bM={WRAPPED_DIGITS}")
_LEVELS = {str(number): LEVELS[name] for number, name in enumerate(CLASSIC_LEVELS, 1)}


def boards_in_links(text: str) -> Iterator[Board]:
    text = unquote(text).upper()
    for query in _QUERY.finditer(text):
        size, has_mines = _SIZE.search(query[0]), _MINES.search(query[0])
        if size and has_mines and (mines := _MINES.search(text, query.start())):
            rows, columns = _shape(size[1])
            layout = layout_of(bits_of(mines["digits"], rows, columns, 5), columns)
            yield Board(layout.size, layout, None)


def _shape(digits: str) -> tuple[int, int]:
    if level := _LEVELS.get(digits):
        return level.rows, level.columns
    half = len(digits) // 2
    return int(digits[half:]), int(digits[:half])
