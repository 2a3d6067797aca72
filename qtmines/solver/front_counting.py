"""Counts one front exactly, by a backward and a forward pass over its groups of alike cells.

A state holds what each half-filled number still needs, five bits to a number. The states grow
exponentially with the half-filled numbers, so the groups are first ordered to keep those few.

Counts are kept apart by how many mines they use: each is a polynomial, packed into one big integer
with `width` bits to a coefficient, so that adding or multiplying two is one operation.
"""

from heapq import nsmallest
from math import comb
from typing import NamedTuple

from qtmines.solver.bitboard import Bits, first_spot, spots, union, union_by_key
from qtmines.solver.budget import Budget, product_cost
from qtmines.solver.constraints import Clue, Front, cells_of

_FIELD = 5
_GUARD = 1 << _FIELD - 1
"""Set in every field before subtracting; it survives unless the field goes below zero."""
_SMALL_FRONT = 60
_TRIM_EVERY = 8
_BITS_PER_UNIT = 250
"""Stored counts are charged by size, which is what bounds memory."""

Counts = dict[int, int]
"""A packed polynomial for each state."""
_NARROW = 8
"""With no more half-filled numbers than this, a better order would not repay the search."""
_WIDEST_BEAM = 40
_BEAM_WORK = 150_000
_LOOKAHEAD = 12
"""A partial order is judged as if its present width lasted for this many more numbers."""


class CellGroup(NamedTuple):
    """Holds cells that touch the same numbers, and so are alike."""

    cells: Bits
    clues: list[int]
    """Indexes into the front."""


class Contradiction(Exception):
    """No arrangement of mines gets past the number at `spot`."""

    def __init__(self, spot: int) -> None:
        self.spot = spot


class FrontCounts(NamedTuple):
    """Holds a front's counts. Each list has an entry for `least` mines, for one more, and so on."""

    least: int
    layouts: list[int]
    groups: list[tuple[Bits, list[int]]]
    """Alike cells, with the layouts in which a given one of them is a mine."""

    @property
    def most(self) -> int:
        return self.least + len(self.layouts) - 1

    @property
    def safe(self) -> Bits:
        """The cells that are safe whatever the mine total."""
        return union(cells for cells, mined in self.groups if not any(mined))

    @property
    def mines(self) -> Bits:
        return union(cells for cells, mined in self.groups if mined == self.layouts)


class _Step(NamedTuple):
    size: int
    moves: list[tuple[int, int, list[int]]]
    """Mines put into the group, what that adds to a state, and the states that allow it."""


class _Ahead(NamedTuple):
    """Holds the ways to finish from each state before a step, with `skipped` mines left out."""

    alive: frozenset[int]
    mined: Counts
    skipped: int


def count_front(front: Front, groups: list[CellGroup], budget: Budget) -> FrontCounts:
    steps = reachable_states(front, groups, budget)
    width = sum(step.size for step in steps) + 1
    if width > _SMALL_FRONT:
        # With no width, all coefficients fall together into the total, which bounds each one.
        width = _backward(steps, 0, budget)[0].bit_length()
    total, skipped, ahead = _backward(steps, width, budget)
    least = skipped + first_spot(total) // width
    total >>= (least - skipped) * width
    shifts, mask = range(0, total.bit_length(), width), (1 << width) - 1
    by_group = []
    for group, (mined, fewest) in zip(groups, _forward(steps, ahead, width, budget), strict=True):
        mined = mined << fewest * width >> least * width
        by_group.append((group.cells, [mined >> shift & mask for shift in shifts]))
    return FrontCounts(least, [total >> shift & mask for shift in shifts], by_group)


