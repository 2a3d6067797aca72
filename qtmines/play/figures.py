"""A game's figures: the summary that is stored, and the speed figures at any moment."""

from enum import Enum
from math import dist
from typing import NamedTuple

from qtmines.engine.board import View
from qtmines.engine.game import Game, Status
from qtmines.engine.gestures import Clicks
from qtmines.engine.kinds import LEVELS, Kind, Size
from qtmines.engine.layout import Layout
from qtmines.engine.metrics import Metrics
from qtmines.play.recording import (
    CELL_PIXELS,
    PLACELESS,
    Ending,
    Input,
    InputEvent,
    InputLog,
    Recording,
    cell_at,
)
from qtmines.play.runner import GameRunner


class GameOutcome(Enum):
    """How a game ended. The values are stored in the history."""

    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


LONGEST_RESTART_MS = 3000
STNB_WEIGHTS = {LEVELS["beginner-8x8"]: 36, LEVELS["intermediate"]: 162, LEVELS["expert"]: 435}
_OUTCOMES: dict[Status | None, GameOutcome] = {
    Status.WON: GameOutcome.WON,
    Status.LOST: GameOutcome.LOST,
}


def bbbv_rate(bbbv_solved: int, time_ms: int) -> float | None:
    return bbbv_solved * 1000 / time_ms if time_ms else None


def efficiency(bbbv_solved: int, clicks: int) -> float | None:
    return bbbv_solved / clicks if clicks else None


def click_rate(clicks: int, time_ms: int) -> float | None:
    return clicks * 1000 / time_ms if time_ms else None


def stnb(size: Size, bbbv_solved: int, time_ms: int, share_solved: float = 1) -> float | None:
    if not (time_ms and size in STNB_WEIGHTS):
        return None
    return float(STNB_WEIGHTS[size] * bbbv_solved / (time_ms / 1000) ** 1.7 * share_solved**0.5)


def pace_ms(time_ms: int, bbbv_solved: int, bbbv: int) -> int | None:
    """Returns the time that the whole board would take at this speed."""
    return time_ms * bbbv // bbbv_solved if bbbv_solved and time_ms else None


class Summary(NamedTuple):
    """The figures that the history stores for a game."""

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
    """A game that has been stored, with its rank on the hero board if it has one."""

    game_id: str
    summary: Summary
    recording: Recording
    rank: int | None
    is_kept: bool = True
    """False if its place on the hero board reached no disk."""


def date_ms(recording: Recording, summary: Summary) -> int:
    """Returns when the game ended, which is its date wherever it is shown, or 0 if unknown."""
    started = max(0, recording.started_at_ms)
    return recording.ended_at_ms or (started and started + summary.time_ms)


def had_barely_begun(game: Game, time_ms: int) -> bool:
    return time_ms <= LONGEST_RESTART_MS and game.share_opened < 0.1


def summarize(recording: Recording, runner: GameRunner) -> Summary:
    """Sums up a game. `runner` must have been through all of the recording."""
    game = runner.game
    if game.layout is None:
        raise ValueError("a game has no figures until it is dealt")
    metrics = Metrics(game.layout)
    ending = Ending(game.status, runner.time_ms if game.status.is_over else recording.elapsed_ms)
    if recording.disagreement is not None:
        ending = recording.disagreement.standing
    return Summary(
        recording.kind,
        _OUTCOMES.get(ending.status, GameOutcome.ABANDONED),
        ranked=recording.may_rank,
        time_ms=ending.time_ms,
        bbbv=metrics.bbbv,
        bbbv_solved=metrics.solved(game.view(), recording.view),
        clicks=runner.gestures.clicks,
        no_flags=not game.flag_was_placed,
        paused=recording.was_paused,
        click_flags=game.flagged_by_click,
        is_restart=ending.status is not Status.WON and had_barely_begun(game, ending.time_ms),
    )


class BoardProgress(NamedTuple):
    """The figures that depend on the mines, and so are hidden during a live game."""

    layout: Layout
    bbbv: int
    solved: int
    useful_clicks: int
    openings: int
    islands: int
    zini: int | None = None
    """None until it is counted, which is too slow for a window's thread."""


class Figures(NamedTuple):
    """The figures that speed players go by, at one moment. Each is defined as in ms_toollib.

    A figure is None where it has no meaning, or would give the board away.
    """

    time_ms: int
    clicks: Clicks
    path: float
    progress: BoardProgress | None = None

    @property
    def click_rate(self) -> float | None:
        return click_rate(self.clicks.total, self.time_ms)

    @property
    def rate(self) -> float | None:
        return bbbv_rate(self.progress.solved, self.time_ms) if self.progress else None

    @property
    def efficiency(self) -> float | None:
        return efficiency(self.progress.solved, self.clicks.total) if self.progress else None

    @property
    def correctness(self) -> float | None:
        if not (self.progress and self.clicks.total):
            return None
        return self.progress.useful_clicks / self.clicks.total

    @property
    def throughput(self) -> float | None:
        progress = self.progress
        return efficiency(progress.solved, progress.useful_clicks) if progress else None

    @property
    def rqp(self) -> float | None:
        return self.time_ms / 1000 / rate if (rate := self.rate) else None

    @property
    def stnb(self) -> float | None:
        if not (progress := self.progress):
            return None
        solved = progress.solved
        return stnb(progress.layout.size, solved, self.time_ms, solved / progress.bbbv)

    @property
    def pace_ms(self) -> int | None:
        progress = self.progress
        return pace_ms(self.time_ms, progress.solved, progress.bbbv) if progress else None


_PATH_PIXELS_A_CELL = 16


class Odometer:
    """Measures how far the pointer has gone over the board since the first open."""

    def __init__(self, size: Size, cell_pixels: int = CELL_PIXELS) -> None:
        self._size, self._cell_pixels = size, cell_pixels
        self._last: tuple[int, int] | None = None
        self._has_begun = False
        self.path = 0.0

    def feed(self, item: Input) -> None:
        # Up to the first open, a recording holds only clicks, all at time 0.
        self._has_begun |= item.time_ms > 0 or item.event is InputEvent.POINT
        place = item.x, item.y
        if item.event in PLACELESS or cell_at(*place, self._size, self._cell_pixels) is None:
            return
        if self._has_begun and self._last is not None:
            self.path += dist(self._last, place) * _PATH_PIXELS_A_CELL / self._cell_pixels
        self._last = place


class LiveMeter:
    """Measures the live game. It works only when it is read, so a click pays nothing for it."""

    def __init__(self, runner: GameRunner, inputs: InputLog, first_view: View | None) -> None:
        self._runner, self._inputs, self._first_view = runner, inputs, first_view
        self._odometer = Odometer(runner.game.size)
        self._measured = 0

    def read(self, time_ms: int) -> Figures:
        """Returns the figures, whose `progress` is None until the game is over."""
        for item in self._inputs.since(self._measured):
            self._odometer.feed(item)
        self._measured = len(self._inputs)
        runner, game, path = self._runner, self._runner.game, self._odometer.path
        if not game.status.is_over or game.layout is None:
            return Figures(time_ms, runner.gestures.clicks, path)
        metrics = Metrics(game.layout)
        solved = metrics.solved(game.view(), self._first_view)
        progress = BoardProgress(
            game.layout,
            metrics.bbbv,
            solved,
            runner.useful_clicks,
            metrics.openings,
            metrics.islands,
        )
        return Figures(runner.time_ms, runner.gestures.clicks, path, progress)


def count_zini(layout: Layout) -> int:
    return Metrics(layout).zini
