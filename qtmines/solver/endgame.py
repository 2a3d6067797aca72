"""Perfect play when few layouts are left: list them all, and search every way to go on."""

from itertools import combinations

from qtmines.solver.bitboard import Bits, spots, union
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.clues import Puzzle, split
from qtmines.solver.counting import Counter

_MOST_CELLS = 100
"""The search can recurse once for each cell."""

Layouts = int
"""A set of layouts, one bit for each."""

_Choice = tuple[Layouts, list[Layouts], int]
"""Where a cell is safe, that set split by the number it would show, and its spot."""


def perfect_guess(puzzle: Puzzle, counter: Counter) -> int:
    """The spot that wins the most layouts. No cell may be certainly safe."""
    if puzzle.unknown.bit_count() > _MOST_CELLS:
        raise OverBudget
    layouts = _all_layouts(puzzle, counter)
    counter.budget.spend(len(layouts) * puzzle.unknown.bit_count())
    choices = []
    for spot in spots(puzzle.unknown):
        cell, around = 1 << spot, puzzle.grid.around(spot)
        showing = [0] * 9
        for index, mines in enumerate(layouts):
            if not mines & cell:
                showing[(mines & around).bit_count()] |= 1 << index
        choices.append((union(showing), [part for part in showing if part], spot))
    everything = (1 << len(layouts)) - 1
    return _Search(counter.budget).guess(everything, choices)[1]


def _all_layouts(puzzle: Puzzle, counter: Counter) -> list[Bits]:
    fronts = split(puzzle.clues)
    tallies = [counter.tally(front) for front in fronts]
    interior = puzzle.unknown & ~union(clue.cells for clue in puzzle.clues)
    # The fewest and the most mines that the parts still to be laid can hold.
    least = sum(tally.least for tally in tallies)
    most = least + sum(len(tally.layouts) - 1 for tally in tallies) + interior.bit_count()
    layouts = [0]
    for front, tally in zip(fronts, tallies, strict=True):
        least -= tally.least
        most -= tally.least + len(tally.layouts) - 1
        own, empty = [0], puzzle.unknown
        for cells, touching in counter.groups(front):
            empty ^= cells
            counter.budget.spend(len(own) * len(touching) << cells.bit_count())
            ways = [way for n in range(cells.bit_count() + 1) for way in _subsets(cells, n)]
            own = [mines | way for mines in own for way in ways]
            for around, need, _ in map(front.__getitem__, touching):
                fewest = need - (around & empty).bit_count()
                own = [mines for mines in own if fewest <= (mines & around).bit_count() <= need]
        counter.budget.spend(len(layouts) * len(own))
        joined = (mines | more for mines in layouts for more in own)
        layouts = [mines for mines in joined if least <= puzzle.mines - mines.bit_count() <= most]
    rest = {
        laid: _subsets(interior, puzzle.mines - laid) for laid in {*map(int.bit_count, layouts)}
    }
    return [mines | more for mines in layouts for more in rest[mines.bit_count()]]


def _subsets(cells: Bits, size: int) -> list[Bits]:
    return list(map(sum, combinations([1 << spot for spot in spots(cells)], size)))


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._wins: dict[Layouts, int] = {}

    def guess(self, layouts: Layouts, choices: list[_Choice]) -> tuple[int, int]:
        """The most layouts that can be won, and the spot to open for that."""
        self._budget.spend(4 * len(choices))
        safest = 0, choices[0][2]
        telling = []
        for choice in choices:
            if safe := choice[0] & layouts:
                survivors = safe.bit_count()
                parts = [part for shown in choice[1] if (part := shown & layouts)]
                if len(parts) > 1:
                    if safe == layouts:
                        return sum(self._won(part, choices) for part in parts), choice[2]
                    telling.append((-survivors, choice[2], parts, choice))
                elif survivors > safest[0]:
                    safest = survivors, choice[2]
        # A cell that can show only one number tells nothing, now or later.
        best, best_spot = (0 if telling else 1), safest[1]
        telling.sort()
        choices = [choice for *_, choice in telling]
        for minus_survivors, spot, parts, _ in telling:
            possible = -minus_survivors
            if possible <= best:
                break
            for part in parts:
                possible -= part.bit_count() - self._won(part, choices)
                if possible <= best:
                    break
            else:
                best, best_spot = possible, spot
        return best, best_spot

    def _won(self, layouts: Layouts, choices: list[_Choice]) -> int:
        if not layouts & layouts - 1:
            return 1
        if layouts not in self._wins:
            self._wins[layouts] = self.guess(layouts, choices)[0]
        return self._wins[layouts]
