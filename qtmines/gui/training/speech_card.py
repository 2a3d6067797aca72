"""The card under an exercise: a verdict, and the coach's words. Its edge shows right or wrong."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtmines.gui.board.widget import MessageStrip
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.card import card_painter
from qtmines.gui.support.labels import heading, text_height

_TEXT_PER_USUAL = 1.35
_WIDEST_IN_EMS = 46
_EDGES = {True: "mark_safe", False: "mark_mine", None: "outline"}


class SpeechCard(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._is_right: bool | None = None
        self.verdict, self.words = heading("", _TEXT_PER_USUAL), MessageStrip()
        text_size = round(self.words.usual_text_size * _TEXT_PER_USUAL)
        self.words.set_text_size(text_size)
        self._text_size = text_size
        self.set_brief(False)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.verdict.setFixedHeight(text_height(self.verdict))
        self.setMaximumWidth(_WIDEST_IN_EMS * text_size)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 10, 4, 6)
        column.setSpacing(0)
        column.addWidget(self.verdict)
        column.addWidget(self.words)

    def set_brief(self, is_brief: bool) -> None:
        """Beside a whole game there is little to say, and the board needs the room."""
        height = self.words.height_for(_WIDEST_IN_EMS * self._text_size, self._text_size)
        self.words.setFixedHeight(height - is_brief * 3 * self._text_size)

    def show_verdict(self, text: str, is_right: bool | None) -> None:
        self._is_right = is_right
        self.verdict.setText({True: "✓ ", False: "✗ ", None: ""}[is_right] + text)
        self.verdict.setAccessibleName(text)
        self.update()

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        edge = self._appearance.theme.colour(_EDGES[self._is_right])
        card_painter(self, edge, 1 if self._is_right is None else 3, radius=8).end()
