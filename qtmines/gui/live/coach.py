"""Hints, and the solver playing by them."""

from PySide6.QtCore import QObject, Signal

from qtmines.engine.game import Effect
from qtmines.gui.board.hint_marks import hint_highlights
from qtmines.gui.board.playable_view import PlayableBoardView
from qtmines.gui.jobs import Job, Worker
from qtmines.gui.live.game import LiveGame
from qtmines.gui.message_bar import Message, MessageBar, Topic
from qtmines.gui.timers import one_shot
from qtmines.play.coaching import Question, first_click_hint, hint_for, moves_for
from qtmines.play.recording import Practice
from qtmines.refusal import Refusal
from qtmines.solver.hints import Hint
from qtmines.text.hints import explain
from qtmines.text.language import tr
from qtmines.text.refusals import explain_refusal

_WATCHING_STEP_MS = 450
_SAY_SO_AFTER_MS = 300


class Coach(QObject):
    watching_changed = Signal(bool)

    def __init__(self, live: LiveGame, view: PlayableBoardView, bar: MessageBar) -> None:
        super().__init__(live)
        self.is_watching = False
        self._live, self._view, self._bar = live, view, bar
        self._shown: Hint | None = None
        self._is_playing_it = False
        self._play_on_arrival = False
        self._worker = Worker(self)
        self._step_timer = one_shot(self, _WATCHING_STEP_MS, self.hint)
        self._slow_timer = one_shot(self, _SAY_SO_AFTER_MS, self._say_it_is_slow)
        live.moved.connect(self._follow_move)
        live.replaced.connect(self.stop)
        live.replaced.connect(self._worker.stop)  # most games need none, so free its memory
        live.state_changed.connect(self._stop_if_idle)
        view.touched.connect(self._stop_watching)

    def hint(self) -> None:
        """Show a hint, or play the one that is showing."""
        session = self._live.session
        if not session.takes_moves:
            return
        self._live.make_practice(Practice.HINT)
        if self._shown is not None:
            self._play(self._shown)
        elif self._worker.is_busy:
            self._play_on_arrival = True
        elif first := first_click_hint(session):
            self._show(first)
        else:
            question = Question.about(session)
            if self._view.shows_cursor and not self.is_watching:
                question = question._replace(near=self._view.cursor_cell)
            self._worker.submit(Job(hint_for, (question,), self._show, self._give_up))
            self._slow_timer.start()

    def set_watching(self, is_watching: bool) -> None:
        self._clear()
        self.is_watching = is_watching and self._live.session.takes_moves
        self.watching_changed.emit(self.is_watching)
        if self.is_watching:
            self.hint()

    def stop(self) -> None:
        self.set_watching(False)

    def _stop_watching(self) -> None:
        if self.is_watching:
            self.stop()

    def _stop_if_idle(self) -> None:
        session = self._live.session
        if session.is_paused or session.game.status.is_over:
            self.stop()

    def _show(self, hint: Hint) -> None:
        self._slow_timer.stop()
        self._shown = hint
        self._live.model.set_highlights(hint_highlights(hint))
        self._bar.withdraw(Topic.NOTICE)
        self._bar.post(Topic.HINT, lambda: self._message(hint))
        if self.is_watching:
            self._step_timer.start()
        elif self._play_on_arrival:
            self._play(hint)
        elif self._view.shows_cursor:
            self._view.move_cursor(hint.cells[0])

    def _message(self, hint: Hint) -> Message:
        text = explain(hint)
        if self.is_watching:
            return Message(text, tr("The solver is playing. Click the board to stop it."))
        if self._live.session.is_analysis:
            return Message(text, tr("Cells are (row, column)."))
        return Message(text, tr("Cells are (row, column). Press H again to play it."))

    def _play(self, hint: Hint) -> None:
        game = self._live.session.game
        before = game.view()
        self._is_playing_it = True
        try:
            for move in moves_for(hint, game):
                self._live.play(move)
        finally:
            self._is_playing_it = False
        if game.view() != before:
            self._carry_on()
        elif not self._live.session.awaiting_deal:
            self.stop()  # such as a flag that the limit refuses

    def _follow_move(self, effect: Effect) -> None:
        if effect.move is None:
            self.stop()
        elif effect.before and not self._is_playing_it:
            self._carry_on()

    def _carry_on(self) -> None:
        if self.is_watching and self._live.session.takes_moves:
            # The old words stay until the new ones come, or the bar would flicker.
            self._shown, self._play_on_arrival = None, False
            self._worker.cancel()
            self.hint()
        else:
            self._clear()

    def _say_it_is_slow(self) -> None:
        self._bar.post(
            Topic.HINT, lambda: Message(tr("Thinking…"), "", ((tr("Cancel"), self.stop),))
        )

    def _give_up(self, refusal: Refusal) -> None:
        self.stop()
        self._bar.notify(lambda: explain_refusal(refusal))

    def _clear(self) -> None:
        if self._shown is not None:
            self._live.model.set_highlights({})
        self._shown, self._play_on_arrival = None, False
        self._worker.cancel()
        self._step_timer.stop()
        self._slow_timer.stop()
        self._bar.withdraw(Topic.HINT)
