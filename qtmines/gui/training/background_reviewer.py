"""Has past games studied in the long worker, newest first, while no game's clock runs."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from qtmines.errors.refusal import Cause, Refusal
from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.jobs import Jobs
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.play.jobs import Job, LatestJob
from qtmines.storage.store import Store

if TYPE_CHECKING:
    from qtmines.storage.studies import Unstudied
    from qtmines.training.study import Study

QUIET_MS = 2000
"""After a game. It lets the verdict come first, and spares one who plays again at once."""
_GAMES_A_READ = 25
_MOST_DEATHS_IN_A_ROW = 3
"""More would point to the worker, and not to the recordings."""
_CLOCK_EVENTS = (
    *(events.Began, events.Dealing, events.Resumed),
    *(events.Paused, events.Replaced, events.Won, events.Lost),
)


class BackgroundReviewer(QObject):
    """It goes through the history once for each `start`, and then has no timer and no process."""

    studied = Signal()
    """One more game's study is stored."""

    def __init__(self, parent: QObject, store: Store, jobs: Jobs, controller: Controller) -> None:
        super().__init__(parent)
        self._store, self._jobs = store, jobs
        self._controller = controller
        self.is_wanted = False
        """Some games may still be unstudied."""
        self._is_held = self._is_working = False
        self._deaths = 0
        self._work = LatestJob()
        self._quiet = one_shot(self, QUIET_MS, self._begin)
        controller.listen(self._follow)
        jobs.long_worker_needed.connect(self._step_aside)

    def start(self) -> None:
        """Now, or else once no clock runs."""
        self.is_wanted = True
        if not self._is_working:
            self._begin()

    def start_soon(self) -> None:
        self.is_wanted = True
        self._stop()
        self._follow_the_clocks()

    def set_held(self, is_held: bool) -> None:
        """For any other clock, such as a timed run's."""
        self._is_held = is_held
        self._follow_the_clocks()

    def _follow(self, event: events.GameEvent) -> None:
        if self.is_wanted and isinstance(event, _CLOCK_EVENTS):
            self._follow_the_clocks()

    def _step_aside(self) -> None:
        if self.is_wanted:
            self.start_soon()

    def _must_wait(self) -> bool:
        state = self._controller.state
        return self._is_held or state.is_clock_running or state.is_dealing

    def _follow_the_clocks(self) -> None:
        if self._must_wait():
            self._stop()
        elif self.is_wanted and not self._is_working:
            self._quiet.start()

    def _stop(self) -> None:
        self._is_working = False
        self._quiet.stop()
        self._work.cancel()

    def _finish(self) -> None:
        self.is_wanted = False
        self._stop()

    def _begin(self) -> None:
        self._stop()
        if not self._must_wait():
            self._is_working, self._deaths = True, 0
            self._read(None)

    def _read(self, before: int | None) -> None:
        def read() -> list["Unstudied"]:
            return self._store.training.studies.unstudied(_GAMES_A_READ, before)

        self._jobs.with_history(read, self._work.guard(self._study))

    def _study(self, games: list["Unstudied"]) -> None:
        if not games or self._deaths >= _MOST_DEATHS_IN_A_ROW:
            self._finish()
            return
        from qtmines.training.study import study_stored_game  # by now the reading has loaded it

        game, rest = games[0], games[1:]
        go_on = partial(self._study, rest) if rest else partial(self._read, game.place)
        keep = partial(self._keep, game.game_id, go_on)
        self._work.run(
            self._jobs.run_unasked, Job(study_stored_game, (game.recording,), keep, keep)
        )

    def _keep(self, game_id: str, go_on: Callable[[], None], answer: "Study | Refusal") -> None:
        has_died = isinstance(answer, Refusal) and answer.cause is Cause.WORKER_STOPPED
        self._deaths = self._deaths + 1 if has_died else 0
        study = None if isinstance(answer, Refusal) else answer
        add = partial(self._store.training.studies.add, game_id, study)
        self._jobs.with_history(add, self._announce)
        go_on()  # at once, or the worker would end for want of work

    def _announce(self, is_written: bool) -> None:
        if is_written:
            self.studied.emit()
        else:
            self._finish()