def reachable_states(front: Front, groups: list[CellGroup], budget: Budget) -> list[_Step]:
    """Finds the states that each step can reach. Raises Contradiction if nothing fits."""
    steps = []
    states = {0}
    field_of: dict[int, int] = {}
    free: list[int] = []
    guards = room = 0
    for cells, clues in groups:
        size = cells.bit_count()
        ones = entering = 0
        for index in clues:
            if index not in field_of:
                field = field_of[index] = free.pop() if free else len(field_of) * _FIELD
                guards |= _GUARD << field
                entering += front[index].need << field
                room += front[index].cells.bit_count() << field
            ones |= 1 << field_of[index]
        room -= size * ones
        budget.spend((len(states) + 8) * (size + 1) * 2)
        moves = []
        reached: set[int] = set()
        for mines in range(size + 1):
            change = entering - mines * ones
            low, high = guards + change, guards + room - change
            if sources := [s for s in states if (low + s) & (high - s) & guards == guards]:
                moves.append((mines, change, sources))
                reached.update(map(change.__add__, sources))
        if not reached:
            raise Contradiction(front[clues[-1]].spot)
        for index in clues:
            if not room >> field_of[index] & _GUARD - 1:
                free.append(field_of.pop(index))
        states = reached
        steps.append(_Step(size, moves))
    return steps


