"""Queries on the history: every finished game with its recording, and the imports."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from enum import Enum
from functools import partial
from typing import Any, NamedTuple, TypeVar

from qtmines.engine.kinds import Kind
from qtmines.formats.recordings import StoredGame
from qtmines.play.recording import Original
from qtmines.storage import trash
from qtmines.storage.database import is_sound_row
from qtmines.storage.hero_entry import HeroEntry
from qtmines.storage.history_file import HistoryFile
from qtmines.storage.notices import HistoryUnavailable
from qtmines.storage.past_game import (
    COLUMNS,
    KIND_COLUMNS,
    PastGame,
    date_at,
    game_of,
    kind_of,
    kind_row,
    readable,
)

T = TypeVar("T")

IS_IMPORTED = "(import_id NOT NULL)"
IS_MINE = "(import_id IS NULL OR player IN (SELECT name FROM players WHERE mine))"
PLAY_ORDER = "order_ms, id"
"""Sorts by date, except that games played here keep their order if the clock was set back."""
NEWEST_FIRST = "order_ms DESC, id DESC"
IS_RESTART = "(restart IS 1)"
CLICKS = "(left_clicks + right_clicks + chords)"
_READ = f"id, {COLUMNS}, source, {IS_IMPORTED}, {IS_MINE}"
GAMES_A_PAGE = 500


class PlayerFilter(Enum):
    """Whose games to include."""

    MINE = "mine"
    """The games played here, and those imported under a name that the player has claimed."""
    EVERYONE = "everyone"


class GameFilter(NamedTuple):
    """Which games a query covers."""

    kind: Kind
    no_flags_only: bool = False
    least_bbbv: int = 0
    player: PlayerFilter | str = PlayerFilter.MINE
    """A name is one of `History.players`."""
    source: str | None = None
    """One of `History.sources`, or "" for the games played here. None is all."""
    ended_within_ms: tuple[int, int] | None = None
    """Milliseconds since 1970: from the first, and before the second."""
    wins_only: bool = False
    hides_restarts: bool = False
    flags_only: bool = False


class Order(NamedTuple):
    """A way to sort games."""

    sql: str
    """An expression over the columns of the `games` table."""
    wins_first: bool = False
    """Set it for a figure in which an early loss would look good."""


BY_DATE = Order("order_ms")
BY_TIME = Order("time_ms", wins_first=True)
BY_RATE = Order("1.0 * bbbv_solved / time_ms", wins_first=True)
BY_EFFICIENCY = Order(f"1.0 * bbbv_solved / {CLICKS}", wins_first=True)


class History:
    """Reads and deletes past games. A game's `place` is its row id in this file.

    If the file cannot be read, a query reports a notice and gives nothing, unless it says that it
    raises.
    """

    def __init__(self, file: HistoryFile) -> None:
        self.file = file

    def delete(self, places: Sequence[int]) -> None:
        # By id, since a game that is still pending may get another place when it is merged.
        query = f"SELECT game_id FROM games WHERE id IN ({', '.join(f'{n:d}' for n in places)})"
        if game_ids := [game_id for (game_id,) in self.rows(query, ())]:
            self.file.write({"do": "delete", "game_ids": game_ids})

    def deletions(self) -> list[trash.Deletion]:
        """Lists what is in the trash. Raises HistoryUnavailable, as does `deleted_heroes`."""
        return self.file.read(trash.deletions)

    def deleted_heroes(self, number: int) -> list[HeroEntry]:
        """Returns a deletion's hero entries. Put them back before `bring_back` forgets them."""
        return self.file.read(partial(trash.heroes_of, number))

    def bring_back(self, number: int) -> None:
        self.file.write({"do": "bring-back", "number": number})

    def stored_recording(self, game_id: str) -> StoredGame | None:
        """Returns a game still encoded, since decoding it is too slow for the window's process."""
        query = """SELECT CAST(recordings.data AS BLOB), player, name, CAST(originals.data AS BLOB),
            ended_at_ms, {recordings} AND (originals.id IS NULL OR {originals})
            FROM games JOIN recordings USING (id) LEFT JOIN originals USING (id)
            WHERE game_id = ?"""
        rows: list[Any] = self.read(partial(_checked, query, (game_id,)), [])
        for data, player, name, packed, ended_at_ms in rows:
            original = None if name is None else Original(str(name), packed or b"")
            return StoredGame(data or b"", str(player), original, ended_at_ms)
        return None

    def players(self) -> list[str]:
        """Returns the names in imported games, the one with most games first."""
        return self._commonest("player")

    def own_names(self) -> frozenset[str]:
        """Returns the imported names that the player has claimed."""
        return frozenset(name for (name,) in self.rows("SELECT name FROM players WHERE mine", ()))

    def sources(self) -> list[str]:
        """Returns the programs that recorded imported games, the one with most games first."""
        return self._commonest("source")

    def _commonest(self, column: str) -> list[str]:
        query = f"SELECT {column} FROM games WHERE {IS_IMPORTED} GROUP BY 1 ORDER BY -count(*), 1"
        return [str(value) for (value,) in self.rows(query, ())]

    def kinds(self) -> list[Kind]:
        query = f"SELECT DISTINCT {KIND_COLUMNS} FROM games"
        return sorted(readable(kind_of, self.rows(query, ())), key=Kind.menu_order)

    def sum_up(self, game_filter: GameFilter, sums: Callable[..., T], nothing: T) -> T:
        """Calls `sums` with the database, the filter as an SQL condition, and its values."""
        return self.read(lambda database: sums(database, *condition_of(game_filter)), nothing)

    def places(self, game_filter: GameFilter, order: Order, *, descending: bool) -> list[int]:
        """Returns the matching games' places, which `games_at` and `delete` take."""
        where, values = condition_of(game_filter)
        direction = "DESC" if descending else "ASC"
        keys = f"{order.sql} {direction}, id {direction}"
        if order.wins_first:
            keys = f"outcome != 'won', {order.sql} IS NULL, {keys}"
        ordered = f"SELECT id FROM games WHERE {where} ORDER BY {keys}"
        # As one string, which is several times faster than a row for each.
        rows = self.rows(f"SELECT group_concat(id) FROM ({ordered})", values)
        return list(map(int, rows[0][0].split(","))) if rows and rows[0][0] else []

    def games_at(self, places: Sequence[int]) -> dict[int, PastGame]:
        return self.read(partial(_games_at, places), {})

    def all_games(self) -> Iterator[PastGame]:
        """Yields every game, oldest first. Raises HistoryUnavailable.

        It reads a page at a time, so that a slow caller holds no lock.
        """
        query = f"SELECT id FROM games ORDER BY {PLAY_ORDER}"
        places = [row[0] for row in self.file.read(partial(_fetch, query, ()), is_thorough=True)]
        for start in range(0, len(places), GAMES_A_PAGE):
            yield from self.file.read(
                partial(_games_at, places[start : start + GAMES_A_PAGE])
            ).values()

    def rows(self, query: str, values: Sequence[object]) -> list[Any]:
        return self.read(partial(_fetch, query, values), [])

    def read(self, query: Callable[[sqlite3.Connection], T], nothing: T) -> T:
        try:
            return self.file.read(query)
        except HistoryUnavailable as unavailable:
            self.file.notices.report(unavailable.notice)
            return nothing


