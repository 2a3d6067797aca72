"""Keeps the controller from being entered twice, or acting on an answer that came too late."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from qtmines.errors.refusal import Refusal
from qtmines.play.events import GameEvent
from qtmines.play.ports import Cancel, Job, Scheduler


class RequestQueue:
    """Work is done one piece at a time, and its events are sent only when it is complete.

    So every listener sees the same finished state, whatever their order. What a listener asks
    for meanwhile waits for the next turn.
    """

    def __init__(self, host: Scheduler, after_each: Callable[[], object]) -> None:
        self.host = host
        self.listeners: list[Callable[[GameEvent], object]] = []
        self._after_each = after_each
        self._waiting: deque[Callable[[], object]] = deque()
        self._events: deque[GameEvent] = deque()
        self._is_busy = False

    def tell(self, event: GameEvent) -> None:
        self._events.append(event)

    def take(self, work: Callable[[], object]) -> None:
        self._waiting.append(work)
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


class Errand:
    """One job or one delay at a time. Starting another, or cancelling, drops the last's answer."""

    def __init__(self, turns: RequestQueue) -> None:
        self._queue = turns
        self._wanted: object = None
        self._cancel: Cancel | None = None

    @property
    def is_pending(self) -> bool:
        return self._wanted is not None

    def run(
        self,
        function: Callable[..., object],
        *arguments: object,
        then: Callable[[Any], object] = lambda _: None,
        otherwise: Callable[[Refusal], object] = lambda _: None,
    ) -> None:
        answer = self._begin()
        job = Job(function, arguments, partial(answer, then), partial(answer, otherwise))
        self._cancel = self._queue.host.run(job)

    def after(self, delay_ms: int, then: Callable[[], object]) -> None:
        self._cancel = self._queue.host.after(delay_ms, partial(self._begin(), then))

    def cancel(self) -> None:
        if self._cancel is not None:
            self._cancel()
        self._wanted = self._cancel = None

    def _begin(self) -> Callable[..., None]:
        self.cancel()
        this = self._wanted = object()

        def deliver(then: Callable[..., object], *values: object) -> None:
            if self._wanted is this:
                self._wanted = self._cancel = None
                then(*values)

        return lambda *answer: self._queue.take(partial(deliver, *answer))
