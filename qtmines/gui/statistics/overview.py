"""The first tab: counts, and a row for each of time, 3BV/s and efficiency."""

from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from qtmines.gui.statistics.charts import Histogram, ProgressChart
from qtmines.gui.statistics.page import GAP, OrNothing, Page, Sheet
from qtmines.gui.statistics.totals import Form, form_of, named_counts
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import RIGHT, figure_labels, heading, usual_line
from qtmines.storage.history import GameFilter, History
from qtmines.storage.statistics import Measure, Statistics, statistics_of
from qtmines.text.language import tr
from qtmines.text.names import term_meanings
from qtmines.text.records import measure_name, restart_meaning

_CARD_WIDTH_IN_LINES = 15.5


class _Sums(NamedTuple):
    counts: dict[str, str]
    forms: dict[Measure, Form]
    has_games: bool
    has_wins: bool
    has_imports: bool


class MeasureRow:
    def __init__(self, measure: Measure) -> None:
        trend, spread = {
            Measure.TIME: (
                tr("Seconds for each win, with the trend"),
                tr("Wins by time, in seconds"),
            ),
            Measure.RATE: (tr("3BV/s of each win, with the trend"), tr("Wins by 3BV/s")),
            Measure.EFFICIENCY: (
                tr("Efficiency of each win, with the trend"),
                tr("Wins by efficiency"),
            ),
        }[measure]
        nothing = tr("Nothing to show")
        self.trend, self.spread = ProgressChart(trend, nothing), Histogram(spread, nothing)
        self.trend.y_unit = "%" if measure is Measure.EFFICIENCY else ""
        self.figures: dict[str, QLabel] = {}
        self.card = Sheet()
        self.card.setAccessibleName(measure_name(measure))
        self.card.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.card.setMinimumWidth(round(_CARD_WIDTH_IN_LINES * usual_line(self.card)))
        grid = QGridLayout(self.card)
        grid.setContentsMargins(12, 6, 12, 6)
        grid.setVerticalSpacing(0)
        grid.addWidget(heading(measure_name(measure), 1.25), 0, 0, 1, 2)
        self.card.setToolTip(term_meanings().get(measure_name(measure), ""))
        for row, name in enumerate(form_of(Statistics(), measure).figures, 1):
            title, value = figure_labels(name)
            value.setAlignment(RIGHT)
            grid.addWidget(title, row, 0)
            grid.addWidget(value, row, 1)
            self.figures[name] = value

    def show(self, form: Form) -> None:
        for name, text in form.figures.items():
            self.figures[name].setText(text)
        said = (f"{name}: {text}" for name, text in form.figures.items())
        self.card.setAccessibleDescription("; ".join(said))
        self.trend.show_plot(form.trend)
        self.spread.show_plot(form.spread)


class Overview(Page[_Sums]):
    summed = Signal(bool)
    """With whether there are games, but no win to chart."""

    def __init__(self, history: History, jobs: Jobs) -> None:
        super().__init__(history, jobs)
        self.counts: dict[str, QLabel] = {}
        self.rows = {measure: MeasureRow(measure) for measure in Measure}
        self.body = OrNothing(self._sheet_of_rows())
        column = QVBoxLayout(self)
        column.setSpacing(GAP)
        column.addLayout(self._strip_of_counts())
        column.addWidget(self.body, stretch=1)

    def read(self, selection: GameFilter) -> _Sums:
        totals = statistics_of(self.history, selection)
        return _Sums(
            named_counts(totals),
            {measure: form_of(totals, measure) for measure in Measure},
            has_games=bool(totals.games + totals.practice + totals.restarts),
            has_wins=bool(totals.win_times_ms),
            has_imports=bool(totals.imported),
        )

    def present(self, found: _Sums) -> None:
        for name, text in found.counts.items():
            self.counts[name].setText(text)
        self._imported.setVisible(found.has_imports)
        for measure, row in self.rows.items():
            row.show(found.forms[measure])
        self.body.show_if_won(found.has_wins)
        self.summed.emit(found.has_games and not found.has_wins)

    def focus_order(self) -> list[QWidget]:
        return [each for row in self.rows.values() for each in (row.card, row.trend, row.spread)]

    def _strip_of_counts(self) -> QHBoxLayout:
        strip, cells = QHBoxLayout(), {}
        strip.setSpacing(GAP)
        for name in named_counts(Statistics()):
            title, value = figure_labels(name)[0], heading("", 1.4)
            title.setBuddy(value)
            pair = QVBoxLayout(cell := QWidget())
            pair.setContentsMargins(4, 0, 0, 0)
            pair.setSpacing(0)
            pair.addWidget(title)
            pair.addWidget(value)
            strip.addWidget(cell, stretch=1)
            self.counts[name] = value
            cells[name] = cell
        cells[tr("Restarts")].setToolTip(restart_meaning())
        self._imported = cell
        cell.setToolTip(tr("They count in times and records, but not in win rates or streaks."))
        cell.hide()
        return strip

    def _sheet_of_rows(self) -> QWidget:
        grid = QGridLayout(sheet := QWidget())
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP)
        for place, row in enumerate(self.rows.values()):
            for column, widget in enumerate((row.card, row.trend, row.spread)):
                grid.addWidget(widget, place, column)
            grid.setRowStretch(place, 1)
        grid.setColumnStretch(1, 3)
        grid.setColumnStretch(2, 2)
        return sheet
