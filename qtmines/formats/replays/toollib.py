"""Reads AVF, RMV and EVF with ms_toollib. Run it in a child process: a damaged file aborts it."""

from qtmines.engine.kinds import VIEW_LIMITS, Size
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.replays.headers import read_header
from qtmines.formats.replays.raw import MOST_EVENTS, RawReplay

_MEMORY_CAP = 2**30


def read_with_ms_toollib(format_name: str, data: bytes) -> RawReplay:
    """Takes the content, since ms_toollib can open only paths that are UTF-8."""
    from qtmines.workers.child_process import limit_the_harm

    limit_the_harm(_MEMORY_CAP)
    try:
        import ms_toollib
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "ms_toollib":
            raise Refusal(Cause.NO_REPLAY_READER) from None
        reason = " ".join(str(error).split()) or type(error).__name__
        raise Refusal(Cause.REPLAY_READER_BROKEN, reason=reason) from None
    try:
        video = getattr(ms_toollib, f"{format_name.capitalize()}Video")(raw_data=data)
        video.parse()
        header = read_header(format_name, data)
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
        header,
        video.end_time // 1000 if format_name == "EVF" else 0,
    )
