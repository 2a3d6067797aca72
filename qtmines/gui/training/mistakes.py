"""The activity that drills the player's own mistakes."""

from datetime import datetime

from qtmines.gui.training.activity import ExercisePage
from qtmines.gui.training.puzzles import PuzzleActivity
from qtmines.storage.training import MistakeCounts, Training
from qtmines.text.language import tr
from qtmines.text.training import about_a_mistake, nothing_due
from qtmines.training.mistakes import DueMistake


class MistakePuzzles(PuzzleActivity):
    """Gives the mistakes that are due, from the games that the player has played."""

    def __init__(self, exercise: ExercisePage) -> None:
        super().__init__(exercise)
        self.mistake: DueMistake | None = None

    def start(self) -> None:
        self.exercise.begin(tr("My Mistakes"))
        self.show_next()

    def show_next(self) -> None:
        def read(training: Training) -> tuple[list[DueMistake], MistakeCounts]:
            now = datetime.now().astimezone()
            return training.due(now, most=1), training.mistake_counts(now)

        self.read(read, self._on_mistakes_read)

    def on_answered(self, is_right: bool) -> None:
        assert self.mistake is not None
        mistake_id, now = self.mistake.mistake_id, datetime.now().astimezone()
        self.write(lambda training: training.answered(mistake_id, is_right, now))

    def _on_mistakes_read(self, found: tuple[list[DueMistake], MistakeCounts]) -> None:
        due, counts = found
        self.exercise.show_figures(tr("Due: {count}").format(count=counts.due))
        if due:
            mistake = self.mistake = due[0]
            self.show_puzzle(mistake.layout, mistake.view, about_a_mistake(mistake))
        else:
            self.exercise.release_board_room()
            self.card.show_verdict(tr("Nothing is due"), is_right=bool(self.mistake) or None)
            self.conclude(nothing_due(counts))
