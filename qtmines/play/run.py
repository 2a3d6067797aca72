"""Feeds inputs to the gesture machine and the game. Live play and replays both go through it."""

from qtmines.engine.game import Effect, Game, Move
from qtmines.engine.gestures import Gestures
from qtmines.engine.grid import Cell
from qtmines.play.inputs import DOWN, UP, WHOLE_CLICK, Event, Input, rules_from_bits
from qtmines.play.recording import Recording

_PRESSES = {event: button for button, event in DOWN.items()}
_RELEASES = {event: button for button, event in UP.items()}
_CLICKS = {event: action for action, event in WHOLE_CLICK.items()}


class Run:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.game = Game(recording.kind.size, recording.rules, recording.layout, recording.view)
        self.gestures = Gestures(self.game)
        self.first_cell: Cell | None = None
        self.last_move: Move | None = None
        self.time_ms = 0
        """When the last move was made."""

    @classmethod
    def through(cls, recording: Recording) -> "Run":
        """The game as it stands after all its inputs."""
        run = cls(recording)
        for item in recording.inputs:
            if item.event is not Event.POINT:
                run.feed(item)
        return run

    def feed(self, item: Input) -> Effect | None:
        if item.event is Event.UNDO:
            self.gestures.cancel()
            return self.game.undo()
        move = self.interpret(item)
        return None if move is None else self.execute(move, item.time_ms)

    def interpret(self, item: Input) -> Move | None:
        event, gestures = item.event, self.gestures
        if event is Event.RULES:
            self.game.rules = rules_from_bits(item.x)
        elif event is Event.CANCEL:
            gestures.cancel()
        elif not self.game.status.is_over:
            cell = self.recording.cell_at(item.x, item.y)
            if event in _PRESSES:
                return gestures.press(_PRESSES[event], cell)
            if event in _RELEASES:
                return gestures.release(_RELEASES[event], cell)
            if event in _CLICKS:
                return gestures.click(_CLICKS[event], cell)
            gestures.pointer = cell
        return None

    def execute(self, move: Move, time_ms: int) -> Effect:
        if self.first_cell is None and (targets := self.game.targets(move)):
            self.first_cell = targets[0]
        effect = self.game.apply(move)
        self.last_move, self.time_ms = move, time_ms
        if self.game.status.is_over:
            self.gestures.cancel()
        return effect
