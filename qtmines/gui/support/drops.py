"""Lets a window accept dropped files, text and pictures."""

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent


class DropTarget:
    """A mixin for a window that calls `setAcceptDrops`. List it before the window's Qt base."""

    def accepts_drop(self, data: QMimeData) -> bool:
        return data.hasUrls() or data.hasText() or data.hasImage()

    def on_drop(self, data: QMimeData) -> None:
        raise NotImplementedError

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(self.accepts_drop(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source deletes its file
        event.accept()
        self.on_drop(event.mimeData())
