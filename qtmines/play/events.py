"""What the controller tells a front end: its state, and the events that change it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from qtmines.engine.board import Cell, View
from qtmines.engine.game import MoveResult, Status
from qtmines.engine.gestures import Clicks
from qtmines.engine.kinds import Kind, Size
from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Refusal
from qtmines.play.figures import RecordedGame
from qtmines.play.modes import GameMode
from qtmines.play.recording import Practice

if TYPE_CHECKING:
    from fractions import Fraction

    from qtmines.play.advice import Chances
    from qtmines.play.verdicts import Judgement
    from qtmines.solver.hints import Hint


class GameState(NamedTuple):
    kind: Kind
    mode: GameMode
    status: Status
    practice: tuple[Practice, ...]
    is_ranked: bool
    is_paused: bool
    is_clock_running: bool
    is_dealing: bool
    takes_moves: bool
    can_undo: bool
    can_retry: bool
    can_restore: bool
    has_share_code: bool
    has_hint: bool
    is_watching: bool
    shows_chances: bool

    @property
    def sharing_costs_the_rank(self) -> bool:
        return self.is_ranked and self.status is Status.PLAYING


class DisplayState(NamedTuple):
    """What changes with every press and every second."""

    counter: int
    time_ms: int
    status: Status
    clicks: Clicks
    pressed: frozenset[Cell]
    is_about_to_open: bool


class ExportedGame(NamedTuple):
    """A game as it is given to the clipboard or a file."""

    size: Size
    view: View
    layout: Layout | None
    first_cell: Cell | None


class GameEvent:
    pass


@dataclass(eq=False, repr=False)
class Replaced(GameEvent):
    """Another game is showing."""

    safe_start: Cell | None = None
    """On a retried board the first cell is no longer safe by the rules. This one was."""


@dataclass(eq=False, repr=False)
class KindChosen(GameEvent):
    kind: Kind


class PressChanged(GameEvent):
    """A button went down or up, or dragged its pressed cells along."""


@dataclass(eq=False, repr=False)
class Opened(GameEvent):
    effect: MoveResult


@dataclass(eq=False, repr=False)
class Marked(GameEvent):
    effect: MoveResult


@dataclass(eq=False, repr=False)
class Undone(GameEvent):
    effect: MoveResult


@dataclass(eq=False, repr=False)
class NothingChanged(GameEvent):
    is_out_of_flags: bool = False


@dataclass(eq=False, repr=False)
class Refused(GameEvent):
    refusal: Refusal


@dataclass(eq=False, repr=False)
class MoveRejected(GameEvent):
    """The setup's referee objected to a move, so it was not played."""

    reason: object


class Dealing(GameEvent):
    """The first open waits for a no-guess board."""


@dataclass(eq=False, repr=False)
class DealFailed(GameEvent):
    """The first open waits on, for `play_the_next_best` or a new game."""

    refusal: Refusal


class Began(GameEvent):
    """The clock runs: from the first open, or again after a loss was undone."""


class SiblingBegan(GameEvent):
    """A game that counts has begun, or come back, on a second board."""


class Paused(GameEvent):
    pass


class Resumed(GameEvent):
    pass


@dataclass(eq=False, repr=False)
class BecamePractice(GameEvent):
    why: Practice


class Won(GameEvent):
    pass


class Lost(GameEvent):
    pass


@dataclass(eq=False, repr=False)
class Recorded(GameEvent):
    """The game that was won or lost has been stored, and has its rank."""

    result: RecordedGame


@dataclass(eq=False, repr=False)
class LossJudged(GameEvent):
    judgement: "Judgement"
    view_before: View


class RestorableChanged(GameEvent):
    """A replaced game can now be restored, or no longer."""


class HintAsked(GameEvent):
    pass


@dataclass(eq=False, repr=False)
class HintFound(GameEvent):
    hint: "Hint"
    winning: "Fraction | None"
    """Beside a guess, the chance of winning, if that is known."""


class HintGone(GameEvent):
    pass


class HelpSwitched(GameEvent):
    """The odds, or the solver's play, went on or off."""


@dataclass(eq=False, repr=False)
class ChancesChanged(GameEvent):
    chances: "Chances | None"
