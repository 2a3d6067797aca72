"""What the picture of a game says. Plain data: a worker process hands it to the window."""

from typing import NamedTuple

from qtmines.engine.board import Cell, View
from qtmines.engine.sketch import Side


class Box(NamedTuple):
    """In the picture's own pixels, from its top left corner, once it is turned upright."""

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
    view: View
    """The window's symbols. An unsure cell holds the likeliest one."""
    unsure: frozenset[Cell]
    """Every cell, where the grid itself is in doubt."""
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

    def look_alikes(self, cell: Cell) -> frozenset[Cell]:
        """The cell, and all that look like it."""
        group = self.groups[cell[0]][cell[1]]
        return frozenset(
            (row, column)
            for row, line in enumerate(self.groups)
            for column, other in enumerate(line)
            if other == group
        )
