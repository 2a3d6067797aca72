"""Finds the grids that may be a board."""

from collections.abc import Iterator

from PIL import Image

from qtmines.pictures.borders import borders_of
from qtmines.pictures.extent import FEWEST_CELLS, Effort, framed_block, settled
from qtmines.pictures.lattice import Axis, Lattice, fit_lattice
from qtmines.pictures.reading import Box
from qtmines.pictures.repeats import SMALLEST_PITCH, Repeat, repeats

_TRIES_OF_A_PITCH = 5
"""Wallpaper and JPEG's blocks repeat all over a picture, and must not use up the search."""
_CLEAR_SCORE = 30
_SMALL_CROP = 20

_Grid = tuple[float, Lattice]
"""With how much speaks for it."""


def find_grids(image: Image.Image, effort: Effort) -> Iterator[Lattice]:
    """A clear grid comes as soon as it is found, and the others at the end, the best first."""
    unclear: list[_Grid] = []
    tried: list[Repeat] = []
    found: list[Repeat] = []
    for repeat in (candidates := repeats(image)):
        if any(_explains(other, repeat) for other in [*tried, *found]):
            continue
        if sum(_is_a_multiple(other, repeat, 1) for other in tried) >= _TRIES_OF_A_PITCH:
            continue
        tried.append(repeat._replace(strength=0))
        if grid := _best_grid_at(image, repeat, effort):
            score, lattice = grid
            this = Repeat(score, lattice.box, lattice.across.pitch, lattice.down.pitch)
            if not any(_explains(other, this) and other.strength > 0.9 * score for other in found):
                if score >= _CLEAR_SCORE:
                    yield lattice
                else:
                    unclear.append(grid)
            found.append(this)
        if effort.is_spent:
            break
    yield from (lattice for _, lattice in sorted(unclear, reverse=True))
    # A small crop may be all glyphs and no lines.
    if candidates and max(image.size) < _SMALL_CROP * candidates[0].across:
        whole = fit_lattice(image, Box(0, 0, *image.size), *candidates[0][2:]).widened(
            1, image.size
        )
        if min(axis.cells for axis in whole) >= FEWEST_CELLS:
            yield whole


def other_fits(image: Image.Image, lattice: Lattice) -> Iterator[Lattice]:
    """Glyphs can pull a fit off the lines: by a part of a cell, or to another pitch one way."""
    across, down = lattice
    if abs(across.pitch / down.pitch - 1) > 0.02:
        yield from (fit_lattice(image, lattice.box, pitch, pitch) for _, pitch, _ in lattice)
    halves = [Axis(start + pitch / 2, pitch, cells - 1) for start, pitch, cells in lattice]
    yield from (Lattice(halves[0], down), Lattice(across, halves[1]), Lattice(*halves))


def _explains(known: Repeat, repeat: Repeat) -> bool:
    """The same place, and the same pitch or, if a clear grid is there, a multiple of it."""
    width = min(known.box.right, repeat.box.right) - max(known.box.left, repeat.box.left)
    height = min(known.box.bottom, repeat.box.bottom) - max(known.box.top, repeat.box.top)
    if min(width / repeat.across, height / repeat.down) < 1:
        return False
    return _is_a_multiple(known, repeat, 9 if known.strength >= _CLEAR_SCORE else 1)


def _is_a_multiple(known: Repeat, repeat: Repeat, most: int) -> bool:
    ratios = repeat.across / known.across, repeat.down / known.down
    return all(abs(ratio / min(most, max(1, round(ratio))) - 1) < 0.04 for ratio in ratios)


def _best_grid_at(image: Image.Image, repeat: Repeat, effort: Effort) -> _Grid | None:
    """Tall glyphs can pull the usual fit off faint lines."""
    usual = _grid_at(image, repeat, effort, on_lines=False)
    if usual and usual[0] >= _CLEAR_SCORE:
        return usual
    return max(filter(None, [usual, _grid_at(image, repeat, effort, on_lines=True)]), default=None)


def _grid_at(image: Image.Image, repeat: Repeat, effort: Effort, on_lines: bool) -> _Grid | None:
    """Fits the lattice and finds its extent in turn, since each makes the other more exact."""
    lattice = fit_lattice(image, repeat.box, repeat.across, repeat.down, on_lines=on_lines)
    around = lattice.widened(5, image.size)
    if min(around.shape) < FEWEST_CELLS:
        return None
    effort.spend(around, besides=50)
    score, (across, down) = framed_block(image, around, lattice.box)
    if score < 1.5 or min(across.cells, down.cells) < 2:
        return None
    lattice = fit_lattice(
        image, Lattice(across, down).box, across.pitch, down.pitch, on_lines=on_lines
    )
    lattice = settled(image, lattice, effort, on_lines)
    pitch = min(axis.pitch for axis in lattice)
    if min(lattice.shape) < FEWEST_CELLS or pitch < SMALLEST_PITCH - 0.5:
        return None
    effort.spend(lattice)
    return float((0.2 + 0.35 * borders_of(image, lattice, lattice.box).tiled).sum()), lattice
