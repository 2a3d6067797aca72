import pytest
from PySide6.QtCore import Qt

from qtmines.engine.game import Status
from qtmines.engine.kinds import LEVELS, Logic, Size, Start
from qtmines.gui.board.shading import Emphasis
from tests.gui.driver import click, keys, push, shown, wait_for, wait_for_message


def test_probabilities_are_shown_and_spoken(window):
    click(window.view, (4, 0))
    keys(window, "Ctrl+P")
    model = window.model
    wait_for(lambda: model.shades)
    assert [model.shades[cell] for cell in ((0, 0), (2, 2), (1, 2))] == [
        (50, Emphasis.PLAIN),
        (100, Emphasis.FILLED),
        (0, Emphasis.FILLED),
    ]
    wait_for(lambda: window.area.bar.message.detail.endswith("To win: 100%"))
    spoken = model.data(model.index(0, 0), Qt.ItemDataRole.AccessibleTextRole)
    assert spoken == "Row 1, column 1, covered, 50% chance of a mine"
    keys(window, "F2")
    assert (model.shades, window.controller.state.is_ranked) == ({}, True)
    click(window.view, (4, 0))
    assert not window.controller.state.is_ranked


def test_the_cells_that_touch_no_number_share_one_figure(window, virtual_time):
    click(window.view, (1, 1))
    before = window.view.grab().toImage()
    keys(window, "Ctrl+P")
    virtual_time.run(100)
    after = window.view.grab().toImage()
    boxes = {cell: window.view.box_of(cell) for cell in window.controller.board.symbols}
    changed = {cell for cell, box in boxes.items() if before.copy(box) != after.copy(box)}
    assert changed == set(window.controller.board.around[1, 1])
    assert window.area.bar.message.detail.endswith("Other cells: 8%, the safest")


def test_watching_the_solver_wins_a_no_guess_board(window, virtual_time):
    window.menus.levels["beginner"].trigger()
    window.menus.kind_options[Start.NO_GUESS, Logic.STANDARD].trigger()
    window.menus.watch.trigger()
    assert window.model.marks  # it explains itself, though no hint came before
    virtual_time.run(60_000)
    assert window.area.bar.message.text == "The solver finished the board."
    assert not window.menus.watch.isChecked()


def test_a_click_stops_the_solver(window, virtual_time):
    click(window.view, (4, 0))
    window.menus.watch.trigger()
    click(window.view, (4, 0))
    before = shown(window.view)
    virtual_time.run(60_000)
    assert (window.menus.watch.isChecked(), shown(window.view)) == (False, before)


def test_a_no_guess_board_is_ranked_and_opens_where_clicked(window):
    window.controller.new_game(LEVELS["expert"], Start.NO_GUESS)
    click(window.view, (0, 0))
    wait_for(lambda: window.controller.state.status is Status.PLAYING)
    assert (shown(window.view)[0][0], window.controller.state.is_ranked) == ("0", True)


@pytest.mark.parametrize(
    ("answer", "start", "status"),
    [
        ("Play an Ordinary Board", Start.OPENING, Status.PLAYING),
        ("Cancel", Start.NO_GUESS, Status.READY),
    ],
)
def test_too_dense_for_no_guess_asks(window, answer, start, status):
    window.controller.new_game(Size(2, 2, 2), Start.NO_GUESS)
    click(window.view, (0, 0))
    wait_for_message(window, "too dense")
    assert shown(window.view) == ["UU", "UU"]
    push(window, answer)
    state = window.controller.state
    assert (state.kind.start, state.status) == (start, status)
