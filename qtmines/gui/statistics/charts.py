"""The progress chart and the histogram. Qt Charts is not among PySide6's essentials."""

from bisect import bisect_left
from datetime import datetime
from itertools import pairwise
from math import ceil, floor, log10
from statistics import median

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from qtmines.gui.dialogs.parts import LEFT, RIGHT
from qtmines.gui.guard import guarded
from qtmines.storage.statistics import Statistics
from qtmines.text.language import tr

_MOST_DOTS = 400
_TREND_POINTS = 24
_BARS = 14


def round_step(span: float, parts: int) -> float:
    """The least of 1, 2, 5, 10, 20 ... that cuts the span into at most so many parts."""
    rough = max(span / parts, 0.001)
    power = 10.0 ** floor(log10(rough))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= rough)


def usual_most(values: list[float]) -> float:
    """Leaves out far outliers, such as a game left running, which would flatten all the rest."""
    ordered = sorted(values)
    return min(ordered[-1], 3 * ordered[len(ordered) * 9 // 10]) or 1


class _Chart(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self._title = title
        self.top_value = 0.0
        self.x_labels: list[tuple[float, str]] = []
        """Each with its place from 0 to 1."""

    def minimumSizeHint(self) -> QSize:
        return QSize(16, 11) * self.fontMetrics().lineSpacing()

    def draw_data(self, painter: QPainter, plot: QRectF, colour: QColor) -> None:
        raise NotImplementedError

    def y_step(self) -> float:
        return round_step(self.top_value, 4)

    def y_of(self, value: float, plot: QRectF) -> float:
        top = ceil(self.top_value / self.y_step()) * self.y_step()
        return plot.bottom() - plot.height() * min(value, top) / top

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        palette, line = self.palette(), self.fontMetrics().lineSpacing()
        plot = QRectF(self.rect()).adjusted(3.2 * line, 2.4 * line, -1.4 * line, -1.8 * line)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), palette.base())
            painter.drawText(QRectF(8, 4, self.width(), line * 1.2), LEFT, self._title)
            painter.setPen(palette.placeholderText().color())
            if not self.top_value:
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter, tr("No ranked wins yet")
                )
                return
            self._draw_axes(painter, plot, line)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw_data(painter, plot, palette.highlight().color())

    def _draw_axes(self, painter: QPainter, plot: QRectF, line: int) -> None:
        faint = painter.pen().color()
        faint.setAlphaF(0.25)
        for count in range(ceil(self.top_value / self.y_step()) + 1):
            value = count * self.y_step()
            y = round(self.y_of(value, plot))
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), faint)
            painter.drawText(QRectF(0, y - line, plot.left() - 5, 2 * line), RIGHT, f"{value:g}")
        for share, text in self.x_labels:
            width = self.fontMetrics().horizontalAdvance(text) + 2
            x = min(plot.left() + share * plot.width() - width / 2, self.width() - width - 4)
            painter.drawText(QRectF(x, plot.bottom() + 4, width, line * 1.2), LEFT, text)


class ProgressChart(_Chart):
    def __init__(self) -> None:
        super().__init__(tr("Seconds for each win, with the trend"))
        self.dots: list[tuple[float, float]] = []
        self.trend: list[tuple[float, float]] = []

    def show_games(self, totals: Statistics) -> None:
        times = [time_ms / 1000 for time_ms in totals.win_times_ms]
        count, last = len(times), max(len(times) - 1, 1)
        self.dots = [(i / last, times[i]) for i in range(0, count, count // _MOST_DOTS + 1)]
        group = max(3, ceil(count / _TREND_POINTS))
        groups = [range(start, min(start + group, count)) for start in range(0, count, group)]
        self.trend = [((g[0] + g[-1]) / 2 / last, median(times[g.start : g.stop])) for g in groups]
        self.top_value = usual_most(times) if times else 0
        ends = ((0, totals.first_win_at_ms), (1, totals.last_win_at_ms)) if times else ()
        self.x_labels = [
            (x, f"{datetime.fromtimestamp(max(ms, 0) / 1000):%Y-%m-%d}") for x, ms in ends
        ]
        if count == 1:
            self.dots, self.trend, self.x_labels = (
                [(0.5, times[0])],
                [],
                [(0.5, self.x_labels[0][1])],
            )
        self.update()

    def draw_data(self, painter: QPainter, plot: QRectF, colour: QColor) -> None:
        def place(point: tuple[float, float]) -> QPointF:
            return QPointF(plot.left() + point[0] * plot.width(), self.y_of(point[1], plot))

        colour.setAlphaF(0.45 if len(self.dots) > 60 else 0.9)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        for dot in self.dots:
            painter.drawEllipse(place(dot), 2.6, 2.6)
        painter.setPen(QPen(self.palette().text(), 2))
        painter.drawPolyline([place(point) for point in self.trend])


class Histogram(_Chart):
    def __init__(self) -> None:
        super().__init__(tr("Wins by time, in seconds"))
        self.bars: list[int] = []

    def show_games(self, totals: Statistics) -> None:
        times = [time_ms / 1000 for time_ms in sorted(totals.win_times_ms)]
        self.bars, self.x_labels = [], []
        if times:
            most = usual_most(times)
            width = round_step(max(most - min(times), most / 4), _BARS)
            first, last = int(min(times) / width), int(most / width)
            cuts = [bisect_left(times, bar * width) for bar in range(first + 1, last + 1)]
            self.bars = [end - start for start, end in pairwise([0, *cuts, len(times)])]
            edges = range(0, len(self.bars) + 1, ceil(len(self.bars) / 5))
            self.x_labels = [(i / len(self.bars), f"{(first + i) * width:g}") for i in edges]
        self.top_value = max(self.bars, default=0)
        self.update()

    def y_step(self) -> float:
        return max(1, super().y_step())

    def draw_data(self, painter: QPainter, plot: QRectF, colour: QColor) -> None:
        width = plot.width() / len(self.bars)
        for place, count in enumerate(self.bars):
            top = self.y_of(count, plot)
            left = plot.left() + place * width
            painter.fillRect(QRectF(left + 1, top, width - 2, plot.bottom() - top), colour)
