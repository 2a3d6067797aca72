"""The puzzle activities: rated puzzles and timed runs."""

from collections.abc import Callable

from qtmines.engine.board import Cell, View
from qtmines.engine.game import Move
from qtmines.engine.kinds import Kind
from qtmines.engine.layout import Layout
from qtmines.gui.board.explainer import Explanation
from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import Activity, ExercisePage
from qtmines.play import events
from qtmines.play.jobs import Job, LatestJob
from qtmines.play.modes import exercise_on
from qtmines.solver.hints import Hint
from qtmines.storage.training import PuzzleProgress
from qtmines.text.figures import SEPARATOR
from qtmines.text.hints import answer_pages
from qtmines.text.language import join_sentences, tr
from qtmines.text.pages import Page
from qtmines.text.training import (
    puzzle_answer_pages,
    puzzle_task,
    topic_name,
    topic_summary,
)
from qtmines.training.puzzles import Answer, Puzzle, cells_answered, judge_answer, puzzle_solution
from qtmines.training.rating import MOST_MISSES, Rating, TimedRun, next_puzzle
from qtmines.training.topics import Topic

_RIGHT_ANSWER_SHOWS_MS = 450


class PuzzleActivity(Activity):
    """Shows one position after another, and judges the move that the player makes in each.

    The move is never played: a lucky cell must not look like a right one.
    """

    def __init__(self, exercise: ExercisePage) -> None:
        super().__init__(exercise)
        self._view: View = ()
        self._mines = 0
        self._is_answered = True

    def on_answered(self, is_right: bool) -> None:
        raise NotImplementedError

    def show_next(self) -> None:
        raise NotImplementedError

    def judge(self, cells: tuple[Cell, ...]) -> None:
        """Has the cells that the player gave judged, and then calls `show_answer`."""
        self.run_job(judge_answer, self._view, self._mines, cells, then=self.show_answer)

    def solve(self) -> None:
        """Has the answer found, for a player who asks for it, and then calls `show_solution`."""
        self.run_job(puzzle_solution, self._view, self._mines, then=self.show_solution)

    def dress(self, pages: list[Page]) -> list[Page]:
        """Returns the pages of an answer as they are shown. A subclass adds marks and words."""
        return pages

    def show_puzzle(self, layout: Layout, view: View, about: str = "") -> None:
        self._view, self._mines = view, layout.size.mines
        self.exercise.set_up(exercise_on(Kind(layout.size), layout, view, cells_answered))
        self.ask(puzzle_task(), about)

    def ask(self, task: Page, about: str = "") -> None:
        """Shows the task, and takes an answer on the board that is showing."""
        self._is_answered = False
        self.card.show_verdict(tr("Your turn"))
        answer = PaneButton(tr("Show the Answer"), self._reveal_answer)
        explanation = Explanation(lambda: [task], extra=lambda: answer, detail=lambda: about)
        self.exercise.explainer.start(explanation)

    def on_game_event(self, event: events.GameEvent) -> None:
        if isinstance(event, events.MoveRejected) and not self._is_answered:
            self._is_answered = True
            assert isinstance(event.reason, tuple)
            cells: tuple[Cell, ...] = event.reason
            self.judge(cells)

    def _show_proof(self, pages: list[Page]) -> None:
        """Lets the player step through the proof, or skip it."""

        def pick(_move: Move) -> bool:
            if self.exercise.view.shows_cursor:
                self.show_next()
            return True

        def step(place: int) -> PaneButton:
            if place < len(pages) - 1:
                text = tr("Why? (H)") if place == 0 else tr("Next Step (H)")
                return PaneButton(text, explainer.turn)
            return PaneButton(tr("Next Puzzle (H)"), self.show_next)

        def skip() -> PaneButton | None:
            is_last = explanation.place == len(pages) - 1
            return None if is_last else PaneButton(tr("Next Puzzle"), self.show_next)

        explainer = self.exercise.explainer
        self.exercise.model.show_earlier_view(self._view)  # without the flags that the player added
        explainer.start(explanation := Explanation(lambda: pages, 0, step, skip, picker=pick))

    def show_answer(self, answer: Answer) -> None:
        words = tr("Right") if answer.is_right else tr("Not right")
        self.card.show_verdict(words, is_right=answer.is_right)
        self._show_proof(self.dress(puzzle_answer_pages(answer)))
        self.on_answered(answer.is_right)

    def _reveal_answer(self) -> None:
        if not self._is_answered:
            self._is_answered = True
            self.solve()

    def show_solution(self, hint: Hint) -> None:
        self.card.show_verdict(tr("The answer"))
        self._show_proof(self.dress(answer_pages(hint)))
        self.on_answered(False)


