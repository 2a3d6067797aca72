"""The puzzle activities' common part, and the rated puzzles."""

from collections import deque
from collections.abc import Callable
from functools import partial

from qtmines.engine.board import Cell, Symbol, View
from qtmines.engine.game import Action, Move, Status
from qtmines.engine.kinds import Kind
from qtmines.engine.layout import Layout
from qtmines.gui.board.explainer import Explanation
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import Activity, ExercisePage
from qtmines.play import events
from qtmines.play.jobs import Job, LatestJob
from qtmines.play.modes import MoveValidator, exercise_on
from qtmines.solver.hints import Hint
from qtmines.storage.training import PuzzleProgress
from qtmines.text.language import tr
from qtmines.text.pages import Page
from qtmines.text.puzzles import outcome_pages, puzzle_task, solution_pages
from qtmines.text.training import topic_name, topic_summary
from qtmines.training.outcomes import Ending, Outcome, outcome_of
from qtmines.training.puzzles import Answer, Puzzle, cells_answered, judge_answer, puzzle_solution
from qtmines.training.rating import Rating, next_puzzle
from qtmines.training.topics import Topic

_STREAK_TO_CELEBRATE = 10


class PuzzleActivity(Activity):
    """Shows one position after another, and judges the move that the player makes in each.

    The controller never plays the move. What it leads to is only shown, so that the pages of the
    proof can go back to the board as it was.
    """

    def __init__(self, exercise: ExercisePage) -> None:
        super().__init__(exercise)
        self.is_asking = self._was_told_of_flags = False
        self.streak = 0
        self._layout = Layout(1, 1, ())
        self._view: View = ()
        self._cells: tuple[Cell, ...] = ()
        self._face: tuple[Status, bool] | None = None
        """Holds the face's status and whether it is worried, while an answer shows."""
        self._is_change_sudden = False

    @property
    def is_judging(self) -> bool:
        return self._working.is_pending

    def on_answered(self, is_right: bool) -> None:
        raise NotImplementedError

    def show_next(self) -> None:
        raise NotImplementedError

    def show_next_unasked(self) -> None:
        """Goes on while the player's hand is on the board, where it may press again."""
        self._is_change_sudden = True
        self.show_next()

    def judge(self, cells: tuple[Cell, ...]) -> None:
        """Has the cells that the player gave judged, and then calls `show_answer`."""
        mines = self._layout.size.mines
        self.run_job(judge_answer, self._view, mines, cells, then=self.show_answer)

    def solve(self) -> None:
        """Has the answer found, for a player who asks for it, and then calls `show_solution`."""
        self.run_job(puzzle_solution, self._view, self._layout.size.mines, then=self.show_solution)

    def way_on(self) -> PaneButton:
        """Returns the main button of every page of an answer."""
        return PaneButton(tr("Next Puzzle (H)"), self.show_next)

    def side_trip(self, has_more: bool) -> PaneButton | None:
        """Returns the button that leads through the proof."""
        explainer = self.exercise.explainer
        text = tr("More (Y)") if explainer.place else tr("Why? (Y)")
        return PaneButton(text, explainer.turn) if has_more else None

    def detail(self) -> str:
        """Returns the small line under the first page of an answer."""
        return ""

    def ignores(self, move: Move) -> bool:
        """Says whether a press on a board that asks is to do nothing."""
        return self.exercise.grace.is_running or not self.is_asking

    def goes_on_at(self, move: Move) -> bool:
        """Says whether a press on a board that shows an answer leads on. Only a key's does."""
        return self.exercise.view.shows_cursor and move.action is not Action.MARK

    def show_puzzle(
        self,
        layout: Layout,
        view: View,
        about: str = "",
        validator: MoveValidator = cells_answered,
        task: Page | None = None,
    ) -> None:
        self._layout, self._view, self._face = layout, view, None
        self.exercise.set_up(exercise_on(Kind(layout.size), layout, view, validator))
        if self._is_change_sudden:
            self._is_change_sudden = False
            self.exercise.grace.begin()
        self.ask(task or puzzle_task(), about)

    def ask(self, task: Page, about: str = "") -> None:
        """Shows the task, and takes an answer on the board that is showing."""
        self.is_asking = True
        self.card.show_verdict(tr("Your turn"))
        answer = PaneButton(tr("Show the Answer"), self._reveal_answer)
        explanation = Explanation(lambda: [task], extra=lambda: answer, detail=lambda: about)
        explanation.picker = self.ignores
        self.exercise.explainer.start(explanation)

    def say(self, words: str) -> None:
        """Shows words that have no button."""
        self.exercise.explainer.start(Explanation(lambda: [Page({}, (words,))]))

    def on_game_event(self, event: events.GameEvent) -> None:
        if not self.is_asking:
            self._show_header()  # the board has just put its own game's there
        elif isinstance(event, events.MoveRejected) and not self.exercise.grace.is_running:
            assert isinstance(event.reason, tuple)
            self.is_asking, self._cells = False, event.reason
            self.judge(self._cells)
        elif isinstance(event, events.Marked) and not self._was_told_of_flags:
            self._was_told_of_flags = True
            self.exercise.explainer.remark(tr("A flag is only a note. Open a cell to answer."))
        elif isinstance(event, events.NothingChanged):
            words = tr("To answer, click an unopened cell that has no flag.")
            self.exercise.explainer.remark(words)

    def show_answer(self, answer: Answer) -> None:
        view, rng = self.controller.board.view(), self.controller.new_rng()
        arguments = answer, self._layout, view, self._cells, rng
        self.run_job(outcome_of, *arguments, then=self._show_outcome)

    def show_solution(self, hint: Hint) -> None:
        self.card.show_verdict(tr("The answer"))
        self.count_in_a_row(is_right=False)
        self.show_pages(solution_pages(hint))
        self.on_answered(False)

    def show_pages(self, pages: list[Page], outcome: Outcome | None = None) -> None:
        """Ends the asking. Only the first page is on the outcome's board."""

        def pick(move: Move) -> bool:
            if self.goes_on_at(move):
                self._is_change_sudden = True
                explainer.forward()
            return True

        def show_board(place: int) -> None:
            self._show_board(outcome, is_proof=place > 0)

        self.is_asking, explainer = False, self.exercise.explainer
        explanation = Explanation(
            lambda: pages,
            main_button=lambda _place: self.way_on(),
            extra=lambda: self.side_trip(explainer.place < len(pages) - 1),
            detail=lambda: "" if explainer.place else self.detail(),
            picker=pick,
            on_page=show_board,
        )
        explainer.start(explanation)

    def count_in_a_row(self, *, is_right: bool) -> None:
        self.streak = self.streak + 1 if is_right else 0
        words = tr("{count} in a row").format(count=self.streak)
        self.card.left_note.setText(words if self.streak > 1 else "")

    def _reveal_answer(self) -> None:
        if self.is_asking and not self.exercise.grace.is_running:
            self.is_asking = False
            self.solve()

    def _show_outcome(self, outcome: Outcome) -> None:
        is_right, before, model = (
            outcome.answer.is_right,
            self.controller.board,
            self.exercise.model,
        )
        self.card.show_verdict(tr("Right") if is_right else tr("Not right"), is_right=is_right)
        self.count_in_a_row(is_right=is_right)
        self.show_pages(outcome_pages(outcome), outcome)
        opened = [c for c in before.symbols if model.board.is_open(c) and not before.is_open(c)]
        self.exercise.signal_answer(outcome.cells, is_right=is_right, opened=opened)
        if is_right and self.streak % _STREAK_TO_CELEBRATE == 0:
            self.exercise.celebrate()
        self.on_answered(is_right)

    def _show_board(self, outcome: Outcome | None, *, is_proof: bool) -> None:
        """A proof's board is without the flags that the player added or took off."""
        view, self._face = self._view, (Status.PLAYING, False)
        if outcome is not None and not is_proof:
            view = outcome.view
            if outcome.answer.is_right:
                self._face = Status.WON, False
            elif outcome.ending is Ending.HIT_A_MINE:
                self._face = Status.LOST, False
            else:
                self._face = Status.PLAYING, True
        self.exercise.model.show_earlier_view(view)
        self.exercise.board.show_chances(outcome.chances if outcome and is_proof else None)
        self._show_header()

    def _show_header(self) -> None:
        if self._face is not None:
            (status, is_worried), board = self._face, self.exercise.model.board
            flags = sum(map("".join(board.view()).count, (Symbol.FLAG, Symbol.WRONG_FLAG)))
            counter = board.size.mines - flags
            self.exercise.board.header.show_state(counter, 0, status, is_worried=is_worried)


