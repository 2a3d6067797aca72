"""A game as data: its layout, its timed input, and the facts around them."""

from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from typing import NamedTuple

from qtmines.engine.game import Rules, Status
from qtmines.engine.grid import Cell
from qtmines.engine.kinds import Kind, Size
from qtmines.engine.layout import Layout
from qtmines.engine.symbols import View
from qtmines.play.inputs import InputLog

CELL_PIXELS = 32
"""Our own games record the pointer at this scale, whatever the zoom."""


class Practice(Enum):
    """Why a game is not ranked. The values are stored in recordings."""

    RETRY = "retry"
    SEED = "seed"
    CODE = "code"
    LOADED = "loaded"
    HINT = "hint"
    PROBABILITIES = "probabilities"
    ANALYSED = "analysed"
    UNDO = "undo"
    COPIED = "copied"
    FLAG_WIN = "flag-win"
    GUESSING_RULES = "guessing-rules"
    """Another program moved the mines, to spare a guess or to punish one."""


class Original(NamedTuple):
    """The file that an imported game came from."""

    name: str
    packed: bytes
    """Its content, compressed by zlib."""


class Ending(NamedTuple):
    status: Status | None
    """None where a file does not say."""
    time_ms: int


class Disagreement(NamedTuple):
    """How another program's file says that its game ended, and how its clicks end by our rules."""

    recorded: Ending
    played: Ending

    @property
    def standing(self) -> Ending:
        """Ours, unless they leave unfinished a game that the file saw to its end."""
        is_cut_off = _is_over(self.recorded) and not _is_over(self.played)
        return self.recorded if is_cut_off else self.played


def _is_over(ending: Ending) -> bool:
    return ending.status is not None and ending.status.is_over


@dataclass(frozen=True)
class Recording:
    kind: Kind
    rules: Rules = field(default_factory=Rules)
    """As they were at the first input; later changes are inputs."""
    layout: Layout | None = None
    view: View | None = None
    """What was already showing at the start, if anything."""
    inputs: InputLog = field(default_factory=InputLog)
    practice: tuple[Practice, ...] = ()
    was_paused: bool = False
    elapsed_ms: int = 0
    started_at_ms: int = 0
    """Since 1970."""
    player: str = ""
    software: str = ""
    """The program that recorded it; empty for qtmines."""
    cell_pixels: int = CELL_PIXELS
    original: Original | None = None
    disagreement: Disagreement | None = None
    mode: str = ""
    """The name of its `Mode`; empty if it was not played here."""
    day: date | None = None
    """It is the first try at this day's board."""
    ended_at_ms: int = field(default=0, compare=False)
    """If it is known, since a pause may lie between. The history stores it beside the recording."""

    @property
    def may_rank(self) -> bool:
        return not self.practice and self.disagreement is None


def cell_at(x: int, y: int, size: Size, cell_pixels: int = CELL_PIXELS) -> Cell | None:
    row, column = y // cell_pixels, x // cell_pixels
    return (row, column) if 0 <= row < size.rows and 0 <= column < size.columns else None


def centre_of(cell: Cell, cell_pixels: int = CELL_PIXELS) -> tuple[int, int]:
    return cell[1] * cell_pixels + cell_pixels // 2, cell[0] * cell_pixels + cell_pixels // 2
