"""Turns button presses and releases into moves, and counts them as clicks."""

from enum import Enum, auto
from typing import NamedTuple

from qtmines.engine.board import OPENABLE, Cell
from qtmines.engine.game import Action, Game, Move


class MouseButton(Enum):
    """A mouse button, independent of Qt."""

    LEFT = auto()
    RIGHT = auto()
    MIDDLE = auto()


class Clicks(NamedTuple):
    """How many clicks of each sort the player has made, wasted ones included."""

    left: int
    right: int
    chords: int

    @property
    def total(self) -> int:
        return self.left + self.right + self.chords


class _Phase(Enum):
    """What the next release of the left or the right button will do."""

    NOTHING = auto()
    OPEN = auto()
    CHORD = auto()
    COUNT_A_WASTED_RIGHT = auto()


class Gestures:
    """Tracks the held buttons and makes moves from them.

    It reads the game but never changes it. A `cell` of None is off the board.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._phase = _Phase.NOTHING
        self._counts = dict.fromkeys(Action, 0)
        self.held: frozenset[MouseButton] = frozenset()
        self.pointer: Cell | None = None

    @property
    def clicks(self) -> Clicks:
        counts = self._counts
        return Clicks(counts[Action.OPEN], counts[Action.MARK], counts[Action.CHORD])

    @property
    def is_about_to_open(self) -> bool:
        return self._phase in (_Phase.OPEN, _Phase.CHORD) or self._is_middle_chording

    def pressed(self) -> frozenset[Cell]:
        """Returns the cells that look pressed. They are never stored, so none can stick."""
        if self.pointer is None or not self.is_about_to_open:
            return frozenset()
        cells = [self.pointer]
        if self._is_middle_chording or self._action_at(self.pointer) is Action.CHORD:
            cells += self._game.around[self.pointer]
        return frozenset(cell for cell in cells if self._game.symbols[cell] in OPENABLE)

    def press(self, button: MouseButton, cell: Cell | None, *, chords: bool = False) -> Move | None:
        """With `chords`, as for Shift+left, one button does what both together would."""
        self.pointer = cell
        self.held |= {button}
        if self._acts_alone(button):
            return None
        if chords or button is MouseButton.MIDDLE or len(self.held) - self._is_middle_chording > 1:
            self._phase = _Phase.CHORD
        elif button is MouseButton.LEFT:
            self._phase = _Phase.OPEN
        elif cell is not None and self._game.next_mark(cell) is not None:
            self._phase = _Phase.NOTHING
            return self.click(Action.MARK, cell)
        else:
            # Not counted yet: it may still grow into a chord.
            self._phase = _Phase.COUNT_A_WASTED_RIGHT
            return None if cell is None else Move(Action.MARK, cell)
        return None

    def release(self, button: MouseButton, cell: Cell | None) -> Move | None:
        self.pointer = cell
        if button not in self.held:
            return None
        self.held -= {button}
        if self._acts_alone(button):
            return self.click(Action.CHORD, cell)
        move = None
        if self._phase in (_Phase.OPEN, _Phase.CHORD):
            move = self.click(self._action_at(cell), cell)
        elif self._phase is _Phase.COUNT_A_WASTED_RIGHT:
            self._counts[Action.MARK] += 1
        self._phase = _Phase.NOTHING
        return move

    def click(self, action: Action, cell: Cell | None) -> Move | None:
        """Counts a whole click, such as a key or a typed command makes, and returns its move."""
        self._counts[action] += 1
        return None if cell is None else Move(action, cell)

    def cancel(self) -> None:
        self.held = frozenset()
        self._phase = _Phase.NOTHING

    @property
    def _is_middle_chording(self) -> bool:
        return MouseButton.MIDDLE in self.held and self._acts_alone(MouseButton.MIDDLE)

    def _acts_alone(self, button: MouseButton) -> bool:
        return button is MouseButton.MIDDLE and self._game.rules.middle_chords_alone

    def _action_at(self, cell: Cell | None) -> Action:
        if self._phase is _Phase.CHORD:
            return Action.CHORD
        return Action.OPEN if cell is None else self._game.action_of_a_click(cell)
