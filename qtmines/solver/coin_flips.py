"""Guesses between two arrangements that no later move could tell apart."""

from qtmines.solver.bitboard import Bits, spots
from qtmines.solver.clues import Puzzle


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
