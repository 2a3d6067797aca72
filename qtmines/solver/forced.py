"""Says whether opening a cell is certain, a forced guess or a needless one.

The review's verdicts and the fair guessing rules both go by this, so they cannot disagree.
"""

from enum import Enum, auto

from qtmines.solver.analysis import Deductions
from qtmines.solver.coin_flips import coin_flip_at


class Certainty(Enum):
    """What the player can know about a covered cell."""

    SAFE = auto()
    MINE = auto()
    UNKNOWN = auto()
    """It is not proven, in a position that is too tangled to count."""
    FORCED = auto()
    """No cell is proven safe, or this one is a coin flip."""
    NEEDLESS = auto()


def certainty_of(found: Deductions, spot: int) -> Certainty:
    if found.safe >> spot & 1:
        return Certainty.SAFE
    if found.mines >> spot & 1:
        return Certainty.MINE
    if found.odds is None:
        return Certainty.UNKNOWN
    return Certainty.NEEDLESS if found.safe and not coin_flip_at(found, spot) else Certainty.FORCED
