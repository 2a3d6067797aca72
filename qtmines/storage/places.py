"""Where stored data lives."""

import os
import time
from itertools import count
from pathlib import Path

from PySide6.QtCore import QStandardPaths


def settings_folder() -> Path:
    return _folder(QStandardPaths.StandardLocation.GenericConfigLocation)


def data_folder() -> Path:
    return _folder(QStandardPaths.StandardLocation.GenericDataLocation)


def _folder(usual: QStandardPaths.StandardLocation) -> Path:
    if home := os.environ.get("QTMINES_HOME"):
        return Path(os.path.expanduser(home)).absolute()
    return Path(QStandardPaths.writableLocation(usual), "qtmines")


def place_aside(path: Path) -> Path:
    """An unused name under which to keep a damaged file."""
    stem = f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(aside for aside in map(path.with_name, names) if not aside.exists())
