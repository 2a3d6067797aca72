"""What the solver does for the live game: slow deals, fair rules, hints and probabilities.

The solver is imported on first use.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from qtmines.engine.board import Cell
from qtmines.engine.game import Move, MoveResult, Status
from qtmines.engine.kinds import DEFAULT_SIZE, Guessing, Kind, Start
from qtmines.errors.refusal import BBBV_CAUSES, Refusal
from qtmines.play import events
from qtmines.play.jobs import Job, LatestJob, RequestQueue
from qtmines.play.modes import ANY_BBBV
from qtmines.play.recording import Practice
from qtmines.play.session import Session

if TYPE_CHECKING:
    from fractions import Fraction

    from qtmines.play.advice import Chances
    from qtmines.play.referee import Ruling
    from qtmines.solver.hints import Hint

WATCHING_STEP_MS = 450
_PRELOAD_AFTER_MS = 100
_OLD_CHANCES_STAY_MS = 120
"""New chances nearly always come sooner, and clearing at once would flicker at every move."""


def _make_practice(session: Session, why: Practice) -> None:
    """Takes the rank for using help, except before the deal or after the game has ended."""
    if not (session.is_undealt or session.game.status.is_over):
        session.make_practice(why)


class WorkerDealer:
    """Has a no-guess board, or one in a 3BV range, dealt in a worker while the first open waits."""

    def __init__(self, queue: RequestQueue, on_move: Callable[[MoveResult], object]) -> None:
        self._queue, self._on_move = queue, on_move
        self._dealing = LatestJob()
        self._is_the_range_at_fault = False

    def prepare(self, session: Session) -> None:
        """Deals a small board soon, so that the real one need not wait for the solver to load."""
        self.cancel()
        if session.is_undealt and session.is_dealt_by_a_worker:
            self._dealing.after(self._queue, _PRELOAD_AFTER_MS, self._preload)

    def deal(self, session: Session) -> None:
        from qtmines.solver.dealing import deal, deal_within

        def fail(refusal: Refusal) -> None:
            self._is_the_range_at_fault = refusal.cause in BBBV_CAUSES
            self._queue.emit(events.DealFailed(refusal))

        self._queue.emit(events.Dealing())
        has_range = session.bbbv_range != ANY_BBBV
        job = Job(
            partial(deal_within, *session.bbbv_range) if has_range else session.dealer or deal,
            (session.kind, session.awaiting_deal, session.rng),
            lambda layout: self._on_move(session.dealt(layout)),
            fail,
        )
        self._dealing.run(self._queue.run, job)

    def deal_the_next_best(self, session: Session) -> None:
        self.cancel()
        if self._is_the_range_at_fault or session.kind.start is not Start.NO_GUESS:
            session.limit_bbbv(ANY_BBBV)
        else:
            session.kind, session.dealer = session.kind.next_best, None
        if session.is_dealt_by_a_worker:
            self.deal(session)
        else:
            self._queue.emit(events.Dealing())
            self._on_move(session.dealt())

    def cancel(self) -> None:
        self._dealing.cancel()

    def _preload(self) -> None:
        from qtmines.solver.dealing import deal

        self._dealing.run(self._queue.run, Job(deal, (Kind(DEFAULT_SIZE), (0, 0), Random())))


class FairRuleWork:
    """Keeps a fair rule's work off the click: loading the solver, and counting the position."""

    def __init__(self, queue: RequestQueue, on_move: Callable[[MoveResult], object]) -> None:
        self._queue, self._on_move = queue, on_move
        self._counting, self._ruling = LatestJob(), LatestJob()

    def prepare(self, session: Session) -> None:
        self.cancel()
        if session.kind.chosen_guessing is not Guessing.CLASSIC:
            self._count_after(_PRELOAD_AFTER_MS, session)

    def on_move(self, session: Session, effect: MoveResult) -> None:
        if session.kind.guessing is not Guessing.CLASSIC and effect.opened:
            self._count_after(0, session)  # after the paint

    def ask(self, session: Session, work: tuple[object, ...]) -> None:
        from qtmines.play.referee import rule_on

        def play(ruling: "Ruling | None") -> None:
            if effect := session.ruled(ruling):
                self._on_move(effect)

        self._ruling.run(self._queue.run, Job(rule_on, work, play, lambda _why: play(None)))

    def cancel(self) -> None:
        self._counting.cancel()
        self._ruling.cancel()

    def _count_after(self, delay_ms: int, session: Session) -> None:
        def count() -> None:
            if not session.game.status.is_over:
                session.referee().count()

        self._counting.after(self._queue, delay_ms, count)


