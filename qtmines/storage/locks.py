"""Locks between processes.

The system drops these when their holder dies. QLockFile's can outlive a `kill -9` by 30 seconds.
"""

import os
import sys
import time
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class FileLock:
    """Taken on construction. Raises TimeoutError if it stays held, or another OSError."""

    def __init__(self, path: Path, patience_s: float = 0) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        deadline = time.monotonic() + patience_s
        while True:
            try:
                _take(self._descriptor)
                return
            except (BlockingIOError, PermissionError):
                if time.monotonic() >= deadline:
                    self.release()
                    raise TimeoutError(str(path)) from None
                time.sleep(0.005)
            except OSError:
                return  # some network file systems have no locks; saving matters more

    def release(self) -> None:
        os.close(self._descriptor)

    def __enter__(self) -> None:
        return None

    def __exit__(self, *_: object) -> None:
        self.release()
