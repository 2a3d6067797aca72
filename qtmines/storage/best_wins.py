"""Finds the recordings of the player's fastest wins, which set the pace bar's pace."""

import sqlite3
from collections.abc import Sequence

from qtmines.engine.kinds import Kind
from qtmines.formats.recordings import StoredGame
from qtmines.storage.history import PLAY_ORDER, GameFilter, History
from qtmines.storage.statistics import TABLE_LENGTH


def fastest_wins(history: History, kind: Kind) -> list[tuple[str, StoredGame]]:
    """Returns the ids and recordings of the best ranked wins, the player's imported ones too."""

    def find(database: sqlite3.Connection, where: str, values: Sequence[object]) -> list[str]:
        query = f"""SELECT game_id FROM games WHERE {where} AND ranked
            ORDER BY time_ms, {PLAY_ORDER} LIMIT {TABLE_LENGTH}"""
        return [str(game_id) for (game_id,) in database.execute(query, values)]

    ids: list[str] = history.sum_up(GameFilter(kind, wins_only=True), find, [])
    return [(each, stored) for each in ids if (stored := history.stored_recording(each))]
