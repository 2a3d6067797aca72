"""Helps the player to check a reading against its screenshot, and to correct it."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtmines.engine.board import Cell, Symbol
from qtmines.gui.analysis.board import SketchView
from qtmines.gui.cards import HeadlineCard, Tone
from qtmines.gui.look.theme import Theme
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.message_pane import PaneButton
from qtmines.pictures import Pixels
from qtmines.pictures.results import PictureReading
from qtmines.text.cells import symbol_name
from qtmines.text.language import tr

LOUPE_SIZE, _SMALLEST_LOUPE = 108, 66
_LEGIBLE_CELL = 24
_LARGEST_CELL = 52


class Projection:
    """Scales a part of a picture, given in the picture's own pixels, to fit an area."""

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
        part = self._part & picture_rect(self._pixels)
        source = QRectF(part.topLeft() * scale, part.size() * scale)
        target = self.to_screen(part)
        size = (target.size() * painter.device().devicePixelRatio()).toSize()
        if source.width() > 1.5 * size.width() > 0:  # the painter would skip pixels
            smooth = Qt.TransformationMode.SmoothTransformation
            image = image.copy(source.toRect()).scaled(size, mode=smooth)
            source = QRectF(image.rect())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(target, image, source)


def picture_rect(pixels: Pixels) -> QRectF:
    return QRectF(0, 0, pixels.width / pixels.scale, pixels.height / pixels.scale)


def grid_rect(reading: PictureReading) -> QRectF:
    left, top, right, bottom = reading.box
    return QRectF(QPointF(left, top), QPointF(right, bottom))


def paint_outline(
    painter: QPainter, box: QRectF, colour: QColor, theme: Theme, width: float = 2
) -> None:
    """Gives the outline a dark edge, since the picture behind it may be of any colour."""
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
    paint_outline(painter, loupe.target, theme.colour("paper"), theme)
    return loupe


