"""The one way to play. A front end sends it requests, and shows the events that come back."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial, wraps
from random import Random
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from qtmines.engine.board import Cell, VisibleBoard
from qtmines.engine.game import Action, Move, MoveResult, Rules, Status
from qtmines.engine.gestures import MouseButton
from qtmines.engine.kinds import Kind, Size
from qtmines.errors.refusal import Cause, Refusal
from qtmines.play import events
from qtmines.play.assists import FairRuleWork, Hints, MineChances, WorkerDealer
from qtmines.play.clock import monotonic_ms
from qtmines.play.events import DisplayState, ExportedGame, GameState
from qtmines.play.figures import Figures, Summary
from qtmines.play.jobs import RequestQueue, Scheduler
from qtmines.play.modes import ANY_BBBV, BbbvRange, GameSetup, practice_on, race_on
from qtmines.play.mouse import Mouse, Press
from qtmines.play.recorder import GameRecorder, GameStore, SaveSlot
from qtmines.play.recording import Practice, Recording
from qtmines.play.session import Session

if TYPE_CHECKING:
    from qtmines.play.race import Race

_Arguments = ParamSpec("_Arguments")


def _request(
    method: Callable[Concatenate["Controller", _Arguments], None],
) -> Callable[Concatenate["Controller", _Arguments], None]:
    """Makes a method wait its turn in the queue, and do nothing once the controller is closed."""

    @wraps(method)
    def queued(
        self: "Controller", /, *arguments: _Arguments.args, **keywords: _Arguments.kwargs
    ) -> None:
        if not self._is_closed:
            self._queue.submit(partial(method, self, *arguments, **keywords))

    return queued


class Controller:
    """Owns the current game, and passes each request to the part that handles it.

    `Session` plays the game, `GameRecorder` stores it, and `assists` brings in the solver.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        store: GameStore,
        slot: SaveSlot | None,
        usual_kind: Kind,
        rules: Rules,
        new_rng: Callable[[], Random] = Random,
        now: Callable[[], int] = monotonic_ms,
    ) -> None:
        """Starts with a covered board of the usual kind."""
        self._store, self._usual_kind, self._rules = store, usual_kind, rules
        self.new_rng, self.now = new_rng, now
        self._queue = queue = RequestQueue(scheduler, self._after_request)
        self._recorder = GameRecorder(queue, store, slot)
        self._hints, self._chances = Hints(queue, self._play_for_solver), MineChances(queue)
        self._mouse, self._dealer = Mouse(), WorkerDealer(queue, self._on_move)
        self._fair_rule = FairRuleWork(queue, self._on_move)
        self._bbbv_ranges: Mapping[Size, BbbvRange] = {}
        self._session = self._set_up(GameSetup(usual_kind))
        self._had_rank_at_stake = self._session.has_rank_at_stake
        self._sibling: Controller | None = None
        self._repeated: GameSetup | None = None
        self._is_away = self._is_paused_while_away = self._is_closed = False

    def sibling(self) -> "Controller":
        """Makes a second board's controller. It shares time and randomness, but no save slot."""
        parts = self._queue.scheduler, self._store, None, self._usual_kind, Rules()
        sibling = self._sibling = Controller(*parts, self.new_rng, self.now)

        def forward(event: events.GameEvent) -> None:
            if isinstance(event, events.Replaced) and sibling.analysis_costs_a_rank:
                self._queue.submit(self._queue.emit, events.SiblingBegan())

        sibling.listen(forward)
        return sibling

    # What a front end may read

    def listen(self, listener: Callable[[events.GameEvent], object]) -> None:
        self._queue.listeners.append(listener)

    @property
    def board(self) -> VisibleBoard:
        return self._session.game

    @property
    def state(self) -> GameState:
        session = self._session
        return GameState(
            session.kind,
            session.mode,
            session.game.status,
            session.practice,
            is_ranked=session.is_ranked,
            is_paused=session.is_paused,
            is_clock_running=session.clock.is_running,
            is_dealing=session.awaiting_deal is not None,
            takes_moves=session.takes_moves,
            can_undo=session.can_undo,
            can_retry=session.game.layout is not None,
            can_restore=self._recorder.can_restore,
            has_share_code=None not in (session.runner.first_cell, session.game.layout),
            has_hint=self._hints.showing is not None,
            is_watching=self._hints.is_watching,
            shows_chances=self._chances.is_on,
            is_repeated=self._repeated is not None and self._repeated.kind == session.kind,
        )

    @property
    def display_state(self) -> DisplayState:
        session = self._session
        game, gestures = session.game, session.runner.gestures
        return DisplayState(
            game.counter,
            session.clock.read(),
            game.status,
            gestures.clicks,
            gestures.pressed(),
            gestures.is_about_to_open or session.is_waiting,
            game.share_opened,
        )

    @property
    def summary(self) -> Summary | None:
        """The game's figures. They are None until it is over, since 3BV tells of the layout."""
        return self._session.summary() if self._session.game.status.is_over else None

    @property
    def analysis_costs_a_rank(self) -> bool:
        """Whether opening Analysis would spoil a ranked game or a try at a daily board."""
        return (
            (self._session.is_playing and self._session.has_rank_at_stake)
            or self._recorder.is_replaced_ranked
            or (self._sibling is not None and self._sibling.analysis_costs_a_rank)
        )

    @property
    def figures(self) -> Figures:
        return self._session.meter.read(self._session.clock.read())

    @property
    def race(self) -> "Race | None":
        return self._session.race

    @property
    def next_kind(self) -> Kind:
        """The kind that New Game would deal."""
        return self._usual_kind.changed(self._session.kind.size)

    # Beginning and ending games

    @_request
    def new_game(self, *changes: Size | Enum) -> None:
        """Starts a game of `next_kind`, with any other size or options that are given."""
        if self._repeated is not None and self.state.is_repeated and not changes:
            self._replace(self._set_up(self._repeated))
            return
        self._repeated = None
        kind = self._usual_kind = self.next_kind.changed(*changes)
        self._replace(self._set_up(GameSetup(kind)))
        self._queue.emit(events.KindChosen(kind))

    @_request
    def start(self, setup: GameSetup) -> None:
        self._repeated = None
        self._replace(self._set_up(setup))

    @_request
    def repeat(self, setup: GameSetup, *, keeps_the_game: bool = False) -> None:
        """Deals the setup now and at each New Game, until another board is chosen.

        The player's usual kind stays as it is.
        """
        self._repeated = setup
        if keeps_the_game:
            self._set_paused(False)
        else:
            self._replace(self._set_up(setup))

    def stop_repeating(self) -> None:
        self._repeated = None

    @_request
    def resume_saved(self, recording: Recording) -> None:
        self._replace(Session.resumed(recording, self.now))

    @_request
    def save_in(self, slot: SaveSlot | None) -> None:
        """Sets the save slot. The second board has one only while it shows the daily board."""
        self._recorder.use_slot(slot, self._session)

    @_request
    def retry(self) -> None:
        old = self._session
        if old.race is not None:
            self._replace(self._set_up(race_on(old.race)))
        elif (layout := old.game.layout) is not None:
            new = self._set_up(practice_on(old.kind, layout, Practice.RETRY, old.first_view))
            first = old.runner.first_cell
            if old.first_view is None:
                new.safe_start = old.safe_start if first is None or first in layout.mines else first
            self._replace(new)

    @_request
    def restore(self) -> None:
        if replaced := self._recorder.take_replaced():
            self._replace(replaced)

    @_request
    def play_the_next_best(self) -> None:
        """Deals an easier kind, or any 3BV, for this game only, after a deal has failed."""
        if self._session.awaiting_deal:
            self._had_rank_at_stake |= self._session.is_ordinary  # a 3BV maximum may be lifted
            self._dealer.deal_the_next_best(self._session)

    @_request
    def close(self) -> None:
        self._is_closed = True
        self._dealer.cancel()
        self._fair_rule.cancel()
        self._hints.stop()
        self._chances.switch(self._session, False)
        self._recorder.close(self._session)

    # Playing

    @_request
    def point(self, x: int, y: int, stamp: int | None = None) -> None:
        gestures = self._session.runner.gestures
        before = gestures.pointer
        self._session.point(x, y, stamp)
        if gestures.is_about_to_open and gestures.pointer != before:
            self._queue.emit(events.PressChanged())

    @_request
    def press(self, press: Press) -> None:
        self._hints.stop_watching()
        if event := self._mouse.pressing(press, self._session):
            self._input(partial(self._session.act, event, press.x, press.y, press.stamp))

    @_request
    def release(self, button: MouseButton, x: int, y: int, stamp: int | None = None) -> None:
        if event := self._mouse.releasing(button, self._session):
            self._input(partial(self._session.act, event, x, y, stamp))

    @_request
    def cancel_gesture(self) -> None:
        """Forgets the held buttons when their releases will not come, as when the focus is lost."""
        self._mouse.forget()
        self._session.cancel_gesture()
        self._queue.emit(events.PressChanged())

    @_request
    def play(self, move: Move, stamp: int | None = None) -> None:
        """Plays a whole click, such as a key or a typed command makes."""
        game = self._session.game
        if move.cell not in game.symbols:
            off_board = Refusal(Cause.CELL_OFF_BOARD, cell=move.cell, **game.size._asdict())
            self._queue.emit(events.Refused(off_board))
            return
        self._hints.stop_watching()
        if move.action is Action.OPEN:
            move = Move(game.action_of_a_click(move.cell), move.cell)
        self._input(partial(self._session.play, move, stamp))

    @_request
    def undo(self) -> None:
        self._recorder.announce_result()  # an undone loss stays a loss
        was_lost = self._session.game.status is Status.LOST
        self._on_move(self._session.undo() or MoveResult(None, {}), was_playing=not was_lost)

    @_request
    def set_paused(self, paused: bool) -> None:
        self._is_paused_while_away = False
        self._set_paused(paused)

    @_request
    def set_away(self, is_away: bool) -> None:
        """Stops the clock while the player cannot see the board, as when it is minimised."""
        self._is_away = is_away
        if self._is_paused_while_away and not is_away:
            self._is_paused_while_away = False
            self._set_paused(False)

    @_request
    def set_rules(self, rules: Rules) -> None:
        self._rules = rules
        self._session.set_rules(rules)
        self._queue.emit(events.PressChanged())

    @_request
    def set_bbbv_ranges(self, ranges: Mapping[Size, BbbvRange]) -> None:
        """Limits the 3BV of ordinary games of these sizes, from the first that is not yet dealt."""
        self._bbbv_ranges, old = ranges, self._session
        is_changed = ranges.get(old.kind.size, ANY_BBBV) != old.bbbv_range
        if old.is_ordinary and old.is_undealt and is_changed:
            self._replace(self._set_up(GameSetup(old.kind)))

    # Help. Asking for it is what costs the rank.

    @_request
    def ask_for_a_hint(self, near: Cell | None = None) -> None:
        self._hints.stop_watching()
        self._hints.ask(self._session, near)

    @_request
    def play_the_hint(self) -> None:
        self._hints.play(self._session)

    @_request
    def dismiss_the_hint(self) -> None:
        self._hints.stop()

    @_request
    def set_watching(self, is_watching: bool) -> None:
        if is_watching:
            self._hints.watch(self._session)
        else:
            self._hints.stop()

    @_request
    def show_chances(self, shown: bool) -> None:
        self._chances.switch(self._session, shown)

    @_request
    def disclose(self, receive: Callable[[ExportedGame], object]) -> None:
        """Hands the game out to be copied or saved. A game in progress becomes practice first.

        It does so even if the mines are left out, since the position can be analysed elsewhere.
        """
        session, game = self._session, self._session.game
        if session.is_playing:
            session.make_practice(Practice.COPIED)
        self._after_request()  # the ranked save is gone before anything is given away
        receive(ExportedGame(game.size, game.view(), game.layout, session.runner.first_cell))

    @_request
    def allow_analysis(self, then: Callable[[], object]) -> None:
        """Makes every unfinished game practice, even a replaced one, and then calls `then`."""
        if self._session.is_playing and self._session.has_rank_at_stake:
            self._session.make_practice(Practice.ANALYSED)
        self._recorder.make_replaced_practice(Practice.ANALYSED)
        if self._sibling is not None:
            self._sibling.allow_analysis(lambda: None)
        self._after_request()  # the ranked save is gone before anything is shown
        then()

    def _set_up(self, setup: GameSetup) -> Session:
        session = Session.set_up(setup, self._rules, self.new_rng(), self.now)
        if session.is_ordinary:
            session.limit_bbbv(self._bbbv_ranges.get(setup.kind.size, ANY_BBBV))
        return session

    def _replace(self, new: Session) -> None:
        old, self._session = self._session, new
        self._had_rank_at_stake, self._is_paused_while_away = new.has_rank_at_stake, False
        self._mouse.leave(old)
        self._hints.stop()
        new.set_rules(self._rules)
        self._recorder.replace(old, new)
        self._queue.emit(
            events.Replaced(new.safe_start if new.game.status is Status.READY else None)
        )
        self._chances.switch(new, self._chances.is_on)
        self._dealer.prepare(new)
        self._fair_rule.prepare(new)

    def _play_for_solver(self, move: Move) -> None:
        self._input(partial(self._session.play_for_solver, move))

    def _input(self, send_input: Callable[[], MoveResult | None]) -> None:
        session = self._session
        if not session.takes_moves:
            return
        was_playing = session.is_playing
        effect = send_input()
        self._queue.emit(events.PressChanged())
        if effect is not None:
            self._on_move(effect, was_playing)
        elif session.awaiting_deal:
            self._dealer.deal(session)
        elif session.waiting:
            self._fair_rule.ask(session, session.waiting.work)
        elif session.rejection is not None:
            self._queue.emit(events.MoveRejected(session.rejection))

    def _on_move(self, effect: MoveResult, was_playing: bool = False) -> None:
        session, emit = self._session, self._queue.emit
        if not effect.before:
            emit(events.NothingChanged(effect.out_of_flags))
            return
        if effect.move is None:
            emit(events.Undone(effect))
        else:
            emit(events.Marked(effect) if effect.marked else events.Opened(effect))
        status = session.game.status
        if status.is_over:
            emit(events.Won() if status is Status.WON else events.Lost())
        elif status is Status.PLAYING and not was_playing:
            emit(events.Began())
        if status is not Status.READY:
            self._recorder.on_move(session)
        self._hints.on_move(session, effect)
        self._chances.on_move(session, effect)
        self._fair_rule.on_move(session, effect)

    def _set_paused(self, paused: bool) -> None:
        session = self._session
        if session.is_playing and paused != session.is_paused:
            if paused:
                session.pause()
                self._hints.stop()
            else:
                session.resume()
            self._recorder.save(session)
            self._queue.emit(events.Paused() if paused else events.Resumed())

    def _after_request(self) -> None:
        """Handles a lost rank and a hidden board, whichever request brought them about."""
        session = self._session
        if self._had_rank_at_stake and session.practice:
            self._had_rank_at_stake = False
            self._recorder.on_rank_lost(session)
            self._queue.emit(events.BecamePractice(session.practice[0]))
        if self._is_away and session.clock.is_running and not self._is_closed:
            self._is_paused_while_away = True
            self._set_paused(True)
