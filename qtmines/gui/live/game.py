"""The game in the main window: input goes in, and changed cells and signals come out."""

from PySide6.QtCore import QObject, Signal

from qtmines.engine.game import Effect, Move, Rules
from qtmines.gui.board.model import BoardModel
from qtmines.gui.qt_names import set_options
from qtmines.gui.timers import one_shot
from qtmines.play.inputs import Event
from qtmines.play.recording import Practice, Recording
from qtmines.play.session import Session


class LiveGame(QObject):
    replaced = Signal(object)
    """Carries the old session."""
    gestured = Signal()
    """A button went down or up, or a second passed: the header may be out of date."""
    moved = Signal(object)
    """Carries the `Effect`, which may be empty."""
    state_changed = Signal()
    """The game began, ended, paused, resumed, or became practice."""
    finished = Signal()
    deal_needed = Signal()
    ticked = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.model = BoardModel(session.game, self)
        self._ticker = one_shot(self, 0, self._tick)
        set_options(self._ticker, timerType="PreciseTimer")
        self._state: tuple[object, ...] = ()

    @property
    def is_holding(self) -> bool:
        return self.session.run.gestures.is_holding

    def start(self, session: Session) -> None:
        old, self.session = self.session, session
        self.model.set_game(session.game, concealed=session.is_paused)
        self.replaced.emit(old)
        self._state = ()
        self.show_effect(None)

    def practise(self, board: Recording) -> None:
        """Start a practice game on a known layout, from a view of it."""
        rules = self.session.game.rules
        self.start(
            Session.on_known_board(board.kind, rules, Practice.LOADED, board.layout, board.view)
        )

    def point(self, x: int, y: int, stamp: int) -> None:
        self.session.point(x, y, stamp)
        if self.session.run.gestures.is_about_to_open:
            self.model.set_pressed(self.session.run.gestures.pressed())

    def act(self, event: Event, x: int, y: int, stamp: int) -> None:
        if self.session.takes_moves:
            self._after_input(self.session.act(event, x, y, stamp))

    def play(self, move: Move, stamp: int | None = None) -> None:
        if self.session.takes_moves:
            self._after_input(self.session.play(move, stamp))

    def cancel_gesture(self) -> None:
        self.session.cancel_gesture()
        self.show_effect(None)

    def undo(self) -> None:
        self.show_effect(self.session.undo())

    def set_paused(self, paused: bool) -> None:
        if paused:
            self.session.pause()
        else:
            self.session.resume()
        self.model.set_concealed(self.session.is_paused)
        self.show_effect(None)

    def set_rules(self, rules: Rules) -> None:
        self.session.set_rules(rules)

    def make_practice(self, why: Practice) -> None:
        """A finished game keeps the rank that it ended with."""
        if not self.session.game.status.is_over:
            self.session.make_practice(why)
            self.show_effect(None)

    def show_effect(self, effect: Effect | None) -> None:
        session = self.session
        if effect is not None and effect.before:
            self.model.set_highlights({})  # they spoke of the board as it was
            self.model.cells_changed(effect.before)
        self.model.set_pressed(session.run.gestures.pressed())
        self.gestured.emit()
        if effect is not None:
            self.moved.emit(effect)
        status = session.game.status
        state = status, session.is_paused, session.recording.practice, session.awaiting_deal
        if state != self._state:
            has_just_ended = status.is_over and status not in self._state
            self._state = state
            self._schedule_tick()
            self.state_changed.emit()
            if has_just_ended:
                self.finished.emit()

    def _after_input(self, effect: Effect | None) -> None:
        self.show_effect(effect)
        if self.session.awaiting_deal:
            self.deal_needed.emit()

    def _schedule_tick(self) -> None:
        # Aimed at each second's start, so that the display neither drifts nor skips.
        if self.session.clock.is_running:
            self._ticker.start(1000 - self.session.clock.read() % 1000)
        else:
            self._ticker.stop()

    def _tick(self) -> None:
        self._schedule_tick()
        self.gestured.emit()
        self.ticked.emit()
