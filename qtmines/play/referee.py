"""Applies a fair guessing rule to the live game, by moving its mines before a move is played.

A recording holds only the last layout, which fits every earlier moment, so nothing that replays a
game comes here. This module loads the solver, and is imported on first use.
"""

from random import Random
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.engine.game import Game
from qtmines.engine.kinds import Guessing
from qtmines.engine.layout import Layout
from qtmines.solver.analysis import deduce
from qtmines.solver.bitboard import Bits, grid_of
from qtmines.solver.budget import OverBudget
from qtmines.solver.constraints import trivial_cells
from qtmines.solver.fair_guessing import Attempt, fair_mines
from qtmines.solver.position import position_of

QUICK_BUDGET = 60_000
"""About one frame's work. A position that takes more is counted in a worker."""


class Ruling(NamedTuple):
    """Where the mines lie for a move, and the cells that were proven safe before it."""

    mines: Bits
    safe: Bits


class SlowAttempt(NamedTuple):
    """The arguments of `rule_on`, for a position that is too slow for the window's thread."""

    attempt: Attempt
    seed: int


def rule_on(attempt: Attempt, seed: int, work: int | None = None) -> Ruling:
    """Raises OverBudget if counting the position takes more than `work`."""
    found = deduce(attempt.position, work=work)
    return Ruling(fair_mines(attempt, found, Random(seed)), found.safe)


class Referee:
    """Watches one game's opens and chords."""

    def __init__(self, game: Game, rng: Random) -> None:
        self._game, self._rng = game, rng
        self._grid = grid_of(game.size.rows, game.size.columns)
        self._safe: Bits = 0
        """These stay safe whatever is opened or undone, so most moves need no counting."""

    def prepare(self, rule: Guessing, cells: list[Cell]) -> SlowAttempt | None:
        """Moves the mines for opening these cells, or returns the work if it is slow.

        Whether it is slow depends only on what is showing, so a wait says nothing of the mines.
        """
        game, bits = self._game, self._grid.bits
        targets = bits(cells)
        if not targets & ~self._safe:
            return None
        position = position_of(game.view(), game.size.mines)
        self._safe |= trivial_cells(position)[0]
        if not targets & ~self._safe:
            return None
        attempt = Attempt(rule, position, targets, self._mines, bits(game.taken_back))
        seed = self._rng.getrandbits(64)
        try:
            self.apply(rule_on(attempt, seed, QUICK_BUDGET))
        except OverBudget:
            return SlowAttempt(attempt, seed)
        return None

    def apply(self, ruling: Ruling) -> None:
        self._safe |= ruling.safe
        if ruling.mines != self._mines:
            grid = self._grid
            self._game.layout = Layout(grid.rows, grid.columns, grid.cells(ruling.mines))

    @property
    def _mines(self) -> Bits:
        assert self._game.layout is not None
        return self._grid.bits(self._game.layout.mines)
