"""Whether perfect logic wins every Expert game under each fair rule, and each game plays back."""

from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmarks.report import Row, print_table
from qtmines.engine.kinds import LEVELS, Guessing, Kind
from tests.perfect_player import perfect_game

GAMES = 1000


def measure(games: int = GAMES, jobs: int | None = None) -> Iterator[Row]:
    with ProcessPoolExecutor(jobs) as pool:
        results = {}
        for rule in Guessing:
            play = partial(perfect_game, Kind(LEVELS["expert"], guessing=rule))
            results[rule] = list(pool.map(play, range(games), chunksize=10))
    peer = "classic", sum(game.is_won for game in results.pop(Guessing.CLASSIC))
    for rule, played in results.items():
        won, alike, moved = map(sum, zip(*played, strict=True))
        name, target = f"Expert, {rule.value}", f"all {games}"
        yield Row(f"{name}, won by perfect logic", won, "games", *peer, target, won == games)
        yield Row(f"{name}, played back alike", alike, "games", target=target, met=alike == games)
        yield Row(f"{name}, times that the mines moved, mean", moved / games, "a game")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="for each rule")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    arguments = parser.parse_args()
    print_table(measure(arguments.games, arguments.jobs))
