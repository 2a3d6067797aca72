"""Judges by today's rules the games that releases up to 1.1.0 stored.

Those did not mark restarts, and ranked any imported game whose file called it so. Their rows have
no `restart`, and may come from a migration, a repair, the trash or a pending change.
"""

import sqlite3
import struct
import zlib
from contextlib import suppress
from dataclasses import replace

from qtmines.errors.refusal import Refusal
from qtmines.formats.recordings import decode_recording, encode_recording, has_a_disagreement
from qtmines.formats.replays.evf import Mode, practice_in
from qtmines.formats.replays.headers import evf_fields, rmv_mode
from qtmines.play.run import GameRunner
from qtmines.play.summary import LONGEST_RESTART_MS, had_barely_begun

_IS_BRIEF = f"(outcome != 'won' AND time_ms <= {LONGEST_RESTART_MS})"
_EVF_HEADER_BYTES = 16


def correct_old_games(database: sqlite3.Connection) -> None:
    query = f"""SELECT id, time_ms, {_IS_BRIEF}, import_id NOT NULL FROM games
        WHERE restart IS NULL AND ({_IS_BRIEF} OR import_id NOT NULL)"""
    for place, time_ms, is_brief, is_imported in database.execute(query).fetchall():
        query = "SELECT CAST(data AS BLOB) FROM recordings WHERE id = ?"
        (data,) = database.execute(query, (place,)).fetchone() or (b"",)
        with suppress(Refusal, TypeError, zlib.error):  # a damaged one stays as it is
            if is_imported:
                _correct_the_rank(database, place, data)
            is_restart = is_brief and had_barely_begun(
                GameRunner.through(decode_recording(data)).game, time_ms
            )
            database.execute("UPDATE games SET restart = ? WHERE id = ?", (is_restart, place))


def _correct_the_rank(database: sqlite3.Connection, place: int, data: bytes) -> None:
    practice = practice_in(_mode_of_the_original(database, place))
    if practice or has_a_disagreement(data):
        database.execute("UPDATE games SET ranked = 0 WHERE id = ?", (place,))
    if practice:
        data = encode_recording(replace(decode_recording(data), practice=practice))
        database.execute("UPDATE recordings SET data = ? WHERE id = ?", (data, place))


def _mode_of_the_original(database: sqlite3.Connection, place: int) -> int:
    """The recording does not tell it. Only these two formats have modes for guesses."""
    query = "SELECT lower(substr(name, -4)), CAST(data AS BLOB) FROM originals WHERE id = ?"
    for suffix, packed in database.execute(query, (place,)).fetchall():
        with suppress(zlib.error, LookupError, struct.error):
            if suffix == ".evf":
                return evf_fields(zlib.decompressobj().decompress(packed, _EVF_HEADER_BYTES)).mode
            if suffix == ".rmv":
                return rmv_mode(zlib.decompress(packed))
    return Mode.STANDARD
