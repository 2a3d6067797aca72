"""`qtmines backup` and `qtmines restore`: everything moves, and nothing is overwritten."""

import io
import json
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from qtmines.engine.kinds import Kind, Size
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.replays.evf import write_evf
from qtmines.storage import backup_file
from qtmines.storage import preferences as known
from qtmines.storage.backup_file import restore_backup, write_backup
from qtmines.storage.store import Store
from qtmines.training.rating import Rating
from qtmines.training.topics import Topic
from tests.archives import zipped
from tests.commands import DATA, qtmines, qtmines_json, refused
from tests.games import record, record_daily, record_win
from tests.losses import lost_game, study_everything
from tests.storage.histories import (
    GAMES_IN_THE_SAMPLE,
    HISTORY,
    backups_in,
    contents,
    contents_now,
    copy_the_sample,
    files_of,
    games_in,
)
from tests.storage.support import full_disk, needs_permissions, run_bound, sql
from tests.storage.test_training import DAILY, NEXT_DAILY, NOW, ON_EXPERT


@pytest.fixture
def move_to(tmp_path, monkeypatch):
    def move(computer):
        monkeypatch.setenv("QTMINES_HOME", str(tmp_path / computer))
        return tmp_path / computer

    return move


@pytest.fixture
def backup(tmp_path, move_to):
    """Made on the computer `old`. The test goes on in `home`."""
    copy_the_sample(move_to("old"))
    back_up(tmp_path / "备份.zip")
    move_to("home")
    return tmp_path / "备份.zip"


def back_up(path, progress=float):
    with closing(Store()) as store:
        settings = store.heroes.entries(), store.preferences.for_a_backup()
        write_backup(path, store.history_file, *settings, progress)


def restore(path):
    restored = qtmines_json("restore", path)
    return restored["added"], restored["already_there"]


@pytest.mark.slow
def test_everything_moves_and_a_second_time_adds_nothing(tmp_path, move_to):
    def printed():
        imports = qtmines_json("import", "--list")
        return qtmines_json("history"), qtmines_json("scores"), imports, contents_now()

    copy_the_sample(move_to("old"))
    assert "12 games" in qtmines("backup", path := tmp_path / "all").stdout
    before, new = printed(), move_to("new")
    assert (restore(path), printed()) == ((GAMES_IN_THE_SAMPLE, 0), before)
    assert games_in(*backups_in(new)) == GAMES_IN_THE_SAMPLE
    assert (restore(path), printed()) == ((0, GAMES_IN_THE_SAMPLE), before)
    preferences = Store().preferences
    assert (preferences[known.THEME], preferences[known.NAME]) == ("dark", "王小明")
    assert preferences[known.CUSTOM_SIZES] == ((24, 30, 200),)


@pytest.mark.slow
def test_two_computers_end_with_all_of_both(backup, tmp_path, move_to):
    with closing(Store()) as store:
        record_win(store, 1111)
        store.training.finish_lesson("chords")
        store.training.finish_run(9)
        for _ in range(3):
            store.training.rate(Topic.GUESS, True, Rating(1500, 90))
        record_daily(store, NEXT_DAILY, True, 5000)
        record_daily(store, DAILY, False, 100)
    back_up(other := tmp_path / "other.zip")
    assert restore(backup) == (GAMES_IN_THE_SAMPLE, 0)
    here, training = contents_now(), Store().training
    assert (training.puzzles().rating, training.puzzles().rated) == ((1500, 90), 5)
    assert (training.puzzles().best_run, training.lessons()["chords"]) == (14, (3, True))
    assert [each[:2] for each in training.daily_results().values()] == [
        (True, 81_000),
        (True, 5000),
    ]
    move_to("old")
    assert (restore(other), contents_now()) == ((1, 0), here)


@pytest.mark.slow
def test_an_older_backup_takes_no_progress_back(backup):
    restore(backup)
    with closing(Store()) as store:
        store.training.rate(Topic.CHAIN, False, Rating(700, 100))
        store.training.mistakes.answered(store.training.mistakes.due(NOW)[0].mistake_id, True, NOW)
        store.rename(store.heroes.entries()[0].game_id, "Renamed")
    before = contents_now()
    assert (restore(backup), contents_now()) == ((0, GAMES_IN_THE_SAMPLE), before)


