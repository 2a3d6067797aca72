"""Runs jobs beside the window, in a process of their own: a Python thread would stall it."""

from collections import deque
from functools import partial
from typing import cast

from PySide6.QtCore import QObject, QProcess

from qtmines.errors.refusal import Cause, Refusal
from qtmines.gui.support.callbacks import one_shot
from qtmines.play.jobs import Cancel, Job
from qtmines.system.installation import worker_command
from qtmines.workers.worker import Reply, pack, take_reply

_PATIENCE_WITH_A_CANCELLED_JOB_MS = 400
"""Most jobs end sooner than a new process would start."""


class _Ticket:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.is_wanted = True


class Worker(QObject):
    """One job at a time, in the order given. A cancelled job is never answered."""

    def __init__(self, parent: QObject, *, stays_ready: bool) -> None:
        """The process starts with the first job. Unless it stays ready, it ends with the last."""
        super().__init__(parent)
        self._stays_ready = stays_ready
        self._process: QProcess | None = None
        self._received = bytearray()
        self._waiting: deque[_Ticket] = deque()
        self._running: _Ticket | None = None
        self._patience = one_shot(self, _PATIENCE_WITH_A_CANCELLED_JOB_MS, self._kill_and_go_on)
        self._next = one_shot(self, 0, self._go_on)

    def run(self, job: Job) -> Cancel:
        self._waiting.append(ticket := _Ticket(job))
        self._go_on()
        return partial(self._cancel, ticket)

    def stop(self) -> None:
        self._waiting.clear()
        self._kill()

    def _cancel(self, ticket: _Ticket) -> None:
        if ticket.is_wanted and ticket is self._running:
            self._patience.start()
        elif ticket in self._waiting:
            self._waiting.remove(ticket)
        ticket.is_wanted = False

    def _go_on(self) -> None:
        if self._running is not None:
            return
        if self._waiting:
            ticket = self._running = self._waiting.popleft()
            process = self._process or self._start()
            if process is self._process:  # else it failed to start
                process.write(pack((ticket.job.function, ticket.job.arguments)))
        elif not self._stays_ready:
            self._kill()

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
        self._patience.stop()
        if process is not None:
            process.blockSignals(True)
            if process.state() != QProcess.ProcessState.NotRunning:
                process.kill()
                process.waitForFinished(1000)
            process.deleteLater()

    def _kill_and_go_on(self) -> None:
        self._kill()
        self._go_on()

    def _notice_death(self, state: QProcess.ProcessState) -> None:
        if state == QProcess.ProcessState.NotRunning:
            ticket = self._running
            self._kill()
            self._answer(ticket, Reply.ERROR, Refusal(Cause.WORKER_STOPPED))

    def _read(self) -> None:
        if self._process is not None:
            self._received += self._process.readAllStandardOutput().data()
        while reply := take_reply(self._received):
            ticket, (kind, value) = self._running, reply
            if kind is not Reply.PROGRESS:
                self._running = None
                self._patience.stop()
                self._answer(ticket, kind, value)
            elif ticket is not None and ticket.is_wanted and ticket.job.on_progress is not None:
                ticket.job.on_progress(cast(float, value))

    def _answer(self, ticket: _Ticket | None, kind: Reply, value: object) -> None:
        self._next.start()  # afterwards, since an answer often leads to another job
        if ticket is None or not ticket.is_wanted:
            return
        if kind is Reply.RESULT:
            ticket.job.on_result(value)
        elif isinstance(value, Refusal):
            ticket.job.on_refusal(value)
        else:
            ticket.job.on_refusal(Refusal(Cause.WORKER_STOPPED))
            raise cast(Exception, value)
