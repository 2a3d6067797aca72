"""Finds the lattices that may be a board: anywhere in the picture, or between dragged corners.

Where edges repeat, a small block of framed tiles is taken as a seed, and grown to the board's ends.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from qtmines.engine.kinds import VIEW_LIMITS
from qtmines.engine.sketch import Side
from qtmines.errors.refusal import Cause, Refusal
from qtmines.pictures.arrays import Array
from qtmines.pictures.borders import borders_of
from qtmines.pictures.lattice import (
    SMALLEST_PITCH,
    Axis,
    EdgeRepeat,
    Lattice,
    edge_profiles,
    find_repeats,
    fit_lattice,
)
from qtmines.pictures.results import Box, Corners
from qtmines.pictures.sides import GridSurroundings

FEWEST_CELLS = 3
_MOST_STEPS = 30
_CELLS_BEYOND_BUDGET = 1500
"""A grid of so many cells goes on growing when the budget is spent."""

_TRIES_OF_A_PITCH = 5
"""Wallpaper and JPEG's blocks repeat all over a picture, and must not use up the search."""
_CLEAR_SCORE = 10
_SMALL_CROP = 20
_SEED_BUDGET = 11_000

_SMALLEST_DRAGGED_PITCH = 6


class SearchBudget:
    """Limits the work on one picture. It counts cells, not time, so that readings repeat."""

    def __init__(self, cells: int = 19_000) -> None:
        self._left = cells

    def spend(self, lattice: Lattice, each: int = 1, besides: int = 0) -> None:
        self._left -= each * lattice.across.cells * lattice.down.cells + besides

    @property
    def is_spent(self) -> bool:
        return self._left <= 0


def _best_tile_block(image: Image.Image, lattice: Lattice, core: Box) -> tuple[float, Lattice]:
    """Returns the score of the best block of framed tiles, and that block."""
    score, (top, bottom, left, right) = _best_span(borders_of(image, lattice, core).tiled - 0.45)
    return score, Lattice(lattice.across.part(left, right), lattice.down.part(top, bottom))


def grow_to_board(
    image: Image.Image, lattice: Lattice, budget: SearchBudget, on_lines: bool | None
) -> Lattice:
    """Adds the lines of cells that lie beside the lattice, and drops those that are no cells.

    It is fitted again as it grows, unless `on_lines` is None.
    """
    seen = set()
    for _ in range(_MOST_STEPS):
        budget.spend(lattice, besides=600)
        around = GridSurroundings(image, lattice)
        lines = [around.lines_to_add(side) for side in Side]
        if max(lines) > 0:  # a line may look strange only because so little is known yet
            lines = [max(0, count) for count in lines]
        top, right, bottom, left = lines
        across, down = lattice
        across, down = (
            across.part(-left, across.cells + right),
            down.part(-top, down.cells + bottom),
        )
        step = lattice.shape, *lines
        is_done = not any(lines) or step in seen or min(across.cells, down.cells) < FEWEST_CELLS
        if is_done or (budget.is_spent and across.cells * down.cells < _CELLS_BEYOND_BUDGET):
            break
        seen.add(step)
        lattice = Lattice(across, down)
        if on_lines is not None:
            lattice = lattice.fitted(image, on_lines)
    return lattice


