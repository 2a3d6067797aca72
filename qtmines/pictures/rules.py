"""How badly a reading breaks the rules that one cell and its neighbours can show.

A cost is about the logarithm of the odds against.
"""

import numpy as np

from qtmines.pictures.arrays import Array, count_around
from qtmines.pictures.reading import Side

SYMBOLS = "012345678UF?@#X"
"""A board here is an array of indexes into this, so that a number is itself."""
COVERED, FLAG, QUESTION, MINE, WRONG_FLAG, HIT_MINE = range(9, 15)
UNNAMED = len(SYMBOLS)
"""It may be anything, so it breaks no rule."""

_IMPOSSIBLE = 5.0
_ZERO_BY_COVERED = 2.5
_TOO_MANY_FLAGS = 1.5
_OPENED_BY_HAND = 0.5


class RuleCheck:
    def __init__(self, shape: tuple[int, ...], open_sides: frozenset[Side]) -> None:
        self.shape = rows, columns = shape
        beyond = np.zeros((rows + 2, columns + 2), bool)
        beyond[0] |= Side.TOP in open_sides
        beyond[-1] |= Side.BOTTOM in open_sides
        beyond[:, 0] |= Side.LEFT in open_sides
        beyond[:, -1] |= Side.RIGHT in open_sides
        self._unseen = count_around(beyond)[1:-1, 1:-1]

    def cost(self, cells: Array) -> float:
        board = cells.reshape(self.shape)
        is_number = board < COVERED
        flags = count_around(board == FLAG)
        by_hand = is_number & (board > 0) & (count_around(board == 0) == 0)
        return float(
            _IMPOSSIBLE * self.impossible(board).sum()
            + _ZERO_BY_COVERED * self.unspread(board).sum()
            + _TOO_MANY_FLAGS * (is_number & (flags > board)).sum()
            + _OPENED_BY_HAND * by_hand.sum()
        )

    def impossible(self, board: Array) -> Array:
        """The numbers with no room for their mines, or with too many on show."""
        room = count_around((board >= COVERED) & (board != WRONG_FLAG)) + self._unseen
        shown = count_around((board == MINE) | (board == HIT_MINE))
        return np.asarray((board < COVERED) & ((board > room) | (shown > board)))

    def unspread(self, board: Array) -> Array:
        """The zeros beside a covered cell, which a game would have opened."""
        return np.asarray(
            (board == 0) & (count_around((board >= COVERED) & (board != UNNAMED)) > 0)
        )
