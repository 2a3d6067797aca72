"""Worker processes for a long run of jobs, any of which may crash its worker or never end."""

import os
import subprocess
import threading
from collections.abc import Callable, Collection
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar, cast

from qtmines.errors.refusal import Cause, Refusal
from qtmines.system.installation import worker_command
from qtmines.system.interrupts import interrupts_held_back
from qtmines.workers.worker import Reply, pack, take_reply

T = TypeVar("T")

_LONGEST_HOLD_S = 0.1


def core_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def wait_for_any(futures: "Collection[Future[T]]") -> "set[Future[T]]":
    """Ctrl+C in a plain wait can leave a future locked, and then its pool never ends."""
    while True:
        with interrupts_held_back():
            done, _ = wait(futures, _LONGEST_HOLD_S, FIRST_COMPLETED)
        if done:
            return done


class WorkerPool:
    """A worker that dies costs only its own job. In `ProcessPoolExecutor` it would cost all."""

    def __init__(
        self, size: int, folder: Path | None = None, timeout_s: float | None = None
    ) -> None:
        """The workers stand in `folder`, since ms_toollib writes a crash.log where it stands."""
        self._folder, self._timeout_s = folder, timeout_s
        self._threads = ThreadPoolExecutor(size)
        self._children: dict[int, subprocess.Popen[bytes]] = {}
        self._guard = threading.Lock()
        self._is_closed = False

    def submit(self, function: Callable[..., T], *arguments: object) -> "Future[T]":
        """The future raises `WORKER_STOPPED` if the job ends its worker, OSError if none starts."""
        with interrupts_held_back():  # a new thread inherits that, and so does its child
            return cast("Future[T]", self._threads.submit(self._call, pack((function, arguments))))

    def close(self) -> None:
        with self._guard:
            self._is_closed = True
            for child in self._children.values():
                child.kill()
        self._threads.shutdown(cancel_futures=True)
        for child in self._children.values():
            _bury(child)

    def _call(self, job: bytes) -> object:
        child = self._own_child()
        with ExitStack() as waiting:
            if self._timeout_s is not None:
                (patience := threading.Timer(self._timeout_s, child.kill)).start()
                waiting.callback(patience.cancel)
            reply = _exchange(child, job)
        if reply is None:
            with self._guard:
                _bury(self._children.pop(threading.get_ident()))
            raise Refusal(Cause.WORKER_STOPPED)
        if reply[0] is Reply.ERROR:
            raise cast(Exception, reply[1])
        return reply[1]

    def _own_child(self) -> "subprocess.Popen[bytes]":
        thread = threading.get_ident()
        with self._guard:
            if self._is_closed:
                raise Refusal(Cause.WORKER_STOPPED)
            if thread not in self._children:
                if self._folder is not None:
                    self._folder.mkdir(parents=True, exist_ok=True)
                self._children[thread] = subprocess.Popen(
                    worker_command(),
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    cwd=self._folder,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
            return self._children[thread]


def _exchange(child: "subprocess.Popen[bytes]", job: bytes) -> tuple[Reply, object] | None:
    assert child.stdin is not None
    assert child.stdout is not None
    received = bytearray()
    with suppress(OSError):
        child.stdin.write(job)
        child.stdin.flush()
        while chunk := os.read(child.stdout.fileno(), 2**16):
            received += chunk
            if reply := take_reply(received):
                return reply
    return None


def _bury(child: "subprocess.Popen[bytes]") -> None:
    child.kill()
    with suppress(OSError), child:  # closes the pipes, and waits
        pass
