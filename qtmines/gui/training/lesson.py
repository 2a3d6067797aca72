"""Leads the player through one lesson of the course, step by step."""

from collections.abc import Callable
from functools import partial

from qtmines.engine.board import Cell, Symbol
from qtmines.engine.kinds import Kind
from qtmines.gui.board.explainer import Explanation
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import Activity, ExercisePage
from qtmines.play import events
from qtmines.play.advice import HintRequest, hint_for
from qtmines.play.modes import exercise_on
from qtmines.solver.hints import Hint
from qtmines.text.course import lesson_title, objection_pages, praise, step_pages
from qtmines.text.figures import SEPARATOR
from qtmines.text.hints import hint_pages
from qtmines.text.language import tr
from qtmines.text.pages import Page
from qtmines.training.course import Lesson, LessonStep, Task
from qtmines.training.lesson_rules import Objection, ObjectionReason, is_done, objection, over_par
from qtmines.training.topics import Topic


class LessonActivity(Activity):
    """Sets up each step, objects to a wrong move, and stores how far the player has come."""

    def __init__(
        self,
        exercise: ExercisePage,
        lesson: Lesson,
        first_step: int,
        drill: Callable[[Topic], object],
    ) -> None:
        super().__init__(exercise)
        self._lesson, self._drill = lesson, drill
        self._step_index = first_step if first_step < len(lesson.steps) else 0
        self.step = lesson.steps[self._step_index]
        self._clicks = 0
        """Counts this step's clicks, without those that were rejected."""

    def start(self) -> None:
        self.exercise.begin(lesson_title(self._lesson), is_lesson=True)
        self._set_up(self.step)

    def on_game_event(self, event: events.GameEvent) -> None:
        if isinstance(event, events.MoveRejected):
            assert isinstance(event.reason, Objection)
            self._show_objection(event.reason)
        elif isinstance(event, events.Opened | events.Marked | events.NothingChanged):
            self._clicks += 1
            self._check_progress()

    def _set_up(self, step: LessonStep, first: Cell | None = None) -> None:
        exercise, total = self.exercise, len(self._lesson.steps)
        self.step, self._clicks = step, 0
        exercise.show_progress(self._step_index, total)
        self._show_figures()
        kind, validator = Kind(step.layout.size), partial(objection, step)
        exercise.set_up(exercise_on(kind, step.layout, step.view, validator, first))
        if step.is_to_watch:
            self.conclude(step_pages(step), PaneButton(tr("Continue (H)"), self._next_step))
        elif first is not None and is_done(step, self.controller.board, 1):
            self._praise([])
        else:
            self._show_task()

    def _show_figures(self) -> None:
        total, par = len(self._lesson.steps), self.step.par
        figures = [tr("Step {step} of {total}").format(step=self._step_index + 1, total=total)]
        if par is not None:
            figures.insert(0, tr("Clicks: {clicks} of {par}").format(clicks=self._clicks, par=par))
        self.exercise.show_figures(SEPARATOR.join(figures))

    def _show_task(self) -> None:
        step = self.step
        # The coach's hint knows nothing of a par, or of a task that is done by chords alone.
        has_a_plain_goal = not (step.task.is_a_guess or step.par or step.task is Task.CHORD)
        can_hint = has_a_plain_goal and "".join(step.view).strip(Symbol.COVERED)
        hint = PaneButton(tr("Hint (H)"), self._request_hint) if can_hint else None
        self.card.show_verdict(tr("Your turn"))
        self.exercise.explainer.start(
            Explanation(lambda: step_pages(step), 0, lambda _: hint, asks_why=False)
        )

    def _check_progress(self) -> None:
        self._working.cancel()
        board, clicks = self.controller.board, self._clicks
        self._show_figures()
        if is_done(self.step, board, clicks):
            self._praise([])
        elif too_many := over_par(self.step, board, clicks):
            self._show_objection(too_many)
        elif self.card.headline.text() != tr("Your turn"):
            self._show_task()

    def _show_objection(self, objection: Objection) -> None:
        self._working.cancel()
        pages = objection_pages(objection)
        if objection.reason is ObjectionReason.FIRST_CLICK:
            self._set_up(objection.step, objection.cell)
        elif objection.reason is ObjectionReason.UNLUCKY:
            self._praise(pages)
        elif objection.reason is ObjectionReason.OVER_PAR:
            self.card.show_verdict(tr("Not quite"), is_right=False)
            self.conclude(pages, PaneButton(tr("Try Again (H)"), partial(self._set_up, self.step)))
        else:
            self.card.show_verdict(tr("Not quite"), is_right=False)
            self._explain(pages, tr("Try Again (H)"))

    def _request_hint(self) -> None:
        def show(hint: Hint) -> None:
            self.card.show_verdict(tr("Hint"))
            self._explain(hint_pages(hint), tr("Got It (H)"))

        board = self.controller.board
        self.run_job(
            hint_for, HintRequest(board.view(), board.size.mines, board.flags(), None), then=show
        )

    def _explain(self, pages: list[Page], ending: str) -> None:
        """Shows the pages while the board goes on taking moves."""
        on_last_page = {len(pages) - 1: PaneButton(ending, self._show_task)}.get
        self.exercise.explainer.start(Explanation(lambda: pages, 0, on_last_page))

    def _praise(self, pages: list[Page]) -> None:
        self.card.show_verdict(tr("Well done"), is_right=True)
        self.conclude(
            [*pages, Page({}, (praise(self.step),))],
            PaneButton(tr("Continue (H)"), self._next_step),
        )

    def _next_step(self) -> None:
        lesson, place = self._lesson, self._step_index + 1
        if place < len(lesson.steps):
            self._step_index = place
            self.write(lambda training: training.reach_step(lesson.id, place))
            self._set_up(lesson.steps[place])
        else:
            self.write(lambda training: training.finish_lesson(lesson.id))
            self._finish()

    def _finish(self) -> None:
        lesson, total = self._lesson, len(self._lesson.steps)
        self.exercise.show_progress(total, total)
        self.card.show_verdict(tr("Lesson finished"), is_right=True)
        practise = lesson.topic and PaneButton(
            tr("Practise It"), partial(self._drill, lesson.topic)
        )
        self.conclude_with_next(extra=practise)
