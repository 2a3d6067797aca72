"""Plays a day's board. It has no hints and cannot be copied, so its mines stay hidden."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtWidgets import QApplication

from qtmines.gui.board.explainer import Explanation, MoveExplainer
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import Activity, ExercisePage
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
    """Plays the first try, which counts and is saved, or else a practice try."""

    def __init__(
        self, exercise: ExercisePage, day: date, today: date, again: Callable[[], object]
    ) -> None:
        super().__init__(exercise)
        self._day, self._today, self._again = day, today, again
        self._is_first_try = False
        self._save = exercise.store.saved_daily(day)
        self._loss: events.LossJudged | None = None
        self._move_explainer = MoveExplainer(exercise.view, exercise.explainer)

    def start(self) -> None:
        exercise = self.exercise
        exercise.begin(tr("Daily Board: {day}").format(day=self._day.isoformat()), is_timed=True)
        exercise.show_figures(kind_name(daily_kind(self._day)))
        self.controller.set_rules(exercise.store.preferences.rules._replace(flags_win=False))
        self.run_job(daily_board, self._day, then=self._on_board_made)

    def on_game_event(self, event: events.GameEvent) -> None:
        if self.controller.state.practice:
            self._is_first_try = False
        match event:
            case events.Won() | events.Lost():
                self._finish()
            case events.LossJudged():
                self._loss = event
                self._show_result()
            case events.Paused() | events.Resumed():
                self._show_status()
            case events.BecamePractice() if self.controller.summary is None:
                self._show_status()

    def stop(self) -> None:
        super().stop()
        self._move_explainer.end()
        self.controller.set_paused(True)  # which saves a first try
        self.controller.save_in(None)
        self._save.close()

    def _on_board_made(self, board: DailyBoard) -> None:
        """Resumes a first try that was left, even on a later day, or else begins a new try."""
        day, saved = self._day, self._save.claim()

        def claim_first_try(training: Training) -> bool:
            return (saved is not None or day == self._today) and training.begin_daily(day)

        def begin(is_first: bool) -> None:
            self._is_first_try, exercise = is_first, self.exercise
            if not is_first:
                self._save.discard()  # it was finished on another computer
            new = GameSetup(board.kind, DAILY, layout=board.layout, first=board.first)
            exercise.set_up((saved or new._replace(day=day)) if is_first else new)
            self.controller.save_in(self._save if is_first else None)
            exercise.view.move_cursor(board.first)  # where a stray Space opens nothing
            self._show_status()

        if saved is None and self._save.is_in_another_window:
            words = tr("Your first try at this board is open in another window.")
            self.conclude(words)
        else:
            self.read(claim_first_try, begin)

    def _show_status(self) -> None:
        is_paused = self.controller.state.is_paused
        if self._is_first_try:
            words = tr("Logic alone wins this board. Your first try counts.")
        else:
            words = tr("Logic alone wins this board. This try is practice.")
        pause = PaneButton(
            tr("Resume (P)") if is_paused else tr("Pause (P)"),
            lambda: self.controller.set_paused(not is_paused),
        )
        self.exercise.explainer.start(
            Explanation(lambda: [Page({}, (words,))], extra=lambda: pause)
        )

    def _finish(self) -> None:
        game = self.controller.summary
        assert game is not None
        won = tr("You won!") if self._is_first_try else tr("You won! This try was practice.")
        self.card.show_verdict(won if game.won else tr("You hit a mine."), is_right=game.won)
        self._show_result()

    def _show_result(self) -> None:
        game, loss = self.controller.summary, self._loss
        assert game is not None
        if self._is_first_try:
            copy = partial(self.read, Training.daily_results, self._copy)
            extra = PaneButton(tr("Copy Result"), copy)
        else:
            extra = PaneButton(tr("Play Again"), self._again)
        if loss is None:
            words, main = figures.result_figures(game), None
        else:
            words = loss_verdict(loss.judgement)
            main = PaneButton(tr("Show Me"), partial(self._show_loss, loss))
        self.conclude(words, main, extra)

    def _show_loss(self, loss: events.LossJudged) -> None:
        self.card.set_brief(False)
        self.exercise.model.show_earlier_view(loss.view_before)
        self._move_explainer.begin(loss.judgement, self._close_loss)

    def _close_loss(self) -> None:
        self._move_explainer.end()
        self.exercise.model.show_earlier_view(None)
        self.card.set_brief(True)
        self._show_result()

    def _copy(self, results: dict[date, DailyResult]) -> None:
        if self._day in results:
            QApplication.clipboard().setText(daily_line(self._day, results))
            self.card.show_verdict(tr("Result copied."))
