"""Checks that no line which a reader of grids has passed over could be one of its rows."""

import re
from collections.abc import Callable
from itertools import groupby, pairwise, takewhile

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.typed_lines import Line, is_a_rule
from qtmines.formats.typed_margins import BLANK, SURELY_A_RULER, Row, counts
from qtmines.formats.typed_symbols import DIGITS, is_customary

Split = Callable[[str], list[str]]

_MOST_LABELS = 2
_USUAL_ZEROS = frozenset("-._·□⬜")
_ADDRESS_OR_DATE = re.compile(
    r"://\S+|\b\d+X\d+\w*:\S+|\b20\d\d([-/.])\d\d?\1\d\d?\b|\b\d\d?:\d\d\b"
)


def refuse_lost_rows(
    lines: list[Line], rows: list[Row], split: Split, *, is_closed: bool = False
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
        text = _ADDRESS_OR_DATE.sub(" WORD ", line.text)
        cells = [cell for cell in split(text) if cell != ":"]
        is_by_a_ruler = not rulers.isdisjoint((line.number - 1, line.number + 1))
        # The grid's only zeros may be on this line.
        here = signs | _USUAL_ZEROS if re.search("[1-8]", text) else signs
        if is_a_rule(text):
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
    """The lines of each copy of the whole grid, as a reply may quote it."""
    filled = [(line.number, cells) for line in lines if (cells := split(line.text))]
    grid = [cells for number, cells in filled if number in taken]
    others = [
        (n, cells) for n, cells in filled if n not in taken and not is_a_rule(" ".join(cells))
    ]
    copies = (others[start : start + len(grid)] for start in range(len(others)))
    return {n for copy in copies if [cells for _, cells in copy] == grid for n, _ in copy}


def _is_a_ruler(text: str, split: Split, width: int) -> bool:
    """Numbers that count, but not across the whole grid, may be a row's own."""
    least = max(2, min(width, SURELY_A_RULER))
    return any(
        counts(run, least) or counts(run[1:], least)
        for cells in (split(text), text.split())
        for run in _runs(cells, lambda cell: cell.isdigit() or (cell.isalpha() and len(cell) < 3))
    )


def _runs(cells: list[str], belongs: Callable[[str], bool]) -> list[list[str]]:
    return [[*run] for is_one, run in groupby(cells, belongs) if is_one]


def _are_tens(text: str, width: int) -> bool:
    """The upper line of a ruler that takes two."""
    digits = re.findall(r"\w", text)
    return width > 9 and digits == sorted(digits) and DIGITS.issuperset(digits)


def _gives_the_size(line: Line, rows: list[Row]) -> bool:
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
    """More than a number in a sentence. A row whose other cells are blanks can be this short."""
    cells = [
        cell for word in takewhile(signs.issuperset, map(split, text.split())) for cell in word
    ]
    return len(cells) > 2 or (len(cells) > 1 and not DIGITS.issuperset(cells))


def _holds_a_row(cells: list[str], signs: frozenset[str], width: int) -> bool:
    if width < 3:
        return len(cells) == width and signs.issuperset(cells)
    runs = _runs(cells, lambda cell: cell in signs or cell.isdigit() or is_customary(cell))
    return any(
        width <= len(run) <= width + _MOST_LABELS and _are_mostly(run, signs) for run in runs
    )
