"""The board on screen: square cells, no scrolling, and only what changed is painted."""

from collections.abc import Iterable, Sequence
from typing import cast

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView

from qtmines.engine.board import Cell
from qtmines.gui.board.delegate import CellDelegate
from qtmines.gui.board.model import BoardModel
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import Index, guarded, one_shot
from qtmines.gui.support.speech import is_anyone_listening, rename_cells
from qtmines.system.startup import viewport_of_our_own
from qtmines.text.language import tr

_WARM_UP_AFTER_MS = 40


class BoardView(QTableView):
    """Only shows. `PlayableBoardView` adds the input."""

    def __init__(self, model: BoardModel, appearance: Appearance) -> None:
        super().__init__()
        self._canvas = viewport_of_our_own(self)
        self._canvas.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.cells = model
        self.side = 1
        self.shows_cursor = False
        self.delegate = CellDelegate(model, appearance, self)
        warming = one_shot(self, _WARM_UP_AFTER_MS, self.delegate.warm_up)
        self.delegate.went_cold.connect(warming.start)
        self.setItemDelegate(self.delegate)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setAutoScroll(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setModel(model)
        appearance.theme_changed.connect(self._repaint_all)
        appearance.language_changed.connect(self._translate)
        self._translate()

    def set_side(self, side: int) -> None:
        self.side = side
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setDefaultSectionSize(side)
        rows, columns, _ = self.cells.size
        self.setFixedSize(columns * side, rows * side)
        self._repaint_all()

    def box_of(self, cell: Cell) -> QRect:
        return QRect(cell[1] * self.side, cell[0] * self.side, self.side, self.side)

    def cell_at(self, point: QPointF) -> Cell:
        """It may be off the board."""
        return int(point.y() // self.side), int(point.x() // self.side)

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """QTableView's own repaints the whole board. Screen readers need it."""
        if not self.isVisible():
            return
        side, changed = self.side, self.cells.last_changed
        if len(changed) == self.cells.size.cells:
            self._repaint_all()
        else:
            for row, left, width in _runs(changed):
                self._canvas.update(left * side, row * side, width * side, side)
        if is_anyone_listening():
            super().dataChanged(first, last, roles)
            rename_cells(self, changed)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self._canvas) as painter:
            self.delegate.paint_areas(painter, cast(Iterable[QRect], event.region()), self.side)
            if self.cells.is_concealed:
                self.delegate.paint_pause_sign(painter, QRectF(self._canvas.rect()))
            elif self.shows_cursor:
                cursor = self.currentIndex()
                box = self.box_of((cursor.row(), cursor.column()))
                self.delegate.paint_cursor(painter, QRectF(box))

    def follow_from_the_frame(self, event: QMouseEvent) -> None:
        """Takes the mouse events of the panel around it."""
        event.ignore()

    def scrollContentsBy(self, _dx: int, _dy: int) -> None:
        """The whole board is always in view."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # A fast second press arrives as this, even on another cell.
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def _repaint_all(self) -> None:
        self._canvas.update()

    def _translate(self) -> None:
        self.setAccessibleName(tr("Minefield"))


def _runs(cells: Iterable[Cell]) -> list[list[int]]:
    """The row, first column and width of each unbroken stretch of them."""
    runs, next_in_line = [], None
    for cell in sorted(cells):
        row, column = cell
        if cell != next_in_line:
            runs.append([row, column, 0])
        runs[-1][2] += 1
        next_in_line = row, column + 1
    return runs
