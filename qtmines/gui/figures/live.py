"""Keeps a figures panel true to the live game."""

from PySide6.QtCore import QObject

from qtmines.engine.layout import Layout
from qtmines.gui.figures.chooser import FIGURE_ROWS
from qtmines.gui.figures.panel import FiguresPanel
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.jobs import Jobs
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.play.figures import count_zini
from qtmines.play.jobs import Job, LatestJob
from qtmines.storage.preferences import HIDE_TIMER, LIVE_FIGURES, Preferences
from qtmines.text.figure_rows import TIMED_ROWS, FigureRow, row_values
from qtmines.text.figures import NONE

_BEAT_MS = 47
"""No round number, or the clock's last digit would stand still."""


class LiveFigures(QObject):
    """It goes by its own beat, so that no click waits for it. With no clock running, it rests."""

    def __init__(
        self,
        parent: QObject,
        controller: Controller,
        preferences: Preferences,
        appearance: Appearance,
        jobs: Jobs,
    ) -> None:
        super().__init__(parent)
        self._controller, self._preferences, self._jobs = controller, preferences, jobs
        self.panel = FiguresPanel(preferences)
        self._beat = one_shot(self, _BEAT_MS, self.refresh)
        self._counting = LatestJob()
        self._counted: Layout | None = None
        self._zini: int | None = None
        appearance.language_changed.connect(self.panel.translate)
        controller.listen(self._follow)
        preferences.watch(self.refresh, LIVE_FIGURES, HIDE_TIMER, FIGURE_ROWS)

    def refresh(self) -> None:
        if not self._preferences[LIVE_FIGURES]:
            return
        now, state = self._controller.figures, self._controller.state
        if progress := now.progress:
            now = now._replace(progress=progress._replace(zini=self._zini_of(progress.layout)))
        values = row_values(now, is_running=state.is_clock_running)
        if self._preferences[HIDE_TIMER] and not state.status.is_over:
            values |= dict.fromkeys(TIMED_ROWS, NONE)
        self.panel.show_values(values)
        if state.is_clock_running:
            self._beat.start()

    def _follow(self, event: events.GameEvent) -> None:
        if isinstance(event, events.Replaced):
            self.refresh()  # the last game's figures never stand beside a new board
        elif self._preferences[LIVE_FIGURES] and not self._beat.isActive():
            self._beat.start()

    def _zini_of(self, layout: Layout) -> int | None:
        """None until a worker has counted it."""

        def take(zini: int) -> None:
            self._zini = zini
            self.refresh()

        if layout is not self._counted:
            self._counted = self._zini = None
            if FigureRow.ZINI in self._preferences[FIGURE_ROWS]:
                self._counted = layout
                job = Job(count_zini, (layout,), take, lambda _: None)
                self._counting.run(self._jobs.run, job)
        return self._zini
