"""The statistics of past games: counts, streaks, and the best wins by each measure.

Of two equal wins, the earlier holds the record.
"""

import json
import sqlite3
from collections.abc import Sequence
from enum import Enum
from functools import partial
from typing import NamedTuple

from qtmines.play.figures import RecordedGame, Summary, bbbv_rate, efficiency
from qtmines.storage.history import (
    BY_EFFICIENCY,
    BY_RATE,
    BY_TIME,
    IS_IMPORTED,
    IS_RESTART,
    PLAY_ORDER,
    GameFilter,
    History,
)
from qtmines.storage.past_game import PastGame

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
    """The ranked games, less the restarts."""
    wins: int = 0
    practice: int = 0
    abandoned: int = 0
    """These are among `games`: each counts as not won, and ends a streak."""
    restarts: int = 0
    """A ranked restart that was lost ends a streak."""
    imported: int = 0
    streak: int = 0
    longest_streak: int = 0
    win_times_ms: Sequence[int] = ()
    win_rates: Sequence[float] = ()
    win_efficiencies: Sequence[float] = ()
    first_win_at_ms: int = 0
    last_win_at_ms: int = 0


def statistics_of(history: History, game_filter: GameFilter) -> Statistics:
    return history.sum_up(game_filter, _sum_games, Statistics())


def _sum_games(database: sqlite3.Connection, where: str, values: Sequence[object]) -> Statistics:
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
    """Reads what `group_concat` gave. As JSON, it takes less time and memory than splitting."""
    numbers: list[int] = json.loads(f"[{joined or ''}]")
    return numbers


TABLE_LENGTH = 10


class Measure(Enum):
    """A way to compare wins."""

    TIME = "time"
    RATE = "rate"
    EFFICIENCY = "efficiency"

    def of(self, game: Summary) -> float | None:
        """Returns the game's value by this measure. A time is in milliseconds."""
        if self is Measure.TIME:
            return game.time_ms
        return game.rate if self is Measure.RATE else game.efficiency


class NewRecords(NamedTuple):
    """What a win did better than every other."""

    measures: tuple[Measure, ...] = ()
    """The measures by which it is best, among the wins that also used flags, or also used none."""
    is_best_for_its_bbbv: bool = False
    is_first_win: bool = False
    is_best_time: bool = False
    """It is first on the hero board, and no imported game of the player's is as fast."""


_COUNTS = "ranked AND outcome = 'won'"
_COSTS = {
    Measure.TIME: BY_TIME.sql,
    Measure.RATE: f"-{BY_RATE.sql}",
    Measure.EFFICIENCY: f"-{BY_EFFICIENCY.sql}",
}
"""SQL whose least value is the best. A game won at its first click has no rate, and NULL here."""
_GAMES_A_READ = 500


class RecordCategory(NamedTuple):
    """Names one table of records."""

    measure: Measure
    no_flags: bool


class RecordEntry(NamedTuple):
    """A game in a table of records, with its place in the history."""

    place: int
    game: PastGame


TABLES = [RecordCategory(measure, no_flags) for no_flags in (False, True) for measure in Measure]


def record_tables(
    history: History, game_filter: GameFilter
) -> dict[RecordCategory, list[RecordEntry]]:
    places: dict[RecordCategory, list[int]] = history.sum_up(game_filter, _best_of_each_table, {})
    return {table: _entries(history, places.get(table, [])) for table in TABLES}


def best_times(history: History, game_filter: GameFilter) -> list[RecordEntry]:
    """Returns the fastest win for each 3BV, from the least 3BV."""
    return _entries(history, history.sum_up(game_filter, _fastest_of_each_bbbv, []))


def new_records(history: History, result: RecordedGame) -> NewRecords:
    """Compares a win with all the player's other wins of its kind, imported ones too."""
    if not (result.summary.won and result.summary.ranked):
        return NewRecords()
    unread = NewRecords(is_best_time=result.rank == 1)
    return history.sum_up(GameFilter(result.summary.kind), partial(_records_beaten, result), unread)


