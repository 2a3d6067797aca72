"""Finds the places where edges repeat at about the same distance across and down."""

from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image

from qtmines.pictures.arrays import Array, common_step
from qtmines.pictures.results import Box

SMALLEST_PITCH = 9
_WINDOW = 144
_BAND = 4
_MOST_STRETCH = 1.35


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
