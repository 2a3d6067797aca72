import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from qtmines.engine.kinds import Kind, Size
from qtmines.engine.layout import Layout
from qtmines.gui.board.header import FaceState
from qtmines.play.modes import practice_on
from qtmines.play.recording import Practice
from qtmines.storage.preferences import CLICK_CHORDS, QUESTION_MARKS
from tests.commands import gesture_cases, gesture_events
from tests.gui.driver import BUTTONS, click, keys, point_at, press, release, run_events, shown

Modifier = Qt.KeyboardModifier


@pytest.mark.slow
@pytest.mark.parametrize("second_press_is_double", [False, True])
def test_every_gesture_case_through_the_view(quiet_window, second_press_is_double):
    window = quiet_window
    for case in gesture_cases():
        window.store.preferences.update(
            {QUESTION_MARKS: case["question_marks"], CLICK_CHORDS: case["click_chords"]}
        )
        layout = Layout.from_rows(case["layout"])
        window.controller.start(practice_on(Kind(layout.size), layout, Practice.LOADED))
        for place, (is_press, button, cell) in enumerate(gesture_events(case)):
            if is_press:
                press(window.view, button, cell, double=second_press_is_double and place > 0)
            else:
                release(window.view, button, cell)
        assert shown(window.view) == case["view"], case["name"]
        assert window.area.board.header.counter.value == case["counter"], case["name"]
        assert window.controller.state.status.value == case["state"], case["name"]
        assert window.controller.display_state.clicks == tuple(case["clicks"].values()), case[
            "name"
        ]
        window.view.held_by_the_driver = Qt.MouseButton.NoButton


def test_the_model_passes_the_model_tester(window, qtmodeltester):
    assert window.findChild(QTableView, "board") is window.view
    qtmodeltester.check(window.model)
    click(window.view, (4, 0))
    window.menus.levels["expert"].trigger()
    qtmodeltester.check(window.model)


def test_only_changed_cells_repaint(window, monkeypatch):
    run_events(50)
    painted, looks = set(), window.model.looks

    def spy(row, columns):
        painted.update((row, column) for column in columns)
        return looks(row, columns)

    monkeypatch.setattr(window.model, "looks", spy)
    click(window.view, (4, 0))
    run_events(10)
    game = window.controller.board
    assert painted == set(filter(game.is_open, game.symbols))


def test_the_fast_painting_equals_the_delegate_s_plain_painting(window):
    click(window.view, (4, 0))
    click(window.view, (0, 1), "right")
    click(window.view, (0, 0))
    plain = QTableView(showGrid=False, frameShape=QTableView.Shape.NoFrame)
    plain.setModel(window.model)
    plain.setItemDelegate(window.view.delegate)
    for header in (plain.horizontalHeader(), plain.verticalHeader()):
        header.hide()
        header.setMinimumSectionSize(1)
        header.setDefaultSectionSize(window.view.side)
    plain.resize(600, 600)
    ours, theirs = window.view.grab(), QPixmap(plain.grab().copy(window.view.rect()))
    assert ours.toImage() == theirs.toImage().convertToFormat(ours.toImage().format())


def test_a_held_cell_follows_the_pointer_and_losing_focus_cancels(window):
    face, model = window.area.board.header.face, window.model
    press(window.view, "left", (0, 0))
    point_at(window.view, (1, 1))
    assert (model.pressed, face.state) == ({(1, 1)}, FaceState.WORRIED)
    QApplication.sendEvent(window.view, QFocusEvent(QEvent.Type.FocusOut))
    assert (model.pressed, face.state) == (set(), FaceState.NORMAL)
    release(window.view, "left", (1, 1))
    assert shown(window.view)[1] == "UUUUUUU"


def test_a_press_held_over_a_new_game_does_not_leak_into_it(window):
    press(window.view, "left", (1, 1))
    keys(window, "F2")
    click(window.view, (2, 2), "right")
    release(window.view, "left", (1, 1))
    assert set("".join(shown(window.view))) == {"U"}


