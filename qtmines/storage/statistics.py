"""The sums over a player's past games."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from qtmines.play.summary import bbbv_rate, efficiency

# Each column comes back as one string: making 100,000 rows would take most of a second.
_QUERY = """
SELECT group_concat(letter, ''),
    group_concat(CASE letter WHEN 'W' THEN time_ms END),
    group_concat(CASE letter WHEN 'W' THEN bbbv_solved END),
    group_concat(CASE letter WHEN 'W' THEN clicks END),
    min(CASE letter WHEN 'W' THEN ended_at_ms END),
    max(CASE letter WHEN 'W' THEN ended_at_ms END)
FROM (
    SELECT CASE WHEN outcome = 'abandoned' THEN 'A' WHEN NOT ranked THEN 'P'
            WHEN outcome = 'won' THEN 'W' ELSE 'L' END AS letter,
        CAST(time_ms AS INTEGER) AS time_ms, CAST(bbbv_solved AS INTEGER) AS bbbv_solved,
        CAST(left_clicks + right_clicks + chords AS INTEGER) AS clicks,
        CAST(ended_at_ms AS INTEGER) AS ended_at_ms
    FROM games WHERE {where} ORDER BY id
)
"""


class Statistics(NamedTuple):
    """Of ranked games; practice and abandoned ones are only counted. Lists are in play order."""

    games: int = 0
    practice: int = 0
    abandoned: int = 0
    streak: int = 0
    longest_streak: int = 0
    win_times_ms: Sequence[int] = ()
    win_rates: Sequence[float] = ()
    win_efficiencies: Sequence[float] = ()
    first_win_at_ms: int = 0
    last_win_at_ms: int = 0

    @property
    def wins(self) -> int:
        return len(self.win_times_ms)


def tally(database: sqlite3.Connection, where: str, values: Sequence[object]) -> Statistics:
    letters, *columns, first, last = database.execute(_QUERY.format(where=where), values).fetchone()
    letters = letters or ""
    times, solved, clicks = (list(map(int, text.split(","))) if text else [] for text in columns)
    ranked = letters.replace("A", "").replace("P", "")
    streaks = ranked.split("L")
    return Statistics(
        games=len(ranked),
        practice=letters.count("P"),
        abandoned=letters.count("A"),
        streak=len(streaks[-1]),
        longest_streak=max(map(len, streaks)),
        win_times_ms=times,
        win_rates=[rate for rate in map(bbbv_rate, solved, times) if rate is not None],
        win_efficiencies=[share for share in map(efficiency, solved, clicks) if share is not None],
        first_win_at_ms=int(first or 0),
        last_win_at_ms=int(last or 0),
    )
