"""Saves the game in progress, records it when it ends, and keeps the game that it replaced."""

from datetime import date
from functools import partial
from typing import NamedTuple, Protocol

from qtmines.engine.board import View
from qtmines.engine.game import Status
from qtmines.engine.kinds import Size
from qtmines.play.events import LossJudged, Recorded, RestorableChanged
from qtmines.play.figures import RecordedGame, Summary
from qtmines.play.jobs import Job, LatestJob, RequestQueue
from qtmines.play.recording import Practice, Recording
from qtmines.play.session import Session

RESTORABLE_FROM_MS = 10_000
_SAVE_AFTER_A_MOVE_MS = 200
_SAVE_THE_CLOCK_EVERY_MS = 2000
_ANNOUNCE_AFTER_MS = 1
"""The board is painted first, so that the last click never waits for the disk to sync."""


class GameStore(Protocol):
    """Stores finished games. Recording is quick and survives a kill; `merge_pending` is slow."""

    def record(self, summary: Summary, recording: Recording) -> RecordedGame: ...

    def record_daily(self, day: date, size: Size, won: bool, time_ms: int) -> None: ...

    def merge_pending(self) -> None: ...


class SaveSlot(Protocol):
    """Holds one unfinished game."""

    @property
    def is_resumed(self) -> bool:
        """Whether the next start resumes it. If not, it only lets an analysis know the game."""

    @property
    def was_analysed(self) -> bool:
        """Whether an analysis, perhaps in another process, has recognised the game's position."""

    def save(self, snapshot: Recording, /) -> None: ...

    def discard(self) -> None: ...


class _ReplacedGame(NamedTuple):
    """A replaced game with its record as of that moment, which nothing done since may change."""

    session: Session
    summary: Summary
    recording: Recording


