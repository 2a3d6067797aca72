"""What becomes of a game that a new one replaces."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from qtmines.engine.game import Status
from qtmines.gui.live.game import LiveGame
from qtmines.gui.live.results import Results
from qtmines.gui.message_bar import Message, MessageBar, Topic
from qtmines.play.recording import Practice
from qtmines.play.session import Session
from qtmines.text.language import tr

LONG_GAME_MS = 10_000


class TakeBack(QObject):
    """A long game can be taken back until the new one begins; then it counts as abandoned.

    It enters the history only then, because its replay there would show its mines.
    """

    def __init__(self, live: LiveGame, results: Results, bar: MessageBar, action: QAction) -> None:
        super().__init__(live)
        self._live, self._results, self._bar, self._action = live, results, bar, action
        self._kept: Session | None = None
        self._had_been_paused = False
        action.setEnabled(False)
        action.triggered.connect(self._take_back)
        live.replaced.connect(self._keep)
        live.moved.connect(self._let_go_once_begun)

    def let_go(self) -> None:
        if kept := self._release():
            kept.recording.was_paused = self._had_been_paused
            self._results.record(kept)

    def _keep(self, old: Session) -> None:
        new = self._live.session
        if old is not new and old.is_playing:
            self.let_go()
            self._kept, self._had_been_paused = old, old.recording.was_paused
            if old.clock.read() < LONG_GAME_MS:
                self.let_go()
                return
            old.pause()
            self._action.setEnabled(True)
            self._bar.post(Topic.TAKE_BACK, self._message)
        # The clock is stopped meanwhile, so the new board must tell nothing about the kept one.
        if self._kept is not None and new.is_analysis:
            self._kept.make_practice(Practice.PROBABILITIES)
        elif self._kept is not None and new.game.layout == self._kept.game.layout:
            self._kept.make_practice(Practice.RETRY)

    def _message(self) -> Message:
        button = tr("Restore It"), self._action.trigger
        return Message(tr("Your game in progress was replaced."), buttons=(button,))

    def _let_go_once_begun(self) -> None:
        if self._kept is not None and self._live.session.game.status is not Status.READY:
            self.let_go()

    def _take_back(self) -> None:
        if kept := self._release():
            kept.set_rules(self._live.session.game.rules)
            self._live.start(kept)

    def _release(self) -> Session | None:
        kept, self._kept = self._kept, None
        self._action.setEnabled(False)
        self._bar.withdraw(Topic.TAKE_BACK)
        return kept
