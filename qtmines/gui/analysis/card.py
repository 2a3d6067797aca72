"""A card beside the board: a headline, words, and buttons. Its edge shows the kind of news."""

from enum import Enum

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.card import card_painter
from qtmines.gui.support.labels import heading
from qtmines.gui.support.message_pane import Message, MessagePane
from qtmines.gui.support.speech import announce

_STRIPE, _RADIUS = 6, 7


class Tone(Enum):
    PLAIN = "highlight"
    GOOD = "mark_safe"
    DOUBT = "mark_guess"
    BAD = "mark_mine"


class Card(QWidget):
    def __init__(self, appearance: Appearance, *, scale: float, lines: int) -> None:
        super().__init__()
        self._appearance, self._tone = appearance, Tone.PLAIN
        self.headline, self.words = heading("", 1.15 * scale), MessagePane(is_tall=True)
        text_size = round(self.words.usual_text_size * scale)
        self.words.set_text_size(text_size)
        self.words.setFixedHeight(round(text_size * (1.45 * lines + 3.2)))
        self.headline.setContentsMargins(10, 0, 4, 0)
        self.headline.setWordWrap(True)
        column = QVBoxLayout(self)
        column.setContentsMargins(_STRIPE + 2, 10, 3, 5)
        column.setSpacing(0)
        column.addWidget(self.headline)
        column.addWidget(self.words)
        appearance.theme_changed.connect(self.words.arrange)

    def show_headline(self, text: str, tone: Tone) -> None:
        if text != self.headline.text():
            announce(self, lambda: text)
        self._tone = tone
        self.headline.setText(text)
        self.update()

    def show_message(self, message: Message) -> None:
        if message[:2] != self.words.message[:2]:
            announce(self, lambda: " ".join(filter(None, message[:2])))
        self.words.show_message(message)

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, shape = self._appearance.theme, QPainterPath()
        shape.addRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), _RADIUS, _RADIUS)
        with card_painter(self, theme.colour("outline"), inset=0.5) as painter:
            painter.setClipRect(0, 0, _STRIPE, self.height())
            painter.fillPath(shape, theme.colour(self._tone.value))
