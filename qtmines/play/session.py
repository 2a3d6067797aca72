"""One live game: it times and records the player's input, pauses, and knows if it ranks."""

import time
from collections.abc import Callable
from copy import copy
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from qtmines.engine.board import Cell
from qtmines.engine.game import Action, Game, Move, MoveResult, Rules, Status
from qtmines.engine.kinds import Guessing, Start
from qtmines.engine.layout import Layout, random_layout
from qtmines.play.clock import Clock, monotonic_ms
from qtmines.play.figures import LiveMeter, Summary, summarize
from qtmines.play.modes import (
    ANY_BBBV,
    MODES,
    BbbvRange,
    Dealer,
    GameMode,
    GameSetup,
    MoveValidator,
)
from qtmines.play.recording import (
    WHOLE_CLICK,
    Input,
    InputEvent,
    Practice,
    Recording,
    centre_of,
    rules_to_bits,
)
from qtmines.play.runner import GameRunner

if TYPE_CHECKING:
    from qtmines.play.race import Race
    from qtmines.play.referee import Referee, Ruling, SlowAttempt

_POINTER_RATE_HZ = 60
MOST_INPUTS_WITH_POINTER = 400_000
"""This is nearly two hours of restless movement. After it, only clicks are recorded."""
_FARTHEST_POINT = 8000
"""Keeps a drag far off the board within what a recording can hold."""


class WaitingMove(NamedTuple):
    """A move under a fair rule that waits, with the clock stopped, for a worker to count."""

    move: Move
    click: InputEvent
    """How it is recorded: as a whole click, since other inputs may come during the wait."""
    work: "SlowAttempt"


