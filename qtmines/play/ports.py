"""What the controller needs from around it. Each front end brings its own."""

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple, Protocol

from qtmines.errors.refusal import Refusal
from qtmines.play.recording import Recording
from qtmines.play.summary import RecordedGame, Summary

Cancel = Callable[[], object]


class Job(NamedTuple):
    """Slow work. The function, its arguments and its result may cross to another process."""

    function: Callable[..., object]
    arguments: tuple[object, ...]
    on_result: Callable[[Any], object]
    on_refusal: Callable[[Refusal], object]
    on_progress: Callable[[float], object] | None = None


class Scheduler(Protocol):
    """Either may call back at once, or later from its event loop."""

    def run(self, job: Job) -> Cancel: ...

    def after(self, delay_ms: int, then: Callable[[], object]) -> Cancel: ...


class GameStore(Protocol):
    """Recording is quick, and safe from a kill. The slow part waits for `merge_pending`."""

    def record(self, summary: Summary, recording: Recording) -> RecordedGame: ...

    def record_daily(self, day: date, won: bool, time_ms: int) -> None: ...

    def merge_pending(self) -> None: ...


class SaveSlot(Protocol):
    """Holds one unfinished game."""

    @property
    def is_resumed(self) -> bool:
        """If not, it ends with the program, and is here only for an analysis to recognise."""

    @property
    def was_analysed(self) -> bool:
        """An analysis, perhaps in another process, has recognised the game's position."""

    def save(self, snapshot: Recording, /) -> None: ...

    def discard(self) -> None: ...
