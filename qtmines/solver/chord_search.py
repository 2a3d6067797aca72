"""Chooses the numbers to chord, by simulated annealing with a fixed seed and amount of work."""

from math import log
from random import Random

from qtmines.solver.chord_costs import ChordCosts

HOT, COLD = 0.45, 0.12
SWEEPS = 150
TRIES = 300_000


def choose_chords(costs: ChordCosts, known: list[int]) -> int:
    """Returns a cheap set of numbers, which is no dearer than any of the known sets."""
    best = min([0, *known], key=costs.clicks)
    if not costs.cells:
        return best
    rng = Random(0)
    walk = _Walk(costs)
    sweeps = min(SWEEPS, TRIES // len(costs.cells) // 4)
    for _ in range(4):
        for step in range(sweeps):
            heat = HOT + (COLD - HOT) * step / sweeps
            walk.sweep([-heat * log(1 - rng.random()) for _ in costs.cells])
        best = min(best, walk.chosen ^ costs.ground, key=costs.clicks)
    return best


class _Walk:
    def __init__(self, costs: ChordCosts) -> None:
        self._costs = costs
        self.chosen = costs.ground
        self._prices = [1 + sum(costs.weights[item] for item in items) for items in costs.items]
        self._touches: list[set[int]] = [set() for _ in costs.weights]

    def sweep(self, allowances: list[float]) -> None:
        costs = self._costs
        for number, allowance in enumerate(allowances):
            bit = 1 << number
            near = costs.links[number] & self.chosen
            joined = len(costs.groups(near))
            if joined > 1:
                joined = sum(bool(g & near) for g in costs.groups(self.chosen & ~bit))
            price = self._prices[number] + 1 - joined
            if (-price if self.chosen & bit else price) <= allowance:
                self._flip(number)

    def _flip(self, number: int) -> None:
        costs = self._costs
        self.chosen ^= 1 << number
        sign = -1 if self.chosen >> number & 1 else 1
        for item in costs.items[number]:
            others = self._touches[item]
            others.discard(number)
            if len(others) < 2:
                for other in others or costs.touching[item]:
                    if other != number:
                        self._prices[other] += sign * costs.weights[item]
            if sign < 0:
                others.add(number)
