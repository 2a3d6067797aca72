"""The solver proves every step of the course, played on the real rules."""

from random import Random

import pytest

from qtmines.engine.board import neighbours
from qtmines.engine.game import Action, Game, Move, Status
from qtmines.engine.kinds import Kind
from qtmines.play.modes import practice_on
from qtmines.play.recording import Practice
from qtmines.play.verdicts import Judge, Verdict
from qtmines.solver import Position, analyze
from qtmines.solver.hints import find_hint
from qtmines.training.course import Task, course
from qtmines.training.lesson_rules import (
    ObjectionReason,
    counterexample,
    is_done,
    objection,
    over_par,
    targets,
)
from qtmines.training.topics import Topic, find_topic

STEPS = {step.id: step for lesson in course() for step in lesson.steps}
FIRST_CLICK = STEPS["rules/first-click"]
TO_DO = [step for step in STEPS.values() if not step.is_to_watch and step is not FIRST_CLICK]
WITH_PAR = [step for step in TO_DO if step.task is Task.PAR]
GUESSES = [step for step in TO_DO if step.task.is_a_guess]


def each(steps):
    return pytest.mark.parametrize("step", steps, ids=lambda step: step.id)


def game_of(step, view=None):
    return Game(step.layout.size, step.rules, step.layout, view or step.view)


def position_of(game):
    return Position.from_rows(game.view(), game.size.mines)


def moves(game):
    """All that would change the board."""
    for cell in game.around:
        click = Move(Action.CHORD if game.is_open(cell) else Action.OPEN, cell)
        yield from [click] if game.targets(click) else []
        yield from [] if game.is_open(cell) else [Move(Action.MARK, cell)]


def right_moves(step, game):
    return [move for move in moves(game) if objection(step, game, move) is None]


def reason(step_id, action, cell):
    step = STEPS[step_id]
    return (found := objection(step, game_of(step), Move(action, cell))) and found.reason


def test_each_topic_has_a_lesson_in_order_and_each_lesson_shows_and_then_asks():
    assert list(dict.fromkeys(each.topic for each in course() if each.topic)) == list(Topic)
    assert len(STEPS) == sum(len(lesson.steps) for lesson in course())
    for lesson in course():
        to_do = [step for step in lesson.steps if not step.is_to_watch]
        assert 3 <= len(to_do) <= 5
        assert len(to_do) < len(lesson.steps)
        assert not lesson.steps[-1].is_to_watch


@each(STEPS.values())
def test_a_board_is_small_or_a_real_level_and_is_true_and_could_arise_in_play(step):
    rows, columns, _ = size = step.layout.size
    assert size.level or (3 <= rows <= 7 and 3 <= columns <= 10)
    game = game_of(step)
    for cell in filter(game.is_open, game.around):
        assert int(game.symbols[cell].value) == step.layout.numbers[cell]
        assert step.layout.numbers[cell] or all(map(game.is_open, game.around[cell]))
    wrong_flags = {step.answer} if step.task is Task.UNFLAG else set()
    assert game.flags() - analyze(position_of(game)).mines == wrong_flags
    setup = practice_on(Kind(size), step.layout, Practice.LOADED, step.view)
    assert setup.view == (None if step is FIRST_CLICK else step.view)


@pytest.mark.parametrize("lesson", [each for each in course() if each.topic], ids=lambda x: x.id)
def test_a_lesson_s_topic_is_needed_and_is_enough(lesson):
    for step in lesson.steps:
        position = position_of(game_of(step))
        finding = find_topic(position)
        assert finding.topic is lesson.topic, step.id
        if step.task is Task.OPEN_ALL:
            assert targets(step) == set(position.grid.cells(finding.safe)), step.id


@each([step for step in TO_DO if step.task is Task.CLEAR and "mine-count" not in step.id])
def test_the_first_boards_to_clear_take_one_number_at_a_time(step):
    game = game_of(step)
    while game.status is not Status.WON:
        position = position_of(game)
        finding = find_topic(position)
        assert finding.topic is Topic.ONE_NUMBER
        game.apply(Move(Action.OPEN, position.grid.cells(finding.safe)[0]))


@each(TO_DO)
def test_whichever_right_moves_are_picked_the_step_ends_and_is_never_lost(step):
    for seed in range(6):
        rng, game = Random(seed), game_of(step)
        assert not is_done(step, game, 0)
        has_unflagged = False
        while not is_done(step, game, 0):
            flags = game.flags()
            # One flag may be taken off, so that the walk always ends.
            open_to_us = [
                move
                for move in right_moves(step, game)
                if not (has_unflagged and move.cell in flags & step.layout.mines)
            ]
            if not open_to_us:
                assert step.task.is_a_guess
                last = objection(step, game, Move(Action.OPEN, min(targets(step))))
                assert last.reason is ObjectionReason.UNLUCKY
                break
            move = rng.choice(open_to_us)
            has_unflagged |= move.cell in flags
            game.apply(move)
            assert game.status is not Status.LOST


@each([step for step in TO_DO if not step.task.is_a_guess])
def test_a_move_is_accepted_just_when_the_coach_calls_it_certain(step):
    game = game_of(step)
    judge = Judge(step.view, game.size.mines)
    known = analyze(position_of(game))
    for cell in known.probabilities().keys() - game.flags():
        is_certain = judge.flag(cell).verdict is Verdict.CERTAIN
        assert (objection(step, game, Move(Action.MARK, cell)) is None) == is_certain
        may_open = cell in known.safe and step.task is not Task.CHORD
        assert (objection(step, game, Move(Action.OPEN, cell)) is None) == may_open


