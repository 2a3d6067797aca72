"""The base of everything that is played in Training: lessons, puzzles and the daily board."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject

from qtmines.engine.game import Move
from qtmines.errors.refusal import Refusal
from qtmines.gui.board.explainer import Explanation
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.exercise_page import ExercisePage
from qtmines.play import events
from qtmines.play.jobs import Job, LatestJob
from qtmines.storage.training import Training
from qtmines.text.language import tr
from qtmines.text.pages import Page
from qtmines.text.refusals import explain_refusal


class Activity(QObject):
    """Runs on the exercise page, one at a time. A subclass sets up its boards and judges them."""

    def __init__(self, exercise: ExercisePage) -> None:
        super().__init__(exercise)
        self.exercise, self.controller, self.card = exercise, exercise.controller, exercise.card
        self._working, self._reading = LatestJob(), LatestJob(self.destroyed)

    def start(self) -> None:
        raise NotImplementedError

    def on_game_event(self, event: events.GameEvent) -> None:
        """Gets each event of the exercise page's controller."""

    def stop(self) -> None:
        self._working.cancel()
        self._reading.cancel()

    def run_job(
        self, function: Callable[..., object], *arguments: object, then: Callable[[Any], object]
    ) -> None:
        self._working.run(self.exercise.jobs.run, Job(function, arguments, then, self.show_refusal))

    def read(self, read: Callable[[Training], Any], then: Callable[[Any], object]) -> None:
        """Reads the stored progress in the background."""
        store = self.exercise.store
        self.exercise.jobs.with_history(lambda: read(store.training), self._reading.guard(then))

    def write(self, write: Callable[[Training], object]) -> None:
        """Changes the stored progress in the background."""
        store = self.exercise.store
        store.in_background(lambda: write(store.training))

    def conclude(
        self,
        words: str | list[Page],
        main: PaneButton | None = None,
        extra: PaneButton | None = None,
    ) -> None:
        """Shows the words on a board that takes no more moves. Its open key turns the pages.

        The last page has the `main` button, or else Back to Training.
        """

        def pick(_move: Move) -> bool:
            if self.exercise.view.shows_cursor:
                self.exercise.explainer.forward()
            return True

        pages = [Page({}, (words,))] if isinstance(words, str) else words
        main = main or PaneButton(tr("Back to Training"), self.exercise.back_requested.emit)
        on_last_page = {len(pages) - 1: main}.get
        explanation = Explanation(lambda: pages, 0, on_last_page, lambda: extra, picker=pick)
        self.exercise.explainer.start(explanation)

    def show_refusal(self, refusal: Refusal) -> None:
        self.conclude(explain_refusal(refusal))
