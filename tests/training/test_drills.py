from collections import Counter
from itertools import islice
from random import Random

import pytest

from qtmines.engine.board import VisibleBoard, count_open
from qtmines.engine.game import Action, Game, Rules, Status
from qtmines.engine.gestures import Clicks
from qtmines.solver.analysis import analyze
from qtmines.solver.position import Position
from qtmines.training.click_drill import Cleared, click_round
from qtmines.training.pattern_drill import (
    COMMON_TOPICS,
    drill_name,
    drill_puzzle,
    topics_in_turn,
    usual_times,
)
from qtmines.training.puzzles import judge_answer
from qtmines.training.topics import Topic, topic_of


def test_the_first_topic_comes_most_and_every_round_has_the_same_mix():
    topics = Topic.GUESS, Topic.ONE_ONE, Topic.CHAIN
    rounds = [tuple(islice(topics_in_turn(topics, Random(seed)), 12)) for seed in range(3)]
    assert len(set(rounds)) == 3
    assert all(Counter(each) == dict(zip(topics, (6, 4, 2), strict=True)) for each in rounds)
    assert Counter(islice(topics_in_turn((), Random(0)), 8)) == dict.fromkeys(COMMON_TOPICS, 2)


def test_another_mix_has_another_name():
    mixes = (), (Topic.CHAIN,), (Topic.CHAIN, Topic.GUESS), (Topic.GUESS, Topic.CHAIN)
    assert len(set(map(drill_name, mixes))) == len(mixes)


@pytest.mark.slow
@pytest.mark.parametrize("topic", Topic)
def test_a_position_has_its_topic_and_what_it_takes_as_right_the_coach_does(topic):
    rng = Random(3)
    for _ in range(4):
        puzzle = drill_puzzle(topic, False, rng)
        view, size = puzzle.view, puzzle.layout.size
        position = Position.from_rows(view, size.mines)
        assert (topic_of(position), count_open(view) >= size.cells / 4) == (topic, True)
        assert VisibleBoard(size, view).flags() <= analyze(position).mines
        right = sorted(puzzle.safe | puzzle.good_guesses)
        assert right
        assert all(judge_answer(view, size.mines, (cell,)).is_right for cell in right[:4])


def test_the_mines_of_one_number_must_be_spotted():
    rng = Random(0)
    assert not any(
        "F" in "".join(drill_puzzle(Topic.ONE_NUMBER, False, rng).view) for _ in range(5)
    )


def test_a_search_is_large_with_few_safe_cells_and_only_some_flags():
    rng = Random(0)
    for _ in range(5):
        puzzle = drill_puzzle(Topic.ONE_NUMBER, True, rng)
        board = VisibleBoard(puzzle.layout.size, puzzle.view)
        covered = [cell for cell in board.symbols if not board.is_open(cell)]
        border = [cell for cell in covered if any(map(board.is_open, board.around[cell]))]
        assert (board.size.cells, len(border) >= 8 * len(puzzle.safe)) == (240, True)
        known = analyze(Position.from_rows(puzzle.view, board.size.mines)).mines
        assert frozenset() < board.flags() < known


def test_the_usual_time_is_the_median_and_the_slowest_topic_leads():
    answers = [(Topic.ONE_ONE, time) for time in (400, 9000, 600)] + [(Topic.CHAIN, 700)]
    assert list(usual_times(answers).items()) == [(Topic.CHAIN, 700), (Topic.ONE_ONE, 600)]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_par_needs_no_mine_that_the_player_cannot_see_and_chords_pay_on_four_boards(seed):
    savings = []
    for board in click_round(Random(seed)):
        size = board.layout.size
        known = analyze(Position.from_rows(board.view, size.mines))
        assert known.mines == board.layout.mines
        game = Game(size, Rules(), board.layout, board.view)
        for move in board.way:
            game.apply(move)
        assert game.status is Status.WON
        assert all(board.layout.numbers[cell] for cell in known.safe)  # so each takes a click
        savings.append(len(known.safe) - board.par)
        assert bool(savings[-1]) == any(move.action is Action.CHORD for move in board.way)
    assert sorted(min(saving, 2) for saving in savings) == [0, 0, 2, 2, 2, 2]


@pytest.mark.parametrize(
    ("clicks", "time_ms", "points"), [(5, 999, 100), (7, 4200, 56), (4, 3000, 117), (30, 0, 0)]
)
def test_points_go_by_clicks_and_then_by_time(clicks, time_ms, points):
    assert Cleared(Clicks(clicks - 2, 1, 1), 5, time_ms).points == points
