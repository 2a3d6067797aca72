"""Where a grid stands among other lines, and what they say of its size and its mine total."""

import re
from collections import Counter
from itertools import pairwise

from qtmines.engine.kinds import VIEW_LIMITS, Size
from qtmines.engine.sketch import Sketch
from qtmines.engine.symbols import Symbol, View
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.typed_lines import Line, is_a_rule
from qtmines.formats.typed_lost_rows import Split, refuse_lost_rows
from qtmines.formats.typed_margins import Row
from qtmines.formats.typed_symbols import DIGITS, is_customary

_SIZE_LINE = re.compile(r"\W*(\d{1,9}) ?([X*]) ?(\d{1,9}) ?[X*/] ?(\d{1,9})[ ,;\t\"]*")
_MINES = r"(?:TOTAL )?(?:MINES|BOMBS|总?雷数)(?: IN TOTAL)?"
_TOTAL_LINE = re.compile(rf"{_MINES} ?[:=]?[ \t,;]?(\d{{1,5}})|(\d{{1,5}}) ?(?:{_MINES}|[个颗]?雷)")
_FEWEST_CELLS = 4
_MOST_ODD_SIGNS = 3


def is_a_grid(rows: list[Row]) -> bool:
    cells = Counter(cell for row in rows for cell in row.cells)
    signs = [cell for cell in cells if cell not in DIGITS]
    has_numbers = not DIGITS.isdisjoint(cells)
    is_all_covered = len(cells) == 1 and all(map(is_customary, signs))
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    is_regular = 2 * max(widths.values(), default=0) > len(rows) or len(signs) < 3
    is_large_enough = len(rows) > 1 and bool(widths) and cells.total() >= _FEWEST_CELLS
    has_few_signs = bool(signs) and sum(not is_customary(sign) for sign in signs) <= _MOST_ODD_SIGNS
    return is_large_enough and is_regular and has_few_signs and (has_numbers or is_all_covered)


def rectangle_among(rows: list[Row], lines: list[Line]) -> list[Row]:
    """From the first row of the usual length to the last, with nothing else between them."""
    widths = Counter(len(row.cells) for row in rows)
    width = max(widths, key=lambda each: widths[each] * each)
    whole = [row.line for row in rows if len(row.cells) == width]
    grid = [row for row in rows if whole[0] <= row.line <= whole[-1]]
    parts = [grid[:1]]
    for one, other in pairwise(grid):
        between = lines[one.line : other.line - 1]
        if any(not line.is_blank and not is_a_rule(line.text) for line in between):
            parts.append([])
        parts[-1].append(other)
    grid = parts[0]
    for part in parts[1:]:  # a reply may quote the same one
        if len(grid) < 2 or [row.cells for row in part] != [row.cells for row in grid]:
            raise Refusal(Cause.SEVERAL_GRIDS, line=part[0].line)
    check_rectangle(grid, width)
    refuse_two_grids(grid)
    return grid


def check_rectangle(rows: list[Row], width: int | None = None) -> None:
    width = width or Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    for row in rows:
        if len(row.cells) != width:
            raise Refusal(Cause.ROW_LENGTH, found=len(row.cells), expected=width, line=row.line)


def refuse_two_grids(rows: list[Row]) -> None:
    """Before and after, or a view and its solution, with a gap between them."""
    gaps = [n for n, (one, other) in enumerate(pairwise(rows), 1) if other.line - one.line > 1]
    if gaps == [len(rows) / 2] and len(rows) > 4:
        raise Refusal(Cause.SEVERAL_GRIDS, line=rows[gaps[0]].line)


def sketch_among(
    lines: list[Line], rows: list[Row], view: View, split: Split, *, is_closed: bool = False
) -> Sketch:
    """`rows` were read as `view`, with their cells apart as by `split`."""
    sketch, size_line = Sketch(view), size_line_among(lines)
    others = [line for line in lines if line is not size_line and not total_on(line)]
    refuse_lost_rows(others, rows, split, is_closed=is_closed)
    totals = {total for line in lines if (total := total_on(line))}
    if size_line is not None:
        total = _stated_total(size_line, sketch)
    # Beside flags, a count of mines may well be of those that are left.
    elif len(totals) == 1 and not sketch.cells_showing(Symbol.FLAG):
        (total,) = totals
    else:
        return sketch
    Size(sketch.rows, sketch.columns, total).checked(VIEW_LIMITS)
    return sketch._replace(mines=total)


def size_line_among(lines: list[Line]) -> Line | None:
    """`1x2x1` is a row instead, among rows of its length that have that sign."""
    filled = [line.text.strip() for line in lines if not line.is_blank]
    for line in lines:
        if match := _SIZE_LINE.fullmatch(line.text):
            length = len(line.text.strip())
            is_a_row = sum(len(text) == length and match[2] in text for text in filled) > 1
            if not is_a_row or (int(match[1]), int(match[3])) == (length, len(filled) - 1):
                return line
    return None


def total_on(line: Line) -> int | None:
    match = _TOTAL_LINE.fullmatch(line.text.strip(" .,;。\t"))
    return int(match[1] or match[2]) if match else None


def _stated_total(line: Line, sketch: Sketch) -> int:
    """The width comes first, as in a `.mine` file, or else the height."""
    columns, rows, mines = map(int, re.findall(r"\d+", line.text))
    if (columns, rows) != (sketch.rows, sketch.columns):
        if sketch.columns != columns:
            raise Refusal(
                Cause.ROW_LENGTH, found=sketch.columns, expected=columns, line=line.number
            )
        if sketch.rows != rows:
            raise Refusal(Cause.ROW_COUNT, found=sketch.rows, expected=rows, line=line.number)
    return mines
