"""The screenshot beside the board. It points out the same cells as the board does."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtmines.engine.board import Cell
from qtmines.formats.screenshots import Pixels
from qtmines.gui.analysis.board import SketchView
from qtmines.gui.analysis.document import SketchDocument
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.look.theme import Theme
from qtmines.gui.support.callbacks import guarded
from qtmines.pictures import PictureReading
from qtmines.text.language import tr

LOUPE, _SMALLEST_LOUPE = 108, 66
_LEGIBLE_CELL = 24
_LARGEST_CELL = 52


class Projection:
    """Shows a part of a picture, given in the picture's own pixels, as large as fits in a room."""

    def __init__(self, pixels: Pixels, part: QRectF, room: QRectF) -> None:
        self._pixels, self._part = pixels, part
        self.scale = min(room.width() / part.width(), room.height() / part.height())
        self.target = QRectF(QPointF(), part.size() * self.scale)
        self.target.moveCenter(room.center())

    def to_screen(self, box: QRectF) -> QRectF:
        corner = (box.topLeft() - self._part.topLeft()) * self.scale + self.target.topLeft()
        return QRectF(corner, box.size() * self.scale)

    def to_picture(self, point: QPointF) -> QPointF:
        return (point - self.target.topLeft()) / self.scale + self._part.topLeft()

    def paint(self, painter: QPainter) -> None:
        width, height, rgb, scale = self._pixels
        image = QImage(rgb, width, height, 3 * width, QImage.Format.Format_RGB888)
        part = self._part & whole_of(self._pixels)
        source = QRectF(part.topLeft() * scale, part.size() * scale)
        target = self.to_screen(part)
        size = (target.size() * painter.device().devicePixelRatio()).toSize()
        if source.width() > 1.5 * size.width() > 0:  # the painter would skip pixels
            smooth = Qt.TransformationMode.SmoothTransformation
            image = image.copy(source.toRect()).scaled(size, mode=smooth)
            source = QRectF(image.rect())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(target, image, source)


def whole_of(pixels: Pixels) -> QRectF:
    return QRectF(0, 0, pixels.width / pixels.scale, pixels.height / pixels.scale)


def box_of(reading: PictureReading) -> QRectF:
    left, top, right, bottom = reading.box
    return QRectF(QPointF(left, top), QPointF(right, bottom))


def outline(painter: QPainter, box: QRectF, colour: QColor, theme: Theme, width: float = 2) -> None:
    """With a dark edge, since the picture behind it may be of any colour."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen in (QPen(theme.colour("ink"), width + 2), QPen(colour, width)):
        painter.setPen(pen)
        painter.drawRect(box)


def paint_loupe(
    painter: QPainter, pixels: Pixels, part: QRectF, room: QRectF, theme: Theme
) -> Projection:
    loupe = Projection(pixels, part, room)
    painter.fillRect(loupe.target, theme.colour("panel"))
    loupe.paint(painter)
    outline(painter, loupe.target, theme.colour("paper"), theme)
    return loupe


class ScreenshotView(QWidget):
    def __init__(self, view: SketchView, document: SketchDocument, appearance: Appearance) -> None:
        super().__init__()
        self._view, self._document, self._appearance = view, document, appearance
        self.setAccessibleName(tr("The screenshot"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(60)
        document.changed.connect(self._repaint)
        view.cursor_moved.connect(self._repaint)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (reading := self._document.reading) and (projection := self._projection()):
            first = self._cell_box(reading, (0, 0))
            point = projection.to_picture(event.position()) - first.topLeft()
            cell = int(point.y() // first.height()), int(point.x() // first.width())
            if self._document.sketch.holds(cell):
                self._view.point_out(cell)

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        screenshot, projection = self._document.screenshot, self._projection()
        if screenshot is None or projection is None:
            self._invite()
            return
        theme, reading = self._appearance.theme, screenshot.reading
        with QPainter(self) as painter:
            projection.paint(painter)
            if reading is None:
                return
            for unsure in self._document.sketch.unsure:
                box = projection.to_screen(self._cell_box(reading, unsure))
                outline(painter, box, theme.colour("mark_guess"), theme, 1)
            cell = self._cell_box(reading, self._view.cursor_cell)
            if self._view.shows_cursor and box_of(reading).contains(cell.center()):
                outline(painter, projection.to_screen(cell), theme.colour("paper"), theme)
                if cell.width() * projection.scale < _LEGIBLE_CELL:
                    self._magnify(painter, screenshot.pixels, cell, projection)

    def _invite(self) -> None:
        theme, room = self._appearance.theme, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("outline"), 1, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(room, 7, 7)
            painter.setPen(theme.colour("muted"))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(room, flags, tr("Drop a screenshot here, or press Ctrl+V"))

    def _magnify(
        self, painter: QPainter, pixels: Pixels, cell: QRectF, projection: Projection
    ) -> None:
        """Clear of the picture if there is room, and else in the corner away from the cell."""
        theme, shown = self._appearance.theme, projection.target
        below = self.height() - shown.bottom() - 12
        free = max(below, shown.left() - 12)
        side = min(LOUPE, free if free >= _SMALLEST_LOUPE else LOUPE, self.height() - 6)
        room = QRectF(3, self.height() - side - 3, side, side)
        if side <= below:
            room.moveCenter(QPointF(shown.center().x(), shown.bottom() + 9 + side / 2))
        elif projection.to_screen(cell).center().x() < shown.center().x():
            room.moveRight(self.width() - 3)
        around = cell.adjusted(-cell.width(), -cell.height(), cell.width(), cell.height())
        loupe = paint_loupe(painter, pixels, around, room, theme)
        outline(painter, loupe.to_screen(cell), theme.colour("paper"), theme)

    def _projection(self) -> Projection | None:
        if (screenshot := self._document.screenshot) is None:
            return None
        part, room = whole_of(screenshot.pixels), QRectF(self.rect())
        if reading := screenshot.reading:
            rim = self._cell_box(reading, (0, 0)).width() / 3
            part &= box_of(reading).adjusted(-rim, -rim, rim, rim)
            room.setHeight(min(room.height(), (reading.rows + 1) * _LARGEST_CELL))
        room.setHeight(min(room.height(), room.width() * part.height() / part.width()))
        return Projection(screenshot.pixels, part, room)

    def _cell_box(self, reading: PictureReading, cell: Cell) -> QRectF:
        whole = box_of(reading)
        size = QSizeF(whole.width() / reading.columns, whole.height() / reading.rows)
        return QRectF(
            whole.topLeft() + QPointF(cell[1] * size.width(), cell[0] * size.height()), size
        )

    def _repaint(self) -> None:
        self.update()
