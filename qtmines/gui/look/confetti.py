"""Throws a second of confetti for a best time, a best run or a finished lesson."""

from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtmines.gui.look.motion import Animation
from qtmines.gui.look.theme import Theme
from qtmines.gui.support.callbacks import guarded

_LASTS_MS = 1400
_PIECES = 70
_FADES_FROM = 0.7
_COLOURS = ("number_1", "number_2", "number_3", "number_6", "face")


class _Piece(NamedTuple):
    """Its speeds are in widths and heights of the board, over the whole time."""

    across: float
    up: float
    turns: float
    colour: str


class Confetti(QWidget):
    """Covers the board while the confetti falls. Clicks and keys go through it."""

    def __init__(self, board: QWidget, source: QWidget, theme: Theme) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(board.rect())
        self._theme, self._size = theme, source.height() / 4
        self._source = QPointF(source.mapTo(board, source.rect().center()))
        rng = Random()
        self._pieces = [
            _Piece(rng.gauss(0, 0.4), rng.uniform(-0.6, 0.6), rng.uniform(-3, 3), colour)
            for colour in rng.choices(_COLOURS, k=_PIECES)
        ]
        self._flight = Animation(self, _LASTS_MS, self._show_frame)
        self.show()
        self._flight.play()

    def _show_frame(self) -> None:
        self.update()
        if self._flight.progress == 1:
            self.hide()

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        time = self._flight.progress
        thrown = 1 - (1 - time) ** 3  # the air slows the throw, but not the fall
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, (1 - time) / (1 - _FADES_FROM)))
            for piece in self._pieces:
                fall = 0.8 * time**2 - 0.4 * piece.up * thrown
                painter.save()
                painter.translate(self._source)
                painter.translate(piece.across * thrown * self.width(), fall * self.height())
                painter.rotate(360 * piece.turns * time)
                box = QRectF(-self._size / 2, -self._size / 4, self._size, self._size / 2)
                painter.fillRect(box, self._theme.colour(piece.colour))
                painter.restore()
