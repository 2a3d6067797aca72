"""A position as a player gives it: perhaps only a part of a board, and perhaps with no total."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from qtmines.engine.board import Cell, Symbol, View
from qtmines.engine.kinds import LEVELS


class Side(Enum):
    """A side of a board. The values are stored in board files."""

    TOP = "top"
    RIGHT = "right"
    BOTTOM = "bottom"
    LEFT = "left"


class Sketch(NamedTuple):
    """A position that was typed, pasted or read from a picture. No layout need fit it."""

    view: View
    mines: int | None = None
    cut_off: frozenset[Side] = frozenset()
    """The sides beyond which the board may go on, unseen."""
    unsure: frozenset[Cell] = frozenset()
    """Cells whose symbol is only a guess."""

    @classmethod
    def covered(cls, rows: int, columns: int, mines: int | None = None) -> "Sketch":
        return cls((Symbol.COVERED.value * columns,) * rows, mines)

    @property
    def rows(self) -> int:
        return len(self.view)

    @property
    def columns(self) -> int:
        return len(self.view[0])

    @property
    def total(self) -> int | None:
        """The number of mines on these cells. It is unknown for a part of a board."""
        return None if self.cut_off else self.mines

    @property
    def usual_total(self) -> int | None:
        """The mine count of the first level that has this size, either way up."""
        shape = sorted((self.rows, self.columns))
        usual = (size.mines for size in LEVELS.values() if sorted(size[:2]) == shape)
        return None if self.cut_off else next(usual, None)

    @property
    def is_grid_unsure(self) -> bool:
        """Whether the rows and columns themselves are in doubt, which makes every cell unsure."""
        return len(self.unsure) == self.rows * self.columns

    @property
    def sure_view(self) -> View:
        """The view with each unsure cell covered, which allows for all that it might be."""
        return self.with_symbol(self.unsure, Symbol.COVERED).view

    def symbol(self, cell: Cell) -> Symbol:
        return Symbol(self.view[cell[0]][cell[1]])

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns

    def cells_showing(self, symbol: Symbol) -> frozenset[Cell]:
        rows = enumerate(self.view)
        return frozenset((r, c) for r, row in rows for c, each in enumerate(row) if each == symbol)

    def with_symbol(self, cells: Iterable[Cell], symbol: Symbol) -> "Sketch":
        """Returns a copy in which these cells show the symbol, and are no longer unsure."""
        rows, cells = list(self.view), frozenset(cells)
        for row, column in cells:
            rows[row] = rows[row][:column] + symbol.value + rows[row][column + 1 :]
        return self._replace(view=tuple(rows), unsure=self.unsure - cells)

    def resized(self, rows: int, columns: int) -> "Sketch":
        """Adds or cuts at the bottom and the right. A total that no longer has room is dropped."""
        kept = (*self.view, *[""] * rows)[:rows]
        view = tuple(row[:columns].ljust(columns, Symbol.COVERED.value) for row in kept)
        unsure = frozenset((r, c) for r, c in self.unsure if r < rows and c < columns)
        mines = self.mines if self.mines is not None and self.mines < rows * columns else None
        return Sketch(view, mines, self.cut_off, unsure)

    def framed(self) -> View:
        """Returns the sure view with a line of covered cells beyond each side that is cut off."""
        top, right, bottom, left = (int(side in self.cut_off) for side in Side)
        covered = Symbol.COVERED.value
        line = (covered * (left + self.columns + right),)
        middle = tuple(covered * left + row + covered * right for row in self.sure_view)
        return line * top + middle + line * bottom
