"""Turns a position into equations: each number needs so many mines among its undecided cells."""

from collections.abc import Iterable
from typing import NamedTuple

from qtmines.errors.refusal import Cause
from qtmines.solver.bitboard import Bits, Grid, differing, first_spot, spots, union
from qtmines.solver.position import ImpossiblePosition, Position


class Clue(NamedTuple):
    """Says that the number at `spot` needs `need` more mines among `cells`."""

    cells: Bits
    need: int
    spot: int


Front = tuple[Clue, ...]
"""Clues that are linked by shared cells."""


class Constraints(NamedTuple):
    """Holds what is left to solve: the clues, the undecided cells and the mines among them."""

    grid: Grid
    clues: tuple[Clue, ...]
    unknown: Bits
    mines: int

    @property
    def interior(self) -> Bits:
        """The undecided cells that touch no number."""
        return self.unknown & ~cells_of(self.clues)

    def given(self, safe: Bits = 0, mines: Bits = 0) -> "Constraints":
        """Decides more cells. A clue that this breaks stays, for counting to find."""
        decided = safe | mines
        clues = []
        for clue in self.clues:
            cells, need, spot = clue
            if cells & decided:
                cells, need = cells & ~decided, need - (cells & mines).bit_count()
                if cells or need:
                    clues.append(Clue(cells, need, spot))
            else:
                clues.append(clue)
        left = self.mines - mines.bit_count()
        return Constraints(self.grid, tuple(clues), self.unknown & ~decided, left)

    def with_clue(self, clue: Clue) -> "Constraints":
        return Constraints(self.grid, (*self.clues, clue), self.unknown, self.mines)


def cells_of(clues: Iterable[Clue]) -> Bits:
    """Returns the undecided cells that these clues touch."""
    return union([clue.cells for clue in clues])


def numbers_of(clues: Iterable[Clue]) -> Bits:
    """Returns the open cells that show these clues."""
    return union([1 << clue.spot for clue in clues])


def trivial_cells(
    position: Position, mines: Bits = 0, safe: Bits = 0, *, at_a_glance: bool = False
) -> tuple[Bits, Bits]:
    """Returns the safe cells and mines that follow from one number at a time, given these.

    At a glance, nothing follows from a cell that is only now found to be safe.
    """
    grid, opened, digits = position.grid, position.opened, position.digits
    unknown = position.covered & ~(mines | safe)
    while True:
        crowded = opened & ~differing(digits, grid.count_around(unknown | mines))
        mines |= grid.spread(crowded) & unknown
        unknown &= ~mines
        satisfied = opened & ~differing(digits, grid.count_around(mines))
        cleared = grid.spread(satisfied) & unknown
        safe |= cleared
        if at_a_glance or not cleared:
            return safe, mines
        unknown ^= cleared


def constraints_of(position: Position, safe: Bits, mines: Bits) -> Constraints:
    grid, opened = position.grid, position.opened
    unknown = position.covered & ~(safe | mines)
    border = grid.spread(unknown) & opened
    if wrong := opened & ~border & differing(position.digits, grid.count_around(mines)):
        raise conflict(grid, first_spot(wrong))
    clues = []
    for spot in spots(border):
        around = grid.around(spot)
        need = position.number(spot) - (around & mines).bit_count()
        clues.append(Clue(around & unknown, need, spot))
    return Constraints(grid, tuple(clues), unknown, position.mines - mines.bit_count())


def conflict(grid: Grid, spot: int) -> ImpossiblePosition:
    return ImpossiblePosition(Cause.NUMBERS_CONFLICT, cell=grid.cell(spot))


def split_fronts(clues: Iterable[Clue]) -> list[Front]:
    """Splits the clues into fronts that have no cell in common."""
    fronts: list[tuple[Bits, list[Clue]]] = []
    seen = 0
    for clue in clues:
        cells, members = clue.cells, [clue]
        shared = cells & seen
        seen |= cells
        # Clues come mostly in reading order, so the fronts that they touch are near the end.
        index = len(fronts)
        while shared:
            index -= 1
            if fronts[index][0] & shared:
                other_cells, others = fronts.pop(index)
                shared &= ~other_cells
                cells |= other_cells
                others += members
                members = others
        fronts.append((cells, members))
    return [tuple(members) for _, members in fronts]


def overlapping(clues: Iterable[Clue], grid: Grid) -> dict[Clue, list[Clue]]:
    """Maps each clue to the others that share a cell with it."""
    by_spot = {clue.spot: clue for clue in clues}
    numbers = numbers_of(by_spot.values())
    return {
        clue: [by_spot[near] for near in spots(grid.spread(clue.cells) & numbers) if near != spot]
        for spot, clue in by_spot.items()
    }
