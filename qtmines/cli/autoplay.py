"""`qtmines autoplay`."""

import multiprocessing
import os
import signal
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from random import Random
from threading import Thread

from tqdm import tqdm

from qtmines.cli.output import print_json
from qtmines.cli.values import chosen_kind
from qtmines.engine.kinds import DEFAULT_SIZE, Kind
from qtmines.refusal import Cause, Refusal
from qtmines.solver.autoplay import confidence_interval, play_game
from qtmines.storage.store import Store
from qtmines.text.language import tr
from qtmines.text.names import kind_name

_GAMES_QUEUED_A_JOB = 4
_MOST_JOBS = 61 if os.name == "nt" else 1024  # Windows cannot wait on more


def run(options: Namespace, _store: Store) -> None:
    kind, games = chosen_kind(options, Kind(DEFAULT_SIZE)), options.games
    seed = Random().randrange(10**9) if options.seed is None else options.seed
    jobs = min(options.jobs or _cores(), games, _MOST_JOBS)
    results = _play(kind, seed, games, jobs)
    # `disable=None` draws the bar on a terminal only.
    wins = sum(tqdm(results, total=games, unit=tr("game"), leave=False, disable=None))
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


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _play(kind: Kind, seed: int, games: int, jobs: int) -> Iterator[bool]:
    if jobs == 1:
        yield from (play_game(kind, seed, index) for index in range(games))
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_the_parent)
    indexes = iter(range(games))
    running: set[Future[bool]] = set()
    try:
        while True:
            for index in islice(indexes, jobs * _GAMES_QUEUED_A_JOB - len(running)):
                running.add(pool.submit(play_game, kind, seed, index))
            if not running:
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (game.result() for game in done)
    except BrokenProcessPool as error:
        raise Refusal(Cause.WORKER_STOPPED) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_the_parent() -> None:
    """Leave Ctrl+C to the parent, and do not outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def exit_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=exit_with_it, daemon=True).start()
