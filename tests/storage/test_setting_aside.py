"""What cannot be used is kept, byte for byte, under a name of its own."""

import os
import time
import zlib
from contextlib import closing

import pytest

from qtmines.storage.files import place_aside
from qtmines.storage.notices import StorageProblem
from qtmines.storage.pending import MAGIC
from qtmines.storage.store import Store
from tests.games import record_win
from tests.storage.support import edit, times, watched


def asides(home, name):
    return [path.read_bytes() for path in sorted(home.glob(f"{name}.damaged-*"))]


def told_at_the_next_start():
    with closing(Store()) as store:
        return watched(store, lambda notice: notice)


def test_files_set_aside_in_one_second_do_not_overwrite_each_other(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "strftime", lambda _: "20270301-120000")
    for _ in range(3):
        place_aside(tmp_path / "a.ini").touch()
    endings = [path.name.removeprefix("a.ini.damaged-") for path in sorted(tmp_path.iterdir())]
    assert endings == ["20270301-120000", "20270301-120000-2", "20270301-120000-3"]


def test_a_sound_backup_is_not_kept_beside_the_damaged_settings(ini, home, reopen):
    edit(ini, b"23456", b"23457")
    damaged = ini.read_bytes()
    (notice,) = told_at_the_next_start()
    assert (notice.problem, notice.path.read_bytes()) == (StorageProblem.SETTINGS_DAMAGED, damaged)
    assert (asides(home, "qtmines.ini"), asides(home, "qtmines.ini.backup")) == ([damaged], [])
    assert times(reopen()[0]) == [23456, 34567]


def test_both_copies_are_kept_when_an_entry_is_sound_in_neither(ini, home):
    backup = home / "qtmines.ini.backup"
    edit(ini, b"23456", b"23457")
    edit(backup, b"23456", b"23458")
    damaged = [ini.read_bytes()], [backup.read_bytes()]
    (notice,) = told_at_the_next_start()
    assert (notice.problem, [notice.path.read_bytes()]) == (
        StorageProblem.HEROES_IN_DOUBT,
        damaged[0],
    )
    assert (asides(home, "qtmines.ini"), asides(home, "qtmines.ini.backup")) == damaged


@pytest.mark.parametrize(
    ("data", "is_kept"),
    [(b"", False), (b"junk", True), (MAGIC + b"\x01" + zlib.compress(b"[1]"), True)],
)
def test_an_old_pending_file_that_holds_no_change(ini, home, reopen, data, is_kept):
    (folder := home / "pending").mkdir(exist_ok=True)
    (path := folder / f"{1:020}-0.settings").write_bytes(data)
    os.utime(path, (10**9, 10**9))
    assert reopen()[1] == [StorageProblem.PENDING_DAMAGED] * is_kept
    assert [each.read_bytes() for each in folder.iterdir()] == [data] * is_kept
    assert not path.exists()


def test_a_stranger_s_file_among_the_pending_is_left_alone(ini, home, reopen):
    (folder := home / "pending").mkdir(exist_ok=True)
    (path := folder / "notes.settings").write_bytes(b"mine")
    os.utime(path, (10**9, 10**9))
    store, problems = reopen()
    record_win(store, 1000)
    assert (problems, path.read_bytes()) == ([], b"mine")
