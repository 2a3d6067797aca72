from random import Random
from statistics import mean

import pytest

from qtmines.training.rating import LOWEST, Rating, TimedRun, next_puzzle
from qtmines.training.topics import Topic


def test_it_moves_fast_at_first_and_never_stops():
    rating, gains = Rating(), []
    for turn in range(200):
        after = rating.after(rating.value, is_solved=turn % 2 == 0)
        gains.append(after.value - rating.value)
        rating = after
    assert gains[0] > 100
    assert 5 < gains[-2] < 20
    assert -20 < gains[-1] < -5
    assert rating.deviation < Rating().deviation / 3


def test_a_surprise_counts_for_more():
    rating = Rating(1200, 80)
    assert rating.after(1600, True).value > rating.after(800, True).value > 1200
    assert rating.after(800, False).value < rating.after(1600, False).value < 1200


def test_it_has_a_floor():
    assert Rating(LOWEST + 1).after(LOWEST, False).value == LOWEST


@pytest.mark.parametrize("strength", [500, 1700])
def test_it_finds_a_players_strength(strength):
    rng, ends = Random(0), []
    for _ in range(20):
        rating = Rating()
        for _ in range(80):
            puzzle = rng.gauss(rating.value, 100)
            rating = rating.after(
                puzzle, rng.random() < 1 / (1 + 10 ** ((puzzle - strength) / 400))
            )
        ends.append(rating.value)
    assert mean(ends) == pytest.approx(strength, abs=80)


@pytest.mark.parametrize("value", [600, 1100, 1600])
def test_puzzles_come_a_little_below_the_rating(value):
    rng = Random(0)
    found = [next_puzzle(Rating(value), rng) for _ in range(20)]
    assert value - 250 < mean(puzzle.rating for puzzle in found) < value
    assert len({puzzle.topic for puzzle in found}) > 1


@pytest.mark.parametrize("value", [LOWEST, 50_000])
def test_any_rating_gets_a_puzzle_and_a_topic_asked_for_is_kept(value):
    rng = Random(0)
    assert (next_puzzle(Rating(value), rng).rating > 1000) == (value > 1000)
    assert next_puzzle(Rating(value), rng, Topic.REDUCTION).topic is Topic.REDUCTION


def test_a_timed_run_gets_harder_with_each_solved_puzzle_but_not_with_a_miss():
    run = TimedRun()
    assert run.after(True).rating.value > run.rating.value == run.after(False).rating.value


def test_one_slip_costs_a_newcomer_little():
    assert Rating().after(400, False).value == 720
