"""A game as data: its layout and the player's timed input, from which it can be replayed."""

import struct
import sys
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, IntEnum
from functools import cache
from itertools import accumulate, chain, compress
from operator import sub
from typing import NamedTuple

from qtmines.engine.board import Cell, View
from qtmines.engine.game import Action, Rules, Status
from qtmines.engine.gestures import MouseButton
from qtmines.engine.kinds import Kind, Size
from qtmines.engine.layout import Layout


class InputEvent(IntEnum):
    """The type of an input. The values are stored in recordings: add to them, never change them."""

    POINT = 1
    LEFT_DOWN = 2
    LEFT_UP = 3
    RIGHT_DOWN = 4
    RIGHT_UP = 5
    MIDDLE_DOWN = 6
    MIDDLE_UP = 7
    OPEN = 8
    MARK = 9
    CHORD = 10
    CANCEL = 11
    UNDO = 12
    RULES = 13
    """The options changed; `x` holds them, as `rules_to_bits` gives."""
    SHIFT_LEFT_DOWN = 14
    SOLVER_OPEN = 15
    """An open that the solver chose: a played hint, or a move of Watch the Solver."""


DOWN = {
    MouseButton.LEFT: InputEvent.LEFT_DOWN,
    MouseButton.RIGHT: InputEvent.RIGHT_DOWN,
    MouseButton.MIDDLE: InputEvent.MIDDLE_DOWN,
}
UP = {
    MouseButton.LEFT: InputEvent.LEFT_UP,
    MouseButton.RIGHT: InputEvent.RIGHT_UP,
    MouseButton.MIDDLE: InputEvent.MIDDLE_UP,
}
PRESSES = {event: button for button, event in DOWN.items()} | {
    InputEvent.SHIFT_LEFT_DOWN: MouseButton.LEFT
}
WHOLE_CLICK = {
    Action.OPEN: InputEvent.OPEN,
    Action.MARK: InputEvent.MARK,
    Action.CHORD: InputEvent.CHORD,
}
PLACELESS = frozenset({InputEvent.CANCEL, InputEvent.UNDO, InputEvent.RULES})


class Input(NamedTuple):
    """One timed input. `x` and `y` count from the board's top left, at `cell_pixels` a cell."""

    time_ms: int
    event: InputEvent
    x: int = 0
    y: int = 0


def rules_to_bits(rules: Rules) -> int:
    return sum(is_on << place for place, is_on in enumerate(rules))


def rules_from_bits(bits: int) -> Rules:
    return Rules(*(bool(bits >> place & 1) for place in range(len(Rules._fields))))


_STEP = struct.Struct("<BIHH")
STEP_BYTES = _STEP.size
_EVENTS = {event.value: event for event in InputEvent}
_IS_ACTION = bytes(code != InputEvent.POINT for code in range(256))


class InputLog:
    """Holds inputs, packed as they come, so that saving a long game does not delay a move.

    Each is kept as its difference from the one before, which compresses well.
    """

    def __init__(self, inputs: Iterable[Input] = ()) -> None:
        self._steps = bytearray()
        self.last = Input(0, InputEvent.POINT)
        for item in inputs:
            self.append(item)

    def append(self, item: Input) -> None:
        last = self.last
        self._steps += _STEP.pack(
            item.event,
            item.time_ms - last.time_ms,
            _zigzag(item.x - last.x),
            _zigzag(item.y - last.y),
        )
        self.last = item

    def pop(self) -> Input:
        *earlier, last = self.since(max(len(self) - 2, 0))
        del self._steps[-_STEP.size :]
        self.last = earlier[0] if earlier else Input(0, InputEvent.POINT)
        return last

    def extend(
        self,
        times: Sequence[int],
        events: Sequence[InputEvent],
        xs: Sequence[int],
        ys: Sequence[int],
    ) -> None:
        """Adds many inputs, given by column, several times as fast as `append` does."""
        last, zigzag = self.last, cache(_zigzag)
        waits = map(sub, times, chain([last.time_ms], times))
        across = map(zigzag, map(sub, xs, chain([last.x], xs)))
        down = map(zigzag, map(sub, ys, chain([last.y], ys)))
        self._steps += b"".join(map(_STEP.pack, events, waits, across, down))
        if events:
            self.last = Input(times[-1], events[-1], xs[-1], ys[-1])

    def __len__(self) -> int:
        return len(self._steps) // _STEP.size

    def __iter__(self) -> Iterator[Input]:
        time_ms = x = y = 0
        for code, wait, dx, dy in _STEP.iter_unpack(bytes(self._steps)):
            time_ms, x, y = time_ms + wait, x + _unzigzag(dx), y + _unzigzag(dy)
            yield Input(time_ms, _EVENTS[code], x, y)

    def since(self, count: int) -> list[Input]:
        """Returns the inputs after the first `count`, without decoding the earlier ones."""
        time_ms, _, x, y = self.last
        found = []
        for code, wait, dx, dy in reversed([*_STEP.iter_unpack(self._steps[count * _STEP.size :])]):
            found.append(Input(time_ms, _EVENTS[code], x, y))
            time_ms, x, y = time_ms - wait, x - _unzigzag(dx), y - _unzigzag(dy)
        return found[::-1]

    @property
    def action_count(self) -> int:
        return len(self) - self._steps[:: _STEP.size].count(InputEvent.POINT)

    def actions(self) -> Iterator[Input]:
        """Yields all but the pointer's moves, which are most of a log and are skipped quickly."""
        codes = self._steps[:: _STEP.size]
        times, xs, ys = map(accumulate, self._differences())
        rows = zip(times, codes, xs, ys, strict=True)
        for time_ms, code, x, y in compress(rows, codes.translate(_IS_ACTION)):
            yield Input(time_ms, _EVENTS[code], x, y)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, InputLog) and self._steps == other._steps

    def copy(self) -> "InputLog":
        twin = InputLog()
        twin._steps, twin.last = self._steps[:], self.last
        return twin

    def to_bytes(self) -> bytes:
        """Returns byte 0 of every step, then byte 1, and so on, which compresses best."""
        return b"".join(self._steps[place :: _STEP.size] for place in range(_STEP.size))

    @classmethod
    def from_bytes(cls, data: bytes) -> "InputLog":
        count, rest = divmod(len(data), _STEP.size)
        if rest or not set(data[:count]) <= _EVENTS.keys():
            raise ValueError("not an input log")
        log = cls()
        log._steps = bytearray(len(data))
        for place in range(_STEP.size):
            log._steps[place :: _STEP.size] = data[place * count : (place + 1) * count]
        if count:
            time_ms, x, y = map(sum, log._differences())
            log.last = Input(time_ms, _EVENTS[data[count - 1]], x, y)
        return log

    def _differences(self) -> tuple[Iterable[int], Iterable[int], Iterable[int]]:
        unzigzag = cache(_unzigzag)
        return (
            self._field(1, "I"),
            map(unzigzag, self._field(5, "H")),
            map(unzigzag, self._field(7, "H")),
        )

    def _field(self, offset: int, type_code: str) -> Iterable[int]:
        """Returns one field of every step, in half the time that unpacking the steps takes."""
        numbers = array(type_code)
        packed = bytearray(len(self) * numbers.itemsize)
        for place in range(numbers.itemsize):
            packed[place :: numbers.itemsize] = self._steps[offset + place :: _STEP.size]
        numbers.frombytes(packed)
        if sys.byteorder == "big":
            numbers.byteswap()
        return numbers


