"""Time that passes only when a test says so: timers, the game clock and the workers' answers."""

import pickle
from collections.abc import Generator
from itertools import count

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from qtmines.errors.refusal import Refusal
from qtmines.gui.importing import window as import_window
from qtmines.gui.replay import controls
from qtmines.gui.support import callbacks, worker

JOB_MS = 20


class VirtualTime:
    def __init__(self, monkeypatch):
        self.now = 5000
        self.due = {}
        self.order = count()
        monkeypatch.setattr(callbacks, "QTimer", lambda *a, **k: _Timer(self, *a, **k))
        monkeypatch.setattr(worker, "Worker", _Worker)
        monkeypatch.setattr(import_window, "Worker", _Worker)
        monkeypatch.setattr(controls, "monotonic_ms", self)

    def __call__(self):
        return self.now

    def run(self, milliseconds):
        end = self.now + milliseconds
        while True:
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.due = {timer: when for timer, when in self.due.items() if isValid(timer)}
            timer = min(self.due, key=self.due.get, default=None)
            if timer is None or self.due[timer][0] > end:
                self.now = end
                return
            self.now = max(self.now, self.due.pop(timer)[0])
            timer.timeout.emit()


class _Timer(QObject):
    timeout = Signal()

    def __init__(self, time, parent, singleShot, interval):  # noqa: N803
        super().__init__(parent)
        self._time, self._interval = time, interval

    def start(self, interval=None):
        self._interval = self._interval if interval is None else interval
        self._time.due[self] = self._time.now + self._interval, next(self._time.order)

    def stop(self):
        self._time.due.pop(self, None)

    def isActive(self):
        return self in self._time.due

    def setTimerType(self, _kind):
        pass


class _Worker(QObject):
    """Answers after a fixed time, in this process, with values that have been through pickle."""

    def __init__(self, parent, stays_ready):
        super().__init__(parent)
        self._pending = []

    def run(self, job):
        arguments = pickle.loads(pickle.dumps(job.arguments))

        def answer():
            self._pending.remove(timer)
            timer.deleteLater()
            try:
                result = _finished(job.function(*arguments), job.on_progress)
            except Refusal as refusal:
                job.on_refusal(refusal)
            else:
                job.on_result(pickle.loads(pickle.dumps(result)))

        self._pending.append(timer := callbacks.one_shot(self, JOB_MS, answer))
        timer.start()
        return timer.stop

    def stop(self):
        for timer in self._pending:
            timer.stop()


def _finished(outcome, on_progress):
    try:
        while isinstance(outcome, Generator):
            progress = next(outcome)
            if on_progress:
                on_progress(progress)
    except StopIteration as end:
        return end.value
    return outcome
