"""`qtmines import`, as a player runs it."""

import json
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tests.archives import folder_of, many, replay, zipped
from tests.commands import QTMINES, ROOT, as_in_a_terminal, qtmines, qtmines_json, refused

pytest.importorskip("ms_toollib")


@pytest.mark.slow
def test_importing_claiming_listing_and_undoing(tmp_path):
    inner = zipped({"高级/好.evf": replay(1000, "王小明"), "高级/坏.evf": b"nonsense"}, "gbk")
    folder = folder_of(tmp_path / "录像", {"包.zip": inner, "b.evf": replay(2000, "Bo")})
    report = qtmines_json("import", folder, "--mine", "王小明")
    assert (report["added"], report["already_there"]) == (2, 0)
    cause = "The file is cut short, damaged or not an EVF replay."
    assert report["refused"] == [{"file": f"{folder / '包.zip'}/高级/坏.evf", "cause": cause}]
    games = [(g["player"], g["imported"], g["mine"], g["time_ms"]) for g in qtmines_json("history")]
    assert games == [("王小明", True, True, 1000), ("Bo", True, False, 2000)]
    assert qtmines_json("scores") == []
    printed = qtmines("import", folder).stdout
    assert f"坏.evf: {cause}\n0 added, 2 already there, 1 refused\n" in printed
    assert printed.split()[-4:] == ["Player", "Games", "Bo", "1"]
    listed = qtmines_json("import", "--mine", "bo", "--not-mine", "王小明")
    assert {each["name"]: each["mine"] for each in listed["players"]} == {
        "Bo": True,
        "王小明": False,
    }
    assert "by “Al”" in refused("import", "--mine", "Al")
    assert qtmines_json("import", "--undo", report["number"]) == {"removed": 2}
    assert qtmines_json("history") == []
    assert "no import 1" in refused("import", "--undo", 1)


@pytest.mark.slow
def test_it_fails_only_if_nothing_could_be_read(tmp_path):
    folder = folder_of(tmp_path / "in", {"notes.txt": b"x"})
    assert "replays were found" in refused("import", folder)
    assert "Give a replay" in refused("import")
    assert "gone.avf: Cannot read the file: no such" in refused("import", folder / "gone.avf")
    done = qtmines("import", folder / "notes.txt", "--json")
    assert (done.returncode, len(json.loads(done.stdout)["refused"])) == (2, 1)


@pytest.mark.slow
def test_wildcards_work_where_the_shell_leaves_them(tmp_path):
    folder = folder_of(tmp_path / "[2020]", many(2) | {"other.avf": b"x"})
    report = qtmines_json("import", folder / "*.evf")
    assert (report["added"], report["refused"]) == (2, [])


@pytest.mark.slow
def test_the_shared_replays_keep_their_figures(outside_data):
    lines = (outside_data / "replays" / "expected.jsonl").read_text(encoding="utf-8").splitlines()
    expected = [json.loads(line) for line in lines]
    qtmines_json("import", *(outside_data / "replays" / each["file"] for each in expected))
    fields = ("time_ms", "won", "rows", "bbbv", "left_clicks", "right_clicks", "chords")
    ours, theirs = (
        sorted([game[field] for field in fields] for game in games)
        for games in (qtmines_json("history"), expected)
    )
    assert ours == theirs


def stored(home, query):
    with closing(sqlite3.connect(home / "history.sqlite3", timeout=60)) as database:
        return database.execute(query).fetchall()


def has_games(home):
    return (home / "history.sqlite3").exists() and stored(home, "SELECT 1 FROM games")


@pytest.mark.slow
@pytest.mark.parametrize("stop", ["kill", "interrupt"])
def test_a_stop_midway_leaves_a_sound_history_and_a_second_run_finishes(tmp_path, home, stop):
    if stop == "interrupt" and sys.platform == "win32":
        pytest.skip("a test cannot press Ctrl+C on Windows")
    files, archive = 600, tmp_path / "all.zip"
    archive.write_bytes(zipped(many(files)))
    options = {"cwd": ROOT, "stderr": subprocess.PIPE}
    if stop == "interrupt":
        options["preexec_fn"] = as_in_a_terminal
    with subprocess.Popen([*QTMINES, "import", archive], **options) as run:
        while not has_games(home):
            assert run.poll() is None
            time.sleep(0.01)
        # Another writer keeps the next batch waiting, so the stop falls before the end.
        with closing(sqlite3.connect(home / "history.sqlite3", timeout=60)) as writer:
            writer.execute("BEGIN IMMEDIATE")
            time.sleep(0.5)
            run.send_signal(signal.SIGINT) if stop == "interrupt" else run.kill()
        assert run.communicate(timeout=60)[1] == b""
    kept = len(qtmines_json("history"))
    assert 0 < kept < files
    assert stored(home, "PRAGMA integrity_check") == [("ok",)]
    whole = "SELECT count(*) FROM games JOIN recordings USING (id) JOIN originals USING (id)"
    assert stored(home, whole) == [(kept,)]
    report = qtmines_json("import", archive)
    assert (report["added"], report["already_there"], report["refused"]) == (files - kept, kept, [])
    (only,) = qtmines_json("import", "--list")["imports"]
    assert (only["games"], only["finished"]) == (files, True)
    assert {path.name for path in home.iterdir()} <= {"history.sqlite3", "history.guard", "backups"}
