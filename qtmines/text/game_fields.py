"""Lists a past game's fields for JSON, and writes them as CSV."""

import csv
import unicodedata
from collections.abc import Iterable
from typing import TextIO

from qtmines.engine.kinds import KIND_OPTIONS
from qtmines.storage.past_game import PastGame
from qtmines.text.names import player_name

_FIELDS = (
    *("date", "player", "rows", "columns", "mines", "start", "outcome", "won", "ranked"),
    *("time_ms", "bbbv", "bbbv_solved", "left_clicks", "right_clicks", "chords"),
    *("no_flags", "paused", "logic", "click_flags", "imported", "source", "mine", "restart"),
)
_HEADINGS = tuple(dict.fromkeys((*_FIELDS, *KIND_OPTIONS)))
"""A new option of `Kind` comes last, so that no column moves."""


def fields_of(past: PastGame) -> dict[str, object]:
    game = past.summary
    values = (
        *(past.date.isoformat(timespec="seconds"), player_name(past.player), *game.kind.size),
        *(game.outcome.value, game.won, game.ranked, game.time_ms, game.bbbv, game.bbbv_solved),
        *(*game.clicks, game.no_flags, game.paused, game.click_flags),
        *(past.imported, past.source, past.is_mine, game.is_restart),
    )
    names = (name for name in _FIELDS if name not in KIND_OPTIONS)
    fields = dict(zip(names, values, strict=True)) | game.kind.options()
    return {name: fields[name] for name in _HEADINGS}


def write_csv(file: TextIO, games: Iterable[PastGame], *, with_headings: bool = True) -> None:
    writer = csv.writer(file)
    if with_headings:
        file.write("\ufeff")  # without it Excel reads the local code page
        writer.writerow(_HEADINGS)
    for game in games:
        safe = game._replace(player=_as_text(game.player), source=_as_text(game.source))
        writer.writerow(fields_of(safe).values())


def _as_text(name: str) -> str:
    """Keeps a spreadsheet from taking the name for a formula."""
    plain = unicodedata.normalize("NFKC", name).lstrip()
    safe = f"'{name}" if plain.startswith(("=", "+", "-", "@")) else name
    # Where Excel splits on semicolons, a new cell starts after each one.
    for start in "=+-@":
        safe = safe.replace(f";{start}", f";'{start}")
    return safe
