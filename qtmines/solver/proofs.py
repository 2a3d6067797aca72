"""Lists the proofs that a position offers, from the shortest to the longest."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from qtmines.solver.bitboard import Bits, single_cells, union
from qtmines.solver.budget import Budget
from qtmines.solver.chains import TOTAL, Chains, Fact, MineCount, conclude
from qtmines.solver.constraints import Clue, Constraints, cells_of, split_fronts

SHORT = 3
"""A proof of up to so many steps supposes nothing."""
LONGEST_CHAIN = 10
"""A longer chain is no easier to follow than a list of every arrangement."""
LONGEST_COUNT = 16
"""Most steps of a mine count only read one number, so it may have more."""


class Reason(Enum):
    """Names the kinds of hint, from simple to hard."""

    FIRST_CLICK = auto()
    ONE_NUMBER = auto()
    ONE_TWO_ONE = auto()
    ONE_ONE = auto()
    ONE_TWO = auto()
    TWO_NUMBERS = auto()
    THREE_NUMBERS = auto()
    GROUP_CHAIN = auto()
    CHAIN_OVERFILLS = auto()
    CHAIN_STARVES = auto()
    MINE_COUNT = auto()
    CHAIN_MISCOUNTS = auto()
    EVERY_ARRANGEMENT = auto()
    EVERY_ARRANGEMENT_OF_ALL_MINES = auto()
    BEST_GUESS = auto()

    @property
    def uses_total(self) -> bool:
        return self in (
            Reason.MINE_COUNT,
            Reason.CHAIN_MISCOUNTS,
            Reason.EVERY_ARRANGEMENT_OF_ALL_MINES,
        )


class Proof(NamedTuple):
    """Says that some cells are safe, or mines, and from which numbers that follows."""

    reason: Reason
    safe: bool
    """Whether `cells` are safe or mines."""
    cells: Bits
    clues: tuple[Clue, ...]
    """The numbers, in the order of their first use."""
    last: Fact | None = None
    """The end of its chain. The 1-2-1 pattern and a list of arrangements have none."""


def proofs_by_length(
    constraints: Constraints,
    wanted: Bits,
    certain: tuple[Bits, Bits],
    budget: Budget,
    knows_total: bool = True,
) -> Iterator[list[Proof]]:
    """Yields the proofs of one step, of two, and so on. It may skip those of nothing `wanted`.

    `certain` holds the safe cells and the mines that counting has found.
    """
    yield [
        _direct(conclude(clue, bool(clue.need)))
        for clue in constraints.clues
        if clue.cells & wanted and clue.need in (0, clue.cells.bit_count())
    ] + (_trivial_count(constraints) if knows_total else [])

    fronts = [(cells_of(front), front) for front in split_fronts(constraints.clues)]
    border = union(cells for cells, _ in fronts)
    clues = [clue for cells, front in fronts if cells & wanted for clue in front]
    chains = Chains(clues, budget)
    chains.up_to(1)
    yield [*_one_two_ones(clues, constraints.grid.stride), *_decided(chains.up_to(2), wanted)]

    # A count decides every cell that touches no number, so those tell whether one can work.
    kinds = [
        mined for mined in (True, False) if not constraints.unknown & ~border & ~certain[not mined]
    ]
    kinds = kinds if knows_total else []
    counts: dict[int, list[Proof]] = defaultdict(list)
    for length, proof in _mine_count_proofs(constraints, wanted, kinds, SHORT, budget):
        counts[max(length, SHORT)].append(proof)
    yield _decided(chains.up_to(SHORT), wanted) + counts[SHORT]

    branches = {
        cell: chains.supposing(cell, bool(cell & certain[0])) for cell in single_cells(wanted)
    }
    for length in range(SHORT + 1, LONGEST_CHAIN + 1):
        yield _decided(chains.up_to(length), wanted) + counts[length]
        yield list(_refutations(branches, length, certain[0]))

    if not knows_total:
        return
    long = [(length, proof) for length, proofs in counts.items() for proof in proofs]
    long += _mine_count_proofs(constraints, wanted, kinds, LONGEST_CHAIN, budget)
    long += _mine_count_refutations(constraints, wanted, certain[0], budget)
    for length in range(LONGEST_COUNT + 1):
        yield [proof for steps, proof in long if steps == length]


def _numbers(fact: Fact) -> tuple[Clue, ...]:
    return tuple(clue for clue in fact.clues() if clue.spot != TOTAL)


def _decided(facts: list[Fact], wanted: Bits) -> list[Proof]:
    return [_direct(fact) for fact in facts if fact.cells & wanted and fact.decides]


def _direct(fact: Fact) -> Proof:
    clues = _numbers(fact)
    by_size = {1: Reason.ONE_NUMBER, 2: Reason.TWO_NUMBERS, 3: Reason.THREE_NUMBERS}
    reason = by_size.get(len(clues), Reason.GROUP_CHAIN)
    if fact.clue and fact.clue.spot == TOTAL:
        reason = Reason.MINE_COUNT
    elif len(clues) == 2 and len(fact.uses) == 1 and not fact.uses[0][0].decides:
        needs = sorted(clue.need for clue in clues)
        reason = {(1, 1): Reason.ONE_ONE, (1, 2): Reason.ONE_TWO}.get((needs[0], needs[1]), reason)
    return Proof(reason, not fact.mined, fact.cells, clues, fact)


def _refutations(branches: dict[Bits, Chains], length: int, safe: Bits) -> Iterator[Proof]:
    for cell, branch in branches.items():
        if contradiction := next(
            (fact for fact in branch.up_to(length) if fact.is_contradiction), None
        ):
            yield _refuted(cell, safe, contradiction)


def _refuted(cell: Bits, safe: Bits, contradiction: Fact) -> Proof:
    reason = Reason.CHAIN_STARVES if contradiction.mined else Reason.CHAIN_OVERFILLS
    if contradiction.clue and contradiction.clue.spot == TOTAL:
        reason = Reason.CHAIN_MISCOUNTS
    return Proof(reason, bool(cell & safe), cell, _numbers(contradiction), contradiction)


def _one_two_ones(clues: list[Clue], stride: int) -> Iterator[Proof]:
    ones = {clue.spot: clue for clue in clues if clue.need == 1}
    for two in clues:
        if two.need == 2 and two.cells.bit_count() == 3:
            for offset in (1, stride):
                before, after = ones.get(two.spot - offset), ones.get(two.spot + offset)
                if not before or not after:
                    continue
                mines = two.cells & (before.cells ^ after.cells)
                if mines.bit_count() == 2 and two.cells & before.cells & after.cells:
                    safe = (before.cells | after.cells) ^ mines
                    yield Proof(Reason.ONE_TWO_ONE, True, safe, (before, two, after))
                    yield Proof(Reason.ONE_TWO_ONE, False, mines, (before, two, after))


def _trivial_count(constraints: Constraints) -> list[Proof]:
    if constraints.mines not in (0, constraints.unknown.bit_count()):
        return []
    return [
        _direct(
            conclude(Clue(constraints.unknown, constraints.mines, TOTAL), bool(constraints.mines))
        )
    ]


def _mine_count_proofs(
    constraints: Constraints, wanted: Bits, kinds: list[bool], depth: int, budget: Budget
) -> Iterator[tuple[int, Proof]]:
    """Yields mine counts with their lengths, from groups that take at most `depth` steps each."""
    if not kinds:
        return
    chains = Chains(constraints.clues, budget)
    chains.up_to(depth)
    border = cells_of(constraints.clues)
    for mined in kinds:
        count = MineCount(constraints, chains.facts, mined, budget)
        for cell in (0, *single_cells(wanted & border)):
            fact, length = count.rest(without=cell)
            if not cell and not fact.decides:
                break
            if fact.decides and fact.cells & wanted:
                yield length, _direct(fact)


def _mine_count_refutations(
    constraints: Constraints, wanted: Bits, safe: Bits, budget: Budget
) -> Iterator[tuple[int, Proof]]:
    """Yields suppositions that take more mines than are left, or leave too many over."""
    chains = Chains(constraints.clues, budget)
    chains.up_to(SHORT)
    for cell in single_cells(wanted & cells_of(constraints.clues)):
        branch = chains.supposing(cell, bool(cell & safe))
        branch.up_to(LONGEST_CHAIN)
        for mined in (True, False):
            fact, length = MineCount(constraints, chains.facts + branch.facts, mined, budget).rest()
            if fact.is_contradiction:
                yield length, _refuted(cell, safe, fact)
