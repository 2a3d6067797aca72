"""The terminal has no event loop and nothing to paint, so it waits for all work."""

from collections.abc import Callable
from functools import partial

from qtmines.errors.refusal import Refusal
from qtmines.play.jobs import Cancel, Job
from qtmines.system.interrupts import interrupts_held_back

_NEVER_FROM_MS = 1000
"""So long a delay is for work that repeats while the clock runs."""


class TerminalHost:
    """Ctrl+C can stop a slow job, but not a turn, which it could leave half recorded."""

    def __init__(self) -> None:
        self._jobs: list[Job] = []

    def request(self, turn: Callable[[], object]) -> None:
        """Returns once the jobs that the turn began are done too."""
        with interrupts_held_back():
            turn()
        while self._jobs:
            answer = _work_out(self._jobs.pop(0))
            with interrupts_held_back():
                answer()

    def run(self, job: Job) -> Cancel:
        def cancel() -> None:
            self._jobs = [other for other in self._jobs if other is not job]

        self._jobs.append(job)
        return cancel

    def after(self, delay_ms: int, then: Callable[[], object]) -> Cancel:
        if delay_ms < _NEVER_FROM_MS:
            then()
        return _too_late


def _work_out(job: Job) -> Callable[[], object]:
    try:
        return partial(job.on_result, job.function(*job.arguments))
    except Refusal as refusal:
        return partial(job.on_refusal, refusal)


def _too_late() -> None:
    pass
