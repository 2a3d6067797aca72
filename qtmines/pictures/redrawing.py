"""Draws a reading back, each symbol from its own typical tile, and compares it with the picture."""

import numpy as np

from qtmines.pictures.arrays import Array, distances
from qtmines.pictures.rules import COVERED
from qtmines.pictures.tiles import Tiles

_FEWEST_FOR_A_TYPE = 3
_NOISE = 4.0


def misdrawn(tiles: Tiles, symbols: Array) -> Array:
    """The cells that are not as their symbol is drawn elsewhere, or are more like another symbol.

    A number is in the middle of its cell. A tile's own colour is left aside,
    since games vary it in checks, or by light.
    """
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
    is_astray = (symbols > 0) & (symbols < COVERED) & (np.abs(tiles.measures[:, 2:4]).max(1) > 0.2)
    return np.asarray(is_astray | (own > allowed[kind]) | (own > 1.5 * nearest + _NOISE))
