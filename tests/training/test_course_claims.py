"""The boards bear out the rules of thumb that the lessons put into words."""

import pytest

from qtmines.engine.board import VisibleBoard
from qtmines.solver.analysis import deduce
from qtmines.solver.position import Position
from qtmines.training.course import Task
from qtmines.training.lesson_hints import lesson_hint
from qtmines.training.lesson_rules import analysis_of, targets
from tests.training.test_course import STEPS, each

CORNER_STEPS = [step for step in STEPS.values() if step.task is Task.CORNER]


def unopened_by_number(step):
    board = VisibleBoard(step.layout.size, step.view)
    return {
        cell: unopened
        for cell in filter(board.is_open, board.around)
        if (unopened := {each for each in board.around[cell] if not board.is_open(each)})
    }


def pointed_at(step, name):
    return set(step.pointers[name].cells)


def can_be_blank(step, cell):
    position = Position.from_rows(step.view, step.layout.size.mines)
    area = {cell, *VisibleBoard(step.layout.size, step.view).around[cell]}
    if position.grid.bits(area) & deduce(position).mines:
        return False
    numbers = unopened_by_number(step).items()
    return all(len(cells - area) >= step.layout.numbers[number] for number, cells in numbers)


@each([step for step in STEPS.values() if step.pointers])
def test_a_group_is_all_the_cells_that_its_words_say(step):
    unopened = unopened_by_number(step)

    def of(letter):
        return unopened[step.pointers[letter].cells[0]]

    for name, (role, cells) in step.pointers.items():
        if name == "shared" or role in ("at-most-one", "at-least-one"):
            assert set(cells) == of("A") & of("B"), name
        elif role == "one-of-these":
            assert set(cells) == of(name[0] if name[0].isupper() else "A"), name
        elif role == "played":
            assert set(cells) in (of("A"), of("B")), name
        elif name == "third":
            assert set(cells) == of("B") - of("A")


@each([STEPS["one-number/flag"], STEPS["one-number/open"]])
def test_the_question_that_a_task_names_finds_all_its_cells(step):
    flags, found = VisibleBoard(step.layout.size, step.view).flags(), set()
    for number, cells in unopened_by_number(step).items():
        counted = cells if step.task is Task.FLAG_ALL else cells & flags
        if len(counted) == step.layout.numbers[number]:
            found |= cells - flags
    assert found == targets(step)
    assert len(found) == 3


@each([STEPS[f"one-two/{name}"] for name in ("idea", "mine", "safe", "corner")])
def test_a_board_that_teaches_the_1_2_has_just_one_and_it_works(step):
    unopened, numbers = unopened_by_number(step), step.layout.numbers
    ((one, two),) = (
        (one, two)
        for one in unopened
        for two in unopened
        if (numbers[one], numbers[two]) == (1, 2)
        and abs(one[0] - two[0]) + abs(one[1] - two[1]) == 1
        and len(unopened[one] & unopened[two]) > 1
    )
    known = analysis_of(step, step.view)
    assert len(unopened[two] - unopened[one]) == 1
    assert unopened[two] - unopened[one] <= known.mines
    assert unopened[one] - unopened[two] == known.safe
    if "A" in step.pointers:
        assert (pointed_at(step, "A"), pointed_at(step, "B")) == ({one}, {two})
    if not step.is_to_watch:
        assert set(lesson_hint(step, step.view, 0).proof.numbers) == {one, two}


@each(CORNER_STEPS)
def test_the_corners_that_a_step_accepts_can_be_blank_and_are_alike(step):
    board = VisibleBoard(step.layout.size, step.view)
    beside_a_number = set().union(*unopened_by_number(step).values())
    assert len(targets(step)) > 1  # the hint speaks of several
    for corner in targets(step):
        assert can_be_blank(step, corner), corner
        assert beside_a_number.isdisjoint(board.around[corner]), corner


@pytest.mark.parametrize("name", ["middle", "corner"])
def test_both_cells_that_are_compared_can_be_blank(name):
    step = STEPS["corners/idea"]
    assert can_be_blank(step, *pointed_at(step, name))


@each(CORNER_STEPS)
def test_a_corner_is_risky_just_in_the_step_that_warns_of_it(step):
    rows, columns, _ = step.layout.size
    chances = analysis_of(step, step.view).probabilities()
    corners = chances.keys() & {(r, c) for r in (0, rows - 1) for c in (0, columns - 1)}
    risky = corners - targets(step)
    assert len(risky) == (step.id == "corners/hidden")
    for corner in risky:
        assert any(corner in cells for cells in unopened_by_number(step).values())
        assert 2 * min(chances.values()) < chances[corner] < 1
