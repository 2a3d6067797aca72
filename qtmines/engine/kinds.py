"""Board sizes, levels and start modes."""

from enum import Enum
from typing import NamedTuple

from qtmines.refusal import Cause, Refusal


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
DEFAULT_SIZE = LEVELS["beginner"]


class Start(Enum):
    SAFE = "safe"
    OPENING = "opening"
    NO_GUESS = "no-guess"


class Kind(NamedTuple):
    """What games must share to be compared: each kind has its own hero table."""

    size: Size
    start: Start = Start.SAFE

    def menu_order(self) -> tuple[int, Size, int]:
        sizes = list(LEVELS.values())
        place = sizes.index(self.size) if self.size in sizes else len(sizes)
        return place, self.size, list(Start).index(self.start)