class GeneratedPuzzles(PuzzleActivity):
    """Has puzzles made in a worker, while those before them are being solved."""

    stock = 1
    """So many are kept ready. More suit only puzzles that do not follow from the answers."""

    def __init__(self, exercise: ExercisePage, topic: Topic | None = None) -> None:
        super().__init__(exercise)
        self.topic = topic
        self.puzzle: Puzzle | None = None
        self._ready: deque[Puzzle] = deque()
        self._is_awaited = False
        self._making = LatestJob()

    def target_rating(self) -> Rating:
        raise NotImplementedError

    def puzzle_maker(self) -> Callable[[], Puzzle]:
        """Returns the call by which a worker makes one more puzzle."""
        return partial(next_puzzle, self.target_rating(), self.controller.new_rng(), self.topic)

    def task(self) -> Page:
        return puzzle_task(self.topic)

    def on_puzzle_shown(self) -> None:
        """Is called when a new puzzle is on the board."""

    def stop(self) -> None:
        super().stop()
        self._making.cancel()

    def show_next(self) -> None:
        self._is_awaited = not self._ready
        if self._ready:
            puzzle = self.puzzle = self._ready.popleft()
            about = topic_summary(self.topic) if self.topic else ""
            self.show_puzzle(puzzle.layout, puzzle.view, about, task=self.task())
            self.on_puzzle_shown()
        self.make_next()

    def make_next(self) -> None:
        if not self._making.is_pending and len(self._ready) < self.stock:
            job = Job(self.puzzle_maker(), (), self._on_puzzle_made, self.show_refusal)
            self._making.run(self.exercise.jobs.run, job)

    def _on_puzzle_made(self, puzzle: Puzzle) -> None:
        self._ready.append(puzzle)
        if self._is_awaited:
            self.show_next()
        else:
            self.make_next()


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
        self.exercise.show_figures("")
        self.exercise.rating.show(round(self._rating.value))

    def on_answered(self, is_right: bool) -> None:
        assert self.puzzle is not None
        topic = self.puzzle.topic
        rating = self._rating = self._rating.after(self.puzzle.rating, is_right)
        self.write(lambda training: training.rate(topic, is_right, rating))
        self.exercise.rating.count_to(round(rating.value))
        if not self.topic:  # before the answer, it would be a hint
            self.exercise.show_figures(topic_name(topic))

    def _on_progress_read(self, progress: PuzzleProgress) -> None:
        self._rating = progress.rating
        self.show_next()
