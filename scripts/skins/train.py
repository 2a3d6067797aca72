"""Makes resources/shapes.npz from invented skins alone: python -m scripts.skins.train"""

import io
from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image

from qtmines.pictures.arrays import Array
from qtmines.pictures.results import Box
from qtmines.pictures.tiles import (
    BLANK,
    GLYPH_SIDE,
    SHAPES,
    WEIGHTS,
    Layer,
    activations,
    cut_tiles,
    features,
)
from qtmines.system.installation import resource
from scripts.skins.scenes import compressed
from scripts.skins.skin import Skin

SHEETS = 12_000
_ACROSS = 5
_SYMBOLS = "UUUU00111122233344556678FFFF??@@X#~~"
_AS_SHAPES = str.maketrans("U0X", BLANK + BLANK + "@")
_HIDDEN = (256, 128)
_VIEWS = slice(GLYPH_SIDE**2), slice(GLYPH_SIDE**2, GLYPH_SIDE**2 + (GLYPH_SIDE - 2) ** 2)
_ROUNDS, _BATCH = 16, 256


def sheet(seed: int) -> tuple[Array, Array]:
    """The features and the true shapes of one skin's cells, each written in another hand."""
    random = Random(f"sheet {seed}")
    skin, symbols = Skin(random), random.choices(_SYMBOLS, k=_ACROSS**2)
    pitch = random.choice([16, 16, 20, 24, 32, 48])
    image = Image.new("RGB", (pitch * _ACROSS, pitch * _ACROSS))
    for index, symbol in enumerate(symbols):
        row, column = divmod(index, _ACROSS)
        skin.height = random.uniform(0.34 if pitch > 20 else 0.48, random.choice([0.7, 0.76, 0.88]))
        tile = skin.new_tile(symbol, skin.style == "checks" and (row + column) % 2 == 1, random)
        image.paste(
            tile.resize((pitch, pitch), Image.Resampling.BOX), (column * pitch, row * pitch)
        )
    side = round(_ACROSS * max(11, pitch * random.choice([1, random.uniform(0.65, 1.4)])))
    image = image.resize((side, side), random.choice(list(Image.Resampling)))
    if random.random() < 0.2:
        image = Image.blend(
            image, Image.new("RGB", image.size, skin.open), random.uniform(0.2, 0.55)
        )
    if random.random() < 0.25:
        grain = np.random.default_rng(seed).normal(0, random.uniform(1, 7), (side, side, 1))
        image = Image.fromarray((np.asarray(image) + grain).clip(0, 255).astype(np.uint8))
    if random.random() < 0.6:
        data = compressed(image, random.choice(["JPEG", "JPEG", "WEBP"]), random.randint(40, 92))
        image = Image.open(io.BytesIO(data))
    box = Box(*(edge + random.gauss(0, 0.03) * side / _ACROSS for edge in (0, 0, side, side)))
    shapes = [SHAPES.index(symbol.translate(_AS_SHAPES)) for symbol in symbols]
    return features(cut_tiles(image, box, _ACROSS, _ACROSS)), np.array(shapes)


def trained(inputs: Array, shapes: Array) -> list[Layer]:
    """Adam on the cross-entropy, with noise on the inputs and some decay of the weights."""
    random = np.random.default_rng(0)
    layers = [
        (random.normal(0, (2 / a) ** 0.5, (a, b)).astype(np.float32), np.zeros(b, np.float32))
        for a, b in pairwise((inputs.shape[1], *_HIDDEN, len(SHAPES)))
    ]
    values = [value for layer in layers for value in layer]
    means, spreads = ([np.zeros_like(value) for value in values] for _ in range(2))
    noise = random.normal(0, 0.1, (8 * _BATCH, inputs.shape[1])).astype(np.float32)
    steps = _ROUNDS * len(inputs) // _BATCH
    for step in range(steps):
        batch = random.integers(len(inputs), size=_BATCH)
        shaken = inputs[batch] + noise[random.integers(len(noise), size=_BATCH)]
        # Now and then a view is left out, so that neither decides alone.
        for view, is_left_out in zip(
            _VIEWS, random.integers(8, size=_BATCH) == [[0], [1]], strict=True
        ):
            shaken[is_left_out, view] = 0
        rate = 0.002 * min(step / 200, 1 - step / steps)
        slopes = _slopes(shaken, shapes[batch], layers)
        for value, slope, mean, spread in zip(values, slopes, means, spreads, strict=True):
            mean += 0.1 * (slope - mean)
            spread += 0.01 * (slope**2 + 1e-12 - spread)
            value -= rate * (mean / np.sqrt(spread) + 0.1 * value)
    return layers


def _slopes(inputs: Array, shapes: Array, layers: list[Layer]) -> list[Array]:
    *stages, error = activations(inputs, layers)
    error[np.arange(len(shapes)), shapes] -= 1
    slopes: list[Array] = []
    for stage, (weights, _) in zip(stages[::-1], layers[::-1], strict=True):
        slopes = [stage.T @ error, error.sum(0), *slopes]
        error = (error @ weights.T) * (stage > 0)
    return slopes


def main() -> None:
    inputs, shapes = map(np.concatenate, zip(*map(sheet, range(SHEETS)), strict=True))
    held_out = len(inputs) // 30
    layers = trained(inputs[held_out:], shapes[held_out:])
    named = activations(inputs[:held_out], layers)[-1].argmax(1)
    print(f"{(named == shapes[:held_out]).mean():.2%} of {held_out} held-out cells are named right")
    arrays = [value.astype(np.float16) for layer in layers for value in layer]
    np.savez_compressed(resource(WEIGHTS), *arrays)


if __name__ == "__main__":
    main()
