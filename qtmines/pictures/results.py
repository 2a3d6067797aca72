"""Defines what the reader takes and gives. It is plain data, which a worker can send the window."""

from typing import NamedTuple

from qtmines.engine.board import Cell, View
from qtmines.engine.sketch import Side, Sketch


class Box(NamedTuple):
    """A rectangle in the picture's own pixels, from its top left corner once it is upright."""

    left: float
    top: float
    right: float
    bottom: float


class Corners(NamedTuple):
    """Where the player says that the cells are. A count that is left out is worked out."""

    box: Box
    rows: int | None = None
    columns: int | None = None


class PictureReading(NamedTuple):
    """The position that was read in a picture, and how far it can be trusted."""

    view: View
    """An unsure cell holds its likeliest symbol."""
    unsure: frozenset[Cell]
    """Where the grid itself is in doubt, every cell is unsure."""
    mines: int | None
    """The mine total, or None if the picture does not tell."""
    cut_off: frozenset[Side]
    """The sides where the picture does not show that the board ends."""
    box: Box
    """The outer edge of the cells, which divide it evenly."""
    groups: tuple[tuple[int, ...], ...]
    """A number for each cell, row by row. Cells that look alike share one."""

    @property
    def rows(self) -> int:
        return len(self.view)

    @property
    def columns(self) -> int:
        return len(self.view[0])

    @property
    def sketch(self) -> Sketch:
        return Sketch(self.view, self.mines or None, self.cut_off, self.unsure)

    def look_alikes(self, cell: Cell) -> frozenset[Cell]:
        """Returns the cell, and all that look like it."""
        group = self.groups[cell[0]][cell[1]]
        return frozenset(
            (row, column)
            for row, line in enumerate(self.groups)
            for column, other in enumerate(line)
            if other == group
        )
