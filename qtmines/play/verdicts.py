"""Judges one open or one flag, from only what the player could see."""

from enum import Enum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from qtmines.engine.board import Cell, View
from qtmines.engine.kinds import Guessing
from qtmines.solver.analysis import Deductions, deduce
from qtmines.solver.coin_flips import MOST_ARRANGEMENTS_AT_THE_END, coin_flip_at
from qtmines.solver.forced import Certainty, certainty_of
from qtmines.solver.guessing import GuessComparison, WinningChances
from qtmines.solver.hints import Hint, explain_cell, explain_safe_move
from qtmines.solver.position import Position

POOR_GUESS_MARGIN = Fraction(1, 10)
FAR_CELLS = 5
MOST_ARRANGEMENTS_SHOWN = MOST_ARRANGEMENTS_AT_THE_END


class Verdict(Enum):
    """How good a move was. An open gets the first that fits. `review --json` prints the values."""

    CERTAIN = "certain"
    KNOWN_MINE = "known-mine"
    COIN_FLIP = "coin-flip"
    NEEDLESS_GUESS = "needless-guess"
    POOR_GUESS = "poor-guess"
    FORCED_GUESS = "forced-guess"
    UNKNOWN = "unknown"
    # For clicks that open nothing. A proven flag is CERTAIN.
    WRONG_FLAG = "wrong-flag"
    UNPROVEN_FLAG = "unproven-flag"
    WASTED = "wasted"

    @property
    def is_mistake(self) -> bool:
        """Whether it is one under the classic rule. `Judgement.is_mistake` minds the game's."""
        return self in _MISTAKES

    @property
    def is_forced(self) -> bool:
        """Whether a guess had to be made there, be it a good one or not."""
        return self in (Verdict.COIN_FLIP, Verdict.FORCED_GUESS, Verdict.POOR_GUESS)

    @property
    def is_right(self) -> bool:
        """Whether the move deserves praise. Some verdicts are neither right nor a mistake."""
        return self in (Verdict.CERTAIN, Verdict.COIN_FLIP, Verdict.FORCED_GUESS)


_MISTAKES = (Verdict.KNOWN_MINE, Verdict.NEEDLESS_GUESS, Verdict.POOR_GUESS, Verdict.WRONG_FLAG)


class Tactic(Enum):
    """Why a strong player makes a guess on purpose. It keeps its verdict, and is no mistake."""

    START_CLICK = "start-click"
    FAR_GUESS = "far-guess"


class CoinFlip(NamedTuple):
    """A group of cells in which a guess is needed, whatever is learned elsewhere."""

    group: tuple[Cell, ...]
    arrangements: tuple[tuple[Cell, ...], ...]
    """The mines of each arrangement, for the first MOST_ARRANGEMENTS_SHOWN."""
    total: int


class Guess(NamedTuple):
    """A cell to guess at, with its chance of a mine."""

    cell: Cell
    chance: Fraction


class TracedFlag(NamedTuple):
    """The wrong flag behind a chord that lost."""

    cell: Cell
    step: int | None
    """The playback step just before it was placed. None if the game began with it."""
    time_ms: int
    then: "Judgement"
    """How the flag is judged in the position in which it was placed."""


class Judgement(NamedTuple):
    """The verdict on one open or flag, with the evidence for it."""

    verdict: Verdict
    cell: Cell | None
    """What was opened or flagged. None for a click off the board."""
    chance: Fraction | None = None
    """The chance of a mine in `cell`. None if the position is too tangled to count."""
    hint: Hint | None = None
    """The proof that the player missed."""
    is_flag: bool = False
    is_first_open: bool = False
    is_avoidable: bool = False
    """The move lost, and the safe moves alone would have shown its mine."""
    better: Guess | None = None
    flip: CoinFlip | None = None
    winning: WinningChances | None = None
    chord: Cell | None = None
    """The number that was clicked, if `cell` was opened by a chord."""
    wrong_flag: TracedFlag | None = None
    guessing: Guessing = Guessing.CLASSIC
    is_protected: bool = False
    """It was a forced guess, which a fair rule made safe."""
    is_punished: bool = False
    """It was a needless guess, which the strict rule made lose."""
    is_bad_luck: bool = False
    """It lost through no mistake, and the forgiving rule would have prevented that."""
    was_trusted: bool = False
    """It is a flag that turned out wrong, and a later chord lost by it."""
    by_solver: bool = False
    tactic: Tactic | None = None
    """Only a guess that would otherwise be a mistake has one."""

    @property
    def is_mistake(self) -> bool:
        return self.verdict.is_mistake and not (self.is_protected or self.tactic)

    @property
    def is_right(self) -> bool:
        return self.verdict.is_right or self.is_protected

    @property
    def was_shown_before_an_undo(self) -> bool:
        """A fair rule cannot move such a mine, though the numbers in view do not prove it."""
        return self.verdict is Verdict.KNOWN_MINE and self.chance != 1

    @property
    def blamed(self) -> Cell | None:
        """The cell to name for the move: always one that the player clicked."""
        return self.wrong_flag.cell if self.wrong_flag else self.chord or self.cell


