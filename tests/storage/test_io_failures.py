"""What cannot be written at once reaches the disk some other way, and a notice names the cause."""

import errno
import os
import sqlite3
import stat
import sys
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from qtmines.errors.refusal import Refusal
from qtmines.formats.files import read_file
from qtmines.storage import pending, settings_file
from qtmines.storage import preferences as known
from qtmines.storage.files import write_file
from qtmines.storage.notices import IoFailure, Notice, StorageProblem, io_failure_of
from qtmines.storage.store import Store
from qtmines.text.notices import explain_notice
from qtmines.text.refusals import explain_refusal
from tests.commands import python, qtmines, qtmines_json, refused
from tests.games import record_win
from tests.storage.support import (
    ONE_CLICK_GAME,
    edit,
    full_disk,
    held_from_everyone,
    held_open,
    lock_of,
    needs_permissions,
    run_bound,
    times,
    watched,
)


def waiting(home, suffix=".settings"):
    return list(home.glob(f"pending/*{suffix}"))


@pytest.mark.slow
@pytest.mark.parametrize("hold", [held_open, held_from_everyone, lock_of])
def test_a_win_outlives_its_window_while_the_settings_are_held(ini, home, reopen, hold):
    before = ini.read_bytes()
    with hold(ini):
        told = watched(store := Store())
        result = record_win(store, 1000)
        store.name_the_winner(result.game_id, "Al")
        assert (result.rank, result.is_kept, told) == (1, True, [])
        store.close()
        assert told == [(StorageProblem.SAVE_PUT_OFF, IoFailure.HELD)]
        assert times(reopen()[0]) == [1000, 23456, 34567]
        assert ini.stat().st_size == len(before)
    assert [entry["name"] for entry in qtmines_json("scores")] == ["Al", "王小明", "王小明"]
    assert (b"name=Al" in ini.read_bytes(), waiting(home)) == (True, [])


@pytest.mark.slow
def test_a_win_outlives_a_kill_while_both_files_are_held(ini, home):
    with lock_of(ini), closing(sqlite3.connect(home / "history.sqlite3")) as reader:
        reader.executescript("BEGIN IMMEDIATE")
        python(
            "import os; from qtmines.storage.store import Store\n"
            "from tests.games import record_win\n"
            "record_win(store := Store(), 1000); store.wait_for_history(); os._exit(0)"
        )
        assert [len(qtmines_json(command)) for command in ("scores", "history")] == [3, 3]
        assert len(waiting(home, "")) == 2
    assert [len(qtmines_json(command)) for command in ("scores", "history")] == [3, 3]
    assert waiting(home, "") == []


def test_a_hold_that_passes_is_no_news(ini, home, store):
    with held_open(ini):
        record_win(store, 1000)
    store.close()
    assert (ini.read_bytes().count(b"time_ms"), waiting(home), watched(store)) == (3, [], [])


def test_pending_changes_keep_their_order_when_the_clock_goes_back(ini, store, reopen, monkeypatch):
    with lock_of(ini):
        for size in range(20, 30):
            monkeypatch.setattr(pending.time, "time_ns", lambda size=size: 1000 - size)
            store.preferences[known.CELL_SIZE] = size
    assert reopen()[0].preferences[known.CELL_SIZE] == 29


def test_a_merged_change_that_cannot_be_removed_is_not_applied_again(ini, home, store, reopen):
    with lock_of(ini):
        record_win(store, 1000)
    with held_open(*waiting(home)):
        store.heroes.reload()
        store.remove_heroes(bool)
        assert times(reopen()[0]) == []
    assert (times(reopen()[0]), waiting(home)) == ([], [])


def test_a_damaged_pending_change_is_told_once_it_cannot_be_still_on_its_way(
    ini, home, store, reopen
):
    with lock_of(ini):
        record_win(store, 1000)
    (path,) = waiting(home)
    path.write_bytes(path.read_bytes()[:-1])
    assert (reopen()[1], waiting(home)) == ([], [path])
    os.utime(path, (10**9, 10**9))
    assert (reopen()[1], reopen()[1]) == ([StorageProblem.PENDING_DAMAGED], [])


