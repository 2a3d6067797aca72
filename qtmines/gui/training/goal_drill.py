"""The path's drill: puzzles of one topic, until so many are solved."""

from qtmines.gui.training.activity import ExercisePage
from qtmines.gui.training.puzzles import RatedPuzzles
from qtmines.text.language import tr
from qtmines.training.topics import Topic


class GoalDrill(RatedPuzzles):
    """Ends with the path's Next after `needed` right answers. A wrong one takes none away."""

    def __init__(self, exercise: ExercisePage, topic: Topic, needed: int) -> None:
        super().__init__(exercise, topic)
        self._needed, self._solved = needed, 0

    def on_puzzle_shown(self) -> None:
        super().on_puzzle_shown()
        self.exercise.show_progress(self._solved, self._needed)

    def on_answered(self, is_right: bool) -> None:
        super().on_answered(is_right)
        self._solved += is_right
        self.exercise.show_progress(self._solved, self._needed)
        if self._solved == self._needed:
            self.stop()
            self.card.show_verdict(tr("Puzzles solved"), is_right=True)
            self.conclude_with_next()
