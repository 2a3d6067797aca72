"""Turns the mouse, the keys and touches into requests to the controller."""

from math import floor, log
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QLineF, QObject, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputDevice, QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel

from qtmines.engine.board import Cell
from qtmines.engine.game import Action, Move
from qtmines.engine.gestures import MouseButton
from qtmines.gui.board.model import BoardModel
from qtmines.gui.board.view import BoardView
from qtmines.gui.services import Services
from qtmines.gui.support.callbacks import one_shot
from qtmines.play.controller import Controller
from qtmines.play.modes import EXERCISE
from qtmines.play.mouse import Intent, Press
from qtmines.play.recording import CELL_PIXELS, centre_of
from qtmines.storage.preferences import FLAG_MODE

if TYPE_CHECKING:
    from PySide6.QtGui import QTouchEvent

_Type = QEvent.Type
_TOUCHES = {_Type.TouchBegin, _Type.TouchUpdate, _Type.TouchEnd, _Type.TouchCancel}
_CLICKS = {_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.MouseButtonRelease}
REACTION_MS = 300
"""A click this soon after the board has changed was meant for the old one."""
_BUTTONS = {
    Qt.MouseButton.LeftButton: MouseButton.LEFT,
    Qt.MouseButton.RightButton: MouseButton.RIGHT,
    Qt.MouseButton.MiddleButton: MouseButton.MIDDLE,
}
HOLD_MS = 350
_BUBBLE_MS = 700
_SLIP_IN_CELLS = 0.7
_SPREAD_A_ZOOM_STEP = 1.15


