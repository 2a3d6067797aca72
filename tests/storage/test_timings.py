import shutil
import sqlite3
from contextlib import closing

import pytest

from qtmines.play.figures import GameOutcome
from qtmines.storage import timings
from qtmines.storage.history import GameFilter
from qtmines.storage.store import Store
from qtmines.training.habits import costs_of
from qtmines.training.timing import Habit, Part, time_game
from qtmines.training.topics import Topic
from tests.careers import ALL, add_game
from tests.commands import DATA, qtmines, qtmines_json
from tests.planted_games import PLANTED_KIND, add_planted, time_everything

MINE = GameFilter(PLANTED_KIND)
BOB = MINE._replace(player="Bob")


def test_a_timing_comes_back_as_it_was_stored(store):
    session = add_planted(store, pauses_ms=(900, 2000), waste=[Habit.EMPTY_CHORDS] * 2)
    time_everything(store)
    costs = costs_of(time_game(session.snapshot()))
    assert [win.habits for win in store.timings.wins(MINE)] == [costs.habits]
    assert store.timings.split(MINE) == (1, 1, 0, costs.parts)


def test_sets_are_timed_in_turn_and_newest_first_and_others_only_when_in_view(store):
    for days_ago, player in ((9, None), (8, None), (7, None), (4, "Bob"), (6, "Bob"), (5, "Eve")):
        add_planted(store, days_ago, player)
    assert [game.place for game in store.timings.untimed([], 9)] == [3, 2, 1]
    assert [game.place for game in store.timings.untimed([BOB, MINE], 9)] == [4, 3, 5, 2, 1]


def test_only_ranked_wins_are_timed(store):
    add_game(store, 9000, outcome=GameOutcome.LOST)
    add_game(store, 9000, ranked=False)
    assert (store.timings.untimed([ALL], 9), store.timings.split(ALL)) == ([], (0, 0, 0, {}))


def test_a_split_is_of_the_newest_wins_and_counts_those_still_to_time(store, monkeypatch):
    add_planted(store, 3, pauses_ms=[9000])
    add_planted(store, 2, pauses_ms=[1000])
    time_everything(store)
    add_planted(store, 1)
    wins, timed, untimed, parts = store.timings.split(MINE, 2)
    assert (wins, timed, untimed, parts[Part.PAUSES]) == (3, 1, 1, pytest.approx(1000, abs=60))
    monkeypatch.setattr(timings, "MOST_WINS", 1)
    add_planted(store, 9, "Bob")
    add_planted(store, 8, "Bob")
    assert [game.place for game in store.timings.untimed([BOB], 9)] == [5, 3]


def test_a_timing_that_fails_twice_is_given_up(store):
    game, waiting = add_game(store, 2000), []
    for _ in range(2):
        assert store.timings.add(game.game_id, None)
        waiting.append((len(store.timings.untimed([ALL], 9)), *store.timings.split(ALL)[:3]))
    assert waiting == [(1, 1, 0, 1), (0, 1, 0, 0)]


def test_a_timing_goes_with_its_game_into_the_trash_and_back(store, home):
    add_planted(store, pauses_ms=[900])
    time_everything(store)
    before = store.timings.wins(MINE)
    store.history.delete([1])
    with closing(sqlite3.connect(home / "history.sqlite3")) as database:
        assert database.execute("SELECT * FROM timings").fetchall() == []
    store.history.bring_back(1)
    assert store.timings.wins(MINE) == before != []


@pytest.mark.slow
def test_a_backup_carries_the_timings(store, tmp_path, monkeypatch):
    add_planted(store, pauses_ms=[900])
    time_everything(store)
    assert qtmines("backup", tmp_path / "all.zip").returncode == 0
    monkeypatch.setenv("QTMINES_HOME", str(tmp_path / "other"))
    assert qtmines_json("restore", tmp_path / "all.zip")["added"] == 1
    with closing(Store()) as other:
        assert other.timings.split(MINE) == store.timings.split(MINE)


def test_the_timings_stored_by_1_2_0(home, reopen):
    shutil.copytree(DATA / "released/1.2.0/timed", home)
    store, problems = reopen()
    split, (win,) = store.timings.split(MINE), store.timings.wins(MINE)
    assert (split.timed, split.parts[Part.PAUSES], problems) == (1, pytest.approx(900, abs=60), [])
    assert win.habits[Habit.EMPTY_CHORDS].times == 2
    assert store.timings.slowest_topics() == [Topic.ONE_NUMBER]
    assert store.training.studies.unstudied(9) == []
