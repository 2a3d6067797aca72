"""What the game and replay windows paint is really there, and changes with the game."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication

from qtmines.engine.kinds import DEFAULT_SIZE, Kind
from qtmines.gui.board.marks import placed
from qtmines.gui.look.confetti import Confetti
from qtmines.gui.replay.window import ReplayWindow
from qtmines.text.pages import Mark, Role
from tests.games import human_like_win
from tests.gui.driver import click, keys, open_dialogs, run_events


def picture(widget, box=None):
    return widget.grab(box or widget.rect()).toImage()


def test_the_counter_and_the_face_show_the_game(quiet_window):
    header, view = quiet_window.area.board.header, quiet_window.view
    click(view, (4, 0))
    counter, face = picture(header.counter), picture(header.face)
    click(view, (0, 0), "right")
    assert picture(header.counter) != counter
    click(view, (0, 5))
    assert picture(header.face) != face


def test_the_keyboard_cursor_shows_on_its_cell(window):
    view, box = window.view, window.view.box_of((0, 1))
    before = picture(view, box)
    keys(window, "Right")
    assert picture(view, box) != before


def test_a_paused_game_does_not_look_like_a_new_one(window):
    new = picture(window.view)
    click(window.view, (4, 0))
    window.menus.pause.trigger()
    assert picture(window.view) != new


def test_the_legend_changes_its_language(virtual_time, window):
    click(window.view, (4, 0))
    window.menus.probabilities.trigger()
    virtual_time.run(100)
    english = window.area.bar.message.text
    window.menus.languages["zh_CN"].trigger()
    assert (english.isascii(), window.area.bar.message.text.isascii()) == (True, False)


def test_an_overlay_paints_over_the_cells_and_leaves_the_next_a_clean_painter(window):
    def moves_the_painter(painter: QPainter, _area):
        painter.translate(50, 50)

    view = window.view
    view.overlays += [moves_the_painter, lambda p, _: p.fillRect(QRect(0, 0, 9, 9), "#123456")]
    assert picture(view).pixelColor(4, 4).name() == "#123456"


def test_the_wheel_zooms_with_control_and_adds_up_a_touchpad_s_steps(window):
    def turn(modifier):
        where, phase = QPointF(5, 5), Qt.ScrollPhase.NoScrollPhase
        state = Qt.MouseButton.NoButton, modifier, phase, False
        event = QWheelEvent(where, where, QPoint(), QPoint(0, 60), *state)
        QApplication.sendEvent(window.area.board, event)
        run_events(10)
        return window.view.side

    side, control = window.view.side, Qt.KeyboardModifier.ControlModifier
    plain = Qt.KeyboardModifier.NoModifier
    assert [turn(key) - side for key in (plain, plain, control, control)] == [0, 0, 0, 4]


def test_confetti_is_seen(window):
    board = window.area.board
    before = picture(board)
    Confetti(board, board.header.face, window.appearance.theme)
    assert picture(board) != before


def test_a_replay_shows_the_pointer_and_marks_its_findings(virtual_time, window):
    window.side_windows.show_replay(human_like_win(Kind(DEFAULT_SIZE), seconds=2).snapshot())
    virtual_time.run(200)
    (replay,) = open_dialogs(ReplayWindow)
    replay.clock.go_to(60)
    seek_bar = replay.controls.seek_bar
    with_pointer, marked = picture(replay.view), picture(seek_bar)
    replay.trail.show_path([])
    seek_bar.mark([])
    assert picture(replay.view) != with_pointer
    assert picture(seek_bar) != marked


@pytest.mark.parametrize(
    ("cells", "tagged"),
    [
        ([(0, 0), (1, 0), (1, 1), (1, 2)], {(1, 0): (0, 1), (1, 1): (0, -1)}),
        ([(0, 0), (1, 0)], {(0, 0): (1, 0), (1, 0): (-1, 0)}),
        ([(0, 0), (1, 1)], {}),
        ([(0, 2), (1, 2), (1, 0)], {}),
        ([(0, 0), (0, 1), (2, 0), (2, 1)], {}),
    ],
)
def test_a_group_s_count_is_drawn_once_and_only_in_an_outline_of_all_its_cells(cells, tagged):
    marks = placed(dict.fromkeys(cells, Mark(Role.ONE_OF_THESE, "A", holds="1+")))
    assert {cell: mark.tag_side for cell, mark in marks.items() if mark.tag_side} == tagged
