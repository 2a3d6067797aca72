"""Reads the boards that chat programs show: grids of emoji or their `:names:`, and spoilers.

With spoilers a message holds the whole layout, and hides its covered cells: `||:bomb:||:one:`.
"""

import re
import string
from itertools import product

from qtmines.engine.board import Cell, Symbol
from qtmines.engine.kinds import VIEW_LIMITS
from qtmines.engine.layout import Layout
from qtmines.engine.sketch import Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.boards import Board
from qtmines.formats.typed_grids.lines import NUMBER_NAMES, Line
from qtmines.formats.typed_grids.margins import GridRow, without_margins
from qtmines.formats.typed_grids.reader import is_only_a_remark
from qtmines.formats.typed_grids.surroundings import (
    build_sketch,
    check_rectangle,
    find_rectangle,
    is_a_grid,
    refuse_lost_rows,
)
from qtmines.formats.typed_grids.symbols import DIGITS, check_size, view_of

_EMOJI = "[\u2600-\u27bf\u2b00-\u2bff\u25aa\u25ab\u25fb-\u25fe\U0001f000-\U0001faff]"
_EMOJI_NAME = r"<A?:\w+:[0-9]+>|:\w+:"
_ROW = re.compile(rf"(?: ?(?:{_EMOJI}|{_EMOJI_NAME}|[0-9]))+ *")
_LABELS = {"🔟": "10", **{chr(ord("🇦") + n): chr(ord("A") + n) for n in range(26)}}
_AS_MINES = str.maketrans(dict.fromkeys((Symbol.MINE.value, Symbol.HIT_MINE.value), "*"))

_BARS = "||"
_HIDDEN = "|"
"""This is put before a hidden cell's sign."""
_MINES = ("💣", "💥")
_MOST_SIGNS = 4
_NUMBERED_NAME = re.compile(rf":\D*?([0-8]|{'|'.join(NUMBER_NAMES[:9])})_?:")
_STATED_SIZE = re.compile(r"\b([0-9]{1,3}) ?X ?([0-9]{1,3})(?![0-9])")


def _emoji_cells(text: str) -> list[str]:
    """Splits a row of emoji. A custom one becomes its name, and a label its plain text."""
    cells = re.findall(rf"{_EMOJI_NAME}|\S", text)
    return [
        f":{cell.split(':')[1]}:" if len(cell) > 1 else _LABELS.get(cell, cell) for cell in cells
    ]


def read_emoji_grid(lines: list[Line]) -> Board | Sketch | None:
    found = [line for line in lines if _ROW.fullmatch(line.text.strip())]
    rows = [GridRow(line.number, _emoji_cells(line.text)) for line in found]
    # Spaces that differ from row to row may stand for cells, as in a typed grid.
    spacings = {re.sub(rf"{_EMOJI_NAME}|\S", "x", line.text.rstrip()) for line in found[1:]}
    has_labels = any(label in line.text for line in found for label in _LABELS)
    if not has_labels and any(" " in each for each in spacings) and len(spacings) > 1:
        return None
    has_emoji = any(re.search(f"{_EMOJI}|{_EMOJI_NAME}", line.text) for line in found)
    if not has_emoji or not (has_labels or is_a_grid(without_margins(rows))):
        return None
    grid = without_margins(find_rectangle(rows, lines))
    if not is_a_grid(grid) or is_only_a_remark(grid, [line for line in lines if line not in found]):
        return None
    sketch = build_sketch(lines, grid, view_of(grid), _emoji_cells)
    shown = [row.translate(_AS_MINES) for row in sketch.view]
    layout = Layout.from_rows(shown)
    # A message that is copied with its spoilers open is the whole layout.
    return Board(layout.size, layout, sketch.view) if layout.to_rows() == shown else sketch


def read_spoilers(lines: list[Line]) -> Board | None:
    rows = [
        GridRow(line.number, _spoiler_cells(line.text))
        for line in lines
        if not _has_words(line.text)
    ]
    hiding = [row for row in rows if any(cell[0] == _HIDDEN for cell in row.cells)]
    if not _are_spoilers(hiding, lines):
        return None
    for row in hiding:
        if _HIDDEN in row.cells and _BARS in lines[row.line - 1].text:
            raise Refusal(Cause.SPOILER_NOT_CLOSED, line=row.line)
    grid = without_margins(find_rectangle([row for row in rows if row.cells], lines))
    check_size(grid)
    _refuse_punctuation(grid)
    _refuse_other_spoilers(lines, grid)
    refuse_lost_rows(lines, grid, _spoiler_cells)
    signs = {
        (r, c): cell.removeprefix(_HIDDEN)
        for r, row in enumerate(grid)
        for c, cell in enumerate(row.cells)
    }
    _check_stated_size(lines, grid)
    layout = _layout(signs, grid)
    view = tuple(
        "".join(
            Symbol.COVERED if cell[0] == _HIDDEN else real.replace("*", Symbol.MINE)
            for cell, real in zip(row.cells, reals, strict=True)
        )
        for row, reals in zip(grid, layout.to_rows(), strict=True)
    )
    return Board(layout.size, layout, view)


