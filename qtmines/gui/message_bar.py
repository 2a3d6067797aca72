"""The strip under the board. Its room is always kept, so that a result moves nothing."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from qtmines.gui.appearance import Appearance
from qtmines.gui.labels import keep_cells_whole, plain_label
from qtmines.gui.qt_names import set_options
from qtmines.gui.speech import announce

_MARGIN, _GAP = 10, 5
_BUTTON_PADDING = 22
_MOST_BUTTONS = 3
_NARROWEST_IN_LINES = 23
_BUTTONS_BESIDE_FROM_LINES = 46
"""Widths are counted in line heights, so that they follow the font."""


class Topic(IntEnum):
    """The bar shows the first topic that has a message."""

    NOTICE = auto()
    DEALING = auto()
    PAUSE = auto()
    HINT = auto()
    RESULT = auto()
    TAKE_BACK = auto()
    STATUS = auto()


class Message(NamedTuple):
    text: str
    detail: str = ""
    buttons: tuple[tuple[str, Callable[[], object]], ...] = ()


class MessageBar(QWidget):
    overflow_changed = Signal(int)
    """By how many pixels the bar grew or shrank, for a message longer than the kept room."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName("message-bar")
        self._messages: dict[Topic, Callable[[], Message]] = {}
        self.message = Message("")
        self.overflow = 0
        self._text, self._detail = plain_label(wraps=True), plain_label(wraps=True)
        self._buttons = [QPushButton(self) for _ in range(_MOST_BUTTONS)]
        for label in (self._text, self._detail):
            label.setParent(self)
            set_options(label, alignment="AlignCenter")
        self._detail.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        for button in self._buttons:
            set_options(button, focusPolicy="TabFocus")  # a click leaves the keys to the board
            button.clicked.connect(self._run_button)
            button.hide()
        appearance.language_changed.connect(self.refresh)
        appearance.theme_changed.connect(self._arrange)

    def post(self, topic: Topic, message: Callable[[], Message]) -> None:
        """The function is called again when the language changes."""
        self._messages[topic] = message
        self.refresh()
        if topic is not Topic.STATUS:
            announce(self, lambda: " ".join(filter(None, message()[:2])))

    def notify(self, words: Callable[[], str]) -> None:
        """Say something until the next move."""
        self.post(Topic.NOTICE, lambda: Message(words()))

    def has(self, topic: Topic) -> bool:
        return topic in self._messages

    def withdraw(self, topic: Topic) -> None:
        if self._messages.pop(topic, None):
            self.refresh()

    def refresh(self) -> None:
        shown = self.message
        self.message = self._messages[min(self._messages)]() if self._messages else Message("")
        if self.message != shown:
            self._text.setText(keep_cells_whole(self.message.text))
            self._detail.setText(self.message.detail)
            self._arrange()

    def kept_height(self, width: int) -> int:
        line = self.fontMetrics().lineSpacing()
        if width >= _BUTTONS_BESIDE_FROM_LINES * line:
            return max(2 * line, self._button_height()) + 2 * _GAP
        return 3 * line + self._button_height() + 2 * _GAP

    def minimumSizeHint(self) -> QSize:
        return QSize(_NARROWEST_IN_LINES * self.fontMetrics().lineSpacing(), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _button_height(self) -> int:
        return self.fontMetrics().lineSpacing() + 12

    def _arrange(self) -> None:
        kept, height = self.kept_height(self.width()), self._button_height()
        is_beside = kept < 3 * self.fontMetrics().lineSpacing() + height
        widths = [
            self.fontMetrics().horizontalAdvance(text) + _BUTTON_PADDING
            for text, _ in self.message.buttons
        ]
        row = QRect(0, 0, sum(widths) + _GAP * max(len(widths) - 1, 0), height if widths else 0)
        text_width = self.width() - 2 * _MARGIN - (row.width() if is_beside else 0)
        labels = [label for label in (self._text, self._detail) if label.text()]
        left = _MARGIN
        if is_beside and widths:  # centred, as one group
            natural = max(self.fontMetrics().horizontalAdvance(label.text()) for label in labels)
            text_width = min(text_width, natural + 4 * _MARGIN)
            left = (self.width() - text_width - row.width()) // 2
        heights = [label.heightForWidth(text_width) for label in labels]
        below = 0 if is_beside or not widths else row.height() + _GAP
        overflow = max(0, sum(heights) + below + _GAP - kept)
        room = kept + overflow - _GAP
        top = (room - sum(heights) - below) // 2
        for label, label_height in zip(labels, heights, strict=True):
            label.setGeometry(left, top, text_width, label_height)
            top += label_height
        if is_beside:
            row.moveTo(left + text_width, (room - height) // 2)
        else:
            row.moveTo((self.width() - row.width()) // 2, room - height - 2)
        self._place_buttons(row, widths)
        change, self.overflow = overflow - self.overflow, overflow
        self.setFixedHeight(kept + overflow)
        if change:
            self.overflow_changed.emit(change)

    def _place_buttons(self, row: QRect, widths: list[int]) -> None:
        x = row.left()
        for place, button in enumerate(self._buttons):
            button.setVisible(place < len(widths))
            if place < len(widths):
                if button.text() != self.message.buttons[place][0]:
                    button.setDown(False)  # a press must not land on another button's action
                    button.setText(self.message.buttons[place][0])
                button.setGeometry(x, row.top(), widths[place], row.height())
                x += widths[place] + _GAP

    def _run_button(self) -> None:
        for button, (_, action) in zip(self._buttons, self.message.buttons, strict=False):
            if button is self.sender():
                action()
                return
