"""Finds where a picture's edges repeat, and fits evenly spaced lines to them."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image

from qtmines.pictures.arrays import Array, common_step
from qtmines.pictures.results import Box

MAY_BE_MISSING = 0.22
"""This share of a cell may lie past the picture's edge."""

SMALLEST_PITCH = 9
_WINDOW = 144
_BAND = 4
_MOST_STRETCH = 1.35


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


class EdgeRepeat(NamedTuple):
    """A part of the picture whose edges repeat, with their distance across and down in pixels."""

    strength: float
    box: Box
    across: float
    down: float


def find_repeats(image: Image.Image) -> list[EdgeRepeat]:
    """Slides a window over the picture at ever smaller scales. The strongest comes first."""
    found, scale = [], 1
    while min(image.size) >= 3 * SMALLEST_PITCH:
        found += [
            EdgeRepeat(strength, Box(*(scale * edge for edge in box)), scale * across, scale * down)
            for strength, box, across, down in _repeats_in_windows(image)
        ]
        if max(image.size) <= _WINDOW:
            break
        image, scale = image.reduce(2), scale * 2
    return sorted(found, reverse=True)


def _repeats_in_windows(image: Image.Image) -> list[EdgeRepeat]:
    columns, rows = _window_spans(image.width), _window_spans(image.height)
    vertical = np.asarray(image.reduce((1, _BAND)))
    horizontal = np.asarray(image.reduce((_BAND, 1)).transpose(Image.Transpose.TRANSPOSE))
    strength_across, across = _pitches(_profiles(vertical, columns, rows))
    strength_down, down = (
        each.swapaxes(0, 1) for each in _pitches(_profiles(horizontal, rows, columns))
    )
    ratios = across[..., :, None] / down[..., None, :]
    stretch = np.maximum(ratios, 1 / ratios)
    strength = np.sqrt(strength_across[..., :, None] * strength_down[..., None, :]) / stretch**2
    return [
        EdgeRepeat(
            float(strength[x, y, i, j]),
            Box(columns[x].start, rows[y].start, columns[x].stop, rows[y].stop),
            float(across[x, y, i]),
            float(down[x, y, j]),
        )
        for x, y, i, j in np.argwhere((strength > 0.12) & (stretch < _MOST_STRETCH))
    ]


def _window_spans(length: int) -> list[slice]:
    side = min(_WINDOW, length)
    starts = np.linspace(0, length - side, int(np.ceil(2 * (length - side) / side)) + 1)
    return [slice(int(start), int(start) + side) for start in starts]


def _profiles(bands: Array, along: list[slice], over: list[slice]) -> Array:
    """Returns, for each window, how much of it has an edge at each place along it."""
    steps = np.diff(bands.astype(np.int16), axis=1, append=bands[:, -1:])
    edges = np.sqrt(common_step([steps, np.roll(steps, 1, axis=0)]).astype(np.float32))
    means = [edges[part.start // _BAND : part.stop // _BAND].mean(0) for part in over]
    profiles = np.array([mean[part] for part, mean in product(along, means)])
    return profiles.reshape(len(along), len(over), -1)


def _pitches(profiles: Array) -> tuple[Array, Array]:
    """Finds each profile's three likeliest distances by autocorrelation, with their strengths."""
    length = profiles.shape[-1]
    spectrum = np.abs(np.fft.rfft(profiles - profiles.mean(-1, keepdims=True), 2 * length)) ** 2
    # Slow changes say nothing of a grid, and the quickest only of how its lines were rounded.
    waves = np.linspace(0, 0.5, length + 1)
    spectrum *= (1 - np.sinc(waves * SMALLEST_PITCH)) ** 2 * np.cos(np.pi * waves) ** 4
    correlation = np.fft.irfft(spectrum)[..., :length]
    correlation /= correlation[..., :1] + 0.002 * length
    lags = np.arange(SMALLEST_PITCH, int(length / 2.6))
    before, top, after = (correlation[..., lags + step] for step in (-1, 0, 1))
    twice = np.max([correlation[..., 2 * lags + step] for step in (-1, 0, 1)], axis=0)
    is_peak = (top >= before) & (top > after)
    strengths = np.minimum(top, 1.5 * twice).clip(0) * is_peak
    summits = lags + is_peak * 0.5 * (before - after) / np.minimum(before - 2 * top + after, -1e-9)
    best = np.argsort(-strengths)[..., :3]
    return np.take_along_axis(strengths, best, -1), np.take_along_axis(summits, best, -1)
