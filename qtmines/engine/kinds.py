"""Board sizes, levels, start modes and no-guess grades."""

from enum import Enum
from typing import NamedTuple

from qtmines.errors.refusal import Cause, Refusal


class Limits(NamedTuple):
    least: int
    rows: int
    columns: int


GAME_LIMITS = Limits(least=2, rows=24, columns=30)
VIEW_LIMITS = Limits(least=1, rows=100, columns=100)
"""For positions and replays, which are looked at but not played."""


class Size(NamedTuple):
    rows: int
    columns: int
    mines: int

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    @property
    def level(self) -> str | None:
        return next((name for name, size in LEVELS.items() if size == self), None)

    def fits(self, limits: Limits = GAME_LIMITS) -> bool:
        return (
            limits.least <= self.rows <= limits.rows
            and limits.least <= self.columns <= limits.columns
        )

    def checked(self, limits: Limits = GAME_LIMITS) -> "Size":
        if not self.fits(limits):
            raise Refusal(
                Cause.SIZE_OUT_OF_RANGE,
                size=f"{self.rows}x{self.columns}",
                least=f"{limits.least}x{limits.least}",
                most=f"{limits.rows}x{limits.columns}",
            )
        if not 1 <= self.mines < self.cells:
            raise Refusal(Cause.MINES_OUT_OF_RANGE, mines=self.mines, most=self.cells - 1)
        return self


LEVELS = {
    "beginner": Size(9, 9, 10),
    "intermediate": Size(16, 16, 40),
    "expert": Size(16, 30, 99),
    "beginner-8x8": Size(8, 8, 10),
    "easy": Size(10, 10, 12),
    "normal": Size(15, 15, 35),
    "hard": Size(20, 20, 80),
    "expert-light": Size(16, 30, 70),
}
CLASSIC_LEVELS = ("beginner", "intermediate", "expert")
DEFAULT_SIZE = LEVELS["beginner"]


class Start(Enum):
    SAFE = "safe"
    OPENING = "opening"
    NO_GUESS = "no-guess"


class Logic(Enum):
    """How much reasoning a no-guess board needs."""

    SIMPLE = "simple"
    STANDARD = "standard"
    DEEP = "deep"


class _KindFields(NamedTuple):
    size: Size
    start: Start
    logic: Logic


class Kind(_KindFields):
    """What games must share to be compared: each kind has its own hero table."""

    __slots__ = ()

    def __new__(
        cls, size: Size, start: Start = Start.SAFE, logic: Logic = Logic.STANDARD
    ) -> "Kind":
        """Only a no-guess board has a grade, so any other is standard."""
        grade = logic if start is Start.NO_GUESS else Logic.STANDARD
        return super().__new__(cls, size, start, grade)

    @property
    def next_best(self) -> "Kind":
        """What to offer when no such no-guess board can be dealt."""
        return Kind(self.size, Start.OPENING if self.logic is Logic.STANDARD else Start.NO_GUESS)

    def menu_order(self) -> tuple[int, Size, int, int]:
        sizes = list(LEVELS.values())
        place = sizes.index(self.size) if self.size in sizes else len(sizes)
        return place, self.size, list(Start).index(self.start), list(Logic).index(self.logic)
