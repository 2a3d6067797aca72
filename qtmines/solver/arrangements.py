"""The ways to lay mines around some numbers, for the player to step through."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.solver.bitboard import Bits, union
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.clues import Puzzle
from qtmines.solver.ladder import Proof

MOST_SHOWN = 12
SAMPLE = 6
"""How many are shown when there are more than that."""
_MOST_LISTED = 100
_BUDGET = 300_000


class Arrangements(NamedTuple):
    cells: tuple[Cell, ...]
    """All that the numbers touch, but for the known mines."""
    shown: tuple[tuple[Cell, ...], ...]
    """The mines of each."""
    found: int
    is_complete: bool
    """Whether `found` is all that there are."""


def arrangements_for(proof: Proof, puzzle: Puzzle) -> Arrangements:
    cells = union(clue.cells for clue in proof.clues)
    allowed = range(cells.bit_count() + 1)
    if proof.reason.uses_total:
        allowed = range(puzzle.mines - (puzzle.unknown ^ cells).bit_count(), puzzle.mines + 1)
    found: list[Bits] = []
    is_complete = False
    with suppress(OverBudget):
        for mines in _fitting(puzzle._replace(clues=proof.clues, unknown=cells), allowed):
            if len(found) == _MOST_LISTED:
                break
            found.append(mines)
        else:
            is_complete = True
    shown = found
    if len(found) > MOST_SHOWN:
        shown = [found[index * len(found) // SAMPLE] for index in range(SAMPLE)]
    grid = puzzle.grid
    return Arrangements(grid.cells(cells), tuple(map(grid.cells, shown)), len(found), is_complete)


def _fitting(start: Puzzle, allowed: range) -> Iterator[Bits]:
    budget = Budget(_BUDGET)
    stack = [(start, 0)]
    while stack:
        puzzle, mines = stack.pop()
        budget.spend(5 + 3 * len(puzzle.clues))
        laid = mines.bit_count()
        if laid >= allowed.stop or laid + puzzle.unknown.bit_count() < allowed.start:
            continue
        if not puzzle.clues:
            yield mines
            continue
        # The number with the least freedom first, so that a dead end shows early.
        tightest = min(puzzle.clues, key=lambda c: min(c.need, c.cells.bit_count() - c.need))
        if 0 <= tightest.need <= tightest.cells.bit_count():
            cell = tightest.cells & -tightest.cells
            stack += [(puzzle.given(safe=cell), mines), (puzzle.given(mines=cell), mines | cell)]
