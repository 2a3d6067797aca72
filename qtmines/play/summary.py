"""A game's figures."""

from enum import Enum
from typing import NamedTuple

from qtmines.engine.game import Status
from qtmines.engine.gestures import Clicks
from qtmines.engine.kinds import Kind
from qtmines.engine.metrics import Metrics
from qtmines.play.run import Run


class Outcome(Enum):
    """The values are stored in the history."""

    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


def bbbv_rate(bbbv_solved: int, time_ms: int) -> float | None:
    return bbbv_solved * 1000 / time_ms if time_ms else None


def efficiency(bbbv_solved: int, clicks: int) -> float | None:
    return bbbv_solved / clicks if clicks else None


class Summary(NamedTuple):
    kind: Kind
    outcome: Outcome
    ranked: bool
    time_ms: int
    bbbv: int
    bbbv_solved: int
    clicks: Clicks
    no_flags: bool
    paused: bool

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WON

    @property
    def rate(self) -> float | None:
        return bbbv_rate(self.bbbv_solved, self.time_ms)

    @property
    def efficiency(self) -> float | None:
        return efficiency(self.bbbv_solved, self.clicks.total)

    @property
    def pace_ms(self) -> int | None:
        """The time that the whole board would have taken at this speed."""
        if not (self.bbbv_solved and self.time_ms):
            return None
        return self.time_ms * self.bbbv // self.bbbv_solved


def summarize(run: Run) -> Summary:
    game, recording = run.game, run.recording
    if game.layout is None:
        raise ValueError("a game has no figures until it is dealt")
    metrics = Metrics(game.layout)
    outcome = {Status.WON: Outcome.WON, Status.LOST: Outcome.LOST}.get(
        game.status, Outcome.ABANDONED
    )
    return Summary(
        recording.kind,
        outcome,
        ranked=not recording.practice and game.status.is_over,
        time_ms=run.time_ms if game.status.is_over else recording.elapsed_ms,
        bbbv=metrics.bbbv,
        bbbv_solved=metrics.solved(game.view()),
        clicks=run.gestures.clicks,
        no_flags=not game.flag_was_placed,
        paused=recording.was_paused,
    )
