"""A day's board. It has no hints and no way to copy it, so its mines stay hidden until it ends."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtWidgets import QApplication

from qtmines.gui.board.explainer import Explanation, MoveExplainer
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import Activity
from qtmines.gui.training.exercise_page import ExercisePage
from qtmines.play import events
from qtmines.play.modes import DAILY, GameSetup
from qtmines.storage.training import DailyResult, Training
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import kind_name
from qtmines.text.pages import Page
from qtmines.text.training import daily_line
from qtmines.text.verdicts import loss_verdict
from qtmines.training.daily import DailyBoard, daily_board, daily_kind


class DailyGame(Activity):
    def __init__(
        self, exercise: ExercisePage, day: date, today: date, again: Callable[[], object]
    ) -> None:
        super().__init__(exercise)
        self._day, self._today, self._again = day, today, again
        self._counts = False
        self._save = exercise.store.saved_daily(day)
        self._loss: events.LossJudged | None = None
        self._second_look = MoveExplainer(exercise.view, exercise.explainer, exercise.jobs)

    def start(self) -> None:
        exercise = self.exercise
        exercise.begin(tr("Daily Board: {day}").format(day=self._day.isoformat()), is_timed=True)
        exercise.show_figures(kind_name(daily_kind(self._day)))
        exercise.controller.set_rules(exercise.store.preferences.rules._replace(flags_win=False))
        self.work(daily_board, self._day, then=self._note_the_try)

    def follow(self, event: events.GameEvent) -> None:
        if self.exercise.controller.state.practice:
            self._counts = False
        if isinstance(event, events.Won | events.Lost):
            self._finish()
        elif isinstance(event, events.BecamePractice) and self.exercise.controller.summary is None:
            self._say_how_it_stands()
        elif isinstance(event, events.LossJudged):
            self._loss = event
            self._show_the_result()
        elif isinstance(event, events.Paused | events.Resumed):
            self._say_how_it_stands()

    def stop(self) -> None:
        super().stop()
        self._second_look.end()
        self.exercise.controller.set_paused(True)  # which saves a first try
        self.exercise.controller.save_in(None)
        self._save.close()

    def _note_the_try(self, board: DailyBoard) -> None:
        """A first try that was left goes on where it stood, even on a later day."""
        day, saved = self._day, self._save.claim()

        def is_first_try(training: Training) -> bool:
            return (saved is not None or day == self._today) and training.begin_daily(day)

        def begin(counts: bool) -> None:
            self._counts, exercise = counts, self.exercise
            if not counts:
                self._save.discard()  # it was finished on another computer
            new = GameSetup(board.kind, DAILY, layout=board.layout, first=board.first)
            exercise.set_up((saved or new._replace(day=day)) if counts else new)
            exercise.controller.save_in(self._save if counts else None)
            exercise.view.move_cursor(board.first)  # where a stray Space opens nothing
            self._say_how_it_stands()

        if saved is None and self._save.is_in_another_window:
            words = tr("Your first try at this board is open in another window.")
            self.conclude([Page({}, (words,))], self.back_button())
        else:
            self.read(is_first_try, begin)

    def _say_how_it_stands(self) -> None:
        controller = self.exercise.controller
        is_paused = controller.state.is_paused
        if self._counts:
            words = tr("Logic alone wins this board. Your first try counts.")
        else:
            words = tr("Logic alone wins this board. This try is practice.")
        pause = PaneButton(
            tr("Resume (P)") if is_paused else tr("Pause (P)"),
            lambda: controller.set_paused(not is_paused),
        )
        self.exercise.explainer.start(
            Explanation(lambda: [Page({}, (words,))], extra=lambda: pause)
        )

    def _finish(self) -> None:
        game = self.exercise.controller.summary
        assert game is not None
        won = tr("You won!") if self._counts else tr("You won! This try was practice.")
        self.exercise.show_verdict(won if game.won else tr("You hit a mine."), is_right=game.won)
        self._show_the_result()

    def _show_the_result(self) -> None:
        game, loss = self.exercise.controller.summary, self._loss
        assert game is not None
        if self._counts:
            extra = PaneButton(
                tr("Copy Result"), lambda: self.read(lambda t: t.daily_results(), self._copy)
            )
        else:
            extra = PaneButton(tr("Play Again"), self._again)
        if loss is None:
            words, main = figures.result_figures(game), self.back_button()
        else:
            words = loss_verdict(loss.judgement)
            main = PaneButton(tr("Show Me"), partial(self._show_the_loss, loss))
        self.conclude([Page({}, (words,))], main, extra)

    def _show_the_loss(self, loss: events.LossJudged) -> None:
        self.exercise.set_brief(False)
        self.exercise.model.show_earlier_view(loss.view_before)
        self._second_look.begin(loss.judgement, self._return_to_the_result)

    def _return_to_the_result(self) -> None:
        self._second_look.end()
        self.exercise.model.show_earlier_view(None)
        self.exercise.set_brief(True)
        self._show_the_result()

    def _copy(self, results: dict[date, DailyResult]) -> None:
        if self._day in results:
            QApplication.clipboard().setText(daily_line(self._day, results))
            self.exercise.show_verdict(tr("Result copied."))