class PlayableBoardView(BoardView):
    """Shows a controller's game, and sends it the player's input."""

    pinched = Signal(int)
    """Carries the number of zoom steps."""
    _touch: "TouchInput | None" = None

    def __init__(self, controller: Controller, services: Services) -> None:
        super().__init__(BoardModel(controller.board), services)
        self.setObjectName("board")
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self._controller = controller
        self._is_resuming = False
        """It is set by a press on the paused board, and lasts through a double click."""
        self._deaf_until_ms: int | None = None

    def ignore_late_clicks(self) -> None:
        """Ignores clicks for REACTION_MS, and after that until one begins with no button held."""
        self._deaf_until_ms = self._controller.now() + REACTION_MS

    @property
    def is_in_flag_mode(self) -> bool:
        """Flag mode is off in an exercise, whose words speak of plain clicks."""
        return self._preferences[FLAG_MODE] and self._controller.state.mode is not EXERCISE

    def viewportEvent(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in _TOUCHES and _is_from_a_finger(event):
            self._touch = self._touch or TouchInput(self, self._controller)
            self._touch.handle(cast("QTouchEvent", event))
            event.accept()
            return True
        if kind in _CLICKS and _is_from_a_finger(event):
            return True  # Windows sends each touch again as a click
        return super().viewportEvent(event)

    def handle_frame_event(self, event: QMouseEvent) -> None:
        """Lets a gesture begin on the frame, and slide onto the board."""
        on_screen = event.globalPosition()
        state = event.button(), event.buttons(), event.modifiers(), event.pointingDevice()
        here = QMouseEvent(event.type(), self.mapFromGlobal(on_screen), on_screen, *state)
        here.setTimestamp(event.timestamp())
        self.viewportEvent(here)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # The player cannot have seen the cell under a click that resumes.
        is_the_same_click = self._is_resuming and event.type() == _Type.MouseButtonDblClick
        self._is_resuming = self.cells.is_concealed or is_the_same_click
        if not self._is_resuming:
            super().mousePressEvent(event)

    def on_press(self, event: QMouseEvent) -> None:
        if (button := _BUTTONS.get(event.button())) is None:
            return
        down = frozenset(ours for theirs, ours in _BUTTONS.items() if theirs & event.buttons())
        if self._is_deaf(is_alone=down <= {button}):
            return
        x, y = self._point(event)
        self._controller.press(
            Press(button, x, y, event.timestamp(), down - {button}, self._intent(event))
        )

    def on_move(self, move: Move, stamp: int | None) -> None:
        if not self._is_deaf(is_alone=True):
            self._controller.play(move, stamp)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._controller.point(*self._point(event), event.timestamp())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if button := _BUTTONS.get(event.button()):
            self._controller.release(button, *self._point(event), event.timestamp())
        if self._is_resuming and self.cell_at(event.position()) in self.cells.board.symbols:
            self._controller.set_paused(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # A dialog, a menu or minimising takes the focus, and the release never comes.
        self._controller.cancel_gesture()
        if self._touch is not None:
            self._touch.cancel()
        super().focusOutEvent(event)

    def _is_deaf(self, *, is_alone: bool) -> bool:
        until = self._deaf_until_ms
        if until is not None and is_alone and self._controller.now() >= until:
            self._deaf_until_ms = None
        return self._deaf_until_ms is not None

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
    """Says whether a touch screen sent it. A touchpad's fingers only move the pointer."""
    return cast(QMouseEvent, event).deviceType() == QInputDevice.DeviceType.TouchScreen


class TouchInput(QObject):
    """Handles a touch screen: a tap opens or chords, a held finger marks, and a pinch zooms."""

    def __init__(self, view: PlayableBoardView, controller: Controller) -> None:
        super().__init__(view)
        self._view, self._controller = view, controller
        self._cell: Cell | None = None
        """Holds the touched cell, until the touch has made its move or is cancelled."""
        self._began_at, self._began_ms = QPointF(), 0
        self._spread: float | None = None
        self._holding = one_shot(self, HOLD_MS, self._mark)
        self.bubble = QLabel(view.window())
        """Shows the new mark above the finger, which hides the cell itself."""
        self.bubble.setFrameShape(QFrame.Shape.Box)
        self.bubble.setScaledContents(True)
        self.bubble.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._fading = one_shot(self, _BUBBLE_MS, self.bubble.hide)

    def handle(self, event: "QTouchEvent") -> None:
        points = event.points()
        if len(points) > 1:
            self.cancel()
            self._pinch(QLineF(points[0].globalPosition(), points[1].globalPosition()).length())
        elif event.type() == QEvent.Type.TouchBegin:
            self._begin(points[0].position(), event.timestamp())
        elif (
            not points
            or event.type() == QEvent.Type.TouchCancel
            or QLineF(self._began_at, points[0].position()).length()
            > _SLIP_IN_CELLS * self._view.side
        ):
            self.cancel()
        elif event.type() == QEvent.Type.TouchEnd:
            self._lift(event.timestamp())
        if event.isEndEvent():
            self._spread = None

    def cancel(self) -> Cell | None:
        """Ends the touch with no move, and returns the cell that was touched."""
        cell, self._cell = self._cell, None
        self._holding.stop()
        if cell is not None:
            self._controller.cancel_gesture()
        return cell

    def _begin(self, at: QPointF, stamp: int) -> None:
        self.cancel()
        cell = self._view.cell_at(at)
        if cell not in self._controller.board.symbols:
            return
        if self._view.cells.is_concealed:
            self._controller.set_paused(False)
            return
        self._cell, self._began_at, self._began_ms = cell, at, stamp
        # The press is for the cell's look alone.
        self._controller.press(Press(MouseButton.LEFT, *centre_of(cell), stamp))
        if not self._controller.board.is_open(cell):
            self._holding.start()

    def _lift(self, stamp: int) -> None:
        # By the stamps too, in case the window was too busy to see the time pass.
        if self._holding.isActive() and stamp - self._began_ms >= HOLD_MS:
            self._mark()
        elif (cell := self.cancel()) is not None:
            on_covered = Action.MARK if self._view.is_in_flag_mode else Action.OPEN
            action = Action.CHORD if self._view.cells.board.is_open(cell) else on_covered
            self._view.offer(Move(action, cell), stamp)

    def _mark(self) -> None:
        if (cell := self.cancel()) is None:
            return
        view, board = self._view, self._controller.board
        before = board.symbols[cell]
        view.offer(Move(Action.MARK, cell), None)
        if board.symbols[cell] is not before:
            box = view.box_of(cell)
            self.bubble.setPixmap(view.viewport().grab(box))
            place = QRect(QPoint(), box.size() * 2)
            place.moveCenter(view.mapTo(view.window(), box.center() - QPoint(0, 2 * view.side)))
            place.moveTop(max(place.top(), 0))
            self.bubble.setGeometry(place)
            self.bubble.show()
            self.bubble.raise_()
            self._fading.start()

    def _pinch(self, spread: float) -> None:
        if not (self._spread and spread):
            self._spread = spread
        elif steps := int(log(spread / self._spread, _SPREAD_A_ZOOM_STEP)):
            self._spread = spread
            self._view.pinched.emit(steps)
