"""Applies each kind of change to the history.

Changes are JSON, and their forms are stored formats: a later release must still apply each as an
earlier one left it.
"""

import sqlite3
from base64 import b64decode
from collections.abc import Callable, Mapping

from qtmines.engine.board import without_marks
from qtmines.storage import trash
from qtmines.storage.database import FromNewerVersion
from qtmines.storage.merging import add_game
from qtmines.storage.migrations import correct_old_games
from qtmines.storage.pending import Change
from qtmines.training.streak import LaterTry

MOST_UNTRIED_MISTAKES = 500
STUDY_EDITION = 1
"""Of the rule for what counts as a mistake. A study of an earlier edition is made again."""
MAKES_PUZZLES = """(import_id IS NULL OR games.id IN (
    SELECT id FROM games WHERE import_id NOT NULL AND restart IS NOT 1
    AND player IN (SELECT name FROM players WHERE mine)
    ORDER BY order_ms DESC, id DESC LIMIT 20
))"""
"""Of the player's imported games, only the newest do."""

_GAME = "FROM games WHERE game_id = :game_id"
_IS_THE_GAME = f"id = (SELECT id {_GAME})"
_DISOWNED = "(SELECT id FROM games WHERE import_id NOT NULL AND player = :name AND NOT :mine)"
_ONLY_LOST = f"won = 0 AND later != {LaterTry.WON:d}"
_STATEMENTS = {
    "rename": ["UPDATE games SET player = :player WHERE game_id = :game_id"],
    "claim": [
        "REPLACE INTO players (name, mine) VALUES (:name, :mine)",
        f"DELETE FROM studies WHERE id IN {_DISOWNED}",
        f"DELETE FROM mistakes WHERE game IN {_DISOWNED} AND NOT answers",
    ],
    "lesson": [
        """INSERT INTO lessons (name, step, finished) VALUES (:name, :step, :finished)
        ON CONFLICT (name) DO UPDATE SET step = :step, finished = max(finished, :finished)"""
    ],
    "puzzle": [
        """REPLACE INTO puzzle_figures (name, value)
        VALUES ('rating', :value), ('deviation', :deviation)""",
        """INSERT INTO topic_tallies (topic, tried, solved) VALUES (:topic, 1, :right)
        ON CONFLICT (topic) DO UPDATE SET tried = tried + 1, solved = solved + :right""",
    ],
    "run": [
        """INSERT INTO puzzle_figures (name, value) VALUES ('best_run', :score)
        ON CONFLICT (name) DO UPDATE SET value = max(value, :score)"""
    ],
    "drill": [
        """INSERT INTO puzzle_figures (name, value) VALUES ('best_drill_' || :name, :score)
        ON CONFLICT (name) DO UPDATE SET value = max(value, :score)"""
    ],
    "begin-daily": [
        f"""INSERT INTO daily_results (day) VALUES (:day)
        ON CONFLICT (day) DO UPDATE SET later = {LaterTry.UNFINISHED:d} WHERE {_ONLY_LOST}"""
    ],
    "end-daily": [
        f"""UPDATE daily_results SET later = :won * {LaterTry.WON:d}
        WHERE day = :day AND {_ONLY_LOST}""",
        """INSERT INTO daily_results (day, won, time_ms) VALUES (:day, :won, :time_ms)
        ON CONFLICT (day) DO UPDATE SET won = :won, time_ms = :time_ms WHERE won IS NULL""",
    ],
    "answer": [
        """UPDATE mistakes SET answers = answers + 1, streak = :streak, due_at_ms = :due_at_ms
        WHERE id = :id"""
    ],
    "fail-to-study": [
        f"""INSERT INTO studies (id, failures) SELECT id, 1 {_GAME}
        ON CONFLICT (id) DO UPDATE SET failures = failures + 1 WHERE failures""",
        # An earlier edition that cannot be made again stands.
        f"UPDATE studies SET edition = {STUDY_EDITION} WHERE NOT failures AND {_IS_THE_GAME}",
    ],
    "timing": [
        f"""REPLACE INTO timings (id, failures, opening, flagging, chording, wasted, pauses, habits)
        SELECT id, 0, :opening, :flagging, :chording, :wasted, :pauses, :habits {_GAME}"""
    ],
    "fail-to-time": [
        f"""INSERT INTO timings (id, failures) SELECT id, 1 {_GAME}
        ON CONFLICT (id) DO UPDATE SET failures = failures + 1 WHERE failures"""
    ],
}


