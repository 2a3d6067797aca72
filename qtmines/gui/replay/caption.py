"""The lines above a replay: whose game it is and how it ended, and the way to the next."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from qtmines.gui.board.keys import shown_key
from qtmines.gui.replay.playlist import Playlist
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.labels import heading, plain_label
from qtmines.play.playback import Playback
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import kind_name
from qtmines.text.refusals import explain_refusal, one_line
from qtmines.text.replays import date_played, program_name, result_name, why_no_record

_SKIPPED_NAMED = 3


class Caption(QWidget):
    turn_asked = Signal(int)

    def __init__(self, playlist: Playlist) -> None:
        super().__init__()
        self._playlist = playlist
        self.result, self.origin = heading("", 1.25), plain_label()
        self.origin.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.warning = plain_label(wraps=True)
        self.warning.setBackgroundRole(QPalette.ColorRole.Base)
        self.warning.setForegroundRole(QPalette.ColorRole.Text)
        self.warning.setAutoFillBackground(True)
        self.warning.setFrameShape(QFrame.Shape.StyledPanel)
        self.warning.setMargin(6)
        self.count = plain_label()
        self._previous = button(tr("Previous Game"), lambda: self.turn_asked.emit(-1))
        self._next = button(tr("Next Game"), lambda: self.turn_asked.emit(1))
        self._previous.setToolTip(shown_key("Shift+N"))
        self._next.setToolTip(shown_key("N"))
        self._lay_out()

    @property
    def spoken(self) -> str:
        labels = (self.count, self.result, self.origin, self.warning)
        return " ".join(label.text() for label in labels if not label.isHidden())

    def describe(self, playback: Playback) -> None:
        playlist, recording, game = self._playlist, playback.recording, playback.summary
        date = date_played(playback)
        result = (kind_name(game.kind), result_name(playback), figures.seconds(game.time_ms))
        origin = (
            one_line(recording.player),
            figures.date_and_time(date) if date else "",
            program_name(recording.software),
            one_line(playlist.file_name or ""),
        )
        self.result.setText(figures.SEPARATOR.join(result))
        self.origin.setText(figures.SEPARATOR.join(filter(None, origin)))
        self.count.setText(
            tr("Game {number} of {total}").format(
                number=f"{playlist.place + 1:,}", total=f"{len(playlist):,}"
            )
        )
        self._previous.setEnabled(playlist.can_turn(-1))
        self._next.setEnabled(playlist.can_turn(1))
        warnings = self._skipped() + why_no_record(playback)
        self.warning.setText("\n".join(f"⚠ {each}" for each in warnings))
        self.warning.setVisible(bool(warnings))

    def _skipped(self) -> list[str]:
        skipped = self._playlist.skipped
        lines = [
            tr("Skipped. {why}").format(why=explain_refusal(*each))
            for each in skipped[:_SKIPPED_NAMED]
        ]
        if rest := skipped[_SKIPPED_NAMED:]:
            lines.append(tr("Others skipped: {count}.").format(count=len(rest)))
        return lines

    def _lay_out(self) -> None:
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.setHorizontalSpacing(10)
        for line, label in enumerate((self.result, self.origin)):
            # A long name is cut off, and does not widen the window.
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(label, line, 0)
        for place, widget in enumerate((self._previous, self.count, self._next), 1):
            grid.addWidget(widget, 0, place, 2, 1)
            widget.setHidden(len(self._playlist) < 2)
        grid.setColumnStretch(0, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 2)
        column.addLayout(grid)
        column.addWidget(self.warning)
