"""Board sizes and levels, and the kind of a game: its size, start mode, grade and guessing rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum
from typing import Any, NamedTuple

from qtmines.errors.refusal import Cause, Refusal


class Limits(NamedTuple):
    """The shortest side that a board may have, and its most rows and columns."""

    least: int
    rows: int
    columns: int

    def allow(self, rows: int, columns: int) -> bool:
        return self.least <= rows <= self.rows and self.least <= columns <= self.columns

    def check(self, rows: int, columns: int) -> None:
        if not self.allow(rows, columns):
            raise Refusal(
                Cause.SIZE_OUT_OF_RANGE,
                size=f"{rows}x{columns}",
                least=f"{self.least}x{self.least}",
                most=f"{self.rows}x{self.columns}",
            )


GAME_LIMITS = Limits(least=2, rows=24, columns=30)
VIEW_LIMITS = Limits(least=1, rows=100, columns=100)
"""These apply to positions and replays, which are looked at but not played."""


class Size(NamedTuple):
    """A board's rows, columns and number of mines."""

    rows: int
    columns: int
    mines: int

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    @property
    def density(self) -> float:
        return self.mines / self.cells

    @property
    def level(self) -> str | None:
        return next((name for name, size in LEVELS.items() if size == self), None)

    def fits(self, limits: Limits = GAME_LIMITS) -> bool:
        return limits.allow(self.rows, self.columns)

    def checked(self, limits: Limits = GAME_LIMITS) -> "Size":
        limits.check(self.rows, self.columns)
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
    "evil": Size(20, 30, 130),
}
CLASSIC_LEVELS = ("beginner", "intermediate", "expert")
DEFAULT_SIZE = LEVELS["beginner"]


def suggested_mines(rows: int, columns: int) -> int:
    """Returns a level's mines for its shape, else a density that grows as the levels' does."""
    for size in LEVELS.values():
        if {rows, columns} == {size.rows, size.columns}:
            return size.mines
    small, middle, large = (LEVELS[level] for level in CLASSIC_LEVELS)
    cells = rows * columns
    low, high = (small, middle) if cells < middle.cells else (middle, large)
    share = min(max((cells - low.cells) / (high.cells - low.cells), 0), 1)
    return max(1, round(cells * (low.density + share * (high.density - low.density))))


class Start(Enum):
    """What the first click can count on."""

    SAFE = "safe"
    OPENING = "opening"
    NO_GUESS = "no-guess"


class Logic(Enum):
    """How much reasoning a no-guess board needs."""

    SIMPLE = "simple"
    STANDARD = "standard"
    DEEP = "deep"


class Guessing(Enum):
    """What becomes of a click on a cell that is not proven safe."""

    CLASSIC = "classic"
    FORGIVING = "forgiving"
    """A forced guess is always safe."""
    STRICT = "strict"
    """A forced guess is always safe, and any other always loses."""


@dataclass(frozen=True)
class Kind:
    """What games must share to be compared. Each kind has its own hero table and statistics.

    Every field after `size` is an option: an enum of its own, whose values are stored. The saves,
    the hero board, the history, the settings, JSON and the command line all go by `KIND_OPTIONS`,
    so a field that is added here reaches them all. Its default must be how games were played
    before it existed.
    """

    size: Size
    start: Start = Start.SAFE
    logic: Logic = Logic.STANDARD
    guessing: Guessing = Guessing.CLASSIC
    chosen_guessing: Guessing = field(init=False, compare=False, repr=False)
    """The rule that was asked for. `changed` keeps it, so forgiving outlasts no-guess boards."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "chosen_guessing", self.guessing)
        if self.start is not Start.NO_GUESS:  # only a no-guess board has a grade
            object.__setattr__(self, "logic", Logic.STANDARD)
        elif self.guessing is Guessing.FORGIVING:  # there is nothing to forgive
            object.__setattr__(self, "guessing", Guessing.CLASSIC)

    @classmethod
    def from_options(cls, size: Size, stored: Mapping[str, object]) -> "Kind":
        """Reads what `options` gave. A missing option has its default. Raises ValueError."""
        return cls(size, *(type(d)(stored.get(name, d)) for name, d in KIND_OPTIONS.items()))

    def options(self) -> dict[str, str]:
        """Returns the options by name, as they are stored and printed."""
        return {name: getattr(self, name).value for name in KIND_OPTIONS}

    @property
    def choices(self) -> list[Enum]:
        """The options as the player chose them, in the order of `KIND_OPTIONS`."""
        chosen = {"guessing": self.chosen_guessing}
        return [chosen.get(name) or getattr(self, name) for name in KIND_OPTIONS]

    def changed(self, *values: Size | Enum | None) -> "Kind":
        """Returns a copy in which each value replaces the field of its type. None is skipped."""
        changes: dict[str, Any] = {_FIELD_NAMES[type(value)]: value for value in values if value}
        return replace(self, **{"guessing": self.chosen_guessing, **changes})

    @property
    def luck_can_lose(self) -> bool:
        """Whether a player who makes no mistake can still lose."""
        return self.guessing is Guessing.CLASSIC and self.start is not Start.NO_GUESS

    @property
    def next_best(self) -> "Kind":
        """The kind to offer when no such no-guess board can be dealt."""
        return self.changed(Start.OPENING if self.logic is Logic.STANDARD else Logic.STANDARD)

    def menu_order(self) -> tuple[int, Size, list[int]]:
        sizes = list(LEVELS.values())
        place = sizes.index(self.size) if self.size in sizes else len(sizes)
        options: list[Enum] = [getattr(self, name) for name in KIND_OPTIONS]
        return place, self.size, [list(type(option)).index(option) for option in options]


KIND_OPTIONS: dict[str, Any] = {each.name: each.default for each in fields(Kind)[1:] if each.init}
"""Each option's name, with its default."""
_FIELD_NAMES = {Size: "size"} | {type(default): name for name, default in KIND_OPTIONS.items()}