def test_options_chosen_here_stay_and_the_window_s_place_does_not_travel(tmp_path, move_to):
    with closing(Store()) as store:
        store.preferences.update(
            {known.VOLUME: 10, known.NAME: "王\u3000明", known.GEOMETRY: b"\1"}
        )
        store.preferences.remember_kind(Kind(Size(5, 5, 5)))
    back_up(path := tmp_path / "all.zip")
    move_to("new")
    with closing(Store()) as store:
        store.preferences[known.VOLUME] = 90
        store.preferences.remember_kind(Kind(Size(6, 6, 6)))
    assert restore(path) == (0, 0)
    found = map(Store().preferences.__getitem__, (known.VOLUME, known.NAME, known.GEOMETRY))
    assert list(found) == [90, "王\u3000明", b""]
    assert Store().preferences[known.CUSTOM_SIZES] == ((6, 6, 6), (5, 5, 5))


@pytest.mark.slow
def test_a_game_that_came_over_as_a_replay_file_is_not_doubled(tmp_path, move_to):
    pytest.importorskip("ms_toollib")
    with closing(Store()) as store:
        lost = record(store, lost_game(ON_EXPERT[0])).recording
        (replay := tmp_path / "a.evf").write_bytes(write_evf(replace(lost, player="Ann")))
    back_up(played := tmp_path / "played.zip")
    move_to("new")
    assert qtmines_json("import", replay, "--mine", "Ann")["added"] == 1
    with closing(Store()) as store:
        study_everything(store)
        store.training.mistakes.answered(store.training.mistakes.due(NOW)[0].mistake_id, True, NOW)
    back_up(imported := tmp_path / "imported.zip")
    assert (restore(played), restore(imported)) == ((0, 1), (0, 1))
    assert [game["imported"] for game in qtmines_json("history")] == [False]
    assert Store().training.mistakes.counts(NOW).waiting == 1


@pytest.mark.slow
def test_a_backup_mends_a_game_that_lost_its_replay(backup, home, store):
    restore(backup)
    before = contents(store)
    store.history_file.write_or_raise(lambda base: base.execute("UPDATE recordings SET data = x''"))
    assert (restore(backup), contents(store)) == ((0, GAMES_IN_THE_SAMPLE), before)


@pytest.mark.parametrize(("release", "games"), [("1.0.0/home", 4), ("1.1.0/everything/home", 12)])
def test_a_history_file_of_any_release_can_be_restored(release, games):
    path = DATA / "released" / release / HISTORY
    before = files_of(path.parent)
    assert (restore(path), files_of(path.parent)) == ((games, 0), before)


def test_what_was_deleted_is_not_in_the_file(tmp_path, home, store):
    copy_the_sample(home)
    store.imports.undo(2)
    store.history.delete([2])
    back_up(path := tmp_path / "all.zip")
    with zipfile.ZipFile(path) as archive:
        data = archive.read(HISTORY)
    assert (b"Ann-900" in data, b"Bo-800" in data, b"Al, Jr" in data) == (True, False, False)


def test_games_that_a_held_history_cannot_take_are_in_the_file(tmp_path, home, store, move_to):
    copy_the_sample(home)
    with closing(sqlite3.connect(home / HISTORY)) as other:
        other.execute("BEGIN IMMEDIATE")
        record_win(store, 1000)
        store.wait_for_history()
        back_up(path := tmp_path / "all.zip")
    move_to("new")
    assert restore(path) == (GAMES_IN_THE_SAMPLE + 1, 0)