@each(GUESSES)
def test_a_guess_is_accepted_only_if_the_coach_praises_it_and_always_if_it_advises_it(step):
    game = game_of(step)
    position, judge = position_of(game), Judge(step.view, game.size.mines)
    known = analyze(position)
    assert find_hint(position, known.mines).cells[0] in targets(step)
    for cell in known.probabilities().keys() - game.flags():
        found = objection(step, game, Move(Action.OPEN, cell))
        if found is None or found.reason is ObjectionReason.UNLUCKY:
            wanted = Verdict.COIN_FLIP if step.task is Task.COIN_FLIP else Verdict.FORCED_GUESS
            assert judge.open(cell).verdict is wanted
            assert (found is None) == (cell not in step.layout.mines)
        elif step.task is Task.SAFEST:
            assert judge.open(cell).verdict.is_mistake


@pytest.mark.slow
@each(WITH_PAR)
def test_par_is_the_fewest_clicks_that_right_moves_can_take(step):
    views = {step.view}
    for clicks in range(1, step.par + 1):
        games = []
        for view in views:
            before = game_of(step, view)
            flags = before.flags()
            for move in moves(before):
                # Taking off a right flag can never save a click.
                if move.cell not in flags and objection(step, before, move) is None:
                    games.append(game := game_of(step, view))
                    game.apply(move)
        assert any(is_done(step, game, clicks) for game in games) == (clicks == step.par)
        views = {game.view() for game in games}
    for game in games:
        late = over_par(step, game, step.par)
        assert (late is None) == (game.status is Status.WON)
        assert late is None or late.reason is ObjectionReason.OVER_PAR
        assert over_par(step, game, step.par - 1) is None
        assert not is_done(step, game, step.par + 1)


def test_a_step_that_release_1_1_0_stored_resumes_at_the_same_board_or_the_one_before():
    last_steps = {
        "rules": (4, "win"),
        "flags-and-chords": (4, "wrong-flag"),  # it was “clear”, which now follows this
        "one-number": (5, "clear"),
        "one-one": (4, "hidden"),
        "one-two": (4, "hidden"),
        "one-two-one": (4, "hidden"),
        "reduction": (4, "hidden"),
        "chain": (5, "hidden"),
        "mine-count": (4, "hidden"),
        "safest-cell": (3, "hidden"),
        "coin-flips": (3, "hidden"),
        "corners": (3, "hidden"),
        "saving-clicks": (4, "shared-flags"),
    }
    assert [lesson.id for lesson in course()] == list(last_steps)
    for lesson in course():
        place, name = last_steps[lesson.id]
        assert lesson.steps[place].id == f"{lesson.id}/{name}"


def test_the_first_click_opens_an_area_wherever_it_falls():
    for cell in game_of(FIRST_CLICK).around:
        step, click = FIRST_CLICK, Move(Action.OPEN, cell)
        if found := objection(step, game_of(step), click):
            assert (found.reason, found.cell) == (ObjectionReason.FIRST_CLICK, cell)
            step = found.step
        game = game_of(step)
        assert objection(step, game, click) is None
        assert game.apply(click).opened > 1
        assert game.status is Status.PLAYING
        assert is_done(step, game, 1)


@pytest.mark.parametrize(
    ("step", "action", "cell", "expected"),
    [
        (
            "one-one/both-ends",
            Action.OPEN,
            (2, 0),
            ObjectionReason.UNPROVEN_OPEN,
        ),  # though it is safe
        (
            "one-one/both-ends",
            Action.MARK,
            (2, 1),
            ObjectionReason.UNPROVEN_FLAG,
        ),  # though it is a mine
        ("one-one/both-ends", Action.MARK, (2, 2), ObjectionReason.WRONG_FLAG),
        ("rules/a-mine", Action.OPEN, (2, 2), ObjectionReason.KNOWN_MINE),
        ("flags-and-chords/flag-first", Action.OPEN, (2, 3), ObjectionReason.NOT_A_CHORD),
        ("flags-and-chords/flag-first", Action.CHORD, (3, 2), ObjectionReason.TOO_FEW_FLAGS),
        (
            "flags-and-chords/wrong-flag",
            Action.CHORD,
            (2, 4),
            ObjectionReason.CHORD_ON_A_WRONG_FLAG,
        ),
        ("safest-cell/near", Action.OPEN, (0, 1), ObjectionReason.NOT_THE_SAFEST),
        ("coin-flips/corner", Action.OPEN, (0, 0), ObjectionReason.NOT_THE_COIN_FLIP),
        ("corners/again", Action.OPEN, (2, 6), ObjectionReason.NOT_A_CORNER),
        ("corners/hidden", Action.OPEN, (0, 0), ObjectionReason.NOT_THE_SAFEST),
        ("corners/hidden", Action.OPEN, (0, 7), None),
    ],
)
def test_an_objection_names_its_reason(step, action, cell, expected):
    assert reason(step, action, cell) is expected


@each([STEPS["one-two/hidden"], STEPS["chain/three"], STEPS["rules/a-mine"]])
@pytest.mark.parametrize("is_mine", [True, False])
def test_a_counterexample_is_shown_by_mines_that_fit_the_numbers_beside_the_cell(step, is_mine):
    game = game_of(step)
    position, around = position_of(game), neighbours(game.size.rows, game.size.columns)
    for cell, chance in analyze(position).probabilities().items():
        if 0 < chance < 1:
            mines = set(counterexample(position, cell, is_mine=is_mine))
            numbers = list(filter(game.is_open, around[cell]))
            assert (cell in mines) == (is_mine and bool(numbers))
            for number in numbers:
                assert len(mines.intersection(around[number])) == step.layout.numbers[number]
