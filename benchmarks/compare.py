"""Plays the solver and a changed one on the same boards, and gives the difference in wins.

python -m benchmarks.compare --games 5000 --seed 1 doubt_removed=0.05 safe_cell=0.02
"""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterable
from functools import partial
from math import sqrt
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from benchmarks.win_rate import SEED
from qtmines.engine.kinds import LEVELS, Kind
from qtmines.solver.analysis import Deductions
from qtmines.solver.autoplay import Z_95, SimulatedGame, Strategy
from qtmines.solver.bitboard import first_spot
from qtmines.solver.guessing import best_guess
from qtmines.solver.lookahead import WEIGHTS, Weights
from qtmines.solver.position import Position


class Pair(NamedTuple):
    won: bool
    rival_won: bool
    parted: bool


def safest_cell(position: Position, found: Deductions) -> int:
    """Of equals, a corner, or else the first in reading order."""
    if found.odds is None:
        return best_guess(position, found)
    least = min(mined for _, mined in found.odds.groups)
    cells = sum(cells for cells, mined in found.odds.groups if mined == least)
    return first_spot(cells & position.grid.corners or cells)


def play_pair(kind: Kind, seed: int, index: int, one: Strategy, rival: Strategy) -> Pair:
    """The game is played once for as long as the two agree."""
    table, opened = SimulatedGame.dealt(kind, seed, index)
    while not opened & table.mines:
        if not (stuck := table.play_safe_moves(opened)):
            return Pair(True, True, False)
        opened, rival_opened = (stuck[0].opened | 1 << guess(*stuck) for guess in (one, rival))
        if opened != rival_opened:
            return Pair(
                table.is_won_from(opened, one), table.is_won_from(rival_opened, rival), True
            )
    return Pair(False, False, False)


def difference(pairs: Iterable[Pair]) -> tuple[float, float]:
    """The rival's gain in win rate, and the half-width of its 95% interval."""
    gains = [pair.rival_won - pair.won for pair in pairs]
    return fmean(gains), Z_95 * stdev(gains) / sqrt(len(gains))


def report(pairs: list[Pair]) -> str:
    gain, margin = difference(pairs)
    won, rival_won, parted = map(sum, zip(*pairs, strict=True))
    return (
        f"Of {len(pairs)} games the solver won {won} and the rival {rival_won}; "
        f"they parted in {parted}.\nThe rival gains {100 * gain:+.2f} points "
        f"(95%: {100 * (gain - margin):+.2f} to {100 * (gain + margin):+.2f})."
    )


def _weight(text: str) -> tuple[str, float]:
    name, _, value = text.partition("=")
    if name not in Weights._fields:
        raise ArgumentTypeError(f"the weights are {', '.join(Weights._fields)}")
    return name, float(value)


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.compare", description=__doc__)
    add = parser.add_argument
    add("weights", nargs="*", type=_weight, metavar="NAME=VALUE", help=f"instead of {WEIGHTS}")
    add("--safest", action="store_true", help="the rival always opens the safest cell")
    add("--level", choices=LEVELS, default="expert")
    add("--games", type=int, default=2000)
    add("--seed", type=int, default=1, help=f"any but {SEED}, which is kept for measuring")
    options = parser.parse_args()
    if options.seed == SEED or options.games < 2:
        parser.error(f"it takes two games or more, and a seed other than {SEED}")
    rival: Strategy = partial(best_guess, weights=WEIGHTS._replace(**dict(options.weights)))
    if options.safest:
        rival = safest_cell
    kind = Kind(LEVELS[options.level])
    print(
        report([play_pair(kind, options.seed, n, best_guess, rival) for n in range(options.games)])
    )
    print(f"Processor time: {process_time():.0f} s.")


if __name__ == "__main__":
    main()
