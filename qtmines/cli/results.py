"""Runs the commands that print stored results: `scores`, `history` and `progress`."""

import json
import sqlite3
import sys
from argparse import Namespace
from collections.abc import Iterable
from itertools import chain, islice

from qtmines.cli.output import Failure, log_unexpected, print_json, use_utf8
from qtmines.storage.past_game import PastGame
from qtmines.storage.store import Store
from qtmines.terminal.display import draw_table
from qtmines.text.game_columns import fields_of, game_columns, write_csv
from qtmines.text.language import tr
from qtmines.text.names import kind_name, player_name
from qtmines.text.records import HERO_NUMBER_COLUMNS, hero_headings, hero_row
from qtmines.text.refusals import one_line


def run_scores(options: Namespace, store: Store) -> None:
    if store.heroes.is_unread:
        sys.exit(2)  # a notice has said why
    if options.json:
        entries = store.heroes.entries()
        print_json([entry.to_json() | {"name": player_name(entry.name)} for entry in entries])
        return
    tables = []
    for kind, table in store.heroes.tables().items():
        rows = [hero_headings(), *(hero_row(rank, entry) for rank, entry in enumerate(table, 1))]
        tables.append(f"{kind_name(kind)}\n{draw_table(rows, HERO_NUMBER_COLUMNS)}")
    print("\n\n".join(tables) or tr("No best times yet. Win a game to enter the hero board."))


def run_history(options: Namespace, store: Store) -> None:
    try:
        games = store.history.all_games()
        # Before any output, so that a script never takes a failure for an empty history.
        first = list(islice(games, 1))
        repairs = [notice.recovery for notice in store.notices.told if notice.recovery]
        if not first and any(repair.backup_date is None for repair in repairs):
            sys.exit(2)  # the notice has said why
        _print_history(options, chain(first, games))
    except sqlite3.Error as bug:
        raise Failure(log_unexpected(bug, store)) from bug


def run_progress(options: Namespace, store: Store) -> None:
    from qtmines.storage.goals import read_path
    from qtmines.text.goals import goal_title, path_news, path_standing

    store.history_file.read(bool)  # raises if it is unreadable, which must not pass for a newcomer
    if store.heroes.is_unread:
        sys.exit(2)  # a notice has said why
    path = read_path(store)
    if options.json:
        goals = [
            {"id": each.goal.id, "title": goal_title(each.goal), "done": each.is_done}
            for each in path.goals
        ]
        print_json({"next": path.next and path.next.goal.id, "goals": goals})
        return
    for number, each in enumerate(path.goals, 1):
        sign = "x" if each.is_done else ">" if each is path.next else " "
        print(f"[{sign}] {number:2}  {goal_title(each.goal)}")
    print(f"\n{path_standing(path)}\n{path_news(path, path)}")
    if store.imports.has_unclaimed():
        print(tr("Games count as yours once you claim them: qtmines import --mine NAME"))


def _print_history(options: Namespace, games: Iterable[PastGame]) -> None:
    if options.json:
        _print_json(games)
    elif options.csv:
        use_utf8()
        write_csv(sys.stdout, games)
    else:
        _print_table(games)


def _print_table(games: Iterable[PastGame]) -> None:
    columns = [column for column in game_columns() if not column.is_origin]
    rows = [[kind_name(g.summary.kind), *(c.text(g) for c in columns), _origin(g)] for g in games]
    if rows:
        numbers = frozenset(place for place, c in enumerate(columns, 1) if c.is_number)
        origin = tr("Imported") if any(row[-1] for row in rows) else ""
        headings = [tr("Board"), *(column.heading for column in columns), origin]
        print(draw_table([headings, *rows], numbers))
    else:
        print(tr("No games yet."))


def _origin(past: PastGame) -> str:
    return one_line(f"{player_name(past.player)} ({past.source})") if past.imported else ""


def _print_json(games: Iterable[PastGame]) -> None:
    """Prints a game at a time, so that a long history needs no memory."""
    use_utf8()
    print("[", end="")
    for place, game in enumerate(games):
        print(",\n" * bool(place) + json.dumps(fields_of(game), ensure_ascii=False), end="")
    print("]")
