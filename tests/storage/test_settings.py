import json
import os
import re
import sys

import pytest
from PySide6.QtCore import QSettings

from qtmines.engine.kinds import DEFAULT_SIZE, Kind, Size, Start
from qtmines.storage import preferences as known
from qtmines.storage import settings_copies
from qtmines.storage.hero_entry import entry_from_json
from qtmines.storage.notices import StorageProblem
from tests.commands import python, qtmines, qtmines_json
from tests.games import record_win
from tests.storage.support import ONE_CLICK_GAME, edit, times


def test_settings_are_read_back_in_a_new_process(store):
    for mines in range(1, 9):
        store.preferences.remember_kind(Kind(Size(24, 30, mines), Start.OPENING))
    store.preferences.update({known.QUESTION_MARKS: False, known.GEOMETRY: b"\0\xff"})
    printed = python(
        "from qtmines.storage.store import Store; from qtmines.storage.preferences import *\n"
        "p = Store().preferences\n"
        "print(*p[SIZE], p.kind.start.value, p[QUESTION_MARKS], p[GEOMETRY].hex(),"
        " [size.mines for size in p[CUSTOM_SIZES]])"
    )
    assert printed == "24 30 8 opening False 00ff [8, 7, 6, 5, 4, 3]\n"


@pytest.mark.parametrize(
    "name",
    ["<b>Al</b>", "Al, Jr", "@x", "王小明", '"a;b\\', "@Variant(x)", "x=@Size(1 2)", "😀", "007"],
)
def test_names_are_stored_as_typed(store, reopen, name):
    store.name_the_winner(record_win(store, 1000).game_id, name)
    assert [entry["name"] for entry in qtmines_json("scores")] == [name]
    (store.folder / "qtmines.ini.backup").unlink()  # so that the file is checked in full
    again, problems = reopen()
    assert (again.preferences[known.NAME], problems) == (name, [])


@pytest.mark.parametrize(
    "junk", ["99x99/5", "", "@Variant(\\0\\0\\0\\x7f)", "1, 2", "1, @Size(1 2)"]
)
def test_a_senseless_value_falls_back_alone(ini, reopen, junk):
    ini.write_text(ini.read_text("utf-8").replace("level=expert", f"level={junk}"), "utf-8")
    store, problems = reopen()
    assert store.preferences[known.SIZE] == DEFAULT_SIZE
    assert store.preferences[known.QUESTION_MARKS] is False
    assert (times(store), problems) == ([23456, 34567], [])


@pytest.mark.parametrize("junk", ["-5", "1.5", "NaN", "true", "null", '\\"fast\\"', "1e99", "abc"])
def test_a_junk_time_never_ranks(old_ini, home, reopen, junk):
    edit(old_ini, b"1234", junk.encode())
    (home / "qtmines.ini.backup").unlink()
    assert times(reopen()[0]) == [3000]


@pytest.mark.slow
def test_a_file_cut_anywhere_is_kept_aside_restored_and_told_once(ini, home, reopen):
    whole = ini.read_bytes()
    for length in range(0, len(whole.rstrip()), 17):
        ini.write_bytes(whole[:length])
        (home / "qtmines.ini.backup").write_bytes(whole)
        store, problems = reopen()
        assert (times(store), problems) == ([23456, 34567], [StorageProblem.SETTINGS_DAMAGED]), (
            length
        )
        assert store.preferences[known.NAME] == "王小明"
        (aside,) = home.glob("*.damaged-*")
        assert aside.read_bytes() == whole[:length]
        aside.unlink()
        assert reopen()[1] == []


def test_a_file_of_the_first_release_cut_within_a_character(old_ini, home, reopen):
    for path in home.iterdir():
        edit(path, "name=王小明".encode(), "name=小强".encode())
        edit(path, "王小明".encode(), b"Al")
    whole = old_ini.read_bytes()
    old_ini.write_bytes(whole[: whole.index("小".encode()) + 2])
    store, problems = reopen()
    assert (store.preferences[known.NAME], problems) == ("小强", [StorageProblem.SETTINGS_DAMAGED])


