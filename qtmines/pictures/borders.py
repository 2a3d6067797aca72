"""Which cells of a lattice are framed like tiles, before anything is known of the game's skin."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from qtmines.pictures.arrays import Array, lasting_steps, resampled, strongest_channel
from qtmines.pictures.lattice import Lattice
from qtmines.pictures.results import Box

_SAMPLES, _BANDS = 16, 5
_SPARE = _SAMPLES // 4


class Borders(NamedTuple):
    """Each has an entry for every cell. Those of `sides` go top, bottom, left, right."""

    sides: Array
    """The step in colour across each."""
    tiled: Array
    """From 0 to 1: how surely it has three sides, and no line through it."""
    is_crossed: Array
    looks: Array
    """The cell in 8x8 colours."""


class _Edges(NamedTuple):
    """The edges that run one way."""

    before: Array
    after: Array
    through: Array
    grain: Array
    """How much it is unlike its neighbours where no glyph reaches, as in a photograph."""


def borders_of(image: Image.Image, lattice: Lattice, core: Box) -> Borders:
    """What counts as a line is judged by those within `core`."""
    across, down = lattice
    spare = np.array([-across.pitch, -down.pitch, across.pitch, down.pitch]) * _SPARE / _SAMPLES
    size = across.cells * _SAMPLES + 2 * _SPARE, down.cells * _SAMPLES + 2 * _SPARE
    part = Image.fromarray(resampled(image, Box(*(lattice.box + spare)), size))
    upright = _edges(part, down.cells)
    turned = _edges(part.transpose(Image.Transpose.TRANSPOSE), across.cells)
    level = _Edges(*(each.T for each in turned))
    sides = np.array([level.before, level.after, upright.before, upright.after], np.float32)
    sides = (sides - 2 * np.minimum(upright.grain, level.grain)).clip(0)
    third = np.sort(_with_the_pictures_edges(sides, lattice, image.size), axis=0)[1]
    typical = np.quantile(third[down.within(*core[1::2]), across.within(*core[::2])], 0.3)
    faint = float(np.clip(0.25 * typical, 2.5, 6))
    is_crossed = np.maximum(upright.through, level.through) > np.maximum(1.5 * faint, 0.5 * third)
    small = np.asarray(part.reduce(2, (_SPARE, _SPARE, size[0] - _SPARE, size[1] - _SPARE)))
    looks = small.reshape(down.cells, 8, across.cells, 8, 3).swapaxes(1, 2)
    return Borders(sides, ~is_crossed * third**2 / (third**2 + faint**2), is_crossed, looks)


def is_ruled_throughout(image: Image.Image, lattice: Lattice) -> bool:
    """Most cells have all four sides, as those have not that only divide a table's wide ones."""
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
    """The upright ones, seen in a few level bands through each row of cells."""
    box = 0, _SPARE, part.width, part.height - _SPARE
    bands = np.asarray(part.resize((part.width, rows * _BANDS), Image.Resampling.BOX, box))
    bands = np.pad(bands, ((0, 0), (1, 2 * _SPARE + 1), (0, 0)), "edge").astype(np.int16)
    steps = (bands[:, 2:] - bands[:, :-2]).reshape(rows, _BANDS, -1, _SAMPLES, 3)
    # Now samples 0 to 7 straddle a cell's left border, and 8 to 15 are its middle.
    steps = np.ascontiguousarray(steps.transpose(1, 3, 0, 2, 4))
    lines = lasting_steps(list(steps[1:4, 1:7])).max(0)
    through = lasting_steps(list(steps[:, 9:15])).max(0)
    quiet = steps[:: _BANDS - 1, 10:14]
    unlike = (quiet, quiet - np.roll(quiet, 1, axis=3), quiet - np.roll(quiet, 1, axis=2))
    grain = np.min([strongest_channel(np.abs(each).sum(1)) for each in unlike], axis=(0, 1))
    return _Edges(lines[:, :-1], lines[:, 1:], through[:, :-1], grain[:, :-1] / 3)
