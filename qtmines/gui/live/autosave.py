"""Keeps the saved game in step with the live one."""

from PySide6.QtCore import QObject

from qtmines.gui.live.game import LiveGame
from qtmines.gui.timers import one_shot
from qtmines.storage.saved_game import SavedGame

_AFTER_A_MOVE_MS = 200
_CLOCK_EVERY_S = 2


class Autosave(QObject):
    def __init__(self, live: LiveGame, saved_game: SavedGame) -> None:
        super().__init__(live)
        self._live = live
        self._saved_game = saved_game
        self._was_saved_ranked = live.session.is_ranked
        self._timer = one_shot(self, _AFTER_A_MOVE_MS, self.save_now)
        live.moved.connect(self._save_soon)
        live.ticked.connect(self._save_the_clock)
        live.state_changed.connect(self._follow_state)
        live.replaced.connect(self._forget_the_old_game)

    def save_now(self) -> None:
        self._timer.stop()
        if self._live.session.is_playing:
            self._was_saved_ranked = self._live.session.is_ranked
            self._saved_game.save(self._live.session.snapshot())

    def _save_soon(self) -> None:
        if self._live.session.is_playing and not self._timer.isActive():
            self._timer.start(_AFTER_A_MOVE_MS)

    def _save_the_clock(self) -> None:
        if self._live.session.clock.read() // 1000 % _CLOCK_EVERY_S == 0:
            self._save_soon()

    def _follow_state(self) -> None:
        session = self._live.session
        if session.game.status.is_over:
            # Before the board is painted: a loss that was seen can never be played again.
            self._timer.stop()
            self._saved_game.discard()
        elif session.is_playing and (session.is_paused or not session.is_ranked):
            if self._was_saved_ranked and not session.is_ranked:
                self._saved_game.discard()  # now, since the next save could fail or be too late
            self._timer.start(0)

    def _forget_the_old_game(self, old: object) -> None:
        if old is not self._live.session:
            self._saved_game.discard()
            self._save_soon()
