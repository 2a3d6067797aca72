"""The sums behind Why I Lose."""

import pytest

from qtmines.play.figures import GameOutcome
from qtmines.play.verdicts import Verdict
from qtmines.training.study import Hesitation, Study
from qtmines.training.topics import Topic
from tests.careers import ALL, add_game


def add_studied(store, *, cleared=0.5, missed=(), hesitation=()):
    study = Study(Verdict.KNOWN_MINE, cleared, [], dict(missed), dict(hesitation))
    game = add_game(store, 2000, outcome=GameOutcome.LOST)
    assert store.training.studies.add(game.game_id, study)


@pytest.mark.parametrize(
    ("games", "pooled"),
    [
        ([(1, 900), (1, 100), (1, 500)], (3, 500)),
        ([(1, 900), (1, 100)], (2, 100)),
        ([(5, 900), (1, 100), (3, 500)], (9, 900)),
        ([(1, 900), (5, 100), (3, 500)], (9, 100)),
    ],
)
def test_a_pause_is_the_median_over_positions_not_over_games(store, games, pooled):
    for game in games:
        add_studied(store, hesitation={Topic.CHAIN: Hesitation(*game)})
    assert store.training.studies.losses(ALL).hesitation == {Topic.CHAIN: pooled}


def test_a_topic_is_listed_only_for_what_was_seen_of_it(store):
    add_studied(store, missed={Topic.GUESS: 2}, hesitation={Topic.CHAIN: Hesitation(1, 700)})
    add_studied(store, missed={Topic.GUESS: 1})
    losses = store.training.studies.losses(ALL)
    assert (losses.missed, losses.hesitation) == ({Topic.GUESS: 3}, {Topic.CHAIN: (1, 700)})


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