def _best_span(scores: Array) -> tuple[float, tuple[int, int, int, int]]:
    """Returns the greatest sum of any rectangle, and its top, bottom, left and right."""
    totals = np.pad(scores.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    best = -np.inf, (0, 1, 0, 1)
    for top in range(len(scores)):
        strips = totals[top + 1 :] - totals[top]
        gains = strips[:, 1:] - np.minimum.accumulate(strips, axis=1)[:, :-1]
        height, last = divmod(int(gains.argmax()), gains.shape[1])
        if gains[height, last] > best[0]:
            left = int(strips[height, : last + 1].argmin())
            best = float(gains[height, last]), (top, top + height + 1, left, last + 1)
    return best


class _Seed(NamedTuple):
    """A block of framed tiles, from which a grid is grown."""

    score: float
    lattice: Lattice
    on_lines: bool


def find_grids(image: Image.Image, budget: SearchBudget) -> Iterator[Lattice]:
    """Yields the lattices that may be a board, the clearest first."""
    found: list[EdgeRepeat] = []
    for _, block, on_lines in _seeds(image, candidates := find_repeats(image), found):
        if budget.is_spent:
            return
        if any(_is_same_grid(other, _as_repeat(block)) for other in found):
            continue
        lattice = grow_to_board(image, block.fitted(image, on_lines), budget, on_lines)
        if min(lattice.shape) >= FEWEST_CELLS and lattice.across.pitch > SMALLEST_PITCH - 0.5:
            found.append(_as_repeat(lattice))
            yield lattice
    # A small crop may be all glyphs and no lines.
    if candidates and max(image.size) < _SMALL_CROP * candidates[0].across:
        yield fit_lattice(image, Box(0, 0, *image.size), *candidates[0][2:]).widened(1, image.size)


def _seeds(
    image: Image.Image, candidates: list[EdgeRepeat], found: list[EdgeRepeat]
) -> Iterator[_Seed]:
    """Yields a clear seed as soon as it is seen, and the others at the end, the best first.

    None is looked for within the grids that are `found` meanwhile.
    """
    search, unclear, tried = SearchBudget(_SEED_BUDGET), list[_Seed](), list[EdgeRepeat]()
    for repeat in candidates:
        if search.is_spent:
            break
        if any(_is_same_grid(other, repeat) for other in [*tried, *found]):
            continue
        if sum(_has_its_pitch(other, repeat) for other in tried) >= _TRIES_OF_A_PITCH:
            continue
        tried.append(repeat)
        seed = _seed_at(image, repeat, search, on_lines=False)
        if seed.score < _CLEAR_SCORE:  # tall glyphs can pull the usual fit off faint lines
            seed = max(seed, _seed_at(image, repeat, search, on_lines=True))
        if seed.score >= _CLEAR_SCORE:
            yield seed
        elif seed.score >= 1.5:
            unclear.append(seed)
    yield from sorted(unclear, reverse=True)


def other_fits(image: Image.Image, lattice: Lattice) -> Iterator[Lattice]:
    """Fits the lattice anew, since glyphs can shift a fit or pull it to another pitch."""
    across, down = lattice
    if abs(across.pitch / down.pitch - 1) > 0.02:
        yield from (fit_lattice(image, lattice.box, pitch, pitch) for _, pitch, _ in lattice)
    halves = [Axis(start + pitch / 2, pitch, cells - 1) for start, pitch, cells in lattice]
    yield from (Lattice(halves[0], down), Lattice(across, halves[1]), Lattice(*halves))


def _is_same_grid(known: EdgeRepeat, repeat: EdgeRepeat) -> bool:
    """Whether they overlap and have the same pitch."""
    width = min(known.box.right, repeat.box.right) - max(known.box.left, repeat.box.left)
    height = min(known.box.bottom, repeat.box.bottom) - max(known.box.top, repeat.box.top)
    return min(width / repeat.across, height / repeat.down) >= 1 and _has_its_pitch(known, repeat)


def _has_its_pitch(known: EdgeRepeat, repeat: EdgeRepeat) -> bool:
    return max(abs(repeat.across / known.across - 1), abs(repeat.down / known.down - 1)) < 0.04


def _as_repeat(lattice: Lattice) -> EdgeRepeat:
    return EdgeRepeat(0, lattice.box, lattice.across.pitch, lattice.down.pitch)


def _seed_at(image: Image.Image, repeat: EdgeRepeat, budget: SearchBudget, on_lines: bool) -> _Seed:
    lattice = fit_lattice(image, repeat.box, repeat.across, repeat.down, on_lines=on_lines)
    around = lattice.widened(5, image.size)
    if min(around.shape) < FEWEST_CELLS:
        return _Seed(0, lattice, on_lines)
    budget.spend(around, besides=50)
    score, block = _best_tile_block(image, around, lattice.box)
    return _Seed(score if min(block.shape) >= 2 else 0, block, on_lines)


def dragged_lattices(image: Image.Image, corners: Corners) -> list[Lattice]:
    """Fits lattices to the player's corners, which are never exact. The likeliest comes first."""
    left, right = sorted(np.clip(corners.box[::2], 0, image.width).tolist())
    top, bottom = sorted(np.clip(corners.box[1::2], 0, image.height).tolist())
    box, width, height = Box(left, top, right, bottom), right - left, bottom - top
    rows, columns = corners.rows, corners.columns
    if not min(width / (columns or 2), height / (rows or 2)) >= _SMALLEST_DRAGGED_PITCH / 2:
        raise Refusal(Cause.NO_BOARD_IN_PICTURE)
    if rows and columns:
        return _dragged_fits(image, box, rows, columns)
    part = image.crop((round(left), round(top), round(right), round(bottom)))
    found = [repeat[2:] for repeat in find_repeats(part)[:3]]
    squares = [(pitch, pitch) for pitch in (_square_pitch(image, box), *map(min, found))]
    shapes = []
    for across, down in squares + found:
        for length, pitch, count in (height, down, rows), (width, across, columns):
            if count and round(length / pitch) != count:
                across = down = length / count
        shapes.append(
            (rows or max(1, round(height / down)), columns or max(1, round(width / across)))
        )
    return [fit for shape in dict.fromkeys(shapes) for fit in _dragged_fits(image, box, *shape)]


def _dragged_fits(image: Image.Image, box: Box, rows: int, columns: int) -> list[Lattice]:
    across = Axis(box.left, (box.right - box.left) / columns, columns)
    down = Axis(box.top, (box.bottom - box.top) / rows, rows)
    fits = (fit_lattice(image, box, across.pitch, down.pitch, on_lines=on) for on in (False, True))
    return [Lattice(_snapped(across, fit.across), _snapped(down, fit.down)) for fit in fits]


def _snapped(dragged: Axis, fitted: Axis) -> Axis:
    slip = max(abs(dragged.start - fitted.start), abs(dragged.end - fitted.end))
    return fitted if fitted.cells == dragged.cells and slip < 0.4 * dragged.pitch else dragged


def _square_pitch(image: Image.Image, box: Box) -> float:
    longer = max(box.right - box.left, box.bottom - box.top)
    least = max(_SMALLEST_DRAGGED_PITCH, longer / VIEW_LIMITS.columns)
    pitches = longer / np.arange(2, max(3, longer / least), 0.1)
    profiles = edge_profiles(image, box, 3 * least, 3 * least)
    # A wrong pitch can have some of the harmonics, but only the right one has the first three.
    strengths = [np.sqrt(np.abs(profile.harmonics(pitches, 4))).sum(0) for profile in profiles]
    return float(pitches[(strengths[0] + strengths[1]).argmax()])
