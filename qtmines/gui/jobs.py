"""Runs the solver and the file readers beside the window, in a process of their own."""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

from PySide6.QtCore import QObject, QProcess

from qtmines.gui.timers import one_shot
from qtmines.installation import worker_command
from qtmines.refusal import Cause, Refusal
from qtmines.worker import Reply, pack, preload, take_reply

_PATIENCE_WITH_A_STALE_JOB_MS = 400
"""Most jobs end sooner than a new process would start."""


class Job(NamedTuple):
    function: Callable[..., object]
    arguments: tuple[object, ...]
    on_result: Callable[[Any], object]
    on_refusal: Callable[[Refusal], object]
    on_progress: Callable[[float], object] | None = None


class Worker(QObject):
    """Only the latest job is ever answered. The process starts with the first one."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._received = bytearray()
        self._wanted: Job | None = None
        self._running: Job | None = None
        self._stale_timer = one_shot(self, _PATIENCE_WITH_A_STALE_JOB_MS, self._drop_stale_job)

    @property
    def is_busy(self) -> bool:
        return self._wanted is not None

    def submit(self, job: Job) -> None:
        self._wanted = job
        self._carry_on()

    def cancel(self) -> None:
        self._wanted = None
        self._carry_on()

    def warm_up(self, module: str) -> None:
        """Start the process and import the module now, so that the first job need not wait."""
        if self._process is None and self._wanted is None:
            self.submit(Job(preload, (module,), lambda _: None, lambda _: None))

    def stop(self) -> None:
        self._wanted = None
        self._kill()

    def _carry_on(self) -> None:
        if self._running is not None:
            if not self._stale_timer.isActive():
                self._stale_timer.start()
        elif (job := self._wanted) is not None:
            self._running = job
            process = self._process or self._start()
            if process is self._process:  # else it failed to start
                process.write(pack((job.function, job.arguments)))

    def _start(self) -> QProcess:
        process = self._process = QProcess(self)
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read)
        process.stateChanged.connect(self._notice_death)
        program, *arguments = worker_command()
        process.start(program, arguments)
        return process

    def _kill(self) -> None:
        process, self._process, self._running = self._process, None, None
        self._received.clear()
        self._stale_timer.stop()
        if process is not None:
            process.blockSignals(True)
            if process.state() != QProcess.ProcessState.NotRunning:
                process.kill()
                process.waitForFinished(1000)
            process.deleteLater()

    def _drop_stale_job(self) -> None:
        self._kill()
        self._carry_on()

    def _notice_death(self, state: QProcess.ProcessState) -> None:
        if state == QProcess.ProcessState.NotRunning:
            job = self._running
            self._kill()
            self._answer(job, Reply.ERROR, Refusal(Cause.WORKER_STOPPED))

    def _read(self) -> None:
        if self._process is not None:
            self._received += self._process.readAllStandardOutput().data()
        while reply := take_reply(self._received):
            job, (kind, value) = self._running, reply
            if kind is not Reply.PROGRESS:
                self._running = None
                self._stale_timer.stop()
                self._answer(job, kind, value)
            elif job is self._wanted and job is not None and job.on_progress is not None:
                job.on_progress(cast(float, value))

    def _answer(self, job: Job | None, kind: Reply, value: object) -> None:
        if job is None or job is not self._wanted:
            self._carry_on()
            return
        self._wanted = None
        if kind is Reply.RESULT:
            job.on_result(value)
        elif isinstance(value, Refusal):
            job.on_refusal(value)
        else:
            job.on_refusal(Refusal(Cause.WORKER_STOPPED))
            raise cast(Exception, value)
