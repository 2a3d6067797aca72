"""Shades each covered cell by its chance of a mine."""

from PySide6.QtCore import QObject

from qtmines.engine.game import Effect
from qtmines.engine.grid import Cell
from qtmines.gui.board.model import Odds
from qtmines.gui.jobs import Job, Worker
from qtmines.gui.live.game import LiveGame
from qtmines.gui.message_bar import MessageBar
from qtmines.gui.timers import one_shot
from qtmines.play.coaching import Chances, chances_for
from qtmines.play.recording import Practice
from qtmines.refusal import Refusal
from qtmines.text.hints import percent
from qtmines.text.language import tr
from qtmines.text.refusals import explain_refusal

_OLD_ODDS_STAY_MS = 120
"""New odds nearly always come sooner, and clearing at once would flicker at every move."""


class Probabilities(QObject):
    def __init__(self, live: LiveGame, bar: MessageBar) -> None:
        super().__init__(live)
        self.is_on = False
        self._live, self._bar = live, bar
        self._worker = Worker(self)
        self._ask_timer = one_shot(self, 0, self._ask)
        self._stale_timer = one_shot(self, _OLD_ODDS_STAY_MS, self._clear)
        live.moved.connect(self._follow_move)
        live.replaced.connect(self._start_afresh)

    def set_on(self, is_on: bool) -> None:
        self.is_on = is_on
        if not is_on:
            self._worker.stop()
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._worker.cancel()
        self._stale_timer.stop()
        self._clear()
        self._ask_soon()

    def _follow_move(self, effect: Effect) -> None:
        if effect.move is None or self._live.session.game.status.is_over:
            self._start_afresh()
        elif self.is_on and effect.opened:
            self._worker.cancel()
            self._stale_timer.start()
            self._ask_soon()

    def _has_odds(self) -> bool:
        session = self._live.session
        is_dealt = session.game.layout is not None or session.is_analysis
        return self.is_on and is_dealt and not session.game.status.is_over

    def _ask_soon(self) -> None:
        if self._has_odds():
            self._live.make_practice(Practice.PROBABILITIES)
            self._ask_timer.start()  # after the move is painted

    def _ask(self) -> None:
        if self._has_odds():
            game = self._live.session.game
            arguments = game.view(), game.size.mines
            self._worker.submit(Job(chances_for, arguments, self._show, self._give_up))

    def _show(self, chances: Chances) -> None:
        self._stale_timer.stop()
        odds: dict[Cell, Odds] = {}
        for chance, cells in chances.cells_by_chance.items():
            odds |= dict.fromkeys(cells, Odds(text := percent(chance), int(text.rstrip("%"))))
        self._live.model.set_odds(odds)
        if not chances.is_complete:
            self._bar.notify(
                lambda: tr("This position is too tangled to count. Only certain cells are shaded.")
            )

    def _give_up(self, refusal: Refusal) -> None:
        self._bar.notify(lambda: explain_refusal(refusal))

    def _clear(self) -> None:
        self._live.model.set_odds({})
