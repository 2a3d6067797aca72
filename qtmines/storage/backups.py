"""The history's automatic backups. Each is a plain history file that has passed the check."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from qtmines.storage import database as db
from qtmines.storage.files import files_in, locked

KEPT = 4
LARGE = 50 * 2**20
"""A larger history is backed up at most daily, and is not checked at every start."""
_DAY_S = 86_400
LOCK_TIMEOUT_S = 10


class Backups:
    """Makes automatic backups beside the history, and keeps the newest few."""

    def __init__(self, history: Path) -> None:
        self._history, self.folder = history, history.with_name("backups")
        self._draft = self.folder / "draft"

    @property
    def has_failed(self) -> bool:
        """Whether the last copy failed its check, or was interrupted before it."""
        return self._draft.exists()

    def newest_first(self) -> list[Path]:
        return files_in(self.folder, "history-[0-9]*.sqlite3")[::-1]

    def make_if_due(self, database: sqlite3.Connection) -> None:
        """Makes a backup if the newest is out of date. Raises SQLite's and the disk's errors."""
        with locked(self.folder / "backups.lock", LOCK_TIMEOUT_S):
            older = self.newest_first()
            if db.fact(database, "erasing"):
                self._replace_all(database, older)
            elif not older or self._is_behind(older[0], database):
                self._make(database, older)
                for path in older[KEPT - 1 :]:
                    db.remove(path)

    def _replace_all(self, database: sqlite3.Connection, older: list[Path]) -> None:
        database.execute("VACUUM")  # free pages still hold what was deleted
        self._make(database, older)
        for path in older + files_in(self._history.parent, f"{self._history.name}.damaged-*"):
            db.remove(path)
        database.execute("DELETE FROM facts WHERE name = 'erasing'")

    def _is_behind(self, newest: Path, database: sqlite3.Connection) -> bool:
        is_large = min(self._history.stat().st_size, newest.stat().st_size) > LARGE
        if is_large and not self.has_failed and abs(time.time() - newest.stat().st_mtime) < _DAY_S:
            return False
        with suppress(*db.ERRORS, db.FromNewerVersion), closing(db.connect_to_read(newest)) as old:
            return db.fact(old, "stamp") != db.fact(database, "stamp") or self.has_failed
        return True

    def _make(self, database: sqlite3.Connection, older: list[Path]) -> None:
        db.remove(self._draft)
        try:
            with closing(db.connect(self._draft)) as copy:
                db.copy_into(copy, database)
                copy.execute("DELETE FROM facts WHERE name = 'erasing'")
        except db.ERRORS as error:
            if db.io_failure_in(error):
                db.remove(self._draft)  # it may be what fills the disk
            raise
        if not db.is_sound(self._draft):
            os.truncate(self._draft, 0)  # it stays, as a mark
            raise sqlite3.DatabaseError("the copy did not pass the check")
        number = int(older[0].name[8:16]) + 1 if older else 1
        self._draft.replace(self.folder / f"history-{number:08}-{time.strftime('%Y%m%d')}.sqlite3")
