"""Analyses a position: its certain cells and, unless it is too tangled, its exact odds."""

from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.errors.refusal import Cause, Refusal
from qtmines.solver.bitboard import Bits, union, union_by_key
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.constraints import (
    Constraints,
    Front,
    conflict,
    constraints_of,
    overlapping,
    split_fronts,
    trivial_cells,
)
from qtmines.solver.counting import LayoutCounter, LayoutCounts, join_at_density
from qtmines.solver.front_counting import Contradiction
from qtmines.solver.position import ImpossiblePosition, Position

COUNTING_BUDGET = 4_000_000
_FALLBACK_BUDGET = 600_000


class TooTangled(Refusal):
    """Counting would pass the work budget. `safe` and `mines` are certain, but may not be all."""

    def __init__(self, safe: frozenset[Cell], mines: frozenset[Cell]) -> None:
        super().__init__(Cause.TOO_TANGLED)
        self.safe = safe
        self.mines = mines


class Deductions(NamedTuple):
    """Holds what counting found in a position. Hints, guesses and verdicts all start from it."""

    safe: Bits
    mines: Bits
    constraints: Constraints
    """The position without the cells that are decided by single numbers."""
    odds: LayoutCounts | None
    """None if the position is too tangled."""

    def undecided(self) -> tuple[Constraints, LayoutCounts | None]:
        """Returns the constraints and their counts, without any cell that is certain."""
        unknown = self.constraints.unknown
        constraints = self.constraints.given(self.safe & unknown, self.mines & unknown)
        if self.odds is None:
            return constraints, None
        layouts, groups, interior = self.odds
        groups = [group for group in groups if 0 < group[1] < layouts]
        return constraints, LayoutCounts(layouts, groups, interior & constraints.unknown)

    def cells_by_chance(self) -> dict[Fraction, Bits]:
        """Groups the covered cells by their chance of a mine. Empty if they were not counted."""
        if self.odds is None:
            return {}
        layouts, groups, _ = self.odds
        alike = union_by_key([*groups, (self.safe, 0), (self.mines, layouts)])
        return {Fraction(mined, layouts): cells for mined, cells in alike.items()}


class Analysis:
    """Gives a position's exact odds. Every layout that fits it is taken to be equally likely."""

    def __init__(self, found: Deductions, layouts: int) -> None:
        self.layouts = layouts
        self._found, self._grid = found, found.constraints.grid

    @cached_property
    def safe(self) -> frozenset[Cell]:
        return frozenset(self._grid.cells(self._found.safe))

    @cached_property
    def mines(self) -> frozenset[Cell]:
        return frozenset(self._grid.cells(self._found.mines))

    def probability(self, cell: Cell) -> Fraction:
        """Returns the chance of a mine, which is 0 for an open cell."""
        self._grid.spot(cell)  # refuses a cell off the board
        row, column = cell
        return self._chances.get((row, column), Fraction(0))

    def probabilities(self) -> dict[Cell, Fraction]:
        """Returns the chance of a mine for every covered cell."""
        return self._chances.copy()

    @cached_property
    def _chances(self) -> dict[Cell, Fraction]:
        groups = self._found.cells_by_chance().items()
        return {cell: chance for chance, cells in groups for cell in self._grid.cells(cells)}


def analyze(position: Position) -> Analysis:
    """Counts a position exactly. Raises ImpossiblePosition, or TooTangled past the work budget."""
    found, cells = deduce(position), position.grid.cells
    if found.odds is None:
        raise TooTangled(frozenset(cells(found.safe)), frozenset(cells(found.mines)))
    return Analysis(found, found.odds.layouts)


def deduce(
    position: Position, density: Fraction | None = None, work: int | None = None
) -> Deductions:
    """Counts as much of a position as the budget allows. Raises ImpossiblePosition.

    With a `density`, the mine total is not used, and what is certain holds for any total.
    With less `work` than the budget, it gives the same answer or raises OverBudget.
    """
    safe, mines = trivial_cells(position)
    constraints = constraints_of(position, safe, mines)
    counter = LayoutCounter(Budget(work or COUNTING_BUDGET))
    # Small fronts first, so that they are done even if a large one uses up the budget.
    fronts = sorted(split_fronts(constraints.clues), key=len)
    try:
        try:
            counted = [counter.count_front(front) for front in fronts]
            if density is None:
                odds = counter.join(constraints, counted)
            else:
                odds = join_at_density(constraints.interior, counted, density)
        except OverBudget:
            if work:
                raise
            more_safe, more_mines = _locally_certain(constraints, fronts, counter)
            return Deductions(safe | more_safe, mines | more_mines, constraints, None)
    except Contradiction as contradiction:
        raise conflict(constraints.grid, contradiction.spot) from None
    if not odds.layouts:
        raise ImpossiblePosition(
            Cause.MINE_TOTAL_IMPOSSIBLE,
            mines=position.mines,
            least=mines.bit_count() + sum(front.least for front in counted),
            most=(mines | odds.interior).bit_count() + sum(front.most for front in counted),
        )
    return Deductions(safe | odds.safe, mines | odds.mines, constraints, odds)


def _locally_certain(
    constraints: Constraints, fronts: list[Front], counter: LayoutCounter
) -> tuple[Bits, Bits]:
    """Finds safe cells and mines in a position that is too tangled to count whole.

    In a front that was not counted, each number is counted with just those that it overlaps.
    """
    counted = [counter.counted[front] for front in fronts if front in counter.counted]
    uncounted = [clue for front in fronts if front not in counter.counted for clue in front]
    local = LayoutCounter(Budget(_FALLBACK_BUDGET))
    with suppress(OverBudget):
        for clue, others in overlapping(uncounted, constraints.grid).items():
            counted.append(local.count_front((clue, *others)))
    safe, mines = union(each.safe for each in counted), union(each.mines for each in counted)
    if both := safe & mines:
        raise Contradiction(next(clue.spot for clue in uncounted if clue.cells & both))
    return safe, mines
