"""Keeps the pointer on the board, as far as the desktop lets a program do that."""

import sys

from PySide6.QtCore import QEvent, QObject, QPoint, QRect
from PySide6.QtGui import QCursor, QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QWidget

from qtmines.gui.support.callbacks import is_wayland


class PointerFence(QObject):
    """Windows confines the pointer itself. Elsewhere it is put back as soon as it leaves.

    Under X11 the board also grabs it, so that no click reaches another window in that instant.
    Wayland allows neither.
    """

    def __init__(self, cells: QWidget) -> None:
        super().__init__(cells)
        self._cells, self._platform = cells, QGuiApplication.platformName()
        self.is_up = False

    def put_up(self) -> None:
        """Does nothing unless the pointer is on the board: it is kept there, never fetched."""
        if self.is_up or is_wayland() or not self._box.contains(QCursor.pos()):
            return
        self.is_up = True
        if self._platform == "windows":
            _clip_cursor(self._cells)
            return
        self._cells.installEventFilter(self)
        if self._platform == "xcb":
            self._cells.grabMouse()

    def take_down(self) -> None:
        if not self.is_up:
            return
        self.is_up = False
        if self._platform == "windows":
            _clip_cursor(None)
        else:
            self._cells.removeEventFilter(self)
            self._cells.releaseMouse()

    def eventFilter(self, _cells: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseMove:
            return self._put_back(event.globalPosition().toPoint())
        if event.type() == QEvent.Type.Leave:
            self._put_back(QCursor.pos())
        return False

    @property
    def _box(self) -> QRect:
        return QRect(self._cells.mapToGlobal(QPoint()), self._cells.size())

    def _put_back(self, point: QPoint) -> bool:
        """Returns whether the pointer had left."""
        if (box := self._box).contains(point):
            return False
        x = max(box.left(), min(point.x(), box.right()))
        y = max(box.top(), min(point.y(), box.bottom()))
        QCursor.setPos(self._cells.screen(), x, y)
        return True


def _clip_cursor(widget: QWidget | None) -> None:
    """Confines the pointer to the widget, in the screen's own pixels. None frees it."""
    if sys.platform != "win32":
        return
    import ctypes
    from ctypes import wintypes

    user = ctypes.WinDLL("user32")
    if widget is None:
        user.ClipCursor(None)
        return
    window, ratio = widget.window(), widget.devicePixelRatio()
    corner = wintypes.POINT(*(round(n * ratio) for n in widget.mapTo(window, QPoint()).toTuple()))
    user.ClientToScreen(wintypes.HWND(window.winId()), ctypes.byref(corner))
    right, bottom = corner.x + int(widget.width() * ratio), corner.y + int(widget.height() * ratio)
    user.ClipCursor(ctypes.byref(wintypes.RECT(corner.x, corner.y, right, bottom)))
