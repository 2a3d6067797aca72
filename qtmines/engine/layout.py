"""Where the mines are, and how they are laid."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from qtmines.engine.board import Cell, neighbours
from qtmines.engine.kinds import Size

if TYPE_CHECKING:
    from random import Random


class Layout:
    """The mines of a board, and the numbers that follow from them."""

    def __init__(self, rows: int, columns: int, mines: Iterable[Cell]) -> None:
        self.mines = frozenset(mines)
        self.size = Size(rows, columns, len(self.mines))

    @classmethod
    def from_rows(cls, rows: list[str]) -> "Layout":
        """Reads rows of text in which `*` is a mine and any other character is a safe cell."""
        mines = ((r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "*")
        return cls(len(rows), len(rows[0]), mines)

    def to_rows(self) -> list[str]:
        return [
            "".join(
                str(self.numbers.get((row, column), "*")) for column in range(self.size.columns)
            )
            for row in range(self.size.rows)
        ]

    @cached_property
    def numbers(self) -> dict[Cell, int]:
        """The number on each safe cell, in reading order."""
        around = neighbours(self.size.rows, self.size.columns)
        numbers = dict.fromkeys(around, 0)
        for mine in self.mines:
            for cell in around[mine]:
                numbers[cell] += 1
        for mine in self.mines:
            del numbers[mine]
        return numbers

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and (self.size, self.mines) == (other.size, other.mines)

    def __hash__(self) -> int:
        return hash((self.size, self.mines))

    def __repr__(self) -> str:
        return f"Layout.from_rows({self.to_rows()})"


def random_layout(size: Size, first: Cell, rng: "Random", *, opening: bool) -> Layout:
    """Lays mines uniformly, sparing `first` and, for an opening, as many neighbours as fit."""
    around = neighbours(size.rows, size.columns)
    spared = {first}
    if opening:
        room = size.cells - 1 - size.mines
        spared.update(rng.sample(around[first], min(room, len(around[first]))))
    allowed = [cell for cell in around if cell not in spared]
    return Layout(size.rows, size.columns, rng.sample(allowed, size.mines))