def apply_pending(database: sqlite3.Connection, pending: Mapping[str, Change]) -> None:
    """Applies each change once, whichever process sees it, inside the caller's transaction."""
    for name, change in pending.items():
        if database.execute("INSERT OR IGNORE INTO merged_changes VALUES (?)", (name,)).rowcount:
            apply_change(change, database)


def apply_change(change: Change, database: sqlite3.Connection) -> None:
    if change["do"] in _STATEMENTS:
        for statement in _STATEMENTS[change["do"]]:
            database.execute(statement, change)
    elif change["do"] in _FUNCTIONS:
        _FUNCTIONS[change["do"]](database, change)
    else:
        raise FromNewerVersion


def _add_game(database: sqlite3.Connection, change: Change) -> None:
    add_game(database, change["row"], b64decode(change["recording"]))
    if "restart" not in change["row"]:
        correct_old_games(database)


def _add_study(database: sqlite3.Connection, change: Change) -> None:
    """Stores a study, unless another window has studied or deleted the game meanwhile."""
    change = {"edition": None, **change}
    query = f"SELECT ifnull(edition, 0) FROM studies WHERE NOT failures AND {_IS_THE_GAME}"
    earlier = database.execute(query, change).fetchone()
    if earlier and earlier[0] >= (change["edition"] or 0):
        return
    query = f"""REPLACE INTO studies (id, failures, cause, cleared, topics, edition)
        SELECT id, 0, :cause, :cleared, :topics, :edition {_GAME}"""
    if database.execute(query, change).rowcount:
        mistakes = _drop_false_mistakes(database, change) if earlier else change["mistakes"]
        if mistakes:
            _add_mistakes(database, change, mistakes)


def _drop_false_mistakes(database: sqlite3.Connection, change: Change) -> list[Change]:
    """Drops the untried puzzles that a new study lacks, and returns those to take their place."""
    found = {without_marks((mistake["view"],)): mistake for mistake in change["mistakes"]}
    query = f"SELECT id, view, answers FROM mistakes WHERE game = (SELECT id {_GAME})"
    rows = database.execute(query, change)
    stored = [(place, without_marks((str(view),)), answers) for place, view, answers in rows]
    false = [place for place, view, answers in stored if view not in found and not answers]
    database.executemany("DELETE FROM mistakes WHERE id = ?", zip(false))
    known = {view for _, view, _ in stored}
    return [mistake for view, mistake in found.items() if false and view not in known]


def _add_mistakes(database: sqlite3.Connection, change: Change, mistakes: list[Change]) -> None:
    defaults = {"game_id": change["game_id"], "played": None, "likeness": None}
    database.executemany(
        f"""INSERT OR IGNORE INTO mistakes
        (game, topic, verdict, fatal, layout, view, played, likeness)
        SELECT id, :topic, :verdict, :fatal, :layout, :view, :played, :likeness {_GAME}
        AND id > ifnull((SELECT value FROM puzzle_figures WHERE name = 'reset_after'), 0)
        AND {MAKES_PUZZLES}""",
        [defaults | mistake for mistake in mistakes],
    )
    database.execute(
        """DELETE FROM mistakes WHERE id IN (
            SELECT mistakes.id FROM mistakes JOIN games ON games.id = game WHERE NOT answers
            ORDER BY order_ms DESC, game DESC, mistakes.id DESC LIMIT -1 OFFSET ?
        )""",
        (MOST_UNTRIED_MISTAKES,),
    )


def _trace_mistakes(database: sqlite3.Connection, change: Change) -> None:
    query = "UPDATE mistakes SET played = :played, likeness = :likeness WHERE id = :id"
    database.executemany(query, change["mistakes"])


_FUNCTIONS: dict[str, Callable[[sqlite3.Connection, Change], None]] = {
    "add": _add_game,
    "study": _add_study,
    "trace-mistakes": _trace_mistakes,
    "delete": trash.delete_games,
    "undo-import": trash.take_back_import,
    "reset-training": trash.reset_progress,
    "remove-heroes": trash.keep_heroes,
    "bring-back": trash.bring_back,
}
