"""Defines what the reader of each replay format gives, before our rules play its clicks."""

from datetime import datetime, timezone
from enum import IntEnum
from typing import NamedTuple

from qtmines.errors.refusal import Cause, Refusal
from qtmines.play.recording import Ending

MOST_EVENTS = 400_000

RawEvent = tuple[int, str, int, int]
"""An event is milliseconds, its name in RAWVF or ms_toollib (they share most), x and y."""


class EvfMode(IntEnum):
    """The kinds of game, as EVF numbers them. The other formats' kinds are mapped to these."""

    STANDARD = 0
    KNOWN_BOARD = 1
    ASSISTED = 2
    DENSITY = 3
    OPENING = 4
    NO_GUESS = 5
    STRICT_NO_GUESS = 6
    STRICT = 7
    FORGIVING = 8
    LUCKY = 10
    """In this and in 9, any guess that can be safe is made so. We have no such rule."""
    LAST_THAT_REPLAYS = 10
    """Later modes chord by themselves, so their clicks do not replay under our rules."""


class ReplayHeader(NamedTuple):
    """What a file says about its game's rules and ending."""

    ending: Ending | None
    """It is None if the file does not say how the game ended."""
    question_marks: tuple[bool, ...]
    """This and the next list the settings that the game may have had, likeliest first."""
    click_chords: tuple[bool, ...] = (False,)
    tick_ms: int | None = 1
    """This is the step of the program's clock, or None if the file states no final time."""
    has_local_date: bool = False
    """The date is the player's wall clock, with no zone."""
    is_called_unfair: bool = False
    may_be_left: bool = False
    """The file calls every game lost that was not won, a restarted one too."""
    foreign_rule: str = ""
    """This names an option that changed what a click does, and which our rules lack."""


class RawReplay(NamedTuple):
    """A replay as its file has it: the mines, the mouse's events and the header."""

    board: list[str]
    """`*` is a mine."""
    cell_pixels: int
    player: str
    software: str
    mode: int
    """It is an `EvfMode`, or a number that we do not know."""
    started_at_ms: int
    events: list[RawEvent]
    header: ReplayHeader
    ended_at_ms: int = 0


def checked_event_count(count: int) -> int:
    if count > MOST_EVENTS:
        raise Refusal(Cause.REPLAY_TOO_LONG, most=MOST_EVENTS)
    return count


def wall_clock_ms(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int:
    """Takes the time for UTC, as ms_toollib does. Returns 0 if there is no such date."""
    try:
        moment = datetime(year, month, day, hour, minute, second, tzinfo=timezone.utc)
    except ValueError:
        return 0
    return round(moment.timestamp()) * 1000
