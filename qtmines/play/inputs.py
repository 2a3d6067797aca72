"""The player's timed input, from which a whole game can be played again."""

import struct
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from qtmines.engine.game import Action, Rules
from qtmines.engine.gestures import Button


class Event(IntEnum):
    """The values are stored in recordings: add to them, never change them."""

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


DOWN = {
    Button.LEFT: Event.LEFT_DOWN,
    Button.RIGHT: Event.RIGHT_DOWN,
    Button.MIDDLE: Event.MIDDLE_DOWN,
}
UP = {Button.LEFT: Event.LEFT_UP, Button.RIGHT: Event.RIGHT_UP, Button.MIDDLE: Event.MIDDLE_UP}
WHOLE_CLICK = {Action.OPEN: Event.OPEN, Action.MARK: Event.MARK, Action.CHORD: Event.CHORD}
PLACELESS = frozenset({Event.CANCEL, Event.UNDO, Event.RULES})


class Input(NamedTuple):
    """`x` and `y` count from the board's top left, in the recording's `cell_pixels` a cell."""

    time_ms: int
    event: Event
    x: int = 0
    y: int = 0


def rules_to_bits(rules: Rules) -> int:
    return sum(is_on << place for place, is_on in enumerate(rules))


def rules_from_bits(bits: int) -> Rules:
    return Rules(*(bool(bits >> place & 1) for place in range(len(Rules._fields))))


_STEP = struct.Struct("<BIHH")
_EVENTS = {event.value: event for event in Event}


class InputLog:
    """Inputs, packed as they come, so that saving a long game costs a move nothing.

    Each is kept as its difference from the one before, which compresses well.
    """

    def __init__(self, inputs: Iterable[Input] = ()) -> None:
        self._steps = bytearray()
        self.last = Input(0, Event.POINT)
        for item in inputs:
            self.append(item)

    def append(self, item: Input) -> None:
        last = self.last
        self._steps += _STEP.pack(
            item.event, item.time_ms - last.time_ms, _fold(item.x - last.x), _fold(item.y - last.y)
        )
        self.last = item

    def __len__(self) -> int:
        return len(self._steps) // _STEP.size

    def __iter__(self) -> Iterator[Input]:
        time_ms = x = y = 0
        for code, wait, dx, dy in _STEP.iter_unpack(bytes(self._steps)):
            time_ms, x, y = time_ms + wait, x + _unfold(dx), y + _unfold(dy)
            yield Input(time_ms, _EVENTS[code], x, y)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, InputLog) and self._steps == other._steps

    def copy(self) -> "InputLog":
        twin = InputLog()
        twin._steps, twin.last = self._steps[:], self.last
        return twin

    def to_bytes(self) -> bytes:
        """Byte 0 of every step, then byte 1, and so on: like bytes together compress best."""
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
        for item in log:
            log.last = item
        return log


def _fold(number: int) -> int:
    """0, -1, 1, -2 ... become 0, 1, 2, 3 ..., so that small steps have an empty high byte."""
    return number * 2 if number >= 0 else -number * 2 - 1


def _unfold(number: int) -> int:
    return -(number + 1) // 2 if number & 1 else number // 2
