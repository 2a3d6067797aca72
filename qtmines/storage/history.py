"""Every finished game, with its recording."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from enum import Enum
from typing import Any, NamedTuple, TypeVar

from qtmines.engine.gestures import Clicks
from qtmines.engine.kinds import Kind, Size, Start
from qtmines.formats.recordings import decode_recording, encode_recording
from qtmines.play.recording import Recording
from qtmines.play.summary import Outcome, Summary
from qtmines.storage.history_file import HistoryFile
from qtmines.storage.statistics import Statistics, tally

T = TypeVar("T")

_COLUMNS = """game_id, ended_at_ms, player, rows, columns, mines, start, outcome, ranked, time_ms,
    bbbv, bbbv_solved, left_clicks, right_clicks, chords, no_flags, paused"""
_CLICKS = "(left_clicks + right_clicks + chords)"
_PAGE = 500
_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)


class PastGame(NamedTuple):
    game_id: str
    date: datetime
    player: str
    summary: Summary


class Selection(NamedTuple):
    kind: Kind
    no_flags_only: bool = False
    least_bbbv: int = 0


class Order(Enum):
    """Each value is the SQL to sort by. Play order stands for the date, which a clock can bend."""

    DATE = "id"
    RESULT = "outcome || ranked"
    TIME = "time_ms"
    BBBV = "bbbv"
    RATE = "1.0 * bbbv_solved / time_ms"
    CLICKS = _CLICKS
    EFFICIENCY = f"1.0 * bbbv_solved / {_CLICKS}"
    NOTES = "no_flags * 2 + paused"


class History:
    def __init__(self, file: HistoryFile) -> None:
        self._file = file

    def add(self, game: PastGame, recording: Recording) -> None:
        row, data = _row(game), encode_recording(recording)

        def insert(database: sqlite3.Connection) -> None:
            marks = ", ".join("?" * len(row))
            added = database.execute(f"INSERT INTO games ({_COLUMNS}) VALUES ({marks})", row)
            database.execute("REPLACE INTO recordings VALUES (?, ?)", (added.lastrowid, data))

        self._file.write(insert)

    def rename(self, game_id: str, player: str) -> None:
        change = "UPDATE games SET player = ? WHERE game_id = ?"
        self._file.write(lambda database: database.execute(change, (player, game_id)))

    def delete(self, places: Sequence[int]) -> None:
        def remove(database: sqlite3.Connection) -> None:
            for table in ("games", "recordings"):
                database.executemany(f"DELETE FROM {table} WHERE id = ?", zip(places))

        self._file.write(remove)

    def recording(self, game_id: str) -> Recording | None:
        query = "SELECT data, player FROM games JOIN recordings USING (id) WHERE game_id = ?"
        for data, player in self._rows(query, (game_id,)):
            recording = decode_recording(data if isinstance(data, bytes) else b"")
            recording.player = str(player)
            return recording
        return None

    def kinds(self) -> list[Kind]:
        query = "SELECT DISTINCT rows, columns, mines, start FROM games"
        return sorted(_readable(_kind, self._rows(query, ())), key=Kind.menu_order)

    def statistics(self, selection: Selection) -> Statistics:
        return self._file.read(lambda database: tally(database, *_where(selection)), Statistics())

    def places(self, selection: Selection, order: Order, *, descending: bool) -> list[int]:
        """The selected games' places in the history, which `games_at` and `delete` take."""
        where, values = _where(selection)
        direction = "DESC" if descending else "ASC"
        ordered = f"SELECT id FROM games WHERE {where} ORDER BY {order.value} {direction}"
        # As one string, which is several times faster than a row for each.
        rows = self._rows(f"SELECT group_concat(id) FROM ({ordered})", values)
        return list(map(int, rows[0][0].split(","))) if rows and rows[0][0] else []

    def games_at(self, places: Sequence[int]) -> dict[int, PastGame]:
        query = f"SELECT id, {_COLUMNS} FROM games WHERE id IN ({', '.join('?' * len(places))})"
        return dict(_readable(_placed_game, self._rows(query, places)))

    def all_games(self) -> Iterator[PastGame]:
        """Oldest first, a page at a time, so that a slow reader holds no lock."""
        query, last = f"SELECT id, {_COLUMNS} FROM games WHERE id > ? ORDER BY id LIMIT {_PAGE}", 0
        while page := self._rows(query, (last,)):
            yield from (game for _, game in _readable(_placed_game, page))
            last = page[-1][0]

    def _rows(self, query: str, values: Sequence[object]) -> list[Any]:
        return self._file.read(lambda database: database.execute(query, values).fetchall(), [])


def _where(selection: Selection) -> tuple[str, tuple[object, ...]]:
    size, start = selection.kind
    return (
        "rows = ? AND columns = ? AND mines = ? AND start = ? AND no_flags >= ? AND bbbv >= ?",
        (*size, start.value, selection.no_flags_only, selection.least_bbbv),
    )


def _readable(read: Callable[[Sequence[Any]], T], rows: list[Any]) -> Iterator[T]:
    """A row edited into nonsense costs only itself."""
    for row in rows:
        with suppress(ValueError, TypeError):
            yield read(row)


def _kind(row: Sequence[Any]) -> Kind:
    rows, columns, mines, start = row
    return Kind(Size(int(rows), int(columns), int(mines)), Start(start))


def _row(game: PastGame) -> tuple[object, ...]:
    kind, outcome, ranked, time_ms, bbbv, solved, clicks, no_flags, paused = game.summary
    return (
        *(game.game_id, (game.date - _EPOCH) // timedelta(milliseconds=1), game.player),
        *(*kind.size, kind.start.value, outcome.value, ranked),
        *(time_ms, bbbv, solved, *clicks, no_flags, paused),
    )


def _placed_game(row: Sequence[Any]) -> tuple[int, PastGame]:
    place, game_id, ended_at_ms, player, rows, columns, mines, start, outcome, *numbers = row
    ranked, time_ms, bbbv, solved, left, right, chords, no_flags, paused = map(int, numbers)
    summary = Summary(
        _kind((rows, columns, mines, start)),
        Outcome(outcome),
        bool(ranked),
        time_ms,
        bbbv,
        solved,
        Clicks(left, right, chords),
        bool(no_flags),
        bool(paused),
    )
    try:
        date = (_EPOCH + timedelta(milliseconds=ended_at_ms)).astimezone()
    except (OverflowError, OSError):
        date = _EPOCH
    return place, PastGame(str(game_id), date, str(player), summary)
