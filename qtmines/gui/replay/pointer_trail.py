"""The recorded pointer and its trail, over the board."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from qtmines.gui.board.view import BoardView

_ARROW = ((0, 0), (0, 16), (4, 12.5), (7, 19), (9.5, 18), (6.8, 11.6), (12, 11.6))
_REACH = 22


class PointerTrail:
    """Draws the recorded pointer and its trail over the board."""

    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._path: list[tuple[float, float]] = []
        view.overlays.append(self._paint)

    @property
    def points(self) -> list[QPointF]:
        return [QPointF(x, y) * self._view.side for x, y in self._path]

    def show_path(self, path: list[tuple[float, float]]) -> None:
        """The path is measured in cells."""
        self._repaint()
        self._path = path
        self._repaint()

    def _repaint(self) -> None:
        covered = QPolygonF(self.points).boundingRect().toRect()
        self._view.viewport().update(covered.adjusted(-3, -3, _REACH, _REACH))

    def _paint(self, painter: QPainter, _area: QRect) -> None:
        if not (points := self.points):
            return
        colour = self._view.appearance.theme.colour("proof")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for age, (start, end) in enumerate(pairwise(points), 1):
            colour.setAlphaF(0.85 * age / len(points))
            painter.setPen(QPen(colour, 2.5, c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(start, end)
        painter.setPen(QPen(QColor("black"), 1.2))
        painter.setBrush(QColor("white"))
        painter.drawPolygon([points[-1] + QPointF(x, y) for x, y in _ARROW])
