"""The statistics of past games: counts, streaks, and the best wins by each measure.

Of two equal wins, the earlier holds the record.
"""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import partial
from statistics import fmean
from typing import NamedTuple

from qtmines.engine.kinds import Size
from qtmines.play.figures import (
    STNB_WEIGHTS,
    RecordedGame,
    Summary,
    bbbv_rate,
    click_rate,
    efficiency,
    stnb,
)
from qtmines.storage.history import (
    BY_EFFICIENCY,
    BY_RATE,
    BY_TIME,
    CLICKS,
    IS_IMPORTED,
    IS_RESTART,
    NEWEST_FIRST,
    PLAY_ORDER,
    GameFilter,
    History,
)
from qtmines.storage.past_game import PastGame

# Each column comes back as one string: making 100,000 rows would take most of a second.
_QUERY = f"""
SELECT group_concat(letter, ''),
    group_concat(CASE WHEN counts THEN time_ms END),
    group_concat(CASE WHEN counts THEN bbbv_solved END),
    group_concat(CASE WHEN counts THEN clicks END),
    min(CASE WHEN counts THEN ended_at_ms END),
    max(CASE WHEN counts THEN ended_at_ms END),
    total(time_ms)
FROM (
    SELECT CASE WHEN import_id NOT NULL THEN 'I'
            WHEN restart THEN CASE WHEN ranked AND outcome = 'lost' THEN 'E' ELSE 'R' END
            WHEN NOT ranked THEN 'P'
            WHEN outcome = 'abandoned' THEN 'A' WHEN outcome = 'won' THEN 'W' ELSE 'L'
        END AS letter,
        ranked AND outcome = 'won' AS counts,
        CAST(time_ms AS INTEGER) AS time_ms, CAST(bbbv_solved AS INTEGER) AS bbbv_solved,
        CAST({CLICKS} AS INTEGER) AS clicks,
        CAST(ended_at_ms AS INTEGER) AS ended_at_ms
    FROM games WHERE {{where}} ORDER BY {PLAY_ORDER}
)
"""


class Measure(Enum):
    """A way to compare wins."""

    TIME = "time"
    RATE = "rate"
    EFFICIENCY = "efficiency"
    STNB = "stnb"
    CLICK_RATE = "click_rate"

    def applies_to(self, size: Size) -> bool:
        return self is not Measure.STNB or size in STNB_WEIGHTS

    def of_wins(
        self, size: Size, times_ms: Sequence[int], bbbvs: Sequence[int], clicks: Sequence[int]
    ) -> Sequence[float]:
        """Returns each win's value, but for those that have none. A time is in milliseconds."""
        values = {
            Measure.TIME: times_ms,
            Measure.RATE: map(bbbv_rate, bbbvs, times_ms),
            Measure.EFFICIENCY: map(efficiency, bbbvs, clicks),
            Measure.STNB: map(partial(stnb, size), bbbvs, times_ms),
            Measure.CLICK_RATE: map(click_rate, clicks, times_ms),
        }[self]
        return [value for value in values if value is not None]

    def of(self, win: Summary) -> float | None:
        figures = [win.time_ms], [win.bbbv_solved], [win.clicks.total]
        return next(iter(self.of_wins(win.kind.size, *figures)), None)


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
    win_bbbvs: Sequence[int] = ()
    win_clicks: Sequence[int] = ()
    first_win_at_ms: int = 0
    last_win_at_ms: int = 0
    played_ms: int = 0
    """The time of all games, however they ended."""

    def wins_by(self, measure: Measure, size: Size) -> Sequence[float]:
        return measure.of_wins(size, self.win_times_ms, self.win_bbbvs, self.win_clicks)


def statistics_of(history: History, game_filter: GameFilter) -> Statistics:
    return history.sum_up(game_filter, _sum_games, Statistics())


def _sum_games(database: sqlite3.Connection, where: str, values: Sequence[object]) -> Statistics:
    sums = database.execute(_QUERY.format(where=where), values).fetchone()
    letters, *columns, first, last, played_ms = sums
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
        win_bbbvs=solved,
        win_clicks=clicks,
        first_win_at_ms=int(first or 0),
        last_win_at_ms=int(last or 0),
        played_ms=int(played_ms),
    )


def whole_numbers(joined: str | None) -> list[int]:
    """Reads what `group_concat` gave. As JSON, it takes less time and memory than splitting."""
    numbers: list[int] = json.loads(f"[{joined or ''}]")
    return numbers


class WinAverages(NamedTuple):
    """The figures of some wins, each None or missing where they have none."""

    best_time_ms: int | None = None
    bbbv: float | None = None
    measures: Mapping[Measure, float] = {}


def win_averages(history: History, game_filter: GameFilter, most: int) -> WinAverages:
    """Averages the newest ranked wins. The best time is of them all."""

    def average(database: sqlite3.Connection, where: str, values: Sequence[object]) -> WinAverages:
        wins = f"FROM games WHERE {where} AND {IS_A_RANKED_WIN}"
        query = f"SELECT time_ms, bbbv_solved, {CLICKS} {wins} ORDER BY {NEWEST_FIRST} LIMIT ?"
        if not (rows := database.execute(query, (*values, most)).fetchall()):
            return WinAverages()
        times, bbbvs, clicks = zip(*rows, strict=True)
        found = {
            each: each.of_wins(game_filter.kind.size, times, bbbvs, clicks) for each in Measure
        }
        (best,) = database.execute(f"SELECT min(time_ms) {wins}", values).fetchone()
        return WinAverages(best, fmean(bbbvs), {m: fmean(v) for m, v in found.items() if v})

    return history.sum_up(game_filter, average, WinAverages())


