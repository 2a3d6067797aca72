"""Everything that deletes can be undone, and what is erased leaves every file."""

import sqlite3
import time
from contextlib import closing

import pytest

from qtmines.storage.store import Store
from qtmines.training.rating import Rating
from qtmines.training.topics import Topic
from tests.commands import python, qtmines, qtmines_json, refused
from tests.games import record_win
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
from tests.storage.support import edit

DELETIONS = {
    ("games", 3): lambda store: store.history.delete([1, 6, 9]),
    ("import", 2): lambda store: store.imports.undo(1),
    ("progress", 0): lambda store: store.training.reset(),
    ("heroes", 1): lambda store: store.remove_heroes(lambda entry: entry.name == "Al, Jr"),
    ("heroes", 4): lambda store: store.remove_heroes(bool),
}


@pytest.fixture(autouse=True)
def sample(home):
    copy_the_sample(home)


def do(work):
    with closing(Store()) as store:
        work(store)


def everything():
    return contents_now(), qtmines_json("history"), qtmines_json("import", "--list")


def files_with(home, words):
    return [path.name for path, data in files_of(home).items() if words in data]


@pytest.mark.slow
@pytest.mark.parametrize("what", DELETIONS)
def test_each_deletion_is_undone_after_a_restart(what):
    before = everything()
    do(DELETIONS[what])
    assert contents_now() != before[0]
    (listed,) = qtmines_json("deleted")
    assert (listed["what"], listed["count"]) == what
    assert "Brought back" in qtmines("deleted", "--undo", listed["number"]).stdout
    assert (everything(), qtmines_json("deleted")) == (before, [])
    assert "no deletion 1" in refused("deleted", "--undo", 1)


@pytest.mark.slow
def test_deletions_are_undone_in_any_order():
    before = contents_now()
    for work in DELETIONS.values():
        do(work)
    for number in (3, 1, 5, 2, 4):
        qtmines_json("deleted", "--undo", number)
    assert contents_now() == before


@pytest.mark.slow
def test_undoing_keeps_what_was_earned_since(store):
    store.training.reset()
    store.remove_heroes(bool)
    record_win(store, 100)
    store.wait_for_history()
    store.training.finish_lesson("since")
    store.training.rate(Topic.GUESS, True, Rating(810))
    for number in (1, 2):
        qtmines_json("deleted", "--undo", number)
    assert store.training.lessons().keys() == {"rules", "chords", "since"}
    assert (store.training.puzzles().rating.value, store.training.puzzles().rated) == (998.25, 3)
    assert len(qtmines_json("scores")) == 5


def test_a_deletion_lasts_thirty_days(store, home, monkeypatch):
    store.history.delete([2])
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 29.9 * 86_400)
    store.training.finish_lesson("a")
    assert len(store.history.deletions()) == 1
    monkeypatch.setattr(time, "time", lambda: now + 30.1 * 86_400)
    assert store.history.deletions() == []
    store.training.finish_lesson("b")
    assert store.history.rows("SELECT count(*) FROM deleted", ()) == [(0,)]


@pytest.mark.slow
def test_hero_entries_removed_while_the_history_is_held_can_come_back(home, store):
    before = store.heroes.entries()
    with closing(sqlite3.connect(home / HISTORY)) as other:
        other.execute("BEGIN IMMEDIATE")
        python(
            "import os; from qtmines.storage.store import Store\n"
            "Store().remove_heroes(bool); os._exit(0)"
        )
    assert qtmines_json("scores") == []
    qtmines_json("deleted", "--undo", 1)
    assert contents_now()["heroes"] == before


@pytest.mark.slow
def test_what_is_erased_leaves_every_file_and_the_rest_stays(home):
    for path in (home / HISTORY, home / "qtmines.ini"):  # so that both leave a damaged copy
        contents_now()
        edit(path, b"1234", b"1235") if path.suffix == ".ini" else edit(path, b"Cy-700", b"Cy-701")
    do(lambda store: store.history.delete([2]))
    do(lambda store: store.remove_heroes(lambda entry: entry.name == "Al, Jr"))
    do(lambda store: store.imports.undo(1))
    do(lambda store: store.imports.undo(2))
    assert len(files_with(home, b"Al, Jr")) > 4
    before = contents_now()
    for number in (1, 2, 3):
        assert "gone for good" in qtmines("deleted", "--erase", number).stdout
    assert [files_with(home, words) for words in (b"Al, Jr", b"Ann")] == [[], []]
    assert (contents_now() | {"players": 0}) == (before | {"players": 0})
    assert games_in(*backups_in(home)) == GAMES_IN_THE_SAMPLE - 4
    assert qtmines_json("deleted", "--undo", 4)[0]["from"] == "Bo-800.evf"


def test_with_nothing_to_erase_the_backups_stay(home):
    for time_ms in (1, 2):
        do(lambda store, time_ms=time_ms: record_win(store, time_ms))
    assert (qtmines_json("deleted", "--erase-all"), len(backups_in(home))) == ([], 2)


def test_disowning_a_player_keeps_the_mistakes_that_were_practised(store):
    own_them = "UPDATE games SET import_id = 1, player = 'Ann'"
    store.history_file.write_or_raise(lambda database: database.execute(own_them))
    store.imports.claim("Ann", is_mine=False)
    assert [mistake["answers"] for mistake in contents(store)["mistakes"]] == [1]


@pytest.mark.slow
def test_erasing_all(home):
    do(lambda store: store.imports.undo(2))
    do(lambda store: store.imports.undo(3))
    assert len(qtmines_json("deleted", "--erase-all")) == 2
    assert [files_with(home, words) for words in (b"Bo-800", b"Cy-700")] == [[], []]
    assert "Nothing was deleted" in qtmines("deleted").stdout


@pytest.mark.slow
def test_an_erasing_that_a_kill_cut_short_is_finished_later(home):
    do(lambda store: contents(store))
    do(lambda store: store.imports.undo(2))
    python(
        "import os; from qtmines.storage import backups, store\n"
        "backups.Backups.make_if_due = lambda *_: os._exit(0)\n"
        "store.Store().erase([1]); exit(1)"
    )
    assert files_with(home, b"Bo-800")
    qtmines("history")
    assert files_with(home, b"Bo-800") == []
