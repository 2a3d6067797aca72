"""The player's own mistakes, as puzzles that come back."""

from datetime import datetime

from qtmines.gui.training.exercise_page import ExercisePage
from qtmines.gui.training.solving import Solving
from qtmines.storage.training import MistakeCounts, Training
from qtmines.text.language import tr
from qtmines.text.pages import Page
from qtmines.text.training import about_a_mistake, nothing_due
from qtmines.training.mistakes import DueMistake


class OwnMistakes(Solving):
    def __init__(self, exercise: ExercisePage) -> None:
        super().__init__(exercise)
        self.mistake: DueMistake | None = None

    def start(self) -> None:
        self.exercise.begin(tr("My Mistakes"))
        self.go_on()

    def go_on(self) -> None:
        def read(training: Training) -> tuple[list[DueMistake], MistakeCounts]:
            now = datetime.now().astimezone()
            return training.due(now, most=1), training.mistake_counts(now)

        self.read(read, self._show)

    def scored(self, is_right: bool) -> None:
        assert self.mistake is not None
        mistake_id, now = self.mistake.mistake_id, datetime.now().astimezone()
        self.write(lambda training: training.answered(mistake_id, is_right, now))

    def _show(self, found: tuple[list[DueMistake], MistakeCounts]) -> None:
        due, counts = found
        self.exercise.show_figures(tr("Due: {count}").format(count=counts.due))
        if due:
            mistake = self.mistake = due[0]
            self.pose(mistake.layout, mistake.view, about_a_mistake(mistake))
        else:
            self.exercise.expect_no_board()
            self.exercise.show_verdict(tr("Nothing is due"), is_right=bool(self.mistake) or None)
            self.conclude([Page({}, (nothing_due(counts),))], self.back_button())
