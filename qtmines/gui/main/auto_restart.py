"""Starts the next game by itself, if the player wants that and does nothing."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QDialog

from qtmines.gui.support.callbacks import one_shot
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.storage.preferences import AUTO_RESTART, Preferences

DELAY_MS = 3000
_INPUT = {
    QEvent.Type.KeyPress,
    QEvent.Type.ShortcutOverride,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.Wheel,
    QEvent.Type.TouchBegin,
}


class AutoRestart(QObject):
    def __init__(self, window: QObject, controller: Controller, preferences: Preferences) -> None:
        super().__init__(window)
        self._controller, self._preferences = controller, preferences
        self._timer = one_shot(self, DELAY_MS, self._restart)
        controller.listen(self._follow)

    def _follow(self, event: events.GameEvent) -> None:
        if isinstance(event, events.Recorded) and self._preferences[AUTO_RESTART]:
            self._timer.start()
            _app().installEventFilter(self)
        elif isinstance(event, events.Replaced | events.Undone):
            self._cancel()

    def _cancel(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            _app().removeEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self._cancel()
        return False

    def _restart(self) -> None:
        _app().removeEventFilter(self)
        windows = QApplication.topLevelWidgets()
        is_busy = any(isinstance(window, QDialog) and window.isVisible() for window in windows)
        if not is_busy and QApplication.activePopupWidget() is None:
            self._controller.new_game()


def _app() -> QObject:
    app = QApplication.instance()
    assert app is not None
    return app
