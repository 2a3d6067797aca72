"""Measures which cells of a lattice are framed like tiles, knowing nothing of the game's skin."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from qtmines.pictures.arrays import Array, common_step, resampled, strongest_channel
from qtmines.pictures.lattice import Lattice
from qtmines.pictures.results import Box

_SAMPLES, _BANDS = 16, 5
_SPARE = _SAMPLES // 4


class Borders(NamedTuple):
    """The borders of a lattice's cells. Each array has an entry for every cell."""

    sides: Array
    """It holds the change in colour across the top, bottom, left and right."""
    tiled: Array
    """It says from 0 to 1 how surely the cell has three sides, and no line through it."""


class _Edges(NamedTuple):
    """The edges that run one way."""

    before: Array
    after: Array
    through: Array
    grain: Array
    """It is high where the cell differs from its neighbours outside any glyph, as in a photo."""


def borders_of(image: Image.Image, lattice: Lattice, core: Box) -> Borders:
    """Measures every cell. What counts as a line is judged by the cells within `core`."""
    across, down = lattice
    spare = np.array([-across.pitch, -down.pitch, across.pitch, down.pitch]) * _SPARE / _SAMPLES
    size = across.cells * _SAMPLES + 2 * _SPARE, down.cells * _SAMPLES + 2 * _SPARE
    part = Image.fromarray(resampled(image, Box(*(lattice.box + spare)), size))
    vertical = _edges(part, down.cells)
    turned = _edges(part.transpose(Image.Transpose.TRANSPOSE), across.cells)
    horizontal = _Edges(*(each.T for each in turned))
    sides = np.array(
        [horizontal.before, horizontal.after, vertical.before, vertical.after], np.float32
    )
    sides = (sides - 2 * np.minimum(vertical.grain, horizontal.grain)).clip(0)
    third = np.sort(_with_the_pictures_edges(sides, lattice, image.size), axis=0)[1]
    typical = np.quantile(third[down.within(*core[1::2]), across.within(*core[::2])], 0.3)
    faint = float(np.clip(0.25 * typical, 2.5, 6))
    is_crossed = np.maximum(vertical.through, horizontal.through) > np.maximum(
        1.5 * faint, 0.5 * third
    )
    return Borders(sides, ~is_crossed * third**2 / (third**2 + faint**2))


def is_ruled_throughout(image: Image.Image, lattice: Lattice) -> bool:
    """Whether most cells have all four sides, unlike those that only divide a table's columns."""
    weakest = borders_of(image, lattice, lattice.box).sides.min(0)
    return bool((weakest > 1).mean() > 0.5)


def _with_the_pictures_edges(sides: Array, lattice: Lattice, size: tuple[int, int]) -> Array:
    across, down = lattice
    top, bottom, left, right = sides = sides.copy()
    for side, room in (
        (top[0], down.start / down.pitch),
        (bottom[-1], (size[1] - down.end) / down.pitch),
        (left[:, 0], across.start / across.pitch),
        (right[:, -1], (size[0] - across.end) / across.pitch),
    ):
        if room < 0.15:
            side[:] = 255
    return sides


def _edges(part: Image.Image, rows: int) -> _Edges:
    """Measures the vertical edges, in a few horizontal bands through each row of cells."""
    box = 0, _SPARE, part.width, part.height - _SPARE
    bands = np.asarray(part.resize((part.width, rows * _BANDS), Image.Resampling.BOX, box))
    bands = np.pad(bands, ((0, 0), (1, 2 * _SPARE + 1), (0, 0)), "edge").astype(np.int16)
    steps = (bands[:, 2:] - bands[:, :-2]).reshape(rows, _BANDS, -1, _SAMPLES, 3)
    # Now samples 0 to 7 straddle a cell's left border, and 8 to 15 are its middle.
    steps = np.ascontiguousarray(steps.transpose(1, 3, 0, 2, 4))
    lines = common_step(list(steps[1:4, 1:7])).max(0)
    through = common_step(list(steps[:, 9:15])).max(0)
    quiet = steps[:: _BANDS - 1, 10:14]
    unlike = (quiet, quiet - np.roll(quiet, 1, axis=3), quiet - np.roll(quiet, 1, axis=2))
    grain = np.min([strongest_channel(np.abs(each).sum(1)) for each in unlike], axis=(0, 1))
    return _Edges(lines[:, :-1], lines[:, 1:], through[:, :-1], grain[:, :-1] / 3)