class GeneratedPuzzles(PuzzleActivity):
    """Has puzzles made in a worker, each while the one before it is being solved."""

    def __init__(self, exercise: ExercisePage, topic: Topic | None) -> None:
        super().__init__(exercise)
        self.topic = topic
        self.puzzle: Puzzle | None = None
        self._next: Puzzle | None = None
        self._is_awaited = False
        self._making = LatestJob()

    def target_rating(self) -> Rating:
        raise NotImplementedError

    def on_puzzle_shown(self) -> None:
        """Is called when a new puzzle is on the board."""

    def stop(self) -> None:
        super().stop()
        self._making.cancel()

    def show_next(self) -> None:
        puzzle, self._next = self._next, None
        self._is_awaited = puzzle is None
        if puzzle is not None:
            self.puzzle = puzzle
            about = topic_summary(self.topic) if self.topic else ""
            self.show_puzzle(puzzle.layout, puzzle.view, about)
            self.on_puzzle_shown()
        if not self._making.is_pending:
            arguments = self.target_rating(), self.controller.new_rng(), self.topic
            job = Job(next_puzzle, arguments, self._on_puzzle_made, self.show_refusal)
            self._making.run(self.exercise.jobs.run, job)

    def _on_puzzle_made(self, puzzle: Puzzle) -> None:
        self._next = puzzle
        if self._is_awaited:
            self.show_next()


class RatedPuzzles(GeneratedPuzzles):
    """Gives puzzles of one topic or of all, whose answers change the player's rating."""

    def __init__(self, exercise: ExercisePage, topic: Topic | None = None) -> None:
        super().__init__(exercise, topic)
        self._rating = Rating()

    def start(self) -> None:
        self.exercise.begin(topic_name(self.topic) if self.topic else tr("Puzzles"))
        self.read(lambda training: training.puzzles(), self._on_progress_read)

    def target_rating(self) -> Rating:
        return self._rating

    def on_puzzle_shown(self) -> None:
        self.exercise.show_figures(tr("Rating {rating}").format(rating=round(self._rating.value)))

    def on_answered(self, is_right: bool) -> None:
        assert self.puzzle is not None
        topic, old = self.puzzle.topic, round(self._rating.value)
        rating = self._rating = self._rating.after(self.puzzle.rating, is_right)
        self.write(lambda training: training.rate(topic, is_right, rating))
        new = round(rating.value)
        figures = tr("Rating {rating}").format(rating=f"{new} ({new - old:+d})".replace("-", "−"))
        self.exercise.show_figures(
            SEPARATOR.join([topic_name(topic)] * (not self.topic) + [figures])
        )

    def _on_progress_read(self, progress: PuzzleProgress) -> None:
        self._rating = progress.rating
        self.show_next()


class TimedPuzzles(GeneratedPuzzles):
    """Gives ever harder puzzles, until the time is up or too many are missed."""

    def __init__(self, exercise: ExercisePage, again: Callable[[], object]) -> None:
        super().__init__(exercise, None)
        self._again = again
        self._run = TimedRun()
        self._is_over = False
        self._ticker = one_shot(self, 0, self._tick)
        self._next_timer = one_shot(self, _RIGHT_ANSWER_SHOWS_MS, self.show_next)

    def start(self) -> None:
        self.exercise.begin(tr("Timed Run"))
        self.show_next()

    def stop(self) -> None:
        super().stop()
        self._ticker.stop()
        self._next_timer.stop()
        if not self._is_over:  # a run that is left still has its score
            score = self._run.solved
            self.write(lambda training: training.finish_run(score))

    def target_rating(self) -> Rating:
        return self._run.rating

    def on_puzzle_shown(self) -> None:
        self._run = self._run.begun(self.controller.now())
        self._tick()

    def show_next(self) -> None:
        self._next_timer.stop()
        if self._run.is_over(self.controller.now()):
            self._finish()
        else:
            super().show_next()

    def on_answered(self, is_right: bool) -> None:
        self._run = self._run.after(is_right)
        self._show_figures()
        if is_right:
            self._next_timer.start()
        elif self._run.misses == MOST_MISSES:
            self._ticker.stop()  # its proof stays until the player goes on

    def _tick(self) -> None:
        self._show_figures()
        if left_ms := self._run.left_ms(self.controller.now()):
            self._ticker.start(left_ms % 1000 or 1000)
        else:
            self._finish()

    def _show_figures(self) -> None:
        run = self._run
        seconds = -(-run.left_ms(self.controller.now()) // 1000)
        figures = tr("Solved {solved} · Misses {misses} of {most}").format(
            solved=run.solved, misses=run.misses, most=MOST_MISSES
        )
        self.exercise.show_figures(f"{figures}{SEPARATOR}{seconds // 60}:{seconds % 60:02d}")

    def _finish(self) -> None:
        self._is_over, score = True, self._run.solved
        self.stop()
        self.conclude([Page({}, ())])
        self.read(
            lambda training: (training.finish_run(score), training.puzzles()), self._show_score
        )

    def _show_score(self, outcome: tuple[bool, PuzzleProgress]) -> None:
        is_best, progress = outcome
        solved = tr("{count} puzzles solved.", one="1 puzzle solved.", count=self._run.solved)
        best = tr("Your best is {score}.").format(score=progress.best_run)
        ending = tr("Three misses") if self._run.misses == MOST_MISSES else tr("Time is up")
        verdict = tr("A new best!") if is_best else ending
        self.card.show_verdict(verdict, is_right=is_best or None)
        again = PaneButton(tr("Run Again"), self._again)
        self.conclude(join_sentences(solved, best), extra=again)
