"""The game clock, in milliseconds."""

import sys
import time
from collections.abc import Callable

_STAMP_RANGE = 2**32
_LONGEST_BELIEVABLE_LAG_MS = 30_000
STAMP_TICK_MS = 16 if sys.platform == "win32" else 0


def monotonic_ms() -> int:
    return time.perf_counter_ns() // 1_000_000  # on Windows, `time.monotonic` ticks coarsely


class Clock:
    """Times inputs by their own stamps, so that a slow repaint costs the player nothing.

    Stamps count from an unknown zero and wrap at 32 bits. They are mapped onto the monotonic
    clock by an offset that stays fixed while the clock runs, which keeps their differences exact.

    Windows' stamps move only once a tick. An input that is handled within a tick of its stamp is
    timed more exactly by the monotonic clock, so there a stamp serves only an input that waited.
    """

    def __init__(self, now: Callable[[], int] = monotonic_ms, elapsed_ms: int = 0) -> None:
        self._now = now
        self._reached = elapsed_ms
        self._origin: int | None = None
        self._stamp_offset: int | None = None

    @property
    def is_running(self) -> bool:
        return self._origin is not None

    def instant(self, stamp: int | None = None) -> int:
        """Returns when an input with this stamp happened, on the monotonic clock."""
        now = self._now()
        if not stamp:
            return now
        if self._stamp_offset is not None:
            half = _STAMP_RANGE // 2
            lag = (now - stamp - self._stamp_offset + half) % _STAMP_RANGE - half
            # A negative lag shows that the offset was learned from an input that came late.
            if self.is_running or 0 <= lag <= _LONGEST_BELIEVABLE_LAG_MS:
                if abs(lag) <= STAMP_TICK_MS or lag > _LONGEST_BELIEVABLE_LAG_MS:
                    return now
                return now - lag + STAMP_TICK_MS // 2  # the middle of its tick
        self._stamp_offset = now - stamp
        return now

    def read(self) -> int:
        """Returns the time to display. Unlike `advance`, it lets a late input keep its time."""
        return self._elapsed(self._now())

    def advance(self, instant: int) -> int:
        self._reached = self._elapsed(instant)
        return self._reached

    def start(self, instant: int) -> None:
        if self._origin is None:
            self._origin = instant - self._reached

    def stop(self, instant: int) -> None:
        self.advance(instant)
        self._origin = None

    def _elapsed(self, instant: int) -> int:
        return self._reached if self._origin is None else max(self._reached, instant - self._origin)
