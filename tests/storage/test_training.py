import shutil
import sqlite3
from contextlib import closing
from datetime import date, datetime, timedelta

import pytest

from qtmines.engine.kinds import LEVELS, Kind
from qtmines.play.verdicts import Verdict
from qtmines.solver.position import Position
from qtmines.storage import changes
from qtmines.storage.history import BY_DATE, GameFilter
from qtmines.storage.training import LessonProgress, TopicScore
from qtmines.training.daily_id import DailyId
from qtmines.training.rating import Rating
from qtmines.training.streak import DailyResult
from qtmines.training.study import study_stored_game
from qtmines.training.topics import Topic, topic_of
from tests.commands import DATA, python
from tests.games import SMALL, record_daily, record_win
from tests.losses import LOSSES, record_losses, study_everything

NOW = datetime(2026, 3, 4, 20).astimezone()
DAILY, NEXT_DAILY = (DailyId.original(date(2026, 3, day)) for day in (4, 5))
EXPERT = GameFilter(Kind(LEVELS["expert"]))
ON_EXPERT = [loss for loss in LOSSES if len(loss["layout"][0]) == 30]


@pytest.fixture
def studied(store):
    """Ten losses on Expert, of which six were by a mistake."""
    record_losses(store, ON_EXPERT)
    study_everything(store)
    return store


def make_progress(store):
    training = store.training
    training.finish_lesson("rules")
    training.reach_step("rules", 2)
    training.reach_step("chords", 3)
    training.rate(Topic.CHAIN, True, Rating(1012.5, 250))
    training.rate(Topic.CHAIN, False, Rating(998.25, 201.5))
    assert [training.finish_run(score) for score in (0, 14, 9, 14)] == [False, True, False, False]
    training.begin_daily(DAILY)
    record_daily(store, DAILY, True, 81_000)
    training.begin_daily(NEXT_DAILY)


def check_progress(training):
    assert training.lessons() == {"rules": LessonProgress(2, True), "chords": (3, False)}
    puzzles = training.puzzles()
    assert (puzzles.rating, puzzles.rated, puzzles.best_run) == ((998.25, 201.5), 2, 14)
    assert (puzzles.scores[Topic.CHAIN], puzzles.scores[Topic.GUESS]) == (
        TopicScore(2, 1),
        TopicScore(),
    )
    assert training.daily_results() == {
        DAILY: DailyResult(True, 81_000),
        NEXT_DAILY: DailyResult(None, None),
    }


@pytest.mark.slow
def test_progress_survives_a_process_that_dies_without_closing(store):
    python("""
import os
from qtmines.storage.store import Store
from tests.storage.test_training import make_progress
make_progress(Store())
os._exit(0)
""")
    check_progress(store.training)


@pytest.mark.slow
def test_progress_waits_while_the_file_is_held_and_is_merged_once(studied, home, reopen):
    with closing(sqlite3.connect(home / "history.sqlite3")) as holder:
        holder.execute("BEGIN IMMEDIATE")
        make_progress(studied)
        waiting = list(home.glob("pending/*"))
        assert waiting
        assert not studied.training.studies.add("any", None)
        assert list(home.glob("pending/*")) == waiting
    check_progress(reopen()[0].training)
    check_progress(studied.training)


@pytest.mark.slow
def test_a_mistake_comes_back_turned_until_it_retires(studied):
    training, now, views = studied.training, NOW, []
    first, *others = training.mistakes.due(now)
    assert (first.verdict, first.was_fatal, len(others)) == (Verdict.POOR_GUESS, True, 5)
    for right in (True, False, True, True, True, True, True):
        mistake = training.mistakes.due(now)[0]
        assert mistake.mistake_id == first.mistake_id
        assert topic_of(Position.from_rows(mistake.view, 99)) is first.topic
        assert mistake.played.cell in mistake.layout.mines
        assert mistake.view not in views[-3:]
        views.append(mistake.view)
        training.mistakes.answered(mistake.mistake_id, right, now)
        assert training.mistakes.due(now) == others
        now = training.mistakes.counts(now).next_due
    assert training.mistakes.counts(NOW) == (5, 0, 1, None)


@pytest.mark.slow
def test_losses_are_summed_for_the_chosen_board(studied):
    record_losses(studied, [*ON_EXPERT[:1], *LOSSES[:1]])
    losses = studied.training.studies.losses(EXPERT)
    assert (losses.games, losses.unstudied, losses.latest_games) == (11, 1, 10)
    assert [cause.value for cause in losses.causes] == [loss["cause"] for loss in ON_EXPERT]
    assert losses.percents_cleared[:2] == [3, 33]
    assert losses.missed == {
        Topic.ONE_NUMBER: 1,
        Topic.ONE_TWO: 2,
        Topic.REDUCTION: 1,
        Topic.GUESS: 2,
    }


