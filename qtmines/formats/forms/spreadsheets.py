"""Reads cells from a spreadsheet, with tabs, semicolons or commas between them."""

from collections.abc import Callable
from contextlib import suppress

from qtmines.engine.board import Symbol
from qtmines.engine.sketch import Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.typed_grids.lines import Line
from qtmines.formats.typed_grids.margins import (
    BLANK,
    SURELY_A_RULER,
    GridRow,
    is_counting,
    without_margins,
)
from qtmines.formats.typed_grids.reader import is_a_cell, is_only_a_remark, plain_cell, spaced_cells
from qtmines.formats.typed_grids.surroundings import (
    build_sketch,
    check_rectangle,
    find_rectangle,
    is_a_grid,
)
from qtmines.formats.typed_grids.symbols import DIGITS, is_a_mark, view_of, with_toollib_signs


def read_spreadsheet(lines: list[Line]) -> Sketch | None:
    for separator in "\t;,":
        split = [GridRow(n, [*map(plain_cell, text.split(separator))]) for n, text in lines]
        rows = [row for row in split if _is_a_row(row.cells)]
        signs = {cell for row in rows for cell in row.cells}
        if len(rows) < 2 or signs <= DIGITS or signs == {BLANK}:
            continue
        taken = {row.line for row in rows}
        if is_only_a_remark(rows, [line for line in lines if line.number not in taken]):
            continue
        rectangle = find_rectangle(rows, lines)
        grid = with_toollib_signs(_without_labels(rectangle))
        if is_a_grid(grid):
            cells = _without_padding(grid)
            _check_the_rows_beyond(cells, split, len(rectangle[0].cells))
            _refuse_a_gap_under_a_title(cells, split)
            return build_sketch(lines, cells, view_of(cells), spaced_cells)
    return None


def _is_a_row(cells: list[str]) -> bool:
    """Tells a row, which may have a typo, from a title with empty cells beside it."""
    filled = [cell for cell in cells if cell]
    return len(cells) > 1 and (not filled or 2 * sum(map(is_a_cell, filled)) > len(filled))


def _without_labels(rows: list[GridRow]) -> list[GridRow]:
    """Drops the ruler and the row labels, with any empty cells beyond them."""
    if (inner := without_margins(rows)) != rows:
        return inner
    filled = _trimmed(rows, lambda _: True)
    inner = without_margins(filled)
    # Where the empty cells are the covered ones, the rim of the open part may count 1, 2, 3.
    has_a_long_ruler = len(inner) < len(filled) and len(inner[0].cells) >= SURELY_A_RULER
    return inner if inner != filled and (has_a_long_ruler or _has_a_sign(filled)) else rows


def _has_a_sign(rows: list[GridRow]) -> bool:
    """Whether some cell is no number, blank or mark, and so may be covered or a label."""
    signs = {cell for row in rows for cell in row.cells} - DIGITS - {BLANK}
    return not all(map(is_a_mark, signs))


def _without_padding(rows: list[GridRow]) -> list[GridRow]:
    """Drops the empty cells at an edge, if they can be neither covered cells nor zeros."""
    filled = _trimmed(rows, lambda _: True)
    if not _has_a_sign(filled):
        return rows
    if _are_blanks_covered(rows):
        # Without a blank inside, the other sign may as well be the covered cell.
        if not any(BLANK in row.cells for row in filled):
            line = next(row.line for row in rows if BLANK in row.cells)
            raise Refusal(Cause.EMPTY_EDGE, line=line)
        return rows
    if any("0" in row.cells for row in rows):
        return [row for row in filled if any(row.cells)]
    return _trimmed(rows, lambda beside: not {BLANK, *DIGITS}.issuperset(beside))


def _are_blanks_covered(rows: list[GridRow]) -> bool:
    cells = [cell for row in rows for cell in row.cells]
    with suppress(Refusal):
        return BLANK in cells and "".join(view_of(rows))[cells.index(BLANK)] == Symbol.COVERED
    return False


def _trimmed(rows: list[GridRow], is_padding: Callable[[list[str]], bool]) -> list[GridRow]:
    """Drops the empty rows or columns at each side, if `is_padding` holds for the next one."""
    down = _kept([row.cells for row in rows], is_padding)
    across = _kept([*map(list, zip(*(row.cells for row in rows), strict=True))], is_padding)
    return [GridRow(line, cells[across]) for line, cells in rows[down]]


def _kept(lines: list[list[str]], is_padding: Callable[[list[str]], bool]) -> slice:
    filled = [place for place, cells in enumerate(lines) if any(cells)]
    if not filled:
        return slice(None)
    first, last = filled[0], filled[-1]
    return slice(
        first if is_padding(lines[first]) else None, last + 1 if is_padding(lines[last]) else None
    )


def _check_the_rows_beyond(grid: list[GridRow], rows: list[GridRow], width: int) -> None:
    """Refuses a row of the wrong length beside the grid, unless it is a ruler or a margin."""
    has_blanks = any(BLANK in row.cells for row in grid)
    for row in rows:
        is_alike = len(row.cells) > width / 2 and is_a_cell(row.cells[0])
        if not _is_a_row(row.cells) and not (is_alike and not DIGITS.isdisjoint(row.cells)):
            continue
        filled = [cell for cell in row.cells if cell]
        is_beside = row.line in (grid[0].line - 1, grid[-1].line + 1)
        if is_beside and (filled or has_blanks) and not is_counting(filled):
            check_rectangle([row], width)


def _refuse_a_gap_under_a_title(grid: list[GridRow], sheet: list[GridRow]) -> None:
    """Refuses an empty row between the board and a title, which may be cells or a gap."""
    by_line = dict(sheet)
    for edge, step in ((grid[0], -1), (grid[-1], 1)):
        beyond = by_line.get(edge.line + step, [])
        is_words = len(beyond) >= len(edge.cells) and not _is_a_row(beyond)
        if is_words and not any(edge.cells):
            raise Refusal(Cause.EMPTY_EDGE, line=edge.line)
