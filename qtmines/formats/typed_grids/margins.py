"""Takes the rulers, row labels and stray remarks off a typed grid.

An edge of a real board never counts up or down: with the whole edge open, the number in its corner
and the one beside it see the same cells but one. So numbers that do count are a ruler.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from qtmines.formats.typed_grids.lines import Line

BLANK = ""
_SHORTEST_RULER = 3
SURELY_A_RULER = 7
"""So many labels that count are no row, since no number on an edge is above 5."""
_MOST_MISSING = 2
_LABEL = re.compile(r"[ |]*(\d{1,3}|[A-Z])(?: ?[|:)\]]|\.? |$)")
_END_LABEL = re.compile(r"(?<=[ |])(\d{1,3}|[A-Z])[ |]*$")
_LONGEST_HEADING = 3
"""A heading has at most a size and a total, as programs take them."""


class GridRow(NamedTuple):
    """The cells on one line of the text, with that line's number."""

    line: int
    cells: list[str]


def is_counting(labels: Sequence[str], least: int = _SHORTEST_RULER) -> bool:
    """Whether they count from 0, 1 or A, either way. A ruler may show only the last digits."""
    if len(labels) < least:
        return False
    if all(re.fullmatch("[0-9]{1,3}", label) for label in labels):
        values, modulus = [int(label) for label in labels], 10
    elif all(re.fullmatch("[A-Z]{1,2}", label) for label in labels):
        values, modulus = [ord(label[-1]) - ord("A") for label in labels], 26
    else:
        return False
    return any(
        run[0] < 2 and all((after - before) % modulus == 1 for before, after in pairwise(run))
        for run in (values, values[::-1])
    )


def _is_a_ruler(cells: Sequence[str], others: Sequence[GridRow] = ()) -> bool:
    """Whether the cells number the columns of the other rows, perhaps after a corner sign."""
    words = [word for cell in cells for word in cell.split()]
    has_corner = bool(words) and not words[0].isalnum()
    width = min((len(row.cells) for row in _without_label_columns([*others])), default=0)
    return is_counting(words[has_corner:], max(_SHORTEST_RULER, min(width, SURELY_A_RULER)))


def _is_a_ruler_line(line: Line, block: list[Line]) -> bool:
    """Whether the line numbers the columns. A corner sign must not be one of the grid's."""
    words, first = re.findall(r"\w+", line.text), line.text.strip()[0]
    is_a_cell = not re.match(r"[\w|]", first) and sum(first in each.text for each in block) > 1
    is_bare = re.fullmatch(r"\W?[\w |:]*", line.text.strip()) and not is_a_cell
    return bool(words and is_bare) and (is_counting(words) or is_counting("".join(words)))


def without_labels(block: list[Line]) -> tuple[list[Line], Line | None]:
    """Takes the margins off lines that are not yet split, and returns the column ruler too.

    Labels become spaces, so that the cells keep their places.
    """
    rows = [line for line in block if not line.is_blank]
    is_a_ruler = partial(_is_a_ruler_line, block=rows)
    above = next(filter(is_a_ruler, rows[: min(3, len(rows) // 2)]), None)
    rows = rows[rows.index(above) + 1 :] if above else rows
    below = next(filter(is_a_ruler, rows[max(2, len(rows) - 2) :]), None)
    rows = rows[: rows.index(below)] if below else rows
    bare = rows
    for find in (_LABEL.match, _END_LABEL.search):
        bare = _unlabelled(bare, find, has_a_ruler=bool(above or below)) or bare
    if bare is rows:
        bare = [line for line in block if rows[0].number <= line.number <= rows[-1].number]
    return bare, above or below


def _unlabelled(
    lines: list[Line], find: Callable[[str], re.Match[str] | None], *, has_a_ruler: bool
) -> list[Line]:
    """Returns the labelled lines without their labels, or none if a line like them has no label."""
    found = [(line, label) for line in lines if (label := find(line.text))]
    others = [line for line in lines if not find(line.text)]
    if len(others) > 2 or not is_counting(
        [label[1] for _, label in found], _SHORTEST_RULER - has_a_ruler
    ):
        return []
    first, last = found[0][0], found[-1][0]
    for other in others:
        is_alike = len(other.text.split()) == len(first.text.split())
        if first.number < other.number < last.number or (
            is_alike and len(other.text) == len(first.text)
        ):
            return []
    return [_blanked(line, label) for line, label in found]


def _blanked(line: Line, label: re.Match[str]) -> Line:
    start, end = label.span()
    return Line(line.number, line.text[:start] + " " * (end - start) + line.text[end:])


def without_margins(rows: list[GridRow]) -> list[GridRow]:
    return _without_label_columns(without_rulers(rows))


def without_rulers(rows: list[GridRow]) -> list[GridRow]:
    if len(rows) > 2 and _is_a_ruler(
        rows[0].cells, rows[1:-1] if _has_two_rulers(rows) else rows[1:]
    ):
        rows = rows[1:]
    return rows[:-1] if len(rows) > 2 and _is_a_ruler(rows[-1].cells, rows[:-1]) else rows


def _has_two_rulers(rows: list[GridRow]) -> bool:
    return rows[0].cells == rows[-1].cells


def _without_label_columns(rows: list[GridRow]) -> list[GridRow]:
    for place, rest in ((0, slice(1, None)), (-1, slice(-1))):
        if all(len(row.cells) > 1 for row in rows) and is_counting([r.cells[place] for r in rows]):
            rows = [GridRow(line, cells[rest]) for line, cells in rows]
    return rows


def without_chat(rows: list[GridRow]) -> list[GridRow]:
    """Drops the lines at either end that are plainly no rows. A row with a typo stays."""
    rows = list(rows)
    for end in (0, -1):
        while len(rows) > 1 and _is_chat(rows[end], rows[1:] if end == 0 else rows[:-1]):
            del rows[end]
    return rows


def _is_chat(row: GridRow, others: list[GridRow]) -> bool:
    widths = Counter(len(other.cells) for other in others)
    width = max(widths, key=lambda each: (widths[each] * each, each))
    known = set().union(*(_signs(other) for other in others if len(other.cells) == width))
    signs, missing = _signs(row), width - len(row.cells)
    strange = signs - known
    has_digit = any(re.search("[0-9]", cell) for cell in row.cells)
    familiar = sum(bool(cell) and set(cell) <= {*known, *"012345678"} for cell in row.cells)
    if abs(missing) <= _MOST_MISSING and 2 * familiar > max(len(row.cells), width):
        return False
    if words := sum(bool(re.search(r"[^\W\d]{2}", cell)) for cell in row.cells):
        is_a_row = not missing and 2 * words < sum(map(bool, row.cells))
        return not (is_a_row or _is_a_ruler(row.cells))
    if not missing:
        is_a_separator = signs <= set("-=") and all(row.cells) and not known.isdisjoint("#UH?X*")
        return not has_digit and strange == signs and (len(signs) > 2 or is_a_separator)
    if len(strange) > 1 or (strange and known and not has_digit):
        return True
    is_the_size = str(width) in row.cells[:2]
    are_cells = all(cell in tuple("012345678") for cell in row.cells) and not is_the_size
    is_a_heading = signs <= {"9"} and len(row.cells) <= _LONGEST_HEADING and not are_cells
    is_apart = min(abs(other.line - row.line) for other in others) > 1 and not has_digit
    return abs(missing) > 1 and (bool(strange) or is_a_heading or is_apart)


def _signs(row: GridRow) -> set[str]:
    return {sign for cell in row.cells for sign in cell if sign not in "012345678"}
