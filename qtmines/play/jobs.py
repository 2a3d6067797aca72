"""Slow work and delays: how they are started, answered in order, and dropped when out of date."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, Protocol

from qtmines.errors.refusal import Refusal
from qtmines.play.events import GameEvent

Cancel = Callable[[], object]


def _ignore(_answer: object) -> None:
    pass


class Job(NamedTuple):
    """A slow call. Its function, arguments and result may cross to another process."""

    function: Callable[..., object]
    arguments: tuple[object, ...]
    on_result: Callable[[Any], object] = _ignore
    on_refusal: Callable[[Refusal], object] = _ignore
    on_progress: Callable[[float], object] | None = None


class Scheduler(Protocol):
    """Runs jobs and delays. Each front end has one, which may call back at once or later."""

    def run(self, job: Job) -> Cancel: ...

    def after(self, delay_ms: int, then: Callable[[], object]) -> Cancel: ...


class _Signal(Protocol):
    def connect(self, slot: Callable[[], object], /) -> object: ...


class LatestJob:
    """Waits for one answer at a time. Starting again, or cancelling, drops the earlier answer."""

    def __init__(self, cancel_on: _Signal | None = None) -> None:
        """A widget passes its `destroyed` signal, so that no answer reaches it afterwards."""
        self._awaited: object = None
        self._stop: Cancel | None = None
        if cancel_on is not None:
            cancel_on.connect(lambda: self.cancel())

    @property
    def is_pending(self) -> bool:
        return self._awaited is not None

    def run(self, start: Callable[[Job], Cancel], job: Job) -> None:
        """Starts the job with `start`, such as a scheduler's `run`."""
        answer = self.guard(lambda then, value: then(value))
        on_result, on_refusal = partial(answer, job.on_result), partial(answer, job.on_refusal)
        self._start(partial(start, job._replace(on_result=on_result, on_refusal=on_refusal)))

    def after(self, scheduler: Scheduler, delay_ms: int, then: Callable[[], object]) -> None:
        self._start(partial(scheduler.after, delay_ms, self.guard(then)))

    def guard(self, then: Callable[..., object]) -> Callable[..., None]:
        """Returns a callback that calls `then` only while it is the latest one."""
        self.cancel()
        this = self._awaited = object()

        def answer(*values: object) -> None:
            if self._awaited is this:
                self._awaited = self._stop = None
                then(*values)

        return answer

    def cancel(self) -> None:
        stop, self._awaited, self._stop = self._stop, None, None
        if stop is not None:
            stop()

    def _start(self, start: Callable[[], Cancel]) -> None:
        this, stop = self._awaited, start()
        if self._awaited is this:  # or else it was answered at once
            self._stop = stop


class RequestQueue:
    """Runs the controller's requests one at a time, and sends their events when each is complete.

    So every listener sees the same finished state, whatever their order. A request that a listener
    makes waits in the queue. It is also a `Scheduler`, whose answers wait there like requests.
    """

    def __init__(self, scheduler: Scheduler, after_each: Callable[[], object]) -> None:
        self.scheduler = scheduler
        self.listeners: list[Callable[[GameEvent], object]] = []
        self._after_each = after_each
        self._waiting: deque[Callable[[], object]] = deque()
        self._events: deque[GameEvent] = deque()
        self._is_busy = False

    def emit(self, event: GameEvent) -> None:
        self._events.append(event)

    def submit(self, request: Callable[..., object], *arguments: object) -> None:
        self._waiting.append(partial(request, *arguments))
        if self._is_busy:
            return
        self._is_busy = True
        try:
            while self._waiting:
                self._waiting.popleft()()
                self._after_each()
                while self._events:
                    event = self._events.popleft()
                    for listener in tuple(self.listeners):
                        listener(event)
        finally:
            self._is_busy = False

    def run(self, job: Job) -> Cancel:
        on_result = partial(self.submit, job.on_result)
        on_refusal = partial(self.submit, job.on_refusal)
        return self.scheduler.run(job._replace(on_result=on_result, on_refusal=on_refusal))

    def after(self, delay_ms: int, then: Callable[[], object]) -> Cancel:
        return self.scheduler.after(delay_ms, partial(self.submit, then))
