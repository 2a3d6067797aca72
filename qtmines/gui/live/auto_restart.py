"""Starts the next game by itself, if the player wants that and does nothing."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QDialog

from qtmines.gui.live.game import LiveGame
from qtmines.gui.timers import one_shot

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
    def __init__(self, live: LiveGame, new_game: Callable[[], object]) -> None:
        super().__init__(live)
        self._new_game = new_game
        self._timer = one_shot(self, DELAY_MS, self._restart)
        live.replaced.connect(self.cancel)
        live.moved.connect(self.cancel)

    def count_down(self) -> None:
        self._timer.start()
        _app().installEventFilter(self)

    def cancel(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            _app().removeEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self.cancel()
        return False

    def _restart(self) -> None:
        _app().removeEventFilter(self)
        windows = QApplication.topLevelWidgets()
        is_busy = any(isinstance(window, QDialog) and window.isVisible() for window in windows)
        if not is_busy and QApplication.activePopupWidget() is None:
            self._new_game()


def _app() -> QObject:
    app = QApplication.instance()
    assert app is not None
    return app