@pytest.mark.slow
@needs_permissions
def test_a_read_only_home_is_backed_up_and_takes_no_restore(home, tmp_path):
    copy_the_sample(home)
    for path in (*home.rglob("*"), home):
        path.chmod(0o555)
    done = run_bound("backup", path := tmp_path / "all.zip")
    assert (done.stderr, "12 games" in done.stdout) == ("", True)
    done = run_bound("restore", path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no permission. Nothing was changed" in done.stderr


def repacked(data, member, change):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return zipped(files | {member: change(files[member])})


def with_fields(**fields):
    change = lambda text: json.dumps(json.loads(text) | fields)  # noqa: E731
    return lambda data: repacked(data, "qtmines.json", change)


def with_history(change):
    return lambda data: repacked(data, HISTORY, change)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[:-1], "damaged or cut short"),
        (lambda data: data[: len(data) // 2], "damaged or cut short"),
        (lambda data: data[:2000] + bytes(9) + data[2009:], "damaged or cut short"),
        (with_history(lambda data: data.replace(b"Al, Jr", b"Al, Sr")), "damaged"),
        (with_history(lambda data: b""), "damaged"),
        (with_fields(heroes=7), "damaged"),
        (with_fields(options={"a/b": 7}), "damaged"),
        (with_fields(version=2), "newer qtmines"),
        (with_history(lambda data: data[:63] + b"\x63" + data[64:]), "newer qtmines"),
        (with_fields(format="another"), "not a backup"),
        (lambda data: zipped({"notes.txt": b"x"}), "not a backup"),
        (lambda data: b"SQLite format 3\0" + bytes(4000), "not a backup"),
        (lambda data: b'{"format": "qtmines-hero-board"}', "not a backup"),
    ],
)
def test_a_bad_file_is_refused_by_its_cause_with_nothing_changed(backup, home, spoil, words):
    with closing(Store()) as store:
        record_win(store, 1000)
    backup.write_bytes(spoil(backup.read_bytes()))
    before, line = files_of(home), refused("restore", backup)
    assert (words in line, backup.name in line, files_of(home)) == (True, True, before), line


@pytest.mark.slow
def test_no_changed_byte_restores_anything_wrong(backup, store):
    data, rng = backup.read_bytes(), Random(1)
    whole = restore_backup(backup, store.history_file, float)._replace(added=0, already_there=12)
    before, causes = contents(store), []
    for at in [*range(60), *range(-200, 0), *rng.sample(range(len(data)), 60)]:
        spoiled = bytearray(data)
        spoiled[at] ^= 1 << rng.randrange(8)
        backup.write_bytes(spoiled)
        try:
            assert restore_backup(backup, store.history_file, float) == whole
        except Refusal as refusal:
            causes.append(refusal.cause)
    assert (set(causes), contents(store)) == ({Cause.BACKUP_DAMAGED}, before)


@pytest.mark.slow
def test_paths_that_cannot_be_used_are_named(tmp_path, home):
    assert "no such file" in refused("restore", tmp_path / "absent.zip")
    assert "it is a folder" in refused("restore", tmp_path)
    assert "it is a folder" in refused("backup", tmp_path)
    assert "no such file or folder" in refused("backup", tmp_path / "absent" / "all.zip")


@pytest.mark.parametrize("name", [HISTORY, "qtmines.ini"])
def test_a_backup_is_never_written_over_the_data_itself(home, name):
    copy_the_sample(home)
    before = contents_now()
    assert "in use" in refused("backup", home / name)
    assert contents_now() == before


class Stopped(Exception):
    pass


def stop_at(limit):
    def progress(share):
        if share > limit:
            raise Stopped

    return progress


@pytest.mark.parametrize("share", [0.05, 0.15, 0.5, 0.99])
def test_a_cancel_changes_nothing(backup, store, monkeypatch, share):
    monkeypatch.setattr(backup_file, "ROWS_A_STEP", 1)
    record_win(store, 1000)
    store.wait_for_history()
    before = contents(store), files_of(backup.parent)[backup], sorted(backup.parent.iterdir())
    with pytest.raises(Stopped):
        restore_backup(backup, store.history_file, stop_at(share))
    with pytest.raises(Stopped):
        back_up(backup, stop_at(share))
    assert (contents(store), backup.read_bytes(), sorted(backup.parent.iterdir())) == before


def test_a_full_disk_leaves_the_older_backup_file(backup, move_to):
    before = backup.read_bytes()
    move_to("old")
    with full_disk(), pytest.raises(Refusal, match="no scratch room"):
        back_up(backup)
    assert backup.read_bytes() == before


@pytest.mark.slow
def test_a_newer_history_here_takes_no_restore(backup, home):
    copy_the_sample(home)
    sql(home / HISTORY, "PRAGMA user_version = 999")
    before = (home / HISTORY).read_bytes()
    assert "newer qtmines" in refused("restore", backup)
    assert ((home / HISTORY).read_bytes(), len(qtmines_json("scores"))) == (before, 4)
