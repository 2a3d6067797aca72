"""Leads the player through one lesson of the course, step by step."""

from collections.abc import Callable
from functools import partial

from qtmines.engine.board import Cell, Symbol, VisibleBoard
from qtmines.engine.game import Move, Rules
from qtmines.engine.kinds import Kind
from qtmines.gui.board.explainer import Explanation
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import Activity, ExercisePage
from qtmines.play import events
from qtmines.play.advice import moves_for
from qtmines.play.modes import exercise_on
from qtmines.text.course import (
    idle_remark,
    lesson_hint_pages,
    lesson_title,
    objection_pages,
    praise_page,
    remark,
    step_pages,
)
from qtmines.text.figures import SEPARATOR
from qtmines.text.language import tr
from qtmines.text.pages import Page
from qtmines.training.course import Lesson, LessonStep
from qtmines.training.lesson_hints import LessonHint, lesson_hint, taught_proof
from qtmines.training.lesson_rules import (
    Objection,
    ObjectionReason,
    idle_reason,
    is_done,
    objection,
    over_par,
)
from qtmines.training.topics import Topic

_NO_MORE_MOVES = "no more moves"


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
        self._takes_moves = False
        self._last_move: Move | None = None

    def start(self) -> None:
        self.exercise.begin(lesson_title(self._lesson))
        self._set_up(self.step)

    def on_game_event(self, event: events.GameEvent) -> None:
        match event:
            case events.MoveRejected(Objection() as why):
                self._show_objection(why)
            case events.MoveRejected():
                self.on_click_after_the_end()
            case events.Opened() | events.Marked() | events.NothingChanged():
                self._clicks += 1
                self._check_progress(is_idle=isinstance(event, events.NothingChanged))

    def on_click_after_the_end(self) -> None:
        explainer = self.exercise.explainer
        explainer.remark(remark("read-on").format(button=explainer.main_button_text))

    def _set_up(self, step: LessonStep, first: Cell | None = None) -> None:
        exercise, own = self.exercise, self.exercise.store.preferences.rules
        rules = Rules(question_marks=own.question_marks, click_chords=own.click_chords)
        self.step = step = step._replace(rules=rules)
        self._clicks, self._takes_moves = 0, True
        self._working.cancel()
        exercise.show_progress(self._step_index, len(self._lesson.steps))
        self._show_figures()
        self.controller.set_rules(rules)
        kind = Kind(step.layout.size)
        exercise.set_up(exercise_on(kind, step.layout, step.view, self._validate, first))
        if step.is_to_watch:
            self._end_step(step_pages(step), PaneButton(tr("Continue (H)"), self._next_step))
        elif first is not None and is_done(step, self.controller.board, 1):
            self._praise([praise_page(step)])
        else:
            self._show_task()

    def _validate(self, board: VisibleBoard, move: Move) -> object | None:
        """A chord by two buttons passes a concluded page's picker, and must be stopped here."""
        self._last_move = move
        return objection(self.step, board, move) if self._takes_moves else _NO_MORE_MOVES

    def _show_figures(self) -> None:
        total, par = len(self._lesson.steps), self.step.par
        figures = [tr("Step {step} of {total}").format(step=self._step_index + 1, total=total)]
        if par is not None:
            figures.insert(0, tr("Clicks: {clicks} of {par}").format(clicks=self._clicks, par=par))
        self.exercise.show_figures(SEPARATOR.join(figures))

    def _show_task(self) -> None:
        step, hint = self.step, PaneButton(tr("Hint (H)"), self._request_hint)
        self.card.show_verdict(tr("Your turn"))
        self.exercise.explainer.start(
            Explanation(lambda: step_pages(step), 0, lambda _: hint, asks_why=False)
        )

    def _check_progress(self, *, is_idle: bool) -> None:
        self._working.cancel()
        board, clicks, move = self.controller.board, self._clicks, self._last_move
        self._show_figures()
        assert move is not None
        if is_done(self.step, board, clicks):
            self._praise([praise_page(self.step, move.cell)])
            self.exercise.signal_answer([move.cell], is_right=True)
        elif too_many := over_par(self.step, board, clicks):
            self._show_objection(too_many)
        elif is_idle:
            self.exercise.explainer.remark(idle_remark(idle_reason(self.step, board, move)))
        else:
            if self.card.headline.text() != tr("Your turn"):
                self._show_task()
            is_unsure = board.symbols[move.cell] is Symbol.QUESTION
            self.exercise.explainer.remark(remark("question-mark") if is_unsure else "")

    def _show_objection(self, objection: Objection) -> None:
        self._working.cancel()
        pages = objection_pages(objection)
        if objection.reason is ObjectionReason.FIRST_CLICK:
            self._set_up(objection.step, objection.cell)
        elif objection.reason is ObjectionReason.UNLUCKY:
            self._praise([*pages, praise_page(self.step)])
        elif objection.reason is ObjectionReason.OVER_PAR:
            self.card.show_verdict(tr("Not quite"), is_right=False)
            self._offer_another_try(pages)
        elif objection.reason is ObjectionReason.NOT_A_CHORD:
            self.card.show_verdict(tr("Try again"))
            self._explain(pages, PaneButton(tr("Try Again (H)"), self._show_task))
        else:
            self.card.show_verdict(tr("Not quite"), is_right=False)
            self._explain(pages, PaneButton(tr("Try Again (H)"), self._show_task))
            self.exercise.signal_answer([objection.cell] if objection.cell else [], is_right=False)

    def _request_hint(self) -> None:
        step, view = self.step, self.controller.board.view()

        def show(hint: LessonHint) -> None:
            self.card.show_verdict(tr("Hint"))
            pages = lesson_hint_pages(step, view, hint)
            if any(hint):
                self._explain(pages, PaneButton(tr("Play It (H)"), partial(self._play, hint)))
            else:
                self._offer_another_try(pages)

        self.run_job(lesson_hint, step, view, self._clicks, then=show)

    def _play(self, hint: LessonHint) -> None:
        proof, move = hint
        moves = [move] if move else moves_for(proof, self.controller.board) if proof else []
        for each in moves:
            if self._takes_moves:
                self.controller.play(each, None)

    def _explain(self, pages: list[Page], ending: PaneButton) -> None:
        """Shows the pages while the board goes on taking moves."""
        explanation = Explanation(
            lambda: pages,
            main_button={len(pages) - 1: ending}.get,
            prove=partial(taught_proof, self.step, self.controller.board.view()),
            no_proof=partial(remark, "later-lesson"),
        )
        self.exercise.explainer.start(explanation)

    def _offer_another_try(self, pages: list[Page]) -> None:
        self._end_step(pages, PaneButton(tr("Try Again (H)"), partial(self._set_up, self.step)))

    def _praise(self, pages: list[Page]) -> None:
        self.card.show_verdict(tr("Well done"), is_right=True)
        self._end_step(pages, PaneButton(tr("Continue (H)"), self._next_step))

    def _end_step(self, pages: list[Page], main: PaneButton) -> None:
        self._takes_moves = False
        self.conclude(pages, main)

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
        self.exercise.celebrate()
        practise = lesson.topic and PaneButton(
            tr("Practise It"), partial(self._drill, lesson.topic)
        )
        self.conclude_with_next(extra=practise)
