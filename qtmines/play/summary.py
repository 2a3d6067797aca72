"""A game's figures."""

from enum import Enum
from typing import NamedTuple

from qtmines.engine.game import Game, Status
from qtmines.engine.gestures import Clicks
from qtmines.engine.kinds import Kind
from qtmines.engine.metrics import Metrics
from qtmines.play.recording import Ending, Recording
from qtmines.play.run import GameRunner


class GameOutcome(Enum):
    """The values are stored in the history."""

    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


LONGEST_RESTART_MS = 3000
_OUTCOMES: dict[Status | None, GameOutcome] = {
    Status.WON: GameOutcome.WON,
    Status.LOST: GameOutcome.LOST,
}


def bbbv_rate(bbbv_solved: int, time_ms: int) -> float | None:
    return bbbv_solved * 1000 / time_ms if time_ms else None


def efficiency(bbbv_solved: int, clicks: int) -> float | None:
    return bbbv_solved / clicks if clicks else None


def pace_ms(time_ms: int, bbbv_solved: int, bbbv: int) -> int | None:
    """The time that the whole board would take at this speed."""
    return time_ms * bbbv // bbbv_solved if bbbv_solved and time_ms else None


class Summary(NamedTuple):
    kind: Kind
    outcome: GameOutcome
    ranked: bool
    time_ms: int
    bbbv: int
    bbbv_solved: int
    clicks: Clicks
    no_flags: bool
    paused: bool
    click_flags: bool = False
    """A click on a number placed flags."""
    is_restart: bool = False
    """It was lost or left almost at once, and so counts in no win rate and no advice."""

    @property
    def won(self) -> bool:
        return self.outcome is GameOutcome.WON

    @property
    def rate(self) -> float | None:
        return bbbv_rate(self.bbbv_solved, self.time_ms)

    @property
    def efficiency(self) -> float | None:
        return efficiency(self.bbbv_solved, self.clicks.total)


class RecordedGame(NamedTuple):
    """A game that has been stored."""

    game_id: str
    summary: Summary
    recording: Recording
    rank: int | None
    is_kept: bool = True
    """False if its place on the hero board reached no disk."""


def date_ms(recording: Recording, summary: Summary) -> int:
    """A game's date is when it ended, wherever it is shown. 0 if it has none."""
    started = max(0, recording.started_at_ms)
    return recording.ended_at_ms or (started and started + summary.time_ms)


def had_barely_begun(game: Game, time_ms: int) -> bool:
    return time_ms <= LONGEST_RESTART_MS and game.share_opened < 0.1


def summarize(recording: Recording, run: GameRunner) -> Summary:
    """`run` has been through all of the recording."""
    game = run.game
    if game.layout is None:
        raise ValueError("a game has no figures until it is dealt")
    metrics = Metrics(game.layout)
    ending = Ending(game.status, run.time_ms if game.status.is_over else recording.elapsed_ms)
    if recording.disagreement is not None:
        ending = recording.disagreement.standing
    return Summary(
        recording.kind,
        _OUTCOMES.get(ending.status, GameOutcome.ABANDONED),
        ranked=recording.may_rank,
        time_ms=ending.time_ms,
        bbbv=metrics.bbbv,
        bbbv_solved=metrics.solved(game.view(), recording.view),
        clicks=run.gestures.clicks,
        no_flags=not game.flag_was_placed,
        paused=recording.was_paused,
        click_flags=game.flagged_by_click,
        is_restart=ending.status is not Status.WON and had_barely_begun(game, ending.time_ms),
    )
