"""Reads AVF, RMV and EVF with ms_toollib, in a worker process, since a damaged file aborts it."""

from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from qtmines.engine.kinds import VIEW_LIMITS, Size
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.replays.headers import read_header
from qtmines.formats.replays.raw import RawReplay, checked_event_count
from qtmines.workers.pool import WorkerPool

T = TypeVar("T")

READING_LIMIT_S = 20
_MEMORY_CAP = 2**30


def read_in_a_worker(format_name: str, data: bytes) -> RawReplay:
    """Starts a worker for this one file, and waits for it."""
    try:
        with (
            TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            closing(WorkerPool(1, Path(folder), READING_LIMIT_S)) as pool,
        ):
            return wait_for_reader(
                pool.submit(read_with_ms_toollib, format_name, data), format_name
            )
    except OSError as error:  # no worker could be started
        raise Refusal(Cause.REPLAY_UNREADABLE, format=format_name) from error


def wait_for_reader(reading: Future[T], format_name: str) -> T:
    """Returns a worker's result. A file that crashes or stalls its reader is unreadable."""
    try:
        return reading.result()
    except Refusal as refusal:
        if refusal.cause is not Cause.WORKER_STOPPED:
            raise
    except RuntimeError:  # content that no check foresaw, or too much for the worker's memory
        pass
    raise Refusal(Cause.REPLAY_UNREADABLE, format=format_name)


def read_with_ms_toollib(format_name: str, data: bytes) -> RawReplay:
    """Reads a replay in this process, from bytes, since ms_toollib opens only UTF-8 paths."""
    from qtmines.workers.limits import prepare_for_untrusted_input

    prepare_for_untrusted_input(_MEMORY_CAP)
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
    checked_event_count(len(records))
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
