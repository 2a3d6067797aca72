"""Cells, the symbols that they show, and a whole board as the player sees it."""

from enum import Enum
from functools import lru_cache

from qtmines.engine.kinds import Size

Cell = tuple[int, int]
"""A cell is (row, column), counted from 0."""

Neighbours = dict[Cell, tuple[Cell, ...]]


@lru_cache(maxsize=4)
def neighbours(rows: int, columns: int) -> Neighbours:
    """Maps each cell, in reading order, to those around it. The table is shared: do not edit it."""
    cells = [[(row, column) for column in range(columns)] for row in range(rows)]
    table = {}
    for row, line in enumerate(cells):
        above = cells[row - 1] if row else []
        below = cells[row + 1] if row + 1 < rows else []
        for column, cell in enumerate(line):
            left, right = column - 1 if column else 0, column + 2
            table[cell] = (
                *above[left:right],
                *line[left:column],
                *line[column + 1 : right],
                *below[left:right],
            )
    return table


View = tuple[str, ...]
"""A whole board as the player sees it: one string of symbols a row."""


class Symbol(str, Enum):
    """What a cell shows. The values are used in views and in files."""

    COVERED = "U"
    FLAG = "F"
    QUESTION = "?"
    HIT_MINE = "X"
    MINE = "@"
    WRONG_FLAG = "#"
    ZERO = "0"
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"


NUMBERS = tuple(Symbol(str(number)) for number in range(9))
OPEN = frozenset(NUMBERS)
OPENABLE = frozenset({Symbol.COVERED, Symbol.QUESTION})

_BEFORE_THE_LOSS = str.maketrans("X@#", "UUF")
_UNMARKED = str.maketrans("F?", "UU")


def without_loss(view: View) -> View:
    """Returns the view with the mines that a loss showed covered again."""
    return tuple(row.translate(_BEFORE_THE_LOSS) for row in view)


def without_marks(view: View) -> View:
    return tuple(row.translate(_UNMARKED) for row in view)


def count_open(view: View) -> int:
    return sum(map(OPEN.__contains__, "".join(view)))


class VisibleBoard:
    """A board as the player sees it. It holds no mines, so whoever has one cannot peek."""

    def __init__(self, size: Size, view: View | None = None) -> None:
        self.size = size
        self.around = neighbours(size.rows, size.columns)
        self.symbols = dict.fromkeys(self.around, Symbol.COVERED)
        self.show(view or ())

    def row(self, row: int) -> str:
        return "".join([self.symbols[row, column] for column in range(self.size.columns)])

    def view(self) -> View:
        return tuple(map(self.row, range(self.size.rows)))

    def show(self, view: View) -> list[Cell]:
        """Sets what is showing without making a move. Returns the cells that changed."""
        changed = []
        for row, text in enumerate(view):
            if text != self.row(row):
                cells = {(row, column): Symbol(symbol) for column, symbol in enumerate(text)}
                changed += [cell for cell, symbol in cells.items() if symbol != self.symbols[cell]]
                self.symbols.update(cells)
        return changed

    def flags(self) -> frozenset[Cell]:
        return frozenset(cell for cell, symbol in self.symbols.items() if symbol is Symbol.FLAG)

    def is_open(self, cell: Cell) -> bool:
        return self.symbols[cell] in OPEN

    def opened_by(self, cell: Cell, *, is_a_chord: bool) -> list[Cell]:
        """Returns the cells that an open or a chord would open directly, before any flood."""
        symbols, around = self.symbols, self.around[cell]
        if not is_a_chord:
            return [cell] if symbols[cell] in OPENABLE else []
        flags = sum(symbols[each] is Symbol.FLAG for each in around)
        if symbols[cell] is not NUMBERS[flags]:
            return []
        return [each for each in around if symbols[each] in OPENABLE]
