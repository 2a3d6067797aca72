"""Reads the lines around a grid: they may state its size or total, or be rows that were lost."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import groupby, pairwise, takewhile

from qtmines.engine.board import Symbol, View
from qtmines.engine.kinds import VIEW_LIMITS, Size
from qtmines.engine.sketch import Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.typed_grids.lines import Line, is_a_separator
from qtmines.formats.typed_grids.margins import BLANK, SURELY_A_RULER, GridRow, is_counting
from qtmines.formats.typed_grids.symbols import DIGITS, GARBLED, is_known_sign

Split = Callable[[str], list[str]]

_SIZE_LINE = re.compile(r"\W*(\d{1,9}) ?([X*]) ?(\d{1,9}) ?[X*/] ?(\d{1,9})[ ,;\t\"]*")
_MINES = r"(?:TOTAL )?(?:MINES|BOMBS|总?雷数)(?: IN TOTAL)?"
_TOTAL_LINE = re.compile(rf"{_MINES} ?[:=]?[ \t,;]?(\d{{1,5}})|(\d{{1,5}}) ?(?:{_MINES}|[个颗]?雷)")
_FEWEST_CELLS = 4
_MOST_ODD_SIGNS = 3

_MOST_LABELS = 2
_WORD = rf"[^\W\d{GARBLED}]{{2}}"
_USUAL_ZEROS = frozenset("-._·□⬜")
_ADDRESS_OR_DATE = re.compile(
    r"://\S+|\b\d+X\d+\w*:\S+|\b20\d\d([-/.])\d\d?\1\d\d?\b|\b\d\d?:\d\d\b"
)


def is_a_grid(rows: list[GridRow]) -> bool:
    """Whether the rows look like a position, rather than a table of something else."""
    cells = Counter(cell for row in rows for cell in row.cells)
    signs = [cell for cell in cells if cell not in DIGITS]
    has_numbers = not DIGITS.isdisjoint(cells)
    is_all_covered = len(cells) == 1 and all(map(is_known_sign, signs))
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    is_regular = 2 * max(widths.values(), default=0) > len(rows) or len(signs) < 3
    is_large_enough = len(rows) > 1 and bool(widths) and cells.total() >= _FEWEST_CELLS
    has_few_signs = (
        bool(signs) and sum(not is_known_sign(sign) for sign in signs) <= _MOST_ODD_SIGNS
    )
    return is_large_enough and is_regular and has_few_signs and (has_numbers or is_all_covered)


def find_rectangle(rows: list[GridRow], lines: list[Line]) -> list[GridRow]:
    """Returns the rows from the first of the usual length to the last. They must be one grid."""
    widths = Counter(len(row.cells) for row in rows)
    width = max(widths, key=lambda each: widths[each] * each)
    whole = [row.line for row in rows if len(row.cells) == width]
    grid = [row for row in rows if whole[0] <= row.line <= whole[-1]]
    parts = [grid[:1]]
    for one, other in pairwise(grid):
        between = lines[one.line : other.line - 1]
        if any(not line.is_blank and not is_a_separator(line.text) for line in between):
            parts.append([])
        parts[-1].append(other)
    grid = parts[0]
    for part in parts[1:]:  # a reply may quote the same one
        if len(grid) < 2 or [row.cells for row in part] != [row.cells for row in grid]:
            raise Refusal(Cause.SEVERAL_GRIDS, line=part[0].line)
    check_rectangle(grid, width)
    refuse_two_grids(grid)
    return grid


def check_rectangle(rows: list[GridRow], width: int | None = None) -> None:
    width = width or Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    for row in rows:
        if len(row.cells) != width:
            raise Refusal(Cause.ROW_LENGTH, found=len(row.cells), expected=width, line=row.line)


def refuse_two_grids(rows: list[GridRow]) -> None:
    """Refuses two halves with a gap between: before and after, or a view and its solution."""
    gaps = [n for n, (one, other) in enumerate(pairwise(rows), 1) if other.line - one.line > 1]
    if gaps == [len(rows) / 2] and len(rows) > 4:
        raise Refusal(Cause.SEVERAL_GRIDS, line=rows[gaps[0]].line)


def build_sketch(
    lines: list[Line], rows: list[GridRow], view: View, split: Split, *, is_closed: bool = False
) -> Sketch:
    """Gives `view` the total that the lines state, after checking that no row was lost.

    `rows` are those that were read as `view`, and `split` is how their cells were parted.
    """
    sketch, size_line = Sketch(view), find_size_line(lines)
    others = [line for line in lines if line is not size_line and not mine_total_on(line)]
    refuse_lost_rows(others, rows, split, is_closed=is_closed)
    totals = {total for line in lines if (total := mine_total_on(line))}
    if size_line is not None:
        total = _stated_total(size_line, sketch)
    # Beside flags, a count of mines may well be of those that are left.
    elif len(totals) == 1 and not sketch.cells_showing(Symbol.FLAG):
        (total,) = totals
    else:
        return sketch
    Size(sketch.rows, sketch.columns, total).checked(VIEW_LIMITS)
    return sketch._replace(mines=total)


def find_size_line(lines: list[Line]) -> Line | None:
    """Finds a line such as `9x9x10`. `1x2x1` is a row instead, among others like it."""
    filled = [line.text.strip() for line in lines if not line.is_blank]
    for line in lines:
        if match := _SIZE_LINE.fullmatch(line.text):
            length = len(line.text.strip())
            is_a_row = sum(len(text) == length and match[2] in text for text in filled) > 1
            if not is_a_row or (int(match[1]), int(match[3])) == (length, len(filled) - 1):
                return line
    return None


def mine_total_on(line: Line) -> int | None:
    match = _TOTAL_LINE.fullmatch(line.text.strip(" .,;。\t"))
    return int(match[1] or match[2]) if match else None


def _stated_total(line: Line, sketch: Sketch) -> int:
    """Returns a size line's total. Its width and height, in either order, must fit the grid."""
    columns, rows, mines = map(int, re.findall(r"\d+", line.text))
    if (columns, rows) != (sketch.rows, sketch.columns):
        if sketch.columns != columns:
            raise Refusal(
                Cause.ROW_LENGTH, found=sketch.columns, expected=columns, line=line.number
            )
        if sketch.rows != rows:
            raise Refusal(Cause.ROW_COUNT, found=sketch.rows, expected=rows, line=line.number)
    return mines


