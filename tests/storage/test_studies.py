"""The sums behind Why I Lose."""

import pytest

from qtmines.play.figures import GameOutcome
from qtmines.play.verdicts import Verdict
from qtmines.training.study import Study
from qtmines.training.topics import Topic
from tests.careers import ALL, add_game


def add_studied(store, *, cleared=0.5, missed=()):
    study = Study(Verdict.KNOWN_MINE, cleared, [], dict(missed))
    game = add_game(store, 2000, outcome=GameOutcome.LOST)
    assert store.training.studies.add(game.game_id, study)


def test_the_topic_is_the_commonest_mistake_and_of_equals_the_simpler(store):
    add_studied(store, missed={Topic.CHAIN: 2, Topic.ONE_TWO: 1})
    add_studied(store, missed={Topic.ONE_TWO: 1, Topic.ONE_NUMBER: 1})
    assert store.training.studies.losses(ALL).topic_to_work_on(ALL.kind) is Topic.ONE_TWO


@pytest.mark.slow
def test_a_weakness_fades_after_a_hundred_games(store):
    for _ in range(2):
        add_studied(store, missed={Topic.CHAIN: 1})
    for _ in range(99):
        add_studied(store)
    losses = store.training.studies.losses(ALL)
    assert (losses.games, losses.latest_games, losses.missed) == (101, 100, {Topic.CHAIN: 1})


def test_a_loss_is_never_shown_as_complete_nor_a_start_as_nothing(store):
    for cleared in (0, 0.001, 0.509, 1):
        add_studied(store, cleared=cleared)
    assert store.training.studies.losses(ALL).percents_cleared == [0, 1, 50, 99]


def test_a_study_that_fails_twice_is_given_up(store):
    game, studies, waiting = add_game(store, 2000), store.training.studies, []
    for _ in range(2):
        assert studies.add(game.game_id, None)
        waiting.append((len(studies.unstudied(9)), studies.losses(ALL).unstudied))
    assert waiting == [(1, 1), (0, 0)]
