"""Chooses the cell to open: a safe one if there is any, or else the guess most likely to win."""

from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.errors.refusal import Cause, Refusal
from qtmines.solver.analysis import Deductions, deduce
from qtmines.solver.bitboard import Bits, first_spot, spots
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.coin_flips import unavoidable_flip
from qtmines.solver.constraints import Constraints, cells_of, split_fronts
from qtmines.solver.counting import LayoutCounter, LayoutCounts
from qtmines.solver.endgame import Endgame
from qtmines.solver.lookahead import WEIGHTS, Lookahead, Weights
from qtmines.solver.position import Position

ENDGAME_LAYOUTS = 1500
ENDGAME_BUDGET = 600_000
POCKET_BUDGET = 200_000
LOOKAHEAD_BUDGET = 1_000_000
_ESTIMATE_ROUNDS = 10


def best_move(position: Position) -> Cell:
    """Returns the cell to open. Raises ImpossiblePosition, or a Refusal if only mines are left."""
    found = deduce(position)
    return position.grid.cell(first_spot(found.safe) if found.safe else best_guess(position, found))


def best_guess(position: Position, found: Deductions, weights: Weights = WEIGHTS) -> int:
    """Returns the spot to open when `found` holds no safe cell."""
    if position.covered == found.mines:
        raise Refusal(Cause.NOTHING_TO_OPEN)
    if not position.opened:
        return position.grid.spot((0, 0))  # a corner is the likeliest zero
    constraints, odds = found.undecided()
    if odds is None:
        return roughly_safest(constraints, constraints.unknown)
    spot = exact_guess(found)
    return look_ahead(constraints, odds, weights).best_spot() if spot is None else spot


def exact_guess(found: Deductions) -> int | None:
    """Returns a guess that a search finds best, or that must be made anyway, if there is one."""
    constraints, odds = found.undecided()
    with suppress(OverBudget):
        if endgame := endgame_of(found):
            return endgame.best_spot()
    with suppress(OverBudget):
        if pocket := sealed_pocket(constraints):
            return pocket.best_spot()
    flip = unavoidable_flip(constraints)
    return first_spot(odds.safest(flip)) if flip and odds else None


def winning_chance(position: Position) -> Fraction | None:
    """Returns the chance that perfect play wins, or None if the search cannot reach the end."""
    with suppress(OverBudget):
        # On a covered board the layouts are not equally likely: the first click moves the mines.
        if position.opened and (endgame := endgame_of(deduce(position))):
            return Fraction(endgame.most_wins(), endgame.layouts)
    return None


def endgame_of(found: Deductions) -> Endgame | None:
    """Returns all that is left to play, if its layouts are few. May raise OverBudget."""
    constraints, odds = found.undecided()
    if odds is None or odds.layouts > ENDGAME_LAYOUTS:
        return None
    return Endgame.of(constraints, LayoutCounter(Budget(ENDGAME_BUDGET)), found.safe)


def sealed_pocket(constraints: Constraints) -> Endgame | None:
    """Finds a front that no move elsewhere can help with, and so is a game of its own.

    May raise OverBudget.
    """
    counter = LayoutCounter(Budget(POCKET_BUDGET))
    for front in split_fronts(constraints.clues):
        cells = cells_of(front)
        if constraints.grid.spread(cells) & constraints.unknown == cells:
            least, layouts, _ = counter.count_front(front)
            if len(layouts) == 1 and layouts[0] <= ENDGAME_LAYOUTS:
                return Endgame.of(Constraints(constraints.grid, front, cells, least), counter)
    return None


def look_ahead(
    constraints: Constraints, odds: LayoutCounts, weights: Weights = WEIGHTS
) -> Lookahead:
    return Lookahead(constraints, odds, LayoutCounter(Budget(LOOKAHEAD_BUDGET)), weights)


def roughly_safest(constraints: Constraints, among: Bits) -> int:
    """Estimates the safest spot, by scaling the cells of each number in turn until they fit it."""
    density = min(max(constraints.mines / constraints.unknown.bit_count(), 0.01), 0.99)
    risk = dict.fromkeys(spots(constraints.unknown), density)
    clues = [(spots(cells), need) for cells, need, _ in constraints.clues]
    for _ in range(_ESTIMATE_ROUNDS):
        for cells, need in clues:
            if expected := sum(risk[spot] for spot in cells):
                for spot in cells:
                    risk[spot] = min(1, risk[spot] * need / expected)
    return min(spots(among & constraints.unknown), key=risk.__getitem__)


class WinningChances(NamedTuple):
    """Compares the chance of winning after the best guess with that after the player's."""

    best: Fraction
    played: Fraction
    """The chance with the player's guess, its own risk included, and perfect play after it."""


class GuessComparison:
    """Compares a player's guess with the solver's own, in one position."""

    def __init__(self, found: Deductions) -> None:
        self._found = found

    def winning_chances(self, spot: int) -> WinningChances | None:
        """Returns None if the endgame search cannot reach the end."""
        with suppress(OverBudget):
            if game := self._endgame:
                best, played = game.most_wins(), game.wins(spot)
                return WinningChances(Fraction(best, game.layouts), Fraction(played, game.layouts))
        return None

    def better_than(self, spot: int) -> int | None:
        """Returns a better guess, or None if this one is as good as the solver's own."""
        if (chances := self.winning_chances(spot)) and self._endgame:
            return None if chances.played == chances.best else self._endgame.best_spot()
        constraints, odds = self._found.undecided()
        exact = exact_guess(self._found)
        if odds is None or spot == exact:
            return None
        with suppress(OverBudget):
            pocket = sealed_pocket(constraints)
            if pocket and pocket.cells >> spot & 1 and pocket.wins(spot) == pocket.most_wins():
                return None
        # A coin flip is advised because it must come anyway, so it is no measure for other cells.
        lookahead = look_ahead(constraints, odds)
        promising = lookahead.best_spot()
        with suppress(OverBudget):
            if lookahead.is_as_good(spot, promising):
                return None
        candidates = (promising,) if exact is None else (exact, promising)
        return next((each for each in candidates if odds.chance(each) < odds.chance(spot)), None)

    @cached_property
    def _endgame(self) -> Endgame | None:
        with suppress(OverBudget):
            return endgame_of(self._found)
        return None