def _backward(steps: list[_Step], width: int, budget: Budget) -> tuple[int, int, list[_Ahead]]:
    """Returns the front's whole count, the mines left out of it, and what lies after each step."""
    counts: Counts = {0: 1}
    skipped = 0
    ahead = []
    for number, (size, moves) in enumerate(reversed(steps), 1):
        length = max(counts.values()).bit_length()
        budget.spend(len(counts) * len(moves) * (2 + length // _BITS_PER_UNIT))
        before: Counts = {}
        mined: Counts = {}
        for mines, change, sources in moves:
            ways, shift = comb(size, mines), mines * width
            mined_ways = ways * mines // size
            for state in sources:
                if count := counts.get(state + change):
                    if mines:
                        count <<= shift
                        share = count * mined_ways if mined_ways > 1 else count
                        mined[state] = mined[state] + share if state in mined else share
                        if ways > 1:
                            count *= ways
                    before[state] = before[state] + count if state in before else count
        ahead.append(_Ahead(frozenset(counts), mined, skipped))
        counts = before
        if width and number % _TRIM_EVERY == 0:
            skipped += _trim(counts, width)
    ahead.reverse()
    return counts[0], skipped, ahead


def _forward(
    steps: list[_Step], ahead: list[_Ahead], width: int, budget: Budget
) -> list[tuple[int, int]]:
    """Counts for each step the layouts with a mine on one of its cells, and the mines left out."""
    counts: Counts = {0: 1}
    skipped = 0
    found = []
    for number, (size, moves) in enumerate(steps, 1):
        alive, mined, skipped_ahead = ahead[number - 1]
        length = max(counts.values()).bit_length()
        product = product_cost(length, max(mined.values(), default=0).bit_length())
        budget.spend(len(counts) * len(moves) * (2 + length // 2000) + len(mined) * product)
        layouts = sum([counts[state] * count for state, count in mined.items()])
        found.append((layouts, skipped + skipped_ahead))
        after: Counts = {}
        for mines, change, sources in moves:
            ways, shift = comb(size, mines), mines * width
            for source in sources:
                if (state := source + change) in alive:
                    count = counts[source] << shift if mines else counts[source]
                    if ways > 1:
                        count *= ways
                    after[state] = after[state] + count if state in after else count
        counts = after
        if number % _TRIM_EVERY == 0:
            skipped += _trim(counts, width)
    return found


def _trim(counts: Counts, width: int) -> int:
    """Drops the low coefficients that are zero in every state, and says how many they were."""
    empty = first_spot(union(counts.values())) // width
    if empty:
        for state in counts:
            counts[state] >>= empty * width
    return empty


def ordered_groups(front: Front, budget: Budget) -> list[CellGroup]:
    """Groups a front's cells, in an order that leaves few numbers half-filled at any time."""
    budget.spend(len(front) * (60 + front[-1].cells.bit_length() // 100))
    touched_by: dict[int, int] = {}
    for index, clue in enumerate(front):
        for spot in spots(clue.cells):
            touched_by[spot] = touched_by.get(spot, 0) | 1 << index
    alike = union_by_key([(1 << spot, touching) for spot, touching in touched_by.items()])

    links = [0] * len(front)
    groups_of: list[list[int]] = [[] for _ in front]
    groups = {}
    for touching, cells in alike.items():
        group = groups[touching] = CellGroup(cells, spots(touching))
        for index in group.clues:
            links[index] |= touching
            groups_of[index].append(touching)

    order, width = _greedy_order(links, budget)
    if width > _NARROW:
        order = _searched_order(front, links, budget)
    result: list[CellGroup] = []
    begun = 0
    for index in order:
        waiting = [touching for touching in groups_of[index] if touching in groups]
        if len(waiting) > 1:
            waiting.sort(key=lambda touching: (touching & ~begun).bit_count())
        result += map(groups.pop, waiting)
        begun |= links[index]
    return result


def _greedy_order(links: list[int], budget: Budget) -> tuple[list[int], int]:
    """Always finishes the number that begins the fewest others. Also gives the greatest width."""
    index = min(range(len(links)), key=lambda index: links[index].bit_count())
    order, width = [], 0
    half_filled, begun = [index], 1 << index
    while half_filled:
        budget.spend(len(half_filled))
        fewest, fresh = len(links), ~begun
        for candidate in half_filled:
            if (begins := (links[candidate] & fresh).bit_count()) < fewest:
                fewest, index = begins, candidate
                if not begins:
                    break
        order.append(index)
        half_filled.remove(index)
        if fewest:
            half_filled += spots(links[index] & fresh)
            begun |= links[index]
            width = max(width, len(half_filled))
    return order, width


class _PartialOrder(NamedTuple):
    estimate: float
    cost: float
    states: float
    empty: Bits
    half_filled: int
    finished: int
    order: tuple[int, ...]


def _searched_order(front: Front, links: list[int], budget: Budget) -> list[int]:
    """Finds the order with the fewest states in all, by a beam search."""
    cells = cells_of(front)
    # Operations on the sets of a large board are slower.
    step_cost = 25 + cells.bit_length() // 100
    beam_width = max(1, min(_WIDEST_BEAM, _BEAM_WORK // (len(front) * step_cost)))
    numbers = [(clue.cells, _possible_needs(clue)) for clue in front]
    nearby = [[numbers[index] for index in spots(link)] for link in links]
    beam = [_PartialOrder(0, 0, 1, cells, 1 << index, 0, ()) for index in range(len(front))]
    for _ in front:
        budget.spend(sum(partial.half_filled.bit_count() for partial in beam) * step_cost)
        reached: dict[int, _PartialOrder] = {}
        for _, cost, states, empty, half_filled, finished, order in beam:
            for index in spots(half_filled):
                rest, width = empty & ~front[index].cells, states
                if rest != empty:
                    for around, needs in nearby[index]:
                        width *= needs[(around & rest).bit_count()]
                        width /= needs[(around & empty).bit_count()]
                done = finished | 1 << index
                estimate = cost + width * _LOOKAHEAD
                if done not in reached or estimate < reached[done].estimate:
                    begun = (half_filled | links[index]) & ~done
                    reached[done] = _PartialOrder(
                        estimate, cost + width, width, rest, begun, done, (*order, index)
                    )
        beam = nsmallest(beam_width, reached.values())
    return list(beam[0].order)


def _possible_needs(clue: Clue) -> list[int]:
    """Counts the values that a number's remaining need can have, by how many cells are empty."""
    need, size = clue.need, clue.cells.bit_count()
    return [min(need, empty) - max(0, need - size + empty) + 1 for empty in range(size + 1)]
