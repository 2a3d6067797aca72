"""Recognises a position under analysis among the games in progress, whichever process has them.

The game's own controller finds the mark at its next save, and before it records a result.
"""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from qtmines.engine.grid import Cell
from qtmines.engine.symbols import OPEN, Symbol, View
from qtmines.refusal import Refusal
from qtmines.storage.files import files_in
from qtmines.storage.saved_game import ANALYSED, read_saved_game

_FEWEST_NUMBERS = 12
"""A part of a board with fewer can be found in many games."""
_SHARE_ALIKE = 0.9
"""A screenshot may have a few cells misread."""


def games_showing(position: View, saves: Path) -> list[Path]:
    """The saves of those that still count."""
    found = []
    for path in files_in(saves, "**/*.qtmr"):
        with suppress(Refusal):
            recording, game = read_saved_game(path)
            counts = not (recording.practice or path.with_suffix(ANALYSED).exists())
            if counts and is_taken_from(position, game.view()):
                found.append(path)
    return found


def mark_as_analysed(position: View, saves: Path) -> bool:
    """Returns whether a game that counted shows the position."""
    has_marked = False
    for path in games_showing(position, saves):
        with suppress(OSError):
            path.with_suffix(ANALYSED).touch()
            has_marked = True
    return has_marked


def is_taken_from(position: View, game: View) -> bool:
    """It is the game as it stands, or else a part of it or an earlier moment, by its open cells."""
    seen, shown = _open_cells(position), _open_cells(game)
    if (len(position), len(position[0]), seen) == (len(game), len(game[0]), shown):
        return True
    needed = _SHARE_ALIKE * len(seen)
    if sum(s != Symbol.ZERO for s in seen.values()) < _FEWEST_NUMBERS or len(shown) < needed:
        return False
    shifts = Counter(
        (row - r, column - c)
        for (r, c), symbol in seen.items()
        for (row, column), other in shown.items()
        if symbol == other
    )
    return max(shifts.values(), default=0) >= needed


def _open_cells(view: View) -> dict[Cell, str]:
    return {(r, c): s for r, row in enumerate(view) for c, s in enumerate(row) if s in OPEN}
