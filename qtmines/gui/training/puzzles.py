"""Puzzles without end: rated, of one topic, or against the clock."""

from collections.abc import Callable

from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.exercise_page import ExercisePage
from qtmines.gui.training.solving import Solving
from qtmines.play.jobs import Job, LatestJob
from qtmines.storage.training import PuzzleProgress
from qtmines.text.figures import SEPARATOR
from qtmines.text.language import join_sentences, tr
from qtmines.text.pages import Page
from qtmines.text.training import topic_name, topic_summary
from qtmines.training.puzzles import Puzzle
from qtmines.training.rating import MOST_MISSES, Rating, TimedRun, next_puzzle
from qtmines.training.topics import Topic

_GLIMPSE_OF_A_RIGHT_ANSWER_MS = 450


class _Puzzles(Solving):
    """The next is made while this one is being solved."""

    def __init__(self, exercise: ExercisePage, topic: Topic | None) -> None:
        super().__init__(exercise)
        self.topic = topic
        self.puzzle: Puzzle | None = None
        self._ready: Puzzle | None = None
        self._is_awaited = self._is_ordered = False
        self._making = LatestJob()

    def rating_to_suit(self) -> Rating:
        raise NotImplementedError

    def posed(self) -> None:
        """A new puzzle is on the board."""

    def stop(self) -> None:
        super().stop()
        self._making.cancel()

    def go_on(self) -> None:
        puzzle, self._ready = self._ready, None
        self._is_awaited = puzzle is None
        if puzzle is not None:
            self.puzzle = puzzle
            self.pose(puzzle.layout, puzzle.view, topic_summary(self.topic) if self.topic else "")
            self.posed()
        if not self._is_ordered:
            self._is_ordered = True
            arguments = self.rating_to_suit(), self.exercise.new_rng(), self.topic
            self._making.run(
                self.exercise.jobs.run, Job(next_puzzle, arguments, self._keep, self.give_up)
            )

    def _keep(self, puzzle: Puzzle) -> None:
        self._ready, self._is_ordered = puzzle, False
        if self._is_awaited:
            self.go_on()


class RatedPuzzles(_Puzzles):
    def __init__(self, exercise: ExercisePage, topic: Topic | None = None) -> None:
        super().__init__(exercise, topic)
        self._rating = Rating()

    def start(self) -> None:
        self.exercise.begin(topic_name(self.topic) if self.topic else tr("Puzzles"))
        self.read(lambda training: training.puzzles(), self._begin)

    def rating_to_suit(self) -> Rating:
        return self._rating

    def posed(self) -> None:
        self.exercise.show_figures(tr("Rating {rating}").format(rating=round(self._rating.value)))

    def scored(self, is_right: bool) -> None:
        assert self.puzzle is not None
        topic, old = self.puzzle.topic, round(self._rating.value)
        rating = self._rating = self._rating.after(self.puzzle.rating, is_right)
        self.write(lambda training: training.rate(topic, is_right, rating))
        new = round(rating.value)
        figures = tr("Rating {rating}").format(rating=f"{new} ({new - old:+d})".replace("-", "−"))
        self.exercise.show_figures(
            SEPARATOR.join([topic_name(topic)] * (not self.topic) + [figures])
        )

    def _begin(self, progress: PuzzleProgress) -> None:
        self._rating = progress.rating
        self.go_on()


class TimedPuzzles(_Puzzles):
    def __init__(self, exercise: ExercisePage, again: Callable[[], object]) -> None:
        super().__init__(exercise, None)
        self._again = again
        self._run = TimedRun()
        self._is_over = False
        self._ticker = one_shot(self, 0, self._tick)
        self._glimpse = one_shot(self, _GLIMPSE_OF_A_RIGHT_ANSWER_MS, self.go_on)

    def start(self) -> None:
        self.exercise.begin(tr("Timed Run"))
        self.go_on()

    def stop(self) -> None:
        super().stop()
        self._ticker.stop()
        self._glimpse.stop()
        if not self._is_over:  # a run that is left still has its score
            score = self._run.solved
            self.write(lambda training: training.finish_run(score))

    def rating_to_suit(self) -> Rating:
        return self._run.rating

    def posed(self) -> None:
        self._run = self._run.begun(self.exercise.now())
        self._tick()

    def go_on(self) -> None:
        self._glimpse.stop()
        if self._run.is_over(self.exercise.now()):
            self._finish()
        else:
            super().go_on()

    def scored(self, is_right: bool) -> None:
        self._run = self._run.after(is_right)
        self._show_the_figures()
        if is_right:
            self._glimpse.start()
        elif self._run.misses == MOST_MISSES:
            self._ticker.stop()  # its proof stays until the player goes on

    def _tick(self) -> None:
        self._show_the_figures()
        if left_ms := self._run.left_ms(self.exercise.now()):
            self._ticker.start(left_ms % 1000 or 1000)
        else:
            self._finish()

    def _show_the_figures(self) -> None:
        run = self._run
        seconds = -(-run.left_ms(self.exercise.now()) // 1000)
        figures = tr("Solved {solved} · Misses {misses} of {most}").format(
            solved=run.solved, misses=run.misses, most=MOST_MISSES
        )
        self.exercise.show_figures(f"{figures}{SEPARATOR}{seconds // 60}:{seconds % 60:02d}")

    def _finish(self) -> None:
        self._is_over, score = True, self._run.solved
        self.stop()
        self.conclude([Page({}, ())], self.back_button())
        self.read(lambda training: (training.finish_run(score), training.puzzles()), self._tell)

    def _tell(self, outcome: tuple[bool, PuzzleProgress]) -> None:
        is_best, progress = outcome
        solved = tr("{count} puzzles solved.", one="1 puzzle solved.", count=self._run.solved)
        best = tr("Your best is {score}.").format(score=progress.best_run)
        ending = tr("Three misses") if self._run.misses == MOST_MISSES else tr("Time is up")
        self.exercise.show_verdict(
            tr("A new best!") if is_best else ending, is_right=is_best or None
        )
        page = Page({}, (join_sentences(solved, best),))
        self.conclude([page], self.back_button(), PaneButton(tr("Run Again"), self._again))
