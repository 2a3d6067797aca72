"""A past game's fields, as JSON and CSV give them."""

import csv
import unicodedata
from collections.abc import Iterable
from typing import TextIO

from qtmines.storage.past_game import PastGame
from qtmines.text.names import player_name

_FIELDS = (
    *("date", "player", "rows", "columns", "mines", "start", "outcome", "won", "ranked"),
    *("time_ms", "bbbv", "bbbv_solved", "left_clicks", "right_clicks", "chords"),
    *("no_flags", "paused", "logic", "click_flags", "imported", "source", "mine", "restart"),
)


def fields_of(game: PastGame) -> dict[str, object]:
    return dict(zip(_FIELDS, _values(game), strict=True))


def write_csv(file: TextIO, games: Iterable[PastGame], *, with_headings: bool = True) -> None:
    writer = csv.writer(file)
    if with_headings:
        file.write("\ufeff")  # without it Excel reads the local code page
        writer.writerow(_FIELDS)
    for game in games:
        safe = game._replace(player=_as_text(game.player), source=_as_text(game.source))
        writer.writerow(_values(safe))


def _values(past: PastGame) -> tuple[object, ...]:
    game = past.summary
    return (
        *(past.date.isoformat(timespec="seconds"), player_name(past.player)),
        *(*game.kind.size, game.kind.start.value, game.outcome.value, game.won, game.ranked),
        *(game.time_ms, game.bbbv, game.bbbv_solved, *game.clicks, game.no_flags, game.paused),
        *(game.kind.logic.value, game.click_flags, past.imported, past.source, past.is_mine),
        game.is_restart,
    )


def _as_text(name: str) -> str:
    """Keeps a spreadsheet from taking the name for a formula."""
    plain = unicodedata.normalize("NFKC", name).lstrip()
    safe = f"'{name}" if plain.startswith(("=", "+", "-", "@")) else name
    # Where Excel splits on semicolons, a new cell starts after each one.
    for start in "=+-@":
        safe = safe.replace(f";{start}", f";'{start}")
    return safe