def _zigzag(number: int) -> int:
    """Zigzag-encodes 0, -1, 1, -2 as 0, 1, 2, 3, so that small steps have a zero high byte."""
    return number * 2 if number >= 0 else -number * 2 - 1


def _unzigzag(number: int) -> int:
    return -(number + 1) // 2 if number & 1 else number // 2


CELL_PIXELS = 32
"""Our own games record the pointer at this scale, whatever the zoom."""


class Practice(Enum):
    """Why a game is not ranked. The values are stored in recordings."""

    RETRY = "retry"
    SEED = "seed"
    CODE = "code"
    LOADED = "loaded"
    HINT = "hint"
    SOLVER = "solver"
    PROBABILITIES = "probabilities"
    ANALYSED = "analysed"
    UNDO = "undo"
    COPIED = "copied"
    FLAG_WIN = "flag-win"
    RACE = "race"
    BBBV_MAXIMUM = "3bv-maximum"
    GUESSING_RULES = "guessing-rules"
    """Another program moved the mines, to spare a guess or to punish one."""


class Original(NamedTuple):
    """The file that an imported game came from."""

    name: str
    packed: bytes
    """Its content, compressed by zlib."""


class Ending(NamedTuple):
    """How a game ended, and after how long."""

    status: Status | None
    """None where a file does not say."""
    time_ms: int


class Disagreement(NamedTuple):
    """How another program's file says that its game ended, and how its clicks end by our rules."""

    recorded: Ending
    played: Ending

    @property
    def standing(self) -> Ending:
        """The ending that counts: ours, unless our rules leave a finished game unfinished."""
        is_cut_off = _is_over(self.recorded) and not _is_over(self.played)
        return self.recorded if is_cut_off else self.played


def _is_over(ending: Ending) -> bool:
    return ending.status is not None and ending.status.is_over


@dataclass(frozen=True)
class Recording:
    """All that is needed to resume or replay a game."""

    kind: Kind
    rules: Rules = field(default_factory=Rules)
    """The rules at the first input. Later changes are inputs."""
    layout: Layout | None = None
    view: View | None = None
    """What was already showing at the start, if anything."""
    inputs: InputLog = field(default_factory=InputLog)
    practice: tuple[Practice, ...] = ()
    was_paused: bool = False
    elapsed_ms: int = 0
    started_at_ms: int = 0
    """Milliseconds since 1970."""
    player: str = ""
    software: str = ""
    """The program that recorded it; empty for qtmines."""
    cell_pixels: int = CELL_PIXELS
    original: Original | None = None
    disagreement: Disagreement | None = None
    mode: str = ""
    """The name of its `GameMode`; empty if it was not played here."""
    day: date | None = None
    """The date of a daily board, if this try at it counts."""
    ended_at_ms: int = field(default=0, compare=False)
    """It is 0 if unknown. A pause may lie before it, so the history stores it separately."""

    @property
    def is_ended_by_solver(self) -> bool:
        return self.inputs.last.event is InputEvent.SOLVER_OPEN

    @property
    def may_rank(self) -> bool:
        return not self.practice and self.disagreement is None


def cell_at(x: int, y: int, size: Size, cell_pixels: int = CELL_PIXELS) -> Cell | None:
    row, column = y // cell_pixels, x // cell_pixels
    return (row, column) if 0 <= row < size.rows and 0 <= column < size.columns else None


def centre_of(cell: Cell, cell_pixels: int = CELL_PIXELS) -> tuple[int, int]:
    return cell[1] * cell_pixels + cell_pixels // 2, cell[0] * cell_pixels + cell_pixels // 2
