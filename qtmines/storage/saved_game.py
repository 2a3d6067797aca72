"""The game in progress, kept on disk for the next start."""

import os
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path

from qtmines.engine.game import Status
from qtmines.formats.files import read_file, write_durably
from qtmines.formats.recordings import decode_recording, encode_recording
from qtmines.play.recording import Recording
from qtmines.play.run import Run
from qtmines.refusal import Cause, Refusal
from qtmines.storage.background import Background
from qtmines.storage.locks import FileLock
from qtmines.storage.notices import Notices, Trouble
from qtmines.storage.places import place_aside

_SUFFIX = ".qtmr"


class SavedGame:
    """One window's slot. It holds the slot's lock while it lives, so no other window takes it."""

    def __init__(self, folder: Path, notices: Notices) -> None:
        self._folder = folder
        self._notices = notices
        self._path = folder / f"{os.urandom(6).hex()}{_SUFFIX}"
        self._lock: FileLock | None = None
        self._writer = Background()
        # Lets `discard` overtake a write that is under way, without waiting for the disk.
        self._guard = threading.Lock()
        self._discards = 0

    def claim(self) -> Recording | None:
        """Take over the latest unfinished game that no open window has."""
        for path in self._saves():
            try:
                lock = FileLock(path.with_suffix(".lock"))
            except OSError:
                continue
            if recording := self._read(path):
                self._path, self._lock = path, lock
                return recording
            _give_up(path, lock)
        return None

    def save(self, snapshot: Recording) -> None:
        """Returns at once."""
        self._writer.submit(partial(self._write, snapshot, self._discards))

    def discard(self) -> None:
        with self._guard, suppress(OSError):
            self._discards += 1
            if self._lock is not None:
                self._path.unlink(missing_ok=True)

    def close(self) -> None:
        self._writer.finish()
        if self._lock is not None:
            _give_up(self._path, self._lock)
            self._lock = None

    def _saves(self) -> list[Path]:
        # A save that could not be removed would let a lost game be played again.
        if not os.access(self._folder, os.W_OK):
            return []
        # A lock with no save was left by a killed window; listing it gets it tidied away.
        ages = {path.with_suffix(_SUFFIX): 0 for path in self._folder.glob("*.lock")}
        for path in self._folder.glob(f"*{_SUFFIX}"):
            with suppress(OSError):
                ages[path] = path.stat().st_mtime_ns
        return sorted(ages, key=ages.__getitem__, reverse=True)

    def _read(self, path: Path) -> Recording | None:
        try:
            recording = decode_recording(read_file(path))
            if recording.kind.size.fits() and Run.through(recording).game.status is Status.PLAYING:
                return recording
        except Refusal as refusal:
            if refusal.cause is Cause.NEWER_VERSION:
                self._notices.report(Trouble.FROM_NEWER_VERSION, path)
            if refusal.cause in (Cause.NEWER_VERSION, Cause.CANNOT_READ):
                return None
        with suppress(OSError):
            self._notices.report(Trouble.SAVED_GAME_DAMAGED, path.replace(place_aside(path)))
        return None

    def _write(self, snapshot: Recording, discards_then: int) -> None:
        if discards_then != self._discards:
            return
        draft = self._path.with_suffix(".tmp")
        try:
            self._lock = self._lock or FileLock(self._path.with_suffix(".lock"))
            write_durably(draft, encode_recording(snapshot))
            with self._guard:
                if discards_then == self._discards:
                    draft.replace(self._path)
        except OSError:
            self._notices.report(Trouble.CANNOT_SAVE, self._folder.parent)
        with suppress(OSError):
            draft.unlink()


def _give_up(path: Path, lock: FileLock) -> None:
    lock.release()
    with suppress(OSError):
        if not path.exists():
            path.with_suffix(".tmp").unlink(missing_ok=True)
            path.with_suffix(".lock").unlink()
