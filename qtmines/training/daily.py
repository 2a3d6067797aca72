"""Deals one no-guess board a day, the same for everyone, and counts the streak of wins."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from random import Random
from typing import NamedTuple, TypeVar

from qtmines.engine.board import Cell
from qtmines.engine.kinds import LEVELS, Kind, Logic, Start
from qtmines.engine.layout import Layout
from qtmines.solver.dealing import deal

T = TypeVar("T")

_WEEK = (
    ("beginner", Logic.SIMPLE),
    ("normal", Logic.SIMPLE),
    ("intermediate", Logic.STANDARD),
    ("intermediate", Logic.DEEP),
    ("hard", Logic.STANDARD),
    ("expert", Logic.STANDARD),
    ("expert", Logic.DEEP),
)
_AMPLE_WORK = 10**12
"""A day's board must not depend on what the solver's work happens to cost."""
_INSET = 2


class DailyBoard(NamedTuple):
    """Holds a day's layout, and the cell that is opened to start it."""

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


def daily_kind(day: date) -> Kind:
    level, logic = _WEEK[day.weekday()]
    return Kind(LEVELS[level], Start.NO_GUESS, logic)


def daily_board(day: date) -> DailyBoard:
    kind, rng = daily_kind(day), _StableRandom(day.toordinal())
    row = _INSET + rng.randrange(kind.size.rows - 2 * _INSET)
    column = _INSET + rng.randrange(kind.size.columns - 2 * _INSET)
    return DailyBoard(kind, deal(kind, (row, column), rng, _AMPLE_WORK), (row, column))


def streak(results: Mapping[date, bool | None], today: date) -> int:
    """Counts the days won in a row. `results` says whether each first try won, or None if open.

    Today does not end a streak while it is still to be played, nor does yesterday's unfinished try.
    """
    yesterday = today - timedelta(1)
    day, days = today, 0
    while (won := results.get(day)) is not False:
        if not (won or day == today or (day == yesterday and day in results)):
            break
        day, days = day - timedelta(1), days + bool(won)
    return days
