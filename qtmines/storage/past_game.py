"""A game of the history, and its row. The winning click needs these before SQLite is loaded."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from typing import Any, NamedTuple, TypeVar

from qtmines.engine.gestures import Clicks
from qtmines.engine.kinds import KIND_OPTIONS, Kind, Size
from qtmines.formats.recordings import encode_recording
from qtmines.play.figures import GameOutcome, Summary
from qtmines.play.recording import Recording
from qtmines.storage.pending import Change

T = TypeVar("T")

KIND_COLUMNS = "rows, columns, mines, start, logic"
COLUMNS = f"""game_id, ended_at_ms, player, {KIND_COLUMNS}, outcome, ranked,
    time_ms, bbbv, bbbv_solved, left_clicks, right_clicks, chords, no_flags, paused, click_flags,
    restart"""
COLUMN_NAMES = COLUMNS.replace(",", " ").split()
_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)


class PastGame(NamedTuple):
    """A game in the history, without its recording."""

    game_id: str
    date: datetime
    player: str
    summary: Summary
    """An imported game that is `ranked` counts in times and records, but in no win rate."""
    source: str = ""
    """The program that recorded an imported game."""
    imported: bool = False
    is_mine: bool = True


def addition(game: PastGame, recording: Recording) -> Change:
    encoded = b64encode(encode_recording(recording)).decode()
    return {"do": "add", "row": row_of(game), "recording": encoded}


def row_of(game: PastGame) -> dict[str, object]:
    kind, outcome, ranked, time_ms, bbbv, solved, clicks, *marks = game.summary
    values = (
        *(game.game_id, (game.date - _EPOCH) // timedelta(milliseconds=1), game.player),
        *(*kind_row(kind), outcome.value, ranked),
        *(time_ms, bbbv, solved, *clicks, *marks),
    )
    return dict(zip(COLUMN_NAMES, values, strict=True))


def game_of(row: Sequence[Any]) -> PastGame:
    """Reads a row of `COLUMNS`, perhaps with its origin. Raises ValueError or TypeError."""
    game_id, ended_at_ms, player, *kind, outcome = row[:9]
    ranked, time_ms, bbbv, solved, left, right, chords = map(int, row[9:16])
    figures = time_ms, bbbv, solved, Clicks(left, right, chords)
    marks = (*map(int, row[16:19]), row[19])  # the last is NULL in an old game
    summary = Summary(
        kind_of(kind), GameOutcome(outcome), bool(ranked), *figures, *map(bool, marks)
    )
    origin = (str(row[20]), bool(row[21]), bool(row[22])) if row[20:] else ("", False, True)
    return PastGame(str(game_id), date_at(ended_at_ms), str(player), summary, *origin)


def kind_row(kind: Kind) -> tuple[object, ...]:
    """Returns the values of `KIND_COLUMNS`.

    An option without a column follows the grade as ` name=value`, unless it is at its default.
    So a new option needs no migration, and the index and every query tell its games apart.
    """
    options = kind.options()
    start, logic = options.pop("start"), options.pop("logic")
    others = [f"{name}={v}" for name, v in sorted(options.items()) if v != KIND_OPTIONS[name].value]
    return *kind.size, start, " ".join([logic, *others])


def kind_of(row: Sequence[Any]) -> Kind:
    """Reads what `kind_row` gave. Raises ValueError or TypeError."""
    rows, columns, mines, start, logic = row
    options = dict(each.split("=") for each in f"logic={logic}".split(" "))
    return Kind.from_options(Size(int(rows), int(columns), int(mines)), options | {"start": start})


def date_at(time_ms: int) -> datetime:
    try:
        return (_EPOCH + timedelta(milliseconds=time_ms)).astimezone()
    except (OverflowError, OSError):
        return _EPOCH


def readable(read: Callable[[Sequence[Any]], T], rows: Iterable[Any]) -> Iterator[T]:
    """Reads each row, and skips one that was nonsense before it had a checksum."""
    for row in rows:
        with suppress(ValueError, TypeError):
            yield read(row)
