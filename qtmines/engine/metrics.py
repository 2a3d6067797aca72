"""How much work a layout holds: 3BV, openings, islands and ZiNi."""

from collections.abc import Iterable
from functools import cached_property
from heapq import heappop, heappush

from qtmines.engine.board import OPEN, Cell, Neighbours, View, neighbours
from qtmines.engine.layout import Layout


def groups_of(cells: Iterable[Cell], around: Neighbours) -> list[set[Cell]]:
    """Splits the cells into groups that touch, at a side or a corner."""
    left = set(cells)
    groups = []
    while left:
        group = [left.pop()]
        for cell in group:
            touching = left.intersection(around[cell])
            left -= touching
            group += touching
        groups.append(set(group))
    return groups


class Metrics:
    """The figures of one layout. The slow ones are counted on first use."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._around = neighbours(layout.size.rows, layout.size.columns)
        zero_cells = (cell for cell, number in layout.numbers.items() if not number)
        zero_groups = groups_of(zero_cells, self._around)
        openings = [zeros.union(*map(self._around.__getitem__, zeros)) for zeros in zero_groups]
        self._lone_numbers = set(layout.numbers).difference(*openings)
        # A unit is one point of 3BV: all the cells that one left click must open.
        self._units = openings + [{cell} for cell in self._lone_numbers]
        self.openings = len(openings)
        self.bbbv = len(self._units)

    @cached_property
    def islands(self) -> int:
        return len(groups_of(self._lone_numbers, self._around))

    def solved(self, view: View, first_view: View | None = None) -> int:
        """Returns the 3BV that the player cleared, less what a loaded view already showed."""
        cleared = sum(all(view[r][c] in OPEN for r, c in unit) for unit in self._units)
        return cleared - self.solved(first_view) if first_view else cleared

    @cached_property
    def zini(self) -> int:
        return _GreedyPlayer(self._layout, self._units).count_clicks()

    @property
    def zini_chords(self) -> list[Cell]:
        """The numbers that are chorded on the way that ZiNi counts."""
        player = _GreedyPlayer(self._layout, self._units)
        player.count_clicks()
        return player.chorded


class _GreedyPlayer:
    """Chords wherever that saves the most clicks. Ties go to the left, then to the top."""

    def __init__(self, layout: Layout, units: list[set[Cell]]) -> None:
        self._layout = layout
        self._around = neighbours(layout.size.rows, layout.size.columns)
        self._units = units
        order = sorted(layout.numbers, key=lambda cell: cell[::-1])
        unit_of = {cell: index for index, unit in enumerate(units) for cell in unit}
        # The numbers around an opening clear no unit when clicked; zeros and lone numbers do.
        self._clears = {
            cell: unit_of[cell]
            for cell in order
            if not layout.numbers[cell] or len(units[unit_of[cell]]) == 1
        }
        self._unsolved = set(range(len(units)))
        self.chorded: list[Cell] = []
        self._open: set[Cell] = set()
        self._unflagged = set(layout.mines)
        self._savings: dict[Cell, int] = {}
        self._offers: list[tuple[int, int, int]] = []
        """A heap of (-saving, column, row), in which outdated ones are skipped."""
        self._rate(order)

    def count_clicks(self) -> int:
        clicks = 0
        plain = (cell for cell, unit in self._clears.items() if unit in self._unsolved)
        while self._unsolved:
            if best := self._best_chord():
                clicks += self._cost(best)
                self.chorded.append(best)
                self._uncover([best, *self._around[best]])
            else:
                clicks += 1
                self._uncover([next(plain)])
        return clicks

    def _best_chord(self) -> Cell | None:
        while self._offers:
            loss, column, row = heappop(self._offers)
            if self._savings[row, column] == -loss:
                return row, column
        return None

    def _rate(self, cells: Iterable[Cell]) -> None:
        for cell in filter(self._layout.numbers.get, cells):
            saving = self._savings[cell] = self._saving(cell)
            if saving >= 0:
                heappush(self._offers, (-saving, cell[1], cell[0]))

    def _cost(self, cell: Cell) -> int:
        return (cell not in self._open) + len(self._unflagged.intersection(self._around[cell])) + 1

    def _saving(self, cell: Cell) -> int:
        reached = {self._clears.get(other) for other in (cell, *self._around[cell])}
        return len(reached & self._unsolved) - self._cost(cell)

    def _uncover(self, cells: list[Cell]) -> None:
        """Flags the mines among the cells, and opens the rest."""
        changed = set(cells)
        for unit in self._unsolved & set(map(self._clears.get, cells)):
            changed |= self._units[unit]
            self._unsolved.remove(unit)
        self._unflagged.difference_update(changed)
        self._open |= changed - self._layout.mines
        self._rate(changed.union(*map(self._around.__getitem__, changed)))
