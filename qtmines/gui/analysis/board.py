"""The board on which any cell can be set."""

from collections.abc import Collection
from typing import Any

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from qtmines.engine.board import Cell, Symbol, VisibleBoard
from qtmines.engine.game import Action, Move
from qtmines.engine.kinds import Size
from qtmines.engine.sketch import Sketch
from qtmines.gui.analysis.document import SketchDocument
from qtmines.gui.board.keys import command_for
from qtmines.gui.board.model import BoardModel, CellLook
from qtmines.gui.board.view import BoardView
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import Index, guarded
from qtmines.gui.support.physical_keys import key_sequences
from qtmines.gui.support.speech import announce
from qtmines.storage.preferences import Preferences
from qtmines.text.cells import symbol_name
from qtmines.text.language import tr

_TYPED = {symbol.value: symbol for symbol in Symbol} | {"*": Symbol.MINE, "？": Symbol.QUESTION}
_CLEARING = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


class SketchModel(BoardModel):
    """A proof may also mark cells beyond a side that is cut off."""

    margin_changed = Signal()

    def __init__(self, sketch: Sketch, parent: QObject | None = None) -> None:
        super().__init__(_board_of(sketch), parent)
        self.sketch = sketch

    def show(self, sketch: Sketch) -> None:
        before, self.sketch = self.sketch, sketch
        if (sketch.rows, sketch.columns) == self.size[:2]:
            self.cells_changed({*self.board.show(sketch.view), *(sketch.unsure ^ before.unsure)})
        else:
            self.set_board(_board_of(sketch))

    def look(self, cell: Cell) -> CellLook:
        if cell in self.board.symbols:
            return super().look(cell)
        return Symbol.COVERED, False, self.marks.get(cell), None

    def cells_changed(self, cells: Collection[Cell]) -> None:
        on_the_board = self.board.symbols.keys() & cells
        super().cells_changed(on_the_board)
        if len(on_the_board) < len(cells):
            self.margin_changed.emit()

    @guarded
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        value = super().data(index, role)
        is_spoken = role == Qt.ItemDataRole.AccessibleTextRole
        if is_spoken and (index.row(), index.column()) in self.sketch.unsure:
            return tr("{cell}, unsure").format(cell=value)
        return value


def _board_of(sketch: Sketch) -> VisibleBoard:
    return VisibleBoard(Size(sketch.rows, sketch.columns, 0), sketch.view)


class SketchView(BoardView):
    cell_set = Signal(object, object)
    """Carries one cell that was set by itself, and the symbol that it had."""
    asked_about = Signal(object)
    cursor_moved = Signal()

    def __init__(
        self, document: SketchDocument, appearance: Appearance, preferences: Preferences
    ) -> None:
        self.sketch_model = SketchModel(document.sketch)
        super().__init__(self.sketch_model, appearance, preferences)
        self.setObjectName("analysis-board")
        self.brush: Symbol | None = None
        """What a click sets. With none, it asks about the cell."""
        self._document, self._appearance = document, appearance
        self._stroke_has_begun: bool | None = None
        """None unless the button is held with a brush."""
        self._ringed: frozenset[Cell] = frozenset()
        document.changed.connect(self._on_sketch_changed)

    def ring(self, cells: frozenset[Cell]) -> None:
        self._ringed = cells
        self.viewport().update()

    def point_out(self, cell: Cell) -> None:
        self._show_cursor(True)
        self.move_cursor(cell)
        self.setFocus()
        self.cursor_moved.emit()

    def start_afresh(self) -> None:
        self.move_cursor((0, 0))
        self._show_cursor(False)

    def set_cell(self, cell: Cell, symbol: Symbol) -> None:
        before = self._document.sketch
        self._document.edit(before.with_symbol([cell], symbol))
        announce(self, lambda: symbol_name(symbol))
        if self._document.sketch != before:
            self.cell_set.emit(cell, before.symbol(cell))

    def offer(self, move: Move, stamp: int | None) -> None:
        if move.action is Action.MARK:
            self._switch_the_flag(move.cell)
        elif self.brush is not None:
            self.set_cell(move.cell, self.brush)
        else:
            super().offer(move, stamp)

    def moved_unpicked(self, move: Move, stamp: int | None) -> None:
        self.asked_about.emit(move.cell)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()  # first, since that applies a size that is being typed
        cell, before = self.cell_at(event.position()), self._document.sketch
        if not before.holds(cell) or event.buttons() != event.button():
            return
        self.point_out(cell)
        is_plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if event.button() != Qt.MouseButton.MiddleButton:
            self.offer(Move(Action.OPEN if is_plain else Action.MARK, cell), None)
        self._stroke_has_begun = self._document.sketch != before if is_plain else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell, before = self.cell_at(event.position()), self._document.sketch
        is_painting = self._stroke_has_begun is not None and bool(event.buttons())
        if is_painting and self.brush and before.holds(cell) and cell != self.cursor_cell:
            self.move_cursor(cell)
            sketch = before.with_symbol([cell], self.brush)
            self._document.edit(sketch, goes_on=bool(self._stroke_has_begun))
            self._stroke_has_begun = self._stroke_has_begun or sketch != before

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._stroke_has_begun = None

    def event(self, event: QEvent) -> bool:
        """A key that the player gave to the board, such as A, is not the menu's."""
        is_offered = event.type() == QEvent.Type.ShortcutOverride
        if is_offered and isinstance(event, QKeyEvent) and command_for(event, self.bindings):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        symbol = None if command_for(event, self.bindings) else _typed_symbol(event)
        if symbol is None:
            super().keyPressEvent(event)
            return
        row, column = self.cursor_cell
        self._show_cursor(True)
        self.set_cell((row, column), symbol)
        # A grid is typed cell after cell, but a picture is only corrected here and there.
        if self._document.screenshot is None and event.key() not in _CLEARING:
            rows, columns, _ = self.cells.size
            self.move_cursor(divmod(min(row * columns + column + 1, rows * columns - 1), columns))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.cursor_moved.emit()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        art = self._appearance.theme.marks("")
        with QPainter(self.viewport()) as painter:
            for name, cells in (
                ("alike", self._ringed),
                ("unsure", self.sketch_model.sketch.unsure),
            ):
                for box in filter(event.rect().intersects, map(self.box_of, cells)):
                    art.render(painter, name, QRectF(box))
            if self.shows_cursor and self.cursor_cell in self.sketch_model.sketch.unsure:
                self.delegate.paint_cursor(painter, QRectF(self.box_of(self.cursor_cell)))

    def _switch_the_flag(self, cell: Cell) -> None:
        """A number stays, unless it is only a guess."""
        sketch = self._document.sketch
        if cell in sketch.unsure or not self.cells.board.is_open(cell):
            is_flagged = sketch.symbol(cell) is Symbol.FLAG and cell not in sketch.unsure
            self.set_cell(cell, Symbol.COVERED if is_flagged else Symbol.FLAG)

    def _on_sketch_changed(self) -> None:
        self.sketch_model.show(self._document.sketch)


def _typed_symbol(event: QKeyEvent) -> Symbol | None:
    if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
        return None
    if event.key() in _CLEARING:
        return Symbol.COVERED
    meant = [event.text().upper(), *(keys.toString() for keys in key_sequences(event))]
    return next(filter(None, map(_TYPED.get, meant)), None)
