"""Turns the buttons that the player presses into a game's inputs, allowing for flag mode."""

from enum import Enum, auto
from typing import NamedTuple

from qtmines.engine.gestures import MouseButton
from qtmines.play.recording import DOWN, UP, InputEvent
from qtmines.play.session import Session

_SWAPPED = {MouseButton.LEFT: MouseButton.RIGHT, MouseButton.RIGHT: MouseButton.LEFT}


class Intent(Enum):
    """How flag mode or a modifier key changes the meaning of a press."""

    PLAIN = auto()
    FLAG_MODE = auto()
    """On a covered cell, left and right change places."""
    MARK = auto()
    CHORD = auto()


class Press(NamedTuple):
    """A button going down. `x` and `y` count `CELL_PIXELS` to a cell."""

    button: MouseButton
    x: int
    y: int
    stamp: int | None = None
    others_down: frozenset[MouseButton] = frozenset()
    intent: Intent = Intent.PLAIN


class Mouse:
    """Decides which button each press stands for. `Gestures` then tracks which are held."""

    def __init__(self) -> None:
        self._is_swapped = False
        self._ignored: set[MouseButton] = set()
        """Buttons that are still down from a game that has been replaced."""

    def pressing(self, press: Press, session: Session) -> InputEvent | None:
        """Returns the input to record, or None if the press is to be ignored."""
        gestures = session.runner.gestures
        if not gestures.held <= set(map(self._effective_button, press.others_down)):
            session.cancel_gesture()  # a release was lost
        self._ignored &= press.others_down
        if self._ignored:
            return None
        if press.button is not MouseButton.MIDDLE and gestures.held <= {MouseButton.MIDDLE}:
            cell = session.runner.cell_at(press.x, press.y)
            is_covered = cell is not None and not session.game.is_open(cell)
            self._is_swapped = (press.intent is Intent.FLAG_MODE and is_covered) or (
                press.intent is Intent.MARK and press.button is MouseButton.LEFT
            )
            if press.intent is Intent.CHORD and press.button is MouseButton.LEFT:
                return InputEvent.SHIFT_LEFT_DOWN
        return DOWN[self._effective_button(press.button)]

    def releasing(self, button: MouseButton, session: Session) -> InputEvent | None:
        self._ignored.discard(button)
        meaning = self._effective_button(button)
        return UP[meaning] if meaning in session.runner.gestures.held else None

    def leave(self, session: Session) -> None:
        self._ignored |= set(map(self._effective_button, session.runner.gestures.held))

    def forget(self) -> None:
        """Stops waiting for releases that will never come."""
        self._ignored.clear()

    def _effective_button(self, button: MouseButton) -> MouseButton:
        return _SWAPPED.get(button, button) if self._is_swapped else button