def refuse_lost_rows(
    lines: list[Line], rows: list[GridRow], split: Split, *, is_closed: bool = False
) -> None:
    """Refuses a line that is not among `rows`, but could be one: whole, cut, or with a remark.

    `is_closed` says that brackets mark the grid's ends, so that no row can have been cut there.
    """
    width, taken = len(rows[0].cells), {row.line for row in rows}
    signs = DIGITS | {cell for row in rows for cell in row.cells}
    step = min((other - one for one, other in pairwise(sorted(taken))), default=1)
    beside = range(0) if is_closed else range(min(taken) - step, max(taken) + step + 1)
    rulers = {line.number for line in lines if _is_a_ruler(line.text, split, width)} - taken
    known = taken | rulers | _quoted_again(lines, taken, split)
    for line in lines:
        if line.number in known or line.is_blank or _gives_the_size(line, rows):
            continue
        if re.search(f"[{GARBLED}]", line.text) and not re.search(_WORD, line.text):
            raise Refusal(Cause.UNKNOWN_SYMBOL, symbol="\ufffd", line=line.number)
        text = _ADDRESS_OR_DATE.sub(" WORD ", line.text)
        cells = [cell for cell in split(text) if cell != ":"]
        is_by_a_ruler = not rulers.isdisjoint((line.number - 1, line.number + 1))
        # The grid's only zeros may be on this line.
        here = signs | _USUAL_ZEROS if re.search("[1-8]", text) else signs
        if is_a_separator(text):
            is_cut = line.number in beside and 0 < len(cells) < width and "+" not in cells
            is_lost = (is_cut or len(cells) == width) and _are_mostly(cells, signs)
            is_lost &= not is_by_a_ruler
        elif is_by_a_ruler and _are_tens(text, width):
            is_lost = False
        elif line.number in beside and _is_part_of_a_row(cells, here, width):
            if len(cells) != width and here.issuperset(cells):
                raise Refusal(Cause.ROW_LENGTH, found=len(cells), expected=width, line=line.number)
            is_lost = True
        else:
            packed = re.findall(r"[^|\[\]]", text)
            is_lost = any(_holds_a_row(each, here, width) for each in (cells, packed))
            is_lost |= (
                line.number in beside and BLANK in signs and _begins_a_row(text, signs, split)
            )
        if is_lost:
            cause = Cause.SEVERAL_GRIDS if signs.issuperset(cells) else Cause.STRAY_ROW
            raise Refusal(cause, line=line.number)


