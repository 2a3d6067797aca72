"""Keeps sets of cells as big integers, so that one operation serves the whole board."""

from collections.abc import Iterable
from functools import lru_cache

from qtmines.engine.board import Cell
from qtmines.errors.refusal import Cause, Refusal

Bits = int
"""A set of cells. A cell's bit is called its spot."""

Digits = tuple[Bits, Bits, Bits, Bits]
"""A number from 0 to 8 on every cell: the cells where its 1, 2, 4 and 8 bit is set."""


def spots(bits: Bits) -> list[int]:
    """Lists the set bits, lowest first: for cells, that is reading order."""
    found = []
    while bits:
        spot = bits.bit_length() - 1
        found.append(spot)
        bits ^= 1 << spot
    found.reverse()
    return found


def first_spot(bits: Bits) -> int:
    return (bits & -bits).bit_length() - 1


def union(sets: Iterable[Bits]) -> Bits:
    result = 0
    for bits in sets:
        result |= bits
    return result


def union_by_key(pairs: Iterable[tuple[Bits, int]]) -> dict[int, Bits]:
    """Joins the sets that are paired with the same number."""
    joined: dict[int, Bits] = {}
    for bits, key in pairs:
        joined[key] = joined.get(key, 0) | bits
    return joined


def single_cells(bits: Bits) -> list[Bits]:
    """Splits a set into sets of one cell each."""
    return [1 << spot for spot in spots(bits)]


def differing(one: Digits, other: Digits) -> Bits:
    return one[0] ^ other[0] | one[1] ^ other[1] | one[2] ^ other[2] | one[3] ^ other[3]


class Grid:
    """Maps cells to bits. An unused bit lies between two rows, so that shifts never wrap."""

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self.stride = stride = columns + 1
        self.everything = union(((1 << columns) - 1) << row * stride for row in range(rows))
        self.corners = self.bits((r, c) for r in (0, rows - 1) for c in (0, columns - 1))
        self._ring = 0b111 | 0b101 << stride | 0b111 << 2 * stride
        self._cells = [divmod(spot, stride) for spot in range(rows * stride)]

    def __reduce__(self) -> tuple[object, ...]:
        return grid_of, (self.rows, self.columns)

    def spot(self, cell: Cell) -> int:
        row, column = cell
        if not (0 <= row < self.rows and 0 <= column < self.columns):
            raise Refusal(Cause.CELL_OFF_BOARD, cell=cell, rows=self.rows, columns=self.columns)
        return row * self.stride + column

    def cell(self, spot: int) -> Cell:
        return self._cells[spot]

    def bits(self, cells: Iterable[Cell]) -> Bits:
        return union(1 << self.spot(cell) for cell in cells)

    def cells(self, bits: Bits) -> tuple[Cell, ...]:
        return tuple(map(self._cells.__getitem__, spots(bits)))

    def around(self, spot: int) -> Bits:
        return self._ring << spot >> self.stride + 1 & self.everything

    def spread(self, bits: Bits) -> Bits:
        """Returns the cells with all their neighbours."""
        bits |= bits << 1 | bits >> 1
        return (bits | bits << self.stride | bits >> self.stride) & self.everything

    def count_around(self, bits: Bits) -> Digits:
        """Counts how many of `bits` each cell touches, by binary addition on all cells at once."""
        left, right = bits << 1, bits >> 1
        beside1, beside2 = left ^ right, left & right
        row1, row2 = beside1 ^ bits, beside2 | beside1 & bits
        above1, above2 = row1 << self.stride, row2 << self.stride
        below1, below2 = row1 >> self.stride, row2 >> self.stride
        outer1, outer2 = above1 ^ below1, above2 ^ below2
        carry = above1 & below1 | outer1 & beside1
        twos, fours = outer2 ^ beside2, above2 & below2 | outer2 & beside2
        more_fours = twos & carry
        return outer1 ^ beside1, twos ^ carry, fours ^ more_fours, fours & more_fours


@lru_cache(maxsize=8)
def grid_of(rows: int, columns: int) -> Grid:
    return Grid(rows, columns)
