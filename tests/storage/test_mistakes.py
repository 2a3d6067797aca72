"""One puzzle for one mistake, and the mistakes that 1.1.0 stored without their moves."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from qtmines.engine.game import Action, Move
from qtmines.engine.layout import Layout
from qtmines.storage.store import Store
from qtmines.training.framing import frame_mistake
from qtmines.training.mistakes import Played
from qtmines.training.study import trace_old_mistakes
from tests.commands import DATA, qtmines, qtmines_json
from tests.games import SMALL, FakeTime, loaded, record
from tests.losses import study_everything

OPEN, MARK, CHORD = Action.OPEN, Action.MARK, Action.CHORD
NOW = datetime.fromisoformat("2026-03-04T20:00+00:00")
LATER = NOW + timedelta(30)


def lose(store, *cells, layout=SMALL):
    time = FakeTime()
    session = loaded(layout, now=time)
    for cell in cells:
        session.play(Move(OPEN, cell))
        time.now += 20_000
    record(store, session)
    store.wait_for_history()
    study_everything(store)


def trace(store):
    mistakes = store.training.mistakes
    assert mistakes.add_traced(trace_old_mistakes(mistakes.untraced(mistakes.untraced_games())))
    assert mistakes.untraced_games() == []


def standings(store):
    return [(each.streak, each.played) for each in store.training.mistakes.due(LATER)]


@pytest.fixture
def old(home):
    """1.1.0's four games on one board. Three opened one mine, and have streaks of 2, 1 and 0.

    The fourth lost by a chord on a wrong flag, and a right answer to it is still pending.
    """
    shutil.copytree(DATA / "released/1.1.0/twins", home)
    with closing(Store()) as store:
        yield store


CARRIED_OVER = [(1, Played((5, 0), (5, 1), (6, 0))), (2, Played((2, 4)))]


def test_the_same_mistake_on_the_same_board_is_one_puzzle_and_another_is_another(store):
    lose(store, (4, 0), (2, 2))
    lose(store, (4, 0), (1, 2), (0, 3), (2, 2))
    assert store.training.mistakes.counts(NOW).due == 1
    lose(store, (4, 0), (1, 2), (4, 6))
    assert [each.played.cell for each in store.training.mistakes.due(NOW)] == [(4, 6), (2, 2)]


def test_the_same_numbers_misread_in_the_same_place_of_another_board_are_one_puzzle(store):
    lose(store, (4, 0), (4, 6))
    lose(store, (4, 0), (4, 6), layout=Layout(5, 7, SMALL.mines - {(0, 0)} | {(0, 1)}))
    assert store.history.rows("SELECT count(*) FROM mistakes", ()) == [(2,)]
    assert store.training.mistakes.counts(NOW).due == 1


def test_a_twin_made_later_does_not_cost_the_streak(store):
    lose(store, (4, 0), (2, 2))
    mistakes = store.training.mistakes
    mistakes.answered(mistakes.due(NOW)[0].mistake_id, True, NOW)
    lose(store, (4, 0), (1, 2), (2, 2))
    assert mistakes.counts(NOW)[:3] == (0, 1, 0)


def test_twins_retire_together_and_the_mistake_comes_back_if_it_is_made_again(store):
    lose(store, (4, 0), (2, 2))
    lose(store, (4, 0), (1, 2), (2, 2))
    mistakes, now = store.training.mistakes, NOW
    for _ in range(5):
        now += timedelta(30)
        mistakes.answered(mistakes.due(now)[0].mistake_id, True, now)
    assert mistakes.counts(now)[:3] == (0, 0, 1)
    lose(store, (4, 0), (0, 3), (2, 2))
    assert mistakes.counts(now)[:3] == (1, 0, 1)


def test_old_rows_gain_their_moves_and_twins_keep_the_longest_streak(old):
    assert sorted(standings(old)) == [(0, None), (1, None), (1, None), (2, None)]
    trace(old)
    assert standings(old) == CARRIED_OVER
    next_due = NOW + timedelta(hours=20)
    assert old.training.mistakes.counts(NOW) == (0, 2, 0, next_due)


def test_after_a_miss_no_twin_takes_over_with_its_own_streak(old):
    trace(old)
    old.training.mistakes.answered(1, False, LATER)
    assert standings(old) == CARRIED_OVER[:1]
    (*_, again) = old.training.mistakes.due(LATER + timedelta(minutes=10))
    assert (again.mistake_id, again.streak) == (1, 0)


def test_a_twin_stands_in_for_one_whose_game_is_deleted_until_that_is_undone(old):
    trace(old)
    old.history.delete([1])
    assert [streak for streak, _ in standings(old)] == [1, 1]
    qtmines_json("deleted", "--undo", "1")
    assert standings(old) == CARRIED_OVER


@pytest.mark.slow
@pytest.mark.parametrize("is_traced", [False, True])
def test_they_survive_a_reset_and_its_undo_and_a_backup(old, tmp_path, is_traced):
    if is_traced:
        trace(old)
    backup = tmp_path / "backup.zip"
    assert qtmines("backup", backup).returncode == 0
    for way_back in (["deleted", "--undo", "1"], ["restore", backup]):
        old.training.reset()
        assert standings(old) == []
        qtmines_json(*way_back)
        if not is_traced:
            trace(old)
        assert standings(old) == CARRIED_OVER


@pytest.mark.slow
@pytest.mark.parametrize("is_traced", [False, True])
def test_they_survive_a_repair(old, home, reopen, is_traced):
    if is_traced:
        trace(old)
    old.close()
    with (home / "history.sqlite3").open("r+b") as file:
        file.write(bytes(100))
    store, problems = reopen()
    standings(store)
    if not is_traced:
        trace(store)
    assert standings(store) == CARRIED_OVER
    assert problems


def test_a_row_whose_recording_is_damaged_is_framed_without_its_move(home, reopen):
    shutil.copytree(DATA / "released/1.1.0/twins", home)
    with closing(sqlite3.connect(home / "history.sqlite3")) as database, database:
        database.execute("UPDATE recordings SET data = substr(data, 1, 30) WHERE id = 4")
    store = reopen()[0]
    trace(store)
    damaged = store.training.mistakes.due(LATER)[0]
    assert (damaged.mistake_id, damaged.streak, damaged.played) == (4, 1, None)
    answers = frame_mistake(damaged).answers
    assert answers
    assert not answers & damaged.layout.mines


def test_the_mistakes_stored_by_1_2_0(home, reopen):
    shutil.copytree(DATA / "released/1.2.0/twins", home)
    store, problems = reopen()
    assert (standings(store), problems) == (CARRIED_OVER, [])
