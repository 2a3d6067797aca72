"""The model and the view of the Analysis board, on which any cell can be set."""

from collections.abc import Collection
from itertools import pairwise, product
from typing import Any

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPen

from qtmines.engine.board import Cell, Symbol, VisibleBoard
from qtmines.engine.game import Action, Move
from qtmines.engine.kinds import Size
from qtmines.engine.sketch import Side, Sketch
from qtmines.gui.analysis.document import SketchDocument
from qtmines.gui.board.delegate import CellDelegate
from qtmines.gui.board.keys import command_for
from qtmines.gui.board.model import BoardModel, CellLook
from qtmines.gui.board.view import BoardView
from qtmines.gui.look.theme import Theme
from qtmines.gui.services import Services
from qtmines.gui.support.callbacks import Index, guarded
from qtmines.gui.support.physical_keys import key_sequences
from qtmines.gui.support.speech import announce
from qtmines.text.cells import symbol_name
from qtmines.text.language import tr

_TYPED_SYMBOLS = {symbol.value: symbol for symbol in Symbol} | {
    "*": Symbol.MINE,
    "？": Symbol.QUESTION,
}
_CLEARING_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_UNSEEN_OPACITY = 0.28


class SketchModel(BoardModel):
    """Shows a sketch. A proof may also mark cells beyond a side that is cut off."""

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
    """Edits a document's cells by keys and mouse, and marks those that are unsure."""

    cell_set = Signal(object, object)
    """Carries one cell that was set by itself, and the symbol that it had."""
    explanation_requested = Signal(object)
    cursor_moved = Signal()

    def __init__(self, document: SketchDocument, services: Services) -> None:
        self.sketch_model = SketchModel(document.sketch)
        super().__init__(self.sketch_model, services)
        self.setObjectName("analysis-board")
        self.brush: Symbol | None = None
        """What a click sets. With none, it asks about the cell."""
        self.document = document
        self._has_drag_edited: bool | None = None
        """None unless the button is held with a brush."""
        self.alike: frozenset[Cell] = frozenset()
        """The ringed cells, which look like the one that was just corrected."""
        self.overlays.append(self._paint_marks)
        document.changed.connect(self._on_sketch_changed)

    def show_alike(self, cells: frozenset[Cell]) -> None:
        self.alike = cells
        self.viewport().update()

    def go_to(self, cell: Cell) -> None:
        self.set_cursor_visible(True)
        self.move_cursor(cell)
        self.setFocus()
        self.cursor_moved.emit()

    def go_to_next(self, cells: frozenset[Cell]) -> None:
        """Moves the cursor to the next of these cells in reading order, going round."""
        here = self.cursor_cell if self.shows_cursor else (-1, -1)
        if cells:
            self.go_to(min(cells, key=lambda cell: (cell <= here, cell)))

    def hide_cursor(self) -> None:
        self.move_cursor((0, 0))
        self.set_cursor_visible(False)

    def set_cell(self, cell: Cell, symbol: Symbol) -> None:
        before = self.document.sketch
        self.document.edit(before.with_symbol([cell], symbol))
        announce(self, lambda: symbol_name(symbol))
        if self.document.sketch != before:
            self.cell_set.emit(cell, before.symbol(cell))

    def offer(self, move: Move, stamp: int | None) -> None:
        if move.action is Action.MARK:
            self._toggle_flag(move.cell)
        elif self.brush is not None:
            self.set_cell(move.cell, self.brush)
        else:
            super().offer(move, stamp)

    def on_move(self, move: Move, stamp: int | None) -> None:
        self.explanation_requested.emit(move.cell)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()  # first, since that applies a size that is being typed
        cell, before = self.cell_at(event.position()), self.document.sketch
        if not before.holds(cell) or event.buttons() != event.button():
            return
        self.go_to(cell)
        is_plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if event.button() != Qt.MouseButton.MiddleButton:
            self.offer(Move(Action.OPEN if is_plain else Action.MARK, cell), None)
        self._has_drag_edited = self.document.sketch != before if is_plain else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell, before = self.cell_at(event.position()), self.document.sketch
        is_painting = self._has_drag_edited is not None and bool(event.buttons())
        if is_painting and self.brush and before.holds(cell) and cell != self.cursor_cell:
            self.move_cursor(cell)
            sketch = before.with_symbol([cell], self.brush)
            self.document.edit(sketch, merge=bool(self._has_drag_edited))
            self._has_drag_edited = self._has_drag_edited or sketch != before

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._has_drag_edited = None

    def event(self, event: QEvent) -> bool:
        """Keeps a key that the player bound to the board, such as A, from the menus."""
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
        self.set_cursor_visible(True)
        self.set_cell((row, column), symbol)
        # A grid is typed cell after cell, but a picture is only corrected here and there.
        if self.document.screenshot is None and event.key() not in _CLEARING_KEYS:
            rows, columns, _ = self.cells.size
            self.move_cursor(divmod(min(row * columns + column + 1, rows * columns - 1), columns))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.cursor_moved.emit()

    def _paint_marks(self, painter: QPainter, dirty: QRect) -> None:
        art, unsure = self.appearance.theme.marks(""), self.sketch_model.sketch.unsure
        for name, cells in (("alike", self.alike), ("unsure", unsure)):
            for box in filter(dirty.intersects, map(self.box_of, cells)):
                art.render(painter, name, QRectF(box))
        if self.shows_cursor and self.cursor_cell in unsure:
            self.delegate.paint_cursor(painter, QRectF(self.box_of(self.cursor_cell)))

    def _toggle_flag(self, cell: Cell) -> None:
        """Leaves a number alone, unless its reading is unsure."""
        sketch = self.document.sketch
        if cell in sketch.unsure or not self.cells.board.is_open(cell):
            is_flagged = sketch.symbol(cell) is Symbol.FLAG and cell not in sketch.unsure
            self.set_cell(cell, Symbol.COVERED if is_flagged else Symbol.FLAG)

    def _on_sketch_changed(self) -> None:
        self.sketch_model.show(self.document.sketch)


