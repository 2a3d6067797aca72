"""Reviews past games for mistakes in the long worker, newest first, while no clock runs."""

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
    from qtmines.training.mistakes import OldGame, TracedMistake
    from qtmines.training.study import Study

QUIET_MS = 2000
"""The wait after a game lets its verdict come first, and spares a player who goes on at once."""
_GAMES_A_READ = 25
_MOST_CRASHES_IN_A_ROW = 3
"""After so many crashes the worker is at fault, and not the recordings."""
_CLOCK_EVENTS = (
    *(events.Began, events.Dealing, events.Resumed),
    *(events.Paused, events.Replaced, events.Won, events.Lost),
)


class BackgroundReviewer(QObject):
    """Goes through the history once for each `start`, and then keeps no timer or process."""

    studied = Signal()
    """It is emitted when one more game's study is stored."""

    def __init__(self, parent: QObject, store: Store, jobs: Jobs, controller: Controller) -> None:
        super().__init__(parent)
        self._store, self._jobs = store, jobs
        self._controller = controller
        self.is_wanted = False
        """Whether some games may still be unstudied."""
        self._is_held = False
        self._crashes = 0
        self._work = LatestJob()
        self._delay = one_shot(self, QUIET_MS, self._begin)
        controller.listen(self._on_game_event)
        jobs.long_worker_needed.connect(self._on_worker_needed)

    def start(self) -> None:
        """Starts now, or else once no clock runs."""
        self.is_wanted = True
        if not self._work.is_pending:
            self._begin()

    def start_soon(self) -> None:
        self.is_wanted = True
        self._stop()
        self._on_clocks_changed()

    def set_held(self, is_held: bool) -> None:
        """Holds it back for a clock that is not the main game's, such as a timed run's."""
        self._is_held = is_held
        self._on_clocks_changed()

    def _on_game_event(self, event: events.GameEvent) -> None:
        if self.is_wanted and isinstance(event, _CLOCK_EVENTS):
            self._on_clocks_changed()

    def _on_worker_needed(self) -> None:
        if self.is_wanted:
            self.start_soon()

    def _must_wait(self) -> bool:
        state = self._controller.state
        return self._is_held or state.is_clock_running or state.is_dealing

    def _on_clocks_changed(self) -> None:
        if self._must_wait():
            self._stop()
        elif self.is_wanted and not self._work.is_pending:
            self._delay.start()

    def _stop(self) -> None:
        self._delay.stop()
        self._work.cancel()

    def _finish(self) -> None:
        self.is_wanted = False
        self._stop()

    def _begin(self) -> None:
        self._stop()
        if not self._must_wait():
            self._crashes = 0
            self._read(None)

    def _read(self, before: int | None) -> None:
        def read() -> list["Unstudied"]:
            return self._store.training.studies.unstudied(_GAMES_A_READ, before)

        self._jobs.with_history(read, self._work.guard(self._study))

    def _study(self, games: list["Unstudied"]) -> None:
        if self._crashes >= _MOST_CRASHES_IN_A_ROW:
            self._finish()
            return
        if not games:
            read = self._store.training.mistakes.untraced_games
            self._jobs.with_history(read, self._work.guard(self._trace))
            return
        from qtmines.training.study import study_stored_game  # by now the reading has loaded it

        game, rest = games[0], games[1:]
        go_on = partial(self._study, rest) if rest else partial(self._read, game.place)
        store = partial(self._store_study, game.game_id, go_on)
        self._work.run(
            self._jobs.run_background, Job(study_stored_game, (game.recording,), store, store)
        )

    def _store_study(
        self, game_id: str, go_on: Callable[[], None], answer: "Study | Refusal"
    ) -> None:
        has_crashed = isinstance(answer, Refusal) and answer.cause is Cause.WORKER_STOPPED
        self._crashes = self._crashes + 1 if has_crashed else 0
        study = None if isinstance(answer, Refusal) else answer
        add = partial(self._store.training.studies.add, game_id, study)
        self._jobs.with_history(add, self._on_stored)
        go_on()  # at once, or the worker would end for want of work

    def _trace(self, games: list[int]) -> None:
        """Finds the moves of mistakes that an earlier release stored without them."""
        if not games:
            self._finish()
            return
        from qtmines.training.study import trace_old_mistakes

        mistakes, go_on = self._store.training.mistakes, partial(self._trace, games[_GAMES_A_READ:])

        def trace(untraced: list["OldGame"]) -> None:
            job = Job(trace_old_mistakes, (untraced,), store, lambda _: go_on())
            self._work.run(self._jobs.run_background, job)

        def store(traced: list["TracedMistake"]) -> None:
            self._jobs.with_history(partial(mistakes.add_traced, traced), self._on_stored)
            go_on()

        read = partial(mistakes.untraced, games[:_GAMES_A_READ])
        self._jobs.with_history(read, self._work.guard(trace))

    def _on_stored(self, is_written: bool) -> None:
        if is_written:
            self.studied.emit()
        else:
            self._finish()
