"""Holds what the player sees: the numbers, the covered cells and the mine total."""

from collections.abc import Sequence
from typing import NamedTuple

from qtmines.engine.kinds import VIEW_LIMITS, Size
from qtmines.errors.refusal import Cause, Refusal
from qtmines.solver.bitboard import Bits, Digits, Grid, grid_of

_COVERED = "UF?X@#"
_SYMBOLS = "012345678" + _COVERED
_GAP = " "
_WITHOUT_SYMBOLS = str.maketrans("", "", _SYMBOLS)
_MARKERS = {
    chosen: str.maketrans({symbol: "01"[symbol in chosen] for symbol in _SYMBOLS + _GAP})
    for chosen in (_COVERED, "1357", "2367", "4567", "8")
}


class Position(NamedTuple):
    """The solver's only input. It holds no mine and no flag, so neither can sway an answer."""

    rows: int
    columns: int
    mines: int
    covered: Bits
    digits: Digits

    @classmethod
    def from_rows(cls, rows: Sequence[str], mines: int) -> "Position":
        """Reads rows of symbols. Digits are open cells, and all other symbols count as covered."""
        columns = len(rows[0]) if rows else 0
        VIEW_LIMITS.check(len(rows), columns)
        for row in rows:
            if len(row) != columns:
                raise Refusal(Cause.ROW_LENGTH, found=len(row), expected=columns)
        if strange := "".join(rows).translate(_WITHOUT_SYMBOLS):
            raise Refusal(Cause.UNKNOWN_SYMBOL, symbol=strange[0])
        return position_of(rows, mines)

    @classmethod
    def showing(cls, size: Size, numbers: Digits, opened: Bits) -> "Position":
        """Returns the view of a board with these numbers, of which only `opened` can be read."""
        ones, twos, fours, eights = (bits & opened for bits in numbers)
        covered = grid_of(size.rows, size.columns).everything ^ opened
        return cls(*size, covered, (ones, twos, fours, eights))

    @property
    def grid(self) -> Grid:
        return grid_of(self.rows, self.columns)

    @property
    def opened(self) -> Bits:
        return self.grid.everything ^ self.covered

    def number(self, spot: int) -> int:
        ones, twos, fours, eights = self.digits
        bit = 1 << spot
        if eights & bit:
            return 8
        return (1 if ones & bit else 0) + (2 if twos & bit else 0) + (4 if fours & bit else 0)

    def to_rows(self, flags: Bits = 0) -> list[str]:
        """Returns rows of symbols, in which the covered cells among `flags` show a flag."""

        def symbol(spot: int) -> str:
            return "UF"[flags >> spot & 1] if self.covered >> spot & 1 else str(self.number(spot))

        starts = range(0, self.rows * self.grid.stride, self.grid.stride)
        return ["".join(map(symbol, range(start, start + self.columns))) for start in starts]

    def __repr__(self) -> str:
        return f"Position.from_rows({self.to_rows()}, mines={self.mines})"


def position_of(rows: Sequence[str], mines: int) -> Position:
    """Reads rows of any size, without the checks of `Position.from_rows`."""
    text = _GAP.join(rows)[::-1]
    covered, ones, twos, fours, eights = (
        int(text.translate(marker), 2) for marker in _MARKERS.values()
    )
    return Position(len(rows), len(rows[0]), mines, covered, (ones, twos, fours, eights))


class ImpossiblePosition(Refusal):
    """No layout fits: the numbers conflict at `cell`, or they rule out the mine total."""
