"""Why a cell is not certain: a way for the mines to lie that would make the move wrong."""

from qtmines.engine.board import Cell
from qtmines.solver.analysis import COUNTING_BUDGET, survey
from qtmines.solver.bitboard import spots, union
from qtmines.solver.budget import Budget
from qtmines.solver.clues import split
from qtmines.solver.counting import LayoutCounter
from qtmines.solver.position import Position


def mines_if(position: Position, cell: Cell, *, is_mine: bool) -> tuple[Cell, ...]:
    """Mines that fit all the numbers linked to an uncertain cell. Empty if it touches none."""
    grid, found = position.grid, survey(position)
    bit = 1 << grid.spot(cell)
    front = next((f for f in split(found.puzzle.clues) if any(c.cells & bit for c in f)), ())
    if not front:
        return ()
    counter = LayoutCounter(Budget(COUNTING_BUDGET))
    safe, mines = (0, bit) if is_mine else (bit, 0)
    for spot in spots(union(clue.cells for clue in front) ^ bit):
        if counter.odds(found.puzzle.given(safe, mines)).mines >> spot & 1:
            mines |= 1 << spot
        else:
            safe |= 1 << spot
    beside = grid.spread(union(1 << clue.spot for clue in front))
    return grid.cells(mines | found.mines & beside)
