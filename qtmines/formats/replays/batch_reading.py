"""Reads many replays at once, on every core, into the form that the history keeps."""

import hashlib
import re
import shutil
from collections.abc import Container, Generator, Iterable
from concurrent.futures import Future
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.recordings import encode_recording
from qtmines.formats.replays.exports import original_of
from qtmines.formats.replays.finding import FoundFile
from qtmines.formats.replays.mvf import CLONE
from qtmines.formats.replays.reading import (
    METASWEEPER,
    checked_format,
    read_raw_replay,
    recording_from,
)
from qtmines.formats.replays.rule_check import Doubt, doubt_about
from qtmines.formats.replays.toollib import READING_LIMIT_S, wait_for_reader
from qtmines.play.figures import Summary, date_ms, summarize
from qtmines.play.recording import Original, Recording
from qtmines.play.runner import GameRunner
from qtmines.workers.pool import WorkerPool, core_count, read_ahead

_MOST_WORKERS = 4
_FILES_AHEAD = 4
"""For each worker."""
_NOT_ABOUT_THE_FILE = (Cause.NO_REPLAY_READER, Cause.REPLAY_READER_BROKEN)


class ReadGame(NamedTuple):
    """A replay in the form that the history keeps."""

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
    doubt: Doubt | None
    recording: bytes
    original: Original
    digest: bytes


class FileOutcome(NamedTuple):
    """A file, and its game or why it has none."""

    file: FoundFile
    outcome: ReadGame | Refusal | None
    """None if its digest was known."""


class _PendingFile(NamedTuple):
    file: FoundFile
    outcome: Future[ReadGame] | Refusal | None
    format_name: str = ""


def read_replays(
    files: Iterable[FoundFile], known_digests: Container[bytes], scratch: Path
) -> Generator[FileOutcome, None, None]:
    """Yields the replays in order, and skips other files. It removes `scratch` at the end."""
    workers = min(core_count(), _MOST_WORKERS)
    try:
        with closing(WorkerPool(workers, scratch, READING_LIMIT_S)) as pool:
            replays = (file for file in files if file.content is not None)
            pending = (_submit(file, known_digests, pool) for file in replays)
            yield from map(_wait_for, read_ahead(pending, workers * _FILES_AHEAD))
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _submit(file: FoundFile, known_digests: Container[bytes], pool: WorkerPool) -> _PendingFile:
    if not callable(file.content):
        return _PendingFile(file, file.content and _without_traceback(file.content))
    try:
        data = file.content()
        if _digest(data) in known_digests:
            return _PendingFile(file, None)
        format_name = checked_format(Path(file.name), data)
    except Refusal as refusal:
        return _PendingFile(file, _without_traceback(refusal))
    return _PendingFile(file, pool.submit(read_game, file.name, format_name, data), format_name)


def _wait_for(pending: _PendingFile) -> FileOutcome:
    file, outcome, format_name = pending
    if not isinstance(outcome, Future):
        return FileOutcome(file, outcome)
    try:
        return FileOutcome(file, wait_for_reader(outcome, format_name))
    except Refusal as refusal:
        if refusal.cause in _NOT_ABOUT_THE_FILE:
            raise
        return FileOutcome(file, _without_traceback(refusal))


def _without_traceback(refusal: Refusal) -> Refusal:
    """Copies the refusal. Its traceback would keep the file's content in memory."""
    details = refusal.details
    if isinstance(error := details.get("error"), OSError):
        details = details | {"error": OSError(*error.args)}
    return Refusal(refusal.cause, **details)


def read_game(name: str, format_name: str, data: bytes) -> ReadGame:
    """Reads one replay. It must run in a worker, since a damaged file aborts the process."""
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
        doubt_about(recording),
        encode_recording(recording),
        original_of(name, format_name, data),
        _digest(data),
    )


def _digest(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=16).digest()


def _identity(recording: Recording, layout: Layout, summary: Summary) -> str:
    """Returns the game's id. Ids are stored, so what goes into them must not change."""
    facts = (summary.time_ms, recording.started_at_ms // 1000, *layout.to_rows(), recording.player)
    return _digest("\n".join(map(str, facts)).encode(errors="replace")).hex()


def _program(software: str, format_name: str) -> str:
    """Returns the program's name without its version, so that one filter finds all its games."""
    if format_name == "MVF":
        return CLONE
    if software.startswith(METASWEEPER):
        return "Metasweeper"
    return re.sub(r"\s*v?\d+\.\d.*", "", software[:100]).strip() or format_name
