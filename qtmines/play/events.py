"""What the controller tells its front end. Each is sent once all its consequences are in place."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from qtmines.engine.game import MoveResult
from qtmines.engine.grid import Cell
from qtmines.engine.kinds import Kind
from qtmines.engine.symbols import View
from qtmines.errors.refusal import Refusal
from qtmines.play.recording import Practice
from qtmines.play.summary import RecordedGame

if TYPE_CHECKING:
    from fractions import Fraction

    from qtmines.play.coaching import Chances
    from qtmines.play.verdicts import Judgement
    from qtmines.solver.hints import Hint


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
