"""Has the solver play whole games, to measure how often it wins."""

from collections.abc import Callable
from math import sqrt
from random import Random

from qtmines.engine.board import Cell
from qtmines.engine.kinds import Guessing, Kind, Size, Start
from qtmines.solver.analysis import Deductions, deduce
from qtmines.solver.bitboard import Bits, grid_of
from qtmines.solver.constraints import trivial_cells
from qtmines.solver.dealing import deal
from qtmines.solver.fair_guessing import Attempt, fair_mines
from qtmines.solver.guessing import best_guess
from qtmines.solver.position import Position

Z_95 = 1.959964

Strategy = Callable[[Position, Deductions], int]
"""Gives the spot to open when nothing is safe."""


def first_click(kind: Kind) -> Cell:
    """Returns a corner, the likeliest zero. Where a zero is promised, one further in shows more."""
    if kind.start is Start.SAFE:
        return 0, 0
    inset = 3 if min(kind.size.rows, kind.size.columns) > 12 else 2
    return min(inset, (kind.size.rows - 1) // 2), min(inset, (kind.size.columns - 1) // 2)


class SimulatedGame:
    """Holds a board with known mines, on which the solver plays from what it can see."""

    def __init__(self, size: Size, mines: Bits) -> None:
        self.mines = mines
        self._size = size
        self._grid = grid_of(size.rows, size.columns)
        self._numbers = self._grid.count_around(mines)

    @classmethod
    def dealt(cls, kind: Kind, seed: int, index: int) -> tuple["SimulatedGame", Bits]:
        """Returns game number `index` of the run `seed`, and its first click."""
        first = first_click(kind)
        grid = grid_of(kind.size.rows, kind.size.columns)
        layout = deal(kind, first, Random(f"{seed}/{index}"))
        return cls(kind.size, grid.bits(layout.mines)), grid.bits([first])

    def play_safe_moves(self, opened: Bits, until: Bits = 0) -> tuple[Position, Deductions] | None:
        """Plays until nothing is safe. Returns None if that wins, or proves a mine of `until`."""
        known_mines = 0
        while opened | self.mines != self._grid.everything and not known_mines & until:
            # Zeros need no flood here: their neighbours are obviously safe on the next turn.
            position = Position.showing(self._size, self._numbers, opened)
            safe, known_mines = trivial_cells(position, known_mines)
            if not safe:
                found = deduce(position)
                safe, known_mines = found.safe, found.mines
                if not safe and not known_mines & until:
                    return position, found
            opened |= safe
        return None

    def is_won_from(self, opened: Bits, guess: Strategy = best_guess) -> bool:
        while not opened & self.mines:
            if not (stuck := self.play_safe_moves(opened)):
                return True
            opened = stuck[0].opened | 1 << guess(*stuck)
        return False

    def is_won_fairly(self, opened: Bits, rule: Guessing, rng: Random) -> bool:
        """Plays under a rule that moves the mines."""
        while not opened & self.mines:
            if not (stuck := self.play_safe_moves(opened)):
                return True
            position, found = stuck
            target = 1 << best_guess(position, found)
            self.mines = fair_mines(Attempt(rule, position, target, self.mines), found, rng)
            self._numbers = self._grid.count_around(self.mines)
            opened = position.opened | target
        return False


def play_game(kind: Kind, seed: int, index: int) -> bool:
    """Returns whether the solver wins game number `index` of the run `seed`."""
    game, first = SimulatedGame.dealt(kind, seed, index)
    if kind.guessing is Guessing.CLASSIC:
        return game.is_won_from(first)
    return game.is_won_fairly(first, kind.guessing, Random(f"{seed}/{index}/moved"))


def confidence_interval(wins: int, games: int) -> tuple[float, float]:
    """Returns Wilson's 95% interval for the win rate."""
    if not games:
        return 0.0, 1.0
    square = Z_95**2
    centre = (wins + square / 2) / (games + square)
    margin = Z_95 * sqrt(wins * (games - wins) / games + square / 4) / (games + square)
    return (centre - margin if wins else 0.0), (centre + margin if wins < games else 1.0)
