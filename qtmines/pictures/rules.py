"""Checks a reading against the game's rules: cell by cell, and with the solver."""

from contextlib import suppress

import numpy as np

from qtmines.engine.board import Cell, View
from qtmines.engine.sketch import Side
from qtmines.pictures.arrays import Array, count_around
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.constraints import constraints_of, split_fronts, trivial_cells
from qtmines.solver.counting import LayoutCounter, LayoutCounts
from qtmines.solver.front_counting import Contradiction
from qtmines.solver.position import ImpossiblePosition, Position

SYMBOLS = "012345678UF?@#X"
"""A board here is an array of indexes into this, so that a number is itself."""
COVERED, FLAG, QUESTION, MINE, WRONG_FLAG, HIT_MINE = range(9, 15)
UNNAMED = len(SYMBOLS)
"""Such a cell may be anything, so it breaks no rule."""

_IMPOSSIBLE = 5.0
_ZERO_BY_COVERED = 2.5
_TOO_MANY_FLAGS = 1.5
_OPENED_BY_HAND = 0.5

_BUDGET = 400_000
_MOST_CONFLICTS = 8
_CONFLICT_REACH = 4
_SIDES_BY_AXIS = (Side.TOP, Side.BOTTOM), (Side.LEFT, Side.RIGHT)
EDGES: dict[Side, tuple[int | slice, int | slice]] = {
    Side.TOP: np.s_[0, :],
    Side.BOTTOM: np.s_[-1, :],
    Side.LEFT: np.s_[:, 0],
    Side.RIGHT: np.s_[:, -1],
}


class RuleCheck:
    """Checks each cell against its neighbours. Past an open side there may be more mines."""

    def __init__(self, shape: tuple[int, ...], open_sides: frozenset[Side]) -> None:
        self.shape = rows, columns = shape
        beyond = np.zeros((rows + 2, columns + 2), bool)
        beyond[0] |= Side.TOP in open_sides
        beyond[-1] |= Side.BOTTOM in open_sides
        beyond[:, 0] |= Side.LEFT in open_sides
        beyond[:, -1] |= Side.RIGHT in open_sides
        self._unseen = count_around(beyond)[1:-1, 1:-1]

    def cost(self, cells: Array) -> float:
        """Returns about the logarithm of the odds against these symbols."""
        board = cells.reshape(self.shape)
        is_number = board < COVERED
        flags = count_around(board == FLAG)
        by_hand = is_number & (board > 0) & (count_around(board == 0) == 0)
        return float(
            _IMPOSSIBLE * self.impossible(board).sum()
            + _ZERO_BY_COVERED * self.stalled_zeros(board).sum()
            + _TOO_MANY_FLAGS * (is_number & (flags > board)).sum()
            + _OPENED_BY_HAND * by_hand.sum()
        )

    def impossible(self, board: Array) -> Array:
        """Picks the numbers with no room for their mines, or with too many on show."""
        room = count_around((board >= COVERED) & (board != WRONG_FLAG)) + self._unseen
        shown = count_around((board == MINE) | (board == HIT_MINE))
        return np.asarray((board < COVERED) & ((board > room) | (shown > board)))

    def stalled_zeros(self, board: Array) -> Array:
        """Picks the zeros beside a covered cell, which a game would have opened."""
        return np.asarray(
            (board == 0) & (count_around((board >= COVERED) & (board != UNNAMED)) > 0)
        )


def as_view(board: Array) -> View:
    return tuple("".join([SYMBOLS[index] for index in row]) for row in board.tolist())


def counts_by_total(board: Array, totals: set[int]) -> dict[int, LayoutCounts]:
    """Counts the layouts for each total that has any. It is empty where that cannot be told."""
    position, counter = Position.from_rows(as_view(board), 0), LayoutCounter(Budget(_BUDGET))
    with suppress(ImpossiblePosition, Contradiction, OverBudget):
        constraints = constraints_of(position, *trivial_cells(position))
        fronts = [counter.count_front(front) for front in split_fronts(constraints.clues)]
        counts = {
            total: counter.join(constraints._replace(mines=constraints.mines + total), fronts)
            for total in totals
            if 0 < total < board.size
        }
        return {total: each for total, each in counts.items() if each.layouts}
    return {}


def suspect_numbers(board: Array, cut_off: frozenset[Side]) -> Array:
    """Picks the numbers that may be why no layout fits: with those covered, one does."""
    unseen = np.array([[side in cut_off for side in pair] for pair in _SIDES_BY_AXIS], int)
    seen = np.s_[unseen[0, 0] :, unseen[1, 0] :]
    found = _suspect_numbers(np.pad(board, unseen, constant_values=COVERED))
    return found[seen][: board.shape[0], : board.shape[1]]


def _suspect_numbers(board: Array) -> Array:
    found, budget = np.zeros(board.shape, bool), Budget(_BUDGET)
    for _ in range(_MOST_CONFLICTS):
        if (cell := _conflict(board, budget)) is None:
            return found
        near = tuple(
            slice(max(0, place - _CONFLICT_REACH), place + _CONFLICT_REACH + 1) for place in cell
        )
        blamed = _blamed(board, near, budget)
        found[near] |= blamed
        board[near][blamed] = COVERED
    return np.asarray(found | (board < COVERED))


def _blamed(board: Array, near: tuple[slice, ...], budget: Budget) -> Array:
    """Picks the cells whose covering ends a conflict, or else every number near it."""
    part = board[near].copy()
    is_cut = [
        (span.start > 0, span.stop < size) for span, size in zip(near, board.shape, strict=True)
    ]
    part = np.pad(part, np.array(is_cut, int), constant_values=COVERED)
    blamed = np.zeros(part.shape, bool)
    if _conflict(part, budget) is not None:
        for row, column in np.argwhere(part < COVERED):
            trial = part.copy()
            trial[row, column] = COVERED
            blamed[row, column] = _conflict(trial, budget) is None
    rows, columns = board[near].shape
    blamed = blamed[int(is_cut[0][0]) :, int(is_cut[1][0]) :][:rows, :columns]
    return blamed if blamed.any() else np.asarray(board[near] < COVERED)


def _conflict(board: Array, budget: Budget) -> Cell | None:
    position, counter = Position.from_rows(as_view(board), 0), LayoutCounter(budget)
    try:
        constraints = constraints_of(position, *trivial_cells(position))
        for front in sorted(split_fronts(constraints.clues), key=len):
            counter.count_front(front)
    except ImpossiblePosition as conflict:
        return conflict.details["cell"]  # type: ignore[return-value]
    except Contradiction as contradiction:
        return position.grid.cell(contradiction.spot)
    except OverBudget:
        pass
    return None