def count_restarts(history: History, game_filter: GameFilter) -> int:
    def count(database: sqlite3.Connection, where: str, values: Sequence[object]) -> int:
        query = f"SELECT count(*) FROM games WHERE {where} AND {IS_RESTART}"
        return int(database.execute(query, values).fetchone()[0])

    return history.sum_up(game_filter._replace(hides_restarts=False), count, 0)


def _entries(history: History, places: Sequence[int]) -> list[RecordEntry]:
    games: dict[int, PastGame] = {}
    for start in range(0, len(places), _GAMES_A_READ):
        games |= history.games_at(places[start : start + _GAMES_A_READ])
    return [RecordEntry(place, games[place]) for place in places if place in games]


def _best_of_each_table(
    database: sqlite3.Connection, where: str, values: Sequence[object]
) -> dict[RecordCategory, list[int]]:
    """Finds all the tables in one statement, so that the games are searched only once."""
    costs = ", ".join(f"{cost} AS {measure.value}" for measure, cost in _COSTS.items())
    tables = " UNION ALL ".join(
        f"""SELECT * FROM (
            SELECT {number}, id FROM wins WHERE no_flags = {no_flags:d} AND {measure.value} NOT NULL
            ORDER BY {measure.value}, {PLAY_ORDER} LIMIT {TABLE_LENGTH}
        )"""
        for number, (measure, no_flags) in enumerate(TABLES)
    )
    wins = f"SELECT id, order_ms, no_flags, {costs} FROM games WHERE {where} AND {_COUNTS}"
    rows = database.execute(f"WITH wins AS ({wins}) {tables}", values).fetchall()
    return {table: [place for n, place in rows if TABLES[n] == table] for table in TABLES}


def _fastest_of_each_bbbv(
    database: sqlite3.Connection, where: str, values: Sequence[object]
) -> list[int]:
    query = f"""WITH wins AS (
        SELECT id, order_ms, bbbv, time_ms FROM games WHERE {where} AND {_COUNTS}
    )
    SELECT bbbv, id FROM wins
    WHERE (bbbv, time_ms) IN (SELECT bbbv, min(time_ms) FROM wins GROUP BY bbbv)
    ORDER BY bbbv, order_ms DESC, id DESC"""
    return list(dict(database.execute(query, values)).values())  # the earliest comes last


def _records_beaten(
    result: RecordedGame, database: sqlite3.Connection, where: str, values: Sequence[object]
) -> NewRecords:
    game = result.summary
    bests = ", ".join(
        f"min(CASE WHEN no_flags = {game.no_flags:d} THEN {cost} END)" for cost in _COSTS.values()
    )
    query = f"""SELECT {bests}, min(CASE bbbv WHEN {game.bbbv:d} THEN time_ms END),
        min(CASE WHEN {IS_IMPORTED} THEN time_ms END), count(*)
        FROM games WHERE {where} AND {_COUNTS}
        AND id IS NOT (SELECT id FROM games WHERE game_id = ?)"""
    row = database.execute(query, (*values, result.game_id)).fetchone()
    *others, at_its_bbbv, imported, wins = row
    # Divided as in the SQL, so that equal games stay equal to the last bit.
    divisors = game.time_ms, game.clicks.total
    own = [game.time_ms, *(-game.bbbv_solved / each if each else None for each in divisors)]
    measures = tuple(
        measure
        for measure, cost, best in zip(_COSTS, own, others, strict=True)
        if _is_better(cost, best)
    )
    return NewRecords(
        measures,
        is_best_for_its_bbbv=_is_better(game.time_ms, at_its_bbbv),
        is_first_win=not wins,
        is_best_time=result.rank == 1 and _is_better(game.time_ms, imported),
    )


def _is_better(cost: float | None, best: object) -> bool:
    return cost is not None and (not isinstance(best, int | float) or cost < best)
