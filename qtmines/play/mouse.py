"""From the buttons under a player's fingers to the inputs of a game."""

from enum import Enum, auto
from typing import NamedTuple

from qtmines.engine.gestures import MouseButton
from qtmines.play.recording import DOWN, UP, InputEvent
from qtmines.play.session import Session

_SWAPPED = {MouseButton.LEFT: MouseButton.RIGHT, MouseButton.RIGHT: MouseButton.LEFT}


class Intent(Enum):
    PLAIN = auto()
    FLAG_MODE = auto()
    """On a covered cell, left and right change places."""
    MARK = auto()
    CHORD = auto()


class Press(NamedTuple):
    """`x` and `y` count `CELL_PIXELS` to a cell."""

    button: MouseButton
    x: int
    y: int
    stamp: int | None = None
    others_down: frozenset[MouseButton] = frozenset()
    intent: Intent = Intent.PLAIN


class Mouse:
    """The gesture knows which buttons are held. This knows only what they stand for."""

    def __init__(self) -> None:
        self._is_swapped = False
        self._ignored: set[MouseButton] = set()
        """Still down, from a gesture in a game that has been replaced."""

    def pressing(self, press: Press, session: Session) -> InputEvent | None:
        """None for a press that is to be ignored."""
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
        """The releases will never come."""
        self._ignored.clear()

    def _effective_button(self, button: MouseButton) -> MouseButton:
        return _SWAPPED.get(button, button) if self._is_swapped else button
