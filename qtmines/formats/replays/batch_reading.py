"""Reads many replays at once, on every core, into the form that the history keeps."""

import hashlib
import re
import shutil
from collections import deque
from collections.abc import Container, Generator, Iterable
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.exports import original_of
from qtmines.formats.recordings import encode_recording
from qtmines.formats.replays.finding import Found
from qtmines.formats.replays.mvf import CLONE
from qtmines.formats.replays.reading import (
    METASWEEPER,
    READING_LIMIT_S,
    checked_format,
    read_raw_replay,
    recording_from,
)
from qtmines.play.figures import Summary, date_ms, summarize
from qtmines.play.recording import Disagreement, Original, Recording
from qtmines.play.runner import GameRunner
from qtmines.workers.pool import WorkerPool, core_count, wait_for_any

_MOST_WORKERS = 4
_FILES_AHEAD = 4
"""For each worker."""
_NOT_ABOUT_THE_FILE = (Cause.NO_REPLAY_READER, Cause.REPLAY_READER_BROKEN)


class ReadGame(NamedTuple):
    identity: str
    """The same for one game in any file and format."""
    undated_identity: str
    """What it would be from a file that has lost the date, as a RAWVF may have."""
    summary: Summary
    started_at_ms: int
    date_ms: int
    """Both are 0 if the file does not say."""
    player: str
    source: str
    layout: Layout
    disagreement: Disagreement | None
    recording: bytes
    original: Original
    digest: bytes


class Reading(NamedTuple):
    file: Found
    outcome: ReadGame | Refusal | None
    """None if its digest was known."""


class _Turn(NamedTuple):
    file: Found
    outcome: Future[ReadGame] | Refusal | None
    format_name: str = ""


def read_replays(
    files: Iterable[Found], known_digests: Container[bytes], scratch: Path
) -> Generator[Reading, None, None]:
    """In the order given, less the files of other kinds. The folder `scratch` is removed after."""
    workers = min(core_count(), _MOST_WORKERS)
    pool = WorkerPool(workers, scratch, READING_LIMIT_S)
    turns: deque[_Turn] = deque()
    try:
        for file in files:
            if file.content is not None:
                turns.append(_begin(file, known_digests, pool))
            if len(turns) >= workers * _FILES_AHEAD:
                yield _finish(turns.popleft())
        while turns:
            yield _finish(turns.popleft())
    finally:
        pool.close()
        shutil.rmtree(scratch, ignore_errors=True)


def _begin(file: Found, known_digests: Container[bytes], pool: WorkerPool) -> _Turn:
    if not callable(file.content):
        return _Turn(file, file.content and _bare(file.content))
    try:
        data = file.content()
        if _digest(data) in known_digests:
            return _Turn(file, None)
        format_name = checked_format(Path(file.name), data)
    except Refusal as refusal:
        return _Turn(file, _bare(refusal))
    return _Turn(file, pool.submit(read_game, file.name, format_name, data), format_name)


def _finish(turn: _Turn) -> Reading:
    if not isinstance(turn.outcome, Future):
        return Reading(turn.file, turn.outcome)
    unreadable = Refusal(Cause.REPLAY_UNREADABLE, format=turn.format_name)
    wait_for_any([turn.outcome])
    try:
        return Reading(turn.file, turn.outcome.result())
    except Refusal as refusal:
        if refusal.cause in _NOT_ABOUT_THE_FILE:
            raise
        has_crashed = refusal.cause is Cause.WORKER_STOPPED
        return Reading(turn.file, unreadable if has_crashed else _bare(refusal))
    except RuntimeError:  # content that no check foresaw, or too much for the worker's memory
        return Reading(turn.file, unreadable)


def _bare(refusal: Refusal) -> Refusal:
    """A traceback would keep the file's content for as long as the refusal is listed."""
    details = refusal.details
    if isinstance(error := details.get("error"), OSError):
        details = details | {"error": OSError(*error.args)}
    return Refusal(refusal.cause, **details)


def read_game(name: str, format_name: str, data: bytes) -> ReadGame:
    """Run it in a worker: a damaged file aborts the process."""
    recording = recording_from(read_raw_replay(format_name, data), format_name)
    summary = summarize(recording, GameRunner.through(recording))
    assert recording.layout is not None
    return ReadGame(
        _identity(recording, recording.layout, summary),
        _identity(replace(recording, started_at_ms=0), recording.layout, summary),
        summary,
        recording.started_at_ms,
        date_ms(recording, summary),
        recording.player,
        _program(recording.software, format_name),
        recording.layout,
        recording.disagreement,
        encode_recording(recording),
        original_of(name, format_name, data),
        _digest(data),
    )


def _digest(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=16).digest()


def _identity(recording: Recording, layout: Layout, summary: Summary) -> str:
    """It is stored, so what goes into it must not change."""
    facts = (summary.time_ms, recording.started_at_ms // 1000, *layout.to_rows(), recording.player)
    return _digest("\n".join(map(str, facts)).encode(errors="replace")).hex()


def _program(software: str, format_name: str) -> str:
    """Without its version, so that one filter finds all its games."""
    if format_name == "MVF":
        return CLONE
    if software.startswith(METASWEEPER):
        return "Metasweeper"
    return re.sub(r"\s*v?\d+\.\d.*", "", software[:100]).strip() or format_name