@pytest.mark.slow
def test_the_same_position_or_the_same_study_is_kept_once(studied):
    record_losses(studied, ON_EXPERT[:1])
    (game,) = studied.training.studies.unstudied(5)
    for study in (study_stored_game(game.recording), None):
        studied.training.studies.add(game.game_id, study)
    assert studied.training.mistakes.counts(NOW).due == 6
    assert studied.training.studies.unstudied(5) == []


@pytest.mark.slow
def test_only_the_newest_untried_mistakes_are_kept(studied, monkeypatch):
    monkeypatch.setattr(changes, "MOST_UNTRIED_MISTAKES", 2)
    newest, *_, oldest = studied.training.mistakes.due(NOW)
    studied.training.mistakes.answered(oldest.mistake_id, False, NOW)
    record_losses(studied, LOSSES[:1])
    study_everything(studied)
    due = studied.training.mistakes.due(NOW + timedelta(1))
    assert [len(each.view) for each in due] == [16, 6, 16]
    assert (due[0].mistake_id, due[2]) == (oldest.mistake_id, newest)


@pytest.mark.slow
def test_deleting_a_game_removes_its_study_and_its_mistakes(studied, home):
    oldest = studied.training.mistakes.due(NOW)[-1]
    studied.history.delete(studied.history.places(EXPERT, BY_DATE, descending=False)[:1])
    assert studied.training.mistakes.counts(NOW).due == 5
    assert studied.training.mistakes.answered(oldest.mistake_id, True, NOW) is None
    with closing(sqlite3.connect(home / "history.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM studies").fetchone() == (9,)


@pytest.mark.slow
def test_a_reset_leaves_the_games_and_none_of_them_gives_a_puzzle_again(studied):
    training = studied.training
    record_win(studied, 1234)
    record_losses(studied, LOSSES[:1])
    make_progress(studied)
    kept = list(studied.history.all_games()), studied.heroes.entries()
    losses = training.studies.losses(EXPERT)
    training.reset()
    study_everything(studied)
    assert (training.lessons(), training.daily_results(), training.mistakes.due(NOW)) == (
        {},
        {},
        [],
    )
    assert (training.puzzles().rating, training.puzzles().rated) == (Rating(), 0)
    assert training.puzzles().best_run == 0
    assert (list(studied.history.all_games()), studied.heroes.entries()) == kept
    assert training.studies.losses(EXPERT) == losses
    record_losses(studied, LOSSES[1:2])
    study_everything(studied)
    assert len(training.mistakes.due(NOW)) == 1


def test_a_row_that_was_nonsense_before_the_checksums_costs_only_itself(home, reopen):
    shutil.copytree(DATA / "released/1.1.0/everything/home", home)
    with closing(sqlite3.connect(home / "history.sqlite3")) as database, database:
        database.execute("UPDATE mistakes SET view = 'UU/U', due_at_ms = 0 WHERE id = 1")
        database.execute("UPDATE studies SET topics = '[1]', cleared = 'x' WHERE id = 1")
        (mistakes,) = database.execute("SELECT count(*) FROM mistakes").fetchone()
    training = reopen()[0].training
    assert len(training.mistakes.due(NOW + timedelta(9))) == mistakes - 1 > 0
    losses = training.studies.losses(GameFilter(Kind(SMALL.size)))
    assert losses.latest_games == losses.games - 1 > 0


def test_the_games_of_1_0_0_are_studied(home, reopen):
    shutil.copytree(DATA / "released/1.0.0/home", home)
    store, problems = reopen()
    assert study_everything(store) == 3  # the fourth is a restart
    assert store.training.mistakes.due(NOW)
    assert (store.training.studies.unstudied(9), problems) == ([], [])


@pytest.mark.parametrize("parts", [["training"], ["home", "unmerged-training"]])
def test_the_progress_stored_by_1_1_0(home, reopen, parts):
    for part in parts:
        shutil.copytree(DATA / "released/1.1.0" / part, home, dirs_exist_ok=True)
    store, problems = reopen()
    check_progress(store.training)
    assert problems == []


def test_the_studies_and_mistakes_stored_by_1_1_0(home, reopen):
    shutil.copytree(DATA / "released/1.1.0/training", home)
    training = reopen()[0].training
    (mistake,) = training.mistakes.due(NOW + timedelta(2))
    assert (mistake.topic, mistake.streak, training.mistakes.due(NOW + timedelta(0.5))) == (
        Topic.ONE_NUMBER,
        1,
        [],
    )
    assert mistake.layout.mines == {(column, row) for row, column in SMALL.mines}
    losses = training.studies.losses(GameFilter(Kind(SMALL.size)))
    assert (losses.causes, losses.missed) == ([Verdict.NEEDLESS_GUESS], {Topic.ONE_NUMBER: 1})
