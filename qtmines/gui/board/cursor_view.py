"""A board with a keyboard cursor, on which a cell can be picked."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from qtmines.engine.board import Cell
from qtmines.engine.game import Action, Move
from qtmines.gui.board.keys import (
    KEY_SETTINGS,
    Command,
    bindings,
    command_for,
    cursor_after,
    next_unfinished_number,
)
from qtmines.gui.board.model import BoardModel
from qtmines.gui.board.view import BoardView
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import Index
from qtmines.gui.support.speech import announce, is_anyone_listening, speaks_by_description
from qtmines.storage.preferences import Preferences
from qtmines.text.cells import spoken_neighbours
from qtmines.text.language import tr


class CursorBoardView(BoardView):
    has_news = Signal(object)
    """Carries a function that gives the words."""

    def __init__(self, model: BoardModel, appearance: Appearance, preferences: Preferences) -> None:
        super().__init__(model, appearance)
        self.picker: Callable[[Move], bool] | None = None
        """Is offered each click first, by mouse or key, and says whether it took it."""
        self.bindings: dict[str, Command] = {}
        self._preferences = preferences
        self._is_cursor_forgotten = False
        """The mouse was used since it last moved, so the player cannot know where it is."""
        self.destroyed.connect(preferences.watch(self._bind_keys, *KEY_SETTINGS.values()))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        model.modelReset.connect(self._reset_cursor)
        self._reset_cursor()

    @property
    def cursor_cell(self) -> Cell:
        index = self.currentIndex()
        return max(index.row(), 0), max(index.column(), 0)

    def move_cursor(self, cell: Cell) -> None:
        self.setCurrentIndex(self.cells.index(*cell))

    def pressed_unpicked(self, event: QMouseEvent) -> None:
        """A press that the picker did not take."""

    def moved_unpicked(self, move: Move, stamp: int | None) -> None:
        """A move by key or finger that the picker did not take."""

    def offer(self, move: Move, stamp: int | None) -> None:
        if not self._is_picked(move):
            self.moved_unpicked(move, stamp)

    def currentChanged(self, current: Index, previous: Index) -> None:
        """Given a cell as the focus, Orca reads its whole row, so it is told the cell instead."""
        self._is_cursor_forgotten = False
        if not speaks_by_description():
            super().currentChanged(current, previous)
            return
        for index in (previous, current):
            self.viewport().update(self.box_of((index.row(), index.column())))
        if self.hasFocus():
            announce(self, self._cursor_in_words)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if speaks_by_description() and is_anyone_listening():
            self.setAccessibleDescription(self._cursor_in_words())  # it is read with the name
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.accessibleDescription():
            self.setAccessibleDescription("")  # or an old cell's words could be read out
        super().focusOutEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._show_cursor(False)
        self._is_cursor_forgotten = True
        cell = self.cell_at(event.position())
        is_plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        is_alone = event.buttons() == event.button() != Qt.MouseButton.MiddleButton
        if not (is_alone and self._is_picked(Move(Action.OPEN if is_plain else Action.MARK, cell))):
            self.pressed_unpicked(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        command = command_for(event, self.bindings)
        if command is None or self.cells.is_concealed:
            event.ignore()
            return
        self._show_cursor(True)
        cell, board = self.cursor_cell, self.cells.board
        was_forgotten, self._is_cursor_forgotten = self._is_cursor_forgotten, False
        if was_forgotten and command is Command.OPEN and self.picker is None:
            announce(self, self._cursor_in_words)
        elif command in (Command.OPEN, Command.MARK):
            opening = Action.CHORD if board.is_open(cell) else Action.OPEN
            move = Move(Action.MARK if command is Command.MARK else opening, cell)
            if not event.isAutoRepeat():
                self.offer(move, event.timestamp())
        elif command is Command.READ_NEIGHBOURS:
            self.has_news.emit(lambda: spoken_neighbours(cell, self.cells.symbol_at))
        elif command is not Command.NEXT_NUMBER:
            self.move_cursor(cursor_after(command, cell, board))
            if self.cursor_cell == cell:
                announce(self, lambda: tr("Edge of the board"))
        elif number := next_unfinished_number(cell, board):
            self.move_cursor(number)
        else:
            self.has_news.emit(lambda: tr("No unfinished number"))

    def _cursor_in_words(self) -> str:
        return str(self.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole))

    def _is_picked(self, move: Move) -> bool:
        is_on_the_board = move.cell in self.cells.board.symbols
        return self.picker is not None and is_on_the_board and self.picker(move)

    def _show_cursor(self, shown: bool) -> None:
        if shown != self.shows_cursor:
            self.shows_cursor = shown
            self.viewport().update(self.box_of(self.cursor_cell))

    def _bind_keys(self) -> None:
        self.bindings = bindings(self._preferences)

    def _reset_cursor(self) -> None:
        self.move_cursor((0, 0))
