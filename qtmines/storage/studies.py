"""Stores the review of each past game, called its study, and sums up why games were lost."""

import json
import sqlite3
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from qtmines.engine.kinds import Kind
from qtmines.play.verdicts import Verdict
from qtmines.storage.changes import STUDY_EDITION
from qtmines.storage.history import (
    IS_IMPORTED,
    IS_MINE,
    IS_RESTART,
    NEWEST_FIRST,
    PLAY_ORDER,
    GameFilter,
    History,
)
from qtmines.storage.mistakes import row_of_mistake
from qtmines.storage.past_game import readable
from qtmines.storage.statistics import whole_numbers
from qtmines.training.study import Study
from qtmines.training.topics import Topic

MOST_TRIES = 2
"""A game gets a second try, since a worker can die through no fault of the recording."""
LATEST_GAMES = 100
"""Topics are summed over this many games, so that a weakness that was overcome fades."""

_CAUSES = list(Verdict)
_CAUSE_NUMBER = "CASE cause {} ELSE {} END".format(
    " ".join(f"WHEN '{cause.value}' THEN {number}" for number, cause in enumerate(_CAUSES)),
    _CAUSES.index(Verdict.UNKNOWN),
)
_STUDIED = "games LEFT JOIN studies USING (id)"
_GIVES_ADVICE = f"{IS_MINE} AND NOT {IS_RESTART}"
IS_TO_TRY = f"(failures IS NULL OR failures BETWEEN 1 AND {MOST_TRIES - 1})"
_IS_TO_DO = f"({IS_TO_TRY} OR (NOT failures AND ifnull(edition, 0) < {STUDY_EDITION}))"
_PERCENT_CLEARED = "max(cleared > 0, min(99, CAST(cleared * 100 AS INTEGER)))"
# Each column comes back as one string, as in the statistics.
_SUMS = f"""
SELECT count(*), total({_IS_TO_DO}), min({IS_IMPORTED} AND outcome = 'won'),
    group_concat(CASE WHEN ranked AND NOT {IS_IMPORTED} THEN outcome = 'won' END, ''),
    group_concat(CASE WHEN cause NOT NULL THEN {_CAUSE_NUMBER} END),
    group_concat(CASE WHEN cause NOT NULL THEN {_PERCENT_CLEARED} END)
FROM (
    SELECT ranked, import_id, outcome, failures, edition, cause, cleared FROM {_STUDIED}
    WHERE {{where}} ORDER BY {PLAY_ORDER}
)
"""


class Unstudied(NamedTuple):
    """A past game that still has to be studied, with its encoded recording."""

    place: int
    game_id: str
    recording: bytes


class Losses(NamedTuple):
    """Why games were lost. Lists are in play order.

    Restarts do not count. Practice games do, except in `results`.
    """

    games: int = 0
    unstudied: int = 0
    results: Sequence[bool] = ()
    """Whether each ranked game that was played here was won."""
    causes: Sequence[Verdict] = ()
    percents_cleared: Sequence[int] = ()
    latest_games: int = 0
    """How many games `missed` covers."""
    missed: Mapping[Topic, int] = {}
    are_imported_wins: bool = False
    """Every game is one. An archive that leaves out the losses cannot say what loses games."""

    def topic_to_work_on(self, kind: Kind) -> Topic | None:
        """Of equals it is the simpler. With no mistakes it is guessing, if luck can lose."""
        if not self.latest_games or self.are_imported_wins:
            return None
        if self.missed:
            return max(Topic, key=lambda topic: self.missed.get(topic, 0))
        return Topic.GUESS if kind.luck_can_lose else None


class Studies:
    """Reads and writes studies. One that cannot be written is dropped, as it can be made again."""

    def __init__(self, history: History) -> None:
        self._history, self._file = history, history.file

    def unstudied(self, most: int, before: int | None = None) -> list[Unstudied]:
        """Returns the player's games to study, newest first from the place `before`."""
        query = f"""SELECT id, game_id, CAST(ifnull(data, '') AS BLOB)
            FROM games LEFT JOIN recordings USING (id) WHERE id IN (
                SELECT id FROM {_STUDIED} WHERE {_IS_TO_DO} AND {_GIVES_ADVICE}
                AND ifnull(({PLAY_ORDER}) < (SELECT {PLAY_ORDER} FROM games WHERE id = ?), 1)
                ORDER BY {NEWEST_FIRST} LIMIT ?
            ) ORDER BY {NEWEST_FIRST}"""
        rows = self._history.rows(query, (before, most))
        return [Unstudied(place, game_id, data or b"") for place, game_id, data in rows]

    def add(self, game_id: str, study: Study | None) -> bool:
        """Stores a study, or for None a failed try. Returns whether it was written."""
        if study is None:
            return self._file.try_to_write({"do": "fail-to-study", "game_id": game_id})
        topics = {topic.value: [count] for topic, count in study.missed.items()}
        return self._file.try_to_write(
            {
                "do": "study",
                "game_id": game_id,
                "edition": STUDY_EDITION,
                "cause": study.cause.value if study.cause else None,
                "cleared": study.cleared,
                "topics": json.dumps(topics),
                "mistakes": list(map(row_of_mistake, study.mistakes)),
            }
        )

    def losses(self, game_filter: GameFilter) -> Losses:
        return self._history.sum_up(game_filter, _sum_losses, Losses())


def _sum_losses(database: sqlite3.Connection, where: str, values: Sequence[object]) -> Losses:
    where += f" AND {_GIVES_ADVICE}"
    sums = database.execute(_SUMS.format(where=where), values).fetchone()
    games, unstudied, are_imported_wins, *texts = sums
    results, causes, percents = (text or "" for text in texts)
    query = f"""SELECT topics FROM games JOIN studies USING (id) WHERE {where} AND NOT failures
        ORDER BY {NEWEST_FIRST} LIMIT {LATEST_GAMES}"""
    latest = list(readable(_missed, database.execute(query, values).fetchall()))
    return Losses(
        games,
        int(unstudied),
        [digit == "1" for digit in results],
        [_CAUSES[number] for number in whole_numbers(causes)],
        whole_numbers(percents),
        len(latest),
        sum(latest, Counter()),
        bool(are_imported_wins),
    )


def _missed(row: Sequence[Any]) -> Counter[Topic]:
    """Each topic has a list, whose first number counts its mistakes."""
    topics = dict(json.loads(row[0]))
    return Counter({Topic(topic): int(missed) for topic, (missed, *_) in topics.items()})
