"""Keeps a click from landing on a page or a board that it was not meant for."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from qtmines.gui.board.playable_view import REACTION_MS

MISS_STAYS_MS = 600
"""A hand that is still clicking must not sweep a miss away unseen."""


class GracePeriod:
    """Runs just after the board has changed under the hand. A press in it was for the old board."""

    def __init__(self, now: Callable[[], int]) -> None:
        self._now, self._ends_ms = now, 0

    @property
    def is_running(self) -> bool:
        return self._now() < self._ends_ms

    def begin(self, length_ms: int = REACTION_MS) -> None:
        self._ends_ms = self._now() + length_ms


class DoubleClickGuard(QObject):
    """Drops the second half of a double click on the page that its first half opened.

    It watches these widgets, and the children that they get later, such as a pane's buttons.
    """

    def __init__(self, page: QWidget, *widgets: QWidget) -> None:
        super().__init__(page)
        self.is_page_new = True
        """It lasts until the first press of a click."""
        for widget in widgets:
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self.is_page_new = False
        elif event.type() == QEvent.Type.ChildPolished:
            for child in watched.children():
                child.installEventFilter(self)
        return self.is_page_new and event.type() == QEvent.Type.MouseButtonDblClick
