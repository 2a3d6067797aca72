"""What the controller tells a front end: its state, and the events that change it.

An event is sent only when all its consequences are in place.
"""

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
    """What the game is, and what the player can do with it now."""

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
    is_repeated: bool
    """New Game deals what `Controller.repeat` was given."""

    @property
    def sharing_costs_the_rank(self) -> bool:
        return self.is_ranked and self.status is Status.PLAYING


class DisplayState(NamedTuple):
    """What the header and the pressed cells show. It changes with every press and every second."""

    counter: int
    time_ms: int
    status: Status
    clicks: Clicks
    pressed: frozenset[Cell]
    is_about_to_open: bool
    share_opened: float


class ExportedGame(NamedTuple):
    """A game as it is given to the clipboard or a file."""

    size: Size
    view: View
    layout: Layout | None
    first_cell: Cell | None


class GameEvent:
    """The base class of all that the controller sends to its listeners."""


@dataclass(eq=False, repr=False)
class Replaced(GameEvent):
    """Another game is showing."""

    safe_start: Cell | None = None
    """On a retried or raced board, the cell that it was begun with. No other is sure to be safe."""


@dataclass(eq=False, repr=False)
class KindChosen(GameEvent):
    """The player started a new game of this kind, which should be remembered."""

    kind: Kind


class PressChanged(GameEvent):
    """A button went down or up, or dragged its pressed cells along."""


@dataclass(eq=False, repr=False)
class Opened(GameEvent):
    """A move opened cells."""

    effect: MoveResult


@dataclass(eq=False, repr=False)
class Marked(GameEvent):
    """A move placed or removed marks."""

    effect: MoveResult


@dataclass(eq=False, repr=False)
class Undone(GameEvent):
    """The last move was taken back."""

    effect: MoveResult


@dataclass(eq=False, repr=False)
class NothingChanged(GameEvent):
    """A move left the board as it was."""

    is_out_of_flags: bool = False


@dataclass(eq=False, repr=False)
class Refused(GameEvent):
    """A request could not be carried out."""

    refusal: Refusal


@dataclass(eq=False, repr=False)
class MoveRejected(GameEvent):
    """The setup's validator objected to a move, so it was not played."""

    reason: object


class Dealing(GameEvent):
    """The first open waits for a no-guess board, or for one in a 3BV range."""


@dataclass(eq=False, repr=False)
class DealFailed(GameEvent):
    """No such board was found. The first open waits for `play_the_next_best` or a new game."""

    refusal: Refusal


class Began(GameEvent):
    """The clock runs: from the first open, or again after an undone loss or a long count."""


class SiblingBegan(GameEvent):
    """A daily board's try that counts has begun, or was resumed, on the second board."""


class Paused(GameEvent):
    """The clock was stopped."""


class Resumed(GameEvent):
    """The clock runs again after a pause."""


@dataclass(eq=False, repr=False)
class BecamePractice(GameEvent):
    """The game lost its rank, or its standing as the day's first try."""

    why: Practice


class Won(GameEvent):
    """The game was won."""


class Lost(GameEvent):
    """The game was lost."""


@dataclass(eq=False, repr=False)
class Recorded(GameEvent):
    """The game that was won or lost has been stored, and has its rank."""

    result: RecordedGame


@dataclass(eq=False, repr=False)
class LossJudged(GameEvent):
    """The verdict on the fatal move is ready."""

    judgement: "Judgement"
    view_before: View


class RestorableChanged(GameEvent):
    """A replaced game can now be restored, or no longer."""


class HintAsked(GameEvent):
    """The solver has started to look for a hint."""


@dataclass(eq=False, repr=False)
class HintFound(GameEvent):
    """A hint is ready to show."""

    hint: "Hint"
    winning: "Fraction | None"
    """If the hint is a guess, the chance of winning where that is known."""


class HintGone(GameEvent):
    """The hint no longer applies, and should be hidden."""


class HelpSwitched(GameEvent):
    """The probabilities, or the solver's play, went on or off."""


@dataclass(eq=False, repr=False)
class ChancesChanged(GameEvent):
    """New mine probabilities are ready. None clears them."""

    chances: "Chances | None"
