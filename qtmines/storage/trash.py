"""Whatever is deleted moves here, inside the history's file, and can be brought back for a time."""

import json
import sqlite3
import time
from base64 import b64decode, b64encode
from collections.abc import Iterable
from datetime import datetime
from enum import Enum
from typing import NamedTuple

from qtmines.storage.hero_entry import HeroEntry, entry_from_json
from qtmines.storage.merging import GAME_TABLES, PROGRESS_TABLES, Row, merge_row, rows_of
from qtmines.storage.migrations import correct_old_games
from qtmines.storage.past_game import date_at
from qtmines.storage.pending import Change

DAYS_KEPT = 30


class DeletionType(Enum):
    """What was deleted. The values are stored, and printed by `qtmines deleted --json`."""

    GAMES = "games"
    IMPORT = "import"
    PROGRESS = "progress"
    HEROES = "heroes"


class Deletion(NamedTuple):
    """One item of Recently Deleted."""

    number: int
    date: datetime
    what: DeletionType
    amount: int
    """How many games or hero entries it holds."""
    label: str


def deletions(database: sqlite3.Connection) -> list[Deletion]:
    """Returns the deletions that have not expired, newest first."""
    query = "SELECT id, at_ms, what, count, label FROM deletions WHERE at_ms > ? ORDER BY id DESC"
    rows = database.execute(query, (_oldest_kept_ms(),))
    return [
        Deletion(number, date_at(ms), DeletionType(what), *rest) for number, ms, what, *rest in rows
    ]


def heroes_of(number: int, database: sqlite3.Connection) -> list[HeroEntry]:
    query = "SELECT row FROM deleted WHERE deletion = ? AND source = 'heroes'"
    rows = database.execute(query, (number,))
    return [entry for (row,) in rows if (entry := entry_from_json(json.loads(row)))]


def delete_games(database: sqlite3.Connection, change: Change) -> None:
    database.execute("CREATE TEMP TABLE IF NOT EXISTS chosen (game_id PRIMARY KEY)")
    database.executemany("INSERT OR IGNORE INTO chosen VALUES (?)", zip(change["game_ids"]))
    _delete_games(database, DeletionType.GAMES, "game_id IN chosen", "")
    database.execute("DELETE FROM chosen")


def take_back_import(database: sqlite3.Connection, change: Change) -> None:
    """Moves an import's games to the trash. Its own row stays, so it keeps its number."""
    for (label,) in database.execute("SELECT label FROM imports WHERE id = :id", change).fetchall():
        _delete_games(database, DeletionType.IMPORT, f"import_id = {change['id']:d}", label)


def reset_progress(database: sqlite3.Connection, _change: Change) -> None:
    rows = [(table, row) for table in PROGRESS_TABLES for row in rows_of(database, table)]
    if rows:
        _move_to_trash(database, DeletionType.PROGRESS, 0, "", rows)
    for table in PROGRESS_TABLES:
        database.execute(f"DELETE FROM {table}")
    last_game = "SELECT 'reset_after', ifnull(max(id), 0) FROM games"
    database.execute(f"INSERT INTO puzzle_figures (name, value) {last_game}")


def keep_heroes(database: sqlite3.Connection, change: Change) -> None:
    rows = [("heroes", entry) for entry in change["entries"]]
    _move_to_trash(database, DeletionType.HEROES, len(rows), "", rows)


def bring_back(database: sqlite3.Connection, change: Change) -> None:
    """Restores a deletion's rows. The caller puts hero entries back itself."""
    query = "SELECT source, row FROM deleted WHERE deletion = :number AND source != 'heroes'"
    for table, text in database.execute(f"{query} ORDER BY id", change):
        merge_row(database, table, json.loads(text, object_hook=_with_bytes))
    correct_old_games(database)
    database.execute(
        """DELETE FROM puzzle_figures WHERE name = 'reset_after'
        AND (SELECT what FROM deletions WHERE id = :number) = 'progress'""",
        change,
    )
    database.execute("DELETE FROM deletions WHERE id = :number", change)


def erase(numbers: list[int], database: sqlite3.Connection) -> None:
    """Empties deletions, and leaves a fact that has the backups replaced even after a kill."""
    database.executemany("DELETE FROM deletions WHERE id = ?", zip(numbers))
    forget_unused_names(database)
    database.execute("REPLACE INTO facts (name, value) VALUES ('erasing', 1)")


def forget_unused_names(database: sqlite3.Connection) -> None:
    database.execute("DELETE FROM imports WHERE id NOT IN (SELECT ifnull(import_id, 0) FROM games)")
    database.execute(
        """DELETE FROM players WHERE name NOT IN (SELECT player FROM games UNION
        SELECT json_extract(row, '$.player') FROM deleted WHERE source = 'games')"""
    )


def expire(database: sqlite3.Connection) -> None:
    database.execute("DELETE FROM deletions WHERE at_ms <= ?", (_oldest_kept_ms(),))


def _delete_games(database: sqlite3.Connection, what: DeletionType, games: str, label: str) -> None:
    if amount := database.execute(f"SELECT count(*) FROM games WHERE {games}").fetchone()[0]:
        rows = ((table, row) for table in GAME_TABLES for row in rows_of(database, table, games))
        _move_to_trash(database, what, amount, label, rows)
        database.execute(f"DELETE FROM games WHERE {games}")


def _move_to_trash(
    database: sqlite3.Connection,
    what: DeletionType,
    amount: int,
    label: str,
    rows: Iterable[tuple[str, Row]],
) -> None:
    query = "INSERT INTO deletions (at_ms, what, count, label) VALUES (?, ?, ?, ?)"
    number = database.execute(query, (int(time.time() * 1000), what.value, amount, label)).lastrowid
    for table, row in rows:
        text = json.dumps(row, default=lambda data: {"base64": b64encode(data).decode()})
        query = "INSERT INTO deleted (deletion, source, row) VALUES (?, ?, ?)"
        database.execute(query, (number, table, text))


def _with_bytes(fields: Row) -> object:
    return b64decode(fields["base64"]) if "base64" in fields else fields


def _oldest_kept_ms() -> float:
    return (time.time() - DAYS_KEPT * 86_400) * 1000
