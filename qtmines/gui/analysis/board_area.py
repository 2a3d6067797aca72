"""The scroll area around the Analysis board, with a switch on each side that cuts it off."""

from PySide6.QtCore import QMargins, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from qtmines.engine.board import Cell
from qtmines.engine.sketch import Side
from qtmines.gui.analysis.board import SketchView, extent_of, paint_cut_off_sides
from qtmines.gui.analysis.tools import IconButton
from qtmines.gui.board.widget import BoardWidget
from qtmines.gui.support.callbacks import guarded
from qtmines.storage.preferences import CELL_SIZES
from qtmines.text.sketches import side_name

_SWITCH_SIZE, _MARGIN = 24, 32
_LEGIBLE_SIDE, _LARGEST_FITTED_SIDE = 18, 52
_ZOOM_STEP = 4


class BoardArea(QScrollArea):
    """Shows the board as large as fits, or at the size that the player zoomed to."""

    def __init__(self, board: BoardWidget, view: SketchView) -> None:
        super().__init__()
        self._board, self._view, self._document = board, view, view.document
        self._zoomed_side: int | None = None
        self._arranged_for: object = None
        self._surround = _Surround(board, view)
        self.switches = {side: self._make_switch(side) for side in Side}
        self.setWidget(self._surround)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for part in (self.viewport(), self._surround):
            view.appearance.give_panel_colour(part)
        self._document.changed.connect(self._arrange)
        self._document.replaced.connect(self.fit)
        view.cursor_moved.connect(self._scroll_to_cursor)
        board.zoom_requested.connect(self.zoom)

    def zoom(self, steps: int) -> None:
        side = self._view.side + steps * _ZOOM_STEP
        self._zoomed_side = min(max(side, CELL_SIZES[0]), CELL_SIZES[-1])
        self._arrange()
        self._scroll_to_cursor()

    def fit(self) -> None:
        self._zoomed_side = None
        self._arrange()

    def scroll_to(self, cell: Cell) -> None:
        centre = self._board.pos() + self._view.box_of(cell).center()
        self.ensureVisible(centre.x(), centre.y(), 3 * self._view.side, 3 * self._view.side)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._board.wheelEvent(event)  # so that it zooms from beside the board too
        else:
            super().wheelEvent(event)

    def _make_switch(self, side: Side) -> IconButton:
        def draw(painter: QPainter, box: QRectF) -> None:
            painter.setOpacity(1 if switch.isChecked() or switch.underMouse() else 0.55)
            appearance.theme.marks("").render(painter, "scissors", box)

        appearance, document = self._view.appearance, self._document
        switch = IconButton(side_name(side), draw, appearance, _SWITCH_SIZE)
        switch.setParent(self._surround)
        switch.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the Board menu has them too
        switch.clicked.connect(lambda: document.toggle_cut(side))
        return switch

    def _scroll_to_cursor(self) -> None:
        if not self._view.underMouse():  # the board must not slide from under a click
            self.scroll_to(self._view.cursor_cell)

    def _arrange(self) -> None:
        sketch, margins = self._document.sketch, QSize(2 * _MARGIN, 2 * _MARGIN)
        cells, room = extent_of(sketch), self.size() - margins
        fitted = min(room.width() // cells.width(), room.height() // cells.height())
        side = self._zoomed_side or min(max(fitted, _LEGIBLE_SIDE), _LARGEST_FITTED_SIDE)
        side -= next(less for less in range(4) if self._board.is_sharp(side - less))
        if (wanted := (side, cells, sketch.cut_off)) == self._arranged_for:
            return
        self._arranged_for = wanted
        whole = QRect(QPoint(_MARGIN, _MARGIN), cells.size() * side)
        self._surround.resize(whole.size() + margins)
        self._board.set_side(side)
        self._board.move(whole.topLeft() - cells.topLeft() * side)
        middle, out = whole.center(), _MARGIN // 2
        places = (
            QPoint(middle.x(), whole.top() - out),
            QPoint(whole.right() + out, middle.y()),
            QPoint(middle.x(), whole.bottom() + out),
            QPoint(whole.left() - out, middle.y()),
        )
        for (each, switch), place in zip(self.switches.items(), places, strict=True):
            switch.setChecked(each in sketch.cut_off)
            switch.move(place - switch.rect().center())
        self._surround.update()


class _Surround(QWidget):
    """Paints a wall along each whole side of the board, and faint cells beyond each other side."""

    def __init__(self, board: BoardWidget, view: SketchView) -> None:
        super().__init__()
        self._board, self._view = board, view
        board.setParent(self)
        view.sketch_model.margin_changed.connect(self.update)

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        view, theme = self._view, self._view.appearance.theme
        top, right, bottom, left = (2 * (s not in view.sketch_model.sketch.cut_off) for s in Side)
        with QPainter(self) as painter:
            wall = self._board.geometry() + QMargins(left, top, right, bottom)
            painter.fillRect(wall, theme.colour("outline"))
            painter.translate(self._board.pos())
            paint_cut_off_sides(painter, view.delegate, view.sketch_model, view.side, theme)