def test_with_no_backup_the_sound_lines_are_saved(ini, home, reopen):
    (home / "qtmines.ini.backup").unlink()
    ini.write_text(re.sub('23456.*"', "234", ini.read_text("utf-8")) + "\0\0\0", "utf-8")
    store, problems = reopen()
    assert (times(store), problems) == ([34567], [StorageProblem.HEROES_IN_DOUBT])


def test_a_missing_file_comes_back_from_the_backup(ini, reopen):
    ini.unlink()
    store, problems = reopen()
    assert (times(store), problems) == ([23456, 34567], [StorageProblem.SETTINGS_MISSING])


def test_the_next_version_reads_this_one_and_its_own(ini, reopen, monkeypatch):
    monkeypatch.setattr(settings_copies, "VERSION", settings_copies.VERSION + 1)
    store, problems = reopen()
    record_win(store, 1000)
    assert b"version=%d" % settings_copies.VERSION in ini.read_bytes()
    store, later_problems = reopen()
    assert (times(store), problems, later_problems) == ([1000, 23456, 34567], [], [])


def test_a_newer_file_is_left_untouched(ini, reopen):
    newer = re.sub(rb"version=\d", b"version=9", ini.read_bytes()) + b"new syntax\n"
    ini.write_bytes(newer)
    store, problems = reopen()
    assert record_win(store, 1000).rank == 1
    assert (ini.read_bytes(), problems) == (newer, [StorageProblem.FROM_NEWER_VERSION])


def test_what_a_killed_window_left_stops_nothing_and_is_tidied_away(ini, home, store):
    for name in ("qtmines.ini.lock", ".qtmines.ini.1a2b.tmp", ".qtmines.ini.77.tmp.lock"):
        (home / name).touch()
    store.preferences[known.FLAG_MODE] = True
    assert b"flag_mode=true" in ini.read_bytes()
    assert list(home.glob(".*")) == []


def test_the_hero_board_is_plain_qsettings(ini, store):
    settings = QSettings(str(ini), QSettings.Format.IniFormat)
    for entry in store.heroes.entries():
        assert entry_from_json(json.loads(settings.value(f"heroes/{entry.game_id}"))) == entry


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_linked_or_private_file_stays_so(ini, store, tmp_path):
    real = ini.rename(tmp_path / "dotfile")
    real.chmod(0o600)
    ini.symlink_to(real)
    store.preferences[known.FLAG_MODE] = True
    assert (ini.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert b"flag_mode=true" in real.read_bytes()


@pytest.mark.slow
def test_a_home_with_spaces_and_chinese(tmp_path):
    name = "我的 游戏 #1%20" + "?" * (sys.platform != "win32")
    home = {"QTMINES_HOME": str(tmp_path / name)}
    qtmines(*ONE_CLICK_GAME, typed="1 1\n小明\n", env=home)
    assert "小明" in qtmines("scores", env=home).stdout
    assert "小明" in qtmines("history", "--json", env=home).stdout


def test_the_usual_launch_imports_nothing_that_only_a_repair_needs(ini):
    printed = python(
        "import sys; from PySide6 import QtCore; before = set(sys.modules)\n"
        "from qtmines.storage.store import Store\n"
        "store = Store(); store.saved_game.claim(); print(len(store.heroes.entries()))\n"
        "print(*set(sys.modules) - before)"
    ).split()
    slow = {"sqlite3", "pickle", "ctypes", "filelock", "tempfile"}
    assert (printed[0], slow.intersection(printed)) == ("2", set())


def test_a_repair_is_told_even_by_a_command_that_ends_early(ini):
    ini.write_bytes(b"\0\1")
    assert "damaged" in qtmines("--version").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every file name is Unicode")
def test_a_home_whose_name_is_not_utf_8(tmp_path, monkeypatch, reopen):
    home = tmp_path / os.fsdecode("王".encode("gbk"))
    monkeypatch.setenv("QTMINES_HOME", str(home))
    store, problems = reopen()
    record_win(store, 1000)
    assert (b"time_ms" in (home / "qtmines.ini").read_bytes(), problems) == (True, [])
    assert times(reopen()[0]) == [1000]
