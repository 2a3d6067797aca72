"""A past game as something to play against: its pace, and the race on its board."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.play.figures import summarize
from qtmines.play.playback import Playback
from qtmines.play.recording import Recording
from qtmines.play.runner import GameRunner


class Pace(NamedTuple):
    """When a game reached each share of its safe cells. It says nothing of where they are."""

    shares: list[float]
    times_ms: list[int]
    time_ms: int
    """When the game ended, however it did."""
    first_cell: Cell | None

    @property
    def was_won(self) -> bool:
        return self.shares[-1] == 1

    def lead_ms(self, share: float, time_ms: int) -> int | None:
        """Returns how far ahead a player is who has this share open now. Behind is negative.

        It is 0 while that game had just as much open, and None if it never got so far.
        """
        if share > self.shares[-1]:
            return None
        reached = self.times_ms[bisect_left(self.shares, share)]
        further = bisect_right(self.shares, share)
        passed = self.times_ms[further] if further < len(self.shares) else self.time_ms
        return min(max(time_ms, reached), passed) - time_ms


def pace_of(recording: Recording) -> Pace:
    runner = GameRunner(recording)
    shares, times = [runner.game.share_opened], [0]
    for item in recording.inputs.actions():
        runner.feed(item)
        if (share := runner.game.share_opened) > shares[-1]:  # an undo takes nothing back
            shares.append(share)
            times.append(item.time_ms)
    game = summarize(recording, runner)
    if game.won and shares[-1] < 1:  # by flags, or by another program's rules
        shares.append(1)
        times.append(game.time_ms)
    return Pace(shares, times, game.time_ms, runner.first_cell)


def pace_of_stored(decode: Callable[[], Recording]) -> Pace:
    """Runs in a worker, where the decoding is done too."""
    return pace_of(decode())


class Race(NamedTuple):
    """A replay that is raced on its own board."""

    playback: Playback
    pace: Pace

    @classmethod
    def against(cls, playback: Playback) -> "Race":
        return cls(playback, pace_of(playback.recording))

    @property
    def safe_start(self) -> Cell | None:
        first = self.pace.first_cell
        return None if first in self.playback.layout.mines else first

    def ghost_at(self, time_ms: int) -> tuple[float, float] | None:
        """Returns the recorded pointer as (x, y) in cells, or None once that game has ended."""
        if time_ms > self.pace.time_ms:
            return None
        path = self.playback.trail(self.playback.step_at(time_ms))
        return path[-1] if path else None
