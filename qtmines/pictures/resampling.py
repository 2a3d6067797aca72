"""Scales a part of a picture, which may reach past its edge."""

import math

import numpy as np
from PIL import Image

from qtmines.pictures.arrays import Array
from qtmines.pictures.reading import Box


def resampled(
    image: Image.Image,
    box: Box,
    size: tuple[int, int],
    method: Image.Resampling = Image.Resampling.BOX,
) -> Array:
    """Past the picture's edge, its outermost pixels go on."""
    left, right, before, after = _inside(box.left, box.right, size[0], image.width)
    top, bottom, above, below = _inside(box.top, box.bottom, size[1], image.height)
    inner = size[0] - before - after, size[1] - above - below
    pixels = np.asarray(image.resize(inner, method, (left, top, right, bottom), reducing_gap=2))
    if inner == size:
        return pixels
    return np.pad(pixels, ((above, below), (before, after), (0, 0)), "edge")


def _inside(start: float, end: float, samples: int, length: int) -> tuple[float, float, int, int]:
    """The stretch of whole samples within the picture, and how many lie before and after it."""
    step = (end - start) / samples
    before = min(samples - 1, max(0, math.ceil(-start / step - 0.01)))
    after = min(samples - 1 - before, max(0, math.ceil((end - length) / step - 0.01)))
    first = min(max(0, start + before * step), length - 0.01)
    return first, max(first + 0.005, min(length, end - after * step)), before, after