def _quoted_again(lines: list[Line], taken: set[int], split: Split) -> set[int]:
    """Returns the line numbers of each copy of the whole grid, as a reply may quote it."""
    filled = [(line.number, cells) for line in lines if (cells := split(line.text))]
    grid = [cells for number, cells in filled if number in taken]
    others = [
        (n, cells) for n, cells in filled if n not in taken and not is_a_separator(" ".join(cells))
    ]
    copies = (others[start : start + len(grid)] for start in range(len(others)))
    return {n for copy in copies if [cells for _, cells in copy] == grid for n, _ in copy}


def _is_a_ruler(text: str, split: Split, width: int) -> bool:
    """Whether the text counts across the whole grid. A shorter run may be a row's numbers."""
    least = max(2, min(width, SURELY_A_RULER))
    return any(
        is_counting(run, least) or is_counting(run[1:], least)
        for cells in (split(text), text.split())
        for run in _runs(cells, lambda cell: cell.isdigit() or (cell.isalpha() and len(cell) < 3))
    )


def _runs(cells: list[str], belongs: Callable[[str], bool]) -> list[list[str]]:
    return [[*run] for is_one, run in groupby(cells, belongs) if is_one]


def _are_tens(text: str, width: int) -> bool:
    """Whether it is the upper line of a ruler that takes two."""
    digits = re.findall(r"\w", text)
    return width > 9 and digits == sorted(digits) and DIGITS.issuperset(digits)


def _gives_the_size(line: Line, rows: list[GridRow]) -> bool:
    stated = re.fullmatch(r"\W?(\d+) ?[ ,X*] ?(\d+)(?:[ ,/]+\d+)?\W?", line.text.strip())
    sides = sorted(map(str, (len(rows), len(rows[0].cells))))
    is_whole_row = len(rows[0].cells) == len(line.text.split())
    return bool(stated and sorted(stated.groups()) == sides and not is_whole_row)


def _are_mostly(cells: list[str], signs: frozenset[str]) -> bool:
    return 2 * sum(map(signs.__contains__, cells)) > len(cells)


def _is_part_of_a_row(cells: list[str], signs: frozenset[str], width: int) -> bool:
    known = sum(map(signs.__contains__, cells))
    is_nearly_whole = known >= max(3, width - 2) and _are_mostly(cells, signs)
    has_a_label = len(cells) > 2 and bool(re.fullmatch("[A-Z]", cells[0]))
    slips = sum(cell not in signs for cell in cells[has_a_label:])
    return bool(cells) and (
        not slips or (slips == 1 and has_a_label and known > 3) or is_nearly_whole
    )


def _begins_a_row(text: str, signs: frozenset[str], split: Split) -> bool:
    """Whether the text begins with a few cells, as a row that ends in blanks does."""
    cells = [
        cell for word in takewhile(signs.issuperset, map(split, text.split())) for cell in word
    ]
    return len(cells) > 2 or (len(cells) > 1 and not DIGITS.issuperset(cells))


def _holds_a_row(cells: list[str], signs: frozenset[str], width: int) -> bool:
    if width < 3:
        return len(cells) == width and signs.issuperset(cells)
    runs = _runs(cells, lambda cell: cell in signs or cell.isdigit() or is_known_sign(cell))
    return any(
        width <= len(run) <= width + _MOST_LABELS and _are_mostly(run, signs) for run in runs
    )
