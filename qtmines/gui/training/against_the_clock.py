"""What the Timed Run and the pattern drill share: the countdown, the clock and the end."""

from collections.abc import Callable

from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import ExercisePage
from qtmines.gui.training.countdown import Countdown
from qtmines.gui.training.puzzles import GeneratedPuzzles
from qtmines.storage.training import Training
from qtmines.text.figures import SEPARATOR
from qtmines.text.language import tr
from qtmines.text.puzzles import your_best
from qtmines.training.rating import TimedRun

_SCORE_STAYS_MS = 1000
"""Run Again waits so long, or a press that was meant for the last puzzle would skip the score."""


class AgainstTheClock(GeneratedPuzzles):
    """Gives puzzles until the run is over. The clock runs only while there is a board to see."""

    def __init__(self, exercise: ExercisePage, run: TimedRun, again: Callable[[], object]) -> None:
        super().__init__(exercise)
        self.run, self._again = run, again
        self.is_over = self._is_away = self._is_clock_held = False
        self._best: int | None = None
        """The best score, this run's included. It is known once the run is over and stored."""
        self.countdown = Countdown(exercise, self.show_next)
        self._ticker = one_shot(self, 0, self.tick)
        self._score_timer = one_shot(self, _SCORE_STAYS_MS, exercise.explainer.refresh)
        self.destroyed.connect(self.countdown.deleteLater)
        exercise.away_changed.connect(self._on_away_changed)

    def score_so_far(self) -> str:
        """Returns the words that stand beside the clock."""
        raise NotImplementedError

    def keep_score(self, training: Training, score: int) -> tuple[bool, int]:
        """Stores a score, in the background. Returns whether it is a new best, and the best."""
        raise NotImplementedError

    def on_finished(self) -> None:
        raise NotImplementedError

    def final_verdict(self, is_best: bool) -> str:
        raise NotImplementedError

    def get_ready(self, title: str, rules: str) -> None:
        self.exercise.begin(title)
        self.show_figures()
        self.card.show_verdict(tr("Get ready"))
        self.say(rules)
        self.make_next()
        self.countdown.start()

    def stop(self) -> None:
        self._halt()
        self._score_timer.stop()
        if not self.is_over:  # a run that is left still has its score
            self.is_over, score = True, self.run.solved
            self.write(lambda training: self.keep_score(training, score))

    def show_next(self) -> None:
        if not self.is_over:
            self.hold_the_clock()  # until the puzzle is made
            super().show_next()

    def on_puzzle_shown(self) -> None:
        self.countdown.stop()
        self._is_clock_held = False
        self._start_the_clock()

    def way_on(self) -> PaneButton:
        if not self.is_over:
            return super().way_on()
        is_ready = self._best is not None and not self._score_timer.isActive()
        return PaneButton(tr("Run Again (H)"), self._again if is_ready else None)

    def detail(self) -> str:
        return your_best(self._best or 0)

    def hold_the_clock(self) -> None:
        """Stops the clock until the next puzzle shows."""
        self._is_clock_held = True
        self._stop_the_clock()

    def tick(self) -> None:
        """Shows the figures, and ends the run if it is over."""
        self.show_figures()
        now = self.controller.now()
        if not self.run.is_over(now):
            self._ticker.start(self.run.left_ms(now) % 1000 or 1000)
        elif not self.is_judging:  # an answer that was given in time still counts
            self._finish()

    def show_figures(self) -> None:
        seconds = -(-self.run.left_ms(self.controller.now()) // 1000)
        clock = f"{seconds // 60}:{seconds % 60:02d}"
        self.exercise.show_figures(self.score_so_far() + SEPARATOR + clock)
        self.exercise.show_progress(seconds, self.run.length_ms // 1000)

    def _on_away_changed(self, is_away: bool) -> None:
        if is_away == self._is_away or self.is_over:
            return
        self._is_away = is_away
        if self.puzzle is None:
            (self.countdown.stop if is_away else self.countdown.start)()
        elif is_away:
            self._stop_the_clock()
            self.exercise.model.set_concealed(True)
        else:
            self._start_the_clock()

    def _start_the_clock(self) -> None:
        self.exercise.model.set_concealed(self._is_away)
        if not (self._is_away or self._is_clock_held):
            self.run = self.run.begun(self.controller.now())
            self.tick()

    def _stop_the_clock(self) -> None:
        self._ticker.stop()
        self.run = self.run.paused(self.controller.now())

    def _halt(self) -> None:
        super().stop()
        self._stop_the_clock()
        self.countdown.stop()

    def _finish(self) -> None:
        self.is_over, score = True, self.run.solved
        self._halt()
        self._score_timer.start()
        self.exercise.model.set_concealed(False)
        self.card.left_note.clear()
        self.on_finished()
        self.exercise.explainer.refresh()
        self.read(lambda training: self.keep_score(training, score), self._show_score)

    def _show_score(self, kept: tuple[bool, int]) -> None:
        is_best, self._best = kept
        self.card.show_verdict(self.final_verdict(is_best), is_right=is_best or None)
        self.exercise.explainer.refresh()
        if is_best:
            self.exercise.celebrate()
