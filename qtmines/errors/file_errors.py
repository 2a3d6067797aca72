"""Finds the real cause of a file error, where Windows gives the same name to several."""

import errno
import os
import sys

_SHARING_VIOLATION, _INVALID_NAME = 32, 123
_READ, _NOT_SHARED, _OPEN_EXISTING = 0x80000000, 0, 3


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
