"""`qtmines history`."""

import csv
import json
import sys
import unicodedata
from argparse import Namespace
from collections.abc import Iterable

from qtmines.cli.output import use_utf8
from qtmines.storage.history import PastGame
from qtmines.storage.store import Store
from qtmines.text.language import tr
from qtmines.text.names import kind_name, player_name
from qtmines.text.tables import HISTORY_NUMBER_COLUMNS, align, history_headings, history_row

_FIELDS = (
    *("date", "player", "rows", "columns", "mines", "start", "outcome", "won", "ranked"),
    *("time_ms", "bbbv", "bbbv_solved", "left_clicks", "right_clicks", "chords"),
    *("no_flags", "paused"),
)


def run(options: Namespace, store: Store) -> None:
    games = store.history.all_games()
    if options.json:
        _print_json(games)
    elif options.csv:
        _print_csv(games)
    elif rows := [[kind_name(game.summary.kind), *history_row(game)] for game in games]:
        numbers = frozenset(column + 1 for column in HISTORY_NUMBER_COLUMNS)
        print(*align([[tr("Board"), *history_headings()], *rows], numbers), sep="\n")
    else:
        print(tr("No games yet."))


def _values(past: PastGame) -> tuple[object, ...]:
    game = past.summary
    return (
        *(past.date.isoformat(timespec="seconds"), player_name(past.player)),
        *(*game.kind.size, game.kind.start.value, game.outcome.value, game.won, game.ranked),
        *(game.time_ms, game.bbbv, game.bbbv_solved, *game.clicks, game.no_flags, game.paused),
    )


def _print_json(games: Iterable[PastGame]) -> None:
    """A game at a time, so that a long history needs no memory."""
    use_utf8()
    print("[", end="")
    for place, game in enumerate(games):
        fields = dict(zip(_FIELDS, _values(game), strict=True))
        print(",\n" * bool(place) + json.dumps(fields, ensure_ascii=False), end="")
    print("]")


def _print_csv(games: Iterable[PastGame]) -> None:
    use_utf8()
    sys.stdout.write("\ufeff")  # without it Excel reads the local code page
    writer = csv.writer(sys.stdout)
    writer.writerow(_FIELDS)
    writer.writerows(_values(game._replace(player=_as_text(game.player))) for game in games)


def _as_text(name: str) -> str:
    """Keeps a spreadsheet from taking the name for a formula."""
    plain = unicodedata.normalize("NFKC", name).lstrip()
    safe = f"'{name}" if plain.startswith(("=", "+", "-", "@")) else name
    # Where Excel splits on semicolons, a new cell starts after each one.
    for start in "=+-@":
        safe = safe.replace(f";{start}", f";'{start}")
    return safe
