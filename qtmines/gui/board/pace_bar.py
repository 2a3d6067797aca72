"""Draws how far ahead or behind the player is, on one line under the board."""

from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from qtmines.gui.look.appearance import Appearance
from qtmines.gui.look.theme import blend
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.labels import LEFT, RIGHT, text_height
from qtmines.text.figures import SEPARATOR
from qtmines.text.language import tr

_TRACK, _TICK, _GAP = 4, 10, 8
_SHORTEST_TRACK = 30
_DARK_BELOW = 128


class PaceReading(NamedTuple):
    """What the bar shows. With no rival, it shows only the words."""

    words: str = ""
    rival: str = ""
    lead: float = 0
    """From -1, far behind, to 1, far ahead."""


class PaceBar(QLabel):
    """Grows from its middle: to the right for a lead. The label's text is for screen readers."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName("pace-bar")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFixedHeight(text_height(self))
        self._appearance = appearance
        self.reading = PaceReading()
        appearance.theme_changed.connect(self.update)

    def show_reading(self, reading: PaceReading) -> None:
        if reading != self.reading:
            self.reading = reading
            self.setText(SEPARATOR.join(filter(None, reading[:2])))
            self.update()

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, (words, rival, _), whole = self._appearance.theme, self.reading, self.rect()
        with QPainter(self) as painter:
            painter.fillRect(whole, theme.colour("panel"))
            painter.setPen(theme.colour("muted"))
            if not rival:
                painter.drawText(whole, Qt.AlignmentFlag.AlignCenter, words)
                return
            painter.drawText(whole, LEFT, rival)
            painter.setPen(theme.colour("text"))
            painter.drawText(whole, RIGHT, words)
            self._paint_track(painter)

    def _paint_track(self, painter: QPainter) -> None:
        theme, (words, rival, lead) = self._appearance.theme, self.reading
        # Room for the longest usual words, so that the track holds still as they change.
        usual = tr("{time} behind").format(time=tr("{seconds} s").format(seconds="00.0"))
        ends = max(map(self.fontMetrics().horizontalAdvance, (usual, words, rival))) + _GAP
        track = QRect(ends, (self.height() - _TRACK) // 2, self.width() - 2 * ends, _TRACK)
        if track.width() < _SHORTEST_TRACK:
            return
        panel, muted, middle = theme.colour("panel"), theme.colour("muted"), self.width() // 2
        painter.fillRect(track, blend(panel, muted, 0.25))
        colour = theme.colour("mark_safe" if lead > 0 else "mark_mine")
        length = round(abs(lead) * track.width() / 2)
        painter.fillRect(
            QRect(middle if lead > 0 else middle - length, track.top(), length, _TRACK),
            colour.lighter(165) if panel.lightness() < _DARK_BELOW else colour,
        )
        painter.fillRect(middle - 1, (self.height() - _TICK) // 2, 2, _TICK, muted)
