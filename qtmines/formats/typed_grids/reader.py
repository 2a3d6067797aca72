"""A position as people type it: a bare grid, in any signs, among any other words."""

import re
from collections.abc import Callable
from contextlib import suppress
from math import gcd

from qtmines.engine.board import Symbol, View
from qtmines.engine.sketch import Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.typed_grids.lines import Line, blocks_of, without_rules
from qtmines.formats.typed_grids.margins import (
    BLANK,
    GridRow,
    without_chat,
    without_labels,
    without_margins,
    without_rulers,
)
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


_CELL = re.compile(r"(?:-?\d{1,3}|.)?")
_DECIMAL = re.compile(r"-?[0-9]{1,3}(?:\.[0-9]*|(?:\.[0-9]+)?E[-+]0[0-9])")
_WRAPPING = "[]{}()\"'"
_AS_SPACES = str.maketrans(dict.fromkeys(_WRAPPING + "|,;\t", " "))

Split = Callable[[str], list[str]]


def readings_of(block: list[Line]) -> list[list[GridRow]]:
    """The ways to take the block as rows of cells. The last is the plain one, and may be ragged."""
    filled = [line for line in block if not line.is_blank]
    tabled = [line for line in filled if not re.fullmatch(r"\s*[-=_]{3,}\s*", line.text)]
    for split in (_boxed, _barred):
        if _suits(split, tabled):
            rows = [GridRow(line.number, split(line.text)) for line in tabled]
            return [without_margins(without_chat(rows))]
    lines, ruler = without_labels(block)
    filled = [line for line in lines if not line.is_blank]
    split = spaced_cells if _suits(spaced_cells, filled) else packed_cells
    plain = without_rulers(
        without_chat([GridRow(line.number, split(line.text)) for line in filled])
    )
    if lines == block:
        numbers = range(plain[0].line, plain[-1].line + 1) if plain else range(0)
        lines = [line for line in lines if line.number in numbers]
    return [*filter(None, [_by_position(lines, ruler)]), plain]


def _suits(split: Split, lines: list[Line]) -> bool:
    rows = [split(line.text) for line in lines]
    sound = [row for row in rows if len(row) > 1 and all(map(is_a_cell, row))]
    return 2 * sum(map(len, sound)) > sum(max(len(row), len("".join(row)) // 2) for row in rows)


def is_a_cell(text: str) -> bool:
    return bool(_CELL.fullmatch(text))


def plain_cell(text: str) -> str:
    """With no quotation marks, and a whole number with no decimals."""
    bare = text.strip().strip(_WRAPPING).strip()
    is_whole = _DECIMAL.fullmatch(bare) and float(bare).is_integer()
    return str(int(float(bare))) if is_whole else bare


def _boxed(text: str) -> list[str]:
    """`[1][ ][#]`, perhaps after a label."""
    cells = re.findall(r"\[([^\[\]]{0,3})\]", text)
    return [plain_cell(cell) for cell in cells] or [text.strip()]


def _barred(text: str) -> list[str]:
    return [
        plain_cell(cell) for cell in text.strip().removeprefix("|").removesuffix("|").split("|")
    ]


def spaced_cells(text: str) -> list[str]:
    return [plain_cell(cell) for cell in text.translate(_AS_SPACES).split()]


def packed_cells(text: str) -> list[str]:
    return list("".join(text.translate(_AS_SPACES).split()))


def _by_position(lines: list[Line], ruler: Line | None) -> list[GridRow]:
    """Where a space stands for a cell. No rows if none does."""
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