TABLE_LENGTH = 10


class NewRecords(NamedTuple):
    """What a win did better than every other."""

    measures: tuple[Measure, ...] = ()
    """The measures by which it is best, among the wins that also used flags, or also used none."""
    is_best_for_its_bbbv: bool = False
    is_first_win: bool = False
    is_best_time: bool = False
    """It is first on the hero board, and no imported game of the player's is as fast."""


IS_A_RANKED_WIN = "ranked AND outcome = 'won'"
_COSTS = {
    Measure.TIME: BY_TIME.sql,
    Measure.RATE: f"-{BY_RATE.sql}",
    Measure.EFFICIENCY: f"-{BY_EFFICIENCY.sql}",
    # The tenth power of time^1.7 / 3BV, as not every SQLite has pow().
    Measure.STNB: "nullif(1.0, time_ms = 0)" + " * time_ms" * 17 + " / bbbv_solved" * 10,
    Measure.CLICK_RATE: f"-1.0 * {CLICKS} / time_ms",
}
"""SQL whose least value is the best. A game won at its first click has no rate, and NULL here."""
_FIGURES = ("time_ms", "bbbv_solved", "left_clicks", "right_clicks", "chords")
"""The columns that `_COSTS` read."""
_GAMES_A_READ = 500


class RecordCategory(NamedTuple):
    """Names one table of records."""

    measure: Measure
    no_flags: bool


class RecordEntry(NamedTuple):
    """A game in a table of records, with its place in the history."""

    place: int
    game: PastGame


def record_tables(
    history: History, game_filter: GameFilter, measures: Sequence[Measure] = tuple(Measure)
) -> dict[RecordCategory, list[RecordEntry]]:
    tables = [RecordCategory(each, no_flags) for no_flags in (False, True) for each in measures]
    places: dict[RecordCategory, list[int]]
    places = history.sum_up(game_filter, partial(_best_of_each_table, tables), {})
    size = game_filter.kind.size
    return {
        table: entries_at(history, places.get(table, [])) if table.measure.applies_to(size) else []
        for table in tables
    }


def best_times(history: History, game_filter: GameFilter) -> list[RecordEntry]:
    """Returns the fastest win for each 3BV, from the least 3BV."""
    return entries_at(history, history.sum_up(game_filter, _fastest_of_each_bbbv, []))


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


def entries_at(history: History, places: Sequence[int]) -> list[RecordEntry]:
    games: dict[int, PastGame] = {}
    for start in range(0, len(places), _GAMES_A_READ):
        games |= history.games_at(places[start : start + _GAMES_A_READ])
    return [RecordEntry(place, games[place]) for place in places if place in games]


def _best_of_each_table(
    tables: list[RecordCategory], database: sqlite3.Connection, where: str, values: Sequence[object]
) -> dict[RecordCategory, list[int]]:
    """Finds all the tables in one statement, so that the games are searched only once."""
    costs = ", ".join({f"{_COSTS[measure]} AS {measure.value}" for measure, _ in tables})
    bests = " UNION ALL ".join(
        f"""SELECT * FROM (
            SELECT {number}, id FROM wins WHERE no_flags = {no_flags:d} AND {measure.value} NOT NULL
            ORDER BY {measure.value}, {PLAY_ORDER} LIMIT {TABLE_LENGTH}
        )"""
        for number, (measure, no_flags) in enumerate(tables)
    )
    wins = f"SELECT id, order_ms, no_flags, {costs} FROM games WHERE {where} AND {IS_A_RANKED_WIN}"
    rows = database.execute(f"WITH wins AS ({wins}) {bests}", values).fetchall()
    return {table: [place for n, place in rows if tables[n] == table] for table in tables}


def _fastest_of_each_bbbv(
    database: sqlite3.Connection, where: str, values: Sequence[object]
) -> list[int]:
    query = f"""WITH wins AS (
        SELECT id, order_ms, bbbv, time_ms FROM games WHERE {where} AND {IS_A_RANKED_WIN}
    )
    SELECT bbbv, id FROM wins
    WHERE (bbbv, time_ms) IN (SELECT bbbv, min(time_ms) FROM wins GROUP BY bbbv)
    ORDER BY bbbv, order_ms DESC, id DESC"""
    return list(dict(database.execute(query, values)).values())  # the earliest comes last


def _records_beaten(
    result: RecordedGame, database: sqlite3.Connection, where: str, values: Sequence[object]
) -> NewRecords:
    game = result.summary
    costs = {
        measure: cost for measure, cost in _COSTS.items() if measure.applies_to(game.kind.size)
    }
    bests = ", ".join(
        f"min(CASE WHEN no_flags = {game.no_flags:d} THEN {cost} END)" for cost in costs.values()
    )
    query = f"""SELECT {bests}, min(CASE bbbv WHEN {game.bbbv:d} THEN time_ms END),
        min(CASE WHEN {IS_IMPORTED} THEN time_ms END), count(*)
        FROM games WHERE {where} AND {IS_A_RANKED_WIN}
        AND id IS NOT (SELECT id FROM games WHERE game_id = ?)"""
    row = database.execute(query, (*values, result.game_id)).fetchone()
    *others, at_its_bbbv, imported, wins = row
    # By the same SQL, so that equal games stay equal to the last bit.
    query = f"""WITH game ({", ".join(_FIGURES)}) AS (VALUES ({", ".join("?" * len(_FIGURES))}))
        SELECT {", ".join(costs.values())} FROM game"""
    own = database.execute(query, (game.time_ms, game.bbbv_solved, *game.clicks))
    measures = tuple(
        measure
        for measure, cost, best in zip(costs, own.fetchone(), others, strict=True)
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
