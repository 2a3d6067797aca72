"""Guesses between two arrangements that no later move could tell apart."""

from qtmines.solver.bitboard import Bits, spots
from qtmines.solver.clues import Puzzle
from qtmines.solver.counting import Counter, Odds

_MOST_WATCHERS = 2
"""A flip that needs more cells than this to be mines is too unlikely to matter."""


def unavoidable_flip(puzzle: Puzzle) -> Bits:
    """The cells of one such guess, if any. It is best taken at once, for what it reveals."""
    pairs = [cells for cells, need, _ in puzzle.clues if need == 1 and cells.bit_count() == 2]
    while pairs:
        # Along a chain of pairs, the mines are on all the odd cells or on all the even ones.
        chain = pairs.pop()
        odd = chain & -chain
        while pair := next((pair for pair in pairs if pair & chain), 0):
            pairs.remove(pair)
            if not pair & odd:
                odd |= pair & ~chain
            chain |= pair
        if _look_alike(puzzle, odd, chain ^ odd):
            return chain
    return 0


def _look_alike(puzzle: Puzzle, one: Bits, other: Bits) -> bool:
    both = one | other
    watchers = puzzle.grid.spread(both) & puzzle.unknown & ~both
    views = [
        both,
        *(clue.cells for clue in puzzle.clues),
        *map(puzzle.grid.around, spots(watchers)),
    ]
    return all((view & one).bit_count() == (view & other).bit_count() for view in views)


def lost_anyway(puzzle: Puzzle, odds: Odds, counter: Counter) -> dict[int, float]:
    """By spot, the chance of being the mine in what will turn out to be a coin flip.

    Two alike cells side by side become one if all the cells that touch only one are mines.
    """
    grid = puzzle.grid
    hemmed = grid.spread(grid.everything ^ puzzle.unknown | grid.corners)
    lost: dict[int, float] = {}
    for cells, _ in odds.groups:
        for offset in (1, grid.stride):
            for spot in spots(cells & cells >> offset & hemmed):
                counter.budget.spend(10)
                one, other = 1 << spot, 1 << spot + offset
                watchers = (grid.spread(one) ^ grid.spread(other)) & puzzle.unknown
                if watchers.bit_count() <= _MOST_WATCHERS:
                    flips = counter.odds(puzzle.given(other, one | watchers)).layouts
                    for side in (spot, spot + offset):
                        lost[side] = lost.get(side, 0) + flips / odds.layouts
    return lost
