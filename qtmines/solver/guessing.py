"""Which cell to open: a safe one if there is any, or else the guess most likely to win."""

from contextlib import suppress
from fractions import Fraction

from qtmines.engine.board import Cell
from qtmines.errors.refusal import Cause, Refusal
from qtmines.solver.analysis import Survey, survey
from qtmines.solver.bitboard import Bits, first_spot, spots, union
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.clues import Puzzle, split
from qtmines.solver.coin_flips import unavoidable_flip
from qtmines.solver.counting import LayoutCounter, LayoutCounts
from qtmines.solver.endgame import Endgame
from qtmines.solver.lookahead import WEIGHTS, Lookahead, Weights
from qtmines.solver.position import Position

ENDGAME_LAYOUTS = 1500
_ENDGAME_BUDGET = 600_000
_POCKET_BUDGET = 200_000
_LOOKAHEAD_BUDGET = 1_000_000
_ESTIMATE_ROUNDS = 10


def best_move(position: Position) -> Cell:
    """Raises ImpossiblePosition, or a Refusal if every covered cell is a mine."""
    found = survey(position)
    return position.grid.cell(first_spot(found.safe) if found.safe else best_guess(position, found))


def best_guess(position: Position, found: Survey, weights: Weights = WEIGHTS) -> int:
    """The spot to open when `found` holds no safe cell."""
    if position.covered == found.mines:
        raise Refusal(Cause.NOTHING_TO_OPEN)
    if not position.opened:
        return position.grid.spot((0, 0))  # a corner is the likeliest zero
    puzzle, odds = found.undecided()
    if odds is None:
        return roughly_safest(puzzle, puzzle.unknown)
    spot = settled_guess(found)
    return look_ahead(puzzle, odds, weights).best_spot() if spot is None else spot


def settled_guess(found: Survey) -> int | None:
    """A guess that takes no estimate: a search finds it best, or it must be made anyway."""
    puzzle, odds = found.undecided()
    with suppress(OverBudget):
        if endgame := whole_endgame(found):
            return endgame.best_spot()
    with suppress(OverBudget):
        if pocket := sealed_pocket(puzzle):
            return pocket.best_spot()
    flip = unavoidable_flip(puzzle)
    return _safest(flip, odds) if flip and odds else None


def winning_chance(position: Position) -> Fraction | None:
    """With perfect play from here. None if the endgame search cannot reach the end."""
    with suppress(OverBudget):
        # On a covered board the layouts are not equally likely: the first click moves the mines.
        if position.opened and (endgame := whole_endgame(survey(position))):
            return Fraction(endgame.most_wins(), endgame.layouts)
    return None


def whole_endgame(found: Survey) -> Endgame | None:
    """All that is left to play, if its layouts are few. May raise OverBudget."""
    puzzle, odds = found.undecided()
    if odds is None or odds.layouts > ENDGAME_LAYOUTS:
        return None
    return Endgame.of(puzzle, LayoutCounter(Budget(_ENDGAME_BUDGET)), found.safe)


def sealed_pocket(puzzle: Puzzle) -> Endgame | None:
    """A front that nothing elsewhere can shed light on: a game of its own, to be won anyway.

    May raise OverBudget.
    """
    counter = LayoutCounter(Budget(_POCKET_BUDGET))
    for front in split(puzzle.clues):
        cells = union(clue.cells for clue in front)
        if puzzle.grid.spread(cells) & puzzle.unknown == cells:
            least, layouts, _ = counter.tally(front)
            if len(layouts) == 1 and layouts[0] <= ENDGAME_LAYOUTS:
                return Endgame.of(Puzzle(puzzle.grid, front, cells, least), counter)
    return None


def look_ahead(puzzle: Puzzle, odds: LayoutCounts, weights: Weights = WEIGHTS) -> Lookahead:
    return Lookahead(puzzle, odds, LayoutCounter(Budget(_LOOKAHEAD_BUDGET)), weights)


def _safest(cells: Bits, odds: LayoutCounts) -> int:
    _, safest = min((mined, alike & cells) for alike, mined in odds.groups if alike & cells)
    return first_spot(safest)


def roughly_safest(puzzle: Puzzle, among: Bits) -> int:
    """Start from the average density, and scale the cells of each number in turn to fit it."""
    density = min(max(puzzle.mines / puzzle.unknown.bit_count(), 0.01), 0.99)
    risk = dict.fromkeys(spots(puzzle.unknown), density)
    clues = [(spots(cells), need) for cells, need, _ in puzzle.clues]
    for _ in range(_ESTIMATE_ROUNDS):
        for cells, need in clues:
            if expected := sum(risk[spot] for spot in cells):
                for spot in cells:
                    risk[spot] = min(1, risk[spot] * need / expected)
    return min(spots(among & puzzle.unknown), key=risk.__getitem__)
