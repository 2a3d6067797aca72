"""Says how a game went."""

from collections.abc import Callable

from qtmines.gui.main.menus import Menus
from qtmines.gui.main.message_bar import MessageBar, Subject
from qtmines.gui.support.message_pane import Message, PaneButton
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.play.figures import RecordedGame
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import explain_terms


class Results:
    def __init__(
        self,
        controller: Controller,
        bar: MessageBar,
        menus: Menus,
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
                self._bar.withdraw(Subject.RESULT)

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

        self._bar.post(Subject.RESULT, message)
