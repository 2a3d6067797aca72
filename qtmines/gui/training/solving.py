"""One position after another, in each of which the player must find the right move."""

from qtmines.engine.board import Cell, View
from qtmines.engine.game import Move
from qtmines.engine.kinds import Kind
from qtmines.engine.layout import Layout
from qtmines.gui.board.explainer import Explanation
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import Activity
from qtmines.gui.training.exercise_page import ExercisePage
from qtmines.play import events
from qtmines.play.modes import exercise_on
from qtmines.solver.hints import Hint
from qtmines.text.hints import answer_pages
from qtmines.text.language import tr
from qtmines.text.pages import Page
from qtmines.text.training import puzzle_answer_pages, puzzle_task
from qtmines.training.answers import Answer, cells_answered, judge_answer, puzzle_solution


class Solving(Activity):
    """A move is never played, only judged: a lucky cell must not look like a right one."""

    def __init__(self, exercise: ExercisePage) -> None:
        super().__init__(exercise)
        self._view: View = ()
        self._mines = 0
        self._is_answered = True

    def scored(self, is_right: bool) -> None:
        raise NotImplementedError

    def go_on(self) -> None:
        raise NotImplementedError

    def pose(self, layout: Layout, view: View, about: str = "") -> None:
        self._view, self._mines, self._is_answered = view, layout.size.mines, False
        self.exercise.set_up(exercise_on(Kind(layout.size), layout, view, cells_answered))
        self.exercise.show_verdict(tr("Your turn"))
        answer = PaneButton(tr("Show the Answer"), self._give_up)
        story = Explanation(lambda: [puzzle_task()], extra=lambda: answer, detail=lambda: about)
        self.exercise.explainer.start(story)

    def follow(self, event: events.GameEvent) -> None:
        if isinstance(event, events.MoveRejected) and not self._is_answered:
            self._is_answered = True
            assert isinstance(event.reason, tuple)
            cells: tuple[Cell, ...] = event.reason
            self.work(judge_answer, self._view, self._mines, cells, then=self._take)

    def show_the_outcome(self, pages: list[Page]) -> None:
        """The proof can be stepped through, but need not be."""

        def pick(_move: Move) -> bool:
            if self.exercise.view.shows_cursor:
                self.go_on()
            return True

        def step(place: int) -> PaneButton:
            if place < len(pages) - 1:
                return PaneButton(
                    tr("Why? (H)") if place == 0 else tr("Next Step (H)"), explainer.turn
                )
            return PaneButton(tr("Next Puzzle (H)"), self.go_on)

        def skip() -> PaneButton | None:
            return (
                PaneButton(tr("Next Puzzle"), self.go_on) if story.place < len(pages) - 1 else None
            )

        explainer = self.exercise.explainer
        self.exercise.model.show_earlier_view(self._view)  # without the flags that the player added
        explainer.start(story := Explanation(lambda: pages, 0, step, skip, picker=pick))

    def _take(self, answer: Answer) -> None:
        words = tr("Right") if answer.is_right else tr("Not right")
        self.exercise.show_verdict(words, is_right=answer.is_right)
        self.show_the_outcome(puzzle_answer_pages(answer))
        self.scored(answer.is_right)

    def _give_up(self) -> None:
        if not self._is_answered:
            self._is_answered = True
            self.work(puzzle_solution, self._view, self._mines, then=self._show_the_solution)

    def _show_the_solution(self, hint: Hint) -> None:
        self.exercise.show_verdict(tr("The answer"))
        self.show_the_outcome(answer_pages(hint))
        self.scored(False)
