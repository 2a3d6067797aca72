"""A position as people type it: a bare grid, in any signs, among any other words."""

from contextlib import suppress

from qtmines.engine.board import Symbol, View
from qtmines.engine.sketch import Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.typed_grids.cells import packed_cells, readings_of, spaced_cells
from qtmines.formats.typed_grids.lines import Line, blocks_of, without_rules
from qtmines.formats.typed_grids.margins import BLANK, GridRow
from qtmines.formats.typed_grids.surroundings import (
    check_rectangle,
    is_a_grid,
    refuse_two_grids,
    size_line_among,
    sketch_among,
    total_on,
)
from qtmines.formats.typed_grids.symbols import check_size, view_of


def read_typed_grid(lines: list[Line]) -> Sketch | None:
    grids = _grids(lines)
    if not grids:
        return None
    for other in grids[1:]:  # a reply may quote the same one
        if [row.cells for row in other[-1]] != [row.cells for row in grids[0][-1]]:
            raise Refusal(Cause.SEVERAL_GRIDS, line=other[-1][0].line)
    rows, view = _chosen(grids[0])
    if not is_a_grid(rows):
        return None
    quoted = {row.line for other in grids[1:] for row in other[-1]}
    is_packed = any(
        len(word) > 2 and word in "".join(row.cells)
        for row in rows
        for word in spaced_cells(lines[row.line - 1].text)
    )
    _refuse_unclear_edges(rows, view, lines)
    rest = [line for line in lines if line.number not in quoted]
    return sketch_among(rest, rows, view, packed_cells if is_packed else spaced_cells)


def holds_a_typed_grid(lines: list[Line]) -> bool:
    return bool(_grids(lines))


def is_only_a_remark(rows: list[GridRow], others: list[Line]) -> bool:
    """Whether these rows, found by another reader, are pairs that name cells of a typed grid.

    Refuses wider rows, if the `others` among the lines hold such a grid.
    """
    for readings in _grids(others):
        other = next(filter(is_a_grid, readings))
        if len(rows[0].cells) == 2 < len(other[0].cells):
            return True
        if len(other) != len(rows):  # a copy may be quoted, which is checked row by row
            raise Refusal(Cause.SEVERAL_GRIDS, line=max(other[0].line, rows[0].line))
    return False


def _grids(lines: list[Line]) -> list[list[list[GridRow]]]:
    """The readings of each."""
    size_line = size_line_among(lines)
    kept = [line for line in without_rules(lines) if line is not size_line and not total_on(line)]
    return [each for each in map(readings_of, blocks_of(kept)) if any(map(is_a_grid, each))]


def _chosen(readings: list[list[GridRow]]) -> tuple[list[GridRow], View]:
    *by_position, plain = readings
    is_ragged = len({len(row.cells) for row in plain}) > 1
    for rows in by_position:
        with suppress(Refusal):
            view = view_of(rows)
            if _are_blanks_cells(rows, view, is_ragged):
                return rows, view
    check_size(by_position[0] if by_position and is_ragged else plain)
    check_rectangle(plain)
    refuse_two_grids(plain)
    return plain, view_of(plain)


def _are_blanks_cells(rows: list[GridRow], view: View, is_ragged: bool) -> bool:
    """As zeros, the rules have checked them. As covered cells, they must not be a mere slip."""
    signs = [sign for row in rows for sign in row.cells]
    meaning = "".join(view)[signs.index(BLANK)] if BLANK in signs else None
    is_the_only_sign = set(signs) <= {BLANK, *"012345678F"}
    return meaning == Symbol.ZERO or (meaning == Symbol.COVERED and is_ragged and is_the_only_sign)


def _refuse_unclear_edges(rows: list[GridRow], view: View, lines: list[Line]) -> None:
    """A line of spaces or dashes, as long as the rows, may be one: of zeros, or of blank cells."""
    length = max(len(lines[row.line - 1].text) for row in rows)
    has_blanks = any(BLANK in row.cells for row in rows)
    for edge, number in ((view[0], rows[0].line - 1), (view[-1], rows[-1].line + 1)):
        text = lines[number - 1].text if 0 < number <= len(lines) else ""
        may_be_zeros = edge.isdigit() and Symbol.ZERO not in "".join(view)
        if len(text) == length and text.isspace() and (has_blanks or may_be_zeros):
            raise Refusal(Cause.EMPTY_EDGE, line=number)
        if may_be_zeros and packed_cells(text) in (["-"] * len(edge), ["="] * len(edge)):
            raise Refusal(Cause.STRAY_ROW, line=number)
