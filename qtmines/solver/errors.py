"""The two ways in which a position has no exact answer."""

from qtmines.engine.board import Cell
from qtmines.errors.refusal import Cause, Refusal


class ImpossiblePosition(Refusal):
    """No layout fits: the numbers conflict at `cell`, or they rule out the mine total."""


class TooTangled(Refusal):
    """Counting would pass the work budget. `safe` and `mines` are certain, but may not be all."""

    def __init__(self, safe: frozenset[Cell], mines: frozenset[Cell]) -> None:
        super().__init__(Cause.TOO_TANGLED)
        self.safe = safe
        self.mines = mines
