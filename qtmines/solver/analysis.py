"""The exact analysis of a position, or what is certain in one that is too tangled."""

from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from operator import mul
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.errors.refusal import Cause
from qtmines.solver.bitboard import Bits, Grid, union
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
from qtmines.solver.counting import LayoutCounter, LayoutCounts
from qtmines.solver.front_counting import Contradiction, FrontCounts
from qtmines.solver.position import ImpossiblePosition, Position, TooTangled

COUNTING_BUDGET = 4_000_000
_SALVAGE_BUDGET = 600_000
Odds = list[tuple[Bits, Fraction]]
"""Alike cells, with the chance that a given one of them is a mine."""


class Analysis:
    """Every layout that fits the position is taken to be equally likely."""

    def __init__(self, grid: Grid, layouts: int, groups: list[tuple[Bits, int]]) -> None:
        self.layouts = layouts
        self._grid = grid
        self._by_mined: dict[int, Bits] = {}
        for cells, mined in groups:
            self._by_mined[mined] = self._by_mined.get(mined, 0) | cells

    @cached_property
    def safe(self) -> frozenset[Cell]:
        return frozenset(self._grid.cells(self._by_mined.get(0, 0)))

    @cached_property
    def mines(self) -> frozenset[Cell]:
        return frozenset(self._grid.cells(self._by_mined.get(self.layouts, 0)))

    def probability(self, cell: Cell) -> Fraction:
        """The chance of a mine: 0 for an open cell."""
        self._grid.spot(cell)  # refuses a cell off the board
        row, column = cell
        return self._chances.get((row, column), Fraction(0))

    def probabilities(self) -> dict[Cell, Fraction]:
        """The chance of a mine for every covered cell."""
        return self._chances.copy()

    @cached_property
    def _chances(self) -> dict[Cell, Fraction]:
        chances: dict[Cell, Fraction] = {}
        for mined, cells in self._by_mined.items():
            chances.update(dict.fromkeys(self._grid.cells(cells), Fraction(mined, self.layouts)))
        return chances


class Deductions(NamedTuple):
    """What one round of counting learned."""

    safe: Bits
    mines: Bits
    constraints: Constraints
    """The position without the cells that are decided by single numbers."""
    odds: LayoutCounts | None
    """None if the position is too tangled."""

    def undecided(self) -> tuple[Constraints, LayoutCounts | None]:
        """The puzzle and its counts without any cell that is certain."""
        unknown = self.constraints.unknown
        constraints = self.constraints.given(self.safe & unknown, self.mines & unknown)
        if self.odds is None:
            return constraints, None
        layouts, groups, interior = self.odds
        groups = [group for group in groups if 0 < group[1] < layouts]
        return constraints, LayoutCounts(layouts, groups, interior & constraints.unknown)


def analyze(position: Position) -> Analysis:
    """Raises ImpossiblePosition, or TooTangled past the work budget."""
    safe, mines, _, odds = deduce(position)
    grid = position.grid
    if odds is None:
        raise TooTangled(frozenset(grid.cells(safe)), frozenset(grid.cells(mines)))
    return Analysis(grid, odds.layouts, [*odds.groups, (safe, 0), (mines, odds.layouts)])


def deduce(position: Position) -> Deductions:
    safe, mines = trivial_cells(position)
    constraints = constraints_of(position, safe, mines)
    counter = LayoutCounter(Budget(COUNTING_BUDGET))
    # Small fronts first, so that they are done even if a large one uses up the budget.
    fronts = sorted(split_fronts(constraints.clues), key=len)
    try:
        try:
            tallies = [counter.count_front(front) for front in fronts]
            odds = counter.join(constraints, tallies)
        except OverBudget:
            more_safe, more_mines = salvage(constraints, fronts, counter)
            return Deductions(safe | more_safe, mines | more_mines, constraints, None)
    except Contradiction as dead_end:
        raise conflict(constraints.grid, dead_end.spot) from None
    if not odds.layouts:
        least = mines.bit_count() + sum(tally.least for tally in tallies)
        most = least + odds.interior.bit_count() + sum(len(t.layouts) - 1 for t in tallies)
        raise _wrong_total(position, least, most)
    return Deductions(safe | odds.safe, mines | odds.mines, constraints, odds)


def _wrong_total(position: Position, least: int, most: int) -> ImpossiblePosition:
    return ImpossiblePosition(
        Cause.MINE_TOTAL_IMPOSSIBLE, mines=position.mines, least=least, most=most
    )


def salvage(
    constraints: Constraints, fronts: list[Front], counter: LayoutCounter
) -> tuple[Bits, Bits]:
    """What the counted fronts prove, and in the others each number with those that it overlaps."""
    tallies = [counter.tallies[front] for front in fronts if front in counter.tallies]
    uncounted = [clue for front in fronts if front not in counter.tallies for clue in front]
    local = LayoutCounter(Budget(_SALVAGE_BUDGET))
    with suppress(OverBudget):
        for clue, others in overlapping(uncounted, constraints.grid).items():
            tallies.append(local.count_front((clue, *others)))
    proven = [certain(tally) for tally in tallies]
    safe, mines = union(safe for safe, _ in proven), union(mines for _, mines in proven)
    if both := safe & mines:
        raise Contradiction(next(clue.spot for clue in uncounted if clue.cells & both))
    return safe, mines


def certain(tally: FrontCounts) -> tuple[Bits, Bits]:
    """The safe cells and the mines of a front, whatever the mine total."""
    return (
        union(cells for cells, mined in tally.groups if not any(mined)),
        union(cells for cells, mined in tally.groups if mined == tally.layouts),
    )


def survey_without_total(position: Position, density: Fraction) -> tuple[Deductions, Odds | None]:
    """What is certain holds at any density. The odds are None if the position is too tangled."""
    safe, mines = trivial_cells(position)
    constraints = constraints_of(position, safe, mines)
    counter = LayoutCounter(Budget(COUNTING_BUDGET))
    fronts = sorted(split_fronts(constraints.clues), key=len)
    try:
        try:
            tallies = [counter.count_front(front) for front in fronts]
        except OverBudget:
            more_safe, more_mines = salvage(constraints, fronts, counter)
            return Deductions(safe | more_safe, mines | more_mines, constraints, None), None
    except Contradiction as dead_end:
        raise conflict(constraints.grid, dead_end.spot) from None
    interior = constraints.unknown & ~union(clue.cells for clue in constraints.clues)
    odds = [(safe, Fraction(0)), (mines, Fraction(1)), (interior, density)]
    for tally in tallies:
        odds += _weighed(tally, density)
        more_safe, more_mines = certain(tally)
        safe, mines = safe | more_safe, mines | more_mines
    return Deductions(safe, mines, constraints, None), odds


def weights(density: Fraction, most: int) -> list[int]:
    """In proportion to the chance of one layout with no mine, with one, and so on."""
    mined, clear = density.numerator, density.denominator - density.numerator
    return [mined**mines * clear ** (most - mines) for mines in range(most + 1)]


def _weighed(tally: FrontCounts, density: Fraction) -> Odds:
    """No total ties the fronts together, so each is weighed by itself."""
    each = weights(density, len(tally.layouts) - 1)
    whole = sum(map(mul, tally.layouts, each))
    return [(cells, Fraction(sum(map(mul, ways, each)), whole)) for cells, ways in tally.groups]
