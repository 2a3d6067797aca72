"""The board on screen: square cells, no scrolling, and only what changed is painted."""

from collections.abc import Iterable, Sequence
from typing import cast

from PySide6 import QtCore
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView, QWidget

from qtmines.engine.grid import Cell
from qtmines.gui import qt_names
from qtmines.gui.appearance import Appearance
from qtmines.gui.board.delegate import CellDelegate
from qtmines.gui.board.model import BoardModel, Index
from qtmines.gui.guard import guarded
from qtmines.gui.qt_names import set_options
from qtmines.gui.speech import is_anyone_listening, rename_cells
from qtmines.gui.timers import one_shot
from qtmines.text.language import tr

_WARM_UP_AFTER_MS = 40


class BoardView(QTableView):
    """Only shows. `PlayableBoardView` adds the input."""

    def __init__(self, model: BoardModel, appearance: Appearance) -> None:
        super().__init__()
        # Wrapping the viewport that Qt made would have PySide load every widget class first.
        self._canvas = QWidget()
        self.setViewport(self._canvas)
        self.board = model
        self.side = 1
        self.shows_cursor = False
        self.delegate = CellDelegate(model, appearance, self)
        self.delegate.went_cold.connect(one_shot(self, _WARM_UP_AFTER_MS, self._warm_up).start)
        self.setItemDelegate(self.delegate)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setAutoScroll(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        set_options(
            self,
            contextMenuPolicy="PreventContextMenu",
            horizontalScrollBarPolicy="ScrollBarAlwaysOff",
            verticalScrollBarPolicy="ScrollBarAlwaysOff",
            focusPolicy="NoFocus",
        )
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
        rows, columns, _ = self.board.game.size
        self.setFixedSize(columns * side, rows * side)
        self._repaint_all()

    def box_of(self, cell: Cell) -> QRect:
        return QRect(cell[1] * self.side, cell[0] * self.side, self.side, self.side)

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """QTableView's own is slower, and repaints past the block. Screen readers need it."""
        if self.isVisible():
            side, top, left = self.side, first.row(), first.column()
            width, height = last.column() + 1 - left, last.row() + 1 - top
            self._canvas.update(left * side, top * side, width * side, height * side)
            if is_anyone_listening():
                super().dataChanged(first, last, roles)
                rename_cells(self, range(top, top + height), range(left, left + width))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self._canvas) as painter:
            self.delegate.paint_areas(painter, cast(Iterable[QRect], event.region()), self.side)
            if self.board.is_concealed:
                self.delegate.paint_pause_sign(painter, QRectF(self._canvas.rect()))
            elif self.shows_cursor:
                cursor = self.currentIndex()
                box = self.box_of((cursor.row(), cursor.column()))
                self.delegate.paint_cursor(painter, QRectF(box))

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

    def _warm_up(self) -> None:
        """Once the board shows, do what the first click would otherwise wait for."""
        qt_names.load()
        self._canvas.setAttribute(QtCore.Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.delegate.warm_up()

    def _repaint_all(self) -> None:
        self._canvas.update()

    def _translate(self) -> None:
        self.setAccessibleName(tr("Minefield"))
