"""The page on which an activity is played: a title, figures, the board and a verdict card."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from qtmines.engine.game import Rules
from qtmines.gui.board.widget import BoardWidget
from qtmines.gui.cards import HeadlineCard
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.look.sounds import Sounds
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import heading, plain_label, usual_line
from qtmines.gui.support.layouts import STRETCH, Stretch, hbox, vbox
from qtmines.play.controller import Controller
from qtmines.play.modes import GameSetup
from qtmines.play.recording import Recording
from qtmines.storage.preferences import CLICK_CHORDS
from qtmines.storage.store import Store
from qtmines.text.language import tr

_TEXT_PER_USUAL = 1.35
_LARGEST_CELL = 56


class ExercisePage(QWidget):
    """Plays on a controller of its own, so the game in the main window is left as it is."""

    back_requested = Signal()

    def __init__(
        self, store: Store, appearance: Appearance, jobs: Jobs, controller: Controller
    ) -> None:
        super().__init__()
        self.store, self.jobs, self.controller = store, jobs, controller
        preferences = store.preferences
        self.card = HeadlineCard(appearance, scale=_TEXT_PER_USUAL)
        self.board = BoardWidget.for_game(
            controller, appearance, preferences, jobs, self.card.strip
        )
        self.model, self.view = self.board.model, self.board.view
        self.view.setObjectName("training-board")
        self.board.limit_side(_LARGEST_CELL)
        self.board.header.face.setEnabled(False)
        self.explainer = self.board.explainer
        self.title, self.figures = heading("", 1.25), heading("", 1.1)
        self._progress = QProgressBar()
        Sounds(self.controller, preferences, self)
        appearance.give_panel_colour(self)
        self._lay_out()

    def begin(self, title: str, *, is_lesson: bool = False, is_timed: bool = False) -> None:
        # A lesson's words speak of a click on a number, and no exercise has a use for the rest.
        click_chords = is_lesson or self.store.preferences[CLICK_CHORDS]
        self.controller.set_rules(Rules(question_marks=False, click_chords=click_chords))
        self.title.setText(title)
        self.board.header.timer.setVisible(is_timed)
        self.card.set_brief(is_timed)
        self.board.setVisible(False)  # until there is a board
        _retain_size(self.board, True)
        self.show_figures("")
        self.show_progress(0, 0)
        self.card.show_verdict("")
        self.explainer.stop()

    def set_up(self, game: GameSetup | Recording) -> None:
        self.explainer.stop()
        self.card.show_verdict("")
        if isinstance(game, GameSetup):
            self.controller.start(game)
        else:
            self.controller.resume_saved(game)
        self.board.setVisible(True)
        self.view.setFocus()

    def release_board_room(self) -> None:
        """Lets the card move to the middle, if no board is showing."""
        _retain_size(self.board, False)

    def show_figures(self, text: str) -> None:
        self.figures.setText(text)

    def show_progress(self, done: int, total: int) -> None:
        self._progress.setRange(0, max(total, 1))
        self._progress.setValue(done)
        self._progress.setVisible(total > 0)

    def _lay_out(self) -> None:
        self._progress.setTextVisible(False)
        self._progress.setAccessibleName(tr("Progress"))
        self._progress.setFixedHeight(usual_line(self) // 2)
        _retain_size(self._progress, True)
        back = button(tr("‹ Training"), self.back_requested.emit)
        back.setAccessibleName(tr("Back to Training (Esc)"))
        top = hbox(back, plain_label(" "), Stretch(self.title), self.figures)
        middle = STRETCH, Stretch(self.board), hbox(self.card), STRETCH
        vbox(top, self._progress, *middle, on=self, spacing=4)


def _retain_size(part: QWidget, is_kept: bool) -> None:
    policy = part.sizePolicy()
    policy.setRetainSizeWhenHidden(is_kept)
    part.setSizePolicy(policy)
