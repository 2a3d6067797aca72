"""Opens, copies and checks a history file. SQLite guards its structure, and checksums its rows."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from zlib import crc32

from qtmines.storage.migrations import MIGRATIONS, correct_old_games
from qtmines.storage.notices import IoFailure, io_failure_of
from qtmines.storage.past_game import COLUMN_NAMES, game_of

ProgressCallback = Callable[[float], object]
"""It is given the share that is done, and may raise to stop the work."""

_PAGES_A_STEP, _LEAST_PAGE = 1000, 512
# Python 3.10 does not give an error's code, but SQLite's words for each are fixed.
_IO_FAILURES = {
    "database is locked": IoFailure.HELD,
    "locking protocol": IoFailure.HELD,
    "database or disk is full": IoFailure.FULL,
    "access permission denied": IoFailure.NO_PERMISSION,
    "attempt to write a readonly database": IoFailure.NO_PERMISSION,
    "unable to open database file": IoFailure.HELD if os.name == "nt" else IoFailure.NO_PERMISSION,
    "disk I/O error": IoFailure.DISK_ERROR,
}


class FromNewerVersion(Exception):
    """The history or a change was written by a later release, and must be left alone."""


ERRORS = (sqlite3.Error, UnicodeDecodeError, OSError)
"""What using a history file can raise. SQLite's message about a garbled schema may not decode."""


def io_failure_in(error: Exception) -> IoFailure | None:
    """Returns the error's I/O cause, or None for damage or a bug, which `is_sound` tells apart."""
    reraise_interrupt(error)
    return io_failure_of(error) if isinstance(error, OSError) else _IO_FAILURES.get(str(error))


def reraise_interrupt(error: Exception) -> None:
    """Raises KeyboardInterrupt if Ctrl+C stopped one of our SQL functions, which is no damage."""
    if str(error) == "user-defined function raised exception":
        raise KeyboardInterrupt from error


def as_argument(value: str) -> str:
    """Returns SQL that passes text to our functions as bytes, as damaged text may be no UTF-8."""
    return f"CASE typeof({value}) WHEN 'text' THEN CAST({value} AS BLOB) ELSE {value} END"


def connect(name: Path | str, timeout_s: float = 5) -> sqlite3.Connection:
    """Opens a database, with our SQL functions. A name of "" gives a temporary one."""
    is_uri = isinstance(name, str) and name.startswith("file:")
    database = sqlite3.connect(
        name, timeout=timeout_s, isolation_level=None, check_same_thread=False, uri=is_uri
    )
    database.text_factory = lambda data: data.decode(errors="replace")
    database.create_function("checksum", -1, _checksum, deterministic=True)
    database.create_function("is_a_game", -1, _is_a_game, deterministic=True)
    return database


def connect_to_read(path: Path, timeout_s: float = 5) -> sqlite3.Connection:
    """Opens a history for reading, even in a folder that cannot be written.

    A reader in WAL mode makes files too. Where it cannot, no other program can be writing.
    """
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    if (has_log := _has_log(path)) or os.access(path, os.W_OK):
        database = connect(f"{_uri(path)}?mode=rw", timeout_s)
        try:
            version_of(database)
        except Exception as error:
            database.close()
            if has_log or io_failure_in(error) in (None, IoFailure.HELD):
                raise
        else:
            return database
    return connect(f"{_uri(path)}?immutable=1")


def logs_of(path: Path) -> list[Path]:
    return [Path(f"{path}-wal"), Path(f"{path}-journal")]


def remove_logs(path: Path) -> None:
    for part in (*logs_of(path), Path(f"{path}-shm")):
        part.unlink(missing_ok=True)


def remove(path: Path) -> None:
    remove_logs(path)
    path.unlink(missing_ok=True)


@contextmanager
def scratch(path: Path) -> Iterator[Path]:
    """Clears the path before and after use, including whatever a kill left there."""
    remove(path)
    try:
        yield path
    finally:
        remove(path)


def copy_files(source: Path, target: Path) -> None:
    """Copies a database byte for byte, with any log that a kill left."""
    for old, new in zip([source, *logs_of(source)], [target, *logs_of(target)], strict=True):
        if old.exists():
            shutil.copyfile(old, new)


def copy_into(
    copy: sqlite3.Connection, database: sqlite3.Connection, progress: ProgressCallback = float
) -> None:
    """Copies a database as of one moment, by SQLite's own backup."""
    with database:
        database.execute("BEGIN")
        version_of(database)  # takes the read lock, for which `backup` would wait for ever
        database.backup(
            copy, pages=_PAGES_A_STEP, progress=lambda _, n, of: progress(1 - n / (of or 1))
        )
    copy.execute("PRAGMA journal_mode = DELETE")


