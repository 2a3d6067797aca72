"""The file that unexpected errors are written to."""

import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

from qtmines import __version__

_LARGEST_LOG = 2**20


def log_error(folder: Path, error: BaseException) -> Path:
    path = folder / "errors.log"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} qtmines {__version__} on {sys.platform}\n"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST_LOG:
            path.replace(folder / "errors.old.log")
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.writelines([heading, *traceback.format_exception(error), "\n"])
    return path
