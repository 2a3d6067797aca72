"""Takes the course in the Training window, with a wrong click in each step that allows one."""

from collections import deque

from qtmines.engine.game import Action, Move
from qtmines.text.language import tr
from qtmines.training.course import Task
from qtmines.training.lesson_rules import ObjectionReason, is_done, objection, targets
from tests.training.test_course import game_of, moves, right_moves
from tests.training.test_lesson_hints import way_by_hints

BUTTONS = {Action.OPEN: "left", Action.MARK: "right", Action.CHORD: "middle"}


def take_the_lesson(trainee, lesson, look):
    """`look` is called on each page."""
    for _ in lesson.steps:
        step = trainee.window.activity.step
        look()
        if not step.is_to_watch:
            _go_wrong_once(trainee, step, look)
            for move in _way_through(step):
                _make(trainee, move)
            assert trainee.verdict == "✓ " + tr("Well done"), step.id
            look()
        _read_to(trainee, tr("Continue (H)"), look)
    look()


def _read_to(trainee, last_button, look):
    for _ in range(20):
        if last_button not in trainee.buttons:
            trainee.keys("H")
            look()
    trainee.push(last_button)


def _go_wrong_once(trainee, step, look):
    game = game_of(step)
    for move in moves(game):
        wrong = objection(step, game, move)
        if wrong and wrong.reason not in (ObjectionReason.UNLUCKY, ObjectionReason.FIRST_CLICK):
            _make(trainee, move)
            is_safe = wrong.reason is ObjectionReason.NOT_A_CHORD
            verdict = tr("Try again") if is_safe else "✗ " + tr("Not quite")
            assert (trainee.verdict, trainee.view) == (verdict, step.view)
            look()
            _read_to(trainee, tr("Try Again (H)"), look)
            return


def _make(trainee, move):
    trainee.click(move.cell, BUTTONS[move.action])


def _way_through(step):
    if step.task.is_a_guess or not "".join(step.view).strip("U"):
        return [Move(Action.OPEN, min(targets(step), default=(0, 0)))]
    if step.task is Task.UNFLAG:
        return [Move(Action.MARK, step.answer)] * (1 + step.rules.question_marks)
    if step.layout.size.level:  # too large to search here
        return way_by_hints(step, game_of(step))
    ways, seen = deque([(step.view, [])]), set()
    while True:
        # Only a par needs the shortest way.
        view, way = ways.popleft() if step.task is Task.PAR else ways.pop()
        for move in right_moves(step, game_of(step, view)):
            game = game_of(step, view)
            if move.cell not in game.flags():
                game.apply(move)
                if is_done(step, game, len(way) + 1):
                    return [*way, move]
                if game.view() not in seen:
                    seen.add(game.view())
                    ways.append((game.view(), [*way, move]))
