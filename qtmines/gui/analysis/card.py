"""The card beside the Analysis board, with a headline, words and buttons."""

from enum import Enum

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtmines.gui.board.widget import MessageStrip
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.card import card_painter
from qtmines.gui.support.labels import heading
from qtmines.gui.support.message_pane import Message, PaneButton
from qtmines.gui.support.speech import announce

_STRIPE, _RADIUS = 6, 7


class Tone(Enum):
    """The kind of news on a card. Each value names a colour of the theme."""

    PLAIN = "highlight"
    GOOD = "mark_safe"
    DOUBT = "mark_guess"
    BAD = "mark_mine"


class HeadlineCard(QWidget):
    """Shows a headline over a strip of `lines` lines. Its left edge has the colour of the tone."""

    def __init__(self, appearance: Appearance, *, scale: float, lines: int) -> None:
        super().__init__()
        self._appearance, self._tone = appearance, Tone.PLAIN
        self.headline, self.strip = heading("", 1.15 * scale), MessageStrip(is_tall=True)
        self.strip.idle_message = None
        text_size = round(self.strip.usual_text_size * scale)
        self.strip.set_text_size(text_size)
        self.strip.setFixedHeight(round(text_size * (1.45 * lines + 3.2)))
        self.headline.setContentsMargins(10, 0, 4, 0)
        self.headline.setWordWrap(True)
        column = QVBoxLayout(self)
        column.setContentsMargins(_STRIPE + 2, 10, 3, 5)
        column.setSpacing(0)
        column.addWidget(self.headline)
        column.addWidget(self.strip)
        appearance.theme_changed.connect(self.strip.arrange)

    def show_headline(self, text: str, tone: Tone) -> None:
        if text != self.headline.text():
            announce(self, lambda: text)
        self._tone = tone
        self.headline.setText(text)
        self.update()

    def say(self, headline: str, tone: Tone, text: str, *buttons: PaneButton) -> None:
        self.show_headline(headline, tone)
        self.strip.say(Message(text, buttons=buttons))

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, shape = self._appearance.theme, QPainterPath()
        shape.addRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), _RADIUS, _RADIUS)
        with card_painter(self, theme.colour("outline"), inset=0.5) as painter:
            painter.setClipRect(0, 0, _STRIPE, self.height())
            painter.fillPath(shape, theme.colour(self._tone.value))
