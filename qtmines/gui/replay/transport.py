"""Where a replay is in time, and its running."""

from PySide6.QtCore import QObject, Signal

from qtmines.gui.support.callbacks import one_shot
from qtmines.play.clock import monotonic_ms
from qtmines.play.playback import Playback

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_FRAME_MS = 16


class Transport(QObject):
    moved = Signal()
    running_changed = Signal()

    def __init__(self, playback: Playback, parent: QObject) -> None:
        super().__init__(parent)
        self.playback = playback
        self.step = 0
        self.time_ms = 0.0
        self.speed: float = 1
        self._advanced_at = 0
        self._timer = one_shot(self, _FRAME_MS, self._advance)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    def set_running(self, running: bool) -> None:
        if running:
            if self.step == self.playback.last_step:
                self.go_to(0)
            self._advanced_at = monotonic_ms()
            self._timer.start()
        else:
            self._timer.stop()
        self.running_changed.emit()

    def toggle(self) -> None:
        self.set_running(not self.is_running)

    def seek(self, time_ms: float) -> None:
        self.time_ms = max(0, min(time_ms, self.playback.duration_ms))
        self.step = self.playback.step_at(int(self.time_ms))
        self.moved.emit()

    def go_to(self, step: int, time_ms: int | None = None) -> None:
        self.set_running(False)
        self.step = step
        self.time_ms = self.playback.time_at(step) if time_ms is None else time_ms
        self.moved.emit()

    def next_move(self) -> None:
        self.go_to(self.playback.next_move(self.step))

    def previous_move(self) -> None:
        self.go_to(self.playback.previous_move(self.step))

    def _advance(self) -> None:
        self._timer.start()
        before, self._advanced_at = self._advanced_at, monotonic_ms()
        self.seek(self.time_ms + (self._advanced_at - before) * self.speed)
        if self.step == self.playback.last_step:
            self.set_running(False)
