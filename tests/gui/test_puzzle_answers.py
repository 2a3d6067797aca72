from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from qtmines.engine.board import count_open
from qtmines.gui.board.header import FaceState
from qtmines.gui.look import motion, speaker
from qtmines.gui.look.confetti import Confetti
from qtmines.storage.preferences import SOUND
from qtmines.text.language import set_language
from qtmines.text.pages import Role
from qtmines.training.topics import Topic
from tests.gui import driver
from tests.gui.driver import marked, wait_for
from tests.gui.trainee import Trainee


@pytest.fixture
def trainee(launch, virtual_time):
    seeds = Random(1)
    trainee = Trainee(launch(new_rng=lambda: Random(seeds.random())), virtual_time)
    trainee.window.drill(Topic.ONE_ONE)
    trainee.wait()
    return trainee


def covered(trainee, cells):
    return sorted(cell for cell in cells if trainee.view[cell[0]][cell[1]] == "U")


def mines(trainee):
    return trainee.window.activity.puzzle.layout.mines


def lucky_cell(trainee):
    known = trainee.known
    return min(known.probabilities().keys() - known.safe - mines(trainee))


def boxes(trainee):
    found = trainee.exercise.card.strip.findChildren(QPushButton)
    return {button.text(): button.geometry() for button in found if button.isVisible()}


def test_right_a_mine_and_luck_differ_in_mark_face_words_and_sound(trainee, monkeypatch):
    heard, seen = [], []
    monkeypatch.setattr(speaker, "play_sound", lambda name, _volume: heard.append(name))
    trainee.main.store.preferences[SOUND] = True
    for role, choose in (
        (Role.RIGHT, lambda: min(trainee.known.safe)),
        (Role.WRONG, lambda: covered(trainee, mines(trainee))[0]),
        (Role.LUCKY, lambda: lucky_cell(trainee)),
    ):
        trainee.click(cell := choose())
        assert marked(trainee.exercise.model)[role] == {cell}
        symbol = trainee.view[cell[0]][cell[1]]
        face = trainee.exercise.board.header.face.state
        seen.append(("number" if symbol.isdigit() else symbol, face, trainee.words[:9]))
        trainee.go_on()
    assert seen == [
        ("number", FaceState.WON, "The numbe"),
        ("X", FaceState.LOST, "There was"),
        ("U", FaceState.WORRIED, "Only luck"),
    ]
    assert heard == ["right", "wrong", "wrong"]
    assert trainee.exercise.board.header.face.state is FaceState.NORMAL


def test_the_proof_is_on_the_puzzle_s_board_and_the_answer_keeps_the_player_s_flags(trainee):
    before, counter = trainee.view, trainee.exercise.board.header.counter
    mines_left = counter.value
    trainee.click(flag := covered(trainee, mines(trainee))[0], "right")
    assert trainee.words.endswith("A flag is only a note. Open a cell to answer.")
    trainee.click(min(trainee.known.safe))
    after = trainee.view
    assert (after[flag[0]][flag[1]], count_open(after) > count_open(before)) == ("F", True)
    trainee.push("Why? (Y)")
    trainee.click((0, 0), "middle")
    assert (trainee.view, counter.value) == (before, mines_left)
    trainee.keys("Shift+H")
    assert (trainee.view, counter.value) == (after, mines_left - 1)


def test_a_click_on_an_open_cell_is_told_how_to_answer(trainee):
    board = trainee.exercise.controller.board
    trainee.click(next(cell for cell, symbol in board.symbols.items() if symbol == "0"))
    assert trainee.words.endswith("To answer, click an unopened cell that has no flag.")
    assert trainee.verdict == "Your turn"


def test_a_chord_on_the_player_s_own_flags_opens_all_its_cells(trainee):
    trainee.window.drill(Topic.ONE_NUMBER)
    trainee.wait()
    for mine in covered(trainee, trainee.known.mines):
        trainee.click(mine, "right")
    board = trainee.exercise.controller.board
    number = max(board.symbols, key=lambda cell: len(board.opened_by(cell, is_a_chord=True)))
    cells = board.opened_by(number, is_a_chord=True)
    trainee.click(number, "middle")
    assert marked(trainee.exercise.model) == {Role.RIGHT: set(cells)}
    assert covered(trainee, cells) == []


def test_the_chances_behind_a_guess_show_only_with_its_proof(trainee):
    trainee.window.drill(Topic.GUESS)
    trainee.wait()
    trainee.click(trainee.riskiest_cell())
    assert not trainee.exercise.model.shades
    trainee.keys("Y")
    assert trainee.exercise.model.shades
    trainee.go_on()
    assert not trainee.exercise.model.shades


