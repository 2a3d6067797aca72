"""Holds the array operations that several steps of the reader share."""

import math
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from qtmines.pictures.results import Box

Array = NDArray[Any]


def distances(first: Array, second: Array) -> Array:
    """Returns the Euclidean distance from each row of `first` to each row of `second`."""
    squares = (first**2).sum(1)[:, None] + (second**2).sum(1) - 2 * first @ second.T
    return np.asarray(np.sqrt(squares.clip(0)))


def count_around(cells: Array) -> Array:
    """Counts, for each cell of a board of truth values, the neighbours that are true."""
    padded = np.zeros((cells.shape[0] + 2, cells.shape[1] + 2), np.int8)
    padded[1:-1, 1:-1] = cells
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:] - cells)


def common_step(steps: list[Array]) -> Array:
    """Returns the change in colour that all these bands share, so that only long edges count."""
    least, most = reduce(np.minimum, steps), reduce(np.maximum, steps)
    return strongest_channel(np.maximum(least, -most).clip(0))


def strongest_channel(colours: Array) -> Array:
    return np.asarray(np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2]))


def resampled(
    image: Image.Image,
    box: Box,
    size: tuple[int, int],
    method: Image.Resampling = Image.Resampling.BOX,
) -> Array:
    """Scales a part of the picture to `size`. Past its edge, the outermost pixels are repeated."""
    left, right, before, after = _inside(box.left, box.right, size[0], image.width)
    top, bottom, above, below = _inside(box.top, box.bottom, size[1], image.height)
    inner = size[0] - before - after, size[1] - above - below
    pixels = np.asarray(image.resize(inner, method, (left, top, right, bottom), reducing_gap=2))
    if inner == size:
        return pixels
    return np.pad(pixels, ((above, below), (before, after), (0, 0)), "edge")


def _inside(start: float, end: float, samples: int, length: int) -> tuple[float, float, int, int]:
    """Returns the span of the samples within the picture, and how many lie before and after it."""
    step = (end - start) / samples
    before = min(samples - 1, max(0, math.ceil(-start / step - 0.01)))
    after = min(samples - 1 - before, max(0, math.ceil((end - length) / step - 0.01)))
    first = min(max(0, start + before * step), length - 0.01)
    return first, max(first + 0.005, min(length, end - after * step)), before, after
