"""The kinds of proof that a hint can explain, each found by its own function.

Each takes the cells that are `wanted`, and may leave out steps that decide none of them.
"""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from qtmines.solver.bitboard import Bits, union
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.clues import Clue, Puzzle, overlapping

_PACKING_BUDGET = 5_000


class Reason(Enum):
    """From simple to hard."""

    FIRST_CLICK = auto()
    ONE_NUMBER = auto()
    ONE_TWO_ONE = auto()
    ONE_ONE = auto()
    ONE_TWO = auto()
    TWO_NUMBERS = auto()
    THREE_NUMBERS = auto()
    CHAIN_OVERFILLS = auto()
    CHAIN_STARVES = auto()
    MINE_COUNT = auto()
    EVERY_ARRANGEMENT = auto()
    EVERY_ARRANGEMENT_OF_ALL_MINES = auto()
    BEST_GUESS = auto()

    @property
    def uses_total(self) -> bool:
        return self in (Reason.MINE_COUNT, Reason.EVERY_ARRANGEMENT_OF_ALL_MINES)


class Step(NamedTuple):
    reason: Reason
    safe: bool
    """Whether `cells` are safe or mines."""
    cells: Bits
    clues: tuple[Clue, ...]
    """The last one draws the conclusion."""
    involved: Bits = 0
    involved_mines: int = 0


def one_number(puzzle: Puzzle, wanted: Bits) -> Iterator[Step]:
    for clue in puzzle.clues:
        if clue.cells & wanted and clue.need in (0, clue.cells.bit_count()):
            yield Step(Reason.ONE_NUMBER, not clue.need, clue.cells, (clue,))


def two_numbers(puzzle: Puzzle, wanted: Bits) -> Iterator[Step]:
    for clue, others in overlapping(puzzle.clues, puzzle.grid).items():
        yield from _one_two_one(clue, others, puzzle.grid.stride)
        if clue.cells & wanted:
            for other in others:
                if step := _squeeze(Reason.TWO_NUMBERS, clue, other):
                    if other.need == clue.need == 1:
                        step = step._replace(reason=Reason.ONE_ONE)
                    elif {other.need, clue.need} == {1, 2}:
                        step = step._replace(reason=Reason.ONE_TWO)
                    yield step


def three_numbers(puzzle: Puzzle, wanted: Bits) -> Iterator[Step]:
    for clue, others in overlapping(puzzle.clues, puzzle.grid).items():
        if clue.cells & wanted:
            for one, other in combinations([other for other in others if other.need], 2):
                apart = not one.cells & other.cells & clue.cells
                if apart and (step := _squeeze(Reason.THREE_NUMBERS, clue, one, other)):
                    yield step


def _squeeze(reason: Reason, clue: Clue, *others: Clue) -> Step | None:
    """Other numbers bound the mines in the cells they share with `clue`, which decides its rest."""
    shared = least = most = 0
    for other in others:
        common = other.cells & clue.cells
        shared |= common
        least += max(0, other.need - (other.cells ^ common).bit_count())
        most += min(other.need, common.bit_count())
    rest = clue.cells ^ shared
    if rest and least == clue.need > 0:
        return Step(reason, True, rest, (*others, clue), shared, least)
    if rest and most == clue.need - rest.bit_count() > 0:
        return Step(reason, False, rest, (*others, clue), shared, most)
    return None


def _one_two_one(two: Clue, others: list[Clue], stride: int) -> Iterator[Step]:
    if two.need != 2 or two.cells.bit_count() != 3:
        return
    ones = {
        one.spot: one
        for one in others
        if one.need == 1 and (one.cells & two.cells).bit_count() == 2
    }
    for offset in (1, stride):
        before, after = ones.get(two.spot - offset), ones.get(two.spot + offset)
        if before and after and (mines := two.cells & (before.cells ^ after.cells)):
            clues = (before, after, two)
            safe = (before.cells | after.cells) ^ mines
            yield Step(Reason.ONE_TWO_ONE, True, safe, clues, mines, 2)
            yield Step(Reason.ONE_TWO_ONE, False, mines, clues, mines, 2)


def mine_count(puzzle: Puzzle, wanted: Bits) -> Iterator[Step]:
    """Numbers with no cell in common account for all the mines, or for all the safe cells."""
    clues = list({clue.cells: clue for clue in puzzle.clues}.values())
    needs = [(clue, clue.need) for clue in clues]
    gaps = [(clue, clue.cells.bit_count() - clue.need) for clue in clues]
    safe_left = puzzle.unknown.bit_count() - puzzle.mines
    for safe, shares, total in ((True, needs, puzzle.mines), (False, gaps, safe_left)):
        for chosen in _packings([share for share in shares if share[1]], total):
            taken = union(clue.cells for clue in chosen)
            if (rest := puzzle.unknown ^ taken) & wanted:
                mines = sum(clue.need for clue in chosen)
                yield Step(Reason.MINE_COUNT, safe, rest, chosen, taken, mines)


def _packings(shares: list[tuple[Clue, int]], total: int) -> Iterator[tuple[Clue, ...]]:
    """Sets of clues with no cell in common whose shares add up to `total`."""
    budget = Budget(_PACKING_BUDGET)
    stack: list[tuple[tuple[Clue, ...], list[tuple[Clue, int]], int]] = [((), shares, total)]
    with suppress(OverBudget):
        while stack:
            chosen, rest, missing = stack.pop()
            budget.spend(1 + len(rest))
            if not missing:
                yield chosen
            elif sum(share for _, share in rest) >= missing:
                (clue, share), *rest = rest
                apart = [other for other in rest if not other[0].cells & clue.cells]
                stack += [(chosen, rest, missing), ((*chosen, clue), apart, missing - share)]
