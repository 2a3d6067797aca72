"""Judging a guess by its safety and by the positions that it can lead to.

The weights come from a least-squares fit to the results of simulated Expert games in which
several guesses were each played out. They are in units of the guess's own safety.
"""

from contextlib import suppress
from math import prod

from qtmines.solver.bitboard import Bits, spots
from qtmines.solver.budget import OverBudget
from qtmines.solver.clues import Clue, Puzzle
from qtmines.solver.coin_flips import lost_anyway
from qtmines.solver.counting import Counter, Odds

_NEARLY_SAFEST = 0.9
_INTERIOR_CANDIDATES = 5
_LIKELY_FIRST = (1, 2, 3, 0, 4, 5, 6, 7, 8)
_ROUNDING = 1e-9

_SAFE_CELL = 0.012
_RISK_WITH_NO_SAFE_CELL = 0.5
"""For each of the two safest cells."""
_RISK_WITH_ONE_SAFE_CELL = 0.42
_DOUBT_REMOVED = 0.035
_LOST_ANYWAY = 0.75


def most_promising(puzzle: Puzzle, odds: Odds, counter: Counter) -> int:
    """Past the budget, the best of the cells judged so far, which are the safest."""
    safety = {}
    for cells, mined in odds.groups:
        safety.update(dict.fromkeys(spots(cells), (odds.layouts - mined) / odds.layouts))
    candidates = _candidates(puzzle, odds.interior, safety)
    best, best_spot = 0.0, candidates[0]
    least_safety = 0.0
    with suppress(OverBudget):
        lost = lost_anyway(puzzle, odds, counter)
        for spot in candidates:
            if safety[spot] + lost.get(spot, 0) < least_safety:
                continue
            outcomes = _outcomes(puzzle, spot, safety[spot], odds.layouts, counter)
            if len(outcomes) < 2:
                continue  # its number is known already, so it tells nothing
            least_safety = least_safety or safety[spot] * _NEARLY_SAFEST
            score = _score(odds, outcomes) + _LOST_ANYWAY * lost.get(spot, 0)
            if score > best + _ROUNDING:
                best, best_spot = score, spot
    return best_spot


def _candidates(puzzle: Puzzle, interior: Bits, safety: dict[int, float]) -> list[int]:
    """Safest first. Of the interior, only the cells most likely to have no mine around."""
    grid = puzzle.grid
    deep = interior & ~grid.spread(grid.everything ^ interior)
    blank = {
        spot: prod(map(safety.__getitem__, spots(grid.around(spot) & puzzle.unknown)))
        for spot in spots(puzzle.unknown ^ deep | deep & (grid.corners | -deep))
    }
    # Interior cells with the same chance of that nearly always have like surroundings.
    unlike = {round(blank[spot], 9): spot for spot in reversed(blank) if interior >> spot & 1}
    chosen = [unlike[chance] for chance in sorted(unlike, reverse=True)[:_INTERIOR_CANDIDATES]]
    chosen += spots(puzzle.unknown ^ interior)
    return sorted(chosen, key=lambda spot: (-safety[spot], -blank[spot]))


def _outcomes(
    puzzle: Puzzle, spot: int, safety: float, layouts: int, counter: Counter
) -> list[Odds]:
    """The odds after each number that the cell can show."""
    opened = puzzle.given(safe=1 << spot)
    around = puzzle.grid.around(spot) & puzzle.unknown
    outcomes = []
    unseen = safety
    for need in _LIKELY_FIRST:
        if around and need <= around.bit_count() and unseen > _ROUNDING:
            odds = counter.odds(opened.adding(Clue(around, need, spot)))
            if odds.layouts:
                outcomes.append(odds)
                unseen -= odds.layouts / layouts
    return outcomes


def _score(odds: Odds, outcomes: list[Odds]) -> float:
    base = 1 + _DOUBT_REMOVED * _doubt(_risks(odds))
    return sum(after.layouts / odds.layouts * (base + _outlook(after)) for after in outcomes)


def _outlook(odds: Odds) -> float:
    """What a position is worth, by how safely play can go on and how much stays unknown."""
    risks = _risks(odds)
    safe_cells = sum(cells for risk, cells in risks if not risk)
    lowest = [risk for risk, cells in sorted(risks) if 0 < risk < 1 for _ in range(min(cells, 2))]
    first, second = (lowest * 2 or [0, 0])[:2]
    outlook = -_DOUBT_REMOVED * _doubt(risks)
    if not safe_cells:
        return outlook - _RISK_WITH_NO_SAFE_CELL * (first + second)
    return outlook + _SAFE_CELL - (_RISK_WITH_ONE_SAFE_CELL * first if safe_cells == 1 else 0)


def _risks(odds: Odds) -> list[tuple[float, int]]:
    return [(mined / odds.layouts, cells.bit_count()) for cells, mined in odds.groups]


def _doubt(risks: list[tuple[float, int]]) -> float:
    """The sum of the cells' variances."""
    return sum([risk * (1 - risk) * cells for risk, cells in risks])
