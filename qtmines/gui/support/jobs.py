"""Runs slow work in worker processes or on the history's thread, so the window never stalls."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from qtmines.gui.support.callbacks import one_shot
from qtmines.play.jobs import Cancel, Job
from qtmines.storage.store import Store

if TYPE_CHECKING:
    from qtmines.gui.support.worker import Worker


class Jobs(QObject):
    """The window's `Scheduler`. All windows share its two workers."""

    long_worker_needed = Signal()
    stopped = Signal()
    _read = Signal(object)

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._workers: dict[bool, Worker] = {}
        self._is_stopped = False
        self._read.connect(self._deliver)

    def run(self, job: Job) -> Cancel:
        """Runs a job that the player waits for during a game. Its worker stays ready."""
        return self._worker(stays_ready=True).run(job)

    def run_long(self, job: Job) -> Cancel:
        """Runs a slow job, such as a file or a review, in a second worker that ends when idle."""
        self.long_worker_needed.emit()
        return self.run_background(job)

    def run_background(self, job: Job) -> Cancel:
        """Runs a background job in the second worker. Cancel it at `long_worker_needed`."""
        return self._worker(stays_ready=False).run(job)

    def after(self, delay_ms: int, then: Callable[[], object]) -> Cancel:
        def cancel() -> None:
            if isValid(timer):
                timer.stop()
                timer.deleteLater()

        timer = one_shot(self, delay_ms, then)
        timer.timeout.connect(timer.deleteLater)
        timer.start()
        return cancel

    def with_history(self, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        """Runs `work` on the history's thread, after its pending writes.

        `then` gets the result on the window's thread. Pass it through `LatestJob.guard` if the
        result can go out of date.
        """
        self._store.in_background(lambda: self._read.emit(partial(then, work())))

    def stop(self) -> None:
        self._is_stopped = True
        self.stopped.emit()
        for worker in self._workers.values():
            worker.stop()

    def _worker(self, *, stays_ready: bool) -> "Worker":
        from qtmines.gui.support.worker import Worker

        if stays_ready not in self._workers:
            self._workers[stays_ready] = Worker(self, stays_ready=stays_ready)
        return self._workers[stays_ready]

    def _deliver(self, answer: Callable[[], None]) -> None:
        if not self._is_stopped:
            answer()
