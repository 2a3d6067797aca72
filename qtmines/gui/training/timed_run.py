"""The Timed Run: a countdown, ever harder puzzles against the clock, and the score."""

from collections.abc import Callable

from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import ExercisePage
from qtmines.gui.training.countdown import Countdown
from qtmines.gui.training.puzzles import GeneratedPuzzles
from qtmines.storage.training import PuzzleProgress
from qtmines.text.figures import SEPARATOR
from qtmines.text.language import join_sentences, tr
from qtmines.text.pages import Page
from qtmines.training.rating import MOST_MISSES, RUN_MS, Rating, TimedRun

_RIGHT_ANSWER_SHOWS_MS = 450
_SCORE_STAYS_MS = 1000
"""Run Again waits so long, or a press that was meant for the last puzzle would skip the score."""


class TimedPuzzles(GeneratedPuzzles):
    """Gives ever harder puzzles, until the time is up or too many are missed.

    The clock runs only while there is a board to see.
    """

    def __init__(self, exercise: ExercisePage, again: Callable[[], object]) -> None:
        super().__init__(exercise, None)
        self._again = again
        self._run = TimedRun()
        self._is_over = self._is_away = False
        self._best: int | None = None
        """The best score, this run's included. It is known once the run is over and stored."""
        self.countdown = Countdown(exercise, self.show_next)
        self._ticker = one_shot(self, 0, self._tick)
        self._next_timer = one_shot(self, _RIGHT_ANSWER_SHOWS_MS, self.show_next_unasked)
        self._score_timer = one_shot(self, _SCORE_STAYS_MS, exercise.explainer.refresh)
        self.destroyed.connect(self.countdown.deleteLater)
        exercise.away_changed.connect(self._on_away_changed)

    def start(self) -> None:
        self.exercise.begin(tr("Timed Run"))
        self._show_figures()
        self.card.show_verdict(tr("Get ready"))
        self.say(tr("Solve as many as you can in three minutes. The third miss ends the run."))
        self.make_next()
        self.countdown.start()

    def stop(self) -> None:
        self._halt()
        self._score_timer.stop()
        if not self._is_over:  # a run that is left still has its score
            self._is_over, score = True, self._run.solved
            self.write(lambda training: training.finish_run(score))

    def target_rating(self) -> Rating:
        return self._run.rating

    def show_next(self) -> None:
        self._next_timer.stop()
        if not self._is_over:
            self._stop_the_clock()  # until the puzzle is made
            super().show_next()

    def on_puzzle_shown(self) -> None:
        self.countdown.stop()
        self._start_the_clock()

    def on_answered(self, is_right: bool) -> None:
        self._run = self._run.after(is_right)
        self._tick()
        if is_right and not self._is_over:
            self._next_timer.start()

    def way_on(self) -> PaneButton:
        if not self._is_over:
            return super().way_on()
        is_ready = self._best is not None and not self._score_timer.isActive()
        return PaneButton(tr("Run Again (H)"), self._again if is_ready else None)

    def side_trip(self, has_more: bool) -> PaneButton | None:
        """A right answer is gone before its proof could be asked for."""
        is_leaving = self.streak > 0 and not self._is_over
        return None if is_leaving else super().side_trip(has_more)

    def detail(self) -> str:
        return tr("Your best is {score}.").format(score=self._best) if self._best else ""

    def _on_away_changed(self, is_away: bool) -> None:
        if is_away == self._is_away or self._is_over:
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
        if not self._is_away:
            self._run = self._run.begun(self.controller.now())
            self._tick()

    def _stop_the_clock(self) -> None:
        self._ticker.stop()
        self._run = self._run.paused(self.controller.now())

    def _tick(self) -> None:
        self._show_figures()
        now = self.controller.now()
        if not self._run.is_over(now):
            self._ticker.start(self._run.left_ms(now) % 1000 or 1000)
        elif not self.is_judging:  # an answer that was given in time still counts
            self._finish()

    def _show_figures(self) -> None:
        run = self._run
        seconds = -(-run.left_ms(self.controller.now()) // 1000)
        figures = tr("Solved {solved} · Misses {misses} of {most}").format(
            solved=run.solved, misses=run.misses, most=MOST_MISSES
        )
        self.exercise.show_figures(f"{figures}{SEPARATOR}{seconds // 60}:{seconds % 60:02d}")
        self.exercise.show_progress(seconds, RUN_MS // 1000)

    def _halt(self) -> None:
        super().stop()
        self._stop_the_clock()
        self._next_timer.stop()
        self.countdown.stop()

    def _finish(self) -> None:
        """An answer that is showing stays, with its proof."""
        self._is_over, score = True, self._run.solved
        self._halt()
        self._score_timer.start()
        self.exercise.model.set_concealed(False)
        self.card.left_note.clear()
        if self.is_asking:
            self.show_pages([Page({}, (tr("The three minutes are over."),))])
        self.exercise.explainer.refresh()
        self.read(
            lambda training: (training.finish_run(score), training.puzzles()), self._show_score
        )

    def _show_score(self, outcome: tuple[bool, PuzzleProgress]) -> None:
        is_best, progress = outcome
        self._best = progress.best_run
        solved = tr("{count} puzzles solved.", one="1 puzzle solved.", count=self._run.solved)
        ending = tr("Three misses.") if self._run.misses == MOST_MISSES else tr("Time is up.")
        verdict = join_sentences(tr("A new best!") if is_best else ending, solved)
        self.card.show_verdict(verdict, is_right=is_best or None)
        self.exercise.explainer.refresh()
        if is_best:
            self.exercise.celebrate()
