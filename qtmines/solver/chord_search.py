"""Chooses the numbers to chord, by simulated annealing with a fixed seed and amount of work."""

from math import log
from random import Random

from qtmines.solver.chord_costs import ChordCosts, mask_of, members

_HOT, _COLD = 0.3, 0.15
_SWEEPS = 60
_HEATS = [_HOT + (_COLD - _HOT) * step / _SWEEPS for step in range(_SWEEPS)] + [0, 0]
"""One round, in clicks. Each sweep offers every number a change, and the last ones only gain."""
_FEWEST_ROUNDS, _NUMBERS_A_ROUND = 6, 8
_MOST_OFFERS = 400_000
_LUCKS = 4096


def choose_chords(costs: ChordCosts, known: int) -> int:
    """Returns a cheap set of numbers, which is no dearer than none, or than the known set."""
    best, count = min(0, known, key=costs.clicks), len(costs.cells)
    if not count:
        return best
    rng, walk = Random(0), _Walk(costs)
    # A fresh number for each offer would take as long as the offer does.
    lucks = [-log(1 - rng.random()) for _ in range(_LUCKS + count)]
    wanted = max(_FEWEST_ROUNDS, count // _NUMBERS_A_ROUND)
    affordable = max(1, _MOST_OFFERS // (count * len(_HEATS)))
    for _ in range(min(wanted, affordable)):
        for heat in _HEATS:
            first = int(rng.random() * _LUCKS)
            walk.sweep(heat, lucks[first : first + count])
        best = _best_of_both(costs, best, walk.chosen ^ costs.ground)
    return best


def _best_of_both(costs: ChordCosts, one: int, other: int) -> int:
    """Takes the cheaper side of each patch in which two sets differ.

    A round is seldom right all over a board, but nearly every patch is right in some round.
    """
    best, differing = min(other, one, key=costs.clicks), one ^ other
    clicks = costs.clicks(best)
    while differing:
        patch, fresh = 0, differing & -differing
        while fresh:
            patch |= fresh
            near = mask_of(n for item in costs.touched(fresh) for n in costs.touching[item])
            for number in members(fresh):
                near |= costs.links[number]
            fresh = near & differing & ~patch
        differing ^= patch
        if (tried := costs.clicks(best ^ patch)) <= clicks:
            best, clicks = best ^ patch, tried
    return best


class _Walk:
    """A set of numbers that changes one at a time.

    A number's chord costs its price, less one click for each group that it joins.
    """

    def __init__(self, costs: ChordCosts) -> None:
        self._costs = costs
        self.chosen = costs.ground
        self._is_chosen = [False] * len(costs.cells)
        self._prices = [2 + sum(costs.weights[item] for item in items) for items in costs.items]
        """The chord, a click to open the number, and the items that no other chord touches."""
        self._chords_at: list[list[int]] = [[] for _ in costs.weights]
        self._pieces: dict[int, list[int]] = {}
        """Remembers how sets of a number's chosen links fall into groups, among themselves."""

    def sweep(self, heat: float, lucks: list[float]) -> None:
        """Adds or drops each number, if that costs no more than the heat times its luck."""
        links, prices, is_chosen = self._costs.links, self._prices, self._is_chosen
        for number, luck in enumerate(lucks):
            near = links[number] & self.chosen
            if (pieces := self._pieces.get(near)) is None:
                pieces = self._pieces[near] = self._costs.groups(near)
            # The pieces belong to at least one group, and at most one each. That mostly decides.
            if is_chosen[number]:
                most = prices[number] + heat * luck
                if len(pieces) <= most or (most >= 1 and self._joins(number, pieces) <= most):
                    self._flip(number)
            else:
                least = prices[number] - heat * luck
                if len(pieces) >= least and (least <= 1 or self._joins(number, pieces) >= least):
                    self._flip(number)

    def _joins(self, number: int, pieces: list[int]) -> int:
        """Counts the groups that the pieces belong to, when the number itself is left out."""
        links, unseen, groups = self._costs.links, self.chosen & ~(1 << number), 0
        near = links[number]
        for todo in pieces:
            if todo & unseen:
                groups += 1
                unseen ^= todo
                while todo and near & unseen:
                    last = todo.bit_length() - 1
                    found = links[last] & unseen
                    unseen ^= found
                    todo ^= found | 1 << last
        return groups

    def _flip(self, number: int) -> None:
        costs, prices, own_price = self._costs, self._prices, self._prices[number]
        self.chosen ^= 1 << number
        is_added = self._is_chosen[number] = not self._is_chosen[number]
        for item in costs.items[number]:
            others = self._chords_at[item]
            if not is_added:
                others.remove(number)
            if len(others) < 2:
                change = -costs.weights[item] if is_added else costs.weights[item]
                for other in others or costs.touching[item]:
                    prices[other] += change
            if is_added:
                others.append(number)
        prices[number] = own_price
