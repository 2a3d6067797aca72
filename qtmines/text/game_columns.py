"""Lists the columns of past games: those that are shown, and the fields of JSON and CSV."""

import csv
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple, TextIO

from qtmines.engine.kinds import KIND_OPTIONS
from qtmines.storage.history import BY_DATE, BY_EFFICIENCY, BY_RATE, BY_TIME, Order
from qtmines.storage.past_game import PastGame
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import player_name

_FIELDS = (
    *("date", "player", "rows", "columns", "mines", "start", "outcome", "won", "ranked"),
    *("time_ms", "bbbv", "bbbv_solved", "left_clicks", "right_clicks", "chords"),
    *("no_flags", "paused", "logic", "click_flags", "imported", "source", "mine", "restart"),
)
_HEADINGS = tuple(dict.fromkeys((*_FIELDS, *KIND_OPTIONS)))
"""A new option of `Kind` comes last, so that no column moves."""


class GameColumn(NamedTuple):
    """One column of the list of games. To add one, add it to `game_columns`."""

    heading: str
    text: Callable[[PastGame], str]
    order: Order
    """How a click on the heading sorts the list."""
    width: float = 6
    """The width in the window, in heights of a line of text. A longer heading widens it."""
    is_number: bool = False
    """Numbers are aligned to the right."""
    is_origin: bool = False
    """Only the window has such a column, and only once games have been imported."""


def game_columns() -> list[GameColumn]:
    """Returns the columns from left to right. The list starts out sorted by the first."""
    return [
        GameColumn(tr("Date"), lambda game: figures.date_and_time(game.date), BY_DATE, width=9.4),
        GameColumn(
            tr("Result"),
            lambda game: figures.outcome_name(game.summary),
            Order("outcome || ranked"),
            width=7.8,
        ),
        GameColumn(
            tr("Time"), lambda game: figures.seconds(game.summary.time_ms), BY_TIME, is_number=True
        ),
        GameColumn(
            "3BV",
            lambda game: figures.solved(game.summary),
            Order("bbbv"),
            width=5.4,
            is_number=True,
        ),
        GameColumn(
            "3BV/s",
            lambda game: figures.rate(game.summary.rate),
            BY_RATE,
            width=4.6,
            is_number=True,
        ),
        GameColumn(
            tr("Clicks"),
            lambda game: str(game.summary.clicks.total),
            Order("left_clicks + right_clicks + chords"),
            width=4.6,
            is_number=True,
        ),
        GameColumn(
            tr("Efficiency"),
            lambda game: figures.share(game.summary.efficiency),
            BY_EFFICIENCY,
            width=6.2,
            is_number=True,
        ),
        GameColumn(
            tr("Notes"), _notes, Order("no_flags * 4 + paused * 2 + click_flags"), width=4.6
        ),
        GameColumn(
            tr("Player"),
            lambda game: player_name(game.player),
            Order("player"),
            width=7,
            is_origin=True,
        ),
        GameColumn(
            tr("Source"),
            lambda game: game.source if game.imported else tr("Played here"),
            Order("source"),
            width=4,
            is_origin=True,
        ),
    ]


def _notes(past: PastGame) -> str:
    game = past.summary
    return figures.remarks(no_flags=game.no_flags, paused=game.paused, click_flags=game.click_flags)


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
