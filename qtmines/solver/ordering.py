"""The order in which to fill a front, so that few numbers are half-filled at any time.

The count keeps a state for each way that the half-filled numbers can stand, so its cost
grows exponentially with how many there are.
"""

from heapq import nsmallest
from typing import NamedTuple

from qtmines.solver.bitboard import Bits, spots, union
from qtmines.solver.budget import Budget
from qtmines.solver.clues import Clue, Front

_NARROW = 8
"""With no more half-filled numbers than this, a better order would not repay the search."""
_WIDEST_BEAM = 40
_BEAM_WORK = 150_000
_LOOKAHEAD = 12
"""A partial order is judged as if its present width lasted for this many more numbers."""


class Group(NamedTuple):
    """Cells that touch the same numbers, and so are alike."""

    cells: Bits
    clues: list[int]
    """Indexes into the front."""


def ordered_groups(front: Front, budget: Budget) -> list[Group]:
    budget.spend(len(front) * (60 + front[-1].cells.bit_length() // 100))
    touched_by: dict[int, int] = {}
    for index, clue in enumerate(front):
        for spot in spots(clue.cells):
            touched_by[spot] = touched_by.get(spot, 0) | 1 << index
    alike: dict[int, Bits] = {}
    for spot, touching in touched_by.items():
        alike[touching] = alike.get(touching, 0) | 1 << spot

    links = [0] * len(front)
    groups_of: list[list[int]] = [[] for _ in front]
    groups = {}
    for touching, cells in alike.items():
        group = groups[touching] = Group(cells, spots(touching))
        for index in group.clues:
            links[index] |= touching
            groups_of[index].append(touching)

    order, width = _greedy_order(links, budget)
    if width > _NARROW:
        order = _searched_order(front, links, budget)
    result: list[Group] = []
    begun = 0
    for index in order:
        waiting = [touching for touching in groups_of[index] if touching in groups]
        if len(waiting) > 1:
            waiting.sort(key=lambda touching: (touching & ~begun).bit_count())
        result += map(groups.pop, waiting)
        begun |= links[index]
    return result


def _greedy_order(links: list[int], budget: Budget) -> tuple[list[int], int]:
    """Always finish the number that begins the fewest others. Also gives the greatest width."""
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


class _Partial(NamedTuple):
    promise: float
    cost: float
    states: float
    empty: Bits
    half_filled: int
    finished: int
    order: tuple[int, ...]


def _searched_order(front: Front, links: list[int], budget: Budget) -> list[int]:
    """A beam search for the order with the fewest states in all."""
    cells = union(clue.cells for clue in front)
    # Operations on the sets of a large board are slower.
    step_cost = 25 + cells.bit_length() // 100
    beam_width = max(1, min(_WIDEST_BEAM, _BEAM_WORK // (len(front) * step_cost)))
    numbers = [(clue.cells, _standings(clue)) for clue in front]
    nearby = [[numbers[index] for index in spots(link)] for link in links]
    beam = [_Partial(0, 0, 1, cells, 1 << index, 0, ()) for index in range(len(front))]
    for _ in front:
        budget.spend(sum(partial.half_filled.bit_count() for partial in beam) * step_cost)
        reached: dict[int, _Partial] = {}
        for _, cost, states, empty, half_filled, finished, order in beam:
            for index in spots(half_filled):
                rest, width = empty & ~front[index].cells, states
                if rest != empty:
                    for around, standings in nearby[index]:
                        width *= standings[(around & rest).bit_count()]
                        width /= standings[(around & empty).bit_count()]
                done = finished | 1 << index
                promise = cost + width * _LOOKAHEAD
                if done not in reached or promise < reached[done].promise:
                    begun = (half_filled | links[index]) & ~done
                    reached[done] = _Partial(
                        promise, cost + width, width, rest, begun, done, (*order, index)
                    )
        beam = nsmallest(beam_width, reached.values())
    return list(beam[0].order)


def _standings(clue: Clue) -> list[int]:
    """How many values a number's remaining need can have, by how many of its cells are empty."""
    need, size = clue.need, clue.cells.bit_count()
    return [min(need, empty) - max(0, need - size + empty) + 1 for empty in range(size + 1)]
