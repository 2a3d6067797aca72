"""Turns the mouse and the keys into requests to the controller."""

from math import floor
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputDevice, QMouseEvent

from qtmines.engine.game import Move
from qtmines.engine.gestures import MouseButton
from qtmines.gui.board.cursor_view import CursorBoardView
from qtmines.gui.board.model import BoardModel
from qtmines.gui.look.appearance import Appearance
from qtmines.play.controller import Controller
from qtmines.play.modes import EXERCISE
from qtmines.play.mouse import Intent, Press
from qtmines.play.recording import CELL_PIXELS
from qtmines.storage.preferences import FLAG_MODE, Preferences

if TYPE_CHECKING:
    from PySide6.QtGui import QTouchEvent

    from qtmines.gui.board.fingers import Fingers

_Type = QEvent.Type
_TOUCHES = {_Type.TouchBegin, _Type.TouchUpdate, _Type.TouchEnd, _Type.TouchCancel}
_CLICKS = {_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.MouseButtonRelease}
_BUTTONS = {
    Qt.MouseButton.LeftButton: MouseButton.LEFT,
    Qt.MouseButton.RightButton: MouseButton.RIGHT,
    Qt.MouseButton.MiddleButton: MouseButton.MIDDLE,
}


class PlayableBoardView(CursorBoardView):
    pinched = Signal(int)
    """By so many steps of zoom."""
    _fingers: "Fingers | None" = None

    def __init__(
        self,
        model: BoardModel,
        appearance: Appearance,
        controller: Controller,
        preferences: Preferences,
    ) -> None:
        super().__init__(model, appearance, preferences)
        self.setObjectName("board")
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self._controller = controller
        self._is_waking = False
        """From a press on the paused board until the next that is not part of a double click."""

    @property
    def is_in_flag_mode(self) -> bool:
        """An exercise's words speak of plain clicks."""
        return self._preferences[FLAG_MODE] and self._controller.state.mode is not EXERCISE

    def viewportEvent(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in _TOUCHES and _is_from_a_finger(event):
            from qtmines.gui.board.fingers import Fingers

            self._fingers = self._fingers or Fingers(self, self._controller)
            self._fingers.follow(cast("QTouchEvent", event))
            event.accept()
            return True
        if kind in _CLICKS and _is_from_a_finger(event):
            return True  # Windows sends each touch again as a click
        return super().viewportEvent(event)

    def follow_from_the_frame(self, event: QMouseEvent) -> None:
        """A gesture may begin there, and slide onto the board."""
        on_screen = event.globalPosition()
        state = event.button(), event.buttons(), event.modifiers(), event.pointingDevice()
        here = QMouseEvent(event.type(), self.mapFromGlobal(on_screen), on_screen, *state)
        here.setTimestamp(event.timestamp())
        self.viewportEvent(here)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # The player cannot have seen the cell under a click that resumes.
        is_the_same_click = self._is_waking and event.type() == _Type.MouseButtonDblClick
        self._is_waking = self.cells.is_concealed or is_the_same_click
        if not self._is_waking:
            super().mousePressEvent(event)

    def pressed_unpicked(self, event: QMouseEvent) -> None:
        if (button := _BUTTONS.get(event.button())) is None:
            return
        down = frozenset(ours for theirs, ours in _BUTTONS.items() if theirs & event.buttons())
        x, y = self._point(event)
        self._controller.press(
            Press(button, x, y, event.timestamp(), down - {button}, self._intent(event))
        )

    def moved_unpicked(self, move: Move, stamp: int | None) -> None:
        self._controller.play(move, stamp)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._controller.point(*self._point(event), event.timestamp())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if button := _BUTTONS.get(event.button()):
            self._controller.release(button, *self._point(event), event.timestamp())
        if self._is_waking and self.cell_at(event.position()) in self.cells.board.symbols:
            self._controller.set_paused(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # A dialog, a menu or minimising takes the focus, and the release never comes.
        self._controller.cancel_gesture()
        if self._fingers is not None:
            self._fingers.give_up()
        super().focusOutEvent(event)

    def _intent(self, event: QMouseEvent) -> Intent:
        if event.button() == Qt.MouseButton.LeftButton:
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                return Intent.CHORD
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                return Intent.MARK
        elif event.modifiers() & Qt.KeyboardModifier.MetaModifier:
            return Intent.MARK  # macOS sends Control+click as the right button, with this key
        return Intent.FLAG_MODE if self.is_in_flag_mode else Intent.PLAIN

    def _point(self, event: QMouseEvent) -> tuple[int, int]:
        position, side = event.position(), self.side
        return floor(position.x() * CELL_PIXELS / side), floor(position.y() * CELL_PIXELS / side)


def _is_from_a_finger(event: QEvent) -> bool:
    """On the screen. A touchpad's fingers move the pointer."""
    return cast(QMouseEvent, event).deviceType() == QInputDevice.DeviceType.TouchScreen
