"""The settings as all windows see them: the file and its backup, then the pending changes."""

import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from qtmines.formats.files import LARGEST_FILE
from qtmines.storage.files import files_in, locked, place_aside, replace_file
from qtmines.storage.notices import IoFailure, Notice, Notices, StorageProblem, io_failure_of
from qtmines.storage.pending import Change, PendingChanges
from qtmines.storage.settings_copies import MERGED_KEY, Settings, as_text, combine

LOCK_TIMEOUT_S = 0.02
"""It is short, since writes come from the window's thread."""
TIMEOUT_AT_EXIT_S = 1


class SettingsFile:
    """Reads and writes the settings as strings, since QSettings gives other types back changed."""

    def __init__(self, path: Path, pending: PendingChanges, notices: Notices) -> None:
        self.path, self._backup = path, path.with_name(f"{path.name}.backup")
        self.pending, self._notices = pending, notices
        self.values: dict[str, str] = {}
        self.is_unread = False
        """Neither the file nor its backup could be read, so `values` may lack anything."""
        self._data: tuple[bytes | None, bytes | None] = None, None
        self._found = Settings({})
        self.reload()

    def reload(self, *, may_write: bool = True) -> None:
        """Reads what other windows have written, and repairs or merges what needs it."""
        # Before the file, or a change that is merged meanwhile would be seen in neither.
        pending = self.pending.read()
        try:
            found, self.is_unread = self._read(), False
        except OSError as error:
            found, may_write = self._found, False
            with suppress(OSError):
                if spare := _read(self._backup):
                    found = combine(spare, spare, self._backup)
            self.is_unread = not found.values
            if self.is_unread or io_failure_of(error) is not IoFailure.HELD:
                self._notices.report(
                    Notice(StorageProblem.CANNOT_READ, self.path, io_failure_of(error))
                )
        self.values = _changed(found, pending)
        if may_write and (found.damage or found.is_backup_due or found.is_newer or pending):
            why_not = self._try_to_merge(timeout_s=0)
            if why_not and found.is_newer:
                self._notices.report(why_not)
            elif why_not and found.damage and why_not.io_failure is not IoFailure.HELD:
                self._notices.report(why_not._replace(problem=StorageProblem.SETTINGS_NOT_REPAIRED))

    def put(self, changes: Mapping[str, str | None]) -> None:
        """Adds a pending change, which survives a kill until `merge`. None removes a key."""
        if changes:
            self.pending.add(dict(changes))
            self.values = _changed(Settings(self.values), {"": dict(changes)})

    def write(self, changes: Mapping[str, str | None]) -> None:
        self.put(changes)
        self.merge()

    def merge(self, *, is_last_try: bool = False) -> None:
        deadline = time.monotonic() + TIMEOUT_AT_EXIT_S * is_last_try
        while self.pending.own and (why_not := self._try_to_merge(LOCK_TIMEOUT_S)):
            if why_not.io_failure is not IoFailure.HELD or time.monotonic() >= deadline:
                self.pending.postpone(why_not, is_last_try=is_last_try)
                return
            time.sleep(LOCK_TIMEOUT_S)

    def remove_damaged_copies(self) -> None:
        for path in files_in(self.path.parent, f"{self.path.name}*.damaged-*"):
            with suppress(OSError):
                path.unlink()

    def _read(self) -> Settings:
        try:
            backup, failure = _read(self._backup), None
        except OSError as error:
            backup, failure = None, error
        if (data := (_read(self.path), backup)) != self._data:
            self._found = combine(data[0] or b"", backup or b"", self.path)
            self._data = data
        if failure and self._found.damage and not self._backup.is_dir():
            raise failure  # a repair without it could lose what only it holds
        return self._found._replace(is_backup_due=False) if failure else self._found

    def _try_to_merge(self, timeout_s: float) -> Notice | None:
        """Merges the pending changes. Returns the reason if it could not."""
        try:
            with locked(self.path.with_name("settings.guard"), timeout_s):
                pending, found = self.pending.read(all_or_fail=True), self._read()
                self.values = _changed(found, pending)
                if found.is_newer:
                    return Notice(StorageProblem.FROM_NEWER_VERSION, self.path)
                if found.damage or found.is_backup_due or self.values != found.values:
                    self._write(found, list(pending))
                self.pending.remove(list(pending))
                self.pending.own.clear()
        except OSError as error:
            return Notice(StorageProblem.SAVE_PUT_OFF, self.path, io_failure_of(error))
        return None

    def _write(self, found: Settings, merged: list[str]) -> None:
        for draft in files_in(self.path.parent, ".qtmines.ini.*.tmp*"):  # a killed window's
            with suppress(OSError):
                draft.unlink()
        text, (main, backup) = as_text(self.values, found, merged, self.path.parent), self._data
        evidence = {place_aside(self.path): main} if found.damage and main is not None else {}
        if found.damage is StorageProblem.HEROES_IN_DOUBT and backup:
            evidence[place_aside(self._backup)] = backup
        try:
            for path, data in (evidence | {self.path: text}).items():
                replace_file(path, data)
        except OSError:
            for path in evidence:
                path.unlink(missing_ok=True)
            raise
        if found.damage:
            problem = found.damage if evidence else StorageProblem.SETTINGS_MISSING
            self._notices.report(Notice(problem, next(iter(evidence), self._backup)))
        with suppress(OSError):  # the next reader sees that it is due
            replace_file(self._backup, text)
            self._read()  # now, so that the next winning click need not


def _read(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(min(os.fstat(file.fileno()).st_size, LARGEST_FILE))
    except (FileNotFoundError, NotADirectoryError):
        return None


def _changed(found: Settings, pending: dict[str, Change]) -> dict[str, str]:
    values, merged = dict(found.values), found.values.get(MERGED_KEY, "").split()
    for name, change in pending.items():
        if name not in merged:
            values.update(change)
    return {key: value for key, value in values.items() if isinstance(value, str)}
