"""Layouts for each start mode. A no-guess one is a random layout, repaired where logic sticks."""

from random import Random

from qtmines.engine.board import Cell
from qtmines.engine.kinds import Kind, Logic, Start
from qtmines.engine.layout import Layout, random_layout
from qtmines.errors.refusal import Cause, Refusal
from qtmines.solver.bitboard import grid_of
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.deepening import deepened
from qtmines.solver.rehearsal import Rehearsal, SimpleRehearsal
from qtmines.solver.repairs import repaired

DEALING_BUDGET = 4_000_000
DEEP_DEALING_BUDGET = 12_000_000
_NOT_FOUND = {
    Logic.SIMPLE: Cause.NO_SIMPLE_BOARD,
    Logic.STANDARD: Cause.TOO_DENSE,
    Logic.DEEP: Cause.NO_DEEP_BOARD,
}


def deal(kind: Kind, first: Cell, rng: Random, work: int | None = None) -> Layout:
    """Raises a Refusal if no no-guess layout of the grade is found within the budget.

    `work` takes the place of that budget. It decides when to give up, never which layout is found.
    """
    size = kind.size
    layout = random_layout(size, first, rng, opening=kind.start is not Start.SAFE)
    is_won_at_once = size.mines == size.cells - 1
    if kind.start is not Start.NO_GUESS or (is_won_at_once and kind.logic is not Logic.DEEP):
        return layout
    grid = grid_of(size.rows, size.columns)
    start, mines = grid.spread(grid.bits([first])), grid.bits(layout.mines)
    if start & mines:
        # The first cell shows a number, which cannot say which of its neighbours are safe.
        raise Refusal(_NOT_FOUND[kind.logic])
    try:
        if kind.logic is Logic.DEEP:
            mines = deepened(grid, mines, start, Budget(work or DEEP_DEALING_BUDGET), rng)
        else:
            rehearsal = SimpleRehearsal if kind.logic is Logic.SIMPLE else Rehearsal
            mines = repaired(rehearsal(grid, mines, start, Budget(work or DEALING_BUDGET)), rng)
    except OverBudget:
        raise Refusal(_NOT_FOUND[kind.logic]) from None
    return Layout(size.rows, size.columns, grid.cells(mines))
