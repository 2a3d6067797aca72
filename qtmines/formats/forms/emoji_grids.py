"""A grid of emoji or their `:names:` with no spoilers, perhaps within rulers of emoji."""

import re

from qtmines.engine.layout import Layout
from qtmines.engine.sketch import Sketch
from qtmines.engine.symbols import Symbol
from qtmines.formats.boards import Board
from qtmines.formats.typed_grids import is_only_a_remark
from qtmines.formats.typed_lines import Line
from qtmines.formats.typed_margins import Row, without_margins
from qtmines.formats.typed_surroundings import is_a_grid, rectangle_among, sketch_among
from qtmines.formats.typed_symbols import view_of

EMOJI = "[\u2600-\u27bf\u2b00-\u2bff\u25aa\u25ab\u25fb-\u25fe\U0001f000-\U0001faff]"
NAME = r"<A?:\w+:[0-9]+>|:\w+:"
_ROW = re.compile(rf"(?: ?(?:{EMOJI}|{NAME}|[0-9]))+ *")
_LABELS = {"🔟": "10", **{chr(ord("🇦") + n): chr(ord("A") + n) for n in range(26)}}
_AS_MINES = str.maketrans(dict.fromkeys((Symbol.MINE.value, Symbol.HIT_MINE.value), "*"))


def emoji_cells(text: str) -> list[str]:
    """A custom emoji is known by its name. Letters and 🔟 are as in a typed ruler."""
    cells = re.findall(rf"{NAME}|\S", text)
    return [
        f":{cell.split(':')[1]}:" if len(cell) > 1 else _LABELS.get(cell, cell) for cell in cells
    ]


def read_emoji_grid(lines: list[Line]) -> Board | Sketch | None:
    found = [line for line in lines if _ROW.fullmatch(line.text.strip())]
    rows = [Row(line.number, emoji_cells(line.text)) for line in found]
    # Spaces that differ from row to row may stand for cells, as in a typed grid.
    spacings = {re.sub(rf"{NAME}|\S", "x", line.text.rstrip()) for line in found[1:]}
    has_labels = any(label in line.text for line in found for label in _LABELS)
    if not has_labels and any(" " in each for each in spacings) and len(spacings) > 1:
        return None
    has_emoji = any(re.search(f"{EMOJI}|{NAME}", line.text) for line in found)
    if not has_emoji or not (has_labels or is_a_grid(without_margins(rows))):
        return None
    grid = without_margins(rectangle_among(rows, lines))
    if not is_a_grid(grid) or is_only_a_remark(grid, [line for line in lines if line not in found]):
        return None
    sketch = sketch_among(lines, grid, view_of(grid), emoji_cells)
    shown = [row.translate(_AS_MINES) for row in sketch.view]
    layout = Layout.from_rows(shown)
    # A message that is copied with its spoilers open is the whole layout.
    return Board(layout.size, layout, sketch.view) if layout.to_rows() == shown else sketch
