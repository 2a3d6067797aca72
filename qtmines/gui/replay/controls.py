"""The buttons, the seek bar and the live figures under a replay."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from qtmines.gui.appearance import Appearance
from qtmines.gui.dialogs.parts import button
from qtmines.gui.labels import figure_labels
from qtmines.gui.replay.seek_bar import SeekBar
from qtmines.gui.replay.transport import SPEEDS, Transport
from qtmines.play.summary import bbbv_rate, efficiency
from qtmines.text import figures
from qtmines.text.language import tr


class Controls(QWidget):
    def __init__(self, transport: Transport, appearance: Appearance) -> None:
        super().__init__()
        self._transport = transport
        self.seek_bar = SeekBar(transport.playback.duration_ms, appearance)
        self.play_button = button(tr("Play"), transport.toggle)
        self._figures: list[QLabel] = []
        speeds = QComboBox()
        speeds.setAccessibleName(tr("Speed"))
        speeds.addItems([f"{speed}×" for speed in SPEEDS])
        speeds.setCurrentIndex(SPEEDS.index(1))
        speeds.currentIndexChanged.connect(self._set_speed)
        row = QHBoxLayout()
        row.addStretch()
        row.addWidget(button(tr("Previous Move"), transport.previous_move))
        row.addWidget(self.play_button)
        row.addWidget(button(tr("Next Move"), transport.next_move))
        row.addWidget(speeds)
        row.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.seek_bar)
        column.addLayout(row)
        column.addLayout(self._figure_grid())
        keys = {
            "P": transport.toggle,
            "Left": transport.previous_move,
            "Right": transport.next_move,
        }
        for key, do in keys.items():
            QShortcut(QKeySequence(key), self).activated.connect(do)
        self.seek_bar.valueChanged.connect(transport.seek)
        transport.moved.connect(self._show_the_moment)
        transport.running_changed.connect(self._name_the_button)

    def _figure_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        names = (tr("Time"), "3BV", "3BV/s", tr("Clicks"), tr("Efficiency"), "ZiNi")
        for place, name in enumerate((*names, tr("Openings"), tr("Islands"))):
            title, value = figure_labels(name)
            # A fixed size spares every frame a new layout of the whole window.
            metrics = value.fontMetrics()
            value.setFixedSize(
                metrics.horizontalAdvance("0000/0000" if place < 3 else "0000%"), metrics.height()
            )
            value.setAlignment(Qt.AlignmentFlag.AlignCenter)
            for row, label in enumerate((title, value)):
                grid.addWidget(label, row, place, Qt.AlignmentFlag.AlignCenter)
            self._figures.append(value)
        return grid

    def _set_speed(self, place: int) -> None:
        self._transport.speed = SPEEDS[place]

    def _name_the_button(self) -> None:
        self.play_button.setText(tr("Pause") if self._transport.is_running else tr("Play"))

    def _show_the_moment(self) -> None:
        transport = self._transport
        time_ms, metrics = int(transport.time_ms), transport.playback.metrics
        frame = transport.playback.frame(transport.step)
        solved, clicks = metrics.solved(frame.view), frame.clicks.total
        self.seek_bar.blockSignals(True)
        self.seek_bar.setValue(min(time_ms, self.seek_bar.maximum()))
        self.seek_bar.blockSignals(False)
        values = (
            f"{time_ms / 1000:.3f}",
            f"{solved}/{metrics.bbbv}",
            figures.rate(bbbv_rate(solved, time_ms)),
            clicks,
            figures.share(efficiency(solved, clicks)),
            *(metrics.zini, metrics.openings, metrics.islands),
        )
        for label, value in zip(self._figures, values, strict=True):
            label.setText(str(value))
