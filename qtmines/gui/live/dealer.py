"""Deals no-guess boards beside the window."""

from PySide6.QtCore import QObject

from qtmines.engine.layout import Layout
from qtmines.gui.jobs import Job, Worker
from qtmines.gui.live.game import LiveGame
from qtmines.gui.message_bar import Message, MessageBar, Topic
from qtmines.gui.timers import one_shot
from qtmines.play.session import Session
from qtmines.refusal import Refusal
from qtmines.solver.dealing import deal
from qtmines.text.language import tr
from qtmines.text.refusals import explain_refusal

_SAY_SO_AFTER_MS = 250


class Dealer(QObject):
    def __init__(self, live: LiveGame, bar: MessageBar) -> None:
        super().__init__(live)
        self._live = live
        self._bar = bar
        self._worker = Worker(self)
        self._slow_timer = one_shot(self, _SAY_SO_AFTER_MS, self._say_it_is_slow)
        live.replaced.connect(self._end_waiting)

    def get_ready(self) -> None:
        self._worker.warm_up(deal.__module__)

    def deal_for_the_first_click(self) -> None:
        session = self._live.session
        arguments = session.recording.kind, session.awaiting_deal, session.rng
        self._worker.submit(Job(deal, arguments, self._play, self._offer_an_ordinary_board))
        self._slow_timer.start()

    def _play(self, layout: Layout) -> None:
        self._end_waiting()
        self._live.show_effect(self._live.session.dealt(layout))

    def _say_it_is_slow(self) -> None:
        self._bar.post(
            Topic.DEALING,
            lambda: Message(
                tr("Dealing a no-guess board…"), buttons=((tr("Cancel"), self._give_up),)
            ),
        )

    def _offer_an_ordinary_board(self, refusal: Refusal) -> None:
        def offer() -> Message:
            ordinary = tr("Play an Ordinary Board"), self._play_an_ordinary_board
            return Message(
                explain_refusal(refusal), buttons=(ordinary, (tr("Cancel"), self._give_up))
            )

        self._slow_timer.stop()
        self._bar.withdraw(Topic.NOTICE)
        self._bar.post(Topic.DEALING, offer)

    def _play_an_ordinary_board(self) -> None:
        self._end_waiting()
        self._live.show_effect(self._live.session.deal_ordinary_board())

    def _give_up(self) -> None:
        session = self._live.session
        self._live.start(Session.new(session.recording.kind, session.game.rules))

    def _end_waiting(self) -> None:
        self._worker.cancel()
        self._slow_timer.stop()
        self._bar.withdraw(Topic.DEALING)
