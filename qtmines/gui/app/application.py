"""The application object."""

import os
import sys

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    file_handed_over = Signal(str)
    """Finder opens a file this way, and never as an argument."""

    def __init__(self) -> None:
        # Native styles ignore a theme's palette.
        super().__init__(["qtmines", "-style", "fusion", *_words_of_the_command_line()])

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FileOpen:
            self.file_handed_over.emit(event.file())  # type: ignore[attr-defined]
            return True
        return super().event(event)


def _words_of_the_command_line() -> list[str]:
    """macOS hands each over as a file, the script too. Qt drops those among its arguments."""
    words = [word for word in sys.orig_argv[1:] + sys.argv if not word.startswith("-")]
    spellings = words + [os.path.abspath(word) for word in words if os.path.exists(word)]
    return [os.fsencode(word).decode(errors="replace") for word in spellings]
