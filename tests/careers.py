"""Histories for the tests of statistics and records."""

from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from qtmines.engine.gestures import Clicks
from qtmines.engine.kinds import Kind
from qtmines.formats.replays.evf import write_evf
from qtmines.play.figures import GameOutcome, RecordedGame
from qtmines.storage.hero_entry import new_game_id
from qtmines.storage.history import GameFilter
from qtmines.storage.importing import import_replays
from qtmines.storage.past_game import PastGame, addition
from qtmines.storage.statistics import new_records
from tests.games import SMALL, won_in

ALL = GameFilter(Kind(SMALL.size))
LONG_AGO_MS = 1_500_000_000_000


def add_game(store, time_ms, *, date=None, bbbv=3, clicks=5, **changes):
    """Its row has these figures, and `clicks` may be a number of left ones. Its replay is a win."""
    session = won_in(time_ms)
    clicks = clicks if isinstance(clicks, Clicks) else Clicks(clicks, 0, 0)
    changes = {"bbbv": bbbv, "bbbv_solved": bbbv, "clicks": clicks} | changes
    date = date or datetime.now().astimezone()
    game = PastGame(new_game_id(), date, "", session.summary()._replace(**changes))
    store.history_file.write(addition(game, session.snapshot()))
    return game


def records_of(store, game):
    """As if it had just been played, and were not on the hero board."""
    return new_records(store.history, RecordedGame(game.game_id, game.summary, None, None))


def add_a_career(store, games, seed=1, **changes):
    """With many ties, and a few wins in no time at all."""
    rng, first = Random(seed), datetime(2024, 1, 1).astimezone()
    return [
        add_game(
            store,
            rng.randrange(12) * 500,
            date=first + timedelta(number),
            bbbv=rng.randint(1, 12),
            clicks=rng.randint(6, 12),
            no_flags=rng.random() < 0.4,
            ranked=rng.random() < 0.9,
            outcome=rng.choice([*GameOutcome, *[GameOutcome.WON] * 5]),
            **changes,
        )
        for number in range(games)
    ]


def import_wins(store, folder, player, times_ms, **changes):
    """From real files, and played long ago. Only Ann's are the player's own."""
    folder.mkdir(exist_ok=True)
    paths = [folder / f"{player}-{time_ms}.evf" for time_ms in times_ms]
    for number, (path, time_ms) in enumerate(zip(paths, times_ms, strict=True)):
        dated = {"player": player, "started_at_ms": LONG_AGO_MS + 60_000 * number + time_ms}
        path.write_bytes(write_evf(replace(won_in(time_ms).snapshot(), **dated, **changes)))
    store.wait_for_history()
    assert sum(step.added for step in import_replays(paths, store.folder, "Ann")) == len(paths)
    return paths


def copy_the_first_game(store, games):
    """Fills the history up to so many games, quickly. Game n takes n seconds."""

    def copy(database):
        names = [column[1] for column in database.execute("PRAGMA table_info(games)")]
        changed = {"id": ":n", "game_id": ":n", "time_ms": "1000 * :n", "crc": "NULL"}
        values = ", ".join(changed.get(name, name) for name in names)
        query = f"INSERT INTO games SELECT {values} FROM games WHERE id = 1"
        database.executemany(query, ({"n": n} for n in range(2, games + 1)))

    store.history_file.write_or_raise(copy)
