"""Checks that a layout needs no guess, and repairs it where it does, as Tatham's Mines does.

The check takes the hint's one-number and two-number steps on all cells at once. Knowing the layout
makes each step a test on sets. A number is satisfied exactly when it touches no undecided mine. Two
numbers decide their cells exactly when those that only the first touches are all safe, and those
that only the second touches are all mines.

So a step depends only on the cells that it decides. Moving mines among undecided cells spoils no
earlier step, and any other move spoils only the steps since those cells were decided.
"""

from bisect import bisect_left
from functools import lru_cache
from random import Random

from qtmines.solver.bitboard import Bits, Grid
from qtmines.solver.budget import Budget

_ONE_NUMBER_COST = 12
_TWO_NUMBERS_COST = 200
_RING = [(row, column) for row in (-1, 0, 1) for column in (-1, 0, 1) if row or column]
_REPAIR_COST = 150
_REPAIRS_IN_PLACE = 12
_BALANCING = 0.75


class NoGuessChecker:
    """Plays a known layout by logic alone, and keeps its steps so that mines can be moved."""

    def __init__(
        self, grid: Grid, mines: Bits, start: Bits, budget: Budget, *, uses_pairs: bool = True
    ) -> None:
        self.grid, self.mines, self.start, self.budget = grid, mines, start, budget
        self._uses_pairs = uses_pairs
        self._history = [grid.everything ^ start]

    @property
    def unknown(self) -> Bits:
        return self._history[-1]

    @property
    def opened(self) -> Bits:
        return self.grid.everything & ~(self.unknown | self.mines)

    def swap(self, cells: Bits) -> None:
        """Makes mines among `cells` safe and the reverse, and undoes the steps that this spoils."""
        self.mines ^= cells
        while cells & ~self._history[-1]:
            self._history.pop()

    def play(self) -> bool:
        """Goes on as far as logic does. Returns whether that wins."""
        spread, history = self.grid.spread, self._history
        safe = self.grid.everything ^ self.mines
        unknown = history[-1]
        while True:
            hidden_mines, hidden_safe = unknown & self.mines, unknown & safe
            if not (hidden_mines and hidden_safe):
                return True  # with no mine left, the mine count clears the rest
            self.budget.spend(_ONE_NUMBER_COST)
            opened = safe ^ hidden_safe
            mixed = spread(hidden_mines) & spread(hidden_safe) & opened
            decided = spread(opened ^ mixed) & unknown
            if not decided and self._uses_pairs:
                decided = self._decided_by_pairs(mixed, hidden_mines, hidden_safe) & unknown
            if not decided:
                return False
            unknown ^= decided
            history.append(unknown)

    def _decided_by_pairs(self, numbers: Bits, mines: Bits, safe: Bits) -> Bits:
        """Returns what pairs of `numbers` decide, when no single one decides anything."""
        self.budget.spend(_TWO_NUMBERS_COST)
        margin, shifts, pairs = _pair_shifts(self.grid.stride)
        # With a margin below the board, every offset is a shift in the same direction.
        mines, safe, raised = mines << margin, safe << margin, numbers << margin
        mine_at = [mines >> shift for shift in shifts]
        safe_at = [safe >> shift for shift in shifts]
        decided = 0
        for forth, back, first_only, second_only in pairs:
            found = numbers & raised >> forth
            for index in first_only:
                found &= ~mine_at[index]
            if found:
                found = found << forth >> margin
                for index in second_only:
                    found &= ~safe_at[index]
                if found:
                    first = found << back >> margin
                    for index in first_only:
                        decided |= first << shifts[index]
                    for index in second_only:
                        decided |= found << shifts[index]
        return decided >> margin


@lru_cache(maxsize=4)
def _pair_shifts(stride: int) -> tuple[int, list[int], list[tuple[int, int, list[int], list[int]]]]:
    """Returns the shifts to a number's neighbours, and to each number that can share its cells."""
    margin = 2 * stride + 2
    shifts = [margin + row * stride + column for row, column in _RING]

    def unshared(down: int, right: int) -> list[int]:
        return [
            index
            for index, (row, column) in enumerate(_RING)
            if max(abs(row - down), abs(column - right)) > 1
        ]

    pairs = [
        (margin + offset, margin - offset, unshared(down, right), unshared(-down, -right))
        for down in range(-2, 3)
        for right in range(-2, 3)
        if (offset := down * stride + right) and abs(down * right) < 4
    ]
    return margin, shifts, pairs


def repair_layout(game: NoGuessChecker, rng: Random) -> Bits:
    """Swaps a border cell with one of the other kind wherever logic sticks, until it wins."""
    stuck_at = tries = 0
    surplus = 0  # mines brought to the border, less those taken from it
    while not game.play():
        game.budget.spend(_REPAIR_COST)
        tries = tries + 1 if game.unknown == stuck_at else 0
        stuck_at = game.unknown
        border = _border(game)
        # Adding as often as removing keeps mines from being swept into the last corner.
        remove = rng.random() < (_BALANCING if surplus >= 0 else 1 - _BALANCING)
        cell = _random_cell(border & (game.mines if remove else ~game.mines) or border, rng)
        surplus += -1 if cell & game.mines else 1
        others = (
            game.grid.everything & ~game.start & (~game.mines if cell & game.mines else game.mines)
        )
        # A partner that logic has not reached yet spoils nothing.
        unseen = others & game.unknown & ~border if tries < _REPAIRS_IN_PLACE else 0
        game.swap(cell | _random_cell(unseen or others, rng))
    return game.mines


def _border(game: NoGuessChecker) -> Bits:
    """Returns the undecided cells beside a number, or else the wall of mines that shuts them in."""
    spread, unknown = game.grid.spread, game.unknown
    return spread(game.opened) & unknown or spread(unknown) & ~unknown


def _random_cell(cells: Bits, rng: Random) -> Bits:
    """Picks one of the cells, each as likely as any other."""
    rank = rng.randrange(cells.bit_count())
    # A binary search for the cell that has `rank` others above it.
    above = bisect_left(range(cells.bit_length()), -rank, key=lambda s: -(cells >> s).bit_count())
    return 1 << above - 1
