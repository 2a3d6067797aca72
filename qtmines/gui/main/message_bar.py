"""The strip under the board. Its room is kept, so that no message moves anything.

A bare window has it only while there is something that the board itself cannot show.
"""

import re
from collections.abc import Callable
from enum import IntEnum, auto
from itertools import dropwhile

from PySide6.QtCore import Signal

from qtmines.gui.board.strip import MessageStrip
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.message_pane import Message
from qtmines.gui.support.speech import announce
from qtmines.text.figures import SEPARATOR

_TEXT_PER_CELL = 0.39
_LARGEST_TEXT = 28
_SENTENCE_END = re.compile(r"(?<=[.!]) |(?<=[。！])")


class Subject(IntEnum):
    """The bar shows the first subject that has a message."""

    DEALING = auto()
    PAUSE = auto()
    COACH = auto()
    RESULT = auto()
    RESTORE = auto()
    STATUS = auto()


class MessageBar(MessageStrip):
    need_changed = Signal(bool)

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName("message-bar")
        self._messages: dict[Subject, Callable[[], Message]] = {}
        self._notice: Callable[[], str] | None = None
        self.is_bare, self.is_needed = False, True
        appearance.language_changed.connect(self.refresh)
        appearance.theme_changed.connect(self.arrange)

    def text_size_for(self, cell_side: int) -> int:
        """The words grow with the board."""
        return max(self.usual_text_size, min(round(cell_side * _TEXT_PER_CELL), _LARGEST_TEXT))

    def set_bare(self, is_bare: bool) -> None:
        self.is_bare = is_bare
        self.refresh()

    def post(self, subject: Subject, message: Callable[[], Message] | None) -> None:
        """The function is called again when the language changes. None withdraws the subject."""
        if message is None:
            if self._messages.pop(subject, None):
                self.refresh()
            return
        self._messages[subject], before = message, self.message
        self.refresh()
        if subject is not Subject.STATUS:
            announce(self.window(), lambda: _news(before, message()))

    def show_explanation(self, message: Callable[[], Message] | None) -> None:
        self.post(Subject.COACH, message)

    def keep(self, subject: Subject, message: Callable[[], Message] | None) -> None:
        """As `post`, but a subject that is up already is not announced again."""
        if message is None or subject not in self._messages:
            self.post(subject, message)

    def withdraw(self, subject: Subject) -> None:
        self.post(subject, None)

    def notify(self, words: Callable[[], str]) -> None:
        """Say something beside the message, until `clear_notice`."""
        self._notice = words
        self.refresh()
        announce(self.window(), words)

    def clear_notice(self) -> None:
        if self._notice is not None:
            self._notice = None
            self.refresh()

    def refresh(self) -> None:
        subject = min(self._messages, default=Subject.STATUS)
        message = self._messages[subject]() if self._messages else Message("")
        if self._notice is not None and subject is Subject.STATUS:
            message = Message(self._notice())
        elif self._notice is not None:
            detail = SEPARATOR.join(filter(None, (message.detail, self._notice())))
            message = message._replace(detail=detail)
        self.show_message(message)
        is_urgent = subject in (Subject.DEALING, Subject.COACH) or self._notice is not None
        if self.is_needed != (is_urgent or not self.is_bare):
            self.is_needed = not self.is_needed
            self.need_changed.emit(self.is_needed)


def _news(before: Message, now: Message) -> str:
    """Without the opening sentences that have just been said."""
    said = _SENTENCE_END.split(before.text)
    parts = (_SENTENCE_END.split(words) for words in now[:2] if words not in before[:2])
    return " ".join(each for part in parts for each in dropwhile(said.__contains__, part)).strip()
