"""Reads MVF, the replays of Minesweeper Clone, in the layouts of all its versions.

An MVF holds no clicks, but samples of the mouse: the time, the buttons that are down, the place.
"""

import re
import struct
from collections.abc import Iterable, Iterator
from io import BytesIO
from math import cos, sin, sqrt
from typing import NamedTuple

from qtmines.engine.game import Status
from qtmines.engine.kinds import VIEW_LIMITS, Size
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.files import decode_text
from qtmines.formats.mbf import mbf_length
from qtmines.formats.replays.raw import (
    EvfMode,
    RawEvent,
    RawReplay,
    ReplayHeader,
    checked_event_count,
    wall_clock_ms,
)
from qtmines.play.recording import Ending

CLONE = "Minesweeper Clone"
_SIGNATURE = b"\x11" + CLONE.encode()
_ERASED_SIGNATURE = b"\0\0"
"""An altered Clone 0.97 writes this, and its game follows at byte 7."""
_EARLY_BOARDS = (b"\x08\x08\0\x0a", b"\x10\x10\0\x28", b"\x1e\x10\0\x63")
"""Before 0.97 there is no signature. A file begins as an MBF of one of the three levels does."""
_EARLY_LEAST_TAIL = 23
_EARLY_NAME = rb"(?P<name>[^\0-\x1f]{100})"
_EARLY_DIGITS = rb"[ -9]{9}\d"
_EARLY_TAILS = (
    (125, _EARLY_NAME + rb"\0.{20}\0"),  # 0.8 to 0.96
    (113, _EARLY_NAME + _EARLY_DIGITS),  # 0.76
    (13, b"(?P<name>)" + _EARLY_DIGITS),
)
"""Each is a length, and the pattern of what follows the final time: a name and a checksum."""
_EARLY_SAMPLE = struct.Struct(">HBBHH")

_CELL_PIXELS = 16
_LEFT, _MIDDLE, _RIGHT = 1, 2, 4
_BUTTONS = ((_LEFT, "l"), (_RIGHT, "r"), (_MIDDLE, "m"))
_MODES = {1: EvfMode.STANDARD, 2: EvfMode.DENSITY, 3: EvfMode.KNOWN_BOARD}


class _Sample(NamedTuple):
    time_ms: int
    buttons: int
    x: int
    y: int


class _Fields(BytesIO):
    def take(self, layout: str) -> tuple[int, ...]:
        return struct.unpack(f">{layout}", self.exactly(struct.calcsize(f">{layout}")))

    def number(self, length: int) -> int:
        return int.from_bytes(self.exactly(length), "big")

    def text(self) -> str:
        return decode_text(self.exactly(self.number(1)), has_names=True)

    def exactly(self, length: int) -> bytes:
        if len(data := self.read(length)) < length:
            raise _unreadable()
        return data


def is_mvf(data: bytes) -> bool:
    least_early = mbf_length(data) + _EARLY_LEAST_TAIL
    return data.startswith(_SIGNATURE) or (
        data.startswith(_EARLY_BOARDS) and len(data) >= least_early
    )


def read_mvf(data: bytes) -> RawReplay:
    fields = _Fields(data)
    if data.startswith(_EARLY_BOARDS):
        return _before_097(fields, data)
    if data.startswith(_ERASED_SIGNATURE):
        fields.seek(7)
        return _since_097(fields, CLONE, is_097=True)._replace(mode=EvfMode.ASSISTED)
    if not data.startswith(_SIGNATURE):
        raise _unreadable()
    _program, years, _author, version = (fields.text() for _ in range(4))
    fields.exactly(3)
    match years[-4:]:
        case "2005":
            return _since_097(fields, "0.97 beta", is_097=True)
        case "2006" | "2007":
            return _since_097(fields, f"{CLONE} {version}", is_097=False)
        case "2008":  # "Funny Mode", an altered 0.97 whose boards are known beforehand
            fields.seek(74)
            return _since_097(fields, CLONE, is_097=True)._replace(mode=EvfMode.KNOWN_BOARD)
    raise Refusal(Cause.UNSUPPORTED_VERSION, format="MVF")


def _before_097(fields: _Fields, data: bytes) -> RawReplay:
    board = _board(fields, counts_from=0)
    marks = fields.number(1)
    for length, pattern in _EARLY_TAILS:
        if tail := re.fullmatch(rb"(..)([\0-\x63])" + pattern, data[-length:], re.DOTALL):
            break
    else:
        raise _unreadable()
    time_ms = int.from_bytes(tail[1], "big") * 1000 + tail[2][0] * 10
    count = max(len(data) - length - fields.tell(), 0) // _EARLY_SAMPLE.size
    samples = _early_samples(fields.read(checked_event_count(count) * _EARLY_SAMPLE.size), time_ms)
    header = ReplayHeader(Ending(None, time_ms), (bool(marks),), tick_ms=10)
    player = decode_text(tail["name"].rstrip(b" "), has_names=True)
    return RawReplay(
        board, _CELL_PIXELS, player, CLONE, EvfMode.STANDARD, 0, _events(samples), header
    )


