"""From a picture's bytes to its reading."""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np
from PIL import Image

from qtmines.engine.kinds import LEVELS, VIEW_LIMITS, Size
from qtmines.errors.refusal import Cause, Refusal
from qtmines.pictures.borders import is_ruled_throughout
from qtmines.pictures.cells import Cells, read_cells
from qtmines.pictures.decoding import decode
from qtmines.pictures.grid_search import (
    FEWEST_CELLS,
    Effort,
    dragged_lattices,
    find_grids,
    other_fits,
    settled,
)
from qtmines.pictures.lattice import Lattice
from qtmines.pictures.mine_total import read_displays, total_of
from qtmines.pictures.results import Corners, PictureReading
from qtmines.pictures.rules import as_view

_MOST_GRIDS = 4
_CONVINCING_NUMBERS = 6
_CONVINCING_MERIT = 15


def read(data: bytes, corners: Corners | None) -> PictureReading:
    image = decode(data)
    cells = _find_board(image) if corners is None else _board_within(image, corners)
    is_grid_unsure = cells.is_grid_unsure if corners is None else cells.is_garbled
    mines = None
    if not (cells.cut_off or is_grid_unsure):
        mines = total_of(cells.board, cells.is_unsure, read_displays(image, cells.lattice))
    unsure = np.argwhere(cells.is_unsure | is_grid_unsure).tolist()
    return PictureReading(
        view=as_view(cells.board),
        unsure=frozenset((row, column) for row, column in unsure),
        mines=mines,
        cut_off=cells.cut_off,
        box=cells.lattice.box,
        groups=tuple(map(tuple, cells.groups.tolist())),
    )


def _board_within(image: Image.Image, corners: Corners) -> Cells:
    lattices = dragged_lattices(image, corners)
    if not (fitting := [each for each in lattices if Size(*each.shape, 1).fits(VIEW_LIMITS)]):
        Size(*lattices[0].shape, 1).checked(VIEW_LIMITS)
    effort, readings = Effort(), []
    for lattice in fitting:
        readings.append(cells := read_cells(image, lattice))
        effort.spend(lattice, each=2)
        if effort.is_spent or (cells.is_clean and cells.sure_numbers >= _CONVINCING_NUMBERS):
            break
    return max(readings, key=lambda cells: (not cells.is_garbled, cells.merit))


def _find_board(image: Image.Image) -> Cells:
    """The first reading that passes every check, or else the best."""
    boards = []
    for cells in _readings(image):
        if not _is_a_board(image, cells):
            continue
        is_a_level = any(size[:2] == cells.board.shape for size in LEVELS.values())
        if cells.is_clean and (is_a_level or cells.sure_numbers >= _CONVINCING_NUMBERS):
            return cells
        boards.append(cells)
    if not boards:
        raise Refusal(Cause.NO_BOARD_IN_PICTURE)
    return max(boards, key=lambda cells: cells.merit)


def _readings(image: Image.Image) -> Iterator[Cells]:
    """Each grid, then the same fitted more closely, and at the end the best one fitted anew."""
    effort, tried = Effort(), list[Cells]()

    def reading_of(lattice: Lattice) -> Iterator[Cells]:
        is_new = not any(lattice.is_like(cells.lattice) for cells in tried)
        fits = min(lattice.shape) >= FEWEST_CELLS and Size(*lattice.shape, 1).fits(VIEW_LIMITS)
        if is_new and fits:
            effort.spend(lattice, each=8, besides=1200)
            tried.append(read_cells(image, lattice))
            yield tried[-1]

    def readings_of(fits: Iterable[Lattice]) -> Iterator[Cells]:
        for fit in fits:
            if not effort.is_spent and min((fit := fit.widened(0, image.size)).shape) >= 2:
                yield from reading_of(settled(image, fit, effort, None))

    for lattice in islice(find_grids(image, effort), _MOST_GRIDS):
        for cells in reading_of(lattice):
            yield cells
            yield from readings_of([cells.trimmed, cells.centred, lattice.fitted(image, True)])
        if any(cells.merit >= _CONVINCING_MERIT for cells in tried):
            return
    if tried:
        best = max(tried, key=lambda cells: cells.merit)
        anew = readings_of(other_fits(image, best.lattice))
        yield from (cells for cells in anew if cells.is_clean and cells.merit > best.merit + 3)


def _is_a_board(image: Image.Image, cells: Cells) -> bool:
    """A table or a calendar is a grid too, but what is in it makes no sense as a game."""
    numbers = cells.sure_numbers
    if cells.is_nonsense:
        return False
    if numbers >= _CONVINCING_NUMBERS:
        return True
    left, top, right, bottom = cells.lattice.box
    fills_the_picture = (right - left) * (bottom - top) > 0.3 * image.width * image.height
    if min(cells.board.shape) < 5:
        return numbers >= 2 and fills_the_picture
    return is_ruled_throughout(image, cells.lattice)
