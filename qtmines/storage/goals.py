"""Works out the path from the history, the hero board and the training progress.

Nothing of the path is stored. Ranked wins are summed up in one pass over an index. A recording is
read only for a step that the player has come to, and only until one meets it.
"""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from qtmines.engine.kinds import Kind, Start
from qtmines.errors.refusal import Refusal
from qtmines.formats.recordings import decode_recording
from qtmines.play.runner import GameRunner
from qtmines.storage.history import BY_EFFICIENCY, IS_IMPORTED, IS_MINE
from qtmines.storage.past_game import KIND_COLUMNS, kind_of, kind_row, readable
from qtmines.storage.store import Store
from qtmines.training.goals import (
    GOALS,
    HELP,
    Goal,
    GoalProgress,
    PathProgress,
    PathStep,
    SolvePuzzles,
    TakeLesson,
    WinGame,
)
from qtmines.training.patterns import Pattern, patterns_needed

_IS_MY_WIN = f"""outcome = 'won' AND {IS_MINE}
    AND id IS NOT (SELECT id FROM games WHERE game_id = ?)"""
_HAS_CHORDS = "(chords > 0 AND NOT no_flags)"


class _Wins(NamedTuple):
    """Sums up the ranked wins of one kind."""

    kind: Kind
    games: int
    best_ms: int
    best_efficiency: float = 0
    has_chords: bool = False


def read_path(store: Store, without: str | None = None) -> PathProgress:
    """Reads the path, as if the game whose id is `without` had not been played.

    In the window, call it on the history's thread.
    """
    return PathProgress(tuple(map(_PathReader(store, without).progress, GOALS)))


class _PathReader:
    def __init__(self, store: Store, without: str | None) -> None:
        self._history, self._without = store.history, without
        self._lessons, self._scores = store.training.lessons(), store.training.puzzles().scores
        query = f"""SELECT {KIND_COLUMNS}, total(ranked), min(CASE WHEN ranked THEN time_ms END),
            max(ranked * {BY_EFFICIENCY.sql}), max(ranked AND {_HAS_CHORDS})
            FROM games WHERE {_IS_MY_WIN} GROUP BY {KIND_COLUMNS}"""
        rows = self._history.rows(query, (without,))
        self._kinds_won = list(readable(lambda row: kind_of(row[:5]), rows))
        self._wins = {each.kind: each for each in readable(_wins, (r for r in rows if r[5]))}
        # The hero board outlives the history, and can be imported without one.
        entries = [entry for entry in store.heroes.stored() if entry.game_id != without]
        counts = Counter(entry.kind for entry in entries)
        for entry in entries:
            known = self._wins.get(entry.kind, _Wins(entry.kind, 0, entry.time_ms))
            self._wins[entry.kind] = known._replace(
                games=max(known.games, counts[entry.kind]),
                best_ms=min(known.best_ms, entry.time_ms),
            )

    def progress(self, goal: Goal) -> GoalProgress:
        if not any(self._judge(win)[0] for win in goal.passed_by):
            for place, step in enumerate(goal.steps):
                is_done, so_far = self._judge(step)
                if not is_done:
                    return GoalProgress(goal, place, self._as_usually_played(step), so_far)
        return GoalProgress(goal, len(goal.steps))

    def _judge(self, step: PathStep) -> tuple[bool, float | None]:
        """Returns whether the step is done, and how far the player is with it."""
        if isinstance(step, TakeLesson):
            reached, is_finished = self._lessons.get(step.lesson_id, (0, False))
            return is_finished, reached
        if isinstance(step, SolvePuzzles):
            solved = self._scores[step.topic].solved
            return solved >= step.needed, solved
        wins = [each for each in self._wins.values() if step.accepts(each.kind)]
        if step.under_seconds and wins:
            seconds = min(each.best_ms for each in wins) / 1000
            return seconds < step.under_seconds, seconds
        if step.least_efficiency:
            best = max((each.best_efficiency for each in wins), default=0)
            return best >= step.least_efficiency, best or None
        games = sum(each.games for each in wins if each.has_chords or not step.needs_chords)
        if games >= step.needed and step.pattern is None:
            return True, None
        may_be_recorded = step.allows_hints and any(map(step.accepts, self._kinds_won))
        return may_be_recorded and self._history.read(partial(self._find, step), False), None

    def _find(self, step: WinGame, database: sqlite3.Connection) -> bool:
        """Looks through the recordings, which alone tell a hint from a retry, or hold the board."""
        query = f"""SELECT CAST(data AS BLOB) FROM games JOIN recordings USING (id)
            WHERE ({KIND_COLUMNS}) = (?, ?, ?, ?, ?) AND {_IS_MY_WIN}
            AND (ranked OR NOT {IS_IMPORTED})"""
        query += f" AND {_HAS_CHORDS}" * step.needs_chords
        return any(
            _was_own_win(data, step.pattern)
            for kind in filter(step.accepts, self._kinds_won)
            for (data,) in database.execute(query, (*kind_row(kind), self._without))
        )

    def _as_usually_played(self, step: PathStep) -> PathStep:
        """Has a mark played for in the kind that holds the player's records at that level."""
        if isinstance(step, WinGame) and step.is_a_mark:
            wins = [each for each in self._wins.values() if step.accepts(each.kind)]
            usual = max(wins, key=lambda each: each.games, default=None)
            if usual and usual.kind.start is not Start.NO_GUESS:
                return step._replace(kind=usual.kind)
        return step


def _wins(row: Sequence[Any]) -> _Wins:
    *kind, games, best_ms, efficiency, has_chords = row
    return _Wins(kind_of(kind), int(games), int(best_ms), float(efficiency or 0), bool(has_chords))


def _was_own_win(data: bytes, pattern: Pattern | None) -> bool:
    needed = _patterns_of_own_win(data)
    return needed is not None and (pattern is None or pattern in needed)


@lru_cache(maxsize=512)
def _patterns_of_own_win(data: bytes) -> frozenset[Pattern] | None:
    """Returns the patterns that its board needed, or None if the player had more than help."""
    try:
        recording = decode_recording(data or b"")
    except Refusal:
        return None
    if not HELP.issuperset(recording.practice):
        return None
    first, layout = GameRunner.through(recording).first_cell, recording.layout
    return frozenset(patterns_needed(layout, first) if layout and first else ())
