"""Plays perfectly when few layouts are left, by listing them all and searching every way on."""

from functools import cached_property
from itertools import combinations

from qtmines.solver.bitboard import Bits, Grid, single_cells, spots, union
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.constraints import Constraints, split_fronts
from qtmines.solver.counting import LayoutCounter

_MOST_CELLS = 100
"""The search can recurse once for each cell."""

Layouts = int
"""A set of layouts, one bit for each."""

_Choice = tuple[Layouts, list[Layouts], int]
"""Where a cell is safe, that set split by the number it would show, and its spot."""


class Endgame:
    """Searches a game on a short list of layouts. Every method may raise OverBudget."""

    def __init__(self, grid: Grid, layouts: list[Bits], cells: Bits, budget: Budget) -> None:
        """`cells` are those that may be opened."""
        budget.spend(len(layouts) * cells.bit_count())
        self.layouts = len(layouts)
        self.cells = cells
        self._search = _Search(budget)
        self._choices: dict[int, _Choice] = {}
        for spot in spots(cells):
            cell, around = 1 << spot, grid.around(spot)
            showing = [0] * 9
            for index, mines in enumerate(layouts):
                if not mines & cell:
                    showing[(mines & around).bit_count()] |= 1 << index
            self._choices[spot] = union(showing), [part for part in showing if part], spot

    @classmethod
    def of(cls, constraints: Constraints, counter: LayoutCounter, safe: Bits = 0) -> "Endgame":
        """Lists the layouts. `safe` are covered cells, already decided, whose numbers may help."""
        cells = constraints.unknown | safe & constraints.grid.spread(constraints.unknown)
        if cells.bit_count() > _MOST_CELLS:
            raise OverBudget
        return cls(constraints.grid, _all_layouts(constraints, counter), cells, counter.budget)

    def best_spot(self) -> int:
        return self._best[1]

    def most_wins(self) -> int:
        """Counts the layouts that perfect play wins."""
        return self._best[0] if self._choices else 1

    def wins(self, spot: int) -> int:
        """Counts the layouts that are won by opening this cell now, and playing perfectly after."""
        choices = list(self._choices.values())
        return sum(self._search.won(part, choices) for part in self._choices[spot][1])

    @cached_property
    def _best(self) -> tuple[int, int]:
        return self._search.guess((1 << self.layouts) - 1, list(self._choices.values()))


def _all_layouts(constraints: Constraints, counter: LayoutCounter) -> list[Bits]:
    fronts = split_fronts(constraints.clues)
    counted = [counter.count_front(front) for front in fronts]
    interior = constraints.interior
    # The fewest and the most mines that the parts still to be laid can hold.
    least = sum(counts.least for counts in counted)
    most = sum(counts.most for counts in counted) + interior.bit_count()
    layouts = [0]
    for front, counts in zip(fronts, counted, strict=True):
        least -= counts.least
        most -= counts.most
        own, empty = [0], constraints.unknown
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
        layouts = [
            mines for mines in joined if least <= constraints.mines - mines.bit_count() <= most
        ]
    rest = {
        laid: _subsets(interior, constraints.mines - laid)
        for laid in {*map(int.bit_count, layouts)}
    }
    return [mines | more for mines in layouts for more in rest[mines.bit_count()]]


def _subsets(cells: Bits, size: int) -> list[Bits]:
    return list(map(sum, combinations(single_cells(cells), size)))


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._wins: dict[Layouts, int] = {}

    def guess(self, layouts: Layouts, choices: list[_Choice]) -> tuple[int, int]:
        """Returns the most layouts that can be won, and the spot to open for that."""
        self._budget.spend(4 * len(choices))
        safest = 0, choices[0][2]
        telling = []
        for choice in choices:
            if safe := choice[0] & layouts:
                survivors = safe.bit_count()
                parts = [part for shown in choice[1] if (part := shown & layouts)]
                if len(parts) > 1:
                    if safe == layouts:
                        return sum(self.won(part, choices) for part in parts), choice[2]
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
                possible -= part.bit_count() - self.won(part, choices)
                if possible <= best:
                    break
            else:
                best, best_spot = possible, spot
        return best, best_spot

    def won(self, layouts: Layouts, choices: list[_Choice]) -> int:
        if not layouts & layouts - 1:
            return 1
        if layouts not in self._wins:
            self._wins[layouts] = self.guess(layouts, choices)[0]
        return self._wins[layouts]
