"""Where an exercise is played: its title and figures, the board, and the coach's words."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from qtmines.engine.game import Rules
from qtmines.gui.board.widget import BoardWidget
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.look.sounds import Sounds
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import heading, plain_label, usual_line
from qtmines.gui.support.speech import announce
from qtmines.gui.training.speech_card import SpeechCard
from qtmines.play.controller import Controller
from qtmines.play.modes import GameSetup
from qtmines.play.recording import Recording
from qtmines.storage.preferences import CLICK_CHORDS
from qtmines.storage.store import Store
from qtmines.text.language import tr

_LARGEST_CELL = 56


class ExercisePage(QWidget):
    """It has a controller of its own, so the game in the main window is left as it is."""

    back_asked = Signal()

    def __init__(
        self, store: Store, appearance: Appearance, jobs: Jobs, controller: Controller
    ) -> None:
        super().__init__()
        self.store, self.jobs, self.controller = store, jobs, controller
        self.new_rng, self.now = controller.new_rng, controller.now
        preferences = store.preferences
        self._card = SpeechCard(appearance)
        self.verdict, self.words = self._card.verdict, self._card.words
        self.panel = BoardWidget.for_game(controller, appearance, preferences, jobs, self.words)
        self.model, self.view = self.panel.model, self.panel.view
        self.view.setObjectName("training-board")
        self.panel.limit_side(_LARGEST_CELL)
        self.panel.header.face.setEnabled(False)
        self.explainer = self.panel.explainer
        self.title, self.figures = heading("", 1.25), heading("", 1.1)
        self._progress = QProgressBar()
        Sounds(self.controller, preferences, self)
        appearance.give_panel_colour(self)
        self._lay_out()

    def begin(self, title: str, *, is_a_lesson: bool = False, is_timed: bool = False) -> None:
        # A lesson's words speak of a click on a number, and no exercise has a use for the rest.
        click_chords = is_a_lesson or self.store.preferences[CLICK_CHORDS]
        self.controller.set_rules(Rules(question_marks=False, click_chords=click_chords))
        self.title.setText(title)
        self.panel.header.timer.setVisible(is_timed)
        self.set_brief(is_timed)
        self.panel.setVisible(False)  # until there is a board
        _keep_room_for(self.panel, True)
        self.show_figures("")
        self.show_progress(0, 0)
        self.show_verdict("")
        self.explainer.stop()

    def set_up(self, game: GameSetup | Recording) -> None:
        self.explainer.stop()
        self.show_verdict("")
        if isinstance(game, GameSetup):
            self.controller.start(game)
        else:
            self.controller.resume_saved(game)
        self.panel.setVisible(True)
        self.view.setFocus()

    def expect_no_board(self) -> None:
        """If none is showing, the words move to the middle."""
        _keep_room_for(self.panel, False)

    def set_brief(self, is_brief: bool) -> None:
        self._card.set_brief(is_brief)

    def show_figures(self, text: str) -> None:
        self.figures.setText(text)

    def show_progress(self, done: int, total: int) -> None:
        self._progress.setRange(0, max(total, 1))
        self._progress.setValue(done)
        self._progress.setVisible(total > 0)

    def show_verdict(self, text: str, *, is_right: bool | None = None) -> None:
        self._card.show_verdict(text, is_right)
        announce(self, lambda: text)

    def _lay_out(self) -> None:
        self._progress.setTextVisible(False)
        self._progress.setAccessibleName(tr("Progress"))
        self._progress.setFixedHeight(usual_line(self) // 2)
        _keep_room_for(self._progress, True)
        back = button(tr("‹ Training"), self.back_asked.emit)
        back.setAccessibleName(tr("Back to Training (Esc)"))
        top, middle = QHBoxLayout(), QHBoxLayout()
        top.addWidget(back)
        top.addWidget(plain_label(" "))
        top.addWidget(self.title, stretch=1)
        top.addWidget(self.figures)
        middle.addWidget(self._card)
        column = QVBoxLayout(self)
        column.setSpacing(4)
        column.addLayout(top)
        column.addWidget(self._progress)
        column.addStretch()
        column.addWidget(self.panel, stretch=1)
        column.addLayout(middle)
        column.addStretch()


def _keep_room_for(part: QWidget, is_kept: bool) -> None:
    policy = part.sizePolicy()
    policy.setRetainSizeWhenHidden(is_kept)
    part.setSizePolicy(policy)
