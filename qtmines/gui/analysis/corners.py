"""Where the player shows the grid in a picture, by dragging its corners."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QWidget

from qtmines.formats.screenshots import Pixels
from qtmines.gui.analysis.screenshot import LOUPE, Projection, outline, paint_loupe, whole_of
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.speech import announce
from qtmines.text.language import tr

_HANDLE, _REACH, _RIM = 7, 18, 14
_SHADE = QColor(0, 0, 0, 130)
_PIXELS_IN_THE_LOUPE = 27
_STRIDE = 10
_ARROWS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}


class CornerCanvas(QWidget):
    settled = Signal()
    """Enter was pressed."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._pixels: Pixels | None = None
        self._held, self._opposite = QPointF(), QPointF()
        self._new_corner: QPointF | None = None
        self._lines = (0, 0)
        self._is_moving = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName(tr("The grid's corners"))
        appearance.give_panel_colour(self)

    @property
    def box(self) -> QRectF:
        return QRectF(self._held, self._opposite).normalized()

    def begin(self, pixels: Pixels, box: QRectF | None) -> None:
        whole = whole_of(pixels)
        across, down = whole.width() / 6, whole.height() / 6
        box = box or whole.adjusted(across, down, -across, -down)
        self._pixels, self._held, self._opposite = pixels, box.topLeft(), box.bottomRight()
        self._is_moving = False
        self.update()

    def show_lines(self, rows: int, columns: int) -> None:
        self._lines = rows, columns
        self.update()

    def projection(self) -> Projection:
        assert self._pixels is not None
        room = QRectF(self.rect()).adjusted(_RIM, _RIM, -_RIM, -_RIM)
        return Projection(self._pixels, whole_of(self._pixels), room)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Near a corner it takes that one. Anywhere else, a drag draws a new box."""
        projection, corners = self.projection(), _corners(self.box)
        point = projection.to_picture(event.position())
        nearest = min(range(4), key=lambda place: QLineF(corners[place], point).length())
        if QLineF(corners[nearest], point).length() * projection.scale <= _REACH:
            self._held, self._opposite = corners[nearest], corners[nearest - 2]
            self._move_to(self._held)
        else:
            self._new_corner = self._within(point)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._new_corner is not None:
            self._opposite, self._new_corner = self._new_corner, None
        self._move_to(self.projection().to_picture(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._is_moving, self._new_corner = False, None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := _ARROWS.get(Qt.Key(event.key()))) is not None:
            is_fine = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._move_to(self._held + step * (1 if is_fine else _STRIDE))
        elif event.key() == Qt.Key.Key_Space:
            self._held, self._opposite = self._opposite, self._held
            self._move_to(self._held)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.settled.emit()
        else:
            event.ignore()

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._pixels is None:
            return
        theme, projection = self._appearance.theme, self.projection()
        box, bright = projection.to_screen(self.box), theme.colour("mark_guess")
        outside = QPainterPath()
        outside.addRect(projection.target)
        outside.addRect(box)
        held = projection.to_screen(QRectF(self._held, self._held)).topLeft()
        with QPainter(self) as painter:
            projection.paint(painter)
            painter.fillPath(outside, _SHADE)
            self._paint_lines(painter, box, bright)
            outline(painter, box, bright, theme, 1)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("ink"), 1.5))
            for corner in _corners(box):
                is_held = QLineF(corner, held).length() < 1
                painter.setBrush(bright if is_held else theme.colour("paper"))
                painter.drawEllipse(corner, _HANDLE, _HANDLE)
            if self._is_moving:
                self._magnify(painter, self._pixels, held)

    def _paint_lines(self, painter: QPainter, box: QRectF, colour: QColor) -> None:
        rows, columns = self._lines
        painter.setPen(colour)
        for y in (box.top() + box.height() * row / rows for row in range(1, rows)):
            painter.drawLine(QLineF(box.left(), y, box.right(), y))
        for x in (box.left() + box.width() * column / columns for column in range(1, columns)):
            painter.drawLine(QLineF(x, box.top(), x, box.bottom()))

    def _magnify(self, painter: QPainter, pixels: Pixels, held: QPointF) -> None:
        theme = self._appearance.theme
        part = QRectF(0, 0, _PIXELS_IN_THE_LOUPE, _PIXELS_IN_THE_LOUPE)
        part.moveCenter(self._held)
        room, middle = QRectF(0, 0, LOUPE, LOUPE), QRectF(self.rect()).center()
        inward = QPointF(1 if held.x() < middle.x() else -1, 1 if held.y() < middle.y() else -1)
        room.moveCenter(held + inward * (LOUPE / 2 + _REACH))
        loupe = paint_loupe(painter, pixels, part, room, theme)
        painter.setClipRect(room)
        outline(painter, loupe.to_screen(self.box), theme.colour("mark_guess"), theme, 1)

    def _move_to(self, point: QPointF) -> None:
        held = self._held = self._within(point)
        self._is_moving = True
        self.update()
        announce(self, lambda: f"{held.x():.0f}, {held.y():.0f}")

    def _within(self, point: QPointF) -> QPointF:
        assert self._pixels is not None
        whole = whole_of(self._pixels)
        return QPointF(
            min(max(point.x(), 0), whole.width()), min(max(point.y(), 0), whole.height())
        )


def _corners(box: QRectF) -> list[QPointF]:
    return [box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()]
