"""The history's schema, as the steps that build it.

To change it, append a step. Never edit or reorder one that was released: a file's version is the
number of steps that it has been through, and a schema unlike theirs is taken for damage.
A step runs inside a transaction, so it must neither commit nor call `executescript`, which does.
"""

import sqlite3
import struct
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from qtmines.errors.refusal import Refusal
from qtmines.formats.recordings import decode_recording, encode_recording, has_a_disagreement
from qtmines.formats.replays.headers import evf_fields, rmv_mode
from qtmines.formats.replays.modes import kind_in, practice_in
from qtmines.formats.replays.raw import EvfMode
from qtmines.formats.replays.rule_check import with_its_rule_checked
from qtmines.play.figures import LONGEST_RESTART_MS, had_barely_begun, summarize
from qtmines.play.runner import GameRunner
from qtmines.storage.past_game import KIND_COLUMNS, kind_row


def _create(database: sqlite3.Connection, *definitions: str) -> None:
    for definition in definitions:
        sort, rest = definition.split(" ", 1)
        database.execute(f"CREATE {sort} IF NOT EXISTS {rest}")


def _create_games_and_recordings(database: sqlite3.Connection) -> None:
    database.execute(
        """CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, game_id TEXT NOT NULL UNIQUE,
    ended_at_ms INTEGER NOT NULL, player TEXT NOT NULL,
    rows INTEGER NOT NULL, columns INTEGER NOT NULL, mines INTEGER NOT NULL, start TEXT NOT NULL,
    outcome TEXT NOT NULL, ranked INTEGER NOT NULL, time_ms INTEGER NOT NULL,
    bbbv INTEGER NOT NULL, bbbv_solved INTEGER NOT NULL,
    left_clicks INTEGER NOT NULL, right_clicks INTEGER NOT NULL, chords INTEGER NOT NULL,
    no_flags INTEGER NOT NULL, paused INTEGER NOT NULL
)"""
    )
    database.execute(
        "CREATE INDEX IF NOT EXISTS games_by_kind ON games (rows, columns, mines, start)"
    )
    database.execute(
        "CREATE TABLE IF NOT EXISTS recordings (id INTEGER PRIMARY KEY, data BLOB NOT NULL)"
    )


def _correct_abandoned_games_and_views(database: sqlite3.Connection) -> None:
    """Corrects 1.0.0, which ranked no abandoned game and credited a loaded view's 3BV."""
    ranked, solved = [], []
    query = "SELECT id, outcome, data FROM games JOIN recordings USING (id) WHERE NOT ranked"
    for place, outcome, data in database.execute(query):
        with suppress(zlib.error, TypeError, Refusal):  # a damaged one leaves its row as it is
            # These facts follow the layout, at the start. Decoding all would take minutes.
            start = zlib.decompressobj().decompress(data[5:], 1200)
            if outcome == "abandoned" and b'"view": null, "practice": []' in start:
                ranked.append((place,))
            elif b'"view": [' in start:
                solved.append((_solved_by_the_player(data), place))
    database.executemany("UPDATE games SET ranked = 1 WHERE id = ?", ranked)
    database.executemany("UPDATE games SET bbbv_solved = ? WHERE id = ?", solved)


def _solved_by_the_player(data: bytes) -> int:
    recording = decode_recording(data)
    return summarize(recording, GameRunner.through(recording)).bbbv_solved


def _note_merged_changes(database: sqlite3.Connection) -> None:
    database.execute("CREATE TABLE IF NOT EXISTS merged_changes (name TEXT PRIMARY KEY)")


def _grade_no_guess_games(database: sqlite3.Connection) -> None:
    database.execute("ALTER TABLE games ADD COLUMN logic TEXT NOT NULL DEFAULT 'standard'")
    database.execute("DROP INDEX IF EXISTS games_by_kind")
    database.execute("CREATE INDEX games_by_kind ON games (rows, columns, mines, start, logic)")


def _create_training_tables(database: sqlite3.Connection) -> None:
    _create(
        database,
        "TABLE lessons (name TEXT PRIMARY KEY, step INTEGER NOT NULL, finished INTEGER NOT NULL)",
        "TABLE puzzle_figures (name TEXT PRIMARY KEY, value NUMERIC NOT NULL)",
        """TABLE topic_tallies (
    topic TEXT PRIMARY KEY, tried INTEGER NOT NULL, solved INTEGER NOT NULL
)""",
        "TABLE daily_results (day TEXT PRIMARY KEY, won INTEGER, time_ms INTEGER)",
        """TABLE studies (
    id INTEGER PRIMARY KEY, failures INTEGER NOT NULL, cause TEXT, cleared REAL, topics TEXT
)""",
        """TABLE mistakes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, game INTEGER NOT NULL,
    topic TEXT NOT NULL, verdict TEXT NOT NULL, fatal INTEGER NOT NULL,
    answers INTEGER NOT NULL DEFAULT 0, streak INTEGER NOT NULL DEFAULT 0,
    due_at_ms INTEGER DEFAULT 0, layout TEXT NOT NULL, view TEXT NOT NULL, UNIQUE (layout, view)
)""",
        "INDEX mistakes_by_game ON mistakes (game, answers)",
        """TRIGGER forget_a_deleted_game AFTER DELETE ON games BEGIN
    DELETE FROM studies WHERE id = old.id;
    DELETE FROM mistakes WHERE game = old.id;
END""",
    )


