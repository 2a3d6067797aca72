"""Says what the daily results come to: each day's state, the streak, and what to play next."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta
from enum import IntEnum
from typing import NamedTuple

from qtmines.training.daily_id import DailyId, DailySize

_DAY = timedelta(1)


class LaterTry(IntEnum):
    """How the tries after a lost first try stand. The values are stored."""

    NONE = 0
    """There was none, or each was lost."""
    UNFINISHED = 1
    WON = 2


class DailyState(IntEnum):
    """How a daily board stands. A day stands as the best of its boards."""

    NOT_PLAYED = 0
    LOST = 1
    UNFINISHED = 2
    WON_LATER = 3
    WON = 4

    @property
    def is_won(self) -> bool:
        return self >= DailyState.WON_LATER


class DailyResult(NamedTuple):
    """The tries at one daily board. Only the first has a time."""

    won: bool | None
    """None if the first try was begun, and has not ended."""
    time_ms: int | None
    later: LaterTry = LaterTry.NONE

    @property
    def state(self) -> DailyState:
        if self.won:
            return DailyState.WON
        if self.later is LaterTry.WON:
            return DailyState.WON_LATER
        is_open = self.won is None or self.later is LaterTry.UNFINISHED
        return DailyState.UNFINISHED if is_open else DailyState.LOST

    @property
    def is_won(self) -> bool:
        """Whether any try won."""
        return self.state.is_won


DailyResults = Mapping[DailyId, DailyResult]


class Streak(NamedTuple):
    """The days in a row on which a daily board was won."""

    days: int
    is_kept: bool
    """Whether today is won already."""
    needs_yesterday: bool = False
    """Whether some of the days are lost unless yesterday's unfinished try is won today."""


def board_state(results: DailyResults, daily: DailyId) -> DailyState:
    return results[daily].state if daily in results else DailyState.NOT_PLAYED


def day_state(results: DailyResults, day: date) -> DailyState:
    return max(board_state(results, daily) for daily in DailyId.all_of(day))


def streak(results: DailyResults, today: date) -> Streak:
    """Today cannot end a streak, since there is still time, nor can yesterday's unfinished try."""
    is_kept, yesterday = day_state(results, today).is_won, today - _DAY
    is_open = day_state(results, yesterday) is DailyState.UNFINISHED
    earlier = _days_won_until(results, yesterday - _DAY if is_open else yesterday)
    return Streak(earlier + is_kept, is_kept, is_open and earlier > 0)


def longest_streak(results: DailyResults, today: date) -> int:
    won = {daily.day for daily, result in results.items() if result.is_won}
    runs = [_days_won_until(results, day) for day in won if day + _DAY not in won]
    return max([streak(results, today).days, *runs])


def would_count(results: DailyResults, daily: DailyId, today: date, *, is_saved: bool) -> bool:
    """Whether a try at this board would count, and not be practice.

    A try counts for the day on which it began. An unfinished one whose moves are not saved here
    starts over, and counts for as long as it holds the streak.
    """
    state = board_state(results, daily)
    is_held = state is DailyState.UNFINISHED and daily.day == today - _DAY
    return not state.is_won and (is_saved or is_held or daily.day == today)


def likeliest_board(results: DailyResults, day: date, saved: Collection[DailyId]) -> DailyId:
    """Returns an unfinished board, or else the next one up from a win, or else the usual size."""
    states = {daily: board_state(results, daily) for daily in DailyId.all_of(day)}
    if unfinished := [daily for daily, state in states.items() if state is DailyState.UNFINISHED]:
        return max(unfinished, key=saved.__contains__)
    if won := [daily for daily, state in states.items() if state.is_won]:
        return next_board(results, won[0]) or won[0]
    if lost := [daily for daily, state in states.items() if state is DailyState.LOST]:
        return lost[0]
    last_won = max((each.day for each, result in results.items() if result.is_won), default=day)
    usual = (each.size for each in DailyId.all_of(last_won) if board_state(results, each).is_won)
    return DailyId(day, next(usual, DailySize.SMALL))


def next_board(results: DailyResults, after: DailyId) -> DailyId | None:
    """Returns a board of the same day that is still to be won, a larger one first."""
    boards = DailyId.all_of(after.day)
    place = boards.index(after)
    others = boards[place + 1 :] + boards[:place]
    return next((daily for daily in others if not board_state(results, daily).is_won), None)


def _days_won_until(results: DailyResults, last: date) -> int:
    days = 0
    while day_state(results, last - timedelta(days)).is_won:
        days += 1
    return days