def test_shift_chords_and_ctrl_marks(window):
    click(window.view, (0, 1))
    click(window.view, (0, 0), modifiers=Modifier.ControlModifier)
    window.store.preferences[CLICK_CHORDS] = False
    press(window.view, "left", (0, 1), modifiers=Modifier.ShiftModifier)
    release(window.view, "left", (0, 1))
    assert shown(window.view)[0] == "F1001UU"


def test_flag_mode_swaps_the_buttons_on_covered_cells_only(window):
    keys(window, "Ctrl+F")
    click(window.view, (0, 1), "right")
    click(window.view, (0, 0))
    click(window.view, (0, 1))
    assert shown(window.view)[0] == "F1001UU"
    assert "Flag mode" in window.area.bar.message.detail


def test_a_whole_game_by_keys(quiet_window):
    window, view = quiet_window, quiet_window.view
    assert not view.shows_cursor
    keys(window, "F", "Right", "Space", "Return", "PgDown", "Home", "Enter")
    assert (view.shows_cursor, view.currentIndex().row(), view.currentIndex().column()) == (
        True,
        4,
        0,
    )
    keys(window, "N")
    assert view.cursor_cell == (4, 5)
    keys(window, "End", "PgUp", "Space")
    assert window.controller.summary.won


def test_a_paused_board_shows_and_says_nothing(window):
    click(window.view, (4, 0))
    model = window.model
    spoken = lambda: model.data(model.index(1, 1), Qt.ItemDataRole.AccessibleTextRole)  # noqa: E731
    assert spoken() == "Row 2, column 2, 2"
    keys(window, "P", "N", "Space")
    press(window.view, "left", (0, 0))
    assert (set("".join(shown(window.view))), spoken()) == ({"U"}, "Row 2, column 2, covered")
    assert (window.view.isVisible(), window.view.cursor_cell) == (True, (0, 0))
    keys(window, "P")
    release(window.view, "left", (0, 0))
    assert shown(window.view)[:2] == ["UUUUUUU", "12U1111"]


@pytest.mark.parametrize("size", [Size(2, 2, 1), Size(2, 30, 9), Size(24, 2, 9), Size(24, 30, 99)])
def test_cells_stay_square_and_in_view_at_any_window_size(window, size):
    window.controller.new_game(size)
    run_events(10)
    assert window.screen().availableGeometry().contains(window.geometry())
    for width, height in ((1, 1), (400, 900), (1300, 350), (777, 555)):
        window.resize(width, height)
        run_events(10)
        view, panel = window.view, window.area.board
        last = view.visualRect(window.model.index(size.rows - 1, size.columns - 1))
        assert last.width() == last.height() >= 12
        assert last.bottomRight() == view.viewport().rect().bottomRight()
        assert panel.rect().contains(view.geometry())
        assert not panel.header.counter.geometry().intersects(panel.header.face.geometry())


def test_lines_under_a_tall_board_never_push_the_window_off_the_screen(window):
    window.controller.new_game(Size(24, 9, 30))
    run_events(20)
    before = window.size()
    for _ in range(2):
        window.menus.probabilities.trigger()
        window.menus.live_figures.trigger()
        run_events(20)
        assert window.screen().availableGeometry().bottom() >= window.frameGeometry().bottom()
    assert window.size() == before


def test_qtest_s_own_events_chord_too(window):
    def do(action, button, cell):
        action(window.view.viewport(), BUTTONS[button], pos=window.view.box_of(cell).center())

    window.store.preferences[CLICK_CHORDS] = False
    do(QTest.mouseClick, "left", (0, 1))
    do(QTest.mouseClick, "right", (0, 0))
    for action in (QTest.mousePress, QTest.mouseRelease):
        do(action, "left", (0, 1))
        do(action, "right", (0, 1))
    assert shown(window.view)[0] == "F1001UU"


def test_space_after_the_mouse_first_shows_where_the_cursor_is(window):
    click(window.view, (4, 0))
    keys(window, "Space")
    assert (window.view.shows_cursor, shown(window.view)[0][0]) == (True, "U")
    keys(window, "Space")
    assert shown(window.view)[0][0] == "X"