class Session:
    """One live game. Only the controller uses it, since it knows where the mines are."""

    def __init__(
        self,
        recording: Recording,
        mode: GameMode,
        rng: Random,
        now: Callable[[], int] = monotonic_ms,
    ) -> None:
        """Continues from the recording. A game that is in progress there comes back paused."""
        self.mode, self.rng = mode, rng
        self.kind = recording.kind
        self.first_view = recording.view
        self.practice, self.day = recording.practice, recording.day
        self.runner = GameRunner.through(recording)
        self.clock = Clock(now, max(recording.elapsed_ms, recording.inputs.last.time_ms))
        self.is_paused = False
        self.is_untouched = False
        """Its first cell was opened for the player, who has not moved since."""
        self.awaiting_deal: Cell | None = None
        """The first cell of a game that a worker deals, until its layout is brought to `dealt`."""
        self.waiting: WaitingMove | None = None
        self.safe_start: Cell | None = None
        """On a retried or raced board, the cell that the game before began with."""
        self.race: Race | None = None
        self.is_ordinary = False
        self.bbbv_range = ANY_BBBV
        self.rejection: object | None = None
        """Why the validator rejected the last input, if it did."""
        self.dealer: Dealer | None = None
        self._validator: MoveValidator | None = None
        self._referee: Referee | None = None
        # A copy, since a seed must move the same mines whether or not a worker did the dealing.
        is_classic = self.kind.chosen_guessing is Guessing.CLASSIC
        self._moving_seed = 0 if is_classic else copy(rng).getrandbits(64)
        self._first_rules = self._as_recorded(recording.rules)
        self._inputs = recording.inputs.copy()
        self.meter = LiveMeter(self.runner, self._inputs, self.first_view)
        self._was_paused = recording.was_paused
        self._started_at_ms = recording.started_at_ms
        self._last_pointer_frame = -1
        self.pause()

    @classmethod
    def set_up(
        cls, setup: GameSetup, rules: Rules, rng: Random, now: Callable[[], int] = monotonic_ms
    ) -> "Session":
        """Starts a new game. If the setup has a seed, that is used in place of `rng`."""
        why = setup.why_practice
        if setup.seed is not None:
            why, rng = Practice.SEED, Random(setup.seed)
        practice = (why,) if why else ()
        start = Recording(
            setup.kind, rules, setup.layout, setup.view, practice=practice, day=setup.day
        )
        session = cls(start, setup.mode, rng, now)
        if setup.first is not None:
            session.play(Move(Action.OPEN, setup.first))
            session.is_untouched = True
        session._validator, session.dealer = setup.validator, setup.dealer
        session.safe_start, session.race = setup.safe_start, setup.race
        session.is_ordinary = setup.is_ordinary
        return session

    @classmethod
    def resumed(cls, recording: Recording, now: Callable[[], int] = monotonic_ms) -> "Session":
        return cls(recording, MODES[recording.mode], Random(), now)

    @property
    def game(self) -> Game:
        return self.runner.game

    @property
    def is_ranked(self) -> bool:
        return self.mode.ranks and not self.practice

    @property
    def has_rank_at_stake(self) -> bool:
        """Whether help would cost the game its rank, or its standing as a try at a daily board."""
        return not self.practice and (self.mode.ranks or self.day is not None)

    @property
    def is_playing(self) -> bool:
        return self.game.status is Status.PLAYING

    @property
    def is_undealt(self) -> bool:
        return self.game.layout is None

    @property
    def is_dealt_by_a_worker(self) -> bool:
        return self.kind.start is Start.NO_GUESS or self.bbbv_range != ANY_BBBV

    @property
    def is_waiting(self) -> bool:
        """Whether a move waits for a worker."""
        return bool(self.awaiting_deal or self.waiting)

    @property
    def takes_moves(self) -> bool:
        return not (self.is_paused or self.is_waiting or self.game.status.is_over)

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo and not (self.is_paused or self.is_waiting)

    def point(self, x: int, y: int, stamp: int | None = None) -> None:
        if not self.takes_moves:
            return
        self.runner.gestures.pointer = self.runner.cell_at(x, y)
        time_ms = self.clock.advance(self.clock.instant(stamp))
        frame = time_ms * _POINTER_RATE_HZ // 1000
        has_room = len(self._inputs) < MOST_INPUTS_WITH_POINTER
        if self.clock.is_running and frame != self._last_pointer_frame and has_room:
            self._last_pointer_frame = frame
            self._log(time_ms, InputEvent.POINT, x, y)

    def act(self, event: InputEvent, x: int, y: int, stamp: int | None = None) -> MoveResult | None:
        """Records a button event or a whole click. Returns the result, if it made a move."""
        if not self.takes_moves:
            return None
        instant = self.clock.instant(stamp)
        move = self.runner.interpret(self._log(self.clock.advance(instant), event, x, y))
        self.rejection = self._validator(self.game, move) if self._validator and move else None
        if move is None or self.rejection is not None:
            return None
        if self.is_undealt and self.game.targets(move):
            if self.is_dealt_by_a_worker:
                self.cancel_gesture()  # a release during the deal would go unseen
                self.awaiting_deal = move.cell
                return None
            began = self.clock.instant()
            self.game.layout = self._random_layout(move.cell)
            instant += self.clock.instant() - began  # dealing is not the player's time
        elif self.kind.guessing is not Guessing.CLASSIC and (
            work := self.referee().prepare(self.kind.guessing, self.game.targets(move))
        ):
            click = event if event is InputEvent.SOLVER_OPEN else WHOLE_CLICK[move.action]
            self._wait(WaitingMove(move, click, work), instant)
            return None
        return self._execute(move, instant)

    def play(self, move: Move, stamp: int | None = None) -> MoveResult | None:
        return self.act(WHOLE_CLICK[move.action], *centre_of(move.cell), stamp)

    def play_for_solver(self, move: Move) -> MoveResult | None:
        event = InputEvent.SOLVER_OPEN if move.action is Action.OPEN else WHOLE_CLICK[move.action]
        return self.act(event, *centre_of(move.cell))

    def dealt(self, layout: Layout | None = None) -> MoveResult:
        """Plays the first open that waited. With no layout, the mines are laid at random."""
        first, self.awaiting_deal = self.awaiting_deal, None
        if first is None:
            raise ValueError("no deal is awaited")
        self.game.layout = layout or self._random_layout(first)
        return self._execute(Move(Action.OPEN, first), self.clock.instant())

    def referee(self) -> "Referee":
        """Returns what applies a fair rule. The first call loads the solver."""
        if self._referee is None:
            from qtmines.play.referee import Referee

            self._referee = Referee(self.game, Random(self._moving_seed))
        return self._referee

    def ruled(self, ruling: "Ruling | None") -> MoveResult | None:
        """Plays the move that waited, unless it was dropped. With no ruling, the mines stay."""
        if self.waiting is None:
            return None
        (move, click, _), self.waiting = self.waiting, None
        if ruling is not None:
            self.referee().apply(ruling)
        instant = self.clock.instant()
        self.clock.start(instant)
        self._log(self.clock.advance(instant), click, *centre_of(move.cell))
        return self._execute(move, instant)

    def cancel_gesture(self) -> None:
        if self.runner.gestures.held:
            self._feed(InputEvent.CANCEL)

    def undo(self) -> MoveResult | None:
        if not self.can_undo:
            return None
        self.make_practice(Practice.UNDO)
        result = self._feed(InputEvent.UNDO)
        if self.is_playing:
            self.clock.start(self.clock.instant())
        return result

    def set_rules(self, rules: Rules) -> None:
        if rules != self.game.rules:
            self.cancel_gesture()
            self._feed(InputEvent.RULES, rules_to_bits(self._as_recorded(rules)))
            self.game.rules = rules

    def pause(self) -> None:
        if self.is_playing and not self.is_paused:
            self.waiting = None
            self.cancel_gesture()
            self.clock.stop(self.clock.instant())
            self.is_paused = self._was_paused = True

    def resume(self) -> None:
        if self.is_paused:
            self.is_paused = False
            self.clock.start(self.clock.instant())

    def limit_bbbv(self, wanted: BbbvRange) -> None:
        """Sets the range of a board still to be dealt. A maximum picks easy ones: no rank."""
        self.bbbv_range = wanted
        self.practice = tuple(why for why in self.practice if why is not Practice.BBBV_MAXIMUM)
        if wanted.most is not None:
            self.make_practice(Practice.BBBV_MAXIMUM)

    def make_practice(self, why: Practice) -> None:
        if why not in self.practice:
            self.practice += (why,)

    def snapshot(self) -> Recording:
        """Returns the game so far as a recording, which later play does not change."""
        return Recording(
            self.kind,
            self._first_rules,
            self.game.layout,
            self.first_view,
            self._inputs.copy(),
            practice=self.practice,
            was_paused=self._was_paused,
            elapsed_ms=self.clock.read(),
            started_at_ms=self._started_at_ms,
            mode=self.mode.name,
            day=self.day,
        )

    def summary(self, snapshot: Recording | None = None) -> Summary:
        """While the clock runs, pass the snapshot that goes with it, or their times will differ."""
        return summarize(snapshot or self.snapshot(), self.runner)._replace(ranked=self.is_ranked)

    def _random_layout(self, first: Cell) -> Layout:
        opening = self.kind.start is Start.OPENING
        return random_layout(self.kind.size, first, self.rng, opening=opening)

    def _as_recorded(self, rules: Rules) -> Rules:
        """Leaves "flagging every mine wins" out of a fair game's recording, until it does win.

        Otherwise mines that moved under earlier flags would end the replay there.
        """
        is_classic = self.kind.chosen_guessing is Guessing.CLASSIC
        return rules if is_classic else rules._replace(flags_win=False)

    def _wait(self, waiting: WaitingMove, instant: int) -> None:
        """Takes the move out of the recording, so that a save never holds one without its mines."""
        self.waiting = waiting
        self.clock.stop(instant)
        self._inputs.pop()
        self._feed(InputEvent.CANCEL)

    def _execute(self, move: Move, instant: int) -> MoveResult:
        self.is_untouched = False
        was_ready = self.game.status is Status.READY
        result = self.runner.execute(move, self.clock.advance(instant))
        game = self.game
        if was_ready and game.status is not Status.READY:
            self.clock.start(instant)
            self._started_at_ms = time.time_ns() // 1_000_000
        if game.status.is_over:
            self.clock.stop(instant)
        if game.won_by_flags and self._as_recorded(game.rules) != game.rules:
            last = self._inputs.pop()
            self._log(last.time_ms, InputEvent.RULES, rules_to_bits(game.rules), 0)
            self._inputs.append(last)
        # Placing the last flag tests them all for free, whether it wins or not.
        if game.won_by_flags or (game.rules.flags_win and game.counter == 0 and self.is_playing):
            self.make_practice(Practice.FLAG_WIN)
        return result

    def _feed(self, event: InputEvent, value: int = 0) -> MoveResult | None:
        return self.runner.feed(
            self._log(self.clock.advance(self.clock.instant()), event, value, 0)
        )

    def _log(self, time_ms: int, event: InputEvent, x: int, y: int) -> Input:
        x, y = (max(-_FARTHEST_POINT, min(_FARTHEST_POINT, part)) for part in (x, y))
        item = Input(time_ms, event, x, y)
        self._inputs.append(item)
        return item