def test_a_newer_pending_change_is_left_untouched(ini, home, store, reopen):
    with lock_of(ini):
        record_win(store, 1000)
    (path,) = waiting(home)
    edit(path, b"QTMP\x02", b"QTMP\x03")
    again, problems = reopen()
    record_win(again, 2000)
    assert (problems, waiting(home)) == ([StorageProblem.FROM_NEWER_VERSION], [path])


@pytest.mark.slow
def test_a_read_only_settings_file_is_respected_and_named(ini, home):
    ini.chmod(stat.S_IREAD)
    before = ini.read_bytes()
    if sys.platform == "win32":
        if os.access(ini, os.W_OK):
            pytest.skip("this file system has no read-only attribute")
        done = qtmines(*ONE_CLICK_GAME, typed="1 1\n")
    elif sys.platform == "linux":
        done = run_bound(*ONE_CLICK_GAME, typed="1 1\n")
    else:
        pytest.skip("needs Linux or Windows")
    assert "qtmines.ini: it is read-only" in done.stderr
    assert ini.read_bytes() == before
    ini.chmod(stat.S_IREAD | stat.S_IWRITE)
    assert len(qtmines_json("scores")) == 3


@pytest.mark.slow
@needs_permissions
def test_a_read_only_home_is_read_and_played_in(ini, home):
    for path in (*home.rglob("*"), home):
        path.chmod(0o555)
    done = run_bound(*ONE_CLICK_GAME, typed="1 1\n")
    assert (done.returncode, done.stderr.count("cannot save")) == (0, 1)
    assert "no permission" in done.stderr
    assert len(qtmines_json("scores")) == 2


@needs_permissions
def test_damage_that_cannot_be_repaired_is_still_told(ini, home):
    edit(ini, b"23456", b"13456")
    home.chmod(0o555)
    done = run_bound("scores")
    assert ("23.456" in done.stdout, "cannot be repaired now" in done.stderr) == (True, True)


@pytest.mark.slow
def test_on_a_full_disk_the_game_plays_on_and_loses_nothing_older(ini, home):
    resource = pytest.importorskip("resource")
    before = ini.read_bytes(), qtmines_json("history")
    done = qtmines(
        *ONE_CLICK_GAME,
        typed="1 1\nAl\ny\n1 1\n",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)),
    )
    assert (done.returncode, done.stdout.count("You won!")) == (0, 2)
    assert done.stderr.count("the disk is full") == len(done.stderr.splitlines()) == 1
    assert (ini.read_bytes(), qtmines_json("history")) == before


@pytest.mark.parametrize("later", [Store.close, lambda store: record_win(store, 99_000)])
def test_a_win_on_a_full_disk_says_so_and_is_stored_once_there_is_room(ini, store, later):
    with full_disk():
        result = record_win(store, 1000)
        store.wait_for_history()
    assert (result.rank, result.is_kept, store.has_unsaved) == (1, False, True)
    assert watched(store) == [(StorageProblem.CANNOT_SAVE, IoFailure.FULL)]
    later(store)
    store.wait_for_history()
    for command in ("scores", "history"):
        assert 1000 in [game["time_ms"] for game in qtmines_json(command)]
    assert (store.has_unsaved, bool(store.history.stored_recording(result.game_id))) == (
        False,
        True,
    )


@pytest.mark.slow
@needs_permissions
def test_a_win_on_a_read_only_disk_is_stored_once_it_can_be_written(ini, home):
    code = """
from qtmines.storage.store import Store
from tests.games import record_win
store = Store()
paths = [store.folder, *store.folder.rglob("*")]
for path in paths: path.chmod(0o555)
assert not record_win(store, 1000).is_kept
store.wait_for_history()
assert len(list(store.history.all_games())) == 3
for path in paths: path.chmod(0o755)
store.close()
"""
    assert run_bound("-c", code, program=[sys.executable]).stderr == ""
    assert [len(qtmines_json(command)) for command in ("scores", "history")] == [3, 3]


