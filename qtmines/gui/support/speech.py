"""Speaks to screen readers. Each phrase goes by one route, so that none is heard twice.

Debian's Orca ignores announcements, but every reader on Linux speaks a change in the description
of what has the focus. So that is the route there, and announcements are everywhere else.

A reader breaks off when the focus or the cursor moves, so on either route the words wait for that.
"""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QApplication, QTableView, QTableWidget, QWidget
from shiboken6 import isValid

from qtmines.gui.support.callbacks import application, one_shot

_GATHER_MS = 40
_AFTER_A_FOCUS_CHANGE_MS = 500
"""Until a reader has read the new focus, it would take the words for a part of that too."""


def is_screen_reader_on() -> bool:
    return QAccessible.isActive()


def speaks_by_description() -> bool:
    return QApplication.platformName().startswith(("xcb", "wayland"))


def announce(widget: QWidget, words: Callable[[], str]) -> None:
    """Has a screen reader say the words. They are made only if one is running."""
    if widget.isVisible() and is_screen_reader_on() and (text := words()):
        app = application()
        (app.findChild(_Announcer) or _Announcer(app)).say(text)


def update_spoken_cells(table: QTableView, cells: Iterable[tuple[int, int]]) -> None:
    """AT-SPI keeps a cell's old name until told, and Qt tells it only that the table changed."""
    for row, column in cells:
        _notify_cell(table, row, column, QAccessible.Event.NameChanged)


def _notify_cell(table: QTableView, row: int, column: int, change: QAccessible.Event) -> None:
    children_a_row = table.model().columnCount() + 1  # the hidden headers count as children
    event = QAccessibleEvent(table, change)
    event.setChild((row + 1) * children_a_row + column + 1)
    QAccessible.updateAccessibility(event)


class _Announcer(QObject):
    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._waiting: list[str] = []
        self._restore: Callable[[], object] | None = None
        self._last = ""
        self._speaking = one_shot(self, _GATHER_MS, self._speak)
        self._focus_reported = one_shot(self, 0, self._on_focus_reported)
        app.focusChanged.connect(self._on_focus_changed)
        self._on_focus_changed()  # it may have just moved

    def say(self, text: str) -> None:
        self._waiting.append(text)
        if not (self._speaking.isActive() or self._focus_reported.isActive()):
            self._speaking.start(_GATHER_MS)

    def _on_focus_changed(self) -> None:
        self._speaking.stop()
        self._focus_reported.start()  # Qt tells the reader only after its own signal

    def _on_focus_reported(self) -> None:
        self._restore_description()
        self._speaking.start(_AFTER_A_FOCUS_CHANGE_MS)

    def _speak(self) -> None:
        phrases, self._waiting = self._waiting, []
        focus = QApplication.focusWidget() or QApplication.activeWindow()
        if not phrases or focus is None:
            return
        if speaks_by_description():
            self._describe(focus, _as_one_line(phrases))
        else:
            for text in phrases:
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focus, text))

    def _describe(self, focus: QWidget, text: str) -> None:
        # The same words again must still be a change.
        text = self._last = f"{text}\u00a0" if text == self._last else text
        if isinstance(focus, QTableWidget) and (item := focus.currentItem()):
            self._restore_description()
            role = Qt.ItemDataRole.AccessibleDescriptionRole
            with QSignalBlocker(focus.model()):  # or a newer Qt would tell of it as well
                item.setData(role, text)
            _notify_cell(focus, item.row(), item.column(), QAccessible.Event.DescriptionChanged)
            self._restore = lambda: item.setData(role, None) if isValid(item) else None
        else:
            self._restore = self._restore or partial(
                self._reset_description, focus, focus.accessibleDescription()
            )
            focus.setAccessibleDescription(text)

    def _restore_description(self) -> None:
        """Removes the old words, which would be read again whenever the focus returns."""
        restore, self._restore = self._restore, None
        if restore is not None:
            restore()

    def _reset_description(self, widget: QWidget, description: str) -> None:
        if isValid(widget) and widget.accessibleDescription() == self._last:
            widget.setAccessibleDescription(description)


def _as_one_line(phrases: list[str]) -> str:
    """A reader may drop all but the last change, and does not pause at the end of a line."""
    *others, last = "\n".join(phrases).split("\n")
    return " ".join(
        [*(f"{line}." if line[-1].isalnum() else line for line in others if line), last]
    )