def _typed_symbol(event: QKeyEvent) -> Symbol | None:
    if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
        return None
    if event.key() in _CLEARING_KEYS:
        return Symbol.COVERED
    meant = [event.text().upper(), *(keys.toString() for keys in key_sequences(event))]
    return next(filter(None, map(_TYPED_SYMBOLS.get, meant)), None)


def extent_of(sketch: Sketch) -> QRect:
    """Returns the board in cells, with one more line beyond each side that is cut off."""
    top, right, bottom, left = (int(side in sketch.cut_off) for side in Side)
    return QRect(-left, -top, left + sketch.columns + right, top + sketch.rows + bottom)


def paint_cut_off_sides(
    painter: QPainter, delegate: CellDelegate, model: SketchModel, side: int, theme: Theme
) -> None:
    """Paints a dashed line along each cut side, and faint cells beyond it for a proof to mark.

    The painter's origin is the board's top left corner.
    """
    sketch, extent = model.sketch, extent_of(model.sketch)
    rows = range(extent.top(), extent.bottom() + 1)
    columns = range(extent.left(), extent.right() + 1)
    for cell in {*product((rows[0], rows[-1]), columns), *product(rows, (columns[0], columns[-1]))}:
        if not sketch.holds(cell):
            painter.setOpacity(1 if cell in model.marks else _UNSEEN_OPACITY)
            delegate.paint_cell(painter, cell, side)
    painter.setOpacity(1)
    box = QRectF(0, 0, sketch.columns * side, sketch.rows * side).adjusted(-1, -1, 1, 1)
    corners = box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft()
    painter.setPen(QPen(theme.colour("text"), 2, Qt.PenStyle.DashLine))
    for each, ends in zip(Side, pairwise(corners), strict=True):
        if each in sketch.cut_off:
            painter.drawLine(*ends)
