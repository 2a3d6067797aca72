"""Draws a raced game's pointer as a little ghost, which nobody can take for their own pointer."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from qtmines.gui.board.view import BoardView

_HALF_IN_CELLS = 0.34
_SMALLEST_HALF = 7
_BODY_OPACITY = 0.55
"""A number can be read through it."""


def _outline() -> QPainterPath:
    """Returns a round head over a ragged hem, within 1 of the origin."""
    path = QPainterPath(QPointF(0.85, 1))
    path.arcTo(QRectF(-0.85, -1, 1.7, 1.7), 0, 180)
    for place in range(7):
        path.lineTo(-0.85 + place * 1.7 / 6, 0.7 if place % 2 else 1)
    return path


class Ghost:
    """Floats over the board's cells, centred on the recorded pointer."""

    def __init__(self, view: BoardView) -> None:
        self._view, self._outline = view, _outline()
        self.place: tuple[float, float] | None = None
        """It is (x, y) in cells, or None while the ghost is away."""
        view.overlays.append(self._paint)

    def move_to(self, place: tuple[float, float] | None) -> None:
        if place != self.place:
            before, self.place = self._box, place
            for box in (before, self._box):
                self._view.viewport().update(box)

    @property
    def _half(self) -> float:
        return max(_SMALLEST_HALF, self._view.side * _HALF_IN_CELLS)

    @property
    def _box(self) -> QRect:
        if self.place is None:
            return QRect()
        reach = QPointF(1, 1) * (self._half + 3)
        centre = QPointF(*self.place) * self._view.side
        return QRectF(centre - reach, centre + reach).toAlignedRect()

    def _paint(self, painter: QPainter, area: QRect) -> None:
        if self.place is None or self._view.cells.is_concealed or not area.intersects(self._box):
            return
        theme, half = self._view.appearance.theme, self._half
        body = QColor(theme.colour("paper"))
        body.setAlphaF(_BODY_OPACITY)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(QPointF(*self.place) * self._view.side)
        painter.scale(half, half)
        painter.setPen(QPen(theme.colour("proof"), 1.6 / half, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(body)
        painter.drawPath(self._outline)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("ink"))
        for x in (-0.33, 0.33):
            painter.drawEllipse(QPointF(x, -0.2), 0.14, 0.2)
