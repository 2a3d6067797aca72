"""The strip that holds a board's words, and tells them to a screen reader."""

from collections.abc import Callable

from qtmines.gui.support.message_pane import Message, MessagePane
from qtmines.gui.support.speech import announce


class MessageStrip(MessagePane):
    """Shows the page of an explanation. The game window's `MessageBar` shows more."""

    idle_message: Message | None = Message("")
    """It shows while nothing is explained. With None, the last words stay, and are said once."""

    def show_explanation(self, message: Callable[[], Message] | None) -> None:
        if message is not None:
            self.say(message())
        elif self.idle_message is not None:
            self.show_message(self.idle_message)

    def say(self, message: Message) -> None:
        """Shows the message, and speaks it."""
        if self.idle_message is not None or message[:2] != self.message[:2]:
            announce(self, lambda: " ".join(filter(None, message[:2])))
        self.show_message(message)

    def notify(self, words: Callable[[], str]) -> None:
        """Speaks passing news, such as the answer to a key."""
        announce(self, words)