def _are_spoilers(hiding: list[GridRow], lines: list[Line]) -> bool:
    """Tells spoilers from a frame of double bars, and from a table's empty cells."""
    texts = [lines[row.line - 1].text for row in hiding]
    if any(_BARS in text and re.search("💣|💥", text) for text in texts):
        return any(len(row.cells) > 1 for row in hiding)
    is_a_table = 2 * sum(_HIDDEN in row.cells for row in hiding) >= len(hiding)
    return not is_a_table and any(text.count(_BARS) > 2 for text in texts)


def _has_words(text: str) -> bool:
    shown = "".join(text.split(_BARS)[::2])
    return bool(re.search(r"[^\W\d]{2}", re.sub(_EMOJI_NAME, " ", shown)))


def _spoiler_cells(text: str) -> list[str]:
    """Splits a row of spoilers. A bar that opens or closes none is a cell of its own."""
    cells = []
    for hidden, shown in re.findall(rf"\|\|([^|]+)\|\||({_EMOJI_NAME}|\S)", text):
        bare = re.sub(r"^(\*{1,3}|__)(\w)\1$", r"\2", hidden.strip())
        if shown:
            cells += _emoji_cells(shown)
        elif re.fullmatch(rf"(?:\s*(?:{_EMOJI}|{_EMOJI_NAME}|[0-8]))+", bare):
            cells += [_HIDDEN + cell for cell in _emoji_cells(bare)]
        else:
            cells.append(_HIDDEN + (bare or "0"))
    return [_NUMBERED_NAME.sub(_digit_of, cell) for cell in cells]


def _digit_of(name: re.Match[str]) -> str:
    return name[1] if name[1] in DIGITS else str(NUMBER_NAMES.index(name[1]))


def _refuse_punctuation(grid: list[GridRow]) -> None:
    """Refuses punctuation that begins or ends every row, which would pass for zeros."""
    for place in (0, -1):
        sign, *others = {row.cells[place] for row in grid}
        is_inside = any(sign in row.cells[1:-1] for row in grid)
        if not others and sign in set(string.punctuation) and not is_inside:
            raise Refusal(Cause.UNKNOWN_SYMBOL, symbol=sign, line=grid[0].line)


def _refuse_other_spoilers(lines: list[Line], grid: list[GridRow]) -> None:
    """Refuses a line outside the grid that hides cells. One that hides words is a remark."""
    for line in lines[: grid[0].line - 1] + lines[grid[-1].line :]:
        cells = _spoiler_cells(line.text)
        if any(re.fullmatch(rf"\|(?:.|{_EMOJI_NAME})", cell) for cell in cells):
            if _has_words(line.text):
                raise Refusal(Cause.STRAY_ROW, line=line.number)
            check_rectangle([GridRow(line.number, cells)], len(grid[0].cells))


def _check_stated_size(lines: list[Line], grid: list[GridRow]) -> None:
    """Refuses a grid that lacks stated rows, as when one of several messages is missing."""
    columns = len(grid[0].cells)
    for line in lines:
        if stated := _STATED_SIZE.search(line.text):
            sides = [int(stated[1]), int(stated[2])]
            if columns in sides and (rows := sum(sides) - columns) != len(grid):
                raise Refusal(Cause.ROW_COUNT, found=len(grid), expected=rows, line=line.number)


def _layout(signs: dict[Cell, str], grid: list[GridRow]) -> Layout:
    """Works out from the numbers which signs are mines, since every bot has its own."""
    others = [sign for sign in dict.fromkeys(signs.values()) if sign not in (*DIGITS, *_MINES)]
    if len(others) > _MOST_SIGNS:
        raise Refusal(Cause.UNKNOWN_SYMBOL, symbol=others[_MOST_SIGNS])
    faults = {}
    for choice in product((False, True), repeat=len(others)):
        mines = {*_MINES, *(sign for sign, is_one in zip(others, choice, strict=True) if is_one)}
        layout = Layout(len(grid), len(grid[0].cells), (c for c in signs if signs[c] in mines))
        faults[layout] = [
            cell
            for cell, number in layout.numbers.items()
            if str(number) != (signs[cell] if signs[cell] in DIGITS else "0")
        ]
    best = min(faults, key=lambda layout: len(faults[layout]))
    if faults[best]:
        cell = faults[best][0]
        raise Refusal(Cause.NUMBER_DISAGREES, cell=cell, line=grid[cell[0]].line)
    best.size.checked(VIEW_LIMITS)
    return best
