"""My Mistakes in the Training window."""

import shutil
from datetime import datetime

import pytest
from PySide6.QtCore import Qt

from qtmines.gui.training import mistakes as activity
from qtmines.text.pages import Role
from tests.commands import DATA
from tests.gui.trainee import Trainee
from tests.losses import LOSSES, record_losses

pytestmark = pytest.mark.slow


@pytest.fixture
def practise(launch, virtual_time):
    def start(*numbers):
        main = launch()
        record_losses(main.store, [LOSSES[number] for number in numbers])
        trainee = Trainee(main, virtual_time)
        for _ in numbers:
            trainee.wait(200)
        trainee.card_said = trainee.home.mistakes.about
        trainee.choose(trainee.home.mistakes)
        return trainee

    return start


def marked(trainee, role):
    return {cell for cell, each in trainee.exercise.model.marks.items() if each.mark.role is role}


def counts(trainee):
    return trainee.main.store.training.mistakes.counts(datetime.now().astimezone())


def test_only_a_safe_cell_in_the_frame_solves_a_needless_guess(practise):
    trainee = practise(10)
    assert trainee.card_said == "1 puzzle from your games is due."
    frame, safe = marked(trainee, Role.LOOK_HERE), trainee.known.safe
    trainee.click(min(safe - frame))
    assert (trainee.verdict, counts(trainee).due) == ("Try again", 1)
    assert "is safe, but it is outside the frame" in trainee.words
    trainee.click(min(safe & frame))
    assert trainee.verdict == "✓ Right"
    assert marked(trainee, Role.PLAYED) == {tuple(LOSSES[10]["opens"][-1])}
    assert "In the game you guessed" in trainee.words
    trainee.push("Finish (H)")
    assert trainee.words.startswith("You solved it. The next comes back to")


def test_a_known_mine_is_solved_by_flagging_it_with_the_keyboard(practise):
    trainee, mine = practise(4), tuple(LOSSES[4]["opens"][-1])
    view, frame = trainee.exercise.view, marked(trainee, Role.LOOK_HERE)
    assert view.cursor_cell == min(frame)
    assert "where to look" in view.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    top, left = min(frame)
    assert f"the frame from ({top + 1}, {left + 1}) to" in trainee.words
    trainee.press_on(mine, "F")
    assert (trainee.verdict, counts(trainee).waiting) == ("✓ Right", 1)


def test_opening_the_mine_again_is_a_miss_that_comes_back_soon(practise):
    trainee = practise(4)
    trainee.click(tuple(LOSSES[4]["opens"][-1]))
    assert trainee.verdict.endswith("Not right")
    assert "it was the mine to flag" in trainee.words
    trainee.push("Finish (H)")
    assert "The next comes back in 10 minutes." in trainee.words


def test_the_board_recedes_outside_the_frame_and_only_in_this_activity(practise):
    trainee = practise(10)
    view, needed = trainee.exercise.view, trainee.window.activity.puzzle.needed

    def looks(cells):
        picture = view.grab().toImage()
        covered = [(row, column) for row, column in cells if trainee.view[row][column] == "U"]
        return {picture.pixel(view.box_of(cell).topLeft()) for cell in covered}

    far = set(trainee.exercise.model.board.symbols) - needed
    veiled = looks(far)
    trainee.keys("Esc")
    assert veiled.isdisjoint(looks(far))


def test_a_sitting_ends_with_what_was_done_and_offers_the_rest(practise, monkeypatch):
    monkeypatch.setattr(activity, "PUZZLES_A_SITTING", 2)
    trainee = practise(7, 8, 9)
    assert trainee.exercise.figures.text() == "Puzzle 1 of 2"
    trainee.push("Show the Answer")
    trainee.go_on()
    trainee.click(min(trainee.known.safe & marked(trainee, Role.LOOK_HERE)))
    trainee.push("Finish (H)")
    assert "You solved 1 of 2, and the rest will get another try. 1 more is due" in trainee.words
    trainee.push("Practise More")
    assert trainee.exercise.figures.text() == "Puzzle 1 of 1"


@pytest.mark.parametrize("is_held", [False, True])
def test_the_mistakes_of_1_1_0_are_framed_with_or_without_the_background(
    home, launch, virtual_time, is_held
):
    shutil.copytree(DATA / "released/1.1.0/twins", home, dirs_exist_ok=True)
    main = launch()
    main.reviewer.set_held(is_held)
    trainee = Trainee(main, virtual_time)
    for _ in range(10):  # the games are judged again first
        trainee.wait(200)
    assert trainee.home.mistakes.about.startswith("4 puzzles" if is_held else "2 puzzles")
    trainee.choose(trainee.home.mistakes)
    trainee.wait()
    assert trainee.words.startswith(("You opened a cell in", "You flagged a cell in"))
