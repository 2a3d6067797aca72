import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from qtmines.engine.kinds import LEVELS, Kind
from qtmines.storage import preferences as known
from qtmines.storage.store import Store
from tests.commands import DATA
from tests.games import record_win
from tests.storage.support import watched


@pytest.fixture
def reopen():
    """Gives another store on the same files, and the problems that it has reported."""
    stores = []

    def open_again():
        stores.append(store := Store())
        return store, watched(store, lambda notice: notice.problem)

    yield open_again
    for store in stores:
        store.close()


@pytest.fixture
def ini(store, home):
    store.preferences.update({known.NAME: "王小明", known.QUESTION_MARKS: False})
    store.preferences.remember_kind(Kind(LEVELS["expert"]))
    for time_ms in (23456, 34567):
        record_win(store, time_ms)
    store.wait_for_history()
    return home / "qtmines.ini"


@pytest.fixture
def old_ini(home):
    """As 1.0.0 leaves it: with no checks, and beside its backup."""
    home.mkdir(exist_ok=True)
    for name in ("qtmines.ini", "qtmines.ini.backup"):
        shutil.copyfile(DATA / "released/1.0.0/home/qtmines.ini", home / name)
    return home / "qtmines.ini"


@pytest.fixture
def fast_home(tmp_path, monkeypatch):
    """In memory where the system offers that: each repair waits for the disk three times."""
    if sys.platform != "linux" or not os.access("/dev/shm", os.W_OK):
        monkeypatch.setenv("QTMINES_HOME", str(tmp_path / "home"))
        yield tmp_path / "home"
        return
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        monkeypatch.setenv("QTMINES_HOME", folder)
        monkeypatch.setattr(tempfile, "tempdir", folder)
        yield Path(folder)
