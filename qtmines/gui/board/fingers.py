"""A touch screen: a tap opens or chords, a held finger marks, and a pinch zooms."""

from math import log
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLineF, QObject, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QTouchEvent
from PySide6.QtWidgets import QFrame, QLabel

from qtmines.engine.board import Cell
from qtmines.engine.game import Action, Move
from qtmines.engine.gestures import MouseButton
from qtmines.gui.support.callbacks import one_shot
from qtmines.play.controller import Controller
from qtmines.play.mouse import Press
from qtmines.play.recording import centre_of

if TYPE_CHECKING:
    from qtmines.gui.board.playable_view import PlayableBoardView

HOLD_MS = 350
_BUBBLE_MS = 700
_SLIP_IN_CELLS = 0.7
_SPREAD_A_ZOOM_STEP = 1.15


class Fingers(QObject):
    def __init__(self, view: "PlayableBoardView", controller: Controller) -> None:
        super().__init__(view)
        self._view, self._controller = view, controller
        self._cell: Cell | None = None
        """Under the one finger that may still make a move."""
        self._began_at, self._began_ms = QPointF(), 0
        self._spread: float | None = None
        self._holding = one_shot(self, HOLD_MS, self._mark)
        self.bubble = QLabel(view.window())
        """Shows the new mark above the finger, which hides the cell itself."""
        self.bubble.setFrameShape(QFrame.Shape.Box)
        self.bubble.setScaledContents(True)
        self.bubble.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._fading = one_shot(self, _BUBBLE_MS, self.bubble.hide)

    def follow(self, event: QTouchEvent) -> None:
        points = event.points()
        if len(points) > 1:
            self.give_up()
            self._pinch(QLineF(points[0].globalPosition(), points[1].globalPosition()).length())
        elif event.type() == QEvent.Type.TouchBegin:
            self._begin(points[0].position(), event.timestamp())
        elif (
            not points
            or event.type() == QEvent.Type.TouchCancel
            or QLineF(self._began_at, points[0].position()).length()
            > _SLIP_IN_CELLS * self._view.side
        ):
            self.give_up()
        elif event.type() == QEvent.Type.TouchEnd:
            self._lift(event.timestamp())
        if event.isEndEvent():
            self._spread = None

    def give_up(self) -> Cell | None:
        """Gives the cell that was touched."""
        cell, self._cell = self._cell, None
        self._holding.stop()
        if cell is not None:
            self._controller.cancel_gesture()
        return cell

    def _begin(self, at: QPointF, stamp: int) -> None:
        self.give_up()
        cell = self._view.cell_at(at)
        if cell not in self._controller.board.symbols:
            return
        if self._view.cells.is_concealed:
            self._controller.set_paused(False)
            return
        self._cell, self._began_at, self._began_ms = cell, at, stamp
        self._controller.press(
            Press(MouseButton.LEFT, *centre_of(cell), stamp)
        )  # for its look alone
        if not self._controller.board.is_open(cell):
            self._holding.start()

    def _lift(self, stamp: int) -> None:
        # By the stamps too, in case the window was too busy to see the time pass.
        if self._holding.isActive() and stamp - self._began_ms >= HOLD_MS:
            self._mark()
        elif (cell := self.give_up()) is not None:
            on_covered = Action.MARK if self._view.is_in_flag_mode else Action.OPEN
            action = Action.CHORD if self._view.cells.board.is_open(cell) else on_covered
            self._view.offer(Move(action, cell), stamp)

    def _mark(self) -> None:
        if (cell := self.give_up()) is None:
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
