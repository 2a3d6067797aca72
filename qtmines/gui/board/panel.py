"""The header above the board, as large as fits while the cells stay square and sharp."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMargins, QRect, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPalette, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget, qDrawShadePanel

from qtmines.gui.board.header import WIDTH_PER_HEIGHT, Header
from qtmines.gui.board.view import BoardView
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import guarded
from qtmines.storage.preferences import CELL_SIZES

_MARGIN = 12
_FRAME = 3
_LOWEST_HEADER, _TALLEST_HEADER = 40, 96
_WHEEL_NOTCH = 120


class BoardPanel(QWidget):
    zoom_asked = Signal(int)
    arranged = Signal()

    def __init__(self, view: BoardView, appearance: Appearance) -> None:
        super().__init__()
        self.view = view
        self.header = Header(appearance, self)
        self._appearance = appearance
        self._wheel_travel = 0
        self._largest_side: int | None = None
        view.setParent(self)
        view.cells.modelReset.connect(self._take_new_board)
        appearance.give_panel_colour(self)

    @property
    def smallest_side(self) -> int:
        return CELL_SIZES[0] if self.view.cells.size.fits() else 4

    def size_for(self, side: int) -> QSize:
        rows, columns, _ = self.view.cells.size
        width = max(columns * side, round(_LOWEST_HEADER * WIDTH_PER_HEIGHT))
        header = _header_height(side, width)
        return QSize(width + 2 * _MARGIN, header + rows * side + 3 * _MARGIN)

    def limit_side(self, side: int | None) -> None:
        """For zooming where the window cannot change its size."""
        if side != self._largest_side:
            self._largest_side = side
            self._arrange()

    def is_sharp(self, length: int) -> bool:
        """Whether it is whole screen pixels. At an odd scale, such as 1.1, any length must do."""
        ratio = self.devicePixelRatio()
        return (ratio * 4) % 1 != 0 or (length * ratio) % 1 == 0

    def minimumSizeHint(self) -> QSize:
        return self.size_for(self.smallest_side)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._arrange()
        return super().event(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.view.follow_from_the_frame(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.view.follow_from_the_frame(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.view.follow_from_the_frame(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            # A touchpad sends many small steps.
            self._wheel_travel += event.angleDelta().y()
            if notches := int(self._wheel_travel / _WHEEL_NOTCH):
                self._wheel_travel = 0
                self.zoom_asked.emit(notches)

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        theme = self._appearance.theme
        if theme.tiles != "bevel":
            return
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Light, theme.colour("light"))
        palette.setColor(QPalette.ColorRole.Dark, theme.colour("shadow"))
        with QPainter(self) as painter:
            for part in (self.header, self.view):
                box = part.geometry() + QMargins(_FRAME, _FRAME, _FRAME, _FRAME)
                qDrawShadePanel(painter, box, palette, True, _FRAME)

    def side_that_fits(self, room_for: Callable[[int], QSize]) -> int:
        rows, columns, _ = self.view.cells.size
        most = min(room_for(1).width() // columns, room_for(1).height() // rows)
        for side in range(min(most, self._largest_side or most), 2, -1):
            size = self.size_for(side)
            if size.boundedTo(room_for(side)) == size and self.is_sharp(side):
                return side
        return 2

    def _take_new_board(self) -> None:
        self.updateGeometry()
        self._arrange()

    def _arrange(self) -> None:
        side = self.side_that_fits(lambda _: self.size())
        self.view.set_side(side)
        used = QRect(self.rect().topLeft(), self.size_for(side))
        used.moveCenter(self.rect().center())
        header_height = used.height() - self.view.height() - 3 * _MARGIN
        corner = self.mapTo(self.window(), used.topLeft()) - used.topLeft()
        x = (self.width() - self.view.width()) // 2
        y = used.top() + header_height + 2 * _MARGIN
        x -= next(back for back in range(4) if self.is_sharp(corner.x() + x - back))
        y -= next(back for back in range(4) if self.is_sharp(corner.y() + y - back))
        self.view.move(x, y)
        header_width = used.width() - 2 * _MARGIN
        header_x = x - (header_width - self.view.width()) // 2
        self.header.setGeometry(header_x, y - _MARGIN - header_height, header_width, header_height)
        self.update()
        self.arranged.emit()


def _header_height(side: int, width: int) -> int:
    height = min(side * 1.35, _TALLEST_HEADER, width / WIDTH_PER_HEIGHT)
    return max(_LOWEST_HEADER, int(height) // 2 * 2)
