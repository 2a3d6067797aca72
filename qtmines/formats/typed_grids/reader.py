"""Finds the one grid in a text, and splits its lines into cells, whatever stands between them."""

import re
from contextlib import suppress
from math import gcd

from qtmines.engine.board import Symbol, View
from qtmines.engine.sketch import Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.typed_grids.lines import Line, without_separators, wordless_blocks
from qtmines.formats.typed_grids.margins import (
    BLANK,
    GridRow,
    without_chat,
    without_labels,
    without_margins,
    without_rulers,
)
from qtmines.formats.typed_grids.surroundings import (
    Split,
    build_sketch,
    check_rectangle,
    find_size_line,
    is_a_grid,
    mine_total_on,
    refuse_two_grids,
)
from qtmines.formats.typed_grids.symbols import check_size, view_of

_CELL = re.compile(r"(?:-?\d{1,3}|.)?")
_DECIMAL = re.compile(r"-?[0-9]{1,3}(?:\.[0-9]*|(?:\.[0-9]+)?E[-+]0[0-9])")
_WRAPPING = "[]{}()\"'"
_AS_SPACES = str.maketrans(dict.fromkeys(_WRAPPING + "|,;\t", " "))


def read_typed_grid(lines: list[Line]) -> Sketch | None:
    """Returns None if there is no grid. An unclear grid is refused, and so are two that differ."""
    grids = _find_grids(lines)
    if not grids:
        return None
    for other in grids[1:]:  # a reply may quote the same one
        if [row.cells for row in other[-1]] != [row.cells for row in grids[0][-1]]:
            raise Refusal(Cause.SEVERAL_GRIDS, line=other[-1][0].line)
    rows, view = _choose_rows(grids[0])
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
    return build_sketch(rest, rows, view, _packed_cells if is_packed else spaced_cells)


def holds_a_typed_grid(lines: list[Line]) -> bool:
    return bool(_find_grids(lines))


def is_only_a_remark(rows: list[GridRow], others: list[Line]) -> bool:
    """Whether rows that another reader found are only coordinates beside a typed grid.

    Wider rows are refused if the `others` among the lines hold such a grid.
    """
    for readings in _find_grids(others):
        other = next(filter(is_a_grid, readings))
        if len(rows[0].cells) == 2 < len(other[0].cells):
            return True
        if len(other) != len(rows):  # a copy may be quoted, which is checked row by row
            raise Refusal(Cause.SEVERAL_GRIDS, line=max(other[0].line, rows[0].line))
    return False


def _find_grids(lines: list[Line]) -> list[list[list[GridRow]]]:
    """Returns each grid as its `_candidate_rows`."""
    size_line = find_size_line(lines)
    kept = [
        line
        for line in without_separators(lines)
        if line is not size_line and not mine_total_on(line)
    ]
    return [
        each for each in map(_candidate_rows, wordless_blocks(kept)) if any(map(is_a_grid, each))
    ]


def _choose_rows(readings: list[list[GridRow]]) -> tuple[list[GridRow], View]:
    """Prefers the candidate in which spaces are cells, if the game's rules bear that out."""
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
    """Whether the blanks are zeros by the rules, or covered cells that cannot be a typo."""
    signs = [sign for row in rows for sign in row.cells]
    meaning = "".join(view)[signs.index(BLANK)] if BLANK in signs else None
    is_the_only_sign = set(signs) <= {BLANK, *"012345678F"}
    return meaning == Symbol.ZERO or (meaning == Symbol.COVERED and is_ragged and is_the_only_sign)


def _refuse_unclear_edges(rows: list[GridRow], view: View, lines: list[Line]) -> None:
    """Refuses a line of spaces or dashes beside the grid that may be a row of blanks or zeros."""
    length = max(len(lines[row.line - 1].text) for row in rows)
    has_blanks = any(BLANK in row.cells for row in rows)
    for edge, number in ((view[0], rows[0].line - 1), (view[-1], rows[-1].line + 1)):
        text = lines[number - 1].text if 0 < number <= len(lines) else ""
        may_be_zeros = edge.isdigit() and Symbol.ZERO not in "".join(view)
        if len(text) == length and text.isspace() and (has_blanks or may_be_zeros):
            raise Refusal(Cause.EMPTY_EDGE, line=number)
        if may_be_zeros and _packed_cells(text) in (["-"] * len(edge), ["="] * len(edge)):
            raise Refusal(Cause.STRAY_ROW, line=number)


