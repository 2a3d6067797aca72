"""Turns the mouse and the keys into the live game's input."""

from math import floor
from typing import Protocol

from PySide6 import QtCore
from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from qtmines.engine.game import Action, Move
from qtmines.engine.gestures import Button
from qtmines.engine.grid import Cell
from qtmines.gui.appearance import Appearance
from qtmines.gui.board.keys import Command, cursor_after, key_name_of, next_unfinished_number
from qtmines.gui.board.model import BoardModel
from qtmines.gui.board.view import BoardView
from qtmines.gui.qt_names import set_options
from qtmines.play.inputs import DOWN, UP, Event
from qtmines.play.recording import CELL_PIXELS
from qtmines.text.cells import spoken_neighbours
from qtmines.text.language import tr

_BUTTONS = {"LeftButton": Button.LEFT, "RightButton": Button.RIGHT, "MiddleButton": Button.MIDDLE}
_SWAPPED = {Button.LEFT: Button.RIGHT, Button.RIGHT: Button.LEFT, Button.MIDDLE: Button.MIDDLE}


class Receiver(Protocol):
    @property
    def is_holding(self) -> bool: ...
    def point(self, x: int, y: int, stamp: int) -> None: ...
    def act(self, event: Event, x: int, y: int, stamp: int) -> None: ...
    def play(self, move: Move, stamp: int | None = None) -> None: ...
    def cancel_gesture(self) -> None: ...


class PlayableBoardView(BoardView):
    touched = Signal()
    """The player pressed a button or a key on the board."""
    has_news = Signal(object)
    """Carries a function that gives the words."""

    def __init__(self, model: BoardModel, appearance: Appearance, receiver: Receiver) -> None:
        super().__init__(model, appearance)
        self.setObjectName("board")
        set_options(self, focusPolicy="StrongFocus")
        self.viewport().setMouseTracking(True)
        self.is_flag_mode = False
        self.bindings: dict[str, Command] = {}
        self._receiver = receiver
        self._held: dict[QtCore.Qt.MouseButton, Button] = {}
        """What each held button stands for. It is settled at the press, for the release too."""
        self._is_swapped = False
        model.modelReset.connect(self._reset_cursor)
        self._reset_cursor()

    @property
    def cursor_cell(self) -> Cell:
        index = self.currentIndex()
        return max(index.row(), 0), max(index.column(), 0)

    def move_cursor(self, cell: Cell) -> None:
        self.setCurrentIndex(self.board.index(*cell))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button().name not in _BUTTONS:
            return
        if event.button() in self._held or any(not b & event.buttons() for b in self._held):
            self._cancel()  # a release was lost
        if self._held and not self._receiver.is_holding:
            return  # the held button is from a gesture that was cancelled, as by a new game
        self.touched.emit()
        self._show_cursor(False)
        x, y = self._point(event)
        button = self._held[event.button()] = self._meaning(
            event, (y // CELL_PIXELS, x // CELL_PIXELS)
        )
        self._receiver.act(DOWN[button], x, y, event.timestamp())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._receiver.point(*self._point(event), event.timestamp())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if button := self._held.pop(event.button(), None):
            self._receiver.act(UP[button], *self._point(event), event.timestamp())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # A dialog, a menu or minimising takes the focus, and the release never comes.
        self._cancel()
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        command = self.bindings.get(key_name_of(event))
        if command is None or self.board.is_concealed:
            event.ignore()
            return
        self.touched.emit()
        self._show_cursor(True)
        cell, game = self.cursor_cell, self.board.game
        if command in (Command.OPEN, Command.MARK):
            opening = Action.CHORD if game.is_open(cell) else Action.OPEN
            action = Action.MARK if command is Command.MARK else opening
            if not event.isAutoRepeat():
                self._receiver.play(Move(action, cell), event.timestamp())
        elif command is Command.READ_NEIGHBOURS:
            self.has_news.emit(lambda: spoken_neighbours(cell, self.board.symbol_at))
        elif command is not Command.NEXT_NUMBER:
            self.move_cursor(cursor_after(command, cell, game))
        elif number := next_unfinished_number(cell, game):
            self.move_cursor(number)
        else:
            self.has_news.emit(lambda: tr("No unfinished number"))

    def _meaning(self, event: QMouseEvent, cell: Cell) -> Button:
        button, game = _BUTTONS[str(event.button().name)], self.board.game
        if not self._held:
            self._is_swapped = self.is_flag_mode and cell in game.symbols and not game.is_open(cell)
            if (
                button is Button.LEFT
                and event.modifiers() & QtCore.Qt.KeyboardModifier.ShiftModifier
            ):
                return Button.MIDDLE
            if (
                button is Button.LEFT
                and event.modifiers() & QtCore.Qt.KeyboardModifier.ControlModifier
            ):
                self._is_swapped = True
        return _SWAPPED[button] if self._is_swapped else button

    def _point(self, event: QMouseEvent) -> tuple[int, int]:
        position, side = event.position(), self.side
        return floor(position.x() * CELL_PIXELS / side), floor(position.y() * CELL_PIXELS / side)

    def _cancel(self) -> None:
        self._held.clear()
        self._receiver.cancel_gesture()

    def _show_cursor(self, shown: bool) -> None:
        if shown != self.shows_cursor:
            self.shows_cursor = shown
            self.viewport().update(self.box_of(self.cursor_cell))

    def _reset_cursor(self) -> None:
        self.move_cursor((0, 0))
