"""Runs the commands that deal boards: `generate`, `puzzles` and `autoplay`."""

from argparse import Namespace
from collections.abc import Generator
from contextlib import closing
from random import Random

from qtmines.cli.output import print_json, progress_bar
from qtmines.cli.values import chosen_kind
from qtmines.engine.kinds import DEFAULT_SIZE, Kind
from qtmines.errors.refusal import Cause, Refusal
from qtmines.solver.autoplay import confidence_interval, play_game
from qtmines.solver.dealing import deal
from qtmines.storage.store import Store
from qtmines.text.language import tr
from qtmines.text.names import kind_name
from qtmines.training.puzzles import generate
from qtmines.workers.pool import WorkerPool, core_count, read_ahead

_GAMES_AHEAD = 64
"""For each worker, so that the others stay busy while one plays a slow game."""


def run_generate(options: Namespace, _store: Store) -> None:
    kind = chosen_kind(options, Kind(DEFAULT_SIZE))
    rows, columns, _ = kind.size
    first = (rows // 2, columns // 2)
    if options.first:
        first = (options.first[0] - 1, options.first[1] - 1)
        if not (0 <= first[0] < rows and 0 <= first[1] < columns):
            raise Refusal(Cause.CELL_OFF_BOARD, cell=first, rows=rows, columns=columns)
    rng = Random(options.seed)
    for _ in range(options.count):
        mines = sorted(deal(kind, first, rng).mines)
        print_json({"rows": rows, "columns": columns, "first": first, "mines": mines})


def run_puzzles(options: Namespace, _store: Store) -> None:
    rng = Random(options.seed)
    for _ in range(options.count):
        puzzle = generate(options.topic, rng)
        print_json(
            {
                "topic": puzzle.topic.value,
                "view": puzzle.view,
                "mines": puzzle.layout.size.mines,
                "safe": sorted(puzzle.safe),
                "rating": puzzle.rating,
            }
        )


def run_autoplay(options: Namespace, _store: Store) -> None:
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
    with closing(WorkerPool(jobs)) as pool:
        submitted = (pool.submit(play_game, kind, seed, index) for index in range(games))
        yield from (game.result() for game in read_ahead(submitted, jobs * _GAMES_AHEAD))
