"""What is said while a no-guess board is slow to come, or does not."""

from PySide6.QtCore import QObject

from qtmines.engine.kinds import Start
from qtmines.errors.refusal import Refusal
from qtmines.gui.main.message_bar import MessageBar, Subject
from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.message_pane import Message, PaneButton
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.text.language import tr

_SAY_SO_AFTER_MS = 250


class DealingMessages(QObject):
    def __init__(self, controller: Controller, bar: MessageBar) -> None:
        super().__init__(bar)
        self._controller, self._bar = controller, bar
        self._slow_timer = one_shot(self, _SAY_SO_AFTER_MS, self._say_it_is_slow)
        controller.listen(self._follow)

    def _follow(self, event: events.GameEvent) -> None:
        match event:
            case events.Dealing():
                self._bar.withdraw(Subject.DEALING)
                self._slow_timer.start()
            case events.DealFailed(refusal):
                self._slow_timer.stop()
                self._bar.post(Subject.DEALING, lambda: self._offer(refusal))
            case events.Opened() | events.Replaced():
                self._slow_timer.stop()
                self._bar.withdraw(Subject.DEALING)

    def _say_it_is_slow(self) -> None:
        self._bar.post(
            Subject.DEALING,
            lambda: Message(
                tr("Dealing a no-guess board…"), buttons=(PaneButton(tr("Cancel"), self._give_up),)
            ),
        )

    def _offer(self, refusal: Refusal) -> Message:
        from qtmines.text.refusals import explain_refusal

        is_graded = self._controller.state.kind.next_best.start is Start.NO_GUESS
        words = tr("Play a Standard Board") if is_graded else tr("Play an Ordinary Board")
        instead = PaneButton(words, self._controller.play_the_next_best)
        return Message(
            explain_refusal(refusal), buttons=(instead, PaneButton(tr("Cancel"), self._give_up))
        )

    def _give_up(self) -> None:
        self._controller.new_game()