def judge_another_try(view: View, mines: int, cell: Cell, original: Judgement) -> Judgement:
    """Judges an open that is tried in place of the original move, by the rules of its game."""
    judge = Judge(view, mines, original.guessing)
    return judge.open(cell) if original.is_first_open else judge.open_unsure(cell)


def judge_flag(view: View, mines: int, cell: Cell) -> Judgement:
    return Judge(view, mines).flag(cell)


class Judge:
    """Judges moves in one position, which it counts only once."""

    def __init__(self, view: View, mines: int, guessing: Guessing = Guessing.CLASSIC) -> None:
        self.position, self.guessing = Position.from_rows(view, mines), guessing

    @cached_property
    def found(self) -> Deductions:
        return deduce(self.position)

    def open(self, cell: Cell) -> Judgement:
        if not self.position.opened:
            return Judgement(Verdict.CERTAIN, cell, Fraction(0), is_first_open=True)
        return self.open_unsure(cell)

    def open_unsure(self, cell: Cell) -> Judgement:
        """Judges as `open` does, on a board whose first click is not sure to be safe."""
        judgement = self._by_the_numbers(cell)
        if self.guessing is Guessing.CLASSIC:
            return judgement
        # The chances of winning are counted for mines that stay where they lie.
        return judgement._replace(is_protected=judgement.verdict.is_forced, winning=None)

    def _by_the_numbers(self, cell: Cell) -> Judgement:
        position, found = self.position, self.found
        spot = position.grid.spot(cell)
        if position.opened >> spot & 1:
            return Judgement(Verdict.WASTED, cell)
        certainty = certainty_of(found, spot)
        if certainty is Certainty.SAFE:
            return Judgement(Verdict.CERTAIN, cell, Fraction(0))
        if certainty is Certainty.MINE:
            return Judgement(Verdict.KNOWN_MINE, cell, Fraction(1), explain_cell(position, cell))
        if found.odds is None:
            return Judgement(Verdict.UNKNOWN, cell)
        chance, winning = found.odds.chance(spot), self._rivals.winning_chances(spot)
        guess = Judgement(Verdict.FORCED_GUESS, cell, chance, winning=winning)
        if certainty is Certainty.NEEDLESS:
            proof = explain_safe_move(position, cell)
            return guess._replace(verdict=Verdict.NEEDLESS_GUESS, hint=proof)
        if flip := self._coin_flip(spot):
            return guess._replace(verdict=Verdict.COIN_FLIP, flip=flip)
        least = Fraction(min(mined for _, mined in found.odds.groups), found.odds.layouts)
        better = self._rivals.better_than(spot) if chance - least >= POOR_GUESS_MARGIN else None
        if better is None:
            return guess
        rival = Guess(position.grid.cell(better), found.odds.chance(better))
        return guess._replace(verdict=Verdict.POOR_GUESS, better=rival)

    def is_far_from_safety(self, cell: Cell) -> bool:
        """Whether every cell that is proven safe lies FAR_CELLS or more rows or columns away."""
        safe = self.position.grid.cells(self.found.safe)
        return all(max(abs(cell[0] - r), abs(cell[1] - c)) >= FAR_CELLS for r, c in safe)

    def flag(self, cell: Cell) -> Judgement:
        position, found = self.position, self.found
        spot = position.grid.spot(cell)
        if position.opened >> spot & 1:
            return Judgement(Verdict.WASTED, cell)
        if found.mines >> spot & 1:
            return Judgement(Verdict.CERTAIN, cell, Fraction(1), is_flag=True)
        if found.safe >> spot & 1:
            proof = explain_cell(position, cell)
            return Judgement(Verdict.WRONG_FLAG, cell, Fraction(0), proof, is_flag=True)
        chance = found.odds.chance(spot) if found.odds else None
        return Judgement(Verdict.UNPROVEN_FLAG, cell, chance, is_flag=True)

    @cached_property
    def _rivals(self) -> GuessComparison:
        return GuessComparison(self.found)

    def _coin_flip(self, spot: int) -> CoinFlip | None:
        if not (group := coin_flip_at(self.found, spot)):
            return None
        cells = self.position.grid.cells
        shown = sorted(map(cells, group.arrangements))[:MOST_ARRANGEMENTS_SHOWN]
        return CoinFlip(cells(group.cells), tuple(shown), len(group.arrangements))
