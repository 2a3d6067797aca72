"""Times and studies past games in the long worker, newest first, while no clock runs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from qtmines.errors.refusal import Cause, Refusal
from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.jobs import Jobs
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.play.jobs import Job, LatestJob
from qtmines.storage.store import Store

if TYPE_CHECKING:
    from qtmines.storage.history import GameFilter
    from qtmines.storage.studies import Unstudied
    from qtmines.training.mistakes import OldGame, TracedMistake

QUIET_MS = 2000
"""The wait after a game lets its verdict come first, and spares a player who goes on at once."""
_GAMES_A_READ = 25
_MOST_CRASHES_IN_A_ROW = 3
"""After so many crashes the worker is at fault, and only `start_soon` tries it again."""
_CLOCK_EVENTS = (
    *(events.Began, events.Dealing, events.Resumed),
    *(events.Paused, events.Replaced, events.Won, events.Lost),
)


class BackgroundReviewer(QObject):
    """Goes through the history once for each `start`, and then keeps no timer or process."""

    studied = Signal()
    """It is emitted when one more game's study or timing is stored."""

    def __init__(self, parent: QObject, store: Store, jobs: Jobs, controller: Controller) -> None:
        super().__init__(parent)
        self._store, self._jobs = store, jobs
        self._controller = controller
        self.is_wanted = False
        """Whether some games may still be unstudied."""
        self._is_held = False
        self._crashes = 0
        self._in_view: Sequence[GameFilter] = ()
        self._work = LatestJob()
        self._delay = one_shot(self, QUIET_MS, self._begin)
        controller.listen(self._on_game_event)
        jobs.long_worker_needed.connect(self._on_worker_needed)

    def start(self) -> None:
        """Starts now, or else once no clock runs."""
        self.is_wanted = True
        if not self._work.is_pending:
            self._begin()

    def time_first(self, sets: Sequence["GameFilter"]) -> None:
        """Has the wins of these sets timed, before any game is studied for its mistakes."""
        if sets != self._in_view or not self.is_wanted:
            self._in_view, self.is_wanted = sets, True
            self._begin()

    def start_soon(self) -> None:
        self.is_wanted, self._crashes = True, 0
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
            self._stop()
            self._on_clocks_changed()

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
            self._read_untimed()

    def _read_untimed(self) -> None:
        def read() -> list["Unstudied"]:
            return self._store.timings.untimed(self._in_view, _GAMES_A_READ)

        def time(games: list["Unstudied"]) -> None:
            from qtmines.training.habits import time_stored_game  # the reading has loaded it

            then = self._read_untimed if games else partial(self._read_unstudied, None)
            self._go_through(games, time_stored_game, self._store.timings.add, then)

        self._jobs.with_history(read, self._work.guard(time))

    def _read_unstudied(self, before: int | None) -> None:
        def read() -> list["Unstudied"]:
            return self._store.training.studies.unstudied(_GAMES_A_READ, before)

        def study(games: list["Unstudied"]) -> None:
            from qtmines.training.study import study_stored_game

            training = self._store.training
            if games:
                then = partial(self._read_unstudied, games[-1].place)
                self._go_through(games, study_stored_game, training.studies.add, then)
            else:
                untraced = training.mistakes.untraced_games
                self._jobs.with_history(untraced, self._work.guard(self._trace))

        self._jobs.with_history(read, self._work.guard(study))

    def _go_through(
        self,
        games: list["Unstudied"],
        work: Callable[[bytes], object],
        add: Callable[[str, Any], bool],
        then: Callable[[], None],
    ) -> None:
        """Has the worker do each game's recording, and gives `add` the result, or else None."""

        def store(answer: object) -> None:
            has_crashed = isinstance(answer, Refusal) and answer.cause is Cause.WORKER_STOPPED
            self._crashes = self._crashes + 1 if has_crashed else 0
            result = None if isinstance(answer, Refusal) else answer
            self._jobs.with_history(partial(add, games[0].game_id, result), self._on_stored)
            self._go_through(games[1:], work, add, then)  # at once, or the idle worker would end

        if self._crashes >= _MOST_CRASHES_IN_A_ROW:
            self._finish()
        elif games:
            job = Job(work, (games[0].recording,), store, store)
            self._work.run(self._jobs.run_background, job)
        else:
            then()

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
