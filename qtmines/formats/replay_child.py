"""Reads a replay with ms_toollib. Run it in a child process: a damaged file aborts it."""

import sys
from typing import NamedTuple

from qtmines.engine.kinds import VIEW_LIMITS, Size
from qtmines.refusal import Cause, Refusal

MOST_EVENTS = 400_000
_MEMORY_CAP = 2**30


class RawReplay(NamedTuple):
    board: list[str]
    """`*` is a mine."""
    cell_pixels: int
    player: str
    software: str
    mode: int
    started_at_ms: int
    events: list[tuple[int, str, int, int]]
    """Milliseconds, ms_toollib's name for the event, x and y."""


def read_raw_replay(format_name: str, path: str) -> RawReplay:
    _limit_the_harm()
    try:
        import ms_toollib
    except ImportError:
        raise Refusal(Cause.NO_REPLAY_READER) from None
    try:
        video = getattr(ms_toollib, f"{format_name.capitalize()}Video")(path)
        video.parse()
    except BaseException as error:  # a Rust panic is no `Exception`
        raise Refusal(Cause.REPLAY_UNREADABLE, format=format_name) from error
    Size(video.row, video.column, video.mine_num).checked(VIEW_LIMITS)
    records = video.events
    if len(records) > MOST_EVENTS:
        raise Refusal(Cause.REPLAY_TOO_LONG, most=MOST_EVENTS)
    events = []
    for record in records:
        event = record.event
        if event.is_mouse():
            mouse = event.unwrap_mouse()
            events.append((round(record.time * 1000), mouse.mouse, mouse.x, mouse.y))
    return RawReplay(
        ["".join("*" if value == -1 else "." for value in row) for row in video.board],
        video.pix_size,
        video.player_identifier,
        video.software,
        video.mode,
        video.start_time // 1000,
        events,
    )


def _limit_the_harm() -> None:
    if sys.platform == "win32":
        return
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform == "linux":
        import ctypes

        # A core handler behind a pipe, such as systemd's, ignores the limit above.
        set_dumpable = 4
        ctypes.CDLL(None).prctl(set_dumpable, 0, 0, 0, 0)
        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if hard == resource.RLIM_INFINITY or hard > _MEMORY_CAP:
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_CAP, hard))
