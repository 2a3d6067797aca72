import shutil
import sqlite3
from contextlib import closing

import pytest

from qtmines.engine.kinds import LEVELS, Kind
from tests.careers import add_game
from tests.commands import DATA, qtmines, qtmines_json, refused

pytestmark = pytest.mark.slow


def test_it_gives_the_goals_in_order_with_the_first_that_is_not_done(store):
    assert qtmines_json("progress")["next"] == "first-lesson"
    add_game(store, 30_000, kind=Kind(LEVELS["beginner"]))
    path = qtmines_json("progress")
    assert path["next"] == "chords"
    assert path["goals"][1:3] == [
        {"id": "first-win", "title": "First win", "done": True},
        {"id": "chords", "title": "A win with chords", "done": False},
    ]
    lines = qtmines("progress", "--lang", "zh_CN", env={"DISPLAY": None}).stdout.splitlines()
    assert lines[1:4] == ["[x]  2  首胜", "[>]  3  用连开取胜", "[ ]  4  单个数字"]
    assert lines[-1].startswith("接下来：学习“插旗与")


def test_with_every_goal_reached_there_is_no_next(store):
    for _ in range(5):
        add_game(store, 40_000, kind=Kind(LEVELS["expert"]), bbbv=150, clicks=150)
    assert qtmines_json("progress")["next"] is None
    assert "every goal" in qtmines("progress").stdout


def test_a_history_that_cannot_be_read_is_not_taken_for_a_newcomers(store):
    add_game(store, 30_000)
    with closing(sqlite3.connect(store.history_file.path)) as database:
        database.execute("PRAGMA user_version = 999")
    assert "newer" in refused("progress", "--json")


def test_a_lesson_that_an_earlier_release_stored_counts(store):
    shutil.copytree(DATA / "released/1.1.0/everything/home", store.folder, dirs_exist_ok=True)
    assert qtmines_json("progress")["next"] == "first-win"
