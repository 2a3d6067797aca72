"""Sums up what each habit costs over a player's latest wins, and whether it is shrinking."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from enum import Enum, auto
from heapq import nlargest
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

from qtmines.formats.recordings import decode_recording
from qtmines.training.timing import Habit, Moment, Part, Timing, time_game
from qtmines.training.topics import Topic

LATEST_WINS = 20
"""Advice is from so many wins, so that a habit that was dropped soon fades."""
FEWEST_FOR_A_TREND = 10
MOMENTS_SHOWN = 3
_TOPICS_IN_A_DRILL = 3
_LEAST_COST_MS = 50
_LONGEST_THOUGHT_MS = 60_000
"""After longer, the player was probably away."""
_STANDARD_ERRORS_OF_A_CHANGE = 2


class HabitCost(NamedTuple):
    """What one habit cost in one game."""

    cost_ms: int = 0
    times: int = 0
    chances: int = 0
    """How many clicks or moves could have shown it."""
    worst: Moment | None = None


class GameCosts(NamedTuple):
    """What is kept of one game's timing."""

    parts: Mapping[Part, int]
    habits: Mapping[Habit, HabitCost]


class TimedWin(NamedTuple):
    """A win in the history, with its habits."""

    place: int
    date: datetime
    habits: Mapping[Habit, HabitCost]


class Change(Enum):
    """Which way a habit is going."""

    SHRINKING = auto()
    GROWING = auto()
    UNCLEAR = auto()


class Trend(NamedTuple):
    """Compares the latest wins with as many before them."""

    change: Change
    wins: int
    earlier_ms: float
    latest_ms: float


class HabitReport(NamedTuple):
    """One habit, with its averages a game over the latest wins."""

    habit: Habit
    cost_ms: float
    times: float
    chances: float
    moments: Sequence[tuple[TimedWin, Moment]]
    """The costliest, each from another game."""
    costs_ms: Sequence[int]
    """What it cost in each of all the wins, oldest first."""
    trend: Trend | None


def costs_of(timing: Timing) -> GameCosts:
    habits = {habit: HabitCost(chances=count) for habit, count in timing.chances.items()}
    for moment in timing.moments:
        if moment.cost_ms <= _LONGEST_THOUGHT_MS:
            cost_ms, times, chances, worst = habits.get(moment.habit, HabitCost())
            habits[moment.habit] = HabitCost(
                cost_ms + moment.cost_ms, times + moment.times, chances, worst or moment
            )
    return GameCosts(timing.parts, habits)


def time_stored_game(data: bytes) -> GameCosts:
    return costs_of(time_game(decode_recording(data)))


def report_habits(wins: Sequence[TimedWin]) -> list[HabitReport]:
    """Returns the habits that cost time lately, the costliest first. Wins come oldest first."""
    reports = [_report(habit, wins) for habit in Habit] if wins else []
    costly = (each for each in reports if each.cost_ms >= _LEAST_COST_MS)
    return sorted(costly, key=lambda each: -each.cost_ms)


def topics_to_drill(reports: Sequence[HabitReport]) -> list[Topic]:
    """Returns the first few topics of the reports, or none if searching comes before them.

    Guessing is drilled only if it comes first, since it changes the task of every board.
    """
    pauses = [report.habit for report in reports if not report.habit.is_waste]
    if pauses[:1] == [Habit.SEARCHING]:
        return []
    mixed = pauses[:1] + [each for each in pauses if each is not Habit.GUESS]
    return list(dict.fromkeys(filter(None, (each.topic for each in mixed))))[:_TOPICS_IN_A_DRILL]


def _report(habit: Habit, wins: Sequence[TimedWin]) -> HabitReport:
    costs = [win.habits.get(habit, HabitCost()) for win in wins]
    latest = costs[-LATEST_WINS:]
    moments = [
        (win, cost.worst)
        for win, cost in zip(wins[-LATEST_WINS:], latest, strict=True)
        if cost.worst
    ]
    costs_ms = [cost.cost_ms for cost in costs]
    return HabitReport(
        habit,
        fmean(cost.cost_ms for cost in latest),
        fmean(cost.times for cost in latest),
        fmean(cost.chances for cost in latest),
        nlargest(MOMENTS_SHOWN, moments, key=lambda each: each[1].cost_ms),
        costs_ms,
        _trend(costs_ms),
    )


def _trend(costs_ms: Sequence[int]) -> Trend | None:
    """Calls it a change only if it stands out from the scatter between games."""
    if len(costs_ms) < FEWEST_FOR_A_TREND:
        return None
    wins = min(LATEST_WINS, len(costs_ms) // 2)
    earlier, latest = costs_ms[-2 * wins : -wins], costs_ms[-wins:]
    growth = fmean(latest) - fmean(earlier)
    error = sqrt((variance(earlier) + variance(latest)) / wins)
    change = Change.UNCLEAR
    if abs(growth) > _STANDARD_ERRORS_OF_A_CHANGE * error:
        change = Change.GROWING if growth > 0 else Change.SHRINKING
    return Trend(change, wins, fmean(earlier), fmean(latest))
