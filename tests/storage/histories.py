"""Whole histories, to be damaged, moved and compared."""

import shutil
import sqlite3
from contextlib import closing

from qtmines.storage.changes import apply_change
from qtmines.storage.merging import GAME_TABLES, PROGRESS_TABLES, rows_of
from qtmines.storage.past_game import PastGame, addition, date_at
from qtmines.storage.store import Store
from tests.commands import DATA
from tests.games import won_in

HISTORY = "history.sqlite3"
GAMES_IN_THE_SAMPLE = 12


def copy_the_sample(home):
    """As 1.1.0 left it: wins, losses, imports, studies, mistakes and progress, with no backup."""
    shutil.copytree(DATA / "released/1.1.0/everything/home", home, dirs_exist_ok=True)


def add_wins(store, numbers):
    """In one transaction. Each has a recording of its own."""
    changes = []
    for number in numbers:
        won = won_in(10_000 + number)
        game = PastGame(f"{number:016x}", date_at(10**12 + 60_000 * number), "Al", won.summary())
        changes.append(addition(game, won.snapshot()))
    store.history_file.write_or_raise(lambda database: [apply_change(c, database) for c in changes])


def contents(store):
    """Every row that a player has earned, without the numbers that only one file goes by."""

    def read(database):
        return {
            table: sorted(
                (
                    {key: value for key, value in row.items() if key not in _LOCAL}
                    for row in rows_of(database, table)
                ),
                key=repr,
            )
            for table in (*GAME_TABLES, *PROGRESS_TABLES, "players")
        }

    return store.history_file.read(read)


_LOCAL = ("id", "game", "import_id")


def contents_now():
    with closing(Store()) as store:
        return contents(store) | {"heroes": store.heroes.entries()}


def backups_in(home):
    return sorted(home.glob("backups/*.sqlite3"))


def games_in(path):
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return database.execute("SELECT count(*) FROM games").fetchone()[0]


def files_of(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
