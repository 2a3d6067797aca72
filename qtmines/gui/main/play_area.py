"""Lays out the game window's content: the board, the figures beside it, and the bar below."""

import re
from collections.abc import Callable
from enum import IntEnum, auto
from itertools import dropwhile

from PySide6.QtCore import QMargins, QRect, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from qtmines.gui.board.widget import BoardWidget, MessageStrip
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.services import Services
from qtmines.gui.support.labels import plain_label, text_height, usual_line
from qtmines.gui.support.message_pane import Message
from qtmines.gui.support.speech import announce
from qtmines.play.controller import Controller
from qtmines.text.figures import SEPARATOR

_TEXT_PER_CELL = 0.39
_LARGEST_TEXT = 28
_SENTENCE_END = re.compile(r"(?<=[.!]) |(?<=[。！])")
_NARROWEST_IN_LINES, _NARROWEST_BARE_IN_LINES = 23, 17
_AROUND_THE_FIGURES = QMargins(0, 9, 9, 9)


class MessageKind(IntEnum):
    """Ranks the messages: the bar shows the first kind that has one."""

    DEALING = auto()
    PAUSE = auto()
    COACH = auto()
    RESULT = auto()
    RESTORE = auto()
    STATUS = auto()


class MessageBar(MessageStrip):
    """Shows the game's most urgent message under the board, in room that is kept for it.

    A bare window has the bar only while there is something that the board itself cannot show.
    """

    need_changed = Signal(bool)

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName("message-bar")
        self._messages: dict[MessageKind, Callable[[], Message]] = {}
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

    def set_message(self, kind: MessageKind, message: Callable[[], Message] | None) -> None:
        """The function is called again when the language changes. None withdraws the kind."""
        if message is None:
            if self._messages.pop(kind, None):
                self.refresh()
            return
        self._messages[kind], before = message, self.message
        self.refresh()
        if kind is not MessageKind.STATUS:
            announce(self.window(), lambda: _news(before, message()))

    def show_explanation(self, message: Callable[[], Message] | None) -> None:
        self.set_message(MessageKind.COACH, message)

    def set_message_once(self, kind: MessageKind, message: Callable[[], Message] | None) -> None:
        """Sets a message, but does not announce again a kind that is already showing."""
        if message is None or kind not in self._messages:
            self.set_message(kind, message)

    def withdraw(self, kind: MessageKind) -> None:
        self.set_message(kind, None)

    def notify(self, words: Callable[[], str]) -> None:
        """Says something beside the message, until `clear_notice`."""
        self._notice = words
        self.refresh()
        announce(self.window(), words)

    def clear_notice(self) -> None:
        if self._notice is not None:
            self._notice = None
            self.refresh()

    def refresh(self) -> None:
        kind = min(self._messages, default=MessageKind.STATUS)
        message = self._messages[kind]() if self._messages else Message("")
        if self._notice is not None and kind is MessageKind.STATUS:
            message = Message(self._notice())
        elif self._notice is not None:
            detail = SEPARATOR.join(filter(None, (message.detail, self._notice())))
            message = message._replace(detail=detail)
        self.show_message(message)
        is_urgent = kind in (MessageKind.DEALING, MessageKind.COACH) or self._notice is not None
        if self.is_needed != (is_urgent or not self.is_bare):
            self.is_needed = not self.is_needed
            self.need_changed.emit(self.is_needed)


def _news(before: Message, now: Message) -> str:
    """Returns the new message without the opening sentences that have just been said."""
    said = _SENTENCE_END.split(before.text)
    parts = (_SENTENCE_END.split(words) for words in now[:2] if words not in before[:2])
    return " ".join(each for part in parts for each in dropwhile(said.__contains__, part)).strip()


class PlayArea(QWidget):
    """Places its parts by hand, since the bar's height depends on the size of the cells."""

    def __init__(self, controller: Controller, services: Services) -> None:
        super().__init__()
        services.appearance.give_panel_colour(self)
        self.bar, self.legend = MessageBar(services.appearance), plain_label()
        self.board = BoardWidget.for_game(controller, services, self.bar, self.legend)
        self.view = self.board.view
        for part in (self.board, self.legend, self.bar):
            part.setParent(self)
        self.legend.setObjectName("legend")
        self.legend.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.legend.hide()
        self.figures: QWidget | None = None
        self._label_above: QLabel | None = None
        self.board.model.modelReset.connect(self.arrange)

    def put_label_above(self, label: QLabel) -> None:
        self._label_above = label
        label.setParent(self)
        label.setAlignment(Qt.AlignmentFlag.AlignRight)
        label.setFixedHeight(text_height(label))

    def fit_legend(self) -> None:
        self.legend.setFixedHeight(text_height(self.legend, 2) + 6)

    def show_figures(self, figures: QWidget | None) -> None:
        """Puts the figures at the right of the board. None takes them away."""
        if self.figures is not None:
            self.figures.hide()
        self.figures = figures
        if figures is not None:
            figures.setParent(self)
            figures.show()

    def size_for(self, side: int) -> QSize:
        board, beside = self.board.size_for(side), self._room_beside
        panel = QSize(board.width() + beside.width(), max(board.height(), beside.height()))
        lines = _NARROWEST_BARE_IN_LINES if self.bar.is_bare else _NARROWEST_IN_LINES
        width = max(panel.width(), lines * usual_line(self))
        return QSize(width, panel.height() + self._height_above + self._height_below(width, side))

    def minimumSizeHint(self) -> QSize:
        return self.size_for(self.board.smallest_side)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        """The bar's room depends on the size of the cells, and theirs on what it leaves."""
        width, height = self.width(), self.height()
        left = width - self._room_beside.width()
        side = self.board.side_that_fits(
            lambda side: QSize(left, height - self._height_above - self._height_below(width, side))
        )
        top = height - self._height_below(width, side)
        if self._label_above is not None:
            self._label_above.setGeometry(0, 0, width, self._height_above)
        self.board.setGeometry(0, self._height_above, left, top - self._height_above)
        if self.figures is not None:
            beside = QRect(left, self._height_above, width - left, top - self._height_above)
            self.figures.setGeometry(beside - _AROUND_THE_FIGURES)
        self.legend.setGeometry(0, top, width, self.legend.height())
        top += self._legend_height
        self.bar.set_text_size(self.bar.text_size_for(side))
        self.bar.setGeometry(0, top, width, height - top)
        self.updateGeometry()

    @property
    def _room_beside(self) -> QSize:
        return self.figures.sizeHint().grownBy(_AROUND_THE_FIGURES) if self.figures else QSize(0, 0)

    @property
    def _height_above(self) -> int:
        return self._label_above.height() if self._label_above else 0

    @property
    def _legend_height(self) -> int:
        return 0 if self.legend.isHidden() else self.legend.height()

    def _height_below(self, width: int, side: int) -> int:
        bar = 0 if self.bar.isHidden() else self.bar_height(width, side)
        return self._legend_height + bar

    def bar_height(self, width: int, side: int) -> int:
        return self.bar.height_for(width, self.bar.text_size_for(side))
