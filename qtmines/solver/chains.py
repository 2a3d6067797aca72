"""Infers facts about groups of cells, from number to number, the shortest chains first.

One rule makes every step. If some cells of a number hold so many mines, its other cells hold so
many safe ones; and the same with mines and safe cells swapped.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from qtmines.solver.bitboard import Bits, single_cells, spots
from qtmines.solver.budget import Budget
from qtmines.solver.constraints import Clue, Constraints, cells_of, split_fronts

TOTAL = -1
"""The spot of the clue that stands for the mines left."""
_WIDEST_FRONT = 80
"""Nobody counts the mines of a front with more cells than this."""


class Fact(NamedTuple):
    """At least `least` of `cells` are mines, or are safe."""

    cells: Bits
    least: int
    mined: bool
    clue: Clue | None
    """None for a supposition."""
    uses: tuple["Use", ...] = ()

    @property
    def decides(self) -> bool:
        return self.least == self.cells.bit_count()

    @property
    def is_contradiction(self) -> bool:
        return self.least > self.cells.bit_count()

    def within(self, part: Bits) -> int:
        """Returns how many of those, at least, lie in `part`."""
        return self.least - (self.cells & ~part).bit_count()

    def clues(self) -> tuple[Clue, ...]:
        """Returns the clues that it rests on, in the order of their first use."""
        earlier = [clue for fact, _ in self.uses for clue in fact.clues()]
        return tuple(dict.fromkeys([*earlier, self.clue] if self.clue else earlier))


Use = tuple[Fact, Bits]
"""A fact, and the part of its cells that a step takes from it."""

StepSet = int
"""The steps that a fact rests on, one bit for each."""

_Sums = dict[tuple[Bits, int], tuple[StepSet, tuple[Use, ...]]]
"""The shortest way to know that so many of these cells of one number are of one kind."""


def conclude(clue: Clue, mined: bool, uses: tuple[Use, ...] = ()) -> Fact:
    """Infers how many of the clue's other cells are `mined`, given facts of the opposite kind."""
    cells = clue.cells
    least = clue.need if mined else cells.bit_count() - clue.need
    for fact, part in uses:
        cells ^= part
        least -= part.bit_count() - fact.within(part)
    return Fact(cells, least, mined, clue, uses)


