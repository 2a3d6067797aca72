"""Cuts a board into cells, separates each glyph from its tile, and recognises its shape.

A small network does the recognising. `scripts/skins/train.py` makes it.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from qtmines.pictures.arrays import Array, resampled
from qtmines.pictures.results import Box
from qtmines.system.installation import resource

SIDE = 32
GLYPH_SIDE = 16

_DEPTH = np.minimum.outer(*[np.minimum(np.arange(SIDE), np.arange(SIDE)[::-1])] * 2)
_FACE = (_DEPTH >= 4) & (_DEPTH <= 6)
_RIM = _DEPTH <= 2
# Brightness, then two differences of colour. Those count less, since compression smears them.
_TO_TONES = np.array(
    [[0.299, 0.587, 0.114], [-0.101, -0.199, 0.3], [0.3, -0.251, -0.049]], np.float32
)

BLANK, STRAY = " ", "~"
SHAPES = BLANK + "12345678F?@#" + STRAY
_NUMBERS = [index for index, shape in enumerate(SHAPES) if shape.isdigit()]
WEIGHTS = "shapes.npz"

Layer = tuple[Array, Array]


class Tiles(NamedTuple):
    """The measurements of each cell, in reading order. Colours are as `_TO_TONES` gives them."""

    face: Array
    """The tile's colour."""
    look: Array
    """The whole cell, in 8x8 tones."""
    glyph: Array
    """What is drawn on it, from 0 to 1, centred and scaled to fill its square."""
    whole: Array
    """How far each spot is from the colour near the corners, with nothing taken away."""
    ink: Array
    """The glyph's colour."""
    contrast: Array
    measures: Array
    """The glyph's width, height, distance from the centre both ways, and mixture of colours."""


def cut_tiles(image: Image.Image, box: Box, rows: int, columns: int) -> Tiles:
    size = columns * SIDE, rows * SIDE
    pixels = resampled(image, box, size, Image.Resampling.BICUBIC)
    cells = pixels.reshape(rows, SIDE, columns, SIDE, 3).swapaxes(1, 2).reshape(-1, SIDE, SIDE, 3)
    parts = [_measured(cells[start : start + 256]) for start in range(0, len(cells), 256)]
    return Tiles(*map(np.concatenate, zip(*parts, strict=True)))


def _measured(cells: Array) -> Tiles:
    count = len(cells)
    tones = (_TO_TONES @ cells.reshape(-1, 3).T.astype(np.float32)).reshape(3, count, SIDE, SIDE)
    ring = np.sort(tones[:, :, _FACE], axis=2)
    face = ring[:, :, ring.shape[2] // 2]
    offsets = tones - face[:, :, None, None]
    strength = _without_rim(np.sqrt((offsets**2).sum(0)).clip(0, 255).astype(np.uint8))
    contrast = np.sort(strength.reshape(count, -1), axis=1)[:, -12].clip(1)
    shape = (strength / contrast[:, None, None]).clip(0, 1.2)
    weights = shape**3 / ((shape**3).sum((1, 2), keepdims=True) + 1e-6)
    ink = np.einsum("tnyx,nyx->nt", offsets, weights)
    along = np.einsum("tnyx,nt->nyx", offsets, ink / (np.sqrt((ink**2).sum(1))[:, None] + 1e-3))
    astray = (offsets**2).sum(0) - along.clip(0) ** 2
    mixture = np.sqrt((astray * weights).sum((1, 2)).clip(0)) / contrast
    glyph, place = _framed(shape)
    eighths = np.repeat(np.eye(8, dtype=np.float32), SIDE // 8, axis=0) * (8 / SIDE)
    look = (eighths.T @ tones @ eighths).transpose(1, 2, 3, 0)
    measures = np.column_stack([place, mixture.clip(0, 1)])
    return Tiles(face.T, look, glyph, _whole(tones), ink + face.T, contrast, measures)


def _whole(tones: Array) -> Array:
    """Keeps the whole cell, for a glyph so large that it joins the rim or is taken for the tile."""
    halves = np.repeat(np.eye(GLYPH_SIDE, dtype=np.float32), 2, axis=0) / 2
    small = (halves.T @ tones @ halves)[:, :, 1:-1, 1:-1]
    corners = small[:, :, [1, -2]][..., [1, 2, -3, -2]].reshape(3, -1, 8)
    apart = np.sqrt(((small - np.median(corners, axis=2)[:, :, None, None]) ** 2).sum(0))
    return np.asarray(apart / (apart.max((1, 2), keepdims=True) + 20))


def _without_rim(strength: Array) -> Array:
    """Takes away all that joins the cell's rim: bevels, lines, gaps and shading."""
    strength = np.ascontiguousarray(strength.transpose(1, 2, 0))
    reached = strength * _RIM[:, :, None]
    for _ in range(2):
        for level, limit in (reached, strength), (reached.swapaxes(0, 1), strength.swapaxes(0, 1)):
            for way in 1, -1:
                for line in range(1, SIDE) if way == 1 else range(SIDE - 2, -1, -1):
                    passed_on = np.minimum(level[line - way], limit[line])
                    np.maximum(level[line], passed_on, out=level[line])
    # A glyph that touches the rim would go with it, so the middle keeps what stands out there.
    plain = np.sort(reached[_DEPTH == 5], axis=0)[int((_DEPTH == 5).sum() * 0.6)]
    reached = np.where(_DEPTH[:, :, None] > 6, np.minimum(reached, plain), reached)
    return np.asarray((strength - reached).transpose(2, 0, 1), np.float32)


def _framed(shape: Array) -> tuple[Array, Array]:
    solid = shape > 0.4
    (left, width), (top, height) = _span(solid.sum(1) > 1), _span(solid.sum(2) > 1)
    # A narrow glyph is widened, but not so far that a 1 fills its square.
    across = _sampler(left + width / 2, np.maximum(width, 0.65 * height) + 2)
    down = _sampler(top + height / 2, np.maximum(height, 0.65 * width) + 2)
    place = [width, height, left + (width - SIDE) / 2, top + (height - SIDE) / 2]
    return down @ shape @ across.swapaxes(1, 2), np.column_stack(place).astype(np.float32) / SIDE


def _span(filled: Array) -> tuple[Array, Array]:
    start = filled.argmax(1)
    return start, SIDE - filled[:, ::-1].argmax(1) - start


def _sampler(middle: Array, length: Array) -> Array:
    """Returns, for each cell, the matrix that resamples that span of its pixels."""
    steps = (np.arange(GLYPH_SIDE) + 0.5) / GLYPH_SIDE - 0.5
    spots = (middle[:, None] + length[:, None] * steps - 0.5).astype(np.float32)
    reach = np.maximum(1, length / GLYPH_SIDE).astype(np.float32)[:, None, None]
    gaps = np.abs(spots[:, :, None] - np.arange(SIDE, dtype=np.float32))
    return np.asarray((1 - gaps / reach).clip(0) / reach)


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
    outputs = [inputs]
    for weights, bias in layers[:-1]:
        outputs.append((outputs[-1] @ weights + bias).clip(0))
    scores = outputs[-1] @ layers[-1][0] + layers[-1][1]
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return [*outputs, odds / odds.sum(1, keepdims=True)]


@cache
def _layers() -> list[Layer]:
    with np.load(resource(WEIGHTS)) as stored:
        arrays = [stored[name].astype(np.float32) for name in stored.files]
    return list(zip(arrays[::2], arrays[1::2], strict=True))