@pytest.mark.slow
def test_the_rating_counts_to_its_new_value(trainee):
    note, seen = trainee.exercise.card.right_note, []
    counting = trainee.exercise.rating.animation
    trainee.click(min(trainee.known.safe))
    wait_for(lambda: seen.append(int(note.text().split()[1])) or not counting.is_running)
    trainee.wait()
    new = round(trainee.main.store.training.puzzles().rating.value)
    assert (seen == sorted(seen), seen[0] < new) == (True, True)
    assert note.text() == f"Rating {new} (+{new - 800})"
    trainee.go_on()
    assert note.text() == f"Rating {new}"


def test_with_reduced_motion_an_answer_shows_its_end_at_once(trainee, monkeypatch):
    monkeypatch.setattr(motion, "is_motion_reduced", lambda: True)
    trainee.click(lucky_cell(trainee))
    new = round(trainee.main.store.training.puzzles().rating.value)
    assert trainee.exercise.card.right_note.text() == f"Rating {new} (−{800 - new})"
    assert not trainee.exercise.ripple.animation.is_running


def test_the_ripple_is_seen_and_a_key_ends_it(trainee):
    trainee.click(min(trainee.known.safe))
    trainee.exercise.signal_answer([(2, 2)], is_right=True)
    during = trainee.exercise.view.grab().toImage()
    driver.keys(trainee.window, "Z")
    assert trainee.exercise.view.grab().toImage() != during


@pytest.mark.slow
def test_right_answers_in_a_row_are_counted_and_the_tenth_is_celebrated(trainee):
    note = trainee.exercise.card.left_note
    for count in range(1, 11):
        trainee.click(min(trainee.known.safe))
        assert note.text() == (f"{count} in a row" if count > 1 else "")
        assert bool(trainee.exercise.findChild(Confetti)) == (count == 10)
        trainee.go_on()
    trainee.click(lucky_cell(trainee))
    assert note.text() == ""


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_next_puzzle_keeps_one_place_where_the_task_has_no_button(trainee, language):
    set_language(language)
    trainee.click(covered(trainee, mines(trainee))[0])
    text, box = max(boxes(trainee).items(), key=lambda each: each[1].right())
    for _ in range(12):
        trainee.keys("Y")
        assert boxes(trainee)[text] == box
        words = [each.split(" (")[0] for each in trainee.buttons]
        assert len(set(words)) == len(words)
    trainee.push(text)
    assert [each.intersects(box) for each in boxes(trainee).values()] == [False]


def test_the_open_key_pressed_twice_does_not_answer_the_next_puzzle(trainee):
    trainee.press_on(min(trainee.known.safe))
    trainee.keys("Space")
    trainee.press_on(trainee.riskiest_cell())
    assert trainee.verdict == "Your turn"
    trainee.wait(300)
    trainee.keys("Space")
    assert trainee.verdict == "✗ Not right"


def test_a_double_click_on_a_card_neither_answers_nor_gives_up(trainee):
    driver.press(trainee.exercise.view, "left", trainee.riskiest_cell(), double=True)
    driver.release(trainee.exercise.view, "left", trainee.riskiest_cell())
    strip = trainee.exercise.card.strip
    button = strip.childAt(boxes(trainee)["Show the Answer"].center())
    QTest.mouseDClick(button, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(button, Qt.MouseButton.LeftButton)
    trainee.wait()
    assert trainee.verdict == "Your turn"
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    trainee.wait()
    assert trainee.verdict == "The answer"


@pytest.mark.slow
@pytest.mark.parametrize("card", ["puzzles", "run"])
def test_random_presses_leave_a_way_on_and_clip_nothing(trainee, card):
    rng, view = Random(1), trainee.exercise.view
    trainee.keys("Esc")
    trainee.choose(getattr(trainee.home, card))
    for _ in range(200):
        if (roll := rng.random()) < 0.4:
            driver.keys(trainee.window, rng.choice(["H", "Y", "Shift+H", "Space", "F", "Down"]))
        elif roll < 0.8 and view.isVisible():
            cell = rng.choice(list(view.cells.board.symbols))
            driver.click(view, cell, rng.choice(list(driver.BUTTONS)))
        else:
            trainee.time.run(rng.choice((10, 30, 500, 40_000)))
            trainee.wait(4000)
            assert {"Show the Answer", "Next Puzzle (H)", "Run Again (H)"} & set(trainee.buttons)
            assert driver.clipped(trainee.window) == []
