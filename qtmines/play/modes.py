"""The ways to play, as values. The controller asks a mode what to do, and never which it is."""

from collections.abc import Callable
from datetime import date
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from qtmines.engine.board import Cell, Symbol, View, VisibleBoard, count_open, without_loss
from qtmines.engine.game import Move
from qtmines.engine.kinds import Guessing, Kind
from qtmines.engine.layout import Layout
from qtmines.play.recording import Practice

if TYPE_CHECKING:
    from qtmines.play.race import Race


class GameMode(NamedTuple):
    """How the controller treats a game: whether it ranks, is saved and enters the history."""

    name: str
    ranks: bool = False
    """The game is ranked until the player uses help."""
    is_saved: bool = False
    """An unfinished game is saved for the next start."""
    enters_history: bool = False
    explains_a_loss: bool = True


CLASSIC = GameMode("classic", ranks=True, is_saved=True, enters_history=True)
PRACTICE = GameMode("practice", is_saved=True, enters_history=True)
EXERCISE = GameMode("exercise", explains_a_loss=False)
DAILY = GameMode("daily", is_saved=True)
MODES = {mode.name: mode for mode in (CLASSIC, PRACTICE, EXERCISE, DAILY)}
"""The names are stored in recordings."""

MoveValidator = Callable[[VisibleBoard, Move], object | None]
"""It sees each move before it is played. Any answer but None is a reason to reject the move."""
Dealer = Callable[[Kind, Cell, Random], Layout]
"""It lays the mines of a no-guess board in a worker, in place of the usual deal."""


class BbbvRange(NamedTuple):
    """The 3BV that a dealt board must have. The default allows any."""

    least: int = 0
    most: int | None = None


ANY_BBBV = BbbvRange()


class GameSetup(NamedTuple):
    """How a game begins. With no layout, the mines are laid at the first open."""

    kind: Kind
    mode: GameMode = CLASSIC
    seed: int | None = None
    layout: Layout | None = None
    view: View | None = None
    first: Cell | None = None
    """A cell that is opened for the player."""
    why_practice: Practice | None = None
    validator: MoveValidator | None = None
    day: date | None = None
    """The date of a daily board, if this try at it counts."""
    dealer: Dealer | None = None
    safe_start: Cell | None = None
    """A cell that is marked as the one to begin with."""
    race: "Race | None" = None

    @property
    def is_ordinary(self) -> bool:
        """Whether it asks only for a kind: no seed, board, lesson or goal decides its mines."""
        return self == GameSetup(self.kind)


def practice_on(
    kind: Kind, layout: Layout, why: Practice, view: View | None = None, first: Cell | None = None
) -> GameSetup:
    """Sets up a practice game. A view with nothing open, or nothing left to open, is dropped."""
    if view is not None:
        view = without_loss(view)
        is_finished = count_open(view) == kind.size.cells - kind.size.mines
        if is_finished or set("".join(view)) == {Symbol.COVERED}:
            view = None
    return GameSetup(kind, PRACTICE, layout=layout, view=view, first=first, why_practice=why)


def race_on(race: "Race") -> GameSetup:
    """The rule is classic, since a fair one would move the mines from under the ghost."""
    recording = race.playback.recording
    kind = recording.kind.changed(Guessing.CLASSIC)
    setup = practice_on(kind, race.playback.layout, Practice.RACE, recording.view)
    return setup._replace(race=race, safe_start=race.safe_start)


def exercise_on(
    kind: Kind, layout: Layout, view: View, validator: MoveValidator, first: Cell | None = None
) -> GameSetup:
    return GameSetup(kind, EXERCISE, layout=layout, view=view, first=first, validator=validator)
