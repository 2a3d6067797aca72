"""Holds the board, as large as fits, with a switch on each side that cuts it off."""

from functools import partial

from PySide6.QtCore import QMargins, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from qtmines.engine.board import Cell
from qtmines.engine.sketch import Side
from qtmines.gui.analysis.board import SketchView
from qtmines.gui.analysis.document import SketchDocument
from qtmines.gui.analysis.proof_image import paint_cuts, paint_margin
from qtmines.gui.analysis.tools import IconButton
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import guarded
from qtmines.storage.preferences import CELL_SIZES
from qtmines.text.sketches import side_name

_SWITCH, _ROOM = 24, 32
_LEGIBLE_SIDE, _LARGEST_FITTED_SIDE = 18, 52
_ZOOM_STEP = 4
_WHEEL_NOTCH = 120


class BoardArea(QScrollArea):
    def __init__(self, view: SketchView, document: SketchDocument, appearance: Appearance) -> None:
        super().__init__()
        self._view, self._document = view, document
        self._chosen_side: int | None = None
        self._wheel_travel = 0
        self._sheet = _Sheet(view, appearance)
        self.switches = {side: self._switch(side, appearance) for side in Side}
        self.setWidget(self._sheet)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for part in (self.viewport(), self._sheet):
            appearance.give_panel_colour(part)
        self._arranged_for: object = None
        document.changed.connect(self._arrange)
        document.replaced.connect(self.fit)
        view.cursor_moved.connect(self._follow_the_cursor)

    def zoom(self, steps: int) -> None:
        side = self._view.side + steps * _ZOOM_STEP
        self._chosen_side = min(max(side, CELL_SIZES[0]), CELL_SIZES[-1])
        self._arrange()
        self._follow_the_cursor()

    def fit(self) -> None:
        self._chosen_side = None
        self._arrange()

    def bring_into_view(self, cell: Cell) -> None:
        centre = self._view.pos() + self._view.box_of(cell).center()
        self.ensureVisible(centre.x(), centre.y(), 3 * self._view.side, 3 * self._view.side)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
            return
        self._wheel_travel += event.angleDelta().y()
        if notches := int(self._wheel_travel / _WHEEL_NOTCH):
            self._wheel_travel = 0
            self.zoom(notches)

    def switch_the_cut(self, side: Side) -> None:
        sketch = self._document.sketch
        self._document.edit(sketch._replace(cut_off=sketch.cut_off ^ {side}))

    def _switch(self, side: Side, appearance: Appearance) -> IconButton:
        def draw(painter: QPainter, box: QRectF) -> None:
            painter.setOpacity(1 if switch.isChecked() or switch.underMouse() else 0.55)
            appearance.theme.marks("").render(painter, "scissors", box)

        switch = IconButton(side_name(side), draw, appearance, _SWITCH)
        switch.setParent(self._sheet)
        switch.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the Board menu has them too
        switch.clicked.connect(partial(self._follow_a_click, side))
        return switch

    def _follow_a_click(self, side: Side, *_checked: object) -> None:
        self.switch_the_cut(side)

    def _follow_the_cursor(self) -> None:
        if not self._view.underMouse():  # the board must not slide from under a click
            self.bring_into_view(self._view.cursor_cell)

    def _arrange(self) -> None:
        sketch, view = self._document.sketch, self._view
        top, right, bottom, left = (int(each in sketch.cut_off) for each in Side)
        rows, columns = top + sketch.rows + bottom, left + sketch.columns + right
        room = self.size() - QSize(2 * _ROOM, 2 * _ROOM)
        fitted = min(room.width() // columns, room.height() // rows, _LARGEST_FITTED_SIDE)
        side = self._chosen_side or max(fitted, _LEGIBLE_SIDE)
        if (ratio := self.devicePixelRatio()) * 4 % 1 == 0:  # whole screen pixels keep it sharp
            side -= next(less for less in range(4) if (side - less) * ratio % 1 == 0)
        if (wanted := (side, sketch.rows, sketch.columns, sketch.cut_off)) == self._arranged_for:
            return
        self._arranged_for = wanted
        whole = QRect(_ROOM, _ROOM, columns * side, rows * side)
        self._sheet.resize(whole.size() + QSize(2 * _ROOM, 2 * _ROOM))
        view.set_side(side)
        view.move(whole.topLeft() + QPoint(left * side, top * side))
        middle, out = whole.center(), _ROOM // 2
        places = (
            QPoint(middle.x(), whole.top() - out),
            QPoint(whole.right() + out, middle.y()),
            QPoint(middle.x(), whole.bottom() + out),
            QPoint(whole.left() - out, middle.y()),
        )
        for (each, switch), place in zip(self.switches.items(), places, strict=True):
            switch.setChecked(each in sketch.cut_off)
            switch.move(place - switch.rect().center())
        self._sheet.update()


class _Sheet(QWidget):
    def __init__(self, view: SketchView, appearance: Appearance) -> None:
        super().__init__()
        self._view, self._appearance = view, appearance
        view.setParent(self)
        view.sketch_model.margin_changed.connect(self._repaint)

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        view, sketch = self._view, self._view.sketch_model.sketch
        with QPainter(self) as painter:
            wall = view.geometry() + QMargins(
                *(
                    2 * (s not in sketch.cut_off)
                    for s in (Side.LEFT, Side.TOP, Side.RIGHT, Side.BOTTOM)
                )
            )
            painter.fillRect(wall, self._appearance.theme.colour("outline"))
            painter.translate(view.pos())
            paint_margin(painter, view.delegate, view.sketch_model, view.side)
            paint_cuts(painter, sketch, view.side, self._appearance.theme.colour("text"))

    def _repaint(self) -> None:
        self.update()