def version_of(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise FromNewerVersion
    return version


def is_current(database: sqlite3.Connection) -> bool:
    return version_of(database) == len(MIGRATIONS)


def prepare_to_write(database: sqlite3.Connection) -> None:
    """Inside the caller's transaction, runs the migrations that are due.

    From then on, each row that this connection writes gets its checksum.
    """
    due = range(version_of(database), len(MIGRATIONS))
    for version in due:
        _keep_checksums(database)
        MIGRATIONS[version](database)
        for table in checked_tables(database):
            checksum = _checksum_of(database, table)
            database.execute(f"UPDATE {table} SET crc = {checksum} WHERE crc IS NULL")
        database.execute(f"PRAGMA user_version = {version + 1}")
    _keep_checksums(database)
    if due:
        correct_old_games(database)


def checked_tables(database: sqlite3.Connection) -> list[str]:
    query = """SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
        WHERE t.type = 'table' AND c.name = 'crc'"""
    return [name for (name,) in database.execute(query)]


def columns_of(database: sqlite3.Connection, table: str) -> list[str]:
    return [row[1] for row in database.execute(f"PRAGMA table_info({table})") if row[1] != "crc"]


def is_sound_row(database: sqlite3.Connection, table: str) -> str:
    """Returns an SQL condition that holds if the row's checksum is right."""
    return f"{table}.crc IS {_checksum_of(database, table)}"


def is_plausible_row(database: sqlite3.Connection, table: str) -> str:
    """Returns an SQL check for a row that has no checksum. Zeroed bytes read as a row of nulls."""
    columns = columns_of(database, table)
    if table != "games":
        return f"{columns[0]} NOT NULL"
    added_since_1_0_0 = {"logic": "'standard'", "click_flags": "0", "restart": "NULL"}
    values = (name if name in columns else added_since_1_0_0[name] for name in COLUMN_NAMES)
    return f"is_a_game({', '.join(map(as_argument, values))})"


def is_sound(path: Path, progress: ProgressCallback = float) -> bool:
    """Checks the whole file. Raises if it cannot be read, or comes from a newer release."""
    try:
        with closing(connect_to_read(path)) as database:
            database.execute("BEGIN")
            return _is_sound(database, progress) and not is_cut(path)
    except ERRORS as error:
        if io_failure_in(error):
            raise
        return False


def is_cut(path: Path) -> bool:
    """Whether the file was truncated. SQLite itself notices only a whole page that is missing."""
    size = path.stat().st_size
    return not size or (size % _LEAST_PAGE > 0 and not _has_log(path))


def is_marked_read_only(path: Path) -> bool:
    """Reads a header byte that qtmines never sets, and that the integrity check passes over."""
    with path.open("rb") as file:
        return file.read(19)[18:] > b"\2"


def fact(database: sqlite3.Connection, name: str) -> object:
    rows = database.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchall()
    return rows[0][0] if rows else None


def _has_log(path: Path) -> bool:
    for log in logs_of(path):
        with suppress(FileNotFoundError):  # another process removes it as it closes
            if log.stat().st_size:
                return True
    return False


def _has_a_wrong_type(database: sqlite3.Connection, table: str) -> str:
    """Returns an SQL condition. One bit tells text from bytes, and no checksum covers it."""
    wrong = {"TEXT": "blob", "BLOB": "text"}
    columns = [c for c in database.execute(f"PRAGMA table_info({table})") if c[2] in wrong]
    return " OR ".join(f"typeof({c[1]}) = '{wrong[c[2]]}'" for c in columns) or "0"


def _is_sound(database: sqlite3.Connection, progress: ProgressCallback) -> bool:
    version = version_of(database)
    if version < 1 or not _schema_at(version) <= _schema(database):
        return False
    if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        return False
    queries = ["SELECT 1 FROM games WHERE id NOT IN (SELECT id FROM recordings)"]
    tables = checked_tables(database)
    for table in tables:
        damaged = f"NOT ({is_sound_row(database, table)}) OR {_has_a_wrong_type(database, table)}"
        queries.append(f"SELECT 1 FROM {table} WHERE {damaged}")
    if not tables:
        queries.append(f"SELECT 1 FROM games WHERE NOT {is_plausible_row(database, 'games')}")
    for done, query in enumerate(queries):
        progress(done / len(queries))
        if database.execute(f"{query} LIMIT 1").fetchall():
            return False
    return True


def _schema(database: sqlite3.Connection) -> set[tuple[str, str]]:
    rows = database.execute("SELECT name, CAST(sql AS TEXT) FROM sqlite_master WHERE sql NOT NULL")
    return {(name, "".join(sql.split())) for name, sql in rows}


@cache
def _schema_at(version: int) -> set[tuple[str, str]]:
    with closing(connect(":memory:")) as database:
        for step in MIGRATIONS[:version]:
            step(database)
        return _schema(database)


def _keep_checksums(database: sqlite3.Connection) -> None:
    """Adds triggers that update each row's checksum. A damaged row keeps its old one."""
    for table in checked_tables(database):
        seal = f"UPDATE {table} SET crc = {_checksum_of(database, table)} WHERE rowid = new.rowid"
        was_sound = f"old.crc IS {_checksum_of(database, table, 'old')}"
        changed = f"UPDATE OF {', '.join(columns_of(database, table))} ON {table} WHEN {was_sound}"
        for name, event in ((f"new_{table}", f"INSERT ON {table}"), (f"changed_{table}", changed)):
            database.execute(f"DROP TRIGGER IF EXISTS temp.{name}")
            database.execute(f"CREATE TEMP TRIGGER {name} AFTER {event} BEGIN {seal}; END")


def _checksum_of(database: sqlite3.Connection, table: str, row: str = "") -> str:
    """Returns a row's checksum as SQL. Defaults count as NULL, so a new column changes none."""
    columns = [c for c in database.execute(f"PRAGMA table_info({table})") if c[1] != "crc"]
    values = (f"nullif({row or table}.{c[1]}, {c[4] or 'NULL'})" for c in columns)
    return f"checksum({', '.join(map(as_argument, values))})"


def _checksum(*values: object) -> int:
    parts = [crc32(value) if type(value) is bytes else value for value in values]
    while parts and parts[-1] is None:
        parts.pop()
    return crc32(repr(parts).encode())


def _is_a_game(*row: object) -> bool:
    with suppress(ValueError, TypeError, OverflowError):
        return bool(game_of([v.decode(errors="replace") if type(v) is bytes else v for v in row]))
    return False


def _uri(path: Path) -> str:
    """Returns the file's URI. SQLite takes a network share only as a path, with no host part."""
    uri = path.absolute().as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////")
