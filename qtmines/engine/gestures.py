"""Turns button presses and releases into moves, and counts them as clicks."""

from enum import Enum, auto
from typing import NamedTuple

from qtmines.engine.game import Action, Game, Move
from qtmines.engine.grid import Cell
from qtmines.engine.symbols import OPENABLE


class Button(Enum):
    LEFT = auto()
    RIGHT = auto()
    MIDDLE = auto()


class Clicks(NamedTuple):
    left: int = 0
    right: int = 0
    chords: int = 0

    @property
    def total(self) -> int:
        return self.left + self.right + self.chords


class _Phase(Enum):
    """What the next release will do."""

    NOTHING = auto()
    OPEN = auto()
    CHORD = auto()
    COUNT_A_WASTED_RIGHT = auto()


class Gestures:
    """Reads the game but never changes it. A `cell` of None is off the board."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._held: set[Button] = set()
        self._phase = _Phase.NOTHING
        self._counts = dict.fromkeys(Action, 0)
        self.pointer: Cell | None = None

    @property
    def clicks(self) -> Clicks:
        counts = self._counts
        return Clicks(counts[Action.OPEN], counts[Action.MARK], counts[Action.CHORD])

    @property
    def is_holding(self) -> bool:
        return bool(self._held)

    @property
    def is_about_to_open(self) -> bool:
        return self._phase in (_Phase.OPEN, _Phase.CHORD)

    def pressed(self) -> frozenset[Cell]:
        """The cells that look pressed. Derived, never stored, so none can stick."""
        if self.pointer is None or not self.is_about_to_open:
            return frozenset()
        cells = [self.pointer]
        if self._action_at(self.pointer) is Action.CHORD:
            cells += self._game.around[self.pointer]
        return frozenset(cell for cell in cells if self._game.symbols[cell] in OPENABLE)

    def press(self, button: Button, cell: Cell | None) -> Move | None:
        self.pointer = cell
        self._held.add(button)
        if button is Button.MIDDLE or len(self._held) > 1:
            self._phase = _Phase.CHORD
        elif button is Button.LEFT:
            self._phase = _Phase.OPEN
        elif cell is not None and self._game.next_mark(cell) is not None:
            self._phase = _Phase.NOTHING
            return self.click(Action.MARK, cell)
        else:
            # Not counted yet: it may still grow into a chord.
            self._phase = _Phase.COUNT_A_WASTED_RIGHT
            return None if cell is None else Move(Action.MARK, cell)
        return None

    def release(self, button: Button, cell: Cell | None) -> Move | None:
        self.pointer = cell
        if button not in self._held:
            return None
        self._held.remove(button)
        move = None
        if self.is_about_to_open:
            move = self.click(self._action_at(cell), cell)
        elif self._phase is _Phase.COUNT_A_WASTED_RIGHT:
            self._counts[Action.MARK] += 1
        self._phase = _Phase.NOTHING
        return move

    def click(self, action: Action, cell: Cell | None) -> Move | None:
        """Count a whole click, as a key or a typed command makes one."""
        self._counts[action] += 1
        return None if cell is None else Move(action, cell)

    def cancel(self) -> None:
        self._held.clear()
        self._phase = _Phase.NOTHING

    def _action_at(self, cell: Cell | None) -> Action:
        on_a_number = cell is not None and self._game.is_open(cell)
        if self._phase is _Phase.CHORD or (on_a_number and self._game.rules.click_chords):
            return Action.CHORD
        return Action.OPEN
