"""A random layout that fits a position, drawn with the chances that the solver gives."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from math import comb
from random import Random

from qtmines.solver.analysis import COUNTING_BUDGET, weights
from qtmines.solver.bitboard import Bits, spots, union
from qtmines.solver.budget import Budget
from qtmines.solver.constraints import Constraints, Front, split_fronts
from qtmines.solver.counting import LayoutCounter
from qtmines.solver.front_counting import FrontCounts, reachable_states

_TILTS = [Fraction(2**power, 2**power + 2**8) for power in range(17)]


def random_mines(constraints: Constraints, rng: Random, density: Fraction | None) -> Bits:
    """For a puzzle that could be counted. With a density, the total is not used."""
    counter = LayoutCounter(Budget(2 * COUNTING_BUDGET))  # each front is explored twice
    fronts = split_fronts(constraints.clues)
    interior = spots(constraints.unknown & ~union(clue.cells for clue in constraints.clues))
    if density is not None:
        laid = union(next(_draws(front, counter, density, rng)) for front in fronts)
        return laid | union(1 << spot for spot in interior if rng.random() < density)
    tallies = [counter.count_front(front) for front in fronts]
    laid = 0
    shares = _shares(tallies, len(interior), constraints.mines, rng)
    for front, tally, mines in zip(fronts, tallies, shares, strict=True):
        # At any density, the draws that have so many mines are equally likely.
        draws = _draws(front, counter, _likeliest_density(tally, mines), rng)
        laid |= next(draw for draw in draws if draw.bit_count() == mines)
    return laid | _any_of(interior, constraints.mines - laid.bit_count(), rng)


def _shares(tallies: list[FrontCounts], room: int, total: int, rng: Random) -> Iterator[int]:
    """The mines of each front. `later[m]` is the ways to lay m of them on all that follows it."""

    def ways(tally: FrontCounts, later: list[int], mines: int) -> list[int]:
        counts = enumerate(tally.layouts, tally.least)
        return [count * later[mines - own] for own, count in counts if own <= mines]

    laters = [[comb(room, mines) for mines in range(total + 1)]]
    for tally in reversed(tallies[1:]):
        laters.append([sum(ways(tally, laters[-1], mines)) for mines in range(total + 1)])
    for tally in tallies:
        yield (share := tally.least + _pick(ways(tally, laters.pop(), total), rng))
        total -= share


def _likeliest_density(tally: FrontCounts, mines: int) -> Fraction:
    def chance(density: Fraction) -> Fraction:
        weighed = [
            n * w
            for n, w in zip(tally.layouts, weights(density, len(tally.layouts) - 1), strict=True)
        ]
        return Fraction(weighed[mines - tally.least], sum(weighed))

    return max(_TILTS, key=chance)


def _draws(front: Front, counter: LayoutCounter, density: Fraction, rng: Random) -> Iterator[Bits]:
    """Walks the sweep, taking each move by the weight of all the ways to finish after it."""
    groups = counter.groups(front)
    steps = reachable_states(front, groups, counter.budget)
    factors = [
        [comb(size, n) * w for n, w in enumerate(weights(density, size))] for size, _ in steps
    ]
    ahead = [{0: 1}]
    for (_, moves), factor in zip(reversed(steps), reversed(factors), strict=True):
        before: dict[int, int] = {}
        for mines, change, sources in moves:
            for state in sources:
                if weight := ahead[-1].get(state + change):
                    before[state] = before.get(state, 0) + weight * factor[mines]
        ahead.append(before)
    while True:
        state = laid = 0
        for group, (_, moves), factor, after in zip(
            groups, steps, factors, ahead[-2::-1], strict=True
        ):
            allowed = [
                (mines, state + change) for mines, change, sources in moves if state in sources
            ]
            mines, state = allowed[_pick([factor[n] * after.get(to, 0) for n, to in allowed], rng)]
            laid |= _any_of(spots(group.cells), mines, rng)
        yield laid


def _pick(ways: Sequence[int], rng: Random) -> int:
    """As `rng.choices`, whose floats these would overflow."""
    ends = list(accumulate(ways))
    return bisect_right(ends, rng.randrange(ends[-1]))


def _any_of(places: list[int], count: int, rng: Random) -> Bits:
    return union(1 << spot for spot in rng.sample(places, count))
