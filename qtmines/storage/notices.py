"""What the player must be told about stored data. No problem with it stops a game."""

import errno
import os
from collections.abc import Callable
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class StorageProblem(Enum):
    """What went wrong with stored data."""

    CANNOT_SAVE = auto()
    CANNOT_READ = auto()
    CANNOT_WRITE = auto()
    CANNOT_BACK_UP = auto()
    SAVE_PUT_OFF = auto()
    """The change is on disk, but not yet in its own file."""
    FROM_NEWER_VERSION = auto()
    SETTINGS_DAMAGED = auto()
    SETTINGS_NOT_REPAIRED = auto()
    SETTINGS_MISSING = auto()
    HEROES_IN_DOUBT = auto()
    """The settings were damaged, and no check shows that the hero board came back whole."""
    PENDING_DAMAGED = auto()
    SAVED_GAME_DAMAGED = auto()
    SAVED_GAME_TOO_LONG = auto()
    HISTORY_DAMAGED = auto()
    HISTORY_MISSING = auto()
    HISTORY_NOT_REPAIRED = auto()
    IMPORT_STOPPED = auto()


class IoFailure(Enum):
    """Why a file cannot be read or written."""

    HELD = auto()
    """Another program or window has it, and usually lets go soon."""
    FULL = auto()
    READ_ONLY = auto()
    NO_PERMISSION = auto()
    NOT_A_FOLDER = auto()
    NOT_A_FILE = auto()
    DISK_ERROR = auto()


IO_FAILURES: dict[int | None, IoFailure] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), IoFailure.FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM), IoFailure.NO_PERMISSION),
    **dict.fromkeys((errno.ENOTDIR, errno.EEXIST), IoFailure.NOT_A_FOLDER),
    errno.EBUSY: IoFailure.HELD,
    errno.EROFS: IoFailure.READ_ONLY,
    errno.EISDIR: IoFailure.NOT_A_FILE,
}


def io_failure_of(error: OSError) -> IoFailure:
    if isinstance(error, TimeoutError):
        return IoFailure.HELD
    path = error.filename2 or error.filename
    if isinstance(error, PermissionError) and os.name == "nt" and path and os.access(path, os.W_OK):
        # Windows says "permission denied" for both of these.
        return IoFailure.NOT_A_FILE if os.path.isdir(path) else IoFailure.HELD
    return IO_FAILURES.get(error.errno, IoFailure.DISK_ERROR)


class Recovery(NamedTuple):
    """What came back of a damaged history."""

    games: int
    newer_games: int
    """How many of them no sound backup has."""
    lost_replays: int
    backup_date: datetime | None
    is_whole: bool


class Notice(NamedTuple):
    """One problem with one file, which `text` puts into words."""

    problem: StorageProblem
    path: Path
    io_failure: IoFailure | None = None
    recovery: Recovery | None = None


class HistoryUnavailable(Exception):
    """The history cannot be read, or cannot take what must not wait."""

    def __init__(self, notice: Notice) -> None:
        super().__init__(notice)
        self.notice = notice


class Notices:
    """Passes each notice on once, holding it until somebody listens. Any thread may report."""

    def __init__(self) -> None:
        self.told: list[Notice] = []
        self._held: list[Notice] = []
        self._listener: Callable[[Notice], object] | None = None

    def listen(self, listener: Callable[[Notice], object] | None) -> None:
        self._listener = listener
        while listener and self._held:
            listener(self._held.pop(0))

    def report(self, notice: Notice) -> None:
        # One full disk is one piece of news, however many files it stops.
        is_a_repeat = notice.problem is StorageProblem.CANNOT_SAVE and any(
            told.problem is StorageProblem.CANNOT_SAVE for told in self.told
        )
        if not (is_a_repeat or notice in self.told):
            self.told.append(notice)
            (self._listener or self._held.append)(notice)

    def forget(self, problem: StorageProblem) -> None:
        """Notes that the problem is over, so that it is reported if it comes again."""
        self.told = [notice for notice in self.told if notice.problem is not problem]
