from random import Random

import pytest

from qtmines.engine.game import Action, Move
from qtmines.engine.layout import Layout
from qtmines.gui.training import click_drill
from qtmines.storage.store import Store
from qtmines.text.pages import Role
from qtmines.training.click_drill import BOARDS, ClickBoard
from tests.gui import driver
from tests.gui.trainee import Trainee

MINE, NUMBER, SAFE = (1, 1), (1, 2), ((0, 1), (2, 1), (0, 2), (2, 2))
BOARD = ClickBoard(
    Layout.from_rows(["....", ".*..", "...."]),
    ("1UU0", "1U10", "1UU0"),
    (Move(Action.MARK, MINE), Move(Action.CHORD, NUMBER)),
    plain_clicks=4,
)


def like_boards(_rng):
    return [BOARD] * BOARDS


def boards_with_a_poor_par(_rng):
    return [BOARD._replace(way=tuple(Move(Action.OPEN, cell) for cell in SAFE))] * BOARDS


@pytest.fixture
def trainee(launch, virtual_time):
    seeds = Random(1)
    return Trainee(launch(new_rng=lambda: Random(seeds.random())), virtual_time)


@pytest.fixture
def player(trainee, monkeypatch):
    monkeypatch.setattr(click_drill, "click_round", like_boards)
    trainee.choose(trainee.home.click_drill)
    trainee.wait(300)
    return trainee


def play(trainee, way=BOARD.way):
    trainee.time.run(300)
    for action, cell in way:
        driver.click(trainee.exercise.view, cell, "right" if action is Action.MARK else "left")


def click_each(trainee):
    play(trainee, [Move(Action.OPEN, cell) for cell in SAFE])


def notes(trainee):
    card = trainee.exercise.card
    return card.left_note.text(), card.right_note.text(), trainee.exercise.figures.text()


@pytest.mark.slow
def test_a_dealt_round_in_par_needs_no_button_and_its_score_is_kept(trainee):
    trainee.choose(trainee.home.click_drill)
    for _ in range(BOARDS):
        trainee.time.run(2000)
        play(trainee, trainee.window.activity.board.way)
    trainee.wait()
    assert trainee.verdict == "✓ A new best! 588 points."
    assert Store().training.best_in_drill("clicks") == 588
    trainee.keys("H")
    assert notes(trainee) == ("Board 1 of 6", "0 clicks", "0 points")
    trainee.keys("Esc")
    assert trainee.home.click_drill.about.endswith("Your best is 588.")
    assert trainee.main.store.history.kinds() == []


def test_par_brings_the_next_board_at_once_and_a_late_click_is_not_counted(player):
    play(player)
    driver.click(player.exercise.view, NUMBER)
    assert (player.view, player.verdict) == (BOARD.view, "✓ 2 clicks: par")
    assert notes(player) == ("Board 2 of 6", "0 clicks", "100 points")
    player.wait(300)
    player.click(MINE, "right")
    assert (player.verdict, player.buttons) == ("Your turn", [])


def test_idle_clicks_count_and_a_flag_that_grows_into_a_chord_is_two(player):
    player.click(NUMBER)
    player.click((0, 0), "right")
    assert notes(player)[1] == "2 clicks"
    view = player.exercise.view
    driver.press(view, "right", MINE)
    driver.click(view, NUMBER)
    driver.release(view, "right", NUMBER)
    assert player.verdict == "4 clicks: 2 over par"
    assert "You made 2 right clicks, 2 chords. Par is 2: 1 right click, 1 chord." in player.words
    assert notes(player)[2] == "60 points"


def test_the_way_is_stepped_through_and_another_try_leaves_the_score(player):
    click_each(player)
    assert player.buttons == ["‹", "Shortest Way (Y)", "Try Again (T)", "Next Board (H)"]
    player.keys("Y")
    assert (player.view, driver.marked(player.exercise.model)) == (BOARD.view, {Role.MINE: {MINE}})
    player.keys("Y")
    assert (player.view[1], player.words) == ("1F10", "Click 2 of 2: chord the 1 at (2, 3).")
    assert driver.marked(player.exercise.model) == {Role.NUMBER: {NUMBER}, Role.SAFE: set(SAFE)}
    player.keys("T")
    assert (player.view, player.verdict) == (BOARD.view, "Par is 2")
    player.wait(300)
    player.press_on(MINE, "F")
    player.keys("T")
    player.press_on(NUMBER)
    assert (player.verdict, notes(player)[::2]) == (
        "✓ 2 clicks: par",
        ("Board 2 of 6", "60 points"),
    )


def test_a_board_over_par_outlasts_a_late_click_and_goes_at_one_that_is_meant(player):
    click_each(player)
    player.click(NUMBER)
    assert notes(player)[0] == "Board 1 of 6"
    player.wait(600)
    player.click(NUMBER)
    assert notes(player)[:2] == ("Board 2 of 6", "0 clicks")


def test_a_mine_and_a_wrong_flag_cost_their_clicks_and_end_nothing(player):
    player.click(MINE)
    assert (player.view, driver.marked(player.exercise.model)) == (BOARD.view, {Role.MINE: {MINE}})
    player.click(SAFE[0], "right")
    assert player.words.startswith("There is no mine under (1, 2).")
    player.click(NUMBER)
    assert player.words.startswith("That would have hit a mine")
    assert driver.marked(player.exercise.model) == {Role.WRONG: {SAFE[0]}}
    player.click(SAFE[0], "right")
    assert (player.view, driver.marked(player.exercise.model)) == (BOARD.view, {})
    play(player)
    assert player.verdict == "6 clicks: 4 over par"


def test_beating_par_is_praised(trainee, monkeypatch):
    monkeypatch.setattr(click_drill, "click_round", boards_with_a_poor_par)
    trainee.choose(trainee.home.click_drill)
    play(trainee)
    assert trainee.verdict == "✓ 2 clicks: 2 under par. Brilliant!"
    assert notes(trainee)[2] == "140 points"


def test_no_time_passes_on_the_previous_board_or_while_minimised(player):
    play(player)
    player.wait(2000)
    player.push("Previous Board")
    assert (notes(player)[0], "Try Again (T)" in player.buttons) == ("Board 1 of 6", True)
    player.wait(30_000)
    player.keys("H")
    player.window.showMinimized()
    player.wait(30_000)
    assert set("".join(player.view)) == {"U"}
    player.window.showNormal()
    play(player)
    assert notes(player)[::2] == ("Board 3 of 6", "198 points")


def test_a_last_board_over_par_stays_and_a_lower_score_leaves_the_best(player):
    player.main.store.training.finish_drill("clicks", 590)
    for _ in range(BOARDS - 1):
        play(player)
    click_each(player)
    player.wait()
    player.push("Show the Score (H)")
    assert player.verdict == "The round is over. 560 points."
    assert player.words.startswith("14 clicks against a par of 12")
    assert player.words.endswith("par · par · +2. Your best is 590.")
