"""Show Me, Try It Yourself, and the review's mistakes."""

import pytest
from PySide6.QtCore import Qt

from qtmines.engine.game import Status
from qtmines.engine.kinds import Kind
from qtmines.engine.layout import Layout
from qtmines.gui.board.shading import Emphasis
from qtmines.gui.replay.window import ReplayWindow
from qtmines.play.modes import practice_on
from qtmines.play.recording import Practice
from qtmines.text.pages import Role
from tests.commands import qtmines_json
from tests.gui.driver import click, clipped, keys, marked, open_dialogs, push, shown
from tests.losses import LOSSES


@pytest.fixture
def before_the_loss(window, virtual_time):
    click(window.view, (4, 0))
    before = shown(window.view)
    click(window.view, (2, 2))
    virtual_time.run(1)
    return before


def review(window, virtual_time, qtbot):
    window.menus.review.trigger()
    virtual_time.run(100)
    (replay,) = open_dialogs(ReplayWindow)
    with qtbot.waitActive(replay):
        replay.activateWindow()
    return replay


def test_show_me_puts_the_board_back_with_the_proof(window, virtual_time, before_the_loss):
    lost = shown(window.view)
    push(window, "Show Me")  # before the verdict is in
    virtual_time.run(50)
    assert shown(window.view) == before_the_loss != lost
    assert marked(window.model)[Role.PLAYED] == {(2, 2)}
    assert Role.NUMBER in marked(window.model)
    keys(window, "H")
    assert marked(window.model)[Role.MINE] == {(2, 2)}
    keys(window, "Esc")
    assert (shown(window.view), window.model.marks) == (lost, {})
    assert window.area.bar.message.text.startswith("That cell was a mine")
    window.store.wait_for_history()
    assert qtmines_json("history")[0]["ranked"]


@pytest.mark.parametrize("leave", ["Ctrl+Z", "F2"])
def test_the_game_goes_on_from_a_lesson(window, virtual_time, before_the_loss, leave):
    keys(window, "H")
    virtual_time.run(50)
    keys(window, leave)
    click(window.view, (0, 3))
    assert (shown(window.view)[0], window.model.marks) == ("U1001UU", {})


def test_try_it_yourself_says_whether_the_move_was_found(window, virtual_time, before_the_loss):
    push(window, "Show Me")
    virtual_time.run(50)
    push(window, "Try It Yourself")
    assert window.model.marks == {}
    for cell, button, answer in [
        ((0, 1), "left", "Not yet: (1, 2) is a guess"),  # though it happens to be safe
        ((2, 2), "right", "True: (3, 3) is a mine"),
        ((1, 2), "left", "You found it"),
    ]:
        click(window.view, cell, button)
        virtual_time.run(50)
        assert window.area.bar.message.text.startswith(answer)
        assert set(window.model.marks) == {cell}
    assert (shown(window.view), window.controller.state.status) == (before_the_loss, Status.LOST)


def test_keys_go_through_the_mistakes_and_try_one(window, virtual_time, qtbot):
    click(window.view, (4, 0))
    click(window.view, (1, 2), "right")
    click(window.view, (2, 1))
    virtual_time.run(50)
    replay = review(window, virtual_time, qtbot)
    assert "flag was on the wrong cell" in replay.review.summary.text()
    assert (marked(replay.model)[Role.PLAYED], replay.trail.points) == ({(1, 2)}, [])
    assert replay.review.strip.message.text.startswith("A wrong flag")
    assert "F" not in "".join(shown(replay.view))
    keys(replay, "T", "Down", "Down", "Right", "Right", "F")
    virtual_time.run(50)
    assert replay.review.strip.message.text == "You found it: (3, 3) is certainly a mine."
    keys(replay, "M")
    assert replay.review.strip.message.text.startswith("The number opened a mine because")
    push(replay, "Previous Move")
    assert (replay.model.marks, bool(replay.trail.points)) == ({}, True)


def test_a_lost_replay_has_the_chances_before_its_fatal_move(window, virtual_time, qtbot):
    click(window.view, (4, 0))
    click(window.view, (0, 0))
    virtual_time.run(50)
    replay = review(window, virtual_time, qtbot)
    push(replay, "Next Move")
    keys(replay, "Ctrl+P")
    virtual_time.run(50)
    assert (shown(replay.view)[0][0], replay.model.shades[0, 0]) == ("X", (50, Emphasis.PLAIN))


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_every_kind_of_loss_is_shown_whole(window, virtual_time, language):
    window.menus.languages[language].trigger()
    for loss in LOSSES:
        layout, opens = Layout.from_rows(loss["layout"]), list(map(tuple, loss["opens"]))
        window.controller.start(practice_on(Kind(layout.size), layout, Practice.LOADED))
        virtual_time.run(0)
        for cell in opens:
            click(window.view, cell)
        virtual_time.run(50)
        assert clipped(window) == []
        window.menus.show_me.trigger()
        assert marked(window.model)[Role.PLAYED] == {opens[-1]}
        for _ in range(4):
            assert clipped(window) == []
            window.menus.hint.trigger()


def test_a_retry_keeps_its_safe_start_in_view_and_in_the_hint(
    window, virtual_time, before_the_loss
):
    push(window, "Show Me")
    virtual_time.run(50)
    for _ in range(2):  # the second time with no move in between
        window.menus.retry.trigger()
        assert marked(window.model) == {Role.SAFE: {(4, 0)}}
    keys(window, "H")
    virtual_time.run(50)
    keys(window, "H")
    assert shown(window.view) == before_the_loss


def test_a_first_click_that_lost_is_not_called_safe_when_tried_again(window, virtual_time):
    click(window.view, (4, 0))
    window.menus.retry.trigger()
    click(window.view, (0, 0))
    virtual_time.run(50)
    push(window, "Show Me")
    push(window, "Try It Yourself")
    click(window.view, (0, 0))
    virtual_time.run(50)
    assert "11% risk of a mine" in window.area.bar.message.text


def test_the_odds_do_not_give_the_answer_away(window, virtual_time, before_the_loss):
    def spoken():
        return window.model.index(0, 3).data(Qt.ItemDataRole.AccessibleTextRole)

    window.menus.probabilities.trigger()
    push(window, "Show Me")
    virtual_time.run(100)
    with_the_odds = spoken()
    push(window, "Try It Yourself")
    assert spoken() == "Row 1, column 4, covered" != with_the_odds
    push(window, "Show the Answer")
    assert spoken() == with_the_odds
