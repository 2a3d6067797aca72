"""What lessons, puzzles and the daily board have in common."""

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
    """One runs on the exercise at a time."""

    def __init__(self, exercise: ExercisePage) -> None:
        super().__init__(exercise)
        self.exercise = exercise
        self._working, self._reading = LatestJob(), LatestJob(self.destroyed)

    def start(self) -> None:
        raise NotImplementedError

    def follow(self, event: events.GameEvent) -> None:
        """Each event of the exercise's controller."""

    def stop(self) -> None:
        self._working.cancel()
        self._reading.cancel()

    def work(
        self, function: Callable[..., object], *arguments: object, then: Callable[[Any], object]
    ) -> None:
        self._working.run(self.exercise.jobs.run, Job(function, arguments, then, self.give_up))

    def read(self, read: Callable[[Training], Any], then: Callable[[Any], object]) -> None:
        store = self.exercise.store
        self.exercise.jobs.with_history(lambda: read(store.training), self._reading.guard(then))

    def write(self, write: Callable[[Training], object]) -> None:
        store = self.exercise.store
        store.in_background(lambda: write(store.training))

    def conclude(
        self, pages: list[Page], main: PaneButton, extra: PaneButton | None = None
    ) -> None:
        """Show these pages on a board that takes no more moves. Its key goes on."""

        def go_on(place: int) -> PaneButton | None:
            return main if place == len(pages) - 1 else None

        def pick(_move: Move) -> bool:
            if self.exercise.view.shows_cursor:
                self.exercise.explainer.forward()
            return True

        self.exercise.explainer.start(
            Explanation(lambda: pages, 0, go_on, lambda: extra, picker=pick)
        )

    def back_button(self) -> PaneButton:
        return PaneButton(tr("Back to Training"), self.exercise.back_asked.emit)

    def give_up(self, refusal: Refusal) -> None:
        self.conclude([Page({}, (explain_refusal(refusal),))], self.back_button())