def _mark_click_flags(database: sqlite3.Connection) -> None:
    database.execute("ALTER TABLE games ADD COLUMN click_flags INTEGER NOT NULL DEFAULT 0")


def _make_room_for_imports(database: sqlite3.Connection) -> None:
    for column in ("import_id INTEGER", "source TEXT NOT NULL DEFAULT ''", "order_ms INTEGER"):
        database.execute(f"ALTER TABLE games ADD COLUMN {column}")
    database.execute("DROP INDEX IF EXISTS games_by_kind")
    latest = "max(CAST(ended_at_ms AS INTEGER)) OVER (ORDER BY id)"
    database.executemany(
        "UPDATE games SET order_ms = ? WHERE id = ?",
        database.execute(f"SELECT {latest}, id FROM games").fetchall(),
    )
    _create(
        database,
        "INDEX games_by_kind ON games (rows, columns, mines, start, logic, order_ms)",
        """TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT, at_ms INTEGER NOT NULL, label TEXT NOT NULL,
    unfinished TEXT
)""",
        """TABLE originals (
    id INTEGER PRIMARY KEY, digest BLOB NOT NULL, name TEXT NOT NULL, data BLOB NOT NULL
)""",
        "INDEX originals_by_digest ON originals (digest)",
        "TABLE players (name TEXT PRIMARY KEY, mine INTEGER NOT NULL)",
        # A game played here follows the last one, whatever the clock says.
        """TRIGGER order_a_new_game AFTER INSERT ON games WHEN new.order_ms IS NULL BEGIN
    UPDATE games SET order_ms = max(new.ended_at_ms, ifnull((
        SELECT order_ms FROM games WHERE id < new.id AND import_id IS NULL
        AND new.import_id IS NULL ORDER BY id DESC LIMIT 1
    ), new.ended_at_ms)) WHERE id = new.id;
END""",
        """TRIGGER forget_a_deleted_original AFTER DELETE ON games BEGIN
    DELETE FROM originals WHERE id = old.id;
END""",
    )


def _index_the_figures(database: sqlite3.Connection) -> None:
    """Lets sums read the index alone. Imported rows lie in no order of date, and are slow."""
    database.execute("DROP INDEX IF EXISTS games_by_kind")
    database.execute(
        """CREATE INDEX games_by_kind ON games (
    rows, columns, mines, start, logic, order_ms, id, outcome, ranked, no_flags, bbbv, import_id,
    time_ms, bbbv_solved, left_clicks, right_clicks, chords, ended_at_ms, player, source
)"""
    )
    database.execute(
        "CREATE INDEX IF NOT EXISTS games_by_origin ON games (player, source) "
        "WHERE import_id NOT NULL"
    )


def _add_checksums_and_the_trash(database: sqlite3.Connection) -> None:
    """Adds `crc` columns. A table that has one is checked, and is rescued from a damaged file."""
    _create(
        database,
        "TABLE facts (name TEXT PRIMARY KEY, value)",
        """TABLE deletions (
    id INTEGER PRIMARY KEY AUTOINCREMENT, at_ms INTEGER NOT NULL, what TEXT NOT NULL,
    count INTEGER NOT NULL, label TEXT NOT NULL
)""",
        """TABLE deleted (
    id INTEGER PRIMARY KEY AUTOINCREMENT, deletion INTEGER NOT NULL, source TEXT NOT NULL,
    row TEXT NOT NULL
)""",
        """TRIGGER forget_a_deletion AFTER DELETE ON deletions BEGIN
    DELETE FROM deleted WHERE deletion = old.id;
END""",
        """TRIGGER forget_a_deleted_recording AFTER DELETE ON games BEGIN
    DELETE FROM recordings WHERE id = old.id;
END""",
    )
    for table in (
        *("games", "recordings", "originals", "imports", "players", "studies", "mistakes"),
        *("lessons", "puzzle_figures", "topic_tallies", "daily_results"),
        *("facts", "deletions", "deleted"),
    ):
        database.execute(f"ALTER TABLE {table} ADD COLUMN crc INTEGER")


def _mark_restarts(database: sqlite3.Connection) -> None:
    """Adds the `restart` column, which `correct_old_games` fills in."""
    database.execute("ALTER TABLE games ADD COLUMN restart INTEGER")
    database.execute("DROP INDEX IF EXISTS games_by_kind")
    database.execute(
        """CREATE INDEX games_by_kind ON games (
    rows, columns, mines, start, logic, order_ms, id, outcome, ranked, no_flags, bbbv, import_id,
    time_ms, bbbv_solved, left_clicks, right_clicks, chords, ended_at_ms, player, source, restart
)"""
    )


