"""The shortest way, played through the real rules, and held against a search of every move."""

import os
import subprocess
import sys
from itertools import pairwise
from math import dist
from random import Random
from statistics import mean

import pytest

from qtmines.engine.board import OPEN, Symbol
from qtmines.engine.game import Action, Game, Move, Rules, Status
from qtmines.engine.kinds import LEVELS, Size
from qtmines.engine.layout import Layout, random_layout
from qtmines.engine.metrics import Metrics
from qtmines.solver.shortest_way import shortest_way


def dealt(size, seed):
    return random_layout(size, (0, 0), Random(seed), opening=False)


def played(layout, moves, view=None, *, question_marks=True):
    game = Game(layout.size, Rules(question_marks=question_marks), layout, view)
    for move in moves:
        assert game.apply(move).before, f"{move} does nothing on {layout}, from {view}"
    return game


def muddled_view(layout, rng):
    """A game under way, with right and wrong flags, question marks, and floods that flags held."""
    game = Game(layout.size, Rules(), layout)
    for cell in rng.choices(list(game.around), k=rng.randrange(6)):
        for _ in range(rng.randint(1, 2)):
            game.apply(Move(Action.MARK, cell))
    game.apply(Move(Action.OPEN, rng.choice(list(layout.numbers))))
    return None if game.status.is_over else game.view()


def fewest_clicks(layout, view):
    """Tries every move that does not lose, breadth first. It knows nothing of the cost model."""
    rules = Rules(question_marks=False)
    views = {Game(layout.size, rules, layout, view).view()}
    seen = set(views)
    for clicks in range(1, 100):
        following = set()
        for each in views:
            game = Game(layout.size, rules, layout, each)
            for cell, symbol in list(game.symbols.items()):
                if symbol in OPEN:
                    action = Action.CHORD
                elif (cell in layout.mines) != (symbol is Symbol.FLAG):
                    action = Action.MARK
                else:
                    action = Action.OPEN
                if game.apply(Move(action, cell)).before:
                    if game.status is Status.WON:
                        return clicks
                    if game.status is not Status.LOST:
                        following.add(game.view())
                    game.undo()
        views = following - seen
        seen |= views
    raise AssertionError("no way wins")


def test_one_flag_and_chords_beat_eight_left_clicks():
    layout = Layout.from_rows(["...", ".*.", "..."])
    moves = shortest_way(layout)
    assert [move.action for move in moves[:3]] == [Action.OPEN, Action.MARK, Action.CHORD]
    assert len(moves) == 5
    assert played(layout, moves).status is Status.WON


@pytest.mark.slow
@pytest.mark.parametrize("from_a_view", [False, True])
def test_no_sequence_of_moves_is_shorter_on_small_boards(from_a_view):
    rng = Random(1)
    for seed in range(25):
        layout = dealt(Size(*rng.choice([(3, 3), (3, 4), (2, 6)]), rng.randint(1, 3)), seed)
        view = muddled_view(layout, rng) if from_a_view else None
        assert len(shortest_way(layout, view)) == fewest_clicks(layout, view), (layout, view)


@pytest.mark.slow
@pytest.mark.parametrize("question_marks", [False, True])
def test_it_wins_from_any_view_and_every_move_does_something(question_marks):
    rng = Random(2)
    for seed in range(60):
        layout = dealt(Size(rng.randint(4, 8), rng.randint(4, 8), rng.randint(1, 12)), seed)
        view = muddled_view(layout, rng)
        game = played(layout, shortest_way(layout, view), view, question_marks=question_marks)
        assert game.status is Status.WON


@pytest.mark.slow
def test_expert_boards_take_their_proven_fewest_clicks_from_near_to_near():
    """The counts are those of benchmarks/fewest_clicks.cpp."""
    for seed, fewest in {1000: 117, 1001: 118, 1002: 117, 1003: 120}.items():
        layout = random_layout(LEVELS["expert"], (8, 15), Random(seed), opening=False)
        moves = shortest_way(layout)
        assert played(layout, moves).status is Status.WON
        assert len(moves) == fewest < Metrics(layout).zini
        assert mean(dist(a.cell, b.cell) for a, b in pairwise(moves)) < 3


def test_a_cleared_view_needs_no_move():
    layout = Layout.from_rows(["*.", ".."])
    assert shortest_way(layout, ("U1", "11")) == []


def test_a_goal_is_opened_and_nothing_more():
    rng = Random(3)
    for seed in range(8):
        layout = dealt(LEVELS["beginner"], seed)
        part = Game(layout.size, Rules(), layout)
        for cell in rng.sample(list(layout.numbers), 50):
            part.apply(Move(Action.OPEN, cell))
        game = played(layout, shortest_way(layout, goal=part.view()))
        assert all(game.is_open(cell) == part.is_open(cell) for cell in layout.numbers)


@pytest.mark.slow
@pytest.mark.parametrize(
    "size",
    [
        Size(1, 2, 1),
        Size(1, 100, 20),
        Size(100, 100, 0),
        Size(100, 100, 1),
        Size(100, 100, 2000),
        Size(100, 100, 6000),
        Size(100, 100, 9999),
    ],
    ids=str,
)
def test_extreme_layouts_are_won_in_no_more_than_3bv_or_zini(size):
    layout = dealt(size, 4)
    moves, metrics = shortest_way(layout), Metrics(layout)
    assert played(layout, moves).status is Status.WON
    assert len(moves) <= min(metrics.bbbv, metrics.zini)


@pytest.mark.slow
def test_the_answer_is_the_same_in_every_process():
    layout = dealt(LEVELS["intermediate"], 5)
    script = (
        "from qtmines.engine.layout import Layout;"
        "from qtmines.solver.shortest_way import shortest_way;"
        f"print(shortest_way({layout}))"
    )
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output([sys.executable, "-c", script], env=environment)
        assert printed.decode().strip() == str(shortest_way(layout))
