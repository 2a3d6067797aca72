"""Builds a new history from each sound row of a damaged one, and the rest from its backups."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from qtmines.storage import database as db
from qtmines.storage.migrations import correct_old_games
from qtmines.storage.notices import IoFailure, Recovery
from qtmines.storage.past_game import date_at

_PAGE, _HEADER = 4096, 100
_PAGE_COUNT = slice(28, 32)
_LAST_ID, _MISSES_A_STRIDE = 2**24, 250
_TIDYING = (
    "DELETE FROM games WHERE game_id IN deleted_since",
    # A new game must not take the id of one that a backup or the trash still knows.
    """UPDATE sqlite_sequence SET seq = max(seq, ifnull((
        SELECT max(json_extract(row, '$.id')) FROM deleted WHERE source = 'games'
    ), 0)) WHERE name = 'games'""",
    "DELETE FROM deleted WHERE deletion NOT IN (SELECT id FROM deletions)",
    "DELETE FROM mistakes WHERE game NOT IN (SELECT id FROM games)",
    *(
        f"DELETE FROM {table} WHERE id NOT IN (SELECT id FROM games)"
        for table in ("recordings", "originals", "studies", "timings")
    ),
    """INSERT OR IGNORE INTO imports (id, at_ms, label)
    SELECT import_id, max(ended_at_ms), '' FROM games WHERE import_id NOT NULL GROUP BY 1""",
)


def rebuild(new: sqlite3.Connection, damaged: Path, backups: list[Path]) -> Recovery:
    """Fills `new`, which is empty and in a transaction. Backups come newest first.

    They share the damaged file's row ids.
    """
    backups, sound = _backups_until_sound(backups)
    known_roots = _roots_in(new)
    if sound is not None:
        with closing(db.connect_to_read(sound)) as backup:
            known_roots = _roots_in(backup)
    if damaged.exists():
        _take_rows(new, damaged, known_roots)
    stamp = db.fact(new, "stamp")
    new.execute(
        """CREATE TEMP TABLE deleted_since AS SELECT json_extract(row, '$.game_id') FROM deleted
        WHERE source = 'games' EXCEPT SELECT game_id FROM games"""
    )
    for path in backups:
        _take_rows(new, path, known_roots)
    for statement in _TIDYING:
        new.execute(statement)
    correct_old_games(new)
    without_replay = "SELECT id, x'' FROM games WHERE id NOT IN (SELECT id FROM recordings)"
    lost_replays = new.execute(f"INSERT INTO recordings (id, data) {without_replay}").rowcount
    games = {place for (place,) in new.execute("SELECT id FROM games")}
    if sound is None:
        return Recovery(len(games), len(games), lost_replays, None, is_whole=False)
    with closing(db.connect_to_read(sound)) as backup:
        newer = games.difference(place for (place,) in backup.execute("SELECT id FROM games"))
        is_whole = stamp == db.fact(backup, "stamp")
    date = date_at(sound.stat().st_mtime_ns // 10**6)
    return Recovery(len(games), len(newer), lost_replays, date, is_whole)


def _backups_until_sound(backups: list[Path]) -> tuple[list[Path], Path | None]:
    """Lists the readable backups up to the first sound one. Raises if one is only held."""
    readable: list[Path] = []
    for backup in backups:
        try:
            if db.is_sound(backup):
                return [*readable, backup], backup
            readable.append(backup)
        except (*db.ERRORS, db.FromNewerVersion) as error:
            if db.io_failure_in(error) is IoFailure.HELD:
                raise
    return readable, None


def _take_rows(new: sqlite3.Connection, source: Path, known_roots: dict[str, int]) -> None:
    """Rescues a file's rows from a copy with a new header and schema, as those may be damaged."""
    with db.scratch(Path(f"{source}.salvage")) as copy:
        db.copy_files(source, copy)
        _overwrite(copy, _first_page(new, "games", 2, copy)[:_HEADER])
        roots = known_roots
        with suppress(*db.ERRORS), closing(_connect_leniently(copy)) as database:
            roots = {"games": 2} | (_roots_in(database) or roots)
        for test in (db.is_sound_row, _is_an_old_row):
            found = False
            for table in roots.keys() & db.checked_tables(new):
                _overwrite(copy, _first_page(new, table, roots[table], copy))
                with closing(_connect_leniently(copy)) as database:
                    found |= _take_table(new, database, table, test(new, table))
            if found:  # else it may be from before there were checksums
                return


def _is_an_old_row(schema: sqlite3.Connection, table: str) -> str:
    """Returns an SQL check for a row with no checksum, whose page may be another table's."""
    is_old = table not in ("facts", "deletions", "deleted")
    return f"crc IS NULL AND {db.is_plausible_row(schema, table)}" if is_old else "0"


def _take_table(new: sqlite3.Connection, source: sqlite3.Connection, table: str, test: str) -> bool:
    """Copies the rows that pass the test, probing past damage. Returns whether there were any."""
    columns, start, misses, found = db.columns_of(new, table), 0, 0, False
    texts = [row[1] for row in new.execute(f"PRAGMA table_info({table})") if row[2] == "TEXT"]
    marks = ", ".join("CAST(? AS TEXT)" if column in texts else "?" for column in columns)
    insert = f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) VALUES ({marks})"
    failures: list[sqlite3.Error] = []

    def keep(rowid: int, *row: object) -> None:
        nonlocal start, misses, found
        found = True
        if rowid >= start:
            start, misses = rowid + 1, 0
        try:
            new.execute(insert, row)
        except sqlite3.Error as error:  # such as a full disk, and no fault of the row
            failures.append(error)

    # By a function, since a cursor reads ahead, and so drops the last row before the damage.
    source.create_function("keep", -1, keep)
    query = f"""SELECT count(keep(rowid, {", ".join(map(db.as_argument, columns))}))
        FROM {table} NOT INDEXED WHERE rowid >= ? AND {test}"""
    while start < _LAST_ID:
        try:
            source.execute(query, (start,)).fetchall()
            break
        except (*db.ERRORS, MemoryError) as error:
            db.reraise_interrupt(error)
        misses += 1
        start += 2 ** (misses // _MISSES_A_STRIDE)
    if failures:
        raise failures[0]
    return found


def _first_page(schema: sqlite3.Connection, table: str, root: int, beside: Path) -> bytes:
    """Builds the first page of a database with just this table, whose rows begin at `root`."""
    (create,) = schema.execute("SELECT sql FROM sqlite_master WHERE name = ?", (table,)).fetchone()
    with db.scratch(Path(f"{beside}.page")) as path:
        with closing(_connect_leniently(path)) as database:
            database.execute(f"PRAGMA page_size = {_PAGE}")
            database.execute(create)
            database.execute("UPDATE sqlite_master SET rootpage = ? WHERE name = ?", (root, table))
        page = bytearray(path.read_bytes()[:_PAGE])
    page[_PAGE_COUNT] = bytes(4)  # then SQLite goes by the file's size
    return bytes(page)


def _roots_in(database: sqlite3.Connection) -> dict[str, int]:
    return dict(database.execute("SELECT name, rootpage FROM sqlite_master WHERE type = 'table'"))


def _connect_leniently(path: Path) -> sqlite3.Connection:
    database = db.connect(path)
    database.executescript(
        "PRAGMA writable_schema = ON; PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF"
    )
    return database


def _overwrite(path: Path, start: bytes) -> None:
    with path.open("r+b") as file:
        file.write(start)