class GameRecorder:
    """Decides when a game is saved and recorded.

    A long game that is replaced can be restored until the new one is played. Until then it stays in
    the save slot, and out of the history, whose replay would show its mines.
    """

    def __init__(self, queue: RequestQueue, store: GameStore, slot: SaveSlot | None) -> None:
        self._queue, self._store, self._slot = queue, store, slot
        self._replaced: _ReplacedGame | None = None
        self._ended: tuple[Session, RecordedGame | None] | None = None
        self._saving, self._clock_saving = LatestJob(), LatestJob()
        self._announcing, self._judging = LatestJob(), LatestJob()

    @property
    def can_restore(self) -> bool:
        return self._replaced is not None

    @property
    def is_replaced_ranked(self) -> bool:
        return self._replaced is not None and self._replaced.session.is_ranked

    def on_move(self, session: Session) -> None:
        """Saves the game soon after a move, or records it at once if the move ended it."""
        self._abandon_replaced()
        self._judging.cancel()
        if session.game.status.is_over:
            self._check_for_analysis(session)
            # Before it is painted: a win that was seen is kept, and a loss is not played again.
            self._ended = session, self._record(session)
            self._discard()
            self._announcing.after(self._queue, _ANNOUNCE_AFTER_MS, self.announce_result)
        elif not self._saving.is_pending:
            self._saving.after(self._queue, _SAVE_AFTER_A_MOVE_MS, lambda: self.save(session))

    def save(self, session: Session) -> None:
        self._saving.cancel()
        self._clock_saving.cancel()
        if self._slot is None or not (session.is_playing and session.mode.is_saved):
            return
        if self._replaced is None or self._replaced.session is session:
            self._check_for_analysis(session)
            self._slot.save(session.snapshot())
            if session.clock.is_running:
                self._clock_saving.after(
                    self._queue, _SAVE_THE_CLOCK_EVERY_MS, lambda: self.save(session)
                )

    def use_slot(self, slot: SaveSlot | None, session: Session) -> None:
        """Saves to another slot from now on. What the last slot holds stays there."""
        self._abandon_replaced()
        if slot is None:
            session.day = None  # the try that counts is the one in that slot
        self._slot = slot
        self.save(session)

    def on_rank_lost(self, session: Session) -> None:
        """Replaces the ranked save. A try at a daily board ends here, as not won."""
        if session.day is not None:
            self._store.record_daily(session.day, session.kind.size, False, session.clock.read())
            self._store.merge_pending()
            self._discard()
            self.use_slot(None, session)
        elif session.is_playing:
            self._discard()  # now, since the next save could fail or be too late
            self.save(session)

    def announce_result(self) -> None:
        """Merges the game that just ended and sends its result, if that is still to do."""
        self._announcing.cancel()
        if self._ended is None:
            return
        (session, result), self._ended = self._ended, None
        self._store.merge_pending()
        if result is not None:
            self._queue.emit(Recorded(result))
        if session.mode.explains_a_loss and session.game.status is Status.LOST:
            judge = partial(self._judge, session.snapshot(), session.game.view_before_the_loss())
            self._judging.after(self._queue, 0, judge)  # so that a restart at once starts no worker

    def replace(self, old: Session, new: Session) -> None:
        self.announce_result()
        self._judging.cancel()
        if old.is_untouched:
            if self._replaced is None:
                self._discard()
        elif old.is_playing:
            self._abandon_replaced()
            snapshot = old.snapshot()
            self._replaced = _ReplacedGame(old, old.summary(snapshot), snapshot)
            self._queue.emit(RestorableChanged())
            if old.clock.read() < RESTORABLE_FROM_MS:
                self._abandon_replaced()
            else:
                old.pause()
                self.save(old)
        if self._replaced is not None and new.game.layout == self._replaced.session.game.layout:
            self.make_replaced_practice(Practice.RETRY)
        self.save(new)

    def take_replaced(self) -> Session | None:
        replaced, self._replaced = self._replaced, None
        self._queue.emit(RestorableChanged())
        return replaced.session if replaced else None

    def close(self, session: Session) -> None:
        """Saves a game in progress, or records it as abandoned if it cannot be resumed."""
        self.announce_result()
        self._judging.cancel()
        self._abandon_replaced()
        if self._slot is not None and self._slot.is_resumed and session.mode.is_saved:
            session.pause()
            self.save(session)
        elif session.is_playing and session.mode.enters_history:
            snapshot = session.snapshot()
            self._store.record(session.summary(snapshot), snapshot)
            self._discard()
            self._store.merge_pending()

    def make_replaced_practice(self, why: Practice) -> None:
        """Takes the rank from the replaced game, which could be studied while its clock stands."""
        if self._replaced is not None:
            was_ranked = self.is_replaced_ranked
            self._replaced.session.make_practice(why)
            if was_ranked:
                self.on_rank_lost(self._replaced.session)

    def _check_for_analysis(self, session: Session) -> None:
        if session.has_rank_at_stake and self._slot is not None and self._slot.was_analysed:
            session.make_practice(Practice.ANALYSED)

    def _abandon_replaced(self) -> None:
        if (replaced := self._replaced) is not None:
            self.take_replaced()
            if replaced.session.mode.enters_history:
                self._store.record(replaced.summary, replaced.recording)
            self._discard()
            self._store.merge_pending()

    def _record(self, ended: Session) -> RecordedGame | None:
        summary = ended.summary()
        if ended.day is not None and ended.has_rank_at_stake:
            self._store.record_daily(ended.day, ended.kind.size, summary.won, summary.time_ms)
        return self._store.record(summary, ended.snapshot()) if ended.mode.enters_history else None

    def _discard(self) -> None:
        self._saving.cancel()
        self._clock_saving.cancel()
        if self._slot is not None:
            self._slot.discard()

    def _judge(self, recording: Recording, view_before: View) -> None:
        from qtmines.play.review import judge_loss
        from qtmines.play.verdicts import Judgement

        def tell(judgement: Judgement | None) -> None:
            if judgement is not None:
                self._queue.emit(LossJudged(judgement, view_before))

        self._judging.run(self._queue.run, Job(judge_loss, (recording,), tell))