def _fetch(query: str, values: Sequence[object], database: sqlite3.Connection) -> list[Any]:
    return database.execute(query, values).fetchall()


def _checked(query: str, values: Sequence[object], database: sqlite3.Connection) -> list[Any]:
    """Runs a query whose last column checks the row. `{table}` stands for that table's check."""
    tests = {table: is_sound_row(database, table) for table in ("games", "recordings", "originals")}
    rows = _fetch(query.format(**tests), values, database)
    if not all(row[-1] for row in rows):
        raise sqlite3.DatabaseError("a row is damaged")  # which has the file healed
    return [row[:-1] for row in rows]


def _games_at(places: Sequence[int], database: sqlite3.Connection) -> dict[int, PastGame]:
    listed = ", ".join(f"{place:d}" for place in places)
    query = f"SELECT {_READ}, {{games}} FROM games WHERE id IN ({listed}) ORDER BY {PLAY_ORDER}"
    return {place: game_of(row) for place, *row in _checked(query, (), database)}


def condition_of(game_filter: GameFilter) -> tuple[str, tuple[object, ...]]:
    """Returns the filter as an SQL condition on `games`, and its values."""
    where = f"({KIND_COLUMNS}) = (?, ?, ?, ?, ?) AND no_flags >= ? AND bbbv >= ?"
    values = (*kind_row(game_filter.kind), game_filter.no_flags_only, game_filter.least_bbbv)
    if game_filter.player is PlayerFilter.MINE:
        where += f" AND {IS_MINE}"
    elif game_filter.player is not PlayerFilter.EVERYONE:
        where, values = f"{where} AND player = ?", (*values, game_filter.player)
    if game_filter.source is not None:
        where, values = f"{where} AND source = ?", (*values, game_filter.source)
    if game_filter.ended_within_ms is not None:
        # No game sorts before its date, so the index can skip all that are older.
        where += " AND order_ms >= ? AND ended_at_ms >= ? AND ended_at_ms < ?"
        values += (game_filter.ended_within_ms[0], *game_filter.ended_within_ms)
    where += " AND outcome = 'won'" * game_filter.wins_only
    where += " AND NOT no_flags" * game_filter.flags_only
    where += f" AND NOT {IS_RESTART}" * game_filter.hides_restarts
    return where, values


