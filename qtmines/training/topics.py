"""Finds the topic of a position or of one move: the simplest kind of reasoning that it needs."""

from collections.abc import Iterator
from enum import Enum
from functools import partial
from typing import NamedTuple

from qtmines.solver.analysis import COUNTING_BUDGET, Deductions, deduce
from qtmines.solver.bitboard import Bits, union
from qtmines.solver.budget import Budget
from qtmines.solver.constraints import (
    constraints_of,
    overlapping,
    split_fronts,
    trivial_cells,
)
from qtmines.solver.counting import LayoutCounter
from qtmines.solver.position import Position


class Topic(Enum):
    """Names the topics, from simple to hard. The values are public, in `qtmines puzzles`."""

    ONE_NUMBER = "one-number"
    ONE_ONE = "one-one"
    ONE_TWO = "one-two"
    REDUCTION = "reduction"
    CHAIN = "chain"
    MINE_COUNT = "mine-count"
    GUESS = "guess"


class TopicFinding(NamedTuple):
    """Holds a position's topic, with the cells that its reasoning decides."""

    topic: Topic
    safe: Bits
    """What the topic finds. Harder topics may find more."""
    known: Bits
    """The mines that the earlier topics prove, or for the first topic its own."""


class Reasoning(NamedTuple):
    """Holds what one move needed."""

    topic: Topic
    hidden: Topic | None = None
    """For a reduction, the pattern that lies behind the known mines."""


class _Pair(NamedTuple):
    """Holds what two numbers decide. If they need equally many mines, that is only safe cells."""

    numbers: Bits
    safe: Bits
    mines: Bits


def topic_of(position: Position) -> Topic:
    """Returns the first topic that finds a safe cell, with the mines that are proven so far.

    A 2-2 goes with the 1-1, and a 2-3 or 1-3 with the 1-2, as their reasoning is the same.
    """
    return find_topic(position).topic


def find_topic(position: Position) -> TopicFinding:
    """Tries the topics in turn. Past the counting budget, no safe cell found means a guess."""
    safe, known = trivial_cells(position)
    if safe:
        return TopicFinding(Topic.ONE_NUMBER, safe, known)

    pairs = list(_pairs(position, known))
    reduced = position.grid.spread(known)
    plain = [pair for pair in pairs if not pair.numbers & reduced]
    if safe := union(pair.safe for pair in plain if not pair.mines):
        return TopicFinding(Topic.ONE_ONE, safe, known)
    safe, mines = _follow(position, plain, known)
    if safe:
        return TopicFinding(Topic.ONE_TWO, safe, known)

    known = mines
    while pairs:
        safe, mines = _follow(position, pairs, mines)
        if safe:
            return TopicFinding(Topic.REDUCTION, safe, known)
        pairs = list(_pairs(position, mines))
    return _by_counting(position, mines)


def reasoning_for(
    position: Position, cells: Bits, known: Bits = 0, *, at_a_glance: bool = False
) -> Reasoning:
    """Returns the first topic that decides all the cells, whatever is easier elsewhere.

    The `known` mines are taken as found. Cells that nothing proves are a guess. A fast player reads
    single numbers `at_a_glance`, and sees a pattern sooner than a long run of them.
    """
    follow = partial(trivial_cells, position, at_a_glance=at_a_glance)
    safe, mines = follow(known)
    if not cells & ~(safe | mines):
        return Reasoning(Topic.ONE_NUMBER)
    pairs, reduced = list(_pairs(position, mines, safe)), position.grid.spread(mines)
    plain = [pair for pair in pairs if not pair.numbers & reduced]
    for reasoning, used in (
        (Reasoning(Topic.ONE_ONE), [pair for pair in plain if not pair.mines]),
        (Reasoning(Topic.ONE_TWO), plain),
        (Reasoning(Topic.REDUCTION, Topic.ONE_ONE), [pair for pair in pairs if not pair.mines]),
        (Reasoning(Topic.REDUCTION, Topic.ONE_TWO), pairs),
    ):
        more_mines = mines | union(pair.mines for pair in used)
        more_safe = safe | union(pair.safe for pair in used)
        if not cells & ~union(follow(more_mines, more_safe)):
            return reasoning
    found = deduce(position)
    cells &= ~(safe | mines)
    if cells & ~(found.safe | found.mines):
        return Reasoning(Topic.GUESS)
    needs_total = found.odds is not None and cells & ~union(_without_the_total(found))
    return Reasoning(Topic.MINE_COUNT if needs_total else Topic.CHAIN)


def _pairs(position: Position, known: Bits, safe: Bits = 0) -> Iterator[_Pair]:
    """Yields the pairs in which one number's extra mines must fill the cells that only it has."""
    clues = constraints_of(position, safe, known).clues
    for low, others in overlapping(clues, position.grid).items():
        for high in others:
            mines = high.cells & ~low.cells
            if high.need - low.need == mines.bit_count() and high.cells != low.cells:
                yield _Pair(1 << low.spot | 1 << high.spot, low.cells & ~high.cells, mines)


def _follow(position: Position, pairs: list[_Pair], known: Bits) -> tuple[Bits, Bits]:
    """Returns the pairs' safe cells and mines, with those that single numbers then add."""
    safe, mines = trivial_cells(position, known | union(pair.mines for pair in pairs))
    return safe | union(pair.safe for pair in pairs), mines


def _by_counting(position: Position, known: Bits) -> TopicFinding:
    found = deduce(position)
    if not found.safe:
        return TopicFinding(Topic.GUESS, 0, found.mines | known)
    if found.odds is None:
        return TopicFinding(Topic.CHAIN, found.safe, known)
    safe, mines = _without_the_total(found)
    if safe:
        return TopicFinding(Topic.CHAIN, safe, known)
    return TopicFinding(Topic.MINE_COUNT, found.safe, known | mines)


def _without_the_total(found: Deductions) -> tuple[Bits, Bits]:
    """Returns the safe cells and the mines that the numbers alone decide, past the trivial ones."""
    counter = LayoutCounter(Budget(COUNTING_BUDGET))
    fronts = [counter.count_front(front) for front in split_fronts(found.constraints.clues)]
    return union(front.safe for front in fronts), union(front.mines for front in fronts)
