"""The statistics window."""

from collections.abc import Callable, Sequence
from statistics import median

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QSpinBox,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from qtmines.engine.kinds import Kind
from qtmines.gui.dialogs.messages import ask
from qtmines.gui.dialogs.parts import Dialog, KindChooser, as_plain_list, button
from qtmines.gui.labels import figure_labels
from qtmines.gui.statistics.charts import Histogram, ProgressChart
from qtmines.gui.statistics.game_list import GameList
from qtmines.storage.history import History, Selection
from qtmines.storage.statistics import Statistics
from qtmines.text import figures
from qtmines.text.language import tr

_FIGURES_A_ROW = 7
_COLUMN_WIDTHS_IN_LINES = (10, 8.5, 6.5, 5.5, 5.5, 5.5, 7)


class StatisticsWindow(Dialog):
    replay_asked = Signal(str)

    def __init__(self, parent: QWidget, history: History, kind: Kind) -> None:
        super().__init__(parent, tr("Statistics"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._history = history
        self._kinds = KindChooser(kind)
        self._no_flags = QCheckBox(tr("&No-flag games only"))
        self._least_bbbv = QSpinBox(maximum=999)
        self._least_bbbv.setKeyboardTracking(False)
        self.figures: dict[str, QLabel] = {}
        self._charts = ProgressChart(), Histogram()
        self.games = GameList(history, self)
        self._list = self._build_list()
        self._replay = button(tr("&Watch Replay"), self._ask_for_the_replay)
        self._delete = button(tr("&Delete…"), self._confirm_delete)
        charts = QHBoxLayout()
        for chart in self._charts:
            charts.addWidget(chart)
        column = QVBoxLayout(self)
        column.setSpacing(10)
        column.addLayout(self._filter_row())
        column.addLayout(self._figure_grid())
        column.addLayout(charts, stretch=2)
        column.addWidget(self._list, stretch=3)
        column.addLayout(self.button_row(self._replay, self._delete))
        self._kinds.currentIndexChanged.connect(self._show_selection)
        self._no_flags.toggled.connect(self._show_selection)
        self._least_bbbv.valueChanged.connect(self._show_selection)
        self.refresh()
        line = self.fontMetrics().lineSpacing()
        self.resize_within_screen(59 * line, 46 * line)

    def refresh(self) -> None:
        self._kinds.offer(self._history.kinds())
        self._show_selection()

    def _filter_row(self) -> QHBoxLayout:
        label = QLabel(tr("&Minimum 3BV:"))
        label.setBuddy(self._least_bbbv)
        row = QHBoxLayout()
        row.addWidget(self._kinds)
        row.addStretch()
        row.addWidget(self._no_flags)
        row.addSpacing(12)
        row.addWidget(label)
        row.addWidget(self._least_bbbv)
        return row

    def _figure_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(1)
        for place, name in enumerate(_figures(Statistics())):
            title, value = figure_labels(name)
            value.setContentsMargins(0, 0, 0, 6)
            row, column = divmod(place, _FIGURES_A_ROW)
            grid.addWidget(title, 2 * row, column)
            grid.addWidget(value, 2 * row + 1, column)
            grid.setColumnStretch(column, 1)
            self.figures[name] = value
        return grid

    def _build_list(self) -> QTableView:
        table = QTableView()
        as_plain_list(table)
        table.setAccessibleName(tr("Games"))
        table.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        table.setModel(self.games)
        table.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        table.horizontalHeader().setStretchLastSection(True)
        table.setSortingEnabled(True)
        for place, lines in enumerate(_COLUMN_WIDTHS_IN_LINES):
            table.setColumnWidth(place, round(lines * self.fontMetrics().lineSpacing()))
        table.activated.connect(self._ask_for_the_replay)
        table.selectionModel().selectionChanged.connect(self._enable_buttons)
        self.games.modelReset.connect(self._enable_buttons)
        delete = QShortcut(QKeySequence.StandardKey.Delete, table)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        delete.activated.connect(self._confirm_delete)
        return table

    def _show_selection(self) -> None:
        selection = Selection(
            self._kinds.kind, self._no_flags.isChecked(), self._least_bbbv.value()
        )
        totals = self._history.statistics(selection)
        for name, text in _figures(totals).items():
            self.figures[name].setText(text)
        for chart in self._charts:
            chart.show_games(totals)
        self.games.select(selection)

    def _chosen_rows(self) -> list[int]:
        selection = self._list.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return [row for span in spans for row in range(span.top(), span.bottom() + 1)]

    def _enable_buttons(self) -> None:
        count = len(self._chosen_rows())
        self._replay.setEnabled(count == 1)
        self._delete.setEnabled(count > 0)

    def _ask_for_the_replay(self) -> None:
        for row in self._chosen_rows()[:1]:
            if game := self.games.game(row):
                self.replay_asked.emit(game.game_id)

    def _confirm_delete(self) -> None:
        places = [self.games.places[row] for row in self._chosen_rows()]

        def delete() -> None:
            self._history.delete(places)
            self.refresh()

        if places:
            question = tr(
                "Delete the chosen games ({count}) and their replays? The hero board stays."
            )
            ask(self, question.format(count=len(places)), (tr("Delete"), delete))


def _figures(totals: Statistics) -> dict[str, str]:
    def of(
        values: Sequence[float],
        pick: Callable[[Sequence[float]], float],
        write: Callable[[float], str],
    ) -> str:
        return write(pick(values)) if values else figures.NONE

    times, rates, shares = totals.win_times_ms, totals.win_rates, totals.win_efficiencies
    return {
        tr("Ranked games"): str(totals.games),
        tr("Wins"): str(totals.wins),
        tr("Win rate"): f"{totals.wins / totals.games:.1%}" if totals.games else figures.NONE,
        tr("Current streak"): str(totals.streak),
        tr("Longest streak"): str(totals.longest_streak),
        tr("Practice"): str(totals.practice),
        tr("Abandoned"): str(totals.abandoned),
        tr("Best time"): of(times, min, figures.seconds),
        tr("Median time"): of(times, median, figures.seconds),
        tr("Best 3BV/s"): of(rates, max, figures.rate),
        tr("Median 3BV/s"): of(rates, median, figures.rate),
        tr("Best efficiency"): of(shares, max, figures.share),
        tr("Median efficiency"): of(shares, median, figures.share),
    }
