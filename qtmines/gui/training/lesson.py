"""A lesson of the course, step by step."""

from collections.abc import Callable
from functools import partial

from qtmines.engine.board import Cell, Symbol
from qtmines.engine.kinds import Kind
from qtmines.gui.board.explainer import Explanation
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import Activity
from qtmines.gui.training.exercise_page import ExercisePage
from qtmines.play import events
from qtmines.play.advice import HintRequest, hint_for
from qtmines.play.modes import exercise_on
from qtmines.solver.hints import Hint
from qtmines.text.course import lesson_title, objection_pages, praise, step_pages
from qtmines.text.figures import SEPARATOR
from qtmines.text.hints import hint_pages
from qtmines.text.language import tr
from qtmines.text.pages import Page
from qtmines.training.course import Lesson, LessonStep, Task, course
from qtmines.training.lesson_rules import Objection, ObjectionOutcome, is_done, objection, over_par
from qtmines.training.topics import Topic


class LessonActivity(Activity):
    def __init__(
        self,
        exercise: ExercisePage,
        lesson: Lesson,
        first_step: int,
        take_lesson: Callable[[Lesson], object],
        drill: Callable[[Topic], object],
    ) -> None:
        super().__init__(exercise)
        self._lesson, self._take_lesson, self._drill = lesson, take_lesson, drill
        self._place = first_step if first_step < len(lesson.steps) else 0
        self.step = lesson.steps[self._place]
        self._clicks = 0
        """Without those that were taken back."""

    def start(self) -> None:
        self.exercise.begin(lesson_title(self._lesson), is_a_lesson=True)
        self._set_up(self.step)

    def follow(self, event: events.GameEvent) -> None:
        if isinstance(event, events.MoveRejected):
            assert isinstance(event.reason, Objection)
            self._object(event.reason)
        elif isinstance(event, events.Opened | events.Marked | events.NothingChanged):
            self._clicks += 1
            self._take_stock()

    def _set_up(self, step: LessonStep, first: Cell | None = None) -> None:
        exercise, total = self.exercise, len(self._lesson.steps)
        self.step, self._clicks = step, 0
        exercise.show_progress(self._place, total)
        self._show_the_figures()
        kind, referee = Kind(step.layout.size), partial(objection, step)
        exercise.set_up(exercise_on(kind, step.layout, step.view, referee, first))
        if step.is_to_watch:
            self.conclude(step_pages(step), PaneButton(tr("Continue (H)"), self._go_on))
        elif first is not None and is_done(step, exercise.controller.board, 1):
            self._praise([])
        else:
            self._set_the_task()

    def _show_the_figures(self) -> None:
        total, par = len(self._lesson.steps), self.step.par
        figures = [tr("Step {step} of {total}").format(step=self._place + 1, total=total)]
        if par is not None:
            figures.insert(0, tr("Clicks: {clicks} of {par}").format(clicks=self._clicks, par=par))
        self.exercise.show_figures(SEPARATOR.join(figures))

    def _set_the_task(self) -> None:
        step = self.step
        # The coach's hint knows nothing of a par, or of a task that is done by chords alone.
        has_a_plain_goal = not (step.task.is_a_guess or step.par or step.task is Task.CHORD)
        can_hint = has_a_plain_goal and "".join(step.view).strip(Symbol.COVERED)
        hint = PaneButton(tr("Hint (H)"), self._ask_for_a_hint) if can_hint else None
        self.exercise.show_verdict(tr("Your turn"))
        self.exercise.explainer.start(
            Explanation(lambda: step_pages(step), 0, lambda _: hint, asks_why=False)
        )

    def _take_stock(self) -> None:
        self._working.cancel()
        board, clicks = self.exercise.controller.board, self._clicks
        self._show_the_figures()
        if is_done(self.step, board, clicks):
            self._praise([])
        elif too_many := over_par(self.step, board, clicks):
            self._object(too_many)
        elif self.exercise.verdict.text() != tr("Your turn"):
            self._set_the_task()

    def _object(self, objection: Objection) -> None:
        self._working.cancel()
        pages = objection_pages(objection)
        if objection.outcome is ObjectionOutcome.REDEAL:
            self._set_up(objection.step, objection.cell)
        elif objection.outcome is ObjectionOutcome.DONE:
            self._praise(pages)
        elif objection.outcome is ObjectionOutcome.START_OVER:
            self.exercise.show_verdict(tr("Not quite"), is_right=False)
            self.conclude(pages, PaneButton(tr("Try Again (H)"), partial(self._set_up, self.step)))
        else:
            self.exercise.show_verdict(tr("Not quite"), is_right=False)
            self._explain(pages, tr("Try Again (H)"))

    def _ask_for_a_hint(self) -> None:
        def show(hint: Hint) -> None:
            self.exercise.show_verdict(tr("Hint"))
            self._explain(hint_pages(hint), tr("Got It (H)"))

        board = self.exercise.controller.board
        self.work(
            hint_for, HintRequest(board.view(), board.size.mines, board.flags(), None), then=show
        )

    def _explain(self, pages: list[Page], ending: str) -> None:
        """The board goes on taking moves meanwhile."""
        back = PaneButton(ending, self._set_the_task)
        story = Explanation(
            lambda: pages, 0, lambda place: back if place == len(pages) - 1 else None
        )
        self.exercise.explainer.start(story)

    def _praise(self, pages: list[Page]) -> None:
        self.exercise.show_verdict(tr("Well done"), is_right=True)
        self.conclude(
            [*pages, Page({}, (praise(self.step),))], PaneButton(tr("Continue (H)"), self._go_on)
        )

    def _go_on(self) -> None:
        lesson, place = self._lesson, self._place + 1
        if place < len(lesson.steps):
            self._place = place
            self.write(lambda training: training.reach_step(lesson.id, place))
            self._set_up(lesson.steps[place])
        else:
            self.write(lambda training: training.finish_lesson(lesson.id))
            self._finish()

    def _finish(self) -> None:
        lesson, total = self._lesson, len(self._lesson.steps)
        self.exercise.show_progress(total, total)
        self.exercise.show_verdict(tr("Lesson finished"), is_right=True)
        practise = lesson.topic and PaneButton(
            tr("Practise It"), partial(self._drill, lesson.topic)
        )
        if later := course()[course().index(lesson) + 1 :]:
            words = tr("Next: {lesson}").format(lesson=lesson_title(later[0]))
            main = PaneButton(tr("Next Lesson (H)"), partial(self._take_lesson, later[0]))
        else:
            words = tr("That was the last lesson. Puzzles will keep it all sharp.")
            main = self.back_button()
        self.conclude([Page({}, (words,))], main, practise)
