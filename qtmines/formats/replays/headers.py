"""Reads what AVF, RMV and EVF files say about their game, and ms_toollib does not pass on."""

import re
import struct
from typing import NamedTuple

from qtmines.engine.game import Status
from qtmines.formats.mbf import mbf_length
from qtmines.formats.replays.raw import ReplayHeader
from qtmines.play.recording import Ending

EVF_WON, EVF_FAIR, EVF_NO_FLAGS, EVF_CONVERTED = 128, 32, 16, 8
EVF_QUESTION_MARKS_OFF = 128
NEWEST_EVF = 4
_FIRST_EVF_WITH_SETTINGS = 3

_AVF_TITLE = re.compile(rb"(.).\[[0-3]\|[ -~]{1,200}?T(\d{1,7})[.,](\d\d?)\]", re.DOTALL)
_AVF_FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.DOTALL)
_AVF_MARKS_ON, _AVF_SHIFT_CLICK, _AVF_EVENT_BYTES = b"\x11", 11, 8

_RMV_SECTIONS = {1: struct.Struct(">10x6H6x"), 2: struct.Struct(">12x6H6x")}
_RMV_PROPERTIES_SECTION = {1: 5, 2: 4}
_RMV_EVENTS = re.compile(
    rb"(?:[\x01-\x07].{8}|[\x09-\x0e\x12-\x1c]..|\0.{4})*([\x0f-\x11])(...)", re.DOTALL
)
_RMV_ENDINGS = {b"\x0f": Status.LOST, b"\x10": Status.WON, b"\x11": Status.PLAYING}


class EvfFields(NamedTuple):
    """The numbers at the start of an EVF file of any version."""

    summary: int
    settings: int
    rows: int
    columns: int
    mines: int
    cell_pixels: int
    mode: int
    time_ms: int


def read_header(format_name: str, data: bytes) -> ReplayHeader:
    """Raises ValueError, LookupError or struct.error if the file is not sound."""
    return {"AVF": _avf, "RMV": _rmv, "EVF": _evf}[format_name](data)


def evf_fields(data: bytes) -> EvfFields:
    version, head = data[0], data[1:16]
    if version < _FIRST_EVF_WITH_SETTINGS:
        head = head[:1] + bytes(1) + head[1:]
    time = head[11 : 15 if version > 3 else 14]
    return EvfFields._make((*struct.unpack_from(">BBBBHBH", head), int.from_bytes(time, "big")))


def is_evf(data: bytes) -> bool:
    if len(data) <= 30 or data[0] > NEWEST_EVF or len(data) == mbf_length(data):
        return False
    head = evf_fields(data)
    is_a_board = 0 < head.mines < head.rows * head.columns and head.cell_pixels >= 5
    return is_a_board and not head.summary & 0b111


def avf_has_a_shift_click(data: bytes) -> bool:
    title = _AVF_TITLE.search(data)
    first = _AVF_FIRST_EVENT.search(data, title.end()) if title else None
    if first is None:
        return False
    kinds, low, high = (data[first.start() + at :: _AVF_EVENT_BYTES] for at in (0, 2, 6))
    place = kinds.find(_AVF_SHIFT_CLICK)
    # Seconds count from 1, so the events end where both of their bytes are zero.
    return place >= 0 and (0, 0) not in zip(low[: place + 1], high, strict=False)


def _avf(data: bytes) -> ReplayHeader:
    title = _AVF_TITLE.search(data)
    if title is None:
        raise ValueError("no title")
    marks, seconds, decimals = title.groups()
    time_ms = (int(seconds) - 1) * 1000 + int(decimals.ljust(3, b"0"))  # its timer starts at 1
    ending = Ending(None, max(time_ms, 0))
    return ReplayHeader(ending, (marks == _AVF_MARKS_ON,), tick_ms=10, has_local_date=True)


def rmv_mode(data: bytes) -> int:
    return _rmv_sections(data)[0][2]


def _rmv_sections(data: bytes) -> tuple[bytes, int]:
    """Returns the first properties (marks, no flags, mode), and where the events begin."""
    version = data[5]
    sections = _RMV_SECTIONS[version]
    sizes = sections.unpack_from(data)
    start = sections.size + sum(sizes[: _RMV_PROPERTIES_SECTION[version]])
    return data[start : start + 3], sections.size + sum(sizes)


def _rmv(data: bytes) -> ReplayHeader:
    (marks, _, _), events_start = _rmv_sections(data)
    events = _RMV_EVENTS.match(data, events_start)
    if events is None:
        raise ValueError("no last event")
    return ReplayHeader(
        Ending(_RMV_ENDINGS[events[1]], int.from_bytes(events[2], "big")), (bool(marks),)
    )


def _evf(data: bytes) -> ReplayHeader:
    head = evf_fields(data)
    return ReplayHeader(
        Ending(Status.WON if head.summary & EVF_WON else Status.LOST, head.time_ms),
        # Metasweeper has no question marks, yet never sets the bit that says so.
        (False,) if head.settings & EVF_QUESTION_MARKS_OFF else (False, True),
        is_called_unfair=head.summary & (EVF_WON | EVF_FAIR | EVF_CONVERTED) == EVF_WON,
        may_be_left=True,
    )
