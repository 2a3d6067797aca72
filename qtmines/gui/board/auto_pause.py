"""Stops the clock while the player cannot see the board."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QApplication, QWidget

from qtmines.gui.support.callbacks import application
from qtmines.play.controller import Controller
from qtmines.storage.preferences import PAUSE_UNFOCUSED, Preferences


class AutoPause(QObject):
    """Pauses the game when its window is minimised, covered or, if wanted, loses the focus.

    Wayland never says that a window is minimised, only that it is no longer exposed.
    """

    activation_changed = Signal(bool)
    away_changed = Signal(bool)

    def __init__(
        self,
        window: QWidget,
        controller: Controller,
        preferences: Preferences,
        *,
        may_pause_unfocused: bool = True,
    ) -> None:
        super().__init__(window)
        self._window: QWidget | None = window
        self._may_pause_unfocused = may_pause_unfocused
        self._controller, self._preferences = controller, preferences
        self._is_covered = False
        self.away_changed.connect(lambda is_away: controller.set_away(is_away))
        window.installEventFilter(self)
        application().focusWindowChanged.connect(self._on_focus_changed)

    def stop(self) -> None:
        """A window that is being destroyed still gets events, but can no longer be asked."""
        self._window = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (window := self._window) is None:
            return False
        kind = event.type()
        if kind == QEvent.Type.Show and watched is window:
            window.windowHandle().installEventFilter(self)
        elif kind == QEvent.Type.Expose and isinstance(watched, QWindow):
            self._is_covered = not watched.isExposed()
            self.away_changed.emit(self._is_covered or window.isMinimized())
        elif kind == QEvent.Type.WindowStateChange:
            self.away_changed.emit(self._is_covered or window.isMinimized())
            self._controller.cancel_gesture()
        return False

    def _on_focus_changed(self, focus: QWindow | None) -> None:
        if self._window is None or QApplication.activePopupWidget() is not None:
            return
        is_active = focus is not None and focus is self._window.windowHandle()
        self.activation_changed.emit(is_active)
        if self._may_pause_unfocused and self._preferences[PAUSE_UNFOCUSED] and not is_active:
            # The player resumes: the click that brings the focus back must not land on a cell.
            self._controller.set_paused(True)
