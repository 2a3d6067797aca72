"""Reads a position as a program prints it: a numpy array, nested lists, or a list of strings.

The brackets say where a row ends, however its lines are wrapped.
"""

import re
from typing import NamedTuple

from qtmines.engine.sketch import Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.typed_grids.lines import Line
from qtmines.formats.typed_grids.margins import GridRow, without_margins
from qtmines.formats.typed_grids.reader import is_a_cell, is_only_a_remark, plain_cell, spaced_cells
from qtmines.formats.typed_grids.surroundings import (
    build_sketch,
    check_rectangle,
    is_a_grid,
    refuse_two_grids,
)
from qtmines.formats.typed_grids.symbols import DIGITS, view_of, with_toollib_signs

_SCALAR = re.compile(r"\bNP\.\w+\(([^()\n]*)\)")
_LIST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_BETWEEN_ROWS = re.compile(r"(?:[\s,;()]|ARRAY|DTYPE=\w+|\.\.\.)*")
_STRING = r"""(?:"[^"\n]*"|'[^'\n]*')"""
_ROW_STRINGS = re.compile(rf"\s*{_STRING}(?:\s*,\s*{_STRING})+[\s,]*")
_OPENING = re.compile(r"[\[{(]\s*(?:ARRAY\(\s*)?\Z")
_CLOSING = re.compile(r"(?:, DTYPE=\w+\))?[\s,]*[\]})]")
_NESTED = re.compile(r"\[\s*\[\s*(?:-?[0-9][0-9.]*[ ,]+){2}")
_NEARBY = 200


class _Array(NamedTuple):
    rows: list[GridRow]
    lines: range
    is_opened: bool
    is_closed: bool


def read_array(lines: list[Line]) -> Sketch | None:
    text = _SCALAR.sub(r"\1", "\n".join(line.text for line in lines))
    lists = list(_LIST.finditer(text))
    arrays = _of_strings(text, lists) or _of_lists(text, lists)
    grids = [array for array in arrays if is_a_grid(array.rows)]
    # Two opening brackets are a single row.
    if (start := _NESTED.search(text)) and text.count("[") > 2:
        grids = grids or [array for array in arrays if not _has_only_digits(array.rows)]
        if arrays and not grids:
            raise Refusal(Cause.NOTHING_COVERED)
        _check_brackets(text, start.start(), grids)
    if not grids:
        return None
    rows, _, is_opened, is_closed = grids[0]
    if not (is_opened or is_closed) and len({len(row.cells) for row in rows}) > 1:
        return None  # the brackets may be the frame of a typed grid
    for other in grids:
        if other.is_opened != other.is_closed:
            raise Refusal(Cause.ARRAY_CUT, line=other.lines[-other.is_opened])
        if [row.cells for row in other.rows] != [row.cells for row in rows]:
            raise Refusal(Cause.SEVERAL_GRIDS, line=other.lines[0])
    rest = [line for line in lines if not any(line.number in grid.lines for grid in grids)]
    if is_only_a_remark(rows, rest):
        return None
    check_rectangle(rows)
    if not is_closed:
        refuse_two_grids(rows)
    return build_sketch(rest, rows, view_of(rows), spaced_cells, is_closed=is_closed)


def _check_brackets(text: str, start: int, grids: list[_Array]) -> None:
    """Refuses a text that begins as nested lists of numbers, but was not read as such."""
    if text.count("[") > text.count("]"):
        raise Refusal(Cause.ARRAY_CUT, line=_line_at(text, text.rfind("[")))
    if text.count("[") < text.count("]") or not any(grid.is_opened for grid in grids):
        raise Refusal(Cause.ARRAY_CUT, line=_line_at(text, start))


def _of_strings(text: str, lists: list[re.Match[str]]) -> list[_Array]:
    """Takes only the first list of strings, since our own JSON has the layout after the view."""
    for found in lists:
        strings = [string[1:-1] for string in re.findall(_STRING, found[1])]
        cells = sum(map(is_a_cell, strings))  # a row of three digits looks like one
        are_rows = not cells or (cells < len(strings) and len(set(map(len, strings))) == 1)
        if _ROW_STRINGS.fullmatch(found[1]) and are_rows:
            first, last = _line_at(text, found.start()), _line_at(text, found.end())
            rows = [GridRow(first, cells) for cells in _cells_of_strings(strings)]
            if is_a_grid(rows):
                return [_Array(rows, range(first, last + 1), True, True)]
    return []


def _cells_of_strings(strings: list[str]) -> list[list[str]]:
    """Splits at spaces if all cells have one between them. Otherwise a space is a cell."""
    if all(re.fullmatch(r"\S\S?(?: \S\S?)+", string) for string in strings):
        return [string.split() for string in strings]
    step = 1 if any(string[1::2].strip() for string in strings) else 2
    return [[sign.strip() for sign in string[::step]] for string in strings]


def _of_lists(text: str, lists: list[re.Match[str]]) -> list[_Array]:
    runs: list[list[re.Match[str]]] = []
    for found in lists:
        if runs and _BETWEEN_ROWS.fullmatch(text, runs[-1][-1].end(), found.start()):
            runs[-1].append(found)
        else:
            runs.append([found])
    return [array for run in runs if len(run) > 1 and (array := _array(text, run))]


def _array(text: str, run: list[re.Match[str]]) -> _Array | None:
    start, end = run[0].start(), run[-1].end()
    rows, line, counted = [], 1, 0
    for found in run:
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        rows.append(GridRow(line, _cells(found[1])))
    if 2 * sum(len(row.cells) > 1 for row in rows) <= len(rows):
        return None  # each pair of brackets holds one cell
    if re.search(r"(?<![^\s,\[])\.\.\.(?![^\s,\]])", text[start:end]):
        raise Refusal(Cause.ARRAY_SHORTENED)
    return _Array(
        with_toollib_signs(without_margins(rows)),
        range(rows[0].line, _line_at(text, end) + 1),
        is_opened=bool(_OPENING.search(text[max(0, start - _NEARBY) : start])),
        is_closed=bool(_CLOSING.match(text, end)),
    )


def _cells(text: str) -> list[str]:
    if "," in text:
        return [*map(plain_cell, text.strip().removesuffix(",").split(","))]
    return [*map(plain_cell, re.findall(rf"{_STRING}|\S+", text))]


def _line_at(text: str, place: int) -> int:
    return text.count("\n", 0, place) + 1


def _has_only_digits(rows: list[GridRow]) -> bool:
    return all(DIGITS.issuperset(row.cells) for row in rows)
