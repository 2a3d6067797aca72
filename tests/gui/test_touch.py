import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from qtmines.gui.board.playable_view import HOLD_MS
from qtmines.storage import preferences as known
from tests.gui.driver import NO_KEYS, click, shown


@pytest.fixture(scope="module")
def screen(qapp):
    return QTest.createTouchDevice()


@pytest.fixture
def finger(window, screen, virtual_time):
    """Through the window system's route, where Qt makes clicks of touches that nobody takes."""

    def touch(verb, *cells, shift=0):
        sequence = QTest.touchEvent(window.windowHandle(), screen, False)
        for number, cell in enumerate(cells):
            point = window.view.mapTo(window, window.view.box_of(cell).center())
            getattr(sequence, verb)(number, point + QPoint(shift * number, 0))
        sequence.commit()

    return touch


def tap(finger, cell):
    finger("press", cell)
    finger("release", cell)


def test_a_tap_opens_or_chords(window, finger):
    window.store.preferences[known.CLICK_CHORDS] = False
    finger("press", (0, 1))
    assert window.model.pressed == {(0, 1)}
    finger("release", (0, 1))
    click(window.view, (0, 0), "right")
    tap(finger, (0, 1))
    assert (shown(window.view)[0], window.controller.display_state.clicks) == ("F1001UU", (1, 1, 1))


@pytest.mark.parametrize("flag_mode", [False, True])
def test_a_held_finger_marks_and_never_opens(window, finger, virtual_time, flag_mode):
    click(window.view, (4, 0))
    window.store.preferences[known.FLAG_MODE] = flag_mode
    finger("press", (0, 0))
    virtual_time.run(HOLD_MS)
    bubbles = [label for label in window.findChildren(QLabel) if not label.pixmap().isNull()]
    assert (shown(window.view)[0][0], [bubble.isVisible() for bubble in bubbles]) == ("F", [True])
    virtual_time.run(5000)
    finger("release", (0, 0))
    assert (shown(window.view)[0], bubbles[0].isVisible()) == ("FUUUUUU", False)


def test_a_finger_that_slides_away_does_nothing(window, finger, virtual_time):
    finger("press", (1, 1))
    finger("move", (1, 3))
    virtual_time.run(HOLD_MS)
    finger("release", (1, 3))
    assert (set("".join(shown(window.view))), window.model.pressed) == ({"U"}, set())


def test_a_pinch_zooms_and_opens_nothing(window, finger, virtual_time):
    before, cells = window.view.side, ((2, 1), (2, 3))
    finger("press", *cells)
    finger("move", *cells, shift=30)
    virtual_time.run(HOLD_MS)
    finger("release", *cells, shift=30)
    assert window.view.side > before
    assert set("".join(shown(window.view))) == {"U"}


def test_the_click_that_windows_makes_of_a_touch_is_ignored(window, screen):
    point, left = QPointF(window.view.box_of((1, 1)).center()), Qt.MouseButton.LeftButton
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        event = QMouseEvent(kind, point, point, left, left, NO_KEYS, screen)
        QApplication.sendEvent(window.view.viewport(), event)
    assert set("".join(shown(window.view))) == {"U"}