class Chains:
    """Holds everything that follows from some clues, found one length at a time."""

    def __init__(self, clues: Iterable[Clue], budget: Budget) -> None:
        self.facts: list[tuple[Fact, StepSet]] = []
        self._budget = budget
        self._serials = count()
        self._touching: dict[int, list[Clue]] = defaultdict(list)
        self._waiting: dict[int, list[tuple[Fact, StepSet]]] = defaultdict(list)
        self._unpassed: list[tuple[Fact, StepSet]] = []
        self._strongest: dict[tuple[Bits, bool], int] = {}
        self._sums: dict[tuple[int, bool], _Sums] = {}
        self._inherited: dict[tuple[int, bool], _Sums] = {}
        self._length = 0
        # Small numbers first: "exactly one" reads better than "at least one".
        for clue in sorted(clues, key=lambda clue: clue.cells.bit_count()):
            for spot in spots(clue.cells):
                self._touching[spot].append(clue)
            self._waiting[1] += [(conclude(clue, True), 0), (conclude(clue, False), 0)]

    def supposing(self, cell: Bits, mined: bool) -> "Chains":
        """Branches off what follows from a supposition and from the facts found so far."""
        self._budget.spend(20 + len(self._strongest) // 4)
        branch = Chains((), self._budget)
        branch._serials, branch._touching = self._serials, self._touching
        branch._strongest, branch._inherited = self._strongest.copy(), self._sums
        branch._strongest.pop((cell, mined), None)
        branch._waiting[1].append((Fact(cell, 1, mined, None), 0))
        return branch

    def up_to(self, length: int) -> list[Fact]:
        """Infers up to so many steps. Returns the new facts that decide cells or cannot be true."""
        found = []
        while self._length < length:
            self._length += 1
            for fact, steps in self._unpassed:
                self._pass_on(fact, steps)
            self._unpassed = []
            for fact, steps in self._waiting.pop(self._length, ()):
                if fact.least >= fact.cells.bit_count():
                    found.append(fact)
                key = fact.cells, fact.mined
                if fact.least > self._strongest.get(key, 0) and not fact.is_contradiction:
                    self._strongest[key] = fact.least
                    self._unpassed.append((fact, steps | 1 << next(self._serials)))
            self.facts += self._unpassed
        return found

    def _pass_on(self, fact: Fact, steps: StepSet) -> None:
        for clue in self._neighbours(fact):
            key = clue.spot, fact.mined
            if key not in self._sums:
                self._sums[key] = dict(self._inherited.get(key, {(0, 0): (0, ())}))
            sums = self._sums[key]
            shared = fact.cells & clue.cells
            alone = sums.get((shared, fact.within(shared)))
            if alone and alone[0].bit_count() <= steps.bit_count():
                continue
            self._budget.spend(5 * len(sums))
            for (taken, total), (earlier, uses) in list(sums.items()):
                part = shared & ~taken
                if (more := fact.within(part)) <= 0:
                    continue
                both = earlier | steps
                rival = sums.get((taken | part, total + more))
                if not rival or both.bit_count() < rival[0].bit_count():
                    longer = (*uses, (fact, part))
                    sums[taken | part, total + more] = both, longer
                    if (result := conclude(clue, not fact.mined, longer)).least > 0:
                        self._waiting[both.bit_count() + 1].append((result, both))

    def _neighbours(self, fact: Fact) -> Iterator[Clue]:
        """Yields the other clues that this fact tells something."""
        near = {clue.spot: clue for spot in spots(fact.cells) for clue in self._touching[spot]}
        self._budget.spend(10 + 3 * len(near))
        for clue in near.values():
            if clue is not fact.clue and fact.within(clue.cells) > 0:
                yield clue


class _Packing(NamedTuple):
    least: int = 0
    steps: StepSet = 0
    uses: tuple[Use, ...] = ()

    def plus(self, other: "_Packing") -> "_Packing":
        return _Packing(self.least + other.least, self.steps | other.steps, self.uses + other.uses)

    def merit(self) -> tuple[int, int]:
        return self.least, -self.steps.bit_count()


class MineCount:
    """Compares the mine total with groups that have no cell in common.

    It packs the facts of one kind so that they account for as many mines, or safe cells, as they
    can.
    """

    def __init__(
        self,
        constraints: Constraints,
        facts: Iterable[tuple[Fact, StepSet]],
        mined: bool,
        budget: Budget,
    ) -> None:
        self._total = Clue(constraints.unknown, constraints.mines, TOTAL)
        self._mined = mined
        self._budget = budget
        fronts = [cells_of(front) for front in split_fronts(constraints.clues)]
        self._fronts = [cells for cells in fronts if cells.bit_count() <= _WIDEST_FRONT]
        self._best: dict[Bits, _Packing] = {0: _Packing()}
        self._by_first_cell: dict[Bits, list[tuple[Bits, _Packing]]] = defaultdict(list)
        for fact, steps in facts:
            if fact.mined is mined:
                parts = single_cells(fact.cells) if fact.decides else [fact.cells]
                for part in parts:
                    piece = _Packing(fact.within(part), steps, ((fact, part),))
                    self._by_first_cell[part & -part].append((part, piece))

    def rest(self, without: Bits = 0) -> tuple[Fact, int]:
        """Infers what the total says of the cells left over, `without` included, and its length."""
        self._budget.spend(10 * len(self._fronts))
        packing = _Packing()
        for cells in self._fronts:
            packing = packing.plus(self._pack(cells & ~without))
        return conclude(self._total, not self._mined, packing.uses), packing.steps.bit_count() + 1

    def _pack(self, cells: Bits) -> _Packing:
        if cells not in self._best:
            first = cells & -cells
            pieces = self._by_first_cell[first]
            self._budget.spend(10 + 2 * len(pieces))
            options = [self._pack(cells ^ first)]
            options += [
                piece.plus(self._pack(cells ^ part)) for part, piece in pieces if not part & ~cells
            ]
            self._best[cells] = max(options, key=_Packing.merit)
        return self._best[cells]
