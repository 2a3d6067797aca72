"""Stores the player's own mistakes, and when each is due.

Twins keep their own rows, and are joined as they are read. So deleting a game, or merging a
backup, needs no rule for them and can lose no progress.
"""

import json
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

from qtmines.engine.board import Cell, Symbol, View
from qtmines.engine.layout import Layout
from qtmines.play.verdicts import Verdict
from qtmines.storage.changes import MAKES_PUZZLES
from qtmines.storage.history import History
from qtmines.storage.past_game import date_at, readable
from qtmines.training.mistakes import (
    DueMistake,
    Mistake,
    OldGame,
    OldMistake,
    Played,
    ReviewSchedule,
    TracedMistake,
    group_twins,
    reoriented,
    reoriented_cell,
)
from qtmines.training.topics import Topic

_JOINED = "mistakes JOIN games ON games.id = game"
_IS_WHOLE = "length(layout) = length(view)"


class MistakeCounts(NamedTuple):
    """How many of the player's own mistakes are due, waiting and retired. Twins count once."""

    due: int = 0
    waiting: int = 0
    retired: int = 0
    next_due: datetime | None = None
    """When the first of those that are waiting is due."""


class _Standing(NamedTuple):
    mistake_id: int
    answers: int
    schedule: ReviewSchedule
    likeness: list[str]


class Mistakes:
    """Reads and schedules the mistakes. Of twins, the one that is furthest along is asked."""

    def __init__(self, history: History) -> None:
        self._rows, self._file = history.rows, history.file

    def due(self, now: datetime, most: int = 20) -> list[DueMistake]:
        """Returns the mistakes to drill: those being learned, then the newest, fatal one first."""
        due = [each for each, *_ in self._twins() if each.schedule.is_due(_ms(now))]
        due.sort(key=lambda each: (not each.answers, each.schedule.due_at_ms))
        query = f"""SELECT mistakes.id, topic, layout, view, verdict, fatal, ended_at_ms, streak,
            answers, played, CASE WHEN likeness IS NULL THEN game END FROM {_JOINED}
            WHERE mistakes.id = ?"""
        rows = (row for each in due for row in self._rows(query, (each.mistake_id,)))
        return list(islice(readable(_due_mistake, rows), most))

    def counts(self, now: datetime) -> MistakeCounts:
        times = [each.schedule.due_at_ms for each, *_ in self._twins()]
        later = [time for time in times if time is not None and time > _ms(now)]
        retired = times.count(None)
        next_due = date_at(min(later)) if later else None
        return MistakeCounts(len(times) - len(later) - retired, len(later), retired, next_due)

    def answered(self, mistake_id: int, right: bool, now: datetime) -> ReviewSchedule | None:
        """Schedules a mistake anew. Returns None if it is gone, with its game or by a reset.

        Its twins that were ever tried move with it, or one of them would take over after a miss.
        All of them retire with it.
        """
        for twins in self._twins():
            if any(each.mistake_id == mistake_id for each in twins):
                schedule = twins[0].schedule.after(right=right, now_ms=_ms(now))
                for each in twins:
                    if each.answers or each.mistake_id == mistake_id or schedule.due_at_ms is None:
                        change = {"do": "answer", "id": each.mistake_id, **schedule._asdict()}
                        self._file.write(change)
                return schedule
        return None

    def untraced_games(self) -> list[int]:
        """Returns the games that have mistakes without their moves, those to be asked first."""
        query = f"""SELECT game FROM {_JOINED} WHERE likeness IS NULL GROUP BY game
            ORDER BY max(answers) = 0, order_ms DESC"""
        return [game for (game,) in self._rows(query, ())]

    def untraced(self, games: Iterable[int]) -> list[OldGame]:
        return [self._old_game(game) for game in games]

    def add_traced(self, traced: Iterable[TracedMistake]) -> bool:
        """Stores what was found, and returns whether it was written. It can be found again."""
        rows = [{"id": each.mistake_id, **_traces(each.played, each.likeness)} for each in traced]
        return self._file.try_to_write({"do": "trace-mistakes", "mistakes": rows})

    def _old_game(self, game: int) -> OldGame:
        query = "SELECT id, layout, view, verdict FROM mistakes WHERE game = ? AND likeness IS NULL"
        mistakes = list(readable(_old_mistake, self._rows(query, (game,))))
        rows = self._rows("SELECT CAST(data AS BLOB) FROM recordings WHERE id = ?", (game,))
        return OldGame(b"".join(data or b"" for (data,) in rows), mistakes)

    def _twins(self) -> list[list[_Standing]]:
        query = f"""SELECT mistakes.id, answers, streak, due_at_ms, likeness FROM {_JOINED}
            WHERE {_IS_WHOLE} AND (answers OR {MAKES_PUZZLES})
            ORDER BY streak DESC, answers DESC, order_ms DESC, game DESC, fatal DESC, mistakes.id"""
        # A retired mistake that is made again is a new puzzle.
        rows = list(readable(_standing, self._rows(query, ())))
        retired = [each for each in rows if each.schedule.due_at_ms is None]
        others = [each for each in rows if each.schedule.due_at_ms is not None]
        return [
            twins
            for part in (retired, others)
            for twins in group_twins(part, lambda each: each.likeness)
        ]


def row_of_mistake(mistake: Mistake) -> dict[str, object]:
    return {
        "topic": mistake.topic.value,
        "verdict": mistake.verdict.value,
        "fatal": mistake.was_fatal,
        "layout": "/".join(mistake.layout.to_rows()),
        "view": "/".join(mistake.view),
        **_traces(mistake.played, mistake.likeness),
    }


def _traces(played: Played | None, likeness: frozenset[str]) -> dict[str, str | None]:
    return {
        "played": json.dumps(played._asdict()) if played else None,
        "likeness": " ".join(sorted(likeness)),
    }


def _ms(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def _standing(row: Sequence[Any]) -> _Standing:
    mistake_id, answers, streak, due_at_ms, likeness = row
    schedule = ReviewSchedule(int(streak), None if due_at_ms is None else int(due_at_ms))
    return _Standing(mistake_id, int(answers), schedule, (likeness or "").split())


def _board(layout: object, view: object, answers: int = 0) -> tuple[Layout, View]:
    mines, shown = str(layout).split("/"), str(view).split("/")
    if len(mines) != len(shown) or len(set(map(len, mines + shown))) != 1:
        raise ValueError("the grids do not fit each other")
    return (
        Layout.from_rows(list(reoriented(mines, answers))),
        tuple("".join(map(Symbol, line)) for line in reoriented(shown, answers)),
    )


def _old_mistake(row: Sequence[Any]) -> OldMistake:
    mistake_id, layout, view, verdict = row
    return OldMistake(mistake_id, *_board(layout, view), Verdict(verdict))


def _due_mistake(row: Sequence[Any]) -> DueMistake:
    mistake_id, topic, layout, view, verdict, fatal, played_at_ms, streak, answers = row[:-2]
    played, untraced_game = row[-2:]
    lines = str(view).split("/")

    def turned(cell: Cell | None) -> Any:
        return cell and reoriented_cell(cell, len(lines), len(lines[0]), int(answers))

    return DueMistake(
        mistake_id,
        Topic(topic),
        *_board(layout, view, int(answers)),
        Verdict(verdict),
        bool(fatal),
        int(played_at_ms),
        int(streak),
        played and Played(**{name: turned(cell) for name, cell in json.loads(played).items()}),
        untraced_game,
    )
