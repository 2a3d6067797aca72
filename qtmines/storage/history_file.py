"""The history's SQLite file: its schema, its version, and what happens when it is damaged."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from qtmines.storage.notices import Notices, Trouble
from qtmines.storage.places import place_aside

T = TypeVar("T")

VERSION = 1
_BUSY_PATIENCE_S = 10
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, game_id TEXT NOT NULL UNIQUE,
    ended_at_ms INTEGER NOT NULL, player TEXT NOT NULL,
    rows INTEGER NOT NULL, columns INTEGER NOT NULL, mines INTEGER NOT NULL, start TEXT NOT NULL,
    outcome TEXT NOT NULL, ranked INTEGER NOT NULL, time_ms INTEGER NOT NULL,
    bbbv INTEGER NOT NULL, bbbv_solved INTEGER NOT NULL,
    left_clicks INTEGER NOT NULL, right_clicks INTEGER NOT NULL, chords INTEGER NOT NULL,
    no_flags INTEGER NOT NULL, paused INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS games_by_kind ON games (rows, columns, mines, start);
CREATE TABLE IF NOT EXISTS recordings (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class HistoryFile:
    """Each use has its own connection and transaction, so any thread or process may call."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self.path = path
        self._notices = notices

    def read(self, query: Callable[[sqlite3.Connection], T], nothing: T) -> T:
        with suppress(OSError):
            if not self.path.exists():
                return nothing
        return self._use(query, nothing)

    def write(self, change: Callable[[sqlite3.Connection], object]) -> None:
        self._use(change, None)

    def _use(self, work: Callable[[sqlite3.Connection], T], nothing: T) -> T:
        try:
            try:
                return self._transact(work, nothing)
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if not _shows_damage(error):
                    raise
                self._set_aside()
                return self._transact(work, nothing)
        except (sqlite3.DatabaseError, OSError):
            self._notices.report(Trouble.CANNOT_SAVE, self.path.parent)
            return nothing

    def _transact(self, work: Callable[[sqlite3.Connection], T], nothing: T) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path, timeout=_BUSY_PATIENCE_S)) as database, database:
            version = database.execute("PRAGMA user_version").fetchone()[0]
            if version > VERSION:
                self._notices.report(Trouble.FROM_NEWER_VERSION, self.path)
                return nothing
            if version < VERSION:
                database.executescript(_SCHEMA)
            return work(database)

    def _set_aside(self) -> None:
        aside = self.path.replace(place_aside(self.path))
        with suppress(FileNotFoundError):
            Path(f"{self.path}-journal").replace(f"{aside}-journal")
        self._notices.report(Trouble.HISTORY_DAMAGED, aside)


def _shows_damage(error: Exception) -> bool:
    """As against a busy, full or read-only disk. A garbled schema fails to decode."""
    if isinstance(error, sqlite3.OperationalError):
        signs = ("no such table", "no such column", "has no column", "decode", "file format")
        return any(sign in str(error) for sign in signs)
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)
