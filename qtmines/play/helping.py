"""Hints, the solver's play and the odds for the live game. The solver loads on first use."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from qtmines.engine.game import Move, MoveResult, Status
from qtmines.engine.grid import Cell
from qtmines.errors.refusal import Refusal
from qtmines.play.events import (
    ChancesChanged,
    HelpSwitched,
    HintAsked,
    HintFound,
    HintGone,
    Refused,
)
from qtmines.play.recording import Practice
from qtmines.play.session import Session
from qtmines.play.turns import Errand, RequestQueue

if TYPE_CHECKING:
    from fractions import Fraction

    from qtmines.play.coaching import Chances
    from qtmines.solver.hints import Hint

WATCHING_STEP_MS = 450
_OLD_CHANCES_STAY_MS = 120
"""New ones nearly always come sooner, and clearing at once would flicker at every move."""


def _charge(session: Session, why: Practice) -> None:
    """Before the deal there is nothing to give away, and a finished game keeps its rank."""
    if not (session.is_undealt or session.game.status.is_over):
        session.make_practice(why)


class Hints:
    def __init__(self, queue: RequestQueue, play: Callable[[Move], object]) -> None:
        self.is_watching = False
        self.showing: Hint | None = None
        self._queue, self._play = queue, play
        self._asking, self._pacing = Errand(queue), Errand(queue)

    def ask(self, session: Session, near: Cell | None = None) -> None:
        from qtmines.play.coaching import HintRequest, advice_for, first_click_hint

        if not session.takes_moves or self._asking.is_pending:
            return
        _charge(session, Practice.HINT)
        if session.is_undealt or (session.safe_start and not session.is_playing):
            self._found(session, first_click_hint(session.kind, session.safe_start))
            return
        game, last_move = session.game, session.run.last_move
        near = near or (last_move.cell if last_move else None)
        self._queue.tell(HintAsked())
        self._asking.run(
            advice_for,
            HintRequest(game.view(), game.size.mines, game.flags(), near),
            then=lambda advice: self._found(session, *advice),
            otherwise=self._give_up,
        )

    def play(self, session: Session) -> None:
        from qtmines.play.coaching import moves_for

        if (hint := self.showing) is None:
            return
        before = session.game.view()
        for move in moves_for(hint, session.game):
            self._play(move)
        if session.game.view() == before and not session.awaiting_deal:
            self.stop()  # such as a flag that the limit refuses

    def watch(self, session: Session) -> None:
        self.stop()
        self.is_watching = session.takes_moves
        self._queue.tell(HelpSwitched())
        self.ask(session)

    def follow(self, session: Session, effect: MoveResult) -> None:
        """The board changed, so the hint is of a position that is gone."""
        if self.is_watching and session.takes_moves and effect.move is not None:
            self.showing = None
            self._asking.cancel()
            self._pacing.after(0, lambda: self.ask(session))
        else:
            self.stop()

    def stop(self) -> None:
        if self.showing is not None or self._asking.is_pending or self.is_watching:
            self._queue.tell(HintGone())
        if self.is_watching:
            self._queue.tell(HelpSwitched())
        self.showing, self.is_watching = None, False
        self._asking.cancel()
        self._pacing.cancel()

    def _found(self, session: Session, hint: "Hint", winning: "Fraction | None" = None) -> None:
        self.showing = hint
        self._queue.tell(HintFound(hint, winning))
        if self.is_watching:
            self._pacing.after(WATCHING_STEP_MS, lambda: self.play(session))

    def _give_up(self, refusal: Refusal) -> None:
        self.stop()
        self._queue.tell(HintGone())
        self._queue.tell(Refused(refusal))


class MineChances:
    def __init__(self, queue: RequestQueue) -> None:
        self.is_on = False
        self._queue = queue
        self._asking, self._fading = Errand(queue), Errand(queue)

    def switch(self, session: Session, is_on: bool) -> None:
        self.is_on = is_on
        self._queue.tell(HelpSwitched())
        self._show(None)
        self._ask_soon(session)

    def follow(self, session: Session, effect: MoveResult) -> None:
        if not self.is_on:
            return
        if effect.move is None or session.game.status.is_over:
            self._show(None)
            self._ask_soon(session)
        elif effect.opened:
            self._fading.after(_OLD_CHANCES_STAY_MS, lambda: self._show(None))
            self._ask_soon(session)

    def _ask_soon(self, session: Session) -> None:
        self._asking.cancel()
        if self.is_on and not session.is_undealt and session.game.status is not Status.WON:
            _charge(session, Practice.PROBABILITIES)
            self._asking.after(0, lambda: self._ask(session))  # once the move is painted

    def _ask(self, session: Session) -> None:
        from qtmines.play.coaching import Chances, chances_for, winning_for

        position = session.game.view_before_the_loss(), session.game.size.mines

        def show(chances: Chances) -> None:
            def add(winning: "Fraction | None") -> None:
                if winning is not None:
                    self._show(chances._replace(winning=winning))

            self._show(chances)
            self._asking.run(winning_for, *position, then=add)  # apart, since it can be slow

        self._asking.run(
            chances_for, *position, then=show, otherwise=lambda why: self._queue.tell(Refused(why))
        )

    def _show(self, chances: "Chances | None") -> None:
        self._fading.cancel()
        self._queue.tell(ChancesChanged(chances))
