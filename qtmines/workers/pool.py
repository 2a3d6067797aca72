"""Runs jobs in worker processes for a caller that can wait: an import, autoplay, or one replay.

The pools built on `multiprocessing` do not fit. A worker that aborts fails every job of a
`ProcessPoolExecutor`, and now and then of a pebble pool. Their children also import from the
player's working folder, and on Windows cannot be started without a console window.
"""

import os
import pickle
import subprocess
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, TypeVar

from qtmines.errors.refusal import Cause, Refusal
from qtmines.system.installation import worker_command
from qtmines.workers.child import Reply, pack, read_message

T = TypeVar("T")


def core_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def read_ahead(items: Iterable[T], count: int) -> Iterator[T]:
    """Yields the items in order, but draws `count` early. If each submits a job, those overlap."""
    drawn: deque[T] = deque()
    for item in items:
        drawn.append(item)
        if len(drawn) >= count:
            yield drawn.popleft()
    yield from drawn


class WorkerPool:
    """A thread pool in which each thread has a child process. A child that dies costs one job."""

    def __init__(
        self, size: int, folder: Path | None = None, timeout_s: float | None = None
    ) -> None:
        """`folder` is the children's working folder, where ms_toollib writes its crash.log."""
        self._folder, self._timeout_s = folder, timeout_s
        self._threads = ThreadPoolExecutor(size)
        self._children: dict[int, subprocess.Popen[bytes]] = {}
        self._lock = threading.Lock()
        self._is_closed = False

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        """The future raises `WORKER_STOPPED` if the child dies or hangs, OSError if none starts."""
        return self._threads.submit(self._call, function, arguments)

    def close(self) -> None:
        """Kills the children, and drops the jobs that are not done."""
        with self._lock:
            self._is_closed = True
            for child in self._children.values():
                child.kill()
        self._threads.shutdown(cancel_futures=True)
        for child in self._children.values():
            _kill_and_wait(child)

    def _call(self, function: Callable[..., object], arguments: tuple[object, ...]) -> Any:
        # Not on the main thread, where pickle would turn Ctrl+C into an error of its own.
        job = pack((function, arguments))
        child, reply = self._child_of_this_thread(), None
        assert child.stdin is not None
        assert child.stdout is not None
        with suppress(OSError), ExitStack() as cleanup:
            if self._timeout_s is not None:
                (timer := threading.Timer(self._timeout_s, child.kill)).start()
                cleanup.callback(timer.cancel)
            child.stdin.write(job)
            child.stdin.flush()
            reply = read_message(child.stdout)
        if reply is None:
            with self._lock:
                _kill_and_wait(self._children.pop(threading.get_ident()))
            raise Refusal(Cause.WORKER_STOPPED)
        kind, value = pickle.loads(reply)
        if kind is Reply.ERROR:
            raise value
        return value

    def _child_of_this_thread(self) -> subprocess.Popen[bytes]:
        thread = threading.get_ident()
        with self._lock:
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


def _kill_and_wait(child: subprocess.Popen[bytes]) -> None:
    child.kill()
    with suppress(OSError), child:  # closes the pipes, and waits
        pass
