"""A game as data: its layout, its timed input, and the facts around them."""

from dataclasses import dataclass, field, replace
from enum import Enum

from qtmines.engine.game import Rules
from qtmines.engine.grid import Cell
from qtmines.engine.kinds import Kind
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
    UNDO = "undo"
    COPIED = "copied"
    FLAG_WIN = "flag-win"


@dataclass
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

    def cell_at(self, x: int, y: int) -> Cell | None:
        row, column = y // self.cell_pixels, x // self.cell_pixels
        size = self.kind.size
        return (row, column) if 0 <= row < size.rows and 0 <= column < size.columns else None

    def centre_of(self, cell: Cell) -> tuple[int, int]:
        pixels = self.cell_pixels
        return cell[1] * pixels + pixels // 2, cell[0] * pixels + pixels // 2

    def copy(self) -> "Recording":
        return replace(self, inputs=self.inputs.copy())
