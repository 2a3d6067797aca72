"""Fits evenly spaced lines to a picture's edges, to a fraction of a pixel."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image

from qtmines.pictures.arrays import Array, common_step
from qtmines.pictures.results import Box

MAY_BE_MISSING = 0.22
"""This share of a cell may lie past the picture's edge."""


class Axis(NamedTuple):
    """A run of cells in one direction. The pitch is the pixels from one cell to the next."""

    start: float
    pitch: float
    cells: int

    @property
    def end(self) -> float:
        return self.start + self.pitch * self.cells

    def part(self, first: int, stop: int) -> "Axis":
        """Returns the cells from `first` up to `stop`, which may lie outside this axis."""
        return Axis(self.start + first * self.pitch, self.pitch, stop - first)

    def within(self, start: float, end: float) -> slice:
        """Returns the cells between two places in the picture, and at least one."""
        first = min(self.cells - 1, max(0, round((start - self.start) / self.pitch)))
        return slice(first, max(first + 1, round((end - self.start) / self.pitch)))

    def widened(self, cells: int, length: int) -> "Axis":
        """Adds cells at each end, as far as a picture of that length goes."""
        first = math.ceil(-self.start / self.pitch - MAY_BE_MISSING)
        stop = math.floor((length - self.start) / self.pitch + MAY_BE_MISSING)
        return self.part(max(first, -cells), min(stop, self.cells + cells))


class Lattice(NamedTuple):
    """A grid of cells laid over the picture. It may or may not be the board."""

    across: Axis
    down: Axis

    @property
    def box(self) -> Box:
        return Box(self.across.start, self.down.start, self.across.end, self.down.end)

    @property
    def shape(self) -> tuple[int, int]:
        return self.down.cells, self.across.cells

    def fitted(self, image: Image.Image, on_lines: bool) -> "Lattice":
        return fit_lattice(image, self.box, self.across.pitch, self.down.pitch, on_lines=on_lines)

    def is_like(self, other: "Lattice") -> bool:
        slip = max(abs(mine - its) for mine, its in zip(self.box, other.box, strict=True))
        return self.shape == other.shape and slip < 0.04 * self.across.pitch

    def widened(self, cells: int, size: tuple[int, int]) -> "Lattice":
        return Lattice(self.across.widened(cells, size[0]), self.down.widened(cells, size[1]))


def fit_lattice(
    image: Image.Image, box: Box, across: float, down: float, *, on_lines: bool = False
) -> Lattice:
    """Returns the lattice over the box whose pitches are near these.

    Its lines run amid the edges, as bevels and gaps need, or `on_lines`: along the sharpest.
    """
    vertical, horizontal = edge_profiles(image, box, across, down)
    return Lattice(
        _fit_axis(vertical, box.left, box.right, across, on_lines),
        _fit_axis(horizontal, box.top, box.bottom, down, on_lines),
    )


class EdgeProfile(NamedTuple):
    """How strong the edges are at each place along one direction."""

    places: Array
    weights: Array

    def harmonics(self, pitches: Array, count: int) -> Array:
        """Returns the first Fourier coefficients of the edges for each pitch."""
        turns = np.exp(2j * np.pi * self.places / pitches[:, None]).astype(np.complex64)
        weighted = (self.weights - self.weights.mean()).astype(np.complex64)
        sums = []
        for _ in range(count):
            weighted = weighted * turns
            sums.append(weighted.sum(1))
        return np.array(sums)


def edge_profiles(
    image: Image.Image, box: Box, across: float, down: float
) -> tuple[EdgeProfile, EdgeProfile]:
    """Measures the vertical and the horizontal edges in the box that are longer than a glyph's."""
    left, top = max(0, round(box.left - across / 4)), max(0, round(box.top - down / 4))
    right = min(image.width, round(box.right + across / 4))
    bottom = min(image.height, round(box.bottom + down / 4))
    part = image.crop((left, top, right, bottom))
    vertical = part.reduce((1, max(1, round(down / 4))))
    horizontal = part.reduce((max(1, round(across / 4)), 1)).transpose(Image.Transpose.TRANSPOSE)
    return _profile(np.asarray(vertical), left), _profile(np.asarray(horizontal), top)


def _profile(bands: Array, start: int) -> EdgeProfile:
    steps = np.diff(bands.astype(np.int16), axis=1)
    common = common_step([steps, np.roll(steps, 1, axis=0), np.roll(steps, 2, axis=0)])
    weights = np.sqrt(common.astype(np.float32)).mean(0)
    return EdgeProfile(start + 1 + np.arange(len(weights)), weights)


def _fit_axis(profile: EdgeProfile, start: float, end: float, pitch: float, on_lines: bool) -> Axis:
    reach = min(0.06, 0.3 * pitch / (end - start))
    for spread in reach, reach / 6:
        pitches = pitch * (1 + np.linspace(-spread, spread, 13))
        harmonics = profile.harmonics(pitches, min(6, max(2, int(pitch / 3))))
        best = int((np.abs(harmonics) ** 2).sum(0).argmax())
        pitch = float(pitches[best])
    angles = np.linspace(0, math.tau, 240, endpoint=False)
    used = harmonics[: None if on_lines else 1, best]
    folded = (used @ np.exp(-1j * np.outer(1 + np.arange(len(used)), angles))).real
    line = float(angles[folded.argmax()]) / math.tau * pitch
    first, stop = round((start - line) / pitch), round((end - line) / pitch)
    return Axis(line, pitch, 0).part(first, stop)
