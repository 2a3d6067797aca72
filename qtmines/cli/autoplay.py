"""`qtmines autoplay`."""

from argparse import Namespace
from collections.abc import Generator
from concurrent.futures import Future
from contextlib import closing
from itertools import islice
from random import Random

from qtmines.cli.output import print_json
from qtmines.cli.progress import progress_bar
from qtmines.cli.values import chosen_kind
from qtmines.engine.kinds import DEFAULT_SIZE, Kind
from qtmines.solver.autoplay import confidence_interval, play_game
from qtmines.storage.store import Store
from qtmines.system.interrupts import interrupts_held_back
from qtmines.text.language import tr
from qtmines.text.names import kind_name
from qtmines.workers.pool import WorkerPool, core_count, wait_for_any

_GAMES_QUEUED_A_JOB = 4


def run(options: Namespace, _store: Store) -> None:
    kind, games = chosen_kind(options, Kind(DEFAULT_SIZE)), options.games
    seed = Random().randrange(10**9) if options.seed is None else options.seed
    jobs = min(options.jobs or core_count(), games)
    wins = 0
    with progress_bar(tr("game"), games) as bar, closing(_play(kind, seed, games, jobs)) as results:
        for is_won in results:
            wins += is_won
            bar.update()
    low, high = confidence_interval(wins, games)
    if options.json:
        print_json(
            {
                "games": games,
                "wins": wins,
                "rate": wins / games,
                "interval": [low, high],
                "seed": seed,
            }
        )
        return
    message = tr(
        "{kind}: won {wins} of {games}, {rate} (95% interval {low} to {high}), seed {seed}"
    )
    shares = {"rate": f"{wins / games:.1%}", "low": f"{low:.1%}", "high": f"{high:.1%}"}
    print(message.format(kind=kind_name(kind), wins=wins, games=games, seed=seed, **shares))


def _play(kind: Kind, seed: int, games: int, jobs: int) -> Generator[bool, None, None]:
    if jobs == 1:
        yield from (play_game(kind, seed, index) for index in range(games))
        return
    pool, indexes = WorkerPool(jobs), iter(range(games))
    running: set[Future[bool]] = set()
    try:
        while True:
            for index in islice(indexes, jobs * _GAMES_QUEUED_A_JOB - len(running)):
                running.add(pool.submit(play_game, kind, seed, index))
            if not running:
                return
            done = wait_for_any(running)
            running -= done
            yield from (game.result() for game in done)
    finally:
        with interrupts_held_back():
            pool.close()
