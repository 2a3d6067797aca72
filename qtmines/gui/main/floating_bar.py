"""Floats a bare window's message bar beside it, so that a message never moves the board."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtWidgets import QMenu, QWidget

from qtmines.gui.support.callbacks import is_wayland
from qtmines.gui.support.message_pane import MessagePane

_CHANGES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)


class FloatingBar(QWidget):
    """A frameless window that follows the game window. It leaves the keys to the board."""

    def __init__(self, area: QWidget, bar: MessagePane, bar_height: Callable[[], int]) -> None:
        # Wayland lets a program place no other kind of window.
        kind = Qt.WindowType.ToolTip if is_wayland() else Qt.WindowType.Tool
        flags = Qt.WindowType.FramelessWindowHint | Qt.WindowType.WindowDoesNotAcceptFocus
        super().__init__(area, kind | flags)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self._area, self._bar, self._bar_height = area, bar, bar_height
        self._is_needed = False
        area.window().installEventFilter(self)

    def set_needed(self, is_needed: bool) -> None:
        self._is_needed = is_needed
        self._place()

    def offer_buttons(self) -> None:
        """Lists the bar's buttons in a menu, since Tab cannot reach them here."""
        menu = QMenu(self._area)
        for button in self._bar.message.buttons:
            if button and button.do and not button.is_hidden:
                action = menu.addAction(button.name or button.text)
                action.triggered.connect(lambda _checked, do=button.do: do())
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.geometry().topLeft())

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._place()
        return False

    def _place(self) -> None:
        """Goes under the window or else above it. With room for neither, it covers the header."""
        window = self._area.window()
        is_shown = self._is_needed and window.isVisible() and not window.isMinimized()
        if is_shown:
            inside = QRect(self._area.mapToGlobal(QPoint()), self._area.size())
            inside.setHeight(self._bar_height())
            frame, screen = window.frameGeometry(), window.screen().availableGeometry()
            tops = frame.bottom() + 1, frame.top() - inside.height()
            fitting = (
                y for y in tops if screen.top() <= y <= screen.bottom() + 1 - inside.height()
            )
            inside.moveTop(next(fitting, inside.top()))
            self.setGeometry(inside)
            self._bar.setGeometry(QRect(QPoint(), inside.size()))
        self.setVisible(is_shown)