class Hints:
    """Asks the solver for hints, and plays them one after another while the player watches."""

    def __init__(self, queue: RequestQueue, play: Callable[[Move], object]) -> None:
        self.is_watching = False
        self.showing: Hint | None = None
        self._queue, self._play = queue, play
        self._asking, self._next_step = LatestJob(), LatestJob()

    def ask(self, session: Session, near: Cell | None = None) -> None:
        from qtmines.play.advice import HintRequest, advice_for, first_click_hint

        if not session.takes_moves or self._asking.is_pending:
            return
        _make_practice(session, Practice.SOLVER if self.is_watching else Practice.HINT)
        is_covered = not session.is_playing and session.first_view is None
        if session.is_undealt or (session.safe_start and is_covered):
            self._on_found(session, first_click_hint(session.kind, session.safe_start))
            return
        game, last_move = session.game, session.runner.last_move
        near = near or (last_move.cell if last_move else None)
        self._queue.emit(events.HintAsked())
        request = HintRequest(
            game.view(), game.size.mines, game.flags(), near, session.kind.guessing
        )
        job = Job(
            advice_for, (request,), lambda found: self._on_found(session, *found), self._on_refusal
        )
        self._asking.run(self._queue.run, job)

    def play(self, session: Session) -> None:
        from qtmines.play.advice import moves_for

        if (hint := self.showing) is None:
            return
        before = session.game.view()
        for move in moves_for(hint, session.game):
            self._play(move)
        if session.game.view() == before and not session.is_waiting:
            self.stop()  # such as a flag that the limit refuses

    def watch(self, session: Session) -> None:
        self.stop()
        self.is_watching = session.takes_moves
        self._queue.emit(events.HelpSwitched())
        self.ask(session)

    def on_move(self, session: Session, effect: MoveResult) -> None:
        """Drops the hint for the old position, and asks for the next if the solver is playing."""
        if self.is_watching and session.takes_moves and effect.move is not None:
            self.showing = None
            self._asking.cancel()
            self._next_step.after(self._queue, 0, lambda: self.ask(session))
        else:
            self.stop()

    def stop_watching(self) -> None:
        if self.is_watching:
            self.stop()

    def stop(self) -> None:
        if self.showing is not None or self._asking.is_pending or self.is_watching:
            self._queue.emit(events.HintGone())
        if self.is_watching:
            self._queue.emit(events.HelpSwitched())
        self.showing, self.is_watching = None, False
        self._asking.cancel()
        self._next_step.cancel()

    def _on_found(self, session: Session, hint: "Hint", winning: "Fraction | None" = None) -> None:
        self.showing = hint
        self._queue.emit(events.HintFound(hint, winning))
        if self.is_watching:
            self._next_step.after(self._queue, WATCHING_STEP_MS, lambda: self.play(session))

    def _on_refusal(self, refusal: Refusal) -> None:
        self.stop()
        self._queue.emit(events.HintGone())
        self._queue.emit(events.Refused(refusal))


class MineChances:
    """Keeps the mine probabilities up to date while they are switched on."""

    def __init__(self, queue: RequestQueue) -> None:
        self.is_on = False
        self._queue = queue
        self._asking, self._clearing = LatestJob(), LatestJob()

    def switch(self, session: Session, is_on: bool) -> None:
        self.is_on = is_on
        self._queue.emit(events.HelpSwitched())
        self._show(None)
        self._ask_soon(session)

    def on_move(self, session: Session, effect: MoveResult) -> None:
        if not self.is_on:
            return
        if effect.move is None or session.game.status.is_over:
            self._show(None)
            self._ask_soon(session)
        elif effect.opened:
            self._clearing.after(self._queue, _OLD_CHANCES_STAY_MS, lambda: self._show(None))
            self._ask_soon(session)

    def _ask_soon(self, session: Session) -> None:
        self._asking.cancel()
        if self.is_on and not session.is_undealt and session.game.status is not Status.WON:
            _make_practice(session, Practice.PROBABILITIES)
            self._asking.after(self._queue, 0, lambda: self._ask(session))  # after the paint

    def _ask(self, session: Session) -> None:
        from qtmines.play.advice import Chances, chances_for, winning_for

        position = session.game.view_before_the_loss(), session.game.size.mines
        guessing = session.kind.guessing

        def show(chances: Chances) -> None:
            def add(winning: "Fraction | None") -> None:
                if winning is not None:
                    self._show(chances._replace(winning=winning))

            self._show(chances)
            if guessing is Guessing.CLASSIC:  # a job of its own, since it can be slow
                self._asking.run(self._queue.run, Job(winning_for, position, add))

        job = Job(
            chances_for,
            (*position, guessing),
            show,
            lambda why: self._queue.emit(events.Refused(why)),
        )
        self._asking.run(self._queue.run, job)

    def _show(self, chances: "Chances | None") -> None:
        self._clearing.cancel()
        self._queue.emit(events.ChancesChanged(chances))
