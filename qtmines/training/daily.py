"""Deals each day's three no-guess boards, the same for everyone."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from qtmines.engine.board import Cell
from qtmines.engine.kinds import Kind
from qtmines.engine.layout import Layout
from qtmines.engine.metrics import Metrics
from qtmines.solver.dealing import deal
from qtmines.training.daily_id import DailyId, DailySize

T = TypeVar("T")

_AMPLE_WORK = 10**12
"""A day's board must not depend on what the solver's work happens to cost."""
_INSET = 2
_LEAST_BBBV = 8
"""With less, the first cell leaves hardly anything to play."""
_SEED_OFFSETS = {DailySize.SMALL: 10**7, DailySize.MEDIUM: 2 * 10**7, DailySize.LARGE: 3 * 10**7}
"""These are past the number of any day, which is the seed of its original board."""


class DailyBoard(NamedTuple):
    """Holds a daily board's layout, and the cell that is opened to start it."""

    kind: Kind
    layout: Layout
    first: Cell


class _StableRandom(Random):
    """Draws all from `random()`, the only method whose numbers every Python version keeps.

    These are the methods that dealing uses.
    """

    def randrange(self, stop: int) -> int:  # type: ignore[override]
        return int(self.random() * stop)

    def sample(self, population: Sequence[T], k: int) -> list[T]:  # type: ignore[override]
        left = list(population)
        return [left.pop(self.randrange(len(left))) for _ in range(k)]


def daily_board(daily: DailyId) -> DailyBoard:
    offset = 0 if daily.is_original else _SEED_OFFSETS[daily.size]
    kind, rng = daily.kind, _StableRandom(daily.day.toordinal() + offset)
    row = _INSET + rng.randrange(kind.size.rows - 2 * _INSET)
    column = _INSET + rng.randrange(kind.size.columns - 2 * _INSET)
    while True:
        layout = deal(kind, (row, column), rng, _AMPLE_WORK)
        if daily.is_original or Metrics(layout).bbbv >= _LEAST_BBBV:
            return DailyBoard(kind, layout, (row, column))
