"""Changes on their way into the settings or the history.

Each is first written to a new file of its own, which no lock guards and nobody else can be holding
open. That is quick enough for a click, and from then on no kill can lose it.
"""

import json
import os
import threading
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from qtmines.formats.files import LARGEST_FILE
from qtmines.storage.files import files_in, place_aside
from qtmines.storage.notices import IoFailure, Notice, Notices, StorageProblem, io_failure_of

MAGIC = b"QTMP"
VERSION = 2
"""Version 1 reads the same way, and has fewer kinds of change."""
_LONGEST_WRITE_S = 60
_STAMP_DIGITS = 20

Change = dict[str, Any]


class PendingChanges:
    """The changes that wait for one file. Whoever merges them must note their names there.

    Removing a change's own file can fail, and it must not be applied twice.
    """

    def __init__(self, data_folder: Path, suffix: str, notices: Notices) -> None:
        self._folder, self._suffix, self._notices = data_folder / "pending", suffix, notices
        self.unsaved: dict[str, Change] = {}
        """The changes that no disk has taken. They wait here until one does."""
        self.own: set[str] = set()
        """The names of the changes that this process has added, and has not merged."""
        self._lock = threading.Lock()

    def names(self) -> list[str]:
        """Returns the names of all waiting changes, oldest first."""
        pattern = f"{'[0-9]' * _STAMP_DIGITS}*{self._suffix}"
        return sorted({*self.unsaved}.union(path.name for path in files_in(self._folder, pattern)))

    def add(self, change: Change) -> None:
        with self._lock:
            # After all that are there, even if the clock stands still or was set back.
            stamp = max([time.time_ns(), *(int(n[:_STAMP_DIGITS]) + 1 for n in self.names())])
            name = f"{stamp:0{_STAMP_DIGITS}}-{os.urandom(4).hex()}{self._suffix}"
            self.own.add(name)
            self.unsaved[name] = change
            with suppress(OSError):  # `postpone` tells, if the merge fails too
                self._save()

    def postpone(self, why: Notice, *, is_last_try: bool = False) -> None:
        """Syncs the changes to disk where they are, after a failed merge, and reports why."""
        try:
            with self._lock:
                self._save()
            for name in list(self.own):
                with suppress(OSError), (self._folder / name).open("r+b") as file:
                    os.fsync(file.fileno())
        except OSError as error:
            why = Notice(StorageProblem.CANNOT_SAVE, self._folder.parent, io_failure_of(error))
        is_only_held = (
            why.problem is StorageProblem.SAVE_PUT_OFF and why.io_failure is IoFailure.HELD
        )
        if is_last_try or not is_only_held:  # a moment's hold is no news
            self._notices.report(why)

    def read(self, *, all_or_fail: bool = False) -> dict[str, Change]:
        """Returns the changes by name, oldest first.

        A merge needs `all_or_fail`, since a change that was skipped could later undo a newer one.
        """
        changes = {}
        for name in self.names():
            try:
                if change := self.unsaved.get(name) or self._read(self._folder / name):
                    changes[name] = change
            except OSError as error:
                if all_or_fail and not isinstance(error, FileNotFoundError):
                    raise
        return changes

    def remove(self, merged: list[str]) -> None:
        with self._lock:
            for name in merged:
                self.unsaved.pop(name, None)
                with suppress(OSError):
                    (self._folder / name).unlink()
            self.own = self.own.intersection(self.names()).difference(merged)

    def _save(self) -> None:
        for name, change in list(self.unsaved.items()):
            data = MAGIC + bytes([VERSION]) + zlib.compress(json.dumps(change).encode(), 0)
            self._folder.mkdir(parents=True, exist_ok=True)
            # With no draft, since a virus scanner could keep that from being renamed.
            try:
                (self._folder / name).write_bytes(data)
            except OSError:
                (self._folder / name).unlink(missing_ok=True)
                raise
            del self.unsaved[name]

    def _read(self, path: Path) -> Change | None:
        data = path.read_bytes()
        version, body = data[len(MAGIC) : len(MAGIC) + 1], data[len(MAGIC) + 1 :]
        if data.startswith(MAGIC) and version > bytes([VERSION]):
            self._notices.report(Notice(StorageProblem.FROM_NEWER_VERSION, path))
            return None
        with suppress(zlib.error, ValueError, RecursionError):
            unpacker = zlib.decompressobj()
            change = json.loads(unpacker.decompress(body, LARGEST_FILE * 4))
            if unpacker.eof and isinstance(change, dict):  # the checksum comes last
                return change
        with suppress(OSError):
            if abs(time.time() - path.stat().st_mtime) < _LONGEST_WRITE_S:
                return None  # it may still be being written
            if data:
                aside = path.replace(place_aside(path))
                self._notices.report(Notice(StorageProblem.PENDING_DAMAGED, aside))
            else:
                path.unlink()  # its writer was killed before it could call anything kept
        return None
