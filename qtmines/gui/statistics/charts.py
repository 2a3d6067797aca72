"""Axes, the progress chart and the histogram. Qt Charts is not among PySide6's essentials."""

from itertools import pairwise
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from qtmines.gui.statistics.page import draw_sheet, faint
from qtmines.gui.statistics.plots import Plot, round_step
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.labels import LEFT, RIGHT, text_height, usual_line


class Chart(QWidget):
    y_unit = ""

    def __init__(self, title: str, if_empty: str) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader says its summary
        self.setAccessibleName(title)
        self._title, self._if_empty = title, if_empty
        self.shown = Plot()

    def show_plot(self, plot: Plot) -> None:
        self.shown = plot
        self.setAccessibleDescription(plot.summary if plot.top_value else self._if_empty)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(14, 8) * usual_line(self)

    def draw_data(self, painter: QPainter, area: QRectF, colour: QColor) -> None:
        raise NotImplementedError

    def y_step(self) -> float:
        return round_step(self.shown.top_value - self.shown.bottom_value, 4)

    def y_marks(self) -> range:
        """In steps."""
        step = self.y_step()
        return range(floor(self.shown.bottom_value / step), ceil(self.shown.top_value / step) + 1)

    def y_of(self, value: float, area: QRectF) -> float:
        marks = self.y_marks()
        share = (value / self.y_step() - marks[0]) / (marks[-1] - marks[0])
        return area.bottom() - area.height() * min(max(share, 0), 1)

    def place_of(self, point: tuple[float, float], area: QRectF) -> QPointF:
        return QPointF(area.left() + point[0] * area.width(), self.y_of(point[1], area))

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        palette, metrics = self.palette(), self.fontMetrics()
        line = usual_line(self)
        heading = QRectF(8, 4, self.width() - 16, text_height(self))
        with QPainter(self) as painter:
            draw_sheet(painter, self)
            painter.drawText(heading, LEFT, self._title)
            painter.setPen(palette.placeholderText().color())
            if metrics.horizontalAdvance(self._title + self.shown.note) + line < heading.width():
                painter.drawText(heading, RIGHT, self.shown.note)
            if self.shown.top_value:
                self.draw_plot(painter, line)
            else:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self._if_empty)

    def draw_plot(self, painter: QPainter, line: int) -> None:
        area = QRectF(self.rect()).adjusted(3.4 * line, 2.4 * line, -1.6 * line, -1.8 * line)
        self._draw_axes(painter, area, line)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.draw_data(painter, area, self.palette().highlight().color())

    def _draw_axes(self, painter: QPainter, area: QRectF, line: int) -> None:
        for count in self.y_marks():
            value = count * self.y_step()
            y = round(self.y_of(value, area))
            painter.fillRect(QRectF(area.left(), y, area.width(), 1), faint(self))
            label = f"{_short(value)}{self.y_unit}"
            painter.drawText(QRectF(0, y - line, area.left() - 7, 2 * line), RIGHT, label)
        for box, text in self._x_labels(area, line):
            painter.drawText(box, LEFT, text)

    def _x_labels(self, area: QRectF, line: int) -> list[tuple[QRectF, str]]:
        """Every other one is left out until they stand apart."""
        labels = []
        for share, text in self.shown.x_labels:
            width = self.fontMetrics().horizontalAdvance(text) + 2
            x = min(area.left() + share * area.width() - width / 2, self.width() - width - 6)
            labels.append((QRectF(max(x, 8), area.bottom() + 4, width, text_height(self)), text))
        while any(b.left() - a.right() < line / 3 for (a, _), (b, _) in pairwise(labels)):
            labels = labels[::2]
        return labels


class ProgressChart(Chart):
    def draw_data(self, painter: QPainter, area: QRectF, colour: QColor) -> None:
        is_crowded = len(self.shown.dots) > 60
        colour.setAlphaF(0.45 if is_crowded else 0.9)
        radius = 2 if is_crowded else 3
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        for dot in self.shown.dots:
            painter.drawEllipse(self.place_of(dot, area), radius, radius)
        painter.setPen(QPen(self.palette().text(), 2))
        painter.drawPolyline([self.place_of(point, area) for point in self.shown.trend])


class Histogram(Chart):
    def y_step(self) -> float:
        return max(1, super().y_step())

    def draw_data(self, painter: QPainter, area: QRectF, colour: QColor) -> None:
        width = area.width() / len(self.shown.bars)
        for place, count in enumerate(self.shown.bars):
            top = self.y_of(count, area)
            left = area.left() + place * width
            painter.fillRect(QRectF(left + 1, top, width - 2, area.bottom() - top), colour)


def _short(value: float) -> str:
    """Five digits would not fit beside the axis."""
    return f"{value / 1000:g}k" if value >= 1000 else f"{value:g}"
