"""Draws a random layout that fits a position, with the chances that the solver gives."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from math import comb
from operator import mul
from random import Random

from qtmines.solver.analysis import COUNTING_BUDGET
from qtmines.solver.bitboard import Bits, spots, union
from qtmines.solver.budget import Budget
from qtmines.solver.constraints import Constraints, Front, split_fronts
from qtmines.solver.counting import LayoutCounter, density_weights
from qtmines.solver.front_counting import FrontCounts, reachable_states

_TRIAL_DENSITIES = [Fraction(2**power, 2**power + 2**8) for power in range(17)]


def random_mines(
    constraints: Constraints,
    rng: Random,
    density: Fraction | None,
    counter: LayoutCounter | None = None,
) -> Bits:
    """Draws mines for constraints that can be counted. With a density, the total is not used."""
    counter = counter or LayoutCounter(Budget(2 * COUNTING_BUDGET))  # each front is explored twice
    fronts = split_fronts(constraints.clues)
    interior = spots(constraints.interior)
    if density is not None:
        laid = union(next(_draws(front, counter, density, rng)) for front in fronts)
        return laid | union(1 << spot for spot in interior if rng.random() < density)
    counted = [counter.count_front(front) for front in fronts]
    laid = 0
    shares = _mines_by_front(counted, len(interior), constraints.mines, rng)
    for front, counts, mines in zip(fronts, counted, shares, strict=True):
        # At any density, the draws that have so many mines are equally likely.
        draws = _draws(front, counter, _likeliest_density(counts, mines), rng)
        laid |= next(draw for draw in draws if draw.bit_count() == mines)
    return laid | _random_cells(interior, constraints.mines - laid.bit_count(), rng)


def _mines_by_front(
    counted: list[FrontCounts], room: int, total: int, rng: Random
) -> Iterator[int]:
    """Draws each front's mines. `later[m]` is the ways to lay m of them on all that follows it."""

    def ways(counts: FrontCounts, later: list[int], mines: int) -> list[int]:
        by_mines = enumerate(counts.layouts, counts.least)
        return [count * later[mines - own] for own, count in by_mines if own <= mines]

    ways_after = [[comb(room, mines) for mines in range(total + 1)]]
    for counts in reversed(counted[1:]):
        ways_after.append([sum(ways(counts, ways_after[-1], mines)) for mines in range(total + 1)])
    for counts in counted:
        yield (share := counts.least + pick(ways(counts, ways_after.pop(), total), rng))
        total -= share


def _likeliest_density(counts: FrontCounts, mines: int) -> Fraction:
    def chance(density: Fraction) -> Fraction:
        weighed = list(map(mul, counts.layouts, density_weights(density, len(counts.layouts) - 1)))
        return Fraction(weighed[mines - counts.least], sum(weighed))

    return max(_TRIAL_DENSITIES, key=chance)


def _draws(front: Front, counter: LayoutCounter, density: Fraction, rng: Random) -> Iterator[Bits]:
    """Draws arrangements of a front, taking each move by the weight of the ways to finish it."""
    groups = counter.groups(front)
    steps = reachable_states(front, groups, counter.budget)
    factors = [
        [comb(size, n) * w for n, w in enumerate(density_weights(density, size))]
        for size, _ in steps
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
            mines, state = allowed[pick([factor[n] * after.get(to, 0) for n, to in allowed], rng)]
            laid |= _random_cells(spots(group.cells), mines, rng)
        yield laid


def pick(ways: Sequence[int], rng: Random) -> int:
    """Picks an index as `rng.choices` would, whose floats these weights would overflow."""
    ends = list(accumulate(ways))
    return bisect_right(ends, rng.randrange(ends[-1]))


def _random_cells(places: list[int], count: int, rng: Random) -> Bits:
    return union(1 << spot for spot in rng.sample(places, count))
