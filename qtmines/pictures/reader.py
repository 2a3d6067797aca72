"""Tries the grids in a picture, reads the cells of each, and keeps the most convincing."""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np
from PIL import Image

from qtmines.engine.kinds import LEVELS, VIEW_LIMITS
from qtmines.errors.refusal import Cause, Refusal
from qtmines.pictures.borders import is_ruled_throughout
from qtmines.pictures.cells import GridReading, read_cells
from qtmines.pictures.decoding import decode
from qtmines.pictures.grid_search import (
    FEWEST_CELLS,
    SearchBudget,
    dragged_lattices,
    find_grids,
    grow_to_board,
    other_fits,
)
from qtmines.pictures.lattice import Lattice
from qtmines.pictures.mine_total import infer_total, read_displays
from qtmines.pictures.results import Corners, PictureReading
from qtmines.pictures.rules import as_view

_MOST_GRIDS = 4
_CONVINCING_NUMBERS = 6
_CONVINCING_SCORE = 15


def read_bytes(data: bytes, corners: Corners | None) -> PictureReading:
    image = decode(data)
    cells = _find_board(image) if corners is None else _board_within(image, corners)
    is_grid_unsure = cells.is_grid_unsure if corners is None else cells.is_garbled
    mines = None
    if not (cells.cut_off or is_grid_unsure):
        mines = infer_total(cells.board, cells.is_unsure, read_displays(image, cells.lattice))
    unsure = np.argwhere(cells.is_unsure | is_grid_unsure).tolist()
    return PictureReading(
        view=as_view(cells.board),
        unsure=frozenset((row, column) for row, column in unsure),
        mines=mines,
        cut_off=cells.cut_off,
        box=cells.lattice.box,
        groups=tuple(map(tuple, cells.groups.tolist())),
    )


def _board_within(image: Image.Image, corners: Corners) -> GridReading:
    """Reads the grid between the corners that the player has dragged."""
    lattices = dragged_lattices(image, corners)
    if not (fitting := [each for each in lattices if VIEW_LIMITS.allow(*each.shape)]):
        VIEW_LIMITS.check(*lattices[0].shape)
    budget, readings = SearchBudget(), []
    for lattice in fitting:
        readings.append(cells := read_cells(image, lattice))
        budget.spend(lattice, each=2)
        if budget.is_spent or (cells.is_clean and cells.sure_numbers >= _CONVINCING_NUMBERS):
            break
    return max(readings, key=lambda cells: (not cells.is_garbled, cells.score))


def _find_board(image: Image.Image) -> GridReading:
    """Returns the first reading that passes every check, or else the best."""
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
    return max(boards, key=lambda cells: cells.score)


def _readings(image: Image.Image) -> Iterator[GridReading]:
    """Reads each grid that is found, then closer fits of it, and last new fits of the best."""
    budget, tried = SearchBudget(), list[GridReading]()

    def reading_of(lattice: Lattice) -> Iterator[GridReading]:
        is_new = not any(lattice.is_like(cells.lattice) for cells in tried)
        fits = min(lattice.shape) >= FEWEST_CELLS and VIEW_LIMITS.allow(*lattice.shape)
        if is_new and fits:
            budget.spend(lattice, each=8, besides=1200)
            tried.append(read_cells(image, lattice))
            yield tried[-1]

    def readings_of(fits: Iterable[Lattice]) -> Iterator[GridReading]:
        for fit in fits:
            if not budget.is_spent and min((fit := fit.widened(0, image.size)).shape) >= 2:
                yield from reading_of(grow_to_board(image, fit, budget, None))

    for lattice in islice(find_grids(image, budget), _MOST_GRIDS):
        for cells in reading_of(lattice):
            yield cells
            yield from readings_of([cells.trimmed, cells.centred, lattice.fitted(image, True)])
        if any(cells.score >= _CONVINCING_SCORE for cells in tried):
            return
    if tried:
        best = max(tried, key=lambda cells: cells.score)
        anew = readings_of(other_fits(image, best.lattice))
        yield from (cells for cells in anew if cells.is_clean and cells.score > best.score + 3)


def _is_a_board(image: Image.Image, cells: GridReading) -> bool:
    """Tells a board from a table or a calendar, whose content makes no sense as a game."""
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
