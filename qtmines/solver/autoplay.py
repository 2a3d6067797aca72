"""Whole games played by the solver, to measure how often it wins."""

from math import sqrt
from random import Random

from qtmines.engine.grid import Cell
from qtmines.engine.kinds import Kind, Start
from qtmines.solver.analysis import survey
from qtmines.solver.bitboard import grid_of
from qtmines.solver.clues import obvious
from qtmines.solver.dealing import deal
from qtmines.solver.guessing import best_guess
from qtmines.solver.position import Position

_Z_95 = 1.959964


def first_click(kind: Kind) -> Cell:
    """A corner is the likeliest zero; where a zero is promised, one further in shows more."""
    if kind.start is Start.SAFE:
        return 0, 0
    inset = 3 if min(kind.size.rows, kind.size.columns) > 12 else 2
    return min(inset, (kind.size.rows - 1) // 2), min(inset, (kind.size.columns - 1) // 2)


def play_game(kind: Kind, seed: int, index: int) -> bool:
    """Whether the solver wins game number `index` of the run `seed`."""
    first = first_click(kind)
    grid = grid_of(kind.size.rows, kind.size.columns)
    mines = grid.bits(deal(kind, first, Random(f"{seed}/{index}")).mines)
    numbers = grid.count_around(mines)
    opened = grid.bits([first])
    known_mines = 0
    while not opened & mines:
        if opened | mines == grid.everything:
            return True
        # Zeros need no flood here: their neighbours are obviously safe on the next turn.
        position = Position.showing(kind.size, numbers, opened)
        safe, known_mines = obvious(position, known_mines)
        if not safe:
            found = survey(position)
            safe, known_mines = found.safe or 1 << best_guess(position, found), found.mines
        opened |= safe
    return False


def confidence_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the win rate."""
    if not games:
        return 0.0, 1.0
    square = _Z_95**2
    centre = (wins + square / 2) / (games + square)
    margin = _Z_95 * sqrt(wins * (games - wins) / games + square / 4) / (games + square)
    return (centre - margin if wins else 0.0), (centre + margin if wins < games else 1.0)
