"""The charts that only Why I Lose has."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPolygonF

from qtmines.gui.statistics.charts import Chart
from qtmines.gui.support.labels import LEFT, text_height, usual_line

_Hatch = Qt.BrushStyle
_FILLS = (
    ("#d9453c", _Hatch.NoBrush),
    ("#b85cb8", _Hatch.DiagCrossPattern),
    ("#cf7a0c", _Hatch.BDiagPattern),
    ("#9c8a0a", _Hatch.VerPattern),
    ("#4a86d8", _Hatch.FDiagPattern),
    ("#2f9a9a", _Hatch.HorPattern),
    ("#858c96", _Hatch.CrossPattern),
)
"""Middle tones, which stand out on white and on black. The hatching alone tells them apart."""
_WIDEST_COLUMN_IN_LINES = 4


class _FilledChart(Chart):
    def fill(self, painter: QPainter, box: QRectF, fill: int | None) -> None:
        if fill is None:
            painter.fillRect(box.toRect(), self.palette().highlight())
            return
        colour, hatch = _FILLS[fill]
        painter.fillRect(box.toRect(), QColor(colour))
        painter.fillRect(box.toRect(), QBrush(self.palette().base().color(), hatch))


class Ranking(_FilledChart):
    """Named bars. Those with a fill are the legend of the stacks too."""

    def minimumSizeHint(self) -> QSize:
        return QSize(22 * usual_line(self), 3 * usual_line(self) + text_height(self, 7))

    def draw_plot(self, painter: QPainter, line: int) -> None:
        rows, width_of = self.shown.rows, self.fontMetrics().horizontalAdvance
        area = QRectF(self.rect()).adjusted(8, 2 * line, -8, -0.4 * line)
        pitch, gap = min(1.8 * line, area.height() / len(rows)), 0.6 * line
        left = area.left() + max(width_of(row.name) for row in rows) + gap
        room = area.right() - left - max(width_of(row.text) for row in rows) - gap
        painter.setPen(self.palette().text().color())
        for place, row in enumerate(rows):
            top, thickness = area.top() + place * pitch, min(1.1 * line, 0.75 * pitch)
            length = max(thickness, room * row.value / self.shown.top_value)
            box = QRectF(left, top + (pitch - thickness) / 2, length, thickness)
            self.fill(painter, box, row.fill)
            painter.drawText(QRectF(area.left(), top, left, pitch), LEFT, row.name)
            painter.drawText(QRectF(box.right() + gap / 2, top, 8 * line, pitch), LEFT, row.text)


class Stacks(_FilledChart):
    y_unit = "%"

    def y_step(self) -> float:
        return 50

    def draw_data(self, painter: QPainter, area: QRectF, colour: QColor) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        pitch = area.width() / len(self.shown.stacks)
        width = min(0.8 * pitch, _WIDEST_COLUMN_IN_LINES * usual_line(self))
        for place, shares in enumerate(self.shown.stacks):
            left, below = round(area.left() + (place + 0.5) * pitch - width / 2), 0.0
            for fill, share in enumerate(shares):
                top, bottom = (round(self.y_of(value, area)) for value in (below + share, below))
                if bottom - top > 1:
                    self.fill(painter, QRectF(left, top + 1, round(width), bottom - top - 1), fill)
                below += share


class RateChart(Chart):
    y_unit = "%"

    def y_step(self) -> float:
        return 25 if self.shown.top_value > 80 else super().y_step()

    def draw_data(self, painter: QPainter, area: QRectF, colour: QColor) -> None:
        points = [self.place_of(point, area) for point in self.shown.trend]
        floor = [QPointF(points[end].x(), area.bottom()) for end in (-1, 0)]
        wash = QColor(colour)
        wash.setAlphaF(0.15)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon(QPolygonF(points + floor))
        painter.setPen(QPen(colour, 2))
        painter.setBrush(colour)
        painter.drawPolyline(points)
        painter.drawEllipse(points[-1], 3, 3)