def _candidate_rows(block: list[Line]) -> list[list[GridRow]]:
    """Lists the ways to split the block into cells. The last is the plain one; it may be ragged."""
    filled = [line for line in block if not line.is_blank]
    tabled = [line for line in filled if not re.fullmatch(r"\s*[-=_]{3,}\s*", line.text)]
    for split in (_boxed_cells, _barred_cells):
        if _splits_into_cells(split, tabled):
            rows = [GridRow(line.number, split(line.text)) for line in tabled]
            return [without_margins(without_chat(rows))]
    lines, ruler = without_labels(block)
    filled = [line for line in lines if not line.is_blank]
    split = spaced_cells if _splits_into_cells(spaced_cells, filled) else _packed_cells
    plain = without_rulers(
        without_chat([GridRow(line.number, split(line.text)) for line in filled])
    )
    if lines == block:
        numbers = range(plain[0].line, plain[-1].line + 1) if plain else range(0)
        lines = [line for line in lines if line.number in numbers]
    return [*filter(None, [_rows_by_position(lines, ruler)]), plain]


def _splits_into_cells(split: Split, lines: list[Line]) -> bool:
    rows = [split(line.text) for line in lines]
    sound = [row for row in rows if len(row) > 1 and all(map(is_a_cell, row))]
    return 2 * sum(map(len, sound)) > sum(max(len(row), len("".join(row)) // 2) for row in rows)


def is_a_cell(text: str) -> bool:
    return bool(_CELL.fullmatch(text))


def plain_cell(text: str) -> str:
    """Strips quotation marks, and the decimals of a whole number."""
    bare = text.strip().strip(_WRAPPING).strip()
    is_whole = _DECIMAL.fullmatch(bare) and float(bare).is_integer()
    return str(int(float(bare))) if is_whole else bare


def _boxed_cells(text: str) -> list[str]:
    """Splits `[1][ ][#]`, perhaps after a label."""
    cells = re.findall(r"\[([^\[\]]{0,3})\]", text)
    return [plain_cell(cell) for cell in cells] or [text.strip()]


def _barred_cells(text: str) -> list[str]:
    return [
        plain_cell(cell) for cell in text.strip().removeprefix("|").removesuffix("|").split("|")
    ]


def spaced_cells(text: str) -> list[str]:
    return [plain_cell(cell) for cell in text.translate(_AS_SPACES).split()]


def _packed_cells(text: str) -> list[str]:
    return list("".join(text.translate(_AS_SPACES).split()))


def _rows_by_position(lines: list[Line], ruler: Line | None) -> list[GridRow]:
    """Splits by column, so that a space can be a cell. Returns no rows if none is."""
    texts = [line.text.translate(_AS_SPACES) for line in lines]
    ends = {tuple(word.end() for word in re.finditer(r"\S+", text)) for text in texts}
    guides = [*texts, ruler.text.translate(_AS_SPACES)] if ruler else texts
    places = sorted({word.end() - 1 for text in guides for word in re.finditer(r"\S+", text)})
    if any(re.search(r"\S\S", text) for text in texts):
        places = sorted({mark.start() for text in guides for mark in re.finditer(r"\S", text)})
    are_columns_full = len(ends) == 1 and len(min(ends)) > 1
    if are_columns_full or len(places) < 2:
        return []
    step = gcd(*(place - places[0] for place in places))
    lengths = {len(line.text.rstrip("|")) for line in lines}
    is_padded = len(lengths) == 1 and all(line.text[-1:] not in _WRAPPING for line in lines)
    columns = range(places[0], min(lengths) if is_padded else places[-1] + 1, step)
    return [
        GridRow(line.number, [text[place : place + 1].strip() for place in columns])
        for line, text in zip(lines, texts, strict=True)
    ]
