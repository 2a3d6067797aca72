import os
import re
import shutil
import subprocess

import pytest

from qtmines.engine.kinds import DEFAULT_SIZE, LEVELS, Kind, Size, Start
from qtmines.storage import preferences as known
from qtmines.storage import settings_file
from qtmines.storage.locks import FileLock
from qtmines.storage.notices import Trouble
from tests.commands import QTMINES, ROOT, python, qtmines, qtmines_json
from tests.games import record_win


@pytest.fixture
def ini(store, home):
    store.preferences.update({known.NAME: "王小明", known.QUESTION_MARKS: False})
    store.preferences.remember_kind(Kind(LEVELS["expert"]))
    for time_ms in (23456, 34567):
        record_win(store, time_ms)
    return home / "qtmines.ini"


def times(store):
    return [entry.time_ms for entry in store.heroes.entries()]


def test_settings_are_read_back_in_a_new_process(store):
    for mines in range(1, 9):
        store.preferences.remember_kind(Kind(Size(24, 30, mines), Start.OPENING))
    store.preferences.update({known.QUESTION_MARKS: False, known.GEOMETRY: b"\0\xff"})
    printed = python(
        "from qtmines.storage.store import Store; from qtmines.storage.preferences import *\n"
        "p = Store().preferences\n"
        "print(*p[SIZE], p[START].value, p[QUESTION_MARKS], p[GEOMETRY].hex(),"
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
    again, troubles = reopen()
    assert (again.preferences[known.NAME], troubles) == (name, [])


@pytest.mark.parametrize("junk", ["99x99/5", "", "@Variant(\\0\\0\\0\\x7f)", "1, 2"])
def test_a_senseless_value_falls_back_alone(ini, reopen, junk):
    ini.write_text(ini.read_text("utf-8").replace("level=expert", f"level={junk}"), "utf-8")
    store, troubles = reopen()
    assert store.preferences[known.SIZE] == DEFAULT_SIZE
    assert store.preferences[known.QUESTION_MARKS] is False
    assert (times(store), troubles) == ([23456, 34567], [])


@pytest.mark.parametrize("junk", ["-5", "1.5", "NaN", "true", "null", '\\"fast\\"', "1e99", "abc"])
def test_a_junk_time_never_ranks(ini, reopen, junk):
    ini.write_text(ini.read_text("utf-8").replace("23456", junk), "utf-8")
    assert times(reopen()[0]) == [34567]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "gbk"])
def test_a_file_saved_again_by_notepad_reads_the_same(ini, reopen, encoding):
    ini.write_bytes(ini.read_text("utf-8").strip().replace("\n", "\r\n").encode(encoding))
    store, troubles = reopen()
    record_win(store, 1000)
    assert troubles == []
    assert [(e["name"], e["time_ms"]) for e in qtmines_json("scores")] == [
        ("王小明", time_ms) for time_ms in (1000, 23456, 34567)
    ]


def test_a_file_cut_anywhere_is_kept_aside_restored_and_told_once(ini, home, reopen):
    whole = ini.read_bytes()
    for length in range(0, len(whole) - 1, 7):
        ini.write_bytes(whole[:length])
        (home / "qtmines.ini.backup").write_bytes(whole)
        store, troubles = reopen()
        assert (times(store), troubles) == ([23456, 34567], [Trouble.SETTINGS_DAMAGED]), length
        assert store.preferences[known.NAME] == "王小明"
        (aside,) = home.glob("*.damaged-*")
        assert aside.read_bytes() == whole[:length]
        aside.unlink()
        assert reopen()[1] == []


def test_with_no_backup_the_sound_lines_are_saved(ini, home, reopen):
    (home / "qtmines.ini.backup").unlink()
    ini.write_text(re.sub('23456.*"', "234", ini.read_text("utf-8")) + "\0\0\0", "utf-8")
    store, troubles = reopen()
    assert (times(store), troubles) == ([34567], [Trouble.SETTINGS_DAMAGED])


def test_a_missing_file_comes_back_from_the_backup(ini, reopen):
    ini.unlink()
    store, troubles = reopen()
    assert (times(store), troubles) == ([23456, 34567], [Trouble.SETTINGS_MISSING])


def test_a_newer_file_is_left_untouched(ini, reopen):
    newer = ini.read_bytes().replace(b"version=1", b"version=2") + b"new syntax\n"
    ini.write_bytes(newer)
    store, troubles = reopen()
    assert record_win(store, 1000).rank == 1
    assert (ini.read_bytes(), troubles) == (newer, [Trouble.FROM_NEWER_VERSION])


def test_a_stale_qsettings_lock_is_removed_and_not_waited_for(ini, store, monkeypatch):
    lock, sync = ini.with_name("qtmines.ini.lock"), settings_file._store
    lock.touch()
    was_there = []
    monkeypatch.setattr(
        settings_file, "_store", lambda *a: was_there.append(lock.exists()) or sync(*a)
    )
    store.preferences[known.FLAG_MODE] = True
    assert was_there == [False]


def test_on_a_full_disk_the_game_plays_on_and_loses_nothing(ini):
    resource = pytest.importorskip("resource")
    before = ini.read_bytes()
    done = qtmines(
        *("terminal", "--size", "2x2", "--mines", 3),
        typed="1 1\nAl\ny\n1 1\n",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)),
    )
    assert (done.returncode, done.stdout.count("You won!")) == (0, 2)
    assert done.stderr.count("cannot save") == len(done.stderr.splitlines()) == 1
    assert ini.read_bytes() == before


def test_a_home_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    home = {"QTMINES_HOME": str(tmp_path / "file" / "home")}
    done = qtmines("terminal", "--size", "2x2", "--mines", 3, typed="1 1\n", env=home)
    assert (done.returncode, "You won!" in done.stdout, "cannot save" in done.stderr) == (
        0,
        True,
        True,
    )


def test_a_home_with_spaces_and_chinese(tmp_path):
    home = {"QTMINES_HOME": str(tmp_path / "我的 游戏 #1?%20")}
    qtmines("terminal", "--size", "2x2", "--mines", 3, typed="1 1\n小明\n", env=home)
    assert "小明" in qtmines("scores", env=home).stdout
    assert "小明" in qtmines("history", "--json", env=home).stdout


@pytest.mark.skipif(not shutil.which("setpriv"), reason="needs Linux's setpriv")
def test_a_read_only_home_is_read_and_played_in(ini, store, home):
    store.wait_for_history()
    for path in (*home.iterdir(), home):
        path.chmod(0o555)
    # Root must give up its right to write anywhere.
    bound = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    command = [*bound, *QTMINES, "terminal", "--size", "2x2", "--mines", "3"]
    done = subprocess.run(command, input="1 1\n", capture_output=True, encoding="utf-8", cwd=ROOT)
    assert (done.returncode, done.stderr.count("cannot save")) == (0, 1)
    assert "Your name [王小明]" in done.stdout
    assert len(qtmines_json("scores")) == 2


def test_an_entry_that_could_not_be_written_is_tried_again_at_exit(store, home, monkeypatch):
    monkeypatch.setattr(settings_file, "_LOCK_PATIENCE_S", 0)
    with FileLock(home / "settings.guard"):
        assert record_win(store, 1000).rank == 1
    store.close()
    assert len(qtmines_json("scores")) == 1


def test_a_repair_is_told_even_by_a_command_that_ends_early(ini):
    ini.write_bytes(b"\0\1")
    assert "damaged" in qtmines("--version").stderr
