"""Stores where the time went in past wins, and sums it up for a set of games.

Only ranked wins are timed: a loss is part of a game, and a practice game may have had help.
"""

import json
from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest
from statistics import fmean
from typing import Any, NamedTuple

from qtmines.storage.history import (
    IS_MINE,
    NEWEST_FIRST,
    PLAY_ORDER,
    GameFilter,
    History,
    condition_of,
)
from qtmines.storage.past_game import date_at, readable
from qtmines.storage.statistics import IS_A_RANKED_WIN
from qtmines.storage.studies import IS_TO_TRY, Unstudied
from qtmines.training.habits import (
    LATEST_WINS,
    GameCosts,
    HabitCost,
    TimedWin,
    report_habits,
    topics_to_drill,
)
from qtmines.training.timing import Habit, Moment, Part
from qtmines.training.topics import Topic

MOST_WINS = 1000
"""A set is timed and summed over so many of its newest wins, which bounds the work."""
WINS_IN_A_TREND = 200
_PARTS = ", ".join(part.value for part in Part)
_Condition = tuple[str, Sequence[object]]


class Split(NamedTuple):
    """Where the time goes in a set's wins."""

    wins: int = 0
    timed: int = 0
    untimed: int = 0
    """How many are still to be timed."""
    parts: Mapping[Part, float] = {}
    """The average of each part, in milliseconds. Empty until a win is timed."""


class Timings:
    """Reads and writes timings. One that cannot be written is dropped, as it can be made again."""

    def __init__(self, history: History) -> None:
        self._rows, self._file = history.rows, history.file

    def untimed(self, sets: Sequence[GameFilter], most: int) -> list[Unstudied]:
        """Returns wins to time, newest first and from each set in turn, and the player's latest."""
        found = [self._untimed(condition_of(each), MOST_WINS, most) for each in sets]
        found.append(self._untimed((IS_MINE, ()), LATEST_WINS, most))
        return list(dict.fromkeys(filter(None, chain(*zip_longest(*found)))))

    def add(self, game_id: str, costs: GameCosts | None) -> bool:
        """Stores a timing, or for None a failed try. Returns whether it was written."""
        if costs is None:
            return self._file.try_to_write({"do": "fail-to-time", "game_id": game_id})
        habits = {habit.value: _cost_to_json(cost) for habit, cost in costs.habits.items()}
        text = json.dumps(habits, separators=(",", ":"))
        parts = {part.value: length_ms for part, length_ms in costs.parts.items()}
        return self._file.try_to_write(
            {"do": "timing", "game_id": game_id, "habits": text, **parts}
        )

    def split(self, game_filter: GameFilter, most: int = MOST_WINS) -> Split:
        where, values = condition_of(game_filter)
        query = f"SELECT {IS_TO_TRY}, failures, {_PARTS} FROM {_newest(where, most)}"
        rows = self._rows(query, values)
        timed = [parts for _, failures, *parts in rows if failures == 0]
        query = f"SELECT count(*) FROM games WHERE {where} AND {IS_A_RANKED_WIN}"
        return Split(
            sum(count for (count,) in self._rows(query, values)),
            len(timed),
            sum(row[0] for row in rows),
            dict(zip(Part, map(fmean, zip(*timed, strict=True)), strict=False)),
        )

    def wins(self, game_filter: GameFilter) -> list[TimedWin]:
        """Returns those of the latest wins that are timed, oldest first."""
        return self._wins(condition_of(game_filter), WINS_IN_A_TREND)

    def slowest_topics(self) -> list[Topic]:
        """Returns the topics at which the player's latest wins paused, the costliest first."""
        return topics_to_drill(report_habits(self._wins((IS_MINE, ()), LATEST_WINS)))

    def _wins(self, condition: _Condition, most: int) -> list[TimedWin]:
        query = f"""SELECT id, ended_at_ms, habits FROM {_newest(condition[0], most)}
            WHERE NOT failures ORDER BY {PLAY_ORDER}"""
        return list(readable(_timed_win, self._rows(query, condition[1])))

    def _untimed(self, condition: _Condition, among: int, most: int) -> list[Unstudied]:
        query = f"""SELECT id, game_id, CAST(ifnull(data, '') AS BLOB)
            FROM games LEFT JOIN recordings USING (id) WHERE id IN (
                SELECT id FROM {_newest(condition[0], among)} WHERE {IS_TO_TRY}
                ORDER BY {NEWEST_FIRST} LIMIT {most:d}
            ) ORDER BY {NEWEST_FIRST}"""
        rows = self._rows(query, condition[1])
        return [Unstudied(place, game_id, data or b"") for place, game_id, data in rows]


def _newest(where: str, most: int) -> str:
    """Returns SQL for a table of the newest wins, each with its timing if it has one."""
    return f"""(
        SELECT id, order_ms, ended_at_ms FROM games WHERE {where} AND {IS_A_RANKED_WIN}
        ORDER BY {NEWEST_FIRST} LIMIT {most:d}
    ) LEFT JOIN timings USING (id)"""


def _cost_to_json(cost: HabitCost) -> list[object]:
    *figures, worst = cost
    if worst is None:
        return [*figures]
    _, *facts, hidden = worst
    return [*figures, *facts, hidden and hidden.value]


def _timed_win(row: Sequence[Any]) -> TimedWin:
    place, ended_at_ms, text = row
    habits = {Habit(name): _cost(Habit(name), *cost) for name, cost in json.loads(text).items()}
    return TimedWin(place, date_at(ended_at_ms), habits)


def _cost(habit: Habit, cost_ms: int, times: int, chances: int, *worst: Any) -> HabitCost:
    if not worst:
        return HabitCost(cost_ms, times, chances)
    step, time_ms, its_ms, cells, needed, hidden = worst
    facts = tuple(map(tuple, cells)), needed and tuple(needed), hidden and Topic(hidden)
    return HabitCost(cost_ms, times, chances, Moment(habit, step, time_ms, its_ms, *facts))
