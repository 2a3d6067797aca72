"""What clearing a board costs in clicks, given the set of numbers that are chorded.

The cost is those chords, a flag for each mine around them, one click for each joined group of
them, and one for each unit of 3BV that none of them opens.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from qtmines.engine.board import Cell, Symbol, VisibleBoard
from qtmines.engine.layout import Layout
from qtmines.engine.metrics import groups_of

_CLICKS_TO_FLAG = {Symbol.COVERED: 1, Symbol.QUESTION: 2, Symbol.FLAG: 0}


def members(mask: int) -> Iterator[int]:
    while mask:
        last = mask.bit_length() - 1
        yield last
        mask ^= 1 << last


def mask_of(indexes: Iterable[int]) -> int:
    return reduce(or_, (1 << index for index in indexes), 0)


class ChordCosts:
    """The numbers worth a thought, by index. A set of them is a bit mask.

    An item is a mine or a unit of 3BV. Its weight is added once if any chord touches it: a mine
    then needs its flag, and a unit no longer needs its click.
    """

    def __init__(self, layout: Layout, board: VisibleBoard, wanted: set[Cell]) -> None:
        """`wanted` are the covered cells that must be opened."""
        around, numbers = board.around, layout.numbers
        zeros = {cell for cell in wanted if not numbers[cell]}
        openings = sorted(map(sorted, groups_of(zeros, around)))
        shores = [{n for zero in each for n in around[zero]} - zeros for each in openings]
        self.units = openings + [[cell] for cell in sorted(wanted.difference(zeros, *shores))]
        """For each unit, the cells at which a click clears it. The openings come first."""
        self.openings = len(openings)
        item_at = {cell: item for item, unit in enumerate(self.units) for cell in unit}
        self.weights = [-1] * len(self.units)
        for mine in sorted(layout.mines):
            if clicks := _CLICKS_TO_FLAG[board.symbols[mine]]:
                item_at[mine] = len(self.weights)
                self.weights.append(clicks)

        unwanted = {cell for cell in numbers if cell not in wanted and not board.is_open(cell)}
        self.cells = [
            cell
            for cell in numbers
            if cell not in zeros
            and not wanted.isdisjoint(around[cell])
            and unwanted.isdisjoint((cell, *around[cell]))
        ]
        self.items = [
            sorted({item_at[n] for n in (cell, *around[cell]) if n in item_at})
            for cell in self.cells
        ]
        self.touching: list[list[int]] = [[] for _ in self.weights]
        """For each item, the numbers whose chord touches it."""
        for number, items in enumerate(self.items):
            for item in items:
                self.touching[item].append(number)

        self._index = {cell: number for number, cell in enumerate(self.cells)}
        self.ground = 1 << len(self.cells)
        """Stands for all that is open at the start. A group that is joined to it needs no click."""
        self.links = [self.mask(around[cell]) for cell in self.cells] + [0]
        """For each number, and for the ground, those that it is joined to."""
        already_open = self.mask(filter(board.is_open, self.cells)) | self.ground
        for joined in [*map(self.mask, shores), already_open]:
            for number in members(joined):
                self.links[number] |= joined ^ 1 << number

    def mask(self, cells: Iterable[Cell]) -> int:
        return mask_of(self._index[cell] for cell in cells if cell in self._index)

    def groups(self, chords: int) -> list[int]:
        links, groups = self.links, []
        while chords:
            before = chords
            todo = chords & -chords
            chords ^= todo
            while todo:
                last = todo.bit_length() - 1
                found = links[last] & chords
                chords ^= found
                todo ^= found | 1 << last
            groups.append(before ^ chords)
        return groups

    def touched(self, chords: int) -> set[int]:
        return {item for number in members(chords) for item in self.items[number]}

    def clicks(self, chords: int) -> int:
        weights = sum(map(self.weights.__getitem__, self.touched(chords)))
        groups = len(self.groups(chords | self.ground)) - 1
        return len(self.units) + chords.bit_count() + weights + groups
