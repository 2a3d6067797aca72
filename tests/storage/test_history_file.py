"""The history's file: held, damaged, newer or migrated."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from qtmines.engine.kinds import Kind
from qtmines.play.playback import Playback
from qtmines.storage import database, history_file, migrations
from qtmines.storage.history import BY_DATE, GameFilter
from qtmines.storage.notices import HistoryUnavailable, IoFailure, StorageProblem
from qtmines.storage.pending import PendingChanges
from qtmines.storage.statistics import statistics_of
from tests.commands import QTMINES, ROOT, python, qtmines, qtmines_json, refused
from tests.games import SMALL, record_win
from tests.storage.support import (
    ONE_CLICK_GAME,
    held_from_everyone,
    needs_permissions,
    run_bound,
    sql,
    watched,
)

ALL = GameFilter(Kind(SMALL.size))
CORRECTED = [
    ("won", True, 3),
    *[("abandoned", True, 0)] * 3,
    ("abandoned", False, 0),
    ("won", False, 2),
    ("lost", False, 0),
]


@pytest.fixture
def path(home):
    """Written by 1.0.0: a win, three abandoned games, one after a hint, two from a view, and an
    abandoned one on the largest board."""
    home.mkdir()
    sample = Path(__file__).with_name("data") / "history-of-1.0.0.sqlite3"
    return shutil.copyfile(sample, home / "history.sqlite3")


def figures(games):
    return [(game["outcome"], game["ranked"], game["bbbv_solved"]) for game in games[:7]]


def test_the_rows_of_the_first_release_are_corrected(path, store):
    games = qtmines_json("history")
    assert (figures(games), games[7]["ranked"]) == (CORRECTED, True)
    assert sql(path, "PRAGMA user_version") == [(len(migrations.MIGRATIONS),)]
    totals = statistics_of(store.history, ALL)
    assert (totals.wins, totals.games, totals.restarts, totals.practice) == (1, 1, 4, 2)
    for game in store.history.all_games():
        recording = store.history.stored_recording(game.game_id).decode()
        assert Playback(recording).summary._replace(time_ms=0) == game.summary._replace(time_ms=0)


def test_a_damaged_recording_stops_no_migration(path):
    sql(path, "UPDATE recordings SET data = iif(id = 2, 'text', substr(data, 1, length(data) - 3))")
    assert len(qtmines_json("history")) == 8


def test_an_appended_step_runs_once(path, store, monkeypatch):
    def add_a_column(history):
        history.execute("ALTER TABLE games ADD imported INTEGER NOT NULL DEFAULT 0")

    assert len(qtmines_json("history")) == 8
    monkeypatch.setattr(database, "MIGRATIONS", [*migrations.MIGRATIONS, add_a_column])
    for time_ms in (1, 2):
        record_win(store, time_ms)
    store.wait_for_history()
    assert (sql(path, "SELECT count(imported) FROM games"), watched(store)) == ([(10,)], [])
    store.close()
    assert database.is_sound(path)


def test_a_kill_during_a_migration_leaves_the_file_as_it_was(path):
    before = sql(path, "SELECT * FROM games")
    python(
        "import os; from qtmines.storage import migrations, store\n"
        "def die(database):\n"
        "    database.execute('PRAGMA cache_size = 1')\n"
        "    database.execute('UPDATE recordings SET data = zeroblob(99999)')\n"
        "    os._exit(0)\n"
        "migrations.MIGRATIONS.append(die); store.Store().history.kinds(); exit(1)"
    )
    assert Path(f"{path}-wal").stat().st_size
    assert (sql(path, "SELECT * FROM games"), sql(path, "PRAGMA user_version")) == (before, [(1,)])
    assert figures(qtmines_json("history")) == CORRECTED


@pytest.mark.slow
def test_four_processes_meet_an_old_file_at_once(path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    readers = [subprocess.Popen([*QTMINES, "history", "--json"], cwd=ROOT, **pipes) for _ in "1234"]
    printed = {reader.communicate(timeout=120)[0].decode() for reader in readers}
    assert printed == {qtmines("history", "--json").stdout}


@pytest.mark.slow
@pytest.mark.parametrize("hold", ["BEGIN; SELECT * FROM games", "BEGIN IMMEDIATE"])
def test_all_goes_on_while_another_program_holds_the_file(path, home, store, hold):
    history, before = store.history, path.read_bytes()
    with closing(sqlite3.connect(path)) as other:
        other.executescript(hold)
        kept, _ = record_win(store, 1000), record_win(store, 2000)
        store.name_the_winner(kept.game_id, "Al")
        store.wait_for_history()
        history.delete([1, history.places(ALL, BY_DATE, descending=True)[0]])
        assert statistics_of(history, ALL).win_times_ms == [1000]
        assert history.stored_recording(kept.game_id)[1] == "Al"
        meanwhile = qtmines_json("history")
        store.close()
        assert watched(store) == [(StorageProblem.SAVE_PUT_OFF, IoFailure.HELD)]
    assert path.read_bytes() == before
    assert qtmines_json("history") == meanwhile
    assert (sql(path, "SELECT count(*) FROM recordings"), list(home.glob("pending/*"))) == (
        [(8,)],
        [],
    )


def test_a_merged_game_whose_file_stayed_behind_does_not_come_back(path, home, store):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        record_win(store, 1000)
        store.wait_for_history()
    (pending,) = home.glob("pending/*")
    data = pending.read_bytes()
    store.history.delete(store.history.places(ALL, BY_DATE, descending=True))
    pending.write_bytes(data)
    assert statistics_of(store.history, ALL).games == 0


def test_a_file_locked_against_readers_is_not_taken_for_empty(path, store, monkeypatch):
    monkeypatch.setattr(history_file, "READ_TIMEOUT_S", 0)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(HistoryUnavailable):
            next(store.history.all_games())
        assert store.history.kinds() == []
    assert watched(store) == [(StorageProblem.CANNOT_READ, IoFailure.HELD)]


def test_a_file_held_from_everyone_loses_no_game(path, store):
    with held_from_everyone(path):
        record_win(store, 1000)
        store.wait_for_history()
        assert "holding the file" in refused("history")
    assert len(qtmines_json("history")) == 9


@pytest.mark.slow
@needs_permissions
def test_an_old_file_that_is_read_only_reads_corrected_and_one_that_is_forbidden_fails(path):
    expected = qtmines("history", "--json", env={"QTMINES_HOME": str(twin_of(path))}).stdout
    path.chmod(0o444)
    done = run_bound("history", "--json")
    assert (done.stdout, done.stderr) == (expected, "")
    path.chmod(0)
    done = run_bound("history", "--json")
    assert (done.returncode, done.stdout, "no permission" in done.stderr) == (2, "", True)


def twin_of(path):
    return shutil.copytree(path.parent, path.parent.with_name("twin"))


def test_a_bug_in_a_query_is_raised_and_costs_no_file(path, home, store):
    with pytest.raises(sqlite3.OperationalError, match="no such column"):
        store.history.rows("SELECT nothing_here FROM games", ())
    assert (watched(store), list(home.glob("*.damaged-*"))) == ([], [])


def test_a_reader_in_another_program_holds_up_no_game(path, home, store):
    assert len(qtmines_json("history")) == 8
    with closing(sqlite3.connect(path)) as other:
        other.executescript("BEGIN; SELECT * FROM games")
        record_win(store, 1000)
        store.close()
        assert (list(home.glob("pending/*")), watched(store)) == ([], [])
    assert sql(path, "SELECT count(*) FROM games") == [(9,)]


def test_a_waiting_change_of_a_later_kind_is_called_newer_and_kept(store, home):
    PendingChanges(home, ".history", store.notices).add({"do": "something later"})
    record_win(store, 1000)
    store.close()
    assert watched(store) == [(StorageProblem.FROM_NEWER_VERSION, None)]
    assert len(list((home / "pending").iterdir())) == 2


def test_a_newer_file_is_left_untouched(path, store):
    sql(path, "PRAGMA user_version = 999")
    newer = path.read_bytes()
    record_win(store, 1000)
    store.close()
    assert (watched(store), path.read_bytes()) == (
        [(StorageProblem.FROM_NEWER_VERSION, None)],
        newer,
    )


@pytest.mark.parametrize("form", ["--json", "--csv"])
@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: sql(path, "PRAGMA user_version = 999"), "newer qtmines"),
        (lambda path: path.write_bytes(b"junk" * 99), "was damaged"),
        (lambda path: path.unlink() or path.mkdir(), "it is a folder"),
    ],
)
def test_the_command_fails_when_it_cannot_read(path, spoil, words, form):
    spoil(path)
    done = qtmines("history", form)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr


def test_reading_an_empty_history_creates_nothing(home):
    assert (qtmines_json("history"), home.exists()) == ([], False)


@pytest.mark.slow
@needs_permissions
def test_a_file_that_was_read_only_for_a_while_takes_games_again(path, home):
    assert len(qtmines_json("history")) == 8
    path.chmod(0o444)
    assert "history.sqlite3: it is read-only" in run_bound(*ONE_CLICK_GAME, typed="1 1\n").stderr
    assert run_bound("history", "--json").stdout.count("time_ms") == 9
    path.chmod(0o644)
    assert (run_bound("history").stderr, list(home.glob("pending/*"))) == ("", [])
    assert sql(path, "SELECT count(*) FROM games") == [(9,)]


@pytest.mark.slow
@needs_permissions
def test_a_history_on_a_read_only_disk_is_read(path, home):
    expected = qtmines("history", "--json").stdout
    home.chmod(0o555)
    done = run_bound("history", "--json")
    assert (done.stdout, done.stderr) == (expected, "")
