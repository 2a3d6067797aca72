"""One live game: it times and records the player's input, deals, pauses, and knows if it ranks."""

import time
from collections.abc import Callable
from random import Random

from qtmines.engine.game import Action, Effect, Game, Move, Rules, Status
from qtmines.engine.grid import Cell
from qtmines.engine.kinds import Kind, Start
from qtmines.engine.layout import Layout, random_layout
from qtmines.engine.symbols import OPEN, Symbol, View, without_loss
from qtmines.play.clock import Clock, monotonic_ms
from qtmines.play.inputs import WHOLE_CLICK, Event, Input, rules_to_bits
from qtmines.play.recording import Practice, Recording
from qtmines.play.run import Run
from qtmines.play.summary import Summary, summarize

_POINTER_RATE_HZ = 60
_FARTHEST_POINT = 8000
"""Keeps a drag far off the board within what a recording can hold."""


class Session:
    def __init__(
        self, recording: Recording, seed: int | None = None, now: Callable[[], int] = monotonic_ms
    ) -> None:
        """A recording that already holds a game in progress comes back paused."""
        self.recording = recording
        self.run = Run.through(recording)
        self.clock = Clock(now, max(recording.elapsed_ms, recording.inputs.last.time_ms))
        self.rng = Random(seed)
        self.is_paused = False
        self.awaiting_deal: Cell | None = None
        """The first cell of a no-guess game, until its front end brings the layout to `dealt`."""
        self._last_pointer_frame = -1
        if seed is not None:
            self.make_practice(Practice.SEED)
        self.pause()

    @classmethod
    def new(cls, kind: Kind, rules: Rules, seed: int | None = None) -> "Session":
        return cls(Recording(kind, rules), seed)

    @classmethod
    def on_known_board(
        cls, kind: Kind, rules: Rules, why: Practice, layout: Layout | None, view: View | None
    ) -> "Session":
        """With a view and no layout it is a position to analyse."""
        if view is not None:
            view = without_loss(view)
            shown = "".join(view)
            is_finished = sum(map(OPEN.__contains__, shown)) == kind.size.cells - kind.size.mines
            if layout is not None and (is_finished or set(shown) == {Symbol.COVERED}):
                view = None
        return cls(Recording(kind, rules, layout, view, practice=(why,)))

    def retry(self) -> "Session":
        old = self.recording
        return self.on_known_board(old.kind, self.game.rules, Practice.RETRY, old.layout, old.view)

    @property
    def game(self) -> Game:
        return self.run.game

    @property
    def is_ranked(self) -> bool:
        return not self.recording.practice

    @property
    def is_playing(self) -> bool:
        return self.game.status is Status.PLAYING

    @property
    def is_analysis(self) -> bool:
        return self.recording.layout is None and self.recording.view is not None

    @property
    def takes_moves(self) -> bool:
        return not (self.is_paused or self.awaiting_deal or self.game.status.is_over)

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo and not (self.is_paused or self.awaiting_deal)

    def point(self, x: int, y: int, stamp: int | None = None) -> None:
        if not self.takes_moves:
            return
        self.run.gestures.pointer = self.recording.cell_at(x, y)
        time_ms = self.clock.advance(self.clock.instant(stamp))
        frame = time_ms * _POINTER_RATE_HZ // 1000
        if self.clock.is_running and frame != self._last_pointer_frame:
            self._last_pointer_frame = frame
            self._log(time_ms, Event.POINT, x, y)

    def act(self, event: Event, x: int, y: int, stamp: int | None = None) -> Effect | None:
        """Take a button event or a whole click. Returns the effect, if it made a move."""
        if not self.takes_moves:
            return None
        instant = self.clock.instant(stamp)
        move = self.run.interpret(self._log(self.clock.advance(instant), event, x, y))
        if move is None:
            return None
        if self.game.layout is None and not self.is_analysis and self.game.targets(move):
            size, start = self.recording.kind
            if start is Start.NO_GUESS:
                self.cancel_gesture()  # a release during the deal would go unseen
                self.awaiting_deal = move.cell
                return None
            began = self.clock.instant()
            self._lay(random_layout(size, move.cell, self.rng, opening=start is Start.OPENING))
            instant += self.clock.instant() - began
        return self._execute(move, instant)

    def play(self, move: Move, stamp: int | None = None) -> Effect | None:
        return self.act(WHOLE_CLICK[move.action], *self.recording.centre_of(move.cell), stamp)

    def dealt(self, layout: Layout) -> Effect:
        first, self.awaiting_deal = self.awaiting_deal, None
        if first is None:
            raise ValueError("no deal is awaited")
        self._lay(layout)
        return self._execute(Move(Action.OPEN, first), self.clock.instant())

    def deal_ordinary_board(self) -> Effect:
        """In place of a no-guess board that could not be dealt."""
        if self.awaiting_deal is None:
            raise ValueError("no deal is awaited")
        size = self.game.size
        self.recording.kind = Kind(size, Start.OPENING)
        return self.dealt(random_layout(size, self.awaiting_deal, self.rng, opening=True))

    def cancel_gesture(self) -> None:
        if self.run.gestures.is_holding:
            self._note(Event.CANCEL)

    def undo(self) -> Effect | None:
        if not self.can_undo:
            return None
        self.make_practice(Practice.UNDO)
        effect = self._note(Event.UNDO)
        if self.is_playing:
            self.clock.start(self.clock.instant())
        return effect

    def set_rules(self, rules: Rules) -> None:
        if rules != self.game.rules:
            self._note(Event.RULES, rules_to_bits(rules))

    def pause(self) -> None:
        if self.is_playing and not self.is_paused:
            self.cancel_gesture()
            self.clock.stop(self.clock.instant())
            self.is_paused = self.recording.was_paused = True

    def resume(self) -> None:
        if self.is_paused:
            self.is_paused = False
            self.clock.start(self.clock.instant())

    def make_practice(self, why: Practice) -> None:
        if why not in self.recording.practice:
            self.recording.practice += (why,)

    def snapshot(self) -> Recording:
        """A copy that later play does not change."""
        self.recording.elapsed_ms = self.clock.read()
        return self.recording.copy()

    def summary(self) -> Summary:
        self.recording.elapsed_ms = self.clock.read()
        return summarize(self.run)

    def _lay(self, layout: Layout) -> None:
        self.game.layout = self.recording.layout = layout

    def _execute(self, move: Move, instant: int) -> Effect:
        was_ready = self.game.status is Status.READY
        effect = self.run.execute(move, self.clock.advance(instant))
        game = self.game
        if was_ready and game.status is not Status.READY:
            self.clock.start(instant)
            self.recording.started_at_ms = time.time_ns() // 1_000_000
        if game.status.is_over:
            self.clock.stop(instant)
        # Placing the last flag tests them all for free, whether it wins or not.
        if game.won_by_flags or (game.rules.flags_win and game.counter == 0 and self.is_playing):
            self.make_practice(Practice.FLAG_WIN)
        return effect

    def _note(self, event: Event, value: int = 0) -> Effect | None:
        return self.run.feed(self._log(self.clock.advance(self.clock.instant()), event, value, 0))

    def _log(self, time_ms: int, event: Event, x: int, y: int) -> Input:
        x, y = (max(-_FARTHEST_POINT, min(_FARTHEST_POINT, part)) for part in (x, y))
        item = Input(time_ms, event, x, y)
        self.recording.inputs.append(item)
        return item
