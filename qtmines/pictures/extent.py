"""Decides which cells of a lattice are the board."""

import numpy as np
from PIL import Image

from qtmines.pictures.arrays import Array
from qtmines.pictures.borders import borders_of
from qtmines.pictures.lattice import Lattice
from qtmines.pictures.reading import Box, Side
from qtmines.pictures.sides import Surroundings

FEWEST_CELLS = 3
_MOST_STEPS = 30
_HUGE = 1500
"""A grid of so many cells is worth any effort."""


class Effort:
    """Over all tries, so that a busy picture is soon given up. Not a time: readings must repeat."""

    def __init__(self, cells: int = 19_000) -> None:
        """It is counted in cells whose borders are looked at."""
        self._left = cells

    def spend(self, lattice: Lattice, each: int = 1, besides: int = 0) -> None:
        self._left -= each * lattice.across.cells * lattice.down.cells + besides

    @property
    def is_spent(self) -> bool:
        return self._left <= 0


def framed_block(image: Image.Image, lattice: Lattice, core: Box) -> tuple[float, Lattice]:
    """The best block of framed tiles, and how much speaks for it."""
    score, (top, bottom, left, right) = _best_span(borders_of(image, lattice, core).tiled - 0.45)
    return score, Lattice(lattice.across.part(left, right), lattice.down.part(top, bottom))


def settled(image: Image.Image, lattice: Lattice, effort: Effort, on_lines: bool | None) -> Lattice:
    """With every line of cells that lies beside it, and without the lines that are no cells.

    It is fitted again as it grows, unless `on_lines` is None.
    """
    seen = set()
    for _ in range(_MOST_STEPS):
        effort.spend(lattice, besides=600)
        around = Surroundings(image, lattice)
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
        if is_done or (effort.is_spent and across.cells * down.cells < _HUGE):
            break
        seen.add(step)
        lattice = Lattice(across, down)
        if on_lines is not None:
            lattice = lattice.fitted(image, on_lines)
    return lattice


def _best_span(scores: Array) -> tuple[float, tuple[int, int, int, int]]:
    """The rectangle with the greatest sum: its top, bottom, left and right."""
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
