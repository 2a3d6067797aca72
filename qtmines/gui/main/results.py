"""Handles the end of a game: its result, the records that it set, and an automatic restart."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from qtmines.gui.main.guidance import Guidance, Tip
from qtmines.gui.main.menus import MainMenus
from qtmines.gui.main.play_area import MessageKind, PlayArea
from qtmines.gui.services import Services
from qtmines.gui.support.callbacks import application, one_shot
from qtmines.gui.support.message_pane import Message, PaneButton
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.play.figures import RecordedGame
from qtmines.play.jobs import LatestJob
from qtmines.storage.preferences import ASK_NAME, AUTO_RESTART, CELEBRATE, Preferences
from qtmines.text import figures
from qtmines.text.language import join_sentences, tr
from qtmines.text.names import explain_terms

if TYPE_CHECKING:
    from qtmines.storage.statistics import NewRecords

DELAY_MS = 3000
_INPUT = {
    QEvent.Type.KeyPress,
    QEvent.Type.ShortcutOverride,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.Wheel,
    QEvent.Type.TouchBegin,
}


class ResultDisplay:
    """Says how the game went: why it was lost, or which records it set."""

    def __init__(
        self,
        controller: Controller,
        area: PlayArea,
        menus: MainMenus,
        guidance: Guidance,
        services: Services,
        show_loss: Callable[[events.LossJudged], object],
        ask_name: Callable[[RecordedGame], object],
    ) -> None:
        self.latest: RecordedGame | None = None
        self._bar, self._board, self._menus = area.bar, area.board, menus
        self._store, self._jobs = services.store, services.jobs
        self._controller, self._guidance = controller, guidance
        self._show_loss, self._ask_name = show_loss, ask_name
        self._records_job = LatestJob()
        self._confetti: QWidget | None = None
        self._message: Callable[[], Message] | None = None
        self._loss: events.LossJudged | None = None
        self._is_loss_wanted = False
        controller.listen(self._on_game_event)
        guidance.changed.connect(lambda: self._bar.set_message(MessageKind.RESULT, self._message))

    def show_me(self) -> None:
        """Explains the loss, now or as soon as it has been judged."""
        if self._loss is None:
            self._is_loss_wanted = True
        else:
            self._show_loss(self._loss)

    def _on_game_event(self, event: events.GameEvent) -> None:
        match event:
            case events.Recorded(result):
                self.latest = result
                self._menus.review.setEnabled(True)
                self._menus.show_me.setEnabled(not result.summary.won)
                self._show(result, lambda: figures.result_headline(result))
                if result.summary.won and result.summary.ranked:
                    is_quiet = self._guidance.is_learning_game
                    show = self._records_job.guard(partial(self._show_records, result, is_quiet))
                    self._jobs.with_history(partial(self._find_records, result), show)
            case events.LossJudged():
                self._on_loss_judged(event)
            case events.Replaced() | events.Undone():
                self._message, self._loss, self._is_loss_wanted = None, None, False
                self._menus.show_me.setEnabled(False)
                self._bar.withdraw(MessageKind.RESULT)
                self._records_job.cancel()
                if self._confetti is not None:
                    self._confetti.hide()
                    self._confetti.deleteLater()
                    self._confetti = None

    def _find_records(self, result: RecordedGame) -> "NewRecords":
        """Runs on the history's thread, so that SQLite loads after the result shows."""
        from qtmines.storage.statistics import new_records

        return new_records(self._store.history, result)

    def _show_records(self, result: RecordedGame, is_quiet: bool, new: "NewRecords") -> None:
        """On the path nearly every win sets records, which would bury the news of the goal."""
        from qtmines.gui.look.confetti import Confetti
        from qtmines.text.records import record_headline

        preferences, board = self._store.preferences, self._board
        if is_quiet:
            self._show(result, lambda: tr("You won!"))
        elif any(new):
            self._show(result, lambda: record_headline(result, new))
        if new.is_best_time and preferences[CELEBRATE]:
            self._confetti = Confetti(board, board.header.face, board.view.appearance.theme)
        if new.is_best_time and preferences[ASK_NAME] and not is_quiet:
            self._ask_name(result)  # the game is in the history by now, so nothing can be lost

    def _on_loss_judged(self, loss: events.LossJudged) -> None:
        from qtmines.text.verdicts import loss_verdict

        assert self.latest is not None, "a loss is recorded before it is judged"
        self._loss = loss
        self._show(self.latest, lambda: loss_verdict(loss.judgement))
        if self._is_loss_wanted:
            self.show_me()

    def _show(self, result: RecordedGame, headline: Callable[[], str]) -> None:
        menus, game, board = self._menus, result.summary, self._controller.board
        race = self._controller.race

        def message() -> Message:
            tip = self._guidance.tip_for_the_result() or Tip()
            words = headline()
            if race is not None:
                from qtmines.text.race import race_result

                tip = Tip(race_result(race.pace, game))
                words = "" if game.won and not result.recording.is_ended_by_solver else words
            # A Beginner window has room for four buttons.
            has_retry = not tip.is_another_try and (game.won or not tip.button)
            new_game = PaneButton(tr("New Game"), menus.new_game.trigger)
            buttons = (
                tip.button if tip.is_another_try else new_game,
                PaneButton(tr("Retry"), menus.retry.trigger) if has_retry else None,
                None if game.won else PaneButton(tr("Show Me"), menus.show_me.trigger),
                PaneButton(tr("Review"), menus.review.trigger),
                None if tip.is_another_try else tip.button,
            )
            if self._guidance.is_for_a_newcomer and not game.won:
                return Message(words, tip.words or figures.how_far(board), buttons)
            terms = "\n".join(explain_terms("3BV", "3BV/s"))
            detail = figures.result_figures(game, explains_bbbv=self._guidance.is_for_a_newcomer)
            return Message(join_sentences(words, tip.words), detail, buttons, tip=terms)

        self._message = message
        self._bar.set_message(MessageKind.RESULT, message)


class AutoRestart(QObject):
    """Starts the next game by itself, if the player wants that and does nothing."""

    def __init__(self, window: QObject, controller: Controller, preferences: Preferences) -> None:
        super().__init__(window)
        self._controller, self._preferences = controller, preferences
        self._timer = one_shot(self, DELAY_MS, self._restart)
        controller.listen(self._on_game_event)

    def _on_game_event(self, event: events.GameEvent) -> None:
        if isinstance(event, events.Recorded) and self._preferences[AUTO_RESTART]:
            self._timer.start()
            application().installEventFilter(self)
        elif isinstance(event, events.Replaced | events.Undone):
            self._cancel()

    def _cancel(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            application().removeEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self._cancel()
        return False

    def _restart(self) -> None:
        application().removeEventFilter(self)
        windows = QApplication.topLevelWidgets()
        is_busy = any(isinstance(window, QDialog) and window.isVisible() for window in windows)
        if not is_busy and QApplication.activePopupWidget() is None:
            self._controller.new_game()
