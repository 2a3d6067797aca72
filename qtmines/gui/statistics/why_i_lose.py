"""The tab that says why games are lost, and what to work on."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QPalette, QShowEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from qtmines.gui.statistics.charts import Histogram
from qtmines.gui.statistics.loss_charts import Ranking, RateChart, Stacks
from qtmines.gui.statistics.loss_plots import LossPlots, loss_plots
from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import plain_label, usual_line
from qtmines.play.jobs import LatestJob
from qtmines.storage.history import GameFilter
from qtmines.storage.store import Store
from qtmines.storage.studies import Losses
from qtmines.text.language import tr
from qtmines.text.training import topic_summary, what_to_work_on, what_was_studied
from qtmines.training.study import Focus, choose_focus

_CATCH_UP_MS = 300
_GAMES_FOR_EACH_FURTHER_MS = 20
"""A long history takes longer to sum, so it is summed less often."""


class WhyILose(QWidget):
    """It reads the history only while it shows."""

    drill_requested = Signal(object)

    def __init__(self, store: Store, jobs: Jobs, selection: GameFilter) -> None:
        super().__init__()
        self._store, self._jobs = store, jobs
        self._selection = selection
        self._focus: Focus | None = None
        self._games = 0
        self._is_reading = self._is_behind = False
        self._reading = LatestJob(self.destroyed)
        self._catching_up = one_shot(self, _CATCH_UP_MS, self._read)
        self.headline = plain_label(wraps=True, bold=True)
        font = self.headline.font()
        font.setPointSizeF(font.pointSizeF() * 1.2)
        self.headline.setFont(font)
        self._lesson, self.footnote = plain_label(wraps=True), plain_label(wraps=True)
        self.footnote.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self._drill = button(tr("&Practise This"), self._ask_for_the_drill)
        self._drill.setMinimumHeight(2 * usual_line(self) + 2)
        self._drill.hide()
        no_losses = tr("No losses to show")
        self.charts = (
            Ranking(tr("Losses by cause"), no_losses),
            Stacks(tr("Causes over time"), no_losses),
            RateChart(tr("Win rate"), tr("No ranked games yet")),
            Histogram(tr("How far lost games got"), no_losses),
            Ranking(tr("Topics missed most often"), tr("No mistakes to show")),
            Ranking(tr("Usual pause before a move"), tr("No moves to time")),
        )
        self._lay_out()

    def select(self, selection: GameFilter) -> None:
        self._selection = selection
        self._read()

    def focus_order(self) -> list[QWidget]:
        return [self._drill, *self.charts]

    def catch_up(self) -> None:
        """More has been studied. A read that is under way ends first, or none ever might."""
        self._is_behind = True
        if self.isVisible() and not (self._is_reading or self._catching_up.isActive()):
            self._catching_up.start(_CATCH_UP_MS + self._games // _GAMES_FOR_EACH_FURTHER_MS)

    def showEvent(self, _event: QShowEvent) -> None:
        self._read()

    def hideEvent(self, _event: QHideEvent) -> None:
        self.close_down()

    def close_down(self) -> None:
        self._catching_up.stop()
        self._reading.cancel()

    def _lay_out(self) -> None:
        words, top = QVBoxLayout(), QHBoxLayout()
        words.setSpacing(2)
        words.addWidget(self.headline)
        words.addWidget(self._lesson)
        top.addLayout(words, stretch=1)
        top.addWidget(self._drill)
        self._column = column = QVBoxLayout(self)
        column.setSpacing(10)
        column.addLayout(top)
        column.addWidget(self._sheet_of_charts(), stretch=1)
        column.addWidget(self.footnote)

    def _sheet_of_charts(self) -> QScrollArea:
        """It scrolls on a screen that is too low for it."""
        sheet, area = QWidget(), QScrollArea(widgetResizable=True)
        grid = QGridLayout(sheet)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, chart in enumerate(self.charts):
            row, side = divmod(place, 2)
            grid.addWidget(chart, row, side)
            grid.setRowStretch(row, 1)
            grid.setColumnStretch(side, 1)
        area.setWidget(sheet)
        area.setFrameShape(QScrollArea.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for widget in (sheet, area.viewport()):
            widget.setAutoFillBackground(False)
        return area

    def _read(self) -> None:
        store, selection = self._store, self._selection
        if not self.isVisible():
            return

        def read() -> tuple[Losses, LossPlots]:
            losses = store.training.studies.losses(selection)
            return losses, loss_plots(losses)

        self._is_reading, self._is_behind = True, False
        self._catching_up.stop()
        self._jobs.with_history(read, self._reading.guard(lambda found: self._show(*found)))

    def _show(self, losses: Losses, plots: LossPlots) -> None:
        focus = choose_focus(losses.missed, losses.hesitation) if losses.latest_games else None
        self._focus, self._games = focus, losses.games
        self.headline.setText(what_to_work_on(losses, focus))
        self._lesson.setText(topic_summary(focus.topic) if focus else "")
        self._drill.setVisible(focus is not None)
        self._drill.setAccessibleDescription(self.headline.text())
        self.footnote.setText(what_was_studied(losses))
        for chart, plot in zip(self.charts, plots, strict=True):
            chart.show_plot(plot)
        self._column.activate()  # now, so that no paint finds the new words in the old room
        self._is_reading = False
        if self._is_behind:
            self.catch_up()

    def _ask_for_the_drill(self) -> None:
        if self._focus is not None:
            self.drill_requested.emit(self._focus.topic)