def test_a_file_that_the_disk_has_no_room_for_leaves_the_old_one(tmp_path):
    write_file(path := tmp_path / "board", b"old")
    with full_disk(), pytest.raises(Refusal) as raised:
        write_file(path, bytes(100_000))
    assert "the disk is full" in explain_refusal(raised.value)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_scores_fails_only_when_neither_copy_can_be_read(ini, home):
    ini.unlink()
    ini.mkdir()
    assert "23.456" in qtmines("scores").stdout
    (home / "qtmines.ini.backup").unlink()
    assert "it is a folder" in refused("scores", "--json")


def test_a_home_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    home = {"QTMINES_HOME": str(tmp_path / "file" / "home")}
    done = qtmines(*ONE_CLICK_GAME, typed="1 1\n", env=home)
    assert (done.returncode, "You won!" in done.stdout) == (0, True)
    assert "a file stands where a folder should be" in done.stderr


@pytest.mark.parametrize("use", [read_file, lambda path: write_file(path, b"data")])
def test_a_folder_given_as_a_file_says_so(tmp_path, use):
    with pytest.raises(Refusal) as raised:
        use(tmp_path)
    assert "it is a folder" in explain_refusal(raised.value)


def test_every_problem_and_io_failure_has_words_of_its_own():
    notices = [Notice(problem, Path("where")) for problem in StorageProblem]
    notices += [
        Notice(StorageProblem.CANNOT_SAVE, Path("here"), io_failure) for io_failure in IoFailure
    ]
    assert len(set(map(explain_notice, notices))) == len(notices)


@contextmanager
def unreadable(path):
    """As on a disk that fails for this one file."""
    real = Path.open

    def open_(self, *arguments, **options):
        if self == path:
            raise OSError(errno.EIO, "Input/output error", str(path))
        return real(self, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", open_)
        yield


def test_damage_is_not_repaired_while_the_backup_cannot_be_read(ini, home, reopen):
    edit(ini, b"23456", b"23457")
    damaged = ini.read_bytes()
    with unreadable(home / "qtmines.ini.backup"):
        assert (reopen()[1], ini.read_bytes()) == ([StorageProblem.CANNOT_READ], damaged)
    assert times(reopen()[0]) == [23456, 34567]


def test_a_pending_change_that_cannot_be_read_hides_no_other_and_is_not_overtaken(
    ini, home, store, reopen
):
    with lock_of(ini):
        store.preferences[known.NAME] = "first"
        store.preferences[known.NAME] = "second"
    with unreadable(min(waiting(home))):
        assert reopen()[0].preferences[known.NAME] == "second"
        assert len(waiting(home)) == 2
    assert (reopen()[0].preferences[known.NAME], waiting(home)) == ("second", [])


def test_closing_waits_a_moment_for_the_settings(ini, home, store, monkeypatch):
    def hold():
        with lock_of(ini):
            is_held.set()
            is_closing.wait()
            time.sleep(0.1)

    told, is_held, is_closing = watched(store), threading.Event(), threading.Event()
    threading.Thread(target=hold).start()
    is_held.wait()
    store.preferences[known.NAME] = "Al"
    monkeypatch.setattr(settings_file, "TIMEOUT_AT_EXIT_S", 60)
    is_closing.set()
    store.close()
    assert (b"name=Al" in ini.read_bytes(), waiting(home), told) == (True, [], [])


@pytest.mark.skipif(sys.platform == "win32", reason="there it means that the file was held")
def test_a_refusal_for_a_writable_file_is_not_blamed_on_another_program(ini):
    assert io_failure_of(PermissionError(errno.EACCES, "", str(ini))) is IoFailure.NO_PERMISSION