def _note_later_daily_tries(database: sqlite3.Connection) -> None:
    """From here on `day` holds a `DailyId.name`. A bare date still means the same board."""
    database.execute("ALTER TABLE daily_results ADD COLUMN later INTEGER NOT NULL DEFAULT 0")


def _note_the_move_of_a_mistake(database: sqlite3.Connection) -> None:
    """Adds two columns, which `Mistakes.add_traced` fills in later for the rows that lack them."""
    for column in ("played", "likeness"):
        database.execute(f"ALTER TABLE mistakes ADD COLUMN {column} TEXT")


def _add_timings(database: sqlite3.Connection) -> None:
    """Also adds `edition`. A study that has none counts too many mistakes, and is made again."""
    database.execute("ALTER TABLE studies ADD COLUMN edition INTEGER")
    _create(
        database,
        """TABLE timings (
    id INTEGER PRIMARY KEY, failures INTEGER NOT NULL, opening INTEGER, flagging INTEGER,
    chording INTEGER, wasted INTEGER, pauses INTEGER, habits TEXT, crc INTEGER
)""",
        """TRIGGER forget_a_deleted_timing AFTER DELETE ON games BEGIN
    DELETE FROM timings WHERE id = old.id;
END""",
    )


MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [
    _create_games_and_recordings,
    _correct_abandoned_games_and_views,
    _note_merged_changes,
    _grade_no_guess_games,
    _create_training_tables,
    _mark_click_flags,
    _make_room_for_imports,
    _index_the_figures,
    _add_checksums_and_the_trash,
    _mark_restarts,
    _note_later_daily_tries,
    _note_the_move_of_a_mistake,
    _add_timings,
]


_IS_BRIEF = f"(outcome != 'won' AND time_ms <= {LONGEST_RESTART_MS})"
_EVF_HEADER_BYTES = 16


def correct_old_games(database: sqlite3.Connection) -> None:
    """Judges by today's rules the games that releases up to 1.1.0 stored.

    Those did not mark restarts, took every imported game for classic, and ranked any whose file
    called it so. Their rows have no `restart`, and may come from a migration, a repair, the trash
    or a pending change.
    """
    query = f"""SELECT id, time_ms, {_IS_BRIEF}, import_id NOT NULL FROM games
        WHERE restart IS NULL AND ({_IS_BRIEF} OR import_id NOT NULL)"""
    for place, time_ms, is_brief, is_imported in database.execute(query).fetchall():
        query = "SELECT CAST(data AS BLOB) FROM recordings WHERE id = ?"
        (data,) = database.execute(query, (place,)).fetchone() or (b"",)
        with suppress(Refusal, TypeError, zlib.error):  # a damaged one stays as it is
            if is_imported:
                _correct_an_import(database, place, data)
            is_restart = is_brief and had_barely_begun(
                GameRunner.through(decode_recording(data)).game, time_ms
            )
            database.execute("UPDATE games SET restart = ? WHERE id = ?", (is_restart, place))


def _correct_an_import(database: sqlite3.Connection, place: int, data: bytes) -> None:
    """Gives the game the kind and the rank that importing its file would give today."""
    if has_a_disagreement(data):
        database.execute("UPDATE games SET ranked = 0 WHERE id = ?", (place,))
    if (mode := _mode_of_the_original(database, place)) < EvfMode.STRICT_NO_GUESS:
        return
    old = decode_recording(data)
    kind, practice = kind_in(mode, old.kind.size), practice_in(mode) or old.practice
    new = with_its_rule_checked(replace(old, kind=kind, practice=practice))
    query = f"UPDATE games SET ({KIND_COLUMNS}, ranked) = (?, ?, ?, ?, ?, ?) WHERE id = ?"
    database.execute(query, (*kind_row(kind), new.may_rank, place))
    database.execute("UPDATE recordings SET data = ? WHERE id = ?", (encode_recording(new), place))
    # It was studied as a classic game, and will be studied again.
    database.execute("DELETE FROM studies WHERE id = ?", (place,))
    database.execute("DELETE FROM mistakes WHERE game = ? AND NOT answers", (place,))


def _mode_of_the_original(database: sqlite3.Connection, place: int) -> int:
    """Reads the mode, which the recording lacks. Only EVF and RMV have modes for guesses."""
    query = "SELECT lower(substr(name, -4)), CAST(data AS BLOB) FROM originals WHERE id = ?"
    for suffix, packed in database.execute(query, (place,)).fetchall():
        with suppress(zlib.error, LookupError, struct.error):
            if suffix == ".evf":
                return evf_fields(zlib.decompressobj().decompress(packed, _EVF_HEADER_BYTES)).mode
            if suffix == ".rmv":
                return rmv_mode(zlib.decompress(packed))
    return EvfMode.STANDARD
