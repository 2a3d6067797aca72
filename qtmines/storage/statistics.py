"""The sums over a player's past games."""

import json
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from qtmines.play.figures import bbbv_rate, efficiency

# Each column comes back as one string: making 100,000 rows would take most of a second.
_QUERY = """
SELECT group_concat(letter, ''),
    group_concat(CASE WHEN counts THEN time_ms END),
    group_concat(CASE WHEN counts THEN bbbv_solved END),
    group_concat(CASE WHEN counts THEN clicks END),
    min(CASE WHEN counts THEN ended_at_ms END),
    max(CASE WHEN counts THEN ended_at_ms END)
FROM (
    SELECT CASE WHEN import_id NOT NULL THEN 'I'
            WHEN restart THEN CASE WHEN ranked AND outcome = 'lost' THEN 'E' ELSE 'R' END
            WHEN NOT ranked THEN 'P'
            WHEN outcome = 'abandoned' THEN 'A' WHEN outcome = 'won' THEN 'W' ELSE 'L'
        END AS letter,
        ranked AND outcome = 'won' AS counts,
        CAST(time_ms AS INTEGER) AS time_ms, CAST(bbbv_solved AS INTEGER) AS bbbv_solved,
        CAST(left_clicks + right_clicks + chords AS INTEGER) AS clicks,
        CAST(ended_at_ms AS INTEGER) AS ended_at_ms
    FROM games WHERE {where} ORDER BY order_ms, id
)
"""


class Statistics(NamedTuple):
    """Counts and streaks are of the games played here, since an archive holds mostly wins.

    The lists are of ranked wins, imported ones too, in play order.
    """

    games: int = 0
    """Ranked ones, less the restarts."""
    wins: int = 0
    practice: int = 0
    abandoned: int = 0
    """These are among `games`: each counts as not won, and ends a streak."""
    restarts: int = 0
    """A ranked one that was lost ends a streak."""
    imported: int = 0
    streak: int = 0
    longest_streak: int = 0
    win_times_ms: Sequence[int] = ()
    win_rates: Sequence[float] = ()
    win_efficiencies: Sequence[float] = ()
    first_win_at_ms: int = 0
    last_win_at_ms: int = 0


def sum_games(database: sqlite3.Connection, where: str, values: Sequence[object]) -> Statistics:
    letters, *columns, first, last = database.execute(_QUERY.format(where=where), values).fetchone()
    letters = letters or ""
    times, solved, clicks = map(whole_numbers, columns)
    # Won, Lost, Abandoned, Practice, Imported, a Restart, or a restart that Ends a streak.
    streaks = letters.translate(str.maketrans("AE", "LL", "PIR")).split("L")
    return Statistics(
        games=sum(map(letters.count, "WLA")),
        wins=letters.count("W"),
        practice=letters.count("P"),
        abandoned=letters.count("A"),
        restarts=letters.count("R") + letters.count("E"),
        imported=letters.count("I"),
        streak=len(streaks[-1]),
        longest_streak=max(map(len, streaks)),
        win_times_ms=times,
        win_rates=[rate for rate in map(bbbv_rate, solved, times) if rate is not None],
        win_efficiencies=[share for share in map(efficiency, solved, clicks) if share is not None],
        first_win_at_ms=int(first or 0),
        last_win_at_ms=int(last or 0),
    )


def whole_numbers(joined: str | None) -> list[int]:
    """From `group_concat`. Splitting would make a string for each, in more time and memory."""
    numbers: list[int] = json.loads(f"[{joined or ''}]")
    return numbers
