"""Prints a board."""

from collections.abc import Sequence

from qtmines.engine.board import View

_TERMINAL_SYMBOLS = str.maketrans("UX@", "*99")


def draw_view(view: View) -> str:
    return draw_grid([row.translate(_TERMINAL_SYMBOLS) for row in view])


def draw_grid(rows: Sequence[Sequence[str]]) -> str:
    """The cells, under column numbers and beside row numbers that count from 1."""
    numbers = [str(column + 1) for column in range(len(rows[0]))]
    width = max(len(text) for row in (numbers, *rows) for text in row)
    margin = max(2, len(str(len(rows))))
    labelled = [("", numbers), *((str(place), row) for place, row in enumerate(rows, 1))]
    return "\n".join(
        f"{label:>{margin}}  " + " ".join(text.rjust(width) for text in row)
        for label, row in labelled
    )
