"""Feeds inputs to the gesture machine and the game. Live play and replays both go through it."""

from qtmines.engine.board import Cell, Symbol
from qtmines.engine.game import Action, Game, Move, MoveResult
from qtmines.engine.gestures import Gestures
from qtmines.play.recording import (
    PRESSES,
    UP,
    WHOLE_CLICK,
    Input,
    InputEvent,
    Recording,
    cell_at,
    rules_from_bits,
)

_RELEASES = {event: button for button, event in UP.items()}
_CLICKS = {event: action for action, event in WHOLE_CLICK.items()} | {
    InputEvent.SOLVER_OPEN: Action.OPEN
}


class GameRunner:
    """A game with its gestures, driven by inputs. It has no clock: each input brings its time."""

    def __init__(self, recording: Recording) -> None:
        self._cell_pixels = recording.cell_pixels
        self.game = Game(recording.kind.size, recording.rules, recording.layout, recording.view)
        self.gestures = Gestures(self.game)
        self.first_cell: Cell | None = None
        self.last_move: Move | None = None
        self.time_ms = 0
        """When the last move was made."""
        self._useful_moves = 0
        self._ever_flagged: set[Cell] = set()

    @classmethod
    def through(cls, recording: Recording) -> "GameRunner":
        """Returns a runner that has played all of the recording."""
        runner = cls(recording)
        for item in recording.inputs.actions():
            runner.feed(item)
        return runner

    @property
    def useful_clicks(self) -> int:
        """Counts opens and chords that had an effect, and each mine's first flag."""
        mines = self.game.layout.mines if self.game.layout else ()
        return self._useful_moves + len(self._ever_flagged.intersection(mines))

    def cell_at(self, x: int, y: int) -> Cell | None:
        return cell_at(x, y, self.game.size, self._cell_pixels)

    def feed(self, item: Input) -> MoveResult | None:
        if item.event is InputEvent.UNDO:
            self.gestures.cancel()
            return self.game.undo()
        move = self.interpret(item)
        return None if move is None else self.execute(move, item.time_ms)

    def interpret(self, item: Input) -> Move | None:
        event, gestures = item.event, self.gestures
        if event is InputEvent.RULES:
            self.game.rules = rules_from_bits(item.x)
        elif event is InputEvent.CANCEL:
            gestures.cancel()
        elif not self.game.status.is_over:
            cell = self.cell_at(item.x, item.y)
            if event in PRESSES:
                return gestures.press(
                    PRESSES[event], cell, chords=event is InputEvent.SHIFT_LEFT_DOWN
                )
            if event in _RELEASES:
                return gestures.release(_RELEASES[event], cell)
            if event in _CLICKS:
                return gestures.click(_CLICKS[event], cell)
            gestures.pointer = cell
        return None

    def execute(self, move: Move, time_ms: int) -> MoveResult:
        if self.first_cell is None and (targets := self.game.targets(move)):
            self.first_cell = targets[0]
        result = self.game.apply(move)
        self.last_move, self.time_ms = move, time_ms
        if move.action is not Action.MARK:
            self._useful_moves += bool(
                result.opened or (result.before and move.action is Action.CHORD)
            )
        elif result.before.get(move.cell) is Symbol.COVERED:
            self._ever_flagged.add(move.cell)
        if self.game.status.is_over:
            self.gestures.cancel()
        return result
