"""The Timed Run: ever harder puzzles against the clock, until the third miss."""

from collections.abc import Callable

from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import ExercisePage
from qtmines.gui.training.against_the_clock import AgainstTheClock
from qtmines.storage.training import Training
from qtmines.text.language import join_sentences, tr
from qtmines.text.pages import Page
from qtmines.training.rating import MOST_MISSES, Rating, TimedRun

_RIGHT_ANSWER_SHOWS_MS = 450


class TimedPuzzles(AgainstTheClock):
    """Gives ever harder puzzles, until the time is up or too many are missed."""

    def __init__(self, exercise: ExercisePage, again: Callable[[], object]) -> None:
        super().__init__(exercise, TimedRun(), again)
        self._next_timer = one_shot(self, _RIGHT_ANSWER_SHOWS_MS, self.show_next_unasked)

    def start(self) -> None:
        rules = tr("Solve as many as you can in three minutes. The third miss ends the run.")
        self.get_ready(tr("Timed Run"), rules)

    def target_rating(self) -> Rating:
        return self.run.rating

    def show_next(self) -> None:
        self._next_timer.stop()
        super().show_next()

    def on_answered(self, is_right: bool) -> None:
        self.run = self.run.after(is_right)
        self.tick()
        if is_right and not self.is_over:
            self._next_timer.start()

    def side_trip(self, has_more: bool) -> PaneButton | None:
        """A right answer is gone before its proof could be asked for."""
        is_leaving = self.streak > 0 and not self.is_over
        return None if is_leaving else super().side_trip(has_more)

    def score_so_far(self) -> str:
        return tr("Solved {solved} · Misses {misses} of {most}").format(
            solved=self.run.solved, misses=self.run.misses, most=MOST_MISSES
        )

    def keep_score(self, training: Training, score: int) -> tuple[bool, int]:
        return training.finish_run(score), training.puzzles().best_run

    def on_finished(self) -> None:
        """An answer that is showing stays, with its proof."""
        if self.is_asking:
            self.show_pages([Page({}, (tr("The three minutes are over."),))])

    def final_verdict(self, is_best: bool) -> str:
        solved = tr("{count} puzzles solved.", one="1 puzzle solved.", count=self.run.solved)
        ending = tr("Three misses.") if self.run.misses == MOST_MISSES else tr("Time is up.")
        return join_sentences(tr("A new best!") if is_best else ending, solved)
