"""The replay player."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from qtmines.engine.game import Game
from qtmines.gui.appearance import Appearance
from qtmines.gui.board.hint_marks import hint_highlights
from qtmines.gui.board.model import BoardModel, Highlight
from qtmines.gui.board.view import BoardView
from qtmines.gui.dialogs.files import export_evf
from qtmines.gui.dialogs.parts import Dialog, button
from qtmines.gui.panel import Panel
from qtmines.gui.replay.controls import Controls
from qtmines.gui.replay.pointer_trail import PointerTrail
from qtmines.gui.replay.review_pane import ReviewPane
from qtmines.gui.replay.transport import Transport
from qtmines.play.playback import Playback
from qtmines.play.review import Finding, Verdict
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import kind_name
from qtmines.text.refusals import one_line

_SIDE = 32
_GUESSES = (Verdict.FORCED_GUESS, Verdict.NEEDLESS_GUESS, Verdict.TOO_TANGLED)


class ReplayWindow(Dialog):
    play_from_here = Signal(object)
    """Carries a recording with the layout and the view to start from."""

    def __init__(self, parent: QWidget, playback: Playback, appearance: Appearance) -> None:
        recording, game = playback.recording, playback.summary
        title = (
            tr("Replay"),
            one_line(recording.player),
            kind_name(game.kind),
            figures.outcome_name(game),
        )
        super().__init__(parent, figures.SEPARATOR.join(filter(None, title)))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._playback = playback
        self._chosen_step: int | None = None
        self.model = BoardModel(Game(game.kind.size, recording.rules), self)
        self.view = BoardView(self.model, appearance)
        self.view.setObjectName("replay-board")
        self._trail = PointerTrail(self.view, appearance)
        self._panel = Panel(self.view, appearance)
        self._panel.header.face.setEnabled(False)
        self.transport = Transport(playback, self)
        self.controls = Controls(self.transport, appearance)
        self.review = ReviewPane(recording)
        self._practise = button(tr("Play from &Here"), self._play_from_here)
        export = button(tr("&Export EVF…"), lambda: export_evf(self, recording))
        grid = QGridLayout(self)
        grid.addWidget(self._panel, 0, 0)
        grid.addWidget(self.controls, 1, 0)
        grid.addWidget(self.review, 0, 1, 2, 1)
        grid.addLayout(self.button_row(self._practise, export), 2, 0, 1, 2)
        grid.setRowStretch(0, 1)
        grid.setHorizontalSpacing(12)
        self.transport.moved.connect(self._show_the_moment)
        self._panel.arranged.connect(self._show_the_trail)
        self.review.reviewed.connect(self.controls.seek_bar.mark)
        self.review.chosen.connect(self._show_finding)
        self.finished.connect(self._stop)
        self.controls.play_button.setFocus()
        board = self._panel.size_for(_SIDE)
        self.resize_within_screen(
            board.width() + self.review.width() + 36,
            board.height() + self.controls.sizeHint().height() + 70,
        )

    def begin(self, *, from_the_end: bool) -> None:
        self.transport.go_to(self._playback.last_step if from_the_end else 0)
        if from_the_end:
            self.review.reviewed.connect(self._show_the_fatal_move)
        else:
            self.transport.set_running(True)

    def _show_the_fatal_move(self) -> None:
        if self.transport.step == self._playback.last_step:
            self.review.choose_the_fatal_move()

    def _show_the_moment(self) -> None:
        step = self.transport.step
        frame = self._playback.frame(step)
        if self._chosen_step not in (None, step):
            self._chosen_step = None
            self.model.set_highlights({})
            self.review.let_go()
        self.model.cells_changed(self.model.game.show(frame.view))
        self.model.set_pressed(frame.pressed if self._chosen_step is None else frozenset())
        self._panel.header.show_state(
            frame.counter,
            int(self.transport.time_ms),
            frame.status,
            is_worried=frame.is_about_to_open,
        )
        self._practise.setEnabled(self.model.game.size.fits() and not frame.status.is_over)
        self._show_the_trail()

    def _show_the_trail(self) -> None:
        # At a finding the board is as before the move, but the pointer is where it was made.
        step = self.transport.step + (self._chosen_step is not None)
        self._trail.show_path(self._playback.trail(step))

    def _show_finding(self, finding: Finding) -> None:
        judgement = finding.judgement
        self._chosen_step = finding.step
        self.transport.go_to(finding.step, finding.time_ms)
        marks = hint_highlights(judgement.hint)
        known_mines = judgement.hint.known_mines if judgement.hint else ()
        marks |= dict.fromkeys(set(known_mines) - self.model.game.flags(), Highlight.MINE)
        if judgement.cell is not None and (
            judgement.hint is None or judgement.cell not in judgement.hint.cells
        ):
            is_guess = judgement.verdict in _GUESSES
            marks[judgement.cell] = Highlight.GUESS if is_guess else Highlight.INVOLVED
        self.model.set_highlights(marks)

    def _play_from_here(self) -> None:
        self.accept()
        self.play_from_here.emit(replace(self._playback.recording, view=self.model.game.view()))

    def _stop(self) -> None:
        self.transport.set_running(False)
        self.review.worker.stop()