def _early_samples(data: bytes, final_ms: int) -> Iterator[_Sample]:
    """Stops where the time runs back: no count is recorded, and stale samples may follow."""
    last = _Sample(0, 0, 0, 0)
    for seconds, hundredths, buttons, x, y in _EARLY_SAMPLE.iter_unpack(data):
        # The high byte is undocumented, so it is believed only where the game needs it.
        time_ms = (seconds if final_ms >= 256_000 else seconds & 0xFF) * 1000 + hundredths * 10
        if not last.time_ms <= time_ms <= final_ms:
            break
        yield (last := _Sample(time_ms, buttons, x, y))
    yield last._replace(buttons=0)  # the last release may be missing


def _since_097(fields: _Fields, software: str, *, is_097: bool) -> RawReplay:
    month, day, year, hour, minute, second, _level, mode = fields.take("BBHBBBBB")
    if is_097:
        seconds, hundredths, bbbv, solved = fields.take("HBHH6x")
        status = Status.WON if solved == bbbv else Status.LOST
        ending = Ending(status, seconds * 1000 + hundredths * 10)
    else:
        ending = Ending(None, fields.number(3))
    marks = fields.number(1)
    board, player = _board(fields, counts_from=1), fields.text()
    key, count, width = fields.number(2), checked_event_count(fields.number(3)), 5 if is_097 else 6
    words = _unshuffled(fields.exactly(count * width), key, width)
    return RawReplay(
        board,
        _CELL_PIXELS,
        player,
        software,
        _MODES.get(mode, EvfMode.ASSISTED),
        wall_clock_ms(year, month, day, hour, minute, second),
        _events(map(_sample_of_097 if is_097 else _sample_of_2006, words)),
        ReplayHeader(ending, (bool(marks),), tick_ms=10 if is_097 else 1, has_local_date=True),
    )


def _board(fields: _Fields, counts_from: int) -> list[str]:
    columns, rows, mines = fields.take("BBH")
    Size(rows, columns, mines).checked(VIEW_LIMITS)
    places = set(struct.iter_unpack("BB", fields.exactly(2 * mines)))
    board = [
        "".join(".*"[(x + counts_from, y + counts_from) in places] for x in range(columns))
        for y in range(rows)
    ]
    if "".join(board).count("*") != mines:  # one is off the board, or listed twice
        raise _unreadable()
    return board


def _unshuffled(data: bytes, key: int, width: int) -> Iterator[int]:
    """Yields each sample as a number. Its bits are stored in an order that the key gives."""
    root, other_root = sqrt(key), sqrt(key + 1000)
    angle, other_angle = sqrt(root + 1000), sqrt(other_root + 1000)
    waves = (
        cos(angle + 1000),
        sin(sqrt(other_root)),
        cos(angle),
        sin(sqrt(root) + 1000),
        cos(other_angle),
        sin(other_angle),
    )
    digits = "".join(f"{round(abs(wave) * 10**8):08}"[:8] for wave in waves[:width])
    order = sorted(range(8 * width), key=digits.__getitem__)
    worth = [1 << order.index(place) for place in range(8 * width)]
    tables = [
        [sum(worth[8 * place + bit] for bit in range(8) if byte >> bit & 1) for byte in range(256)]
        for place in range(width)
    ]
    columns = (map(table.__getitem__, data[place::width]) for place, table in enumerate(tables))
    return map(sum, zip(*columns, strict=True))


def _sample_of_097(word: int) -> _Sample:
    time_ms = (word >> 28 & 0x3FF) * 1000 + (word >> 21 & 0x7F) * 10
    return _Sample(time_ms, _buttons(word), word >> 12 & 0x1FF, word >> 3 & 0x1FF)


def _sample_of_2006(word: int) -> _Sample:
    x, y = (word >> 14 & 0x7FF) - 32, (word >> 3 & 0x7FF) - 32
    return _Sample(word >> 25 & 0x3FFFFF, _buttons(word), x, y)


def _buttons(word: int) -> int:
    return (word & 1) * _RIGHT | word & _MIDDLE | (word >> 2 & 1) * _LEFT


def _events(samples: Iterable[_Sample]) -> list[RawEvent]:
    """Lists what changed from each sample to the next: the move, then presses, then releases."""
    events: list[RawEvent] = []
    held, place = 0, None
    for time_ms, buttons, x, y in samples:
        if (x, y) != place:
            events.append((time_ms, "mv", x, y))
        if buttons != held:
            for changed, action in ((buttons & ~held, "c"), (held & ~buttons, "r")):
                events += [(time_ms, key + action, x, y) for bit, key in _BUTTONS if changed & bit]
            checked_event_count(len(events))
        held, place = buttons, (x, y)
    return events


def _unreadable() -> Refusal:
    return Refusal(Cause.REPLAY_UNREADABLE, format="MVF")
