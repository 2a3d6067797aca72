"""The daily board's calendar page, with each day's result and the streak."""

from datetime import date
from typing import cast

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QTextCharFormat
from PySide6.QtWidgets import (
    QApplication,
    QCalendarWidget,
    QTableView,
    QToolButton,
    QWidget,
)

from qtmines.gui.board.marks import draw_chip
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.labels import heading, plain_label
from qtmines.gui.support.layouts import Stretch, hbox, vbox
from qtmines.gui.support.speech import announce
from qtmines.storage.training import DailyResult
from qtmines.text.language import current_language, tr
from qtmines.text.names import kind_name
from qtmines.text.pages import Mark, Role
from qtmines.text.training import daily_line, daily_outcome, streak_text
from qtmines.training.daily import daily_kind


class _Month(QCalendarWidget):
    """Paints each day with a mark for its result."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.results: dict[date, DailyResult] = {}
        self._appearance = appearance
        self.setAccessibleName(tr("Daily Board"))
        self.setLocale(QLocale(current_language()))
        self.setFirstDayOfWeek(Qt.DayOfWeek.Monday)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        # Qt's own arrows are black, whatever is behind them.
        for name, arrow in (("prevmonth", "‹"), ("nextmonth", "›")):
            if arrow_button := self.findChild(QToolButton, f"qt_calendar_{name}"):
                arrow_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
                arrow_button.setText(arrow)
        # With the focus on a cell, Orca would read its row of numbers, and not the day's result.
        (self._days,) = self.findChildren(QTableView)
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self._days.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._days.event(event)

    @guarded
    def paintCell(self, painter: QPainter, box: QRect, day: QDate | date) -> None:
        day, palette = QDate(day), self.palette()
        is_dim = day.month() != self.monthShown() or day > self.maximumDate()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(box, palette.base())
        is_chosen = day == self.selectedDate()
        pen = painter.pen()
        pen.setColor((palette.highlight() if is_chosen else palette.alternateBase()).color())
        pen.setWidth(3 if is_chosen else 1)
        painter.setPen(pen)
        painter.setBrush(palette.base() if is_dim else palette.alternateBase())
        painter.drawRoundedRect(QRectF(box).adjusted(3, 3, -3, -3), 6, 6)
        painter.setPen((palette.placeholderText() if is_dim else palette.text()).color())
        painter.drawText(box.adjusted(10, 7, 0, 0), str(day.day()))
        if result := self.results.get(cast(date, day.toPython())):
            side = min(box.height() * 3 // 5, box.width() // 2)
            painter.translate(box.center().x() - side // 3, box.center().y() - side // 2)
            if result.won is None:
                painter.drawText(QRect(0, 0, side, side), Qt.AlignmentFlag.AlignCenter, "…")
            else:
                role = Role.SAFE if result.won else Role.MINE
                draw_chip(painter, self._appearance.theme, Mark(role), side)
        painter.restore()


class CalendarPage(QWidget):
    """Shows a month of results, and offers to play or resume the chosen day."""

    back_requested = Signal()
    play_requested = Signal(object)

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.month = _Month(appearance)
        self._streak, self._about = heading("", 1.1), heading("", 1.1)
        self._outcome = plain_label()
        self._unfinished: set[date] = set()
        self._play = button(tr("Play", context="a board"), self._request_play)
        self._copy = button(tr("Copy Result"), self._copy_result)
        back = button(tr("‹ Training"), self.back_requested.emit)
        top = hbox(back, plain_label(" "), Stretch(heading(tr("Daily Board"), 1.25)), self._streak)
        bottom = hbox(Stretch(vbox(self._about, self._outcome)), self._copy, self._play)
        vbox(top, Stretch(self.month), bottom, on=self)
        self.month.selectionChanged.connect(self._describe_day)
        self.month.activated.connect(self._request_play)
        self.setFocusProxy(self._play)

    def show_results(
        self, results: dict[date, DailyResult], unfinished: set[date], today: date
    ) -> None:
        self.month.results, self._unfinished = results, unfinished
        self.month.setMaximumDate(QDate(today))
        self.month.setSelectedDate(QDate(today))
        self.month.updateCells()
        self._streak.setText(streak_text(results, today))
        self._describe_day()

    @property
    def _day(self) -> date:
        return cast(date, self.month.selectedDate().toPython())

    def _describe_day(self) -> None:
        day, result = self._day, self.month.results.get(self._day)
        is_today = self.month.selectedDate() == self.month.maximumDate()
        self._about.setText(f"{day.isoformat()} · {kind_name(daily_kind(day))}")
        is_over = result is not None and result.won is not None
        can_resume = day in self._unfinished and not is_over
        self._outcome.setText(daily_outcome(result, is_today=is_today or can_resume))
        if can_resume:
            self._play.setText(tr("Resume"))
        elif is_today and not is_over:
            self._play.setText(tr("Play", context="a board"))
        else:
            self._play.setText(tr("Play for Practice"))
        self._copy.setEnabled(is_over)
        announce(self, lambda: f"{self._about.text()} {self._outcome.text()}")

    def _request_play(self) -> None:
        self.play_requested.emit(self._day)

    def _copy_result(self) -> None:
        QApplication.clipboard().setText(daily_line(self._day, self.month.results))
        self._outcome.setText(tr("Result copied."))
        announce(self, self._outcome.text)
