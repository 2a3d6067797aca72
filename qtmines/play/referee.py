"""Applies a fair guessing rule to the live game, by moving its mines before a move is played.

A recording holds only the last layout, which fits every earlier moment, so playback needs no
referee. This module loads the solver, and is imported on first use.
"""

from random import Random
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.engine.game import Game
from qtmines.engine.kinds import Guessing
from qtmines.engine.layout import Layout
from qtmines.solver.analysis import Deductions, deduce
from qtmines.solver.bitboard import Bits, grid_of
from qtmines.solver.budget import OverBudget
from qtmines.solver.constraints import trivial_cells
from qtmines.solver.fair_guessing import Attempt, fair_mines
from qtmines.solver.position import Position, position_of

QUICK_BUDGET = 60_000
"""Under a frame's work. A position that takes more is counted in a worker."""


class Ruling(NamedTuple):
    """Where the mines lie for a move, and the cells that were proven safe before it."""

    mines: Bits
    safe: Bits


class SlowAttempt(NamedTuple):
    """The arguments of `rule_on`, for a position that is too slow for the window's thread."""

    attempt: Attempt
    seed: str


def rule_on(attempt: Attempt, seed: str) -> Ruling:
    found = deduce(attempt.position)
    return Ruling(fair_mines(attempt, found, Random(seed)), found.safe)


class Referee:
    """Watches one game's opens and chords."""

    def __init__(self, game: Game, rng: Random) -> None:
        self._game, self._seed = game, rng.getrandbits(64)
        self._grid = grid_of(game.size.rows, game.size.columns)
        self._safe: Bits = 0
        """These stay safe whatever is opened or undone, so most moves need no counting."""
        self._counted: tuple[Position, Deductions | None] | None = None

    def count(self) -> tuple[Position, Deductions | None]:
        """Counts what is showing, unless that is slow. Done between clicks, it spares the next."""
        position = position_of(self._game.view(), self._game.size.mines)
        if self._counted is None or self._counted[0] != position:
            try:
                found = deduce(position, work=QUICK_BUDGET)
            except OverBudget:
                found = None
            self._safe |= found.safe if found else trivial_cells(position)[0]
            self._counted = position, found
        return self._counted

    def prepare(self, rule: Guessing, cells: list[Cell]) -> SlowAttempt | None:
        """Moves the mines for opening these cells, or returns the work if it is slow.

        Whether it is slow depends only on what is showing, so a wait says nothing of the mines.
        """
        targets = self._grid.bits(cells)
        if not targets & ~self._safe:
            return None
        position, found = self.count()
        if not targets & ~self._safe:
            return None
        taken_back = self._grid.bits(self._game.taken_back)
        attempt = Attempt(rule, position, targets, self._mines, taken_back)
        seed = f"{self._seed}/{position.covered}/{targets}"  # the same, whenever it was counted
        if found is None:
            return SlowAttempt(attempt, seed)
        self.apply(Ruling(fair_mines(attempt, found, Random(seed)), found.safe))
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
