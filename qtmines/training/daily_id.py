"""Names each day's three boards, and says what kind of game each is."""

from datetime import date
from enum import Enum
from typing import NamedTuple

from qtmines.engine.kinds import LEVELS, Kind, Logic, Size, Start


class DailySize(Enum):
    """The three boards of a day, smallest first. The values are stored."""

    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


_USUAL = {
    DailySize.SMALL: ("beginner", Logic.SIMPLE),
    DailySize.MEDIUM: ("intermediate", Logic.STANDARD),
    DailySize.LARGE: ("expert", Logic.STANDARD),
}
_ORIGINALS = (
    (DailySize.SMALL, ("beginner", Logic.SIMPLE)),
    (DailySize.MEDIUM, ("normal", Logic.SIMPLE)),
    (DailySize.MEDIUM, ("intermediate", Logic.STANDARD)),
    (DailySize.MEDIUM, ("intermediate", Logic.DEEP)),
    (DailySize.LARGE, ("hard", Logic.STANDARD)),
    (DailySize.LARGE, ("expert", Logic.STANDARD)),
    (DailySize.LARGE, ("expert", Logic.DEEP)),
)
"""From Monday on, the one board that 1.1.0 deals. It takes the place of its size's usual kind."""


class DailyId(NamedTuple):
    """Says which daily board is meant."""

    day: date
    size: DailySize

    @classmethod
    def all_of(cls, day: date) -> list["DailyId"]:
        return [cls(day, size) for size in DailySize]

    @classmethod
    def original(cls, day: date) -> "DailyId":
        """Returns the board that 1.1.0 deals on that day."""
        return cls(day, _ORIGINALS[day.weekday()][0])

    @classmethod
    def with_size(cls, day: date, size: Size) -> "DailyId":
        return next(each for each in cls.all_of(day) if each.kind.size == size)

    @classmethod
    def from_name(cls, name: str) -> "DailyId":
        """Reads what `name` gave. Raises ValueError."""
        text, _, size = name.partition("_")
        day = date.fromisoformat(text)
        return cls(day, DailySize(size)) if size else cls.original(day)

    @property
    def is_original(self) -> bool:
        return self == self.original(self.day)

    @property
    def name(self) -> str:
        """Its key in the history and among the saves. As in 1.1.0, the original's is the date."""
        return str(self.day) if self.is_original else f"{self.day}_{self.size.value}"

    @property
    def kind(self) -> Kind:
        level, logic = _ORIGINALS[self.day.weekday()][1] if self.is_original else _USUAL[self.size]
        return Kind(LEVELS[level], Start.NO_GUESS, logic)
