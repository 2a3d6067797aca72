"""How well the reader does on a picture whose position is known."""

import io
import math
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from PIL import Image

from qtmines.engine.sketch import Side
from qtmines.errors.refusal import Refusal
from qtmines.pictures import read_picture
from qtmines.solver.sketches import SolvedSketch
from tests.pictures.labelled import NOT_SCORED

_SLACK = 0.3
"""In cells. A frame that is narrower, or a cell that lacks less, may be taken either way."""


class Outcome(Enum):
    EXACT = "exact"
    MARKED = "wrong only where marked unsure"
    ASKS = "asks for the corners"
    WRONG_CELL = "silently wrong: a cell"
    WRONG_GRID = "silently wrong: the grid"
    WRONG_SIDE = "silently wrong: a crop taken for whole"
    WRONG_TOTAL = "silently wrong: the total"
    MINE_CALLED_SAFE = "silently wrong: a mine called safe"

    @property
    def is_silently_wrong(self):
        return self not in (Outcome.EXACT, Outcome.MARKED, Outcome.ASKS)


class Score(NamedTuple):
    """All but the outcome is needless caution in an exact reading."""

    outcome: Outcome
    unsure: int = 0
    cut_off: int = 0
    lacks_total: bool = False


def score(picture):
    try:
        return score_of(picture, read_picture(picture.data))
    except Refusal:
        return Score(Outcome.ASKS)


def score_of(picture, reading):
    if len(reading.unsure) == reading.rows * reading.columns:
        return Score(Outcome.ASKS)
    axes = _axes(picture, reading)
    if None in axes:
        return Score(Outcome.WRONG_GRID)
    down, across = axes
    labels = {
        (row, column): picture.view[down.first + row][across.first + column]
        for row in range(reading.rows)
        for column in range(reading.columns)
    }
    wrong = {(r, c) for (r, c), s in labels.items() if s not in (NOT_SCORED, reading.view[r][c])}
    sides = Side.TOP, Side.BOTTOM, Side.LEFT, Side.RIGHT
    goes_on = {
        side for side, does in zip(sides, down.goes_on + across.goes_on, strict=True) if does
    }
    ends = {
        side for side, does in zip(sides, down.shows_end + across.shows_end, strict=True) if does
    }
    if any((down.first + r, across.first + c) in picture.mined for r, c in _safe(reading)):
        return Score(Outcome.MINE_CALLED_SAFE)
    if wrong - reading.unsure:
        return Score(Outcome.WRONG_CELL)
    if goes_on - reading.cut_off or (picture.is_a_part and not reading.cut_off):
        return Score(Outcome.WRONG_SIDE)
    if reading.mines not in (None, picture.total or reading.mines):
        return Score(Outcome.WRONG_TOTAL)
    if wrong:
        return Score(Outcome.MARKED)
    return Score(
        Outcome.EXACT,
        sum(labels[cell] != NOT_SCORED for cell in reading.unsure),
        0 if picture.is_a_part else len(ends & reading.cut_off),
        picture.has_counter and reading.mines is None,
    )


def _safe(reading):
    with suppress(Refusal):
        return SolvedSketch(reading.sketch).safe
    return ()


class _Axis(NamedTuple):
    """Where a reading lies in the label's view. Each pair is for the start and the end."""

    first: int
    goes_on: tuple[bool, bool]
    shows_end: tuple[bool, bool]


def _axes(picture, reading):
    box, size = picture.box or reading.box, Image.open(io.BytesIO(picture.data)).size
    return (
        _axis(box[1::2], len(picture.view), reading.box[1::2], reading.rows, size[1]),
        _axis(box[::2], len(picture.view[0]), reading.box[::2], reading.columns, size[0]),
    )


def _axis(true, cells, read, count, length):
    """None unless the reading has every cell that the picture shows whole, and only cells."""
    pitch = (true[1] - true[0]) / cells
    first, stop, low, high = ((place - true[0]) / pitch for place in (*read, 0, length))
    is_on_the_lines = max(abs(first - round(first)), abs(stop - round(stop))) < _SLACK
    first, stop = round(first), round(stop)
    has_all = first <= max(0, math.ceil(low + 0.05)) and stop >= min(cells, math.floor(high - 0.05))
    if not (is_on_the_lines and has_all and stop - first == count and first >= 0 and stop <= cells):
        return None
    return _Axis(first, (first > 0, stop < cells), (low < -_SLACK, high > cells + _SLACK))
