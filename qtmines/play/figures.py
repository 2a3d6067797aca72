"""The figures that speed players go by, at one moment of a game. Each is as ms_toollib has it."""

from typing import NamedTuple

from qtmines.engine.gestures import Clicks
from qtmines.engine.kinds import LEVELS
from qtmines.engine.layout import Layout
from qtmines.play.summary import bbbv_rate, efficiency, pace_ms

_STNB_WEIGHTS = {LEVELS["beginner-8x8"]: 36, LEVELS["intermediate"]: 162, LEVELS["expert"]: 435}


class BoardProgress(NamedTuple):
    """All that tells of the mines."""

    layout: Layout
    bbbv: int
    solved: int
    useful_clicks: int
    openings: int
    islands: int
    zini: int | None = None
    """None until it is counted, which is too slow for a window's thread."""


class Figures(NamedTuple):
    """A figure is None where it has no meaning, or would give the board away."""

    time_ms: int
    clicks: Clicks
    path: float
    progress: BoardProgress | None = None

    @property
    def click_rate(self) -> float | None:
        return self.clicks.total * 1000 / self.time_ms if self.time_ms else None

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
        progress = self.progress
        if not (progress and self.time_ms and progress.layout.size in _STNB_WEIGHTS):
            return None
        speed: float = progress.solved / (self.time_ms / 1000) ** 1.7
        completion: float = (progress.solved / progress.bbbv) ** 0.5
        return _STNB_WEIGHTS[progress.layout.size] * speed * completion

    @property
    def pace_ms(self) -> int | None:
        progress = self.progress
        return pace_ms(self.time_ms, progress.solved, progress.bbbv) if progress else None
