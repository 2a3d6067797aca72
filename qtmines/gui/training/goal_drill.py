"""The path's drill: puzzles of one topic, until so many are solved."""

from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import ExercisePage
from qtmines.gui.training.puzzles import RatedPuzzles
from qtmines.text.language import tr
from qtmines.training.puzzles import USUAL_RATINGS
from qtmines.training.rating import Rating
from qtmines.training.topics import Topic

_EASIER_A_PUZZLE = 100


class GoalDrill(RatedPuzzles):
    """Ends with the path's Next after `needed` right answers. A wrong one takes none away."""

    def __init__(self, exercise: ExercisePage, topic: Topic, needed: int, solved: int) -> None:
        super().__init__(exercise, topic)
        self._needed, self._solved = needed, solved
        self._news, self._hardest = "", USUAL_RATINGS[topic]

    def target_rating(self) -> Rating:
        """The topic has only just been taught, so its puzzles rise from its easiest ones."""
        easier = _EASIER_A_PUZZLE * max(self._needed - self._solved - 1, 0)
        return Rating(min(super().target_rating().value, self._hardest - easier))

    def on_puzzle_shown(self) -> None:
        super().on_puzzle_shown()
        self._show_count()

    def on_answered(self, is_right: bool) -> None:
        super().on_answered(is_right)
        self._solved += is_right
        self._show_count()
        if self._solved == self._needed:
            self.exercise.explainer.refresh()
            self.exercise.celebrate()
            self.read_path_news(self._show_news)

    def way_on(self) -> PaneButton:
        return self.next_button() if self._solved == self._needed else super().way_on()

    def detail(self) -> str:
        return self._news

    def _show_count(self) -> None:
        solved, needed = self._solved, self._needed
        words = tr("Solved {solved} of {needed}").format(solved=solved, needed=needed)
        self.exercise.show_figures(words)
        self.exercise.show_progress(solved, needed)

    def _show_news(self, news: str) -> None:
        self._news = news
        self.exercise.explainer.refresh()
