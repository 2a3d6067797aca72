"""Runs the window's jobs in a child process, since a Python thread would stall the window."""

import pickle
from collections import deque
from functools import partial
from typing import cast

from PySide6.QtCore import QObject, QProcess

from qtmines.errors.refusal import Cause, Refusal
from qtmines.gui.support.callbacks import one_shot
from qtmines.play.jobs import Cancel, Job
from qtmines.system.installation import worker_command
from qtmines.workers.child import Reply, pack, take_message

_KILL_CANCELLED_JOB_AFTER_MS = 400
"""Most jobs end sooner than a new process would start."""


class _QueuedJob:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.is_wanted = True


class Worker(QObject):
    """Runs one job at a time in a child process, in order. A cancelled job is never answered."""

    def __init__(self, parent: QObject, *, stays_ready: bool) -> None:
        """The process starts with the first job. Unless it stays ready, it ends with the last."""
        super().__init__(parent)
        self._stays_ready = stays_ready
        self._process: QProcess | None = None
        self._received = bytearray()
        self._waiting: deque[_QueuedJob] = deque()
        self._running: _QueuedJob | None = None
        self._kill_timer = one_shot(self, _KILL_CANCELLED_JOB_AFTER_MS, self._kill_and_run_next)
        self._next_job_timer = one_shot(self, 0, self._run_next)

    def run(self, job: Job) -> Cancel:
        self._waiting.append(queued := _QueuedJob(job))
        self._run_next()
        return partial(self._cancel, queued)

    def stop(self) -> None:
        self._waiting.clear()
        self._kill()

    def _cancel(self, queued: _QueuedJob) -> None:
        if queued.is_wanted and queued is self._running:
            self._kill_timer.start()
        elif queued in self._waiting:
            self._waiting.remove(queued)
        queued.is_wanted = False

    def _run_next(self) -> None:
        if self._running is not None:
            return
        if self._waiting:
            queued = self._running = self._waiting.popleft()
            process = self._process or self._start()
            if process is self._process:  # else it failed to start
                process.write(pack((queued.job.function, queued.job.arguments)))
        elif not self._stays_ready:
            self._kill()

    def _start(self) -> QProcess:
        process = self._process = QProcess(self)
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._on_output)
        process.stateChanged.connect(self._on_state_changed)
        program, *arguments = worker_command()
        process.start(program, arguments)
        return process

    def _kill(self) -> None:
        process, self._process, self._running = self._process, None, None
        self._received.clear()
        self._kill_timer.stop()
        if process is not None:
            process.blockSignals(True)
            if process.state() != QProcess.ProcessState.NotRunning:
                process.kill()
                process.waitForFinished(1000)
            process.deleteLater()

    def _kill_and_run_next(self) -> None:
        self._kill()
        self._run_next()

    def _on_state_changed(self, state: QProcess.ProcessState) -> None:
        if state == QProcess.ProcessState.NotRunning:
            queued = self._running
            self._kill()
            self._answer(queued, Reply.ERROR, Refusal(Cause.WORKER_STOPPED))

    def _on_output(self) -> None:
        if self._process is not None:
            self._received += self._process.readAllStandardOutput().data()
        while reply := take_message(self._received):
            queued, (kind, value) = self._running, pickle.loads(reply)
            if kind is not Reply.PROGRESS:
                self._running = None
                self._kill_timer.stop()
                self._answer(queued, kind, value)
            elif queued is not None and queued.is_wanted and queued.job.on_progress is not None:
                queued.job.on_progress(cast(float, value))

    def _answer(self, queued: _QueuedJob | None, kind: Reply, value: object) -> None:
        self._next_job_timer.start()  # afterwards, since an answer often leads to another job
        if queued is None or not queued.is_wanted:
            return
        if kind is Reply.RESULT:
            queued.job.on_result(value)
        elif isinstance(value, Refusal):
            queued.job.on_refusal(value)
        else:
            queued.job.on_refusal(Refusal(Cause.WORKER_STOPPED))
            raise cast(Exception, value)
