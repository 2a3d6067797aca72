"""The recorded pointer and its trail, over the board."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from qtmines.gui.board.view import BoardView
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import guarded

_ARROW = ((0, 0), (0, 16), (4, 12.5), (7, 19), (9.5, 18), (6.8, 11.6), (12, 11.6))
_REACH = 22


class PointerTrail(QWidget):
    def __init__(self, view: BoardView, appearance: Appearance) -> None:
        super().__init__(view)
        self._view, self._appearance = view, appearance
        self.points: list[QPointF] = []
        self._covered = QRect()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_path(self, cells: list[tuple[float, float]]) -> None:
        side = self._view.side
        self.resize(self._view.size())
        self.points = [QPointF(x * side, y * side) for x, y in cells]
        covered = QPolygonF(self.points).boundingRect().toRect().adjusted(-3, -3, _REACH, _REACH)
        self.update(self._covered)
        self.update(covered)
        self._covered = covered

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self.points:
            return
        colour = self._appearance.theme.colour("proof")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for age, (start, end) in enumerate(pairwise(self.points), 1):
                colour.setAlphaF(0.85 * age / len(self.points))
                painter.setPen(QPen(colour, 2.5, c=Qt.PenCapStyle.FlatCap))
                painter.drawLine(start, end)
            painter.setPen(QPen(QColor("black"), 1.2))
            painter.setBrush(QColor("white"))
            painter.drawPolygon([self.points[-1] + QPointF(x, y) for x, y in _ARROW])
