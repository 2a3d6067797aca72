"""Keeps the second half of a double click from landing on the page that its first half opened."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget


class DoubleClickGuard(QObject):
    """Watches these widgets, and the children that they get later, such as a pane's buttons."""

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
