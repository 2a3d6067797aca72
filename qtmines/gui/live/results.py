"""The end of a game: store it, then say how it went."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from qtmines.gui.actions import Actions
from qtmines.gui.live.game import LiveGame
from qtmines.gui.message_bar import Message, MessageBar, Topic
from qtmines.gui.timers import one_shot
from qtmines.play.session import Session
from qtmines.storage.store import Result, Store
from qtmines.text import figures
from qtmines.text.language import tr

if TYPE_CHECKING:
    from qtmines.gui.jobs import Worker
    from qtmines.play.review import Judgement


class Results(QObject):
    shown = Signal(object)
    """Carries the `Result`, once it is on the hero board."""
    stored = Signal(object)
    """Carries the `Result`, once it is in the history too."""
    _written = Signal(object)

    def __init__(self, live: LiveGame, store: Store, bar: MessageBar, actions: Actions) -> None:
        super().__init__(live)
        self.latest: Result | None = None
        self._live, self._store, self._bar, self._actions = live, store, bar, actions
        self._ended: Session | None = None
        self._worker: Worker | None = None
        # The board is painted first, so that the disk never delays the last click.
        self._timer = one_shot(self, 1, self.settle)
        self._written.connect(self._pass_on)
        live.finished.connect(self._note_the_end)
        live.replaced.connect(self._withdraw)
        live.state_changed.connect(self._withdraw_if_undone)

    def settle(self) -> None:
        """Store the game that just ended, if that is still to do."""
        self._timer.stop()
        session, self._ended = self._ended, None
        if session is None:
            return
        result = self.latest = self.record(session)
        if session is self._live.session:
            self._post(result, lambda: figures.result_headline(result.summary, result.rank))
            if not result.summary.won:
                self._ask_why(result)
            self.shown.emit(result)

    def record(self, session: Session) -> Result:
        return self._store.record(session.summary(), session.snapshot(), self._written.emit)

    def _pass_on(self, result: Result) -> None:
        """Here, on the window's thread."""
        self.stored.emit(result)

    def _note_the_end(self) -> None:
        self._ended = self._live.session
        self._timer.start()

    def _post(self, result: Result, headline: Callable[[], str]) -> None:
        actions = self._actions

        def message() -> Message:
            buttons = (
                (tr("New Game"), actions.new_game.trigger),
                (tr("Retry This Board"), actions.retry.trigger),
                (tr("Review"), actions.review.trigger),
            )
            return Message(headline(), figures.result_figures(result.summary), buttons)

        self._bar.post(Topic.RESULT, message)

    def _ask_why(self, result: Result) -> None:
        from qtmines.gui.board.hint_marks import hint_highlights
        from qtmines.gui.jobs import Job, Worker
        from qtmines.play.review import judge_loss
        from qtmines.text.verdicts import loss_verdict

        def show(judgement: "Judgement | None") -> None:
            if judgement is not None:
                # The review has the whole proof; here its numbers and one safe cell say enough.
                if hint := judgement.hint:
                    safe = hint.cells[:1] if judgement.cell not in hint.cells else ()
                    brief = hint._replace(cells=safe, involved=(), known_mines=())
                    self._live.model.set_highlights(hint_highlights(brief))
                self._post(result, lambda: loss_verdict(judgement))

        self._worker = self._worker or Worker(self)
        # Without a verdict the plain result stands.
        self._worker.submit(Job(judge_loss, (result.recording,), show, lambda _: None))

    def _withdraw_if_undone(self) -> None:
        if self._bar.has(Topic.RESULT) and not self._live.session.game.status.is_over:
            self._withdraw()

    def _withdraw(self) -> None:
        self.settle()
        if self._worker is not None:
            self._worker.cancel()
        self._bar.withdraw(Topic.RESULT)
