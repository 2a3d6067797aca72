"""Recognises a position under analysis among the games in progress, whichever process has them.

The game's own controller finds the mark at its next save, and before it records a result.
"""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from qtmines.engine.grid import Cell
from qtmines.engine.symbols import OPEN, Symbol, View
from qtmines.errors.refusal import Refusal
from qtmines.play.recording import Recording
from qtmines.play.run import GameRunner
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
            if counts and (_was_shown(position, recording) or is_part_of(position, game.view())):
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


def _was_shown(position: View, recording: Recording) -> bool:
    """Its open cells are exactly those of some moment of the game."""
    seen = _open_cells(position)
    if not seen or (len(position), len(position[0])) != recording.kind.size[:2]:
        return False
    run, opened = GameRunner(recording), 0
    for item in recording.inputs.actions():
        effect = run.feed(item)
        if (opened := opened + (effect.opened if effect else 0)) >= len(seen):
            break
    return _open_cells(run.game.view()) == seen


def is_part_of(position: View, game: View) -> bool:
    """By its open cells, at any place on the board."""
    seen, shown = _open_cells(position), _open_cells(game)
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
