"""The page on which an activity is played: a title, figures, the board and a verdict card."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from qtmines.engine.game import Rules
from qtmines.gui.board.widget import BoardWidget, MessageStrip
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.look.sounds import Sounds
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.card import card_painter
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import heading, plain_label, text_height, usual_line
from qtmines.gui.support.speech import announce
from qtmines.play.controller import Controller
from qtmines.play.modes import GameSetup
from qtmines.play.recording import Recording
from qtmines.storage.preferences import CLICK_CHORDS
from qtmines.storage.store import Store
from qtmines.text.language import tr

_TEXT_PER_USUAL = 1.35
_WIDEST_IN_EMS = 46
_EDGE_COLOURS = {True: "mark_safe", False: "mark_mine", None: "outline"}
_LARGEST_CELL = 56


class _VerdictCard(QWidget):
    """Shows a verdict over the coach's words. Its edge is coloured for right or wrong."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._is_right: bool | None = None
        self.verdict, self.words = heading("", _TEXT_PER_USUAL), MessageStrip()
        self._text_size = round(self.words.usual_text_size * _TEXT_PER_USUAL)
        self.words.set_text_size(self._text_size)
        self.set_brief(False)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.verdict.setFixedHeight(text_height(self.verdict))
        self.setMaximumWidth(_WIDEST_IN_EMS * self._text_size)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 10, 4, 6)
        column.setSpacing(0)
        column.addWidget(self.verdict)
        column.addWidget(self.words)

    def set_brief(self, is_brief: bool) -> None:
        """Makes the card lower. Under a whole game there is little to say, and little room."""
        height = self.words.height_for(_WIDEST_IN_EMS * self._text_size, self._text_size)
        self.words.setFixedHeight(height - is_brief * 3 * self._text_size)

    def show_verdict(self, text: str, is_right: bool | None) -> None:
        self._is_right = is_right
        self.verdict.setText({True: "✓ ", False: "✗ ", None: ""}[is_right] + text)
        self.verdict.setAccessibleName(text)
        self.update()
        announce(self, lambda: text)

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        edge = self._appearance.theme.colour(_EDGE_COLOURS[self._is_right])
        card_painter(self, edge, 1 if self._is_right is None else 3, radius=8).end()


class ExercisePage(QWidget):
    """Plays on a controller of its own, so the game in the main window is left as it is."""

    back_requested = Signal()

    def __init__(
        self, store: Store, appearance: Appearance, jobs: Jobs, controller: Controller
    ) -> None:
        super().__init__()
        self.store, self.jobs, self.controller = store, jobs, controller
        preferences = store.preferences
        self._card = _VerdictCard(appearance)
        self.verdict, self.words = self._card.verdict, self._card.words
        self.board = BoardWidget.for_game(controller, appearance, preferences, jobs, self.words)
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
        self.set_brief(is_timed)
        self.board.setVisible(False)  # until there is a board
        _retain_size(self.board, True)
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
        self.board.setVisible(True)
        self.view.setFocus()

    def release_board_room(self) -> None:
        """Lets the card move to the middle, if no board is showing."""
        _retain_size(self.board, False)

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

    def _lay_out(self) -> None:
        self._progress.setTextVisible(False)
        self._progress.setAccessibleName(tr("Progress"))
        self._progress.setFixedHeight(usual_line(self) // 2)
        _retain_size(self._progress, True)
        back = button(tr("‹ Training"), self.back_requested.emit)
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
        column.addWidget(self.board, stretch=1)
        column.addLayout(middle)
        column.addStretch()


def _retain_size(part: QWidget, is_kept: bool) -> None:
    policy = part.sizePolicy()
    policy.setRetainSizeWhenHidden(is_kept)
    part.setSizePolicy(policy)
