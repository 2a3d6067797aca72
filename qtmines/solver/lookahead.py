"""Judging guesses by the chance to survive both them and the move after."""

from contextlib import suppress
from math import prod

from qtmines.solver.bitboard import Bits, spots
from qtmines.solver.budget import OverBudget
from qtmines.solver.clues import Clue, Puzzle
from qtmines.solver.counting import Counter, Odds

NEARLY_SAFEST = 0.9
INTERIOR_CANDIDATES = 5
PROGRESS_BONUS = 0.05
RUNNER_UP_SHARE = 0.2
FLIP_CREDIT = 0.9
MOST_WATCHERS = 2


def most_promising(puzzle: Puzzle, odds: Odds, counter: Counter) -> int:
    """Past the budget, the best of the cells judged so far, which are the safest."""
    safety = {
        spot: 1 - mined / odds.layouts for cells, mined in odds.groups for spot in spots(cells)
    }
    candidates = _candidates(puzzle, odds.interior, safety)
    best, best_spot = 0.0, candidates[0]
    least_safety = 0.0
    with suppress(OverBudget):
        for spot in candidates:
            if safety[spot] < least_safety:
                break
            credit = (
                1 + FLIP_CREDIT * _lost_anyway(puzzle, spot, counter) / odds.layouts / safety[spot]
            )
            score = credit * _score(
                puzzle, spot, odds.layouts, safety[spot], best / credit, counter
            )
            if score > best:
                best, best_spot = score, spot
                least_safety = least_safety or safety[spot] * NEARLY_SAFEST
    return best_spot


def _candidates(puzzle: Puzzle, interior: Bits, safety: dict[int, float]) -> list[int]:
    """Safest first. Of the interior, only the cells most likely to show nothing new."""
    grid = puzzle.grid
    deep = interior & ~grid.spread(grid.everything ^ interior)
    corners = grid.bits((r, c) for r in (0, grid.rows - 1) for c in (0, grid.columns - 1))
    blank = {
        spot: prod(map(safety.__getitem__, spots(grid.around(spot) & puzzle.unknown)))
        for spot in spots(puzzle.unknown & ~deep | deep & corners) + spots(deep & -deep)
    }
    # Interior cells with the same chance of a zero nearly always have like surroundings.
    unlike = {round(blank[spot], 9): spot for spot in blank if interior >> spot & 1}
    chosen = [unlike[chance] for chance in sorted(unlike, reverse=True)[:INTERIOR_CANDIDATES]]
    chosen += spots(puzzle.unknown ^ interior)
    return sorted(chosen, key=lambda spot: (-safety[spot], -blank[spot]))


def _score(
    puzzle: Puzzle, spot: int, layouts: int, safety: float, to_beat: float, counter: Counter
) -> float:
    """Zero for a cell that tells nothing, or that cannot beat `to_beat`."""
    opened = puzzle.given(safe=1 << spot)
    around = puzzle.grid.around(spot) & puzzle.unknown
    if not around:
        return 0
    score, unseen = 0.0, safety
    for need in _LIKELY_FIRST:
        if need > around.bit_count():
            continue
        if score + unseen * (1 + PROGRESS_BONUS) <= to_beat:
            return 0
        odds = counter.odds(opened.adding(Clue(around, need, spot)))
        if odds.layouts:
            chance = odds.layouts / layouts
            if chance > safety * (1 - 1e-9):
                return 0
            score += chance * _outlook(odds)
            unseen -= chance
            if unseen < 1e-4:
                break
    return score + unseen * 0.8


_LIKELY_FIRST = (1, 2, 3, 0, 4, 5, 6, 7, 8)


def _outlook(odds: Odds) -> float:
    risks = sorted((mined, cells.bit_count()) for cells, mined in odds.groups)
    least, alike = risks[0]
    if not least or least == odds.layouts:
        return 1 + PROGRESS_BONUS
    second = least if alike > 1 or len(risks) == 1 else risks[1][0]
    return (
        1
        - (1 - RUNNER_UP_SHARE) * (least / odds.layouts)
        - RUNNER_UP_SHARE * (second / odds.layouts)
    )


def _lost_anyway(puzzle: Puzzle, spot: int, counter: Counter) -> int:
    """The layouts where this cell is a mine, as one side of a coin flip with a neighbour."""
    grid, cell = puzzle.grid, 1 << spot
    lost = 0
    for other in (spot - 1, spot + 1, spot - grid.stride, spot + grid.stride):
        if other >= 0 and puzzle.unknown >> other & 1:
            pair = cell | 1 << other
            watchers = (grid.around(spot) ^ grid.around(other)) & puzzle.unknown & ~pair
            if watchers.bit_count() <= MOST_WATCHERS and all(
                clue.cells & pair in (0, pair) for clue in puzzle.clues
            ):
                lost = max(lost, counter.odds(puzzle.given(pair ^ cell, watchers | cell)).layouts)
    return lost
