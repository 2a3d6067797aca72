"""Disk writes that must not delay a click."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor


class BackgroundThread:
    """Runs jobs in order on one thread, which starts with the first job."""

    def __init__(self) -> None:
        self._thread: ThreadPoolExecutor | None = None

    def submit(self, job: Callable[[], object]) -> None:
        if self._thread is None:
            from concurrent.futures import ThreadPoolExecutor

            self._thread = ThreadPoolExecutor(max_workers=1)
        self._thread.submit(_run, job)

    def finish(self) -> None:
        if self._thread is not None:
            self._thread.shutdown()
            self._thread = None


def _run(job: Callable[[], object]) -> None:
    try:
        job()
    except Exception as error:  # the executor would swallow it
        sys.excepthook(type(error), error, error.__traceback__)
