"""Finds the grids that may be a board."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from qtmines.pictures.extent import FEWEST_CELLS, Effort, framed_block, settled
from qtmines.pictures.lattice import Axis, Lattice, fit_lattice
from qtmines.pictures.reading import Box
from qtmines.pictures.repeats import SMALLEST_PITCH, Repeat, repeats

_TRIES_OF_A_PITCH = 5
"""Wallpaper and JPEG's blocks repeat all over a picture, and must not use up the search."""
_CLEAR_SCORE = 10
_SMALL_CROP = 20
_SEARCH = 11_000


class _Heart(NamedTuple):
    """A block of framed tiles, from which a grid is grown."""

    score: float
    lattice: Lattice
    on_lines: bool


def find_grids(image: Image.Image, effort: Effort) -> Iterator[Lattice]:
    found: list[Repeat] = []
    for _, block, on_lines in _hearts(image, candidates := repeats(image), found):
        if effort.is_spent:
            return
        if any(_explains(other, _as_repeat(block)) for other in found):
            continue
        lattice = settled(image, block.fitted(image, on_lines), effort, on_lines)
        if min(lattice.shape) >= FEWEST_CELLS and lattice.across.pitch > SMALLEST_PITCH - 0.5:
            found.append(_as_repeat(lattice))
            yield lattice
    # A small crop may be all glyphs and no lines.
    if candidates and max(image.size) < _SMALL_CROP * candidates[0].across:
        yield fit_lattice(image, Box(0, 0, *image.size), *candidates[0][2:]).widened(1, image.size)


def _hearts(image: Image.Image, candidates: list[Repeat], found: list[Repeat]) -> Iterator[_Heart]:
    """A clear one comes as soon as it is seen, and the others at the end, the best first.

    None is looked for within the grids that are `found` meanwhile.
    """
    search, unclear, tried = Effort(_SEARCH), list[_Heart](), list[Repeat]()
    for repeat in candidates:
        if search.is_spent:
            break
        if any(_explains(other, repeat) for other in [*tried, *found]):
            continue
        if sum(_has_its_pitch(other, repeat) for other in tried) >= _TRIES_OF_A_PITCH:
            continue
        tried.append(repeat)
        heart = _heart_at(image, repeat, search, on_lines=False)
        if heart.score < _CLEAR_SCORE:  # tall glyphs can pull the usual fit off faint lines
            heart = max(heart, _heart_at(image, repeat, search, on_lines=True))
        if heart.score >= _CLEAR_SCORE:
            yield heart
        elif heart.score >= 1.5:
            unclear.append(heart)
    yield from sorted(unclear, reverse=True)


def other_fits(image: Image.Image, lattice: Lattice) -> Iterator[Lattice]:
    """Glyphs can pull a fit off the lines: by a part of a cell, or to another pitch one way."""
    across, down = lattice
    if abs(across.pitch / down.pitch - 1) > 0.02:
        yield from (fit_lattice(image, lattice.box, pitch, pitch) for _, pitch, _ in lattice)
    halves = [Axis(start + pitch / 2, pitch, cells - 1) for start, pitch, cells in lattice]
    yield from (Lattice(halves[0], down), Lattice(across, halves[1]), Lattice(*halves))


def _explains(known: Repeat, repeat: Repeat) -> bool:
    """The same place, and the same pitch."""
    width = min(known.box.right, repeat.box.right) - max(known.box.left, repeat.box.left)
    height = min(known.box.bottom, repeat.box.bottom) - max(known.box.top, repeat.box.top)
    return min(width / repeat.across, height / repeat.down) >= 1 and _has_its_pitch(known, repeat)


def _has_its_pitch(known: Repeat, repeat: Repeat) -> bool:
    return max(abs(repeat.across / known.across - 1), abs(repeat.down / known.down - 1)) < 0.04


def _as_repeat(lattice: Lattice) -> Repeat:
    return Repeat(0, lattice.box, lattice.across.pitch, lattice.down.pitch)


def _heart_at(image: Image.Image, repeat: Repeat, effort: Effort, on_lines: bool) -> _Heart:
    lattice = fit_lattice(image, repeat.box, repeat.across, repeat.down, on_lines=on_lines)
    around = lattice.widened(5, image.size)
    if min(around.shape) < FEWEST_CELLS:
        return _Heart(0, lattice, on_lines)
    effort.spend(around, besides=50)
    score, block = framed_block(image, around, lattice.box)
    return _Heart(score if min(block.shape) >= 2 else 0, block, on_lines)
