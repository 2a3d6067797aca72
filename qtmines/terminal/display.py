"""Lays out boards and tables as text for a terminal."""

from collections.abc import Container, Sequence

from qtmines.engine.board import View

_TERMINAL_SYMBOLS = str.maketrans("UX@", "*99")


def draw_view(view: View) -> str:
    return draw_grid([row.translate(_TERMINAL_SYMBOLS) for row in view])


def draw_grid(rows: Sequence[Sequence[str]]) -> str:
    """Puts the cells under column numbers and beside row numbers, which count from 1."""
    numbers = [str(column + 1) for column in range(len(rows[0]))]
    width = max(len(text) for row in (numbers, *rows) for text in row)
    margin = max(2, len(str(len(rows))))
    labelled = [("", numbers), *((str(place), row) for place, row in enumerate(rows, 1))]
    return "\n".join(
        f"{label:>{margin}}  " + " ".join(text.rjust(width) for text in row)
        for label, row in labelled
    )


def draw_table(rows: Sequence[Sequence[str]], right_aligned: Container[int] = ()) -> str:
    """Lines the texts up in columns. A Chinese character takes the width of two letters."""
    from tabulate import tabulate

    sides = ["right" if column in right_aligned else "left" for column in range(len(rows[0]))]
    # A player may be called 007 or 1e3, so nothing is parsed as a number.
    return tabulate(
        rows, tablefmt="plain", colalign=sides, disable_numparse=True, preserve_whitespace=True
    )
