"""The one file that holds everything: a zip of the history, the hero board and the options."""

import json
import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.files import LARGEST_FILE, open_to_read
from qtmines.storage import database as db
from qtmines.storage import merging, trash
from qtmines.storage.files import files_in, settings_folder, writing
from qtmines.storage.hero_entry import HeroEntry, entry_from_json
from qtmines.storage.history_file import HistoryFile
from qtmines.storage.notices import IoFailure

FORMAT, VERSION = "qtmines-backup", 1
_SETTINGS, _HISTORY = "qtmines.json", "history.sqlite3"
_TABLES = tuple(dict.fromkeys((*merging.GAME_TABLES, "players", *merging.PROGRESS_TABLES)))
_CHUNK = 2**20
ROWS_A_STEP = 200
_UNPACKING_ERRORS = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(ValueError, LookupError, TypeError),
)


class RestoreResult(NamedTuple):
    """How many games a restore added, and the settings that the backup holds."""

    added: int
    already_there: int
    heroes: list[HeroEntry]
    options: dict[str, str]
    """These and `heroes` are still to be merged, on the thread that owns the settings."""


def write_backup(
    path: Path,
    history: HistoryFile,
    heroes: list[HeroEntry],
    options: dict[str, str],
    progress: db.ProgressCallback,
) -> int:
    """Returns the number of games. Raises Refusal or HistoryUnavailable, leaving no file."""
    in_use = [history.path, *files_in(settings_folder(), "qtmines.ini*")]
    if path.resolve() in map(Path.resolve, in_use):
        raise Refusal(Cause.FILE_IN_USE)
    settings = {"format": FORMAT, "version": VERSION, "options": options}
    text = json.dumps(settings | {"heroes": [entry.to_json() for entry in heroes]}, indent=1)
    with _scratch_file() as scratch:
        games = history.read(partial(_snapshot, scratch, progress), is_thorough=True)
        with writing(path) as file, ZipFile(file, "w", ZIP_DEFLATED, True, 1) as archive:
            archive.writestr(_SETTINGS, text)
            with scratch.open("rb") as old, archive.open(_HISTORY, "w", force_zip64=True) as new:
                _copy(old, new, scratch.stat().st_size, _part(progress, 0.4, 1))
    return games


def restore_backup(
    path: Path, history: HistoryFile, progress: db.ProgressCallback
) -> RestoreResult:
    """Accepts a history file too. Raises Refusal or HistoryUnavailable, having changed nothing."""
    with _scratch_file() as scratch:
        heroes, options = _unpack(path, scratch, _part(progress, 0, 0.1))
        try:
            if not db.is_sound(scratch, _part(progress, 0.1, 0.2)):
                raise Refusal(Cause.BACKUP_DAMAGED)
        except db.FromNewerVersion as error:
            raise Refusal(Cause.NEWER_VERSION) from error
        with closing(db.connect(scratch)) as source:
            with source:
                source.execute("BEGIN")
                db.prepare_to_write(source)
            added = history.write_or_raise(partial(_merge, source, _part(progress, 0.2, 1)))
            return RestoreResult(added, _count(source, "games") - added, heroes, options)


def _snapshot(scratch: Path, progress: db.ProgressCallback, database: sqlite3.Connection) -> int:
    """Copies the history without its trash. Returns how many games the copy holds."""
    with _refusing_scratch_errors(), closing(db.connect(scratch)) as copy:
        db.copy_into(copy, database, _part(progress, 0.1, 0.3))
        copy.execute("DELETE FROM deletions")
        trash.forget_unused_names(copy)
        copy.execute("VACUUM")  # free pages still hold what was deleted
        return _count(copy, "games")


def _unpack(
    path: Path, scratch: Path, progress: db.ProgressCallback
) -> tuple[list[HeroEntry], dict[str, str]]:
    with open_to_read(path) as file:
        start = file.read(_CHUNK)
        if start.startswith(b"SQLite format 3\0") and b"CREATE TABLE recordings" in start:
            db.copy_files(path, scratch)
            return [], {}
        try:
            with ZipFile(file) as archive:
                with archive.open(_SETTINGS) as member:
                    settings = json.loads(member.read(LARGEST_FILE))
                if settings["format"] != FORMAT:
                    raise Refusal(Cause.NOT_A_BACKUP)
                if settings["version"] > VERSION:
                    raise Refusal(Cause.NEWER_VERSION)
                with archive.open(_HISTORY) as old, scratch.open("wb") as new:
                    _copy(old, new, archive.getinfo(_HISTORY).file_size, progress)
            options = {
                key: str.encode(value).decode()  # or it is no text
                for key, value in dict(settings["options"]).items()
                if re.fullmatch("[a-z_]+/[a-z_]+", key)
            }
            return list(filter(None, map(entry_from_json, settings["heroes"]))), options
        except Refusal:
            raise
        except _UNPACKING_ERRORS as error:
            if db.io_failure_in(error) is IoFailure.FULL:
                raise
            is_ours = _SETTINGS.encode() in start[:100] or _HISTORY.encode() in start
            cause = Cause.BACKUP_DAMAGED if is_ours else Cause.NOT_A_BACKUP
            raise Refusal(cause if start else Cause.EMPTY) from error


def _merge(
    source: sqlite3.Connection, progress: db.ProgressCallback, target: sqlite3.Connection
) -> int:
    before, total = _count(target, "games"), sum(_count(source, table) for table in _TABLES)
    rows = ((table, row) for table in _TABLES for row in merging.rows_of(source, table))
    for done, (table, row) in enumerate(rows):
        if done % ROWS_A_STEP == 0:
            progress(done / total)
        row.pop("id", None)
        merging.merge_row(target, table, row)
    merging.drop_exported_duplicates(target)
    progress(1)
    return _count(target, "games") - before


@contextmanager
def _scratch_file() -> Iterator[Path]:
    with (
        _refusing_scratch_errors(),
        TemporaryDirectory(prefix="qtmines-", ignore_cleanup_errors=True) as folder,
    ):
        yield Path(folder, _HISTORY)


@contextmanager
def _refusing_scratch_errors() -> Iterator[None]:
    try:
        yield
    except db.ERRORS as error:
        if db.io_failure_in(error) is None:
            raise
        raise Refusal(Cause.NO_SCRATCH_ROOM, error=error) from error


def _copy(old: IO[bytes], new: IO[bytes], size: int, progress: db.ProgressCallback) -> None:
    while chunk := old.read(_CHUNK):
        new.write(chunk)
        progress(old.tell() / size)


def _count(database: sqlite3.Connection, table: str) -> int:
    return int(database.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


def _part(progress: db.ProgressCallback, start: float, end: float) -> db.ProgressCallback:
    return lambda share: progress(start + (end - start) * share)