class PastImport(NamedTuple):
    """One import that the history holds."""

    number: int
    date: datetime
    label: str
    """The names of the files and folders that were given."""
    games: int
    is_finished: bool


class ImportedPlayer(NamedTuple):
    """A name that appears in imported games."""

    name: str
    games: int
    is_mine: bool | None
    """None until the player has said, and until then the games are not theirs."""


class Imports:
    """Lists and undoes imports, and records which imported names are the player's own."""

    def __init__(self, history: History) -> None:
        self._history, self._file = history, history.file

    def listed(self) -> list[PastImport]:
        """Returns the imports, newest first. One whose games were all deleted is left out."""
        query = f"""SELECT id, at_ms, label, games, unfinished IS NULL FROM imports JOIN (
            SELECT import_id AS id, count(*) AS games FROM games WHERE {IS_IMPORTED} GROUP BY 1
        ) USING (id) ORDER BY id DESC"""
        return list(readable(_past_import, self._history.rows(query, ())))

    def undo(self, number: int) -> None:
        self._file.write({"do": "undo-import", "id": number})

    def players(self) -> list[ImportedPlayer]:
        """Returns the imported players, the one with most games first."""
        query = f"""SELECT player, count(*), mine FROM games LEFT JOIN players ON name = player
            WHERE {IS_IMPORTED} GROUP BY 1 ORDER BY 2 DESC, 1"""
        return [
            ImportedPlayer(str(name), games, None if mine is None else bool(mine))
            for name, games, mine in self._history.rows(query, ())
        ]

    def has_unclaimed(self) -> bool:
        """Whether some imported name has not been called the player's own, nor another's."""
        return any(player.is_mine is None for player in self.players())

    def claim(self, name: str, *, is_mine: bool) -> None:
        """Says whose a name is, for later imports too. Another's games lose their studies."""
        self._file.write({"do": "claim", "name": name, "mine": is_mine})

    def commonest_kind(self) -> Kind | None:
        """Returns the kind with most imported games, counting the player's own first."""
        query = f"""SELECT {KIND_COLUMNS} FROM games WHERE {IS_IMPORTED}
            GROUP BY {KIND_COLUMNS} ORDER BY total({IS_MINE}) DESC, count(*) DESC LIMIT 1"""
        return next(readable(kind_of, self._history.rows(query, ())), None)


def _past_import(row: Sequence[Any]) -> PastImport:
    number, at_ms, label, games, is_finished = row
    return PastImport(number, date_at(at_ms), str(label), games, bool(is_finished))
