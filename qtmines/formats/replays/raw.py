"""What the reader of each replay format gives, before its clicks are played by our rules."""

from datetime import datetime, timezone
from enum import IntEnum
from typing import NamedTuple

from qtmines.play.recording import Ending, Practice

MOST_EVENTS = 400_000

RawEvent = tuple[int, str, int, int]
"""Milliseconds, the event's name in RAWVF or ms_toollib (they share most), x and y."""


class EvfMode(IntEnum):
    STANDARD = 0
    KNOWN_BOARD = 1
    ASSISTED = 2
    DENSITY = 3
    OPENING = 4
    NO_GUESS = 5
    STRICT_NO_GUESS = 6
    """This and the next four change what a guess does."""
    LUCKY = 10
    """Any guess that can be safe is made so."""
    LAST_THAT_REPLAYS = 10
    """Later modes chord by themselves, so their clicks do not replay under our rules."""


def practice_in(mode: int) -> tuple[Practice, ...]:
    """Why a game of this mode does not belong in the classic records."""
    if mode >= EvfMode.STRICT_NO_GUESS:
        return (Practice.GUESSING_RULES,)
    reasons: dict[int, Practice] = {
        EvfMode.KNOWN_BOARD: Practice.RETRY,
        EvfMode.ASSISTED: Practice.HINT,
    }
    return (reasons[mode],) if mode in reasons else ()


class ReplayHeader(NamedTuple):
    ending: Ending | None
    """None if the file says nothing of it."""
    question_marks: tuple[bool, ...]
    """The settings that the game may have had, the likeliest first."""
    click_chords: tuple[bool, ...] = (False,)
    """Likewise."""
    tick_ms: int | None = 1
    """The step of the program's clock. None if the file has no final time but its events'."""
    has_local_date: bool = False
    """The date is the player's wall clock, with no zone."""
    is_called_unfair: bool = False
    may_be_left: bool = False
    """The file calls every game lost that was not won, a restarted one too."""
    foreign_rule: str = ""
    """An option that was on, which changes what a click does, and which our rules lack."""


class RawReplay(NamedTuple):
    board: list[str]
    """`*` is a mine."""
    cell_pixels: int
    player: str
    software: str
    mode: int
    """As EVF numbers them."""
    started_at_ms: int
    events: list[RawEvent]
    header: ReplayHeader
    ended_at_ms: int = 0


def wall_clock_ms(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int:
    """As if it were UTC, which is how ms_toollib gives one. 0 if there is no such date."""
    try:
        moment = datetime(year, month, day, hour, minute, second, tzinfo=timezone.utc)
    except ValueError:
        return 0
    return round(moment.timestamp()) * 1000
