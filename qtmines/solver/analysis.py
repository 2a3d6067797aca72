"""The exact analysis of a position, or what is certain in one that is too tangled."""

from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.errors.refusal import Cause
from qtmines.solver.bitboard import Bits, Grid, union
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.clues import Front, Puzzle, conflict, obvious, overlapping, puzzle_of, split
from qtmines.solver.counting import LayoutCounter, LayoutCounts
from qtmines.solver.errors import ImpossiblePosition, TooTangled
from qtmines.solver.position import Position
from qtmines.solver.sweep import DeadEnd, Tally

COUNTING_BUDGET = 4_000_000
_SALVAGE_BUDGET = 600_000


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


class Survey(NamedTuple):
    """What one round of counting learned."""

    safe: Bits
    mines: Bits
    puzzle: Puzzle
    """The position without the cells that are decided by single numbers."""
    odds: LayoutCounts | None
    """None if the position is too tangled."""

    def undecided(self) -> tuple[Puzzle, LayoutCounts | None]:
        """The puzzle and its counts without any cell that is certain."""
        unknown = self.puzzle.unknown
        puzzle = self.puzzle.given(self.safe & unknown, self.mines & unknown)
        if self.odds is None:
            return puzzle, None
        layouts, groups, interior = self.odds
        groups = [group for group in groups if 0 < group[1] < layouts]
        return puzzle, LayoutCounts(layouts, groups, interior & puzzle.unknown)


def analyze(position: Position) -> Analysis:
    """Raises ImpossiblePosition, or TooTangled past the work budget."""
    safe, mines, _, odds = survey(position)
    grid = position.grid
    if odds is None:
        raise TooTangled(frozenset(grid.cells(safe)), frozenset(grid.cells(mines)))
    return Analysis(grid, odds.layouts, [*odds.groups, (safe, 0), (mines, odds.layouts)])


def survey(position: Position) -> Survey:
    safe, mines = obvious(position)
    puzzle = puzzle_of(position, safe, mines)
    counter = LayoutCounter(Budget(COUNTING_BUDGET))
    # Small fronts first, so that they are done even if a large one uses up the budget.
    fronts = sorted(split(puzzle.clues), key=len)
    try:
        try:
            tallies = [counter.tally(front) for front in fronts]
            odds = counter.join(puzzle, tallies)
        except OverBudget:
            more_safe, more_mines = salvage(puzzle, fronts, counter)
            return Survey(safe | more_safe, mines | more_mines, puzzle, None)
    except DeadEnd as dead_end:
        raise conflict(puzzle.grid, dead_end.spot) from None
    if not odds.layouts:
        least = mines.bit_count() + sum(tally.least for tally in tallies)
        most = least + odds.interior.bit_count() + sum(len(t.layouts) - 1 for t in tallies)
        raise _wrong_total(position, least, most)
    return Survey(safe | odds.safe, mines | odds.mines, puzzle, odds)


def _wrong_total(position: Position, least: int, most: int) -> ImpossiblePosition:
    return ImpossiblePosition(
        Cause.MINE_TOTAL_IMPOSSIBLE, mines=position.mines, least=least, most=most
    )


def salvage(puzzle: Puzzle, fronts: list[Front], counter: LayoutCounter) -> tuple[Bits, Bits]:
    """What the counted fronts prove, and in the others each number with those that it overlaps."""
    tallies = [counter.tallies[front] for front in fronts if front in counter.tallies]
    uncounted = [clue for front in fronts if front not in counter.tallies for clue in front]
    local = LayoutCounter(Budget(_SALVAGE_BUDGET))
    with suppress(OverBudget):
        for clue, others in overlapping(uncounted, puzzle.grid).items():
            tallies.append(local.tally((clue, *others)))
    proven = [certain(tally) for tally in tallies]
    safe, mines = union(safe for safe, _ in proven), union(mines for _, mines in proven)
    if both := safe & mines:
        raise DeadEnd(next(clue.spot for clue in uncounted if clue.cells & both))
    return safe, mines


def certain(tally: Tally) -> tuple[Bits, Bits]:
    """The safe cells and the mines of a front, whatever the mine total."""
    return (
        union(cells for cells, mined in tally.groups if not any(mined)),
        union(cells for cells, mined in tally.groups if mined == tally.layouts),
    )
