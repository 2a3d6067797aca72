"""Runs every short animation, and none if the system is set to reduce motion."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QEvent, QObject, QVariantAnimation
from PySide6.QtWidgets import QWidget

from qtmines.gui.look.reduced_motion import is_motion_reduced

_INPUTS = {
    QEvent.Type.MouseButtonPress,
    QEvent.Type.TouchBegin,
    QEvent.Type.KeyPress,
    QEvent.Type.ShortcutOverride,
}


class Animation(QObject):
    """Takes `progress` from 0 to 1, and calls `show` at each frame. At rest it is 1.

    A press or a key in the widget's window ends it at once, and then does its usual work.
    """

    def __init__(self, widget: QWidget, lasts_ms: int, show: Callable[[], object]) -> None:
        super().__init__(widget)
        self._widget, self._show = widget, show
        self._frames = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=lasts_ms)
        self._frames.valueChanged.connect(self._on_frame)
        self.progress = 1.0

    @property
    def is_running(self) -> bool:
        return self._frames.state() == QAbstractAnimation.State.Running

    def play(self) -> None:
        """Starts from the beginning. With reduced motion, it shows just the end."""
        self._frames.stop()
        if is_motion_reduced() or not self._widget.isVisible():
            self._on_frame(1.0)
        else:
            self._widget.window().windowHandle().installEventFilter(self)
            self._frames.start()
            self._on_frame(0.0)

    def finish(self) -> None:
        if self.is_running:
            self._frames.setCurrentTime(self._frames.duration())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUTS:
            self.finish()
        if not self.is_running:
            watched.removeEventFilter(self)
        return False

    def _on_frame(self, progress: float) -> None:
        self.progress = progress
        self._show()
