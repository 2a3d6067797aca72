"""Counts a position exactly, by joining its fronts and the interior that touches no number."""

from fractions import Fraction
from math import comb, lcm, prod
from operator import mul
from typing import NamedTuple

from qtmines.solver.bitboard import Bits, union
from qtmines.solver.budget import Budget, product_cost
from qtmines.solver.constraints import Constraints, Front, split_fronts
from qtmines.solver.front_counting import (
    CellGroup,
    Contradiction,
    FrontCounts,
    count_front,
    ordered_groups,
)


class LayoutCounts(NamedTuple):
    """Says how many layouts fit, and in how many of them each undecided cell is a mine."""

    layouts: int
    groups: list[tuple[Bits, int]]
    """Alike cells, with the layouts in which a given one of them is a mine."""
    interior: Bits

    @property
    def safe(self) -> Bits:
        return union(cells for cells, mined in self.groups if not mined)

    @property
    def mines(self) -> Bits:
        return union(cells for cells, mined in self.groups if mined == self.layouts)

    def chance(self, spot: int) -> Fraction:
        """Returns the chance of a mine, for a cell that was counted."""
        mined = next(mined for cells, mined in self.groups if cells >> spot & 1)
        return Fraction(mined, self.layouts)

    def safest(self, among: Bits) -> Bits:
        """Returns a group of alike cells, from `among`, with the least chance of a mine."""
        return min((mined, cells & among) for cells, mined in self.groups if cells & among)[1]


class LayoutCounter:
    """Counts within one budget. It remembers fronts, as similar positions share most of theirs."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.counted: dict[Front, FrontCounts] = {}
        self._orders: dict[tuple[Bits, ...], list[CellGroup]] = {}

    def count_front(self, front: Front) -> FrontCounts:
        """Counts one front. Raises Contradiction if nothing fits."""
        if front not in self.counted:
            for cells, need, spot in front:
                if not 0 <= need <= cells.bit_count():
                    raise Contradiction(spot)
            self.counted[front] = count_front(front, self.groups(front), self.budget)
        return self.counted[front]

    def groups(self, front: Front) -> list[CellGroup]:
        shape = tuple([clue.cells for clue in front])
        if shape not in self._orders:
            self._orders[shape] = ordered_groups(front, self.budget)
        return self._orders[shape]

    def odds(self, constraints: Constraints) -> LayoutCounts:
        """Counts all the fronts and joins them. The result has no layouts if nothing fits."""
        self.budget.spend(10 * len(constraints.clues))
        try:
            fronts = [self.count_front(front) for front in split_fronts(constraints.clues)]
        except Contradiction:
            return LayoutCounts(0, [], 0)
        return self.join(constraints, fronts)

    def join(self, constraints: Constraints, fronts: list[FrontCounts]) -> LayoutCounts:
        """Weighs each front's counts by the ways to lay the other mines everywhere else."""
        interior = constraints.interior
        room = interior.bit_count()
        spare = constraints.mines - sum([front.least for front in fronts])
        if spare < 0:
            return LayoutCounts(0, [], interior)
        varying = [front for front in fronts if len(front.layouts) > 1]
        fixed = [front for front in fronts if len(front.layouts) == 1]
        span = sum([len(front.layouts) - 1 for front in varying]) + 1
        self._charge(varying, span, min(room, 4 * spare))

        # earlier[i][k]: the ways for the fronts before the i-th to hold k spare mines.
        earlier = [[prod([front.layouts[0] for front in fixed])]]
        for front in varying:
            earlier.append(_multiply(earlier[-1], front.layouts))
        # later[k]: the ways to lay the rest, when the fronts so far hold k spare mines.
        later = _binomials(room, spare, span)
        by_spare = list(map(mul, earlier.pop(), later))
        layouts = sum(by_spare)
        if not layouts:
            return LayoutCounts(0, [], interior)

        groups = []
        if room:
            groups.append((interior, sum(map(mul, by_spare, range(spare, 0, -1))) // room))
        for _, counts, alike in reversed(varying):
            before, size = earlier.pop(), len(counts)
            weights = [sum(map(mul, before, later[extra:])) for extra in range(size)]
            groups += [(cells, sum(map(mul, mined, weights))) for cells, mined in alike]
            later = [sum(map(mul, counts, later[k : k + size])) for k in range(len(before))]
        for _, counts, alike in fixed:
            weight = layouts // counts[0]
            groups += [(cells, mined[0] * weight) for cells, mined in alike]
        return LayoutCounts(layouts, groups, interior)

    def _charge(self, varying: list[FrontCounts], span: int, interior_bits: int) -> None:
        front_bits = sum([max(front.layouts).bit_length() for front in varying])
        product = product_cost(front_bits // 2, (front_bits + interior_bits) // 2)
        entries = sum([len(front.groups) * len(front.layouts) for front in varying])
        self.budget.spend(50 + (span * (span + len(varying)) + entries) * (1 + product))


def join_at_density(interior: Bits, fronts: list[FrontCounts], density: Fraction) -> LayoutCounts:
    """Weighs the layouts as if each cell were a mine with the chance `density`.

    No total ties the fronts together, so each is weighed by itself. The counts in the result are
    weights: only their ratios have a meaning.
    """
    weights = [density_weights(density, len(front.layouts) - 1) for front in fronts]
    wholes = [sum(map(mul, f.layouts, each)) for f, each in zip(fronts, weights, strict=True)]
    total = lcm(density.denominator, *wholes)
    groups = [(interior, int(total * density))]
    for front, each, whole in zip(fronts, weights, wholes, strict=True):
        scale = total // whole
        groups += [(cells, sum(map(mul, mined, each)) * scale) for cells, mined in front.groups]
    return LayoutCounts(total, groups, interior)


def density_weights(density: Fraction, most: int) -> list[int]:
    """Returns the relative chance of one layout with no mine, with one, and so on up to `most`."""
    mined, clear = density.numerator, density.denominator - density.numerator
    return [mined**mines * clear ** (most - mines) for mines in range(most + 1)]


def _multiply(one: list[int], other: list[int]) -> list[int]:
    product = [0] * (len(one) + len(other) - 1)
    for shift, factor in enumerate(other):
        for index, count in enumerate(one, shift):
            product[index] += count * factor
    return product


def _binomials(cells: int, mines: int, length: int) -> list[int]:
    """Lists the ways to lay `mines` on `cells`, then one mine fewer, and so on."""
    ways = [0] * length
    most = min(mines, cells)
    count = comb(cells, most)
    for laid in range(most, max(mines - length, -1), -1):
        ways[mines - laid] = count
        count = count * laid // (cells - laid + 1)
    return ways
