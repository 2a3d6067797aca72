"""Takes rows out of one history and merges them into another, as restoring and undoing do.

On its way a row has no checksum, and names its game by `game_id`. Merging it twice adds nothing.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from qtmines.errors.refusal import Refusal
from qtmines.formats.recordings import decode_recording

Row = dict[str, Any]

GAME_TABLES = ("games", "recordings", "originals", "studies", "timings", "mistakes")
PROGRESS_TABLES = ("puzzle_figures", "topic_tallies", "lessons", "daily_results", "mistakes")
"""The rating comes before the scores, by which it is weighed."""

_OWNER = dict.fromkeys(GAME_TABLES[1:], "id") | {"mistakes": "game"}
_RATED = "(SELECT total(tried) FROM topic_tallies)"
_IS_BETTER = "excluded.won > ifnull(won, -1)"
_QUERIES = {
    "games": """SELECT games.*, ifnull(at_ms, 0) AS import_at_ms, ifnull(label, '') AS import_label
        FROM games LEFT JOIN imports ON imports.id = import_id WHERE {games} ORDER BY games.id""",
    "puzzle_figures": f"""SELECT *, {_RATED} AS rated FROM puzzle_figures
        WHERE name != 'reset_after'""",
    **{
        table: f"""SELECT {table}.*, game_id FROM games JOIN {table} ON {table}.{owner} = games.id
            WHERE {{games}} ORDER BY {table}.id"""
        for table, owner in _OWNER.items()
    },
}
# Of two that differ, the one that is further along stands.
_ON_CONFLICT = {
    "recordings": "(id) DO UPDATE SET data = excluded.data WHERE length(data) = 0",
    "mistakes": """(layout, view) DO UPDATE SET answers = excluded.answers,
        streak = excluded.streak, due_at_ms = excluded.due_at_ms
        WHERE excluded.answers > answers""",
    "lessons": """(name) DO UPDATE SET step = max(step, excluded.step),
        finished = max(finished, excluded.finished)""",
    "puzzle_figures": f"""(name) DO UPDATE SET value = excluded.value
        WHERE CASE WHEN name GLOB 'best_*' THEN excluded.value > value
        ELSE :rated > {_RATED} END""",
    "topic_tallies": """(topic) DO UPDATE SET tried = excluded.tried, solved = excluded.solved
        WHERE excluded.tried > tried""",
    "daily_results": f"""(day) DO UPDATE SET later = max(later, excluded.later),
        won = CASE WHEN {_IS_BETTER} THEN excluded.won ELSE won END,
        time_ms = CASE WHEN {_IS_BETTER} THEN excluded.time_ms ELSE time_ms END""",
}


def rows_of(database: sqlite3.Connection, table: str, games: str = "1") -> Iterator[Row]:
    """Yields a table's rows. `games` is an SQL condition on the games that they belong to."""
    rows = database.execute(_QUERIES.get(table, f"SELECT * FROM {table}").format(games=games))
    names = [column[0] for column in rows.description]
    for values in rows:
        yield {name: value for name, value in zip(names, values, strict=True) if name != "crc"}


def merge_row(database: sqlite3.Connection, table: str, row: Row) -> None:
    """Adds or merges one row. A game keeps the `id` that it brings, if that is free."""
    row = dict(row)
    if table in _OWNER:
        row.pop("id", None)
        row[_OWNER[table]] = place_of(database, row.pop("game_id"))
        if row[_OWNER[table]] is None:
            return
    elif table == "games":
        if place_of(database, row["game_id"]) is not None:
            return
        if database.execute("SELECT 1 FROM games WHERE id = ?", (row.get("id"),)).fetchall():
            del row["id"]
        if "import_at_ms" in row:
            origin = row.pop("import_at_ms"), row.pop("import_label")
            row["import_id"] = row["import_id"] and _import_number(database, origin)
    columns = [name for name in row if name.isidentifier() and name != "rated"]
    database.execute(
        f"""INSERT INTO {table} ({", ".join(columns)}) VALUES (:{", :".join(columns)})
        ON CONFLICT {_ON_CONFLICT.get(table, "DO NOTHING")}""",
        row,
    )


def add_game(database: sqlite3.Connection, row: Row, recording: bytes) -> None:
    merge_row(database, "games", row)
    merge_row(database, "recordings", {"game_id": row["game_id"], "data": recording})


def place_of(database: sqlite3.Connection, game_id: str) -> int | None:
    rows = database.execute("SELECT id FROM games WHERE game_id = ?", (game_id,)).fetchall()
    return rows[0][0] if rows else None


def start_of(database: sqlite3.Connection, place: int) -> tuple[object, int] | None:
    """Returns a game's layout and starting time, which its exported replay has too."""
    query = "SELECT CAST(data AS BLOB) FROM recordings WHERE id = ?"
    for (data,) in database.execute(query, (place,)).fetchall():
        with suppress(Refusal):
            recording = decode_recording(data)
            return recording.layout, recording.started_at_ms
    return None


def drop_exported_duplicates(database: sqlite3.Connection) -> None:
    """Deletes an imported replay of a game if the history now holds the game itself."""
    query = """SELECT twin.id, own.id FROM games AS twin JOIN games AS own USING (time_ms, bbbv)
        WHERE twin.import_id NOT NULL AND twin.source = 'qtmines' AND own.import_id IS NULL"""
    for twin, own in database.execute(query).fetchall():
        if (start := start_of(database, twin)) and start == start_of(database, own):
            database.execute("UPDATE mistakes SET game = ? WHERE game = ?", (own, twin))
            database.execute("DELETE FROM games WHERE id = ?", (twin,))


def _import_number(database: sqlite3.Connection, origin: tuple[int, str]) -> int | None:
    query = "SELECT id FROM imports WHERE at_ms = ? AND label = ?"
    if found := database.execute(query, origin).fetchall():
        return int(found[0][0])
    return database.execute("INSERT INTO imports (at_ms, label) VALUES (?, ?)", origin).lastrowid
