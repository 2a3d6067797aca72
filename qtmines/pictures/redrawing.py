"""Draws a reading back, each symbol from its own typical tile, and compares it with the picture."""

import numpy as np
from PIL import Image

from qtmines.pictures.arrays import Array, count_around, distances
from qtmines.pictures.lattice import Lattice
from qtmines.pictures.reading import Side
from qtmines.pictures.resampling import resampled
from qtmines.pictures.rules import COVERED
from qtmines.pictures.tiles import Tiles

_FEWEST_FOR_A_TYPE = 3
_NOISE = 4.0
_REACH, _SAMPLES = 7, 8


def misdrawn(tiles: Tiles, board: Array) -> Array:
    """The cells that are not as their symbol is drawn elsewhere, or are more like another symbol.

    A tile's own colour is left aside, since games vary it in checks, or by light.
    """
    symbols = board.ravel()
    faces = tiles.look[:, 1:-1, 1:-1] - tiles.face[:, None, None]
    # A straight line along a side is the cell's border, a little out of place.
    for turned in faces, faces.swapaxes(1, 2):
        turned[:, [0, -1]] -= np.median(turned[:, [0, -1]], axis=2, keepdims=True)
    patterns = faces.reshape(len(faces), -1) / faces.shape[1]
    kinds, kind, counts = np.unique(symbols, return_inverse=True, return_counts=True)
    typical = np.array([np.median(patterns[symbols == each], axis=0) for each in kinds])
    apart = distances(patterns, typical)
    own = apart[np.arange(len(kind)), kind]
    usual = np.array([np.median(own[symbols == each]) for each in kinds])
    strength = np.linalg.norm(typical, axis=1)
    allowed = _NOISE + np.clip(2.5 * usual, 0.35 * strength, 0.7 * strength + _NOISE)
    nearest = np.where(counts >= _FEWEST_FOR_A_TYPE, apart, np.inf).min(1)
    # A number is in the middle of its cell.
    is_astray = (symbols > 0) & (symbols < COVERED) & (np.abs(tiles.measures[:, 2:4]).max(1) > 0.2)
    is_bare = (strength[kind] < _NOISE) & ~np.isin(symbols, (0, COVERED))
    is_off = is_astray | is_bare | (own > allowed[kind]) | (own > 1.5 * nearest + _NOISE)
    is_off = is_off.reshape(board.shape)
    # A rare symbol is its own type. It may be a part of whatever spoils the cell beside it.
    is_rare = (counts < _FEWEST_FOR_A_TYPE)[kind].reshape(board.shape)
    return np.asarray(is_off | is_rare & (count_around(is_off) > 0))


def sides_with_tiles(image: Image.Image, lattice: Lattice) -> set[Side]:
    """Those past which one of the grid's own tiles is found, in line with its rows and columns."""
    wide = lattice.widened(_REACH, image.size)
    rows, columns = wide.shape
    size = columns * _SAMPLES, rows * _SAMPLES
    pixels = resampled(image, wide.box, size, Image.Resampling.BILINEAR).astype(np.float32)
    cells = pixels.reshape(rows, _SAMPLES, columns, _SAMPLES, 3).swapaxes(1, 2)
    down, across = wide.down.within(*lattice.box[1::2]), wide.across.within(*lattice.box[::2])
    known = cells[down, across].reshape(-1, _SAMPLES, _SAMPLES, 3)
    known = known[:: 1 + len(known) // 300]
    # A frame changes one way only, and a tile both ways.
    strength = np.minimum(*(known.std(axis).mean((1, 2)) for axis in (1, 2)))
    length = 3 * _SAMPLES**2
    apart = distances(cells.reshape(-1, length), known.reshape(-1, length)) / length**0.5
    is_tile = (apart < 0.5 * strength * (strength > _NOISE)).any(1).reshape(wide.shape)
    beyond = {
        Side.TOP: is_tile[: down.start],
        Side.RIGHT: is_tile[:, across.stop :],
        Side.BOTTOM: is_tile[down.stop :],
        Side.LEFT: is_tile[:, : across.start],
    }
    return {side for side in Side if beyond[side].any()}