class ScreenshotView(QWidget):
    """Shows the screenshot beside the board, with the same cursor and unsure cells."""

    def __init__(self, view: SketchView) -> None:
        super().__init__()
        self._view, self._document, self._appearance = view, view.document, view.appearance
        self.setAccessibleName(tr("The screenshot"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(60)
        view.document.changed.connect(self.update)
        view.cursor_moved.connect(self.update)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (reading := self._document.reading) and (projection := self._projection()):
            first = self._cell_box(reading, (0, 0))
            point = projection.to_picture(event.position()) - first.topLeft()
            cell = int(point.y() // first.height()), int(point.x() // first.width())
            if self._document.sketch.holds(cell):
                self._view.go_to(cell)

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        screenshot, projection = self._document.screenshot, self._projection()
        if screenshot is None or projection is None:
            self._paint_drop_hint()
            return
        theme, reading = self._appearance.theme, screenshot.reading
        with QPainter(self) as painter:
            projection.paint(painter)
            if reading is None:
                return
            for unsure in self._document.sketch.unsure:
                box = projection.to_screen(self._cell_box(reading, unsure))
                paint_outline(painter, box, theme.colour("mark_guess"), theme, 1)
            cell = self._cell_box(reading, self._view.cursor_cell)
            if self._view.shows_cursor and grid_rect(reading).contains(cell.center()):
                paint_outline(painter, projection.to_screen(cell), theme.colour("paper"), theme)
                if cell.width() * projection.scale < _LEGIBLE_CELL:
                    self._paint_loupe(painter, screenshot.pixels, cell, projection)

    def _paint_drop_hint(self) -> None:
        theme, room = self._appearance.theme, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("outline"), 1, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(room, 7, 7)
            painter.setPen(theme.colour("muted"))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(room, flags, tr("Drop a screenshot here, or press Ctrl+V"))

    def _paint_loupe(
        self, painter: QPainter, pixels: Pixels, cell: QRectF, projection: Projection
    ) -> None:
        """Puts it clear of the picture if it can, and else in the corner away from the cell."""
        theme, shown = self._appearance.theme, projection.target
        below = self.height() - shown.bottom() - 12
        free = max(below, shown.left() - 12)
        side = min(LOUPE_SIZE, free if free >= _SMALLEST_LOUPE else LOUPE_SIZE, self.height() - 6)
        room = QRectF(3, self.height() - side - 3, side, side)
        if side <= below:
            room.moveCenter(QPointF(shown.center().x(), shown.bottom() + 9 + side / 2))
        elif projection.to_screen(cell).center().x() < shown.center().x():
            room.moveRight(self.width() - 3)
        around = cell.adjusted(-cell.width(), -cell.height(), cell.width(), cell.height())
        loupe = paint_loupe(painter, pixels, around, room, theme)
        paint_outline(painter, loupe.to_screen(cell), theme.colour("paper"), theme)

    def _projection(self) -> Projection | None:
        if (screenshot := self._document.screenshot) is None:
            return None
        part, room = picture_rect(screenshot.pixels), QRectF(self.rect())
        if reading := screenshot.reading:
            rim = self._cell_box(reading, (0, 0)).width() / 3
            part &= grid_rect(reading).adjusted(-rim, -rim, rim, rim)
            room.setHeight(min(room.height(), (reading.rows + 1) * _LARGEST_CELL))
        room.setHeight(min(room.height(), room.width() * part.height() / part.width()))
        return Projection(screenshot.pixels, part, room)

    def _cell_box(self, reading: PictureReading, cell: Cell) -> QRectF:
        whole = grid_rect(reading)
        size = QSizeF(whole.width() / reading.columns, whole.height() / reading.rows)
        return QRectF(
            whole.topLeft() + QPointF(cell[1] * size.width(), cell[0] * size.height()), size
        )


class UnsureCellsCard(HeadlineCard):
    """Leads through the unsure cells, and offers a correction for the cells that look alike."""

    offer_changed = Signal()

    def __init__(self, view: SketchView) -> None:
        super().__init__(view.appearance, scale=1, lines=2)
        self._view, self._document = view, view.document
        self._offered_symbol = Symbol.COVERED
        view.document.changed.connect(self.withdraw_offer)
        view.cell_set.connect(self._on_cell_set)
        view.cursor_moved.connect(self._update_words)

    def accept_offer(self) -> None:
        sketch = self._document.sketch
        self._document.edit(sketch.with_symbol(self._view.alike, self._offered_symbol))

    def withdraw_offer(self) -> None:
        self._offer(frozenset())

    def confirm(self) -> None:
        if (cell := self._view.cursor_cell) in self._document.sketch.unsure:
            self._view.set_cell(cell, self._document.sketch.symbol(cell))
            if not self._view.alike:
                self._go_to_next()

    def confirm_all(self) -> None:
        self._document.edit(self._document.sketch._replace(unsure=frozenset()))

    def _go_to_next(self) -> None:
        self._view.go_to_next(self._document.sketch.unsure)

    def _on_cell_set(self, cell: Cell, before: Symbol) -> None:
        """Offers the same change for the cells that look alike, unless the player has set them."""
        sketch, reading = self._document.sketch, self._document.reading
        if reading is None or cell[0] >= reading.rows or cell[1] >= reading.columns:
            return
        self._offered_symbol = sketch.symbol(cell)
        is_changed = self._offered_symbol is not before
        others = frozenset(filter(sketch.holds, reading.look_alikes(cell) - {cell}))
        misread = {other for other in others if is_changed and sketch.symbol(other) is before}
        self._offer(others & sketch.unsure | misread)

    def _offer(self, cells: frozenset[Cell]) -> None:
        if cells != self._view.alike:
            self._view.show_alike(cells)
        self.offer_changed.emit()
        self._update_words()

    def _update_words(self) -> None:
        sketch, cell = self._document.sketch, self._view.cursor_cell
        self.setVisible(bool(self._view.alike or sketch.unsure))
        if count := len(self._view.alike):
            text = tr("Set them to “{content}” too?", one="Set it to “{content}” too?", count=count)
            self.say(
                tr("{count} more cells look like it", one="1 more cell looks like it", count=count),
                Tone.PLAIN,
                text.format(content=symbol_name(self._offered_symbol)),
                PaneButton(tr("Set All Alike (A)"), self.accept_offer),
                PaneButton(tr("No, Just This One"), self.withdraw_offer),
            )
        elif count := len(sketch.unsure):
            is_on_one = self._view.shows_cursor and cell in sketch.unsure
            text = tr("The advice does not rest on them. Check each against the picture.")
            if is_on_one:
                text = tr("Is this one “{content}”? If not, type what it is.")
                text = text.format(content=symbol_name(sketch.symbol(cell)))
            self.say(
                tr("{count} cells are unsure", one="1 cell is unsure", count=count),
                Tone.DOUBT,
                text,
                PaneButton(tr("It Is Right (Y)"), self.confirm if is_on_one else None),
                PaneButton(tr("Next (M)"), self._go_to_next),
            )
