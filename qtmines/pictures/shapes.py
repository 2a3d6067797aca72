"""Recognises a glyph by its shape, with a small network that `scripts/skins/train.py` makes."""

from functools import cache

import numpy as np

from qtmines.pictures.arrays import Array
from qtmines.pictures.tiles import Tiles
from qtmines.system.installation import resource

BLANK, STRAY = " ", "~"
SHAPES = BLANK + "12345678F?@#" + STRAY
_NUMBERS = [index for index, shape in enumerate(SHAPES) if shape.isdigit()]
WEIGHTS = "shapes.npz"

Layer = tuple[Array, Array]


def shape_chances(tiles: Tiles) -> Array:
    """Returns, for each cell, the chance of each of `SHAPES`."""
    return activations(features(tiles), _layers())[-1]


def without_smudges(chances: Array, tiles: Tiles) -> Array:
    """Makes a blank of a mark that is far fainter than the numbers, and has no clear shape."""
    is_clear = chances.max(1) > 0.8
    is_a_number = is_clear & np.isin(chances.argmax(1), _NUMBERS)
    if not is_a_number.any():
        return chances
    middle = np.linalg.norm(tiles.look[:, 2:6, 2:6] - tiles.face[:, None, None], axis=3).max((1, 2))
    share = tiles.contrast / np.median(tiles.contrast[is_a_number])
    is_hollow = middle < 0.12 * np.median(middle[is_a_number])
    least = np.select([is_hollow | ~is_clear, is_a_number], [0.35, 0.15], 0.25)
    is_smudge = (share < least) & (chances.argmax(1) != SHAPES.index(BLANK))
    blank = np.eye(len(SHAPES))[SHAPES.index(BLANK)]
    return np.where(is_smudge[:, None], 0.3 * chances + 0.7 * blank, chances)


def features(tiles: Tiles) -> Array:
    views = [view.reshape(len(view), -1) - 0.3 for view in (tiles.glyph, tiles.whole)]
    contrast = np.log(tiles.contrast.clip(4, 90) / 30)
    hue = tiles.ink[:, 1:] / 50
    return np.column_stack([*views, 4 * tiles.measures - 1, 2 * contrast, hue]).astype(np.float32)


def activations(inputs: Array, layers: list[Layer]) -> list[Array]:
    """Runs the network, and returns the inputs, each hidden layer's output, and the chances."""
    stages = [inputs]
    for weights, bias in layers[:-1]:
        stages.append((stages[-1] @ weights + bias).clip(0))
    scores = stages[-1] @ layers[-1][0] + layers[-1][1]
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return [*stages, odds / odds.sum(1, keepdims=True)]


@cache
def _layers() -> list[Layer]:
    with np.load(resource(WEIGHTS)) as stored:
        arrays = [stored[name].astype(np.float32) for name in stored.files]
    return list(zip(arrays[::2], arrays[1::2], strict=True))
