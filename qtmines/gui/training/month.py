"""A month of the daily calendar, and the marks that say how a day or a board stands."""

from datetime import date
from typing import cast

from PySide6.QtCore import QDate, QLocale, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QFrame, QTableView, QWidget

from qtmines.gui.look.appearance import Appearance
from qtmines.gui.look.theme import Theme, blend
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.labels import bold_font, usual_line
from qtmines.text.language import current_language, tr
from qtmines.training.streak import DailyResults, DailyState, day_state

_COLOURS = {
    DailyState.WON: "number_2",
    DailyState.WON_LATER: "number_2",
    DailyState.LOST: "number_3",
    DailyState.UNFINISHED: "number_5",
}
"""Every theme has these in a green, a red and a brown or amber that can be read."""
_TICK = (((28, 52), (44, 67), (72, 35)),)
_STROKES = {
    DailyState.WON: _TICK,
    DailyState.WON_LATER: _TICK,
    DailyState.LOST: (((24, 24), (76, 76)), ((76, 24), (24, 76))),
    DailyState.UNFINISHED: (((36, 24), (36, 76)), ((64, 24), (64, 76))),
}
_TINT = 0.16
_RADIUS = 6


def draw_state(painter: QPainter, theme: Theme, state: DailyState, box: QRectF) -> None:
    """Draws a tick on a disc, a tick in a ring, a cross or a pause sign. No try has no mark."""
    if state is DailyState.NOT_PLAYED:
        return
    colour = theme.colour(_COLOURS[state])
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.topLeft())
    painter.scale(box.width() / 100, box.height() / 100)
    if state.is_won:
        painter.setPen(QPen(colour, 7))
        painter.setBrush(colour if state is DailyState.WON else theme.colour("base"))
        painter.drawEllipse(QRectF(4, 4, 92, 92))
    pen = QPen(theme.colour("base") if state is DailyState.WON else colour, 12)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    for stroke in _STROKES[state]:
        painter.drawPolyline([QPointF(*point) for point in stroke])
    painter.restore()


class StateMark(QWidget):
    """Shows one mark, for the legend."""

    def __init__(self, appearance: Appearance, state: DailyState) -> None:
        super().__init__()
        self._appearance, self._state = appearance, state
        self.setFixedSize(QSize(1, 1) * round(1.2 * usual_line(self)))

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_state(painter, self._appearance.theme, self._state, QRectF(self.rect()))


class Month(QCalendarWidget):
    """Paints each day that can be played as a tile, with a mark for how it stands."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.results: DailyResults = {}
        self._appearance = appearance
        self.setAccessibleName(tr("Calendar"))
        self.setLocale(QLocale(current_language()))
        self.setFirstDayOfWeek(QLocale().firstDayOfWeek())  # the country's, in any language
        self.setNavigationBarVisible(False)  # its arrows are tiny, and black on any colour
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        # With the focus on a cell, Orca would read its row of numbers, and not the day's result.
        (self._days,) = self.findChildren(QTableView)
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self._days.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._days.setFrameShape(QFrame.Shape.NoFrame)
        self._days.setStyleSheet("QTableView { border: none; }")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def day(self) -> date:
        return cast(date, self.selectedDate().toPython())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._days.event(event)

    @guarded
    def paintCell(self, painter: QPainter, box: QRect, day: QDate | date) -> None:
        day, theme, line = QDate(day), self._appearance.theme, usual_line(self)
        tile = QRectF(box).adjusted(2.5, 2.5, -2.5, -2.5)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(box, theme.colour("window"))
        if day <= self.maximumDate():
            state = day_state(self.results, cast(date, day.toPython()))
            self._draw_tile(painter, tile, state, is_chosen=day == self.selectedDate())
            room = tile.adjusted(0, 1.4 * line, 0, -0.3 * line)
            mark = QRectF(0, 0, *[min(room.width(), room.height(), 2.2 * line)] * 2)
            mark.moveCenter(room.center())
            draw_state(painter, theme, state, mark)
        self._draw_number(painter, QRectF(tile.x(), tile.y(), tile.width(), 1.5 * line), day)
        painter.restore()

    def _draw_tile(
        self, painter: QPainter, tile: QRectF, state: DailyState, *, is_chosen: bool
    ) -> None:
        theme = self._appearance.theme
        fill: QColor = theme.colour("base")
        painter.setBrush(
            blend(fill, theme.colour(_COLOURS[state]), _TINT) if state.is_won else fill
        )
        edge = QPen(theme.colour("highlight"), 4) if is_chosen else QPen(theme.colour("outline"), 1)
        painter.setPen(edge)
        painter.drawRoundedRect(tile, _RADIUS, _RADIUS)
        if is_chosen and self.hasFocus():
            painter.setPen(QPen(theme.colour("text"), 1, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(tile.adjusted(4, 4, -4, -4), _RADIUS / 2, _RADIUS / 2)

    def _draw_number(self, painter: QPainter, band: QRectF, day: QDate) -> None:
        """Today has a band with its name. The shown month's playable days are bold."""
        theme, text, colour = self._appearance.theme, str(day.day()), "text"
        if day == self.maximumDate():
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("highlight"))
            painter.drawRoundedRect(band, _RADIUS, _RADIUS)
            text, colour = tr("Today"), "highlighted_text"
        elif day > self.maximumDate():
            colour = "disabled"
        if day.month() == self.monthShown() and day <= self.maximumDate():
            painter.setFont(bold_font(self))
        painter.setPen(theme.colour(colour))
        painter.drawText(band.translated(0, 1), Qt.AlignmentFlag.AlignCenter, text)
