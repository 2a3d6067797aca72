"""Handles the end of a game: its result, the records that it set, and an automatic restart."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QDialog

from qtmines.gui.main.menus import MainMenus
from qtmines.gui.main.play_area import MessageBar, MessageKind
from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.message_pane import Message, PaneButton
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.play.figures import RecordedGame
from qtmines.play.jobs import LatestJob
from qtmines.storage.preferences import AUTO_RESTART, Preferences
from qtmines.storage.store import Store
from qtmines.text import figures
from qtmines.text.language import tr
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
    def __init__(
        self,
        controller: Controller,
        bar: MessageBar,
        menus: MainMenus,
        show_the_loss: Callable[[events.LossJudged], object],
    ) -> None:
        self.latest: RecordedGame | None = None
        self._bar, self._menus, self._show_the_loss = bar, menus, show_the_loss
        self._loss: events.LossJudged | None = None
        self._is_shown_on_arrival = False
        controller.listen(self._follow)

    def show_me(self) -> None:
        if self._loss is None:
            self._is_shown_on_arrival = True
        else:
            self._show_the_loss(self._loss)

    def _follow(self, event: events.GameEvent) -> None:
        match event:
            case events.Recorded(result):
                self.latest = result
                self._menus.review.setEnabled(True)
                self._menus.show_me.setEnabled(not result.summary.won)
                self.post(result, lambda: figures.result_headline(result))
            case events.LossJudged():
                self._say_why(event)
            case events.Replaced() | events.Undone():
                self._loss, self._is_shown_on_arrival = None, False
                self._menus.show_me.setEnabled(False)
                self._bar.withdraw(MessageKind.RESULT)

    def _say_why(self, loss: events.LossJudged) -> None:
        from qtmines.text.verdicts import loss_verdict

        assert self.latest is not None, "a loss is recorded before it is judged"
        self._loss = loss
        self.post(self.latest, lambda: loss_verdict(loss.judgement))
        if self._is_shown_on_arrival:
            self.show_me()

    def post(self, result: RecordedGame, headline: Callable[[], str]) -> None:
        menus = self._menus

        def message() -> Message:
            buttons = (
                PaneButton(tr("New Game"), menus.new_game.trigger),
                PaneButton(tr("Retry"), menus.retry.trigger),
                None if result.summary.won else PaneButton(tr("Show Me"), menus.show_me.trigger),
                PaneButton(tr("Review"), menus.review.trigger),
            )
            detail, tip = figures.result_figures(result.summary), explain_terms("3BV", "3BV/s")
            return Message(headline(), detail, buttons, tip="\n".join(tip))

        self._bar.post(MessageKind.RESULT, message)


def watch_for_records(
    controller: Controller,
    store: Store,
    jobs: Jobs,
    say: Callable[[RecordedGame, Callable[[], str]], object],
    greet_a_best_time: Callable[[RecordedGame], object],
) -> None:
    asking = LatestJob()

    def look_up(result: RecordedGame) -> "NewRecords":
        from qtmines.storage.statistics import new_records  # SQLite loads here, off the window

        return new_records(store.history, result)

    def tell(result: RecordedGame, new: "NewRecords") -> None:
        from qtmines.text.records import record_headline

        if any(new):
            say(result, lambda: record_headline(result, new))
        if new.is_best_time:
            greet_a_best_time(result)

    def follow(event: events.GameEvent) -> None:
        match event:
            case events.Recorded(result) if result.summary.won and result.summary.ranked:
                jobs.with_history(partial(look_up, result), asking.guard(partial(tell, result)))
            case events.Replaced() | events.Undone():
                asking.cancel()

    controller.listen(follow)


class AutoRestart(QObject):
    def __init__(self, window: QObject, controller: Controller, preferences: Preferences) -> None:
        super().__init__(window)
        self._controller, self._preferences = controller, preferences
        self._timer = one_shot(self, DELAY_MS, self._restart)
        controller.listen(self._follow)

    def _follow(self, event: events.GameEvent) -> None:
        if isinstance(event, events.Recorded) and self._preferences[AUTO_RESTART]:
            self._timer.start()
            _app().installEventFilter(self)
        elif isinstance(event, events.Replaced | events.Undone):
            self._cancel()

    def _cancel(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            _app().removeEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self._cancel()
        return False

    def _restart(self) -> None:
        _app().removeEventFilter(self)
        windows = QApplication.topLevelWidgets()
        is_busy = any(isinstance(window, QDialog) and window.isVisible() for window in windows)
        if not is_busy and QApplication.activePopupWidget() is None:
            self._controller.new_game()


def _app() -> QObject:
    app = QApplication.instance()
    assert app is not None
    return app
