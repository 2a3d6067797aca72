"""Cells and their neighbours."""

from functools import lru_cache

Cell = tuple[int, int]
"""(row, column), counted from 0."""

Neighbours = dict[Cell, tuple[Cell, ...]]


@lru_cache(maxsize=4)
def neighbours(rows: int, columns: int) -> Neighbours:
    """Every cell, in reading order, with the cells around it. Shared: do not change it."""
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
