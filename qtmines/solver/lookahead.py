"""Scores a guess by its safety and by the positions that it can lead to.

The weights come from a least-squares fit to the results of simulated Expert games in which
several guesses were each played out. They are in units of the guess's own safety.
"""

from contextlib import suppress
from functools import cached_property
from math import prod
from typing import NamedTuple

from qtmines.solver.bitboard import Bits, spots
from qtmines.solver.budget import OverBudget
from qtmines.solver.coin_flips import future_flip_chances
from qtmines.solver.constraints import Clue, Constraints
from qtmines.solver.counting import LayoutCounter, LayoutCounts

_INTERIOR_CANDIDATES = 5
_LIKELY_FIRST = (1, 2, 3, 0, 4, 5, 6, 7, 8)
_ROUNDING = 1e-9


class Weights(NamedTuple):
    """Holds the weights of a guess's score. `benchmarks.compare` tries other values."""

    nearly_safest: float = 0.9
    """The least safety of a cell worth judging, as a share of the safest's."""
    safe_cell: float = 0.012
    risk_with_no_safe_cell: float = 0.5
    """For each of the two safest cells."""
    risk_with_one_safe_cell: float = 0.42
    doubt_removed: float = 0.035
    lost_anyway: float = 0.75
    """For the chance that the cell is a mine in what would end as a coin flip anyway."""


WEIGHTS = Weights()


class Lookahead:
    """Scores the guesses of a position in which no cell is certain."""

    def __init__(
        self,
        constraints: Constraints,
        odds: LayoutCounts,
        counter: LayoutCounter,
        weights: Weights = WEIGHTS,
    ) -> None:
        self._constraints, self._odds, self._counter, self._weights = (
            constraints,
            odds,
            counter,
            weights,
        )
        self._safety: dict[int, float] = {}
        for cells, mined in odds.groups:
            self._safety.update(dict.fromkeys(spots(cells), (odds.layouts - mined) / odds.layouts))

    def best_spot(self) -> int:
        """Returns the best guess. Past the budget, only the safest cells have been scored."""
        safety = self._safety
        candidates = _candidates(self._constraints, self._odds.interior, safety)
        best, best_spot = 0.0, candidates[0]
        least_safety = 0.0
        with suppress(OverBudget):
            for spot in candidates:
                if safety[spot] + self._flip_chances.get(spot, 0) < least_safety:
                    continue
                outcomes = self._outcomes(spot)
                if len(outcomes) < 2:
                    continue  # its number is known already, so it tells nothing
                least_safety = least_safety or safety[spot] * self._weights.nearly_safest
                if (score := self._score(spot, outcomes)) > best + _ROUNDING:
                    best, best_spot = score, spot
        return best_spot

    def is_as_good(self, spot: int, other: int) -> bool:
        """Returns whether `spot` scores no lower than `other`. May raise OverBudget."""
        score, other_score = (self._score(each, self._outcomes(each)) for each in (spot, other))
        return score + _ROUNDING >= other_score

    @cached_property
    def _flip_chances(self) -> dict[int, float]:
        return future_flip_chances(self._constraints, self._odds, self._counter)

    def _outcomes(self, spot: int) -> list[LayoutCounts]:
        """Returns the odds after each number that the cell can show."""
        opened = self._constraints.given(safe=1 << spot)
        around = opened.grid.around(spot) & opened.unknown
        outcomes = []
        unseen = self._safety[spot]
        for need in _LIKELY_FIRST:
            if need <= around.bit_count() and unseen > _ROUNDING:
                shown = opened.with_clue(Clue(around, need, spot)) if around else opened
                odds = self._counter.odds(shown)
                if odds.layouts:
                    outcomes.append(odds)
                    unseen -= odds.layouts / self._odds.layouts
        return outcomes

    def _score(self, spot: int, outcomes: list[LayoutCounts]) -> float:
        weights, layouts = self._weights, self._odds.layouts
        base = 1 + weights.doubt_removed * _total_variance(_risks(self._odds))
        score = sum(odds.layouts / layouts * (base + _outlook(odds, weights)) for odds in outcomes)
        return score + weights.lost_anyway * self._flip_chances.get(spot, 0)


def _candidates(constraints: Constraints, interior: Bits, safety: dict[int, float]) -> list[int]:
    """Lists the guesses, safest first. Of the interior, it takes only the likeliest zeros."""
    grid = constraints.grid
    deep = interior & ~grid.spread(grid.everything ^ interior)
    blank = {
        spot: prod(map(safety.__getitem__, spots(grid.around(spot) & constraints.unknown)))
        for spot in spots(constraints.unknown ^ deep | deep & (grid.corners | -deep))
    }
    # Interior cells with the same chance of that nearly always have like surroundings.
    unlike = {round(blank[spot], 9): spot for spot in reversed(blank) if interior >> spot & 1}
    chosen = [unlike[chance] for chance in sorted(unlike, reverse=True)[:_INTERIOR_CANDIDATES]]
    chosen += spots(constraints.unknown ^ interior)
    return sorted(chosen, key=lambda spot: (-safety[spot], -blank[spot]))


def _outlook(odds: LayoutCounts, weights: Weights) -> float:
    """Scores a position by how safely play can go on, and by how much stays unknown."""
    risks = _risks(odds)
    safe_cells = sum(cells for risk, cells in risks if not risk)
    lowest = [risk for risk, cells in sorted(risks) if 0 < risk < 1 for _ in range(min(cells, 2))]
    first, second = (lowest * 2 or [0, 0])[:2]
    outlook = -weights.doubt_removed * _total_variance(risks)
    if not safe_cells:
        return outlook - weights.risk_with_no_safe_cell * (first + second)
    if safe_cells == 1:
        outlook -= weights.risk_with_one_safe_cell * first
    return outlook + weights.safe_cell


def _risks(odds: LayoutCounts) -> list[tuple[float, int]]:
    return [(mined / odds.layouts, cells.bit_count()) for cells, mined in odds.groups]


def _total_variance(risks: list[tuple[float, int]]) -> float:
    return sum([risk * (1 - risk) * cells for risk, cells in risks])
