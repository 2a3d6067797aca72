"""Every task has a hint that fits it, from wherever the player has got to."""

from random import Random

import pytest

from qtmines.engine.game import Action, Move, Rules, Status
from qtmines.play.advice import moves_for
from qtmines.solver.hints import Advice
from qtmines.training.course import Task
from qtmines.training.lesson_hints import lesson_hint
from qtmines.training.lesson_rules import ObjectionReason, is_done, objection, targets
from tests.training.test_course import GUESSES, STEPS, TO_DO, each, game_of, right_moves

LOGICAL = [step for step in TO_DO if not step.task.is_a_guess]


def way_by_hints(step, game, clicks=0, on_hint=lambda view, hint: None):
    """Plays the hints to the end of the step. It stops early if one says to start again."""
    way = []
    while not is_done(step, game, clicks + len(way)):
        assert len(way) < 60, step.id
        hint = lesson_hint(step, game.view(), clicks + len(way))
        on_hint(game.view(), hint)
        if not any(hint):
            break
        for move in [hint.move] if hint.move else moves_for(hint.proof, game):
            assert objection(step, game, move) is None, (step.id, move)
            assert game.apply(move).before, (step.id, move)
            way.append(move)
    return way


def wandered(step, seed):
    """A game after up to three moves that the step accepts, and how many they were."""
    rng, game, clicks = Random(seed), game_of(step), 0
    while clicks < seed % 4 and not is_done(step, game, 0):
        game.apply(rng.choice(right_moves(step, game)))
        clicks += 1
    return game, clicks


@pytest.mark.slow
@each(LOGICAL)
@pytest.mark.parametrize("question_marks", [True, False])
def test_the_hints_finish_a_task_from_wherever_it_stands(step, question_marks):
    step = step._replace(rules=Rules(question_marks=question_marks))
    for seed in range(4):
        game, clicks = wandered(step, seed)
        way = way_by_hints(step, game, clicks)
        assert game.status is not Status.LOST
        # Only a par can be out of reach, and never from its start.
        assert is_done(step, game, clicks + len(way)) or (step.par and clicks)


@each(GUESSES)
def test_the_hint_for_a_guess_is_one_that_the_step_accepts(step):
    move = lesson_hint(step, step.view, 0).move
    found = objection(step, game_of(step), move)
    assert move.action is Action.OPEN
    assert move.cell in targets(step)
    assert found is None or found.reason is ObjectionReason.UNLUCKY


@each([step for step in TO_DO if step.task in (Task.FLAG_ONE, Task.FLAG_ALL)])
def test_the_hint_for_a_flag_is_a_flag(step):
    assert lesson_hint(step, step.view, 0).proof.advice is Advice.FLAG


def test_a_wasted_click_puts_a_par_out_of_reach():
    step = STEPS["saving-clicks/shared-flags"]
    assert any(lesson_hint(step, step.view, 0))
    assert not any(lesson_hint(step, step.view, 1))


def test_a_lucky_move_does_not_finish_a_step_that_asks_for_one_cell():
    step = STEPS["rules/a-safe-cell"]
    game = game_of(step)
    game.apply(Move(Action.OPEN, (3, 2)))
    assert not is_done(step, game, 1)
    game.apply(Move(Action.OPEN, (2, 3)))
    assert is_done(step, game, 2)
