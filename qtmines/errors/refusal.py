"""Says why an input or request was refused, as data that `text` puts into words.

For a file, it also finds the real cause, since Windows gives one error for several.
"""

import errno
import os
import sys
from enum import Enum, auto

_SHARING_VIOLATION, _INVALID_NAME = 32, 123
_READ, _NOT_SHARED, _OPEN_EXISTING = 0x80000000, 0, 3


class Cause(Enum):
    """The reason for a refusal. `text/refusals.py` has a message for each."""

    # Boards
    SIZE_OUT_OF_RANGE = auto()
    MINES_OUT_OF_RANGE = auto()
    CELL_OFF_BOARD = auto()
    NO_LAYOUT = auto()
    # Positions
    NUMBERS_CONFLICT = auto()
    MINE_TOTAL_IMPOSSIBLE = auto()
    TOO_TANGLED = auto()
    TOO_DENSE = auto()
    NO_SIMPLE_BOARD = auto()
    NO_DEEP_BOARD = auto()
    BBBV_TOO_HIGH = auto()
    BBBV_TOO_LOW = auto()
    BBBV_TOO_NARROW = auto()
    NOTHING_TO_OPEN = auto()
    # Files
    CANNOT_READ = auto()
    CANNOT_WRITE = auto()
    EMPTY = auto()
    TOO_BIG = auto()
    UNKNOWN_FORMAT = auto()
    NEWER_VERSION = auto()
    DAMAGED = auto()
    CUT_SHORT = auto()
    # Board files
    MISSING_KEY = auto()
    NOT_A_NUMBER = auto()
    REPEATED = auto()
    NO_GRID = auto()
    ROW_LENGTH = auto()
    ROW_COUNT = auto()
    UNKNOWN_SYMBOL = auto()
    AMBIGUOUS_SYMBOL = auto()
    SEVERAL_GRIDS = auto()
    MINE_TWICE = auto()
    MINE_TOTAL_DISAGREES = auto()
    VIEW_DISAGREES = auto()
    WRONG_NUMBER = auto()
    # Boards as text
    TEXT_TOO_LONG = auto()
    TOO_MANY_LINES = auto()
    STRAY_ROW = auto()
    EMPTY_EDGE = auto()
    SEVERAL_BOARDS = auto()
    ID_WITHOUT_MINES = auto()
    DIGIT_COUNT = auto()
    OPENS_A_MINE = auto()
    SPOILER_NOT_CLOSED = auto()
    NUMBER_DISAGREES = auto()
    ARRAY_CUT = auto()
    ARRAY_SHORTENED = auto()
    NOTHING_COVERED = auto()
    # Pictures
    NOT_A_PICTURE = auto()
    PICTURE_DAMAGED = auto()
    PICTURE_TOO_LARGE = auto()
    NO_BOARD_IN_PICTURE = auto()
    # Share codes
    NOT_A_CODE = auto()
    CODE_MISTYPED = auto()
    # Replays
    NO_REPLAY_READER = auto()
    REPLAY_READER_BROKEN = auto()
    NOT_A_REPLAY = auto()
    NOT_A_BOARD = auto()
    MISLABELLED = auto()
    UNSUPPORTED_VERSION = auto()
    UNSUPPORTED_FORMAT = auto()
    UNSUPPORTED_SHIFT_CLICK = auto()
    UNSUPPORTED_TOGGLES = auto()
    UNSUPPORTED_MODE = auto()
    UNSUPPORTED_OPTION = auto()
    MINES_CHANGE = auto()
    REPLAY_UNREADABLE = auto()
    BAD_OPTION = auto()
    BAD_EVENT = auto()
    SET_DAMAGED = auto()
    SEVERAL_GAMES = auto()
    TOO_MANY_GAMES = auto()
    REPLAY_TOO_LONG = auto()
    NOT_IN_THE_HISTORY = auto()
    EVF_UNDO = auto()
    EVF_FLAG_WIN = auto()
    EVF_FROM_VIEW = auto()
    EVF_UNFINISHED = auto()
    # Imports
    ARCHIVE_UNSUPPORTED = auto()
    ZIP_DAMAGED = auto()
    ZIP_ENCRYPTED = auto()
    ZIP_TOO_BIG = auto()
    ZIP_TOO_MANY_FILES = auto()
    ZIP_TOO_DEEP = auto()
    CANNOT_IMPORT = auto()
    # Backups
    NOT_A_BACKUP = auto()
    BACKUP_DAMAGED = auto()
    FILE_IN_USE = auto()
    NO_SCRATCH_ROOM = auto()
    # The rest
    NOT_A_HERO_FILE = auto()
    WORKER_STOPPED = auto()


BBBV_CAUSES = Cause.BBBV_TOO_HIGH, Cause.BBBV_TOO_LOW, Cause.BBBV_TOO_NARROW


class Refusal(ValueError):
    """An error to tell the player. `details` fill its message; cells count from 0, lines from 1."""

    def __init__(self, cause: Cause, **details: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.details = details

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={value}" for name, value in self.details.items())
        return self.cause.name.lower().replace("_", " ") + (f" ({facts})" if facts else "")

    def __reduce__(self) -> tuple[object, ...]:
        # Refusals come back from worker processes, whatever a subclass's constructor takes.
        return ValueError.__new__, (type(self),), self.__dict__


def error_for(code: int, path: object) -> OSError:
    return OSError(code, os.strerror(code), str(path))


def real_cause(error: OSError) -> OSError:
    """Returns a more exact error. Call it at once, while the other program holds the file."""
    path = error.filename
    if isinstance(error, PermissionError) and path and is_open_elsewhere(path):
        return error_for(errno.EBUSY, path)
    if getattr(error, "winerror", None) == _INVALID_NAME:  # as of a wildcard that matched nothing
        return error_for(errno.ENOENT, path)
    return error


def is_open_elsewhere(path: str | os.PathLike[str]) -> bool:
    """Tells whether another program holds the file open, which matters only on Windows."""
    if sys.platform != "win32":
        return False
    import ctypes

    kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    handle = kernel.CreateFileW(os.fspath(path), _READ, _NOT_SHARED, None, _OPEN_EXISTING, 0, None)
    if handle == -1:
        return ctypes.get_last_error() == _SHARING_VIOLATION
    kernel.CloseHandle(handle)
    return False
