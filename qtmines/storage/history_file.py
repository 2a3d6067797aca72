"""The history's SQLite file, and what happens when it is held, damaged or out of date."""

import errno
import os
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from qtmines.storage import database as db
from qtmines.storage import trash
from qtmines.storage.backups import LARGE, Backups
from qtmines.storage.changes import apply_change, apply_pending
from qtmines.storage.files import locked, place_aside
from qtmines.storage.notices import HistoryUnavailable, Notice, Notices, StorageProblem
from qtmines.storage.pending import Change, PendingChanges

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

WRITE_TIMEOUT_S = 0.2
"""It is short, since the change is safe in its pending file meanwhile."""
TIMEOUT_AT_EXIT_S = 1
READ_TIMEOUT_S = 5
LONG_TIMEOUT_S = 10


class HistoryFile:
    """Reads and writes the file, and repairs it if it is damaged. Any thread or process may call.

    An error that is no fault of the file or the disk is a bug, and is raised.
    """

    def __init__(self, data_folder: Path, pending: PendingChanges, notices: Notices) -> None:
        self.path, self.notices, self._pending = data_folder / "history.sqlite3", notices, pending
        self._backups = Backups(self.path)
        self._is_checked = self._has_written = False
        self._temporary_copy: tuple[object, sqlite3.Connection] | None = None
        self._temporary_copy_lock = threading.Lock()

    def read(self, query: Work[T], *, is_thorough: bool = False) -> T:
        """Runs a query that sees the pending changes too. Raises HistoryUnavailable."""
        return self._with_repair(
            partial(self._read, query), StorageProblem.CANNOT_READ, is_thorough
        )

    def write(self, change: Change) -> None:
        self._pending.add(change)
        self.merge()

    def merge(self) -> None:
        try:
            self._with_repair(
                partial(self._commit, bool, WRITE_TIMEOUT_S), StorageProblem.SAVE_PUT_OFF
            )
        except HistoryUnavailable as unavailable:
            self._pending.postpone(unavailable.notice)

    def try_to_write(self, change: Change) -> bool:
        """Writes a change that can be worked out again, so a failure is only returned."""
        with suppress(HistoryUnavailable):
            commit = partial(self._commit, partial(apply_change, change), WRITE_TIMEOUT_S)
            self._with_repair(commit, StorageProblem.CANNOT_WRITE)
            return True
        return False

    def write_or_raise(
        self, work: Work[T], problem: StorageProblem = StorageProblem.CANNOT_WRITE
    ) -> T:
        """Writes in one transaction, never as a pending change. Raises HistoryUnavailable."""
        return self._with_repair(partial(self._commit, work, LONG_TIMEOUT_S), problem)

    def erase(self, deletions: list[int]) -> None:
        """Erases from the trash, then replaces the backups. Raises HistoryUnavailable."""
        self.write_or_raise(partial(trash.erase, deletions))
        self._with_repair(self._back_up, StorageProblem.CANNOT_BACK_UP)

    def close(self) -> None:
        if self._temporary_copy is not None:
            self._temporary_copy[1].close()
            self._temporary_copy = None

    def finish(self) -> None:
        """Merges for the last time, and backs up. Damage is reported at the next start."""
        self.close()
        try:
            if self._pending.own:
                self._check()
                self._commit(bool, TIMEOUT_AT_EXIT_S)
        except (*db.ERRORS, db.FromNewerVersion) as error:
            if why := self._notice_for(error, StorageProblem.SAVE_PUT_OFF):
                self._pending.postpone(why, is_last_try=True)
            return
        try:
            self._back_up()
        except (*db.ERRORS, db.FromNewerVersion) as error:
            if self._has_written and (
                why := self._notice_for(error, StorageProblem.CANNOT_BACK_UP)
            ):
                self.notices.report(why)

    def _with_repair(
        self, work: Callable[[], T], problem: StorageProblem, is_thorough: bool = False
    ) -> T:
        try:
            try:
                self._check(is_thorough)
                return work()
            except db.ERRORS as error:
                if db.io_failure_in(error) and "readonly database" not in str(error):
                    raise
            attempt, problem = problem, StorageProblem.HISTORY_NOT_REPAIRED
            self._repair()
            problem = attempt
            return work()  # if it fails again, that is a bug
        except (*db.ERRORS, db.FromNewerVersion) as error:
            if why := self._notice_for(error, problem):
                raise HistoryUnavailable(why) from error
            raise

    def _notice_for(self, error: Exception, problem: StorageProblem) -> Notice | None:
        if isinstance(error, db.FromNewerVersion):
            return Notice(StorageProblem.FROM_NEWER_VERSION, self.path)
        io_failure = db.io_failure_in(error)
        return Notice(problem, self.path, io_failure) if io_failure else None

    def _check(self, is_thorough: bool = False) -> None:
        """Checks the whole file once, unless it is large. Later it checks only the length."""
        if not self.path.exists():
            is_sound = not self._backups.newest_first()
        elif self._is_checked and not is_thorough:
            is_sound = not db.is_cut(self.path)
        else:
            with closing(db.connect_to_read(self.path, READ_TIMEOUT_S)) as database:
                is_due = not db.is_current(database) or self.path.stat().st_size <= LARGE
            is_sound = not db.is_cut(self.path)
            if is_thorough or is_due or self._backups.has_failed:
                is_sound = self._is_checked = db.is_sound(self.path)
        if not is_sound:
            raise sqlite3.DatabaseError("the history did not pass the check")

    def _repair(self) -> None:
        from qtmines.storage.salvage import rebuild

        with locked(self.path.with_name("history.guard"), 6 * LONG_TIMEOUT_S):
            is_there, backups = self.path.exists(), self._backups.newest_first()
            if is_there and db.is_sound(self.path) and not db.is_marked_read_only(self.path):
                return  # another process was first, or else the file is not to blame
            self.close()
            aside = place_aside(self.path)
            try:
                db.copy_files(self.path, aside)
                recovery = self._create(lambda new: rebuild(new, aside, backups))
            except BaseException:
                db.remove(aside)
                raise
        problem = StorageProblem.HISTORY_DAMAGED if is_there else StorageProblem.HISTORY_MISSING
        self.notices.report(
            Notice(problem, aside if is_there else self._backups.folder, None, recovery)
        )

    def _create(self, fill: Work[T]) -> T:
        """Makes a new file by way of a draft, so that an empty history is always a damaged one."""
        with db.scratch(self.path.with_suffix(".draft")) as draft:
            with closing(db.connect(draft)) as database, database:
                database.execute("BEGIN")
                db.prepare_to_write(database)
                result = fill(database)
                _stamp(database)
            db.remove_logs(self.path)
            draft.replace(self.path)
        self._is_checked = self._has_written = True
        return result

    def _commit(self, work: Work[T], timeout_s: float) -> T:
        # SQLite orders the writers. This lock keeps them out of a file that is being replaced.
        with locked(self.path.with_name("history.guard"), timeout_s):
            if not self.path.exists():
                self._create(bool)
            if not os.access(self.path, os.W_OK):  # SQLite would leave read-only logs behind
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(self.path))
            with closing(db.connect(self.path, timeout_s)) as database, database:
                was_current = db.is_current(database)
                database.execute("PRAGMA journal_mode = WAL")
                database.execute("BEGIN IMMEDIATE")
                db.prepare_to_write(database)
                apply_pending(database, pending := self._pending.read(all_or_fail=True))
                before = database.total_changes
                trash.expire(database)
                result = work(database)
                if pending or database.total_changes > before or not was_current:
                    _stamp(database)
                    self._has_written = True
            self._pending.remove(list(pending))
        return result

    def _read(self, query: Work[T]) -> T:
        if self.path.exists() and not self._pending.names():
            with closing(db.connect_to_read(self.path, READ_TIMEOUT_S)) as database:
                if db.is_current(database):
                    return query(database)
        with self._temporary_copy_lock:
            state = self._pending.names(), self.path.exists() and self.path.stat().st_mtime_ns
            if self._temporary_copy and self._temporary_copy[0] == state:
                return query(self._temporary_copy[1])
            try:
                if any(state):
                    self._commit(bool, WRITE_TIMEOUT_S)
            except db.ERRORS as error:
                if not db.io_failure_in(error):
                    raise
            else:
                if self.path.exists():
                    with closing(db.connect_to_read(self.path, READ_TIMEOUT_S)) as database:
                        return query(database)
            return query(self._make_temporary_copy(state))

    def _make_temporary_copy(self, state: object) -> sqlite3.Connection:
        """Brings a temporary copy up to date, since a held or read-only file cannot be."""
        # Before the file, or a change that is merged meanwhile would be seen in neither.
        pending = self._pending.read()
        self.close()
        copy = db.connect("")
        self._temporary_copy = None, copy
        if self.path.exists():
            with closing(db.connect_to_read(self.path, READ_TIMEOUT_S)) as database:
                db.copy_into(copy, database)
        with copy:
            copy.execute("BEGIN")
            db.prepare_to_write(copy)
            apply_pending(copy, pending)
        self._temporary_copy = state, copy
        return copy

    def _back_up(self) -> None:
        if self.path.exists():
            with closing(db.connect_to_read(self.path, TIMEOUT_AT_EXIT_S)) as database:
                if db.is_current(database):
                    self._backups.make_if_due(database)


def _stamp(database: sqlite3.Connection) -> None:
    """Marks the history as changed. A backup that has the same stamp lacks nothing."""
    database.execute("REPLACE INTO facts (name, value) VALUES ('stamp', random())")
