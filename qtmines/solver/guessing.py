"""Which cell to open: a safe one if there is any, or else the guess most likely to win."""

from contextlib import suppress

from qtmines.engine.grid import Cell
from qtmines.refusal import Cause, Refusal
from qtmines.solver.analysis import Survey, survey
from qtmines.solver.bitboard import Bits, first_spot, spots, union
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.clues import Puzzle, split
from qtmines.solver.coin_flips import unavoidable_flip
from qtmines.solver.counting import Counter, Odds
from qtmines.solver.endgame import perfect_guess
from qtmines.solver.lookahead import most_promising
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


def best_guess(position: Position, found: Survey) -> int:
    """The spot to open when `found` holds no safe cell."""
    if position.covered == found.mines:
        raise Refusal(Cause.NOTHING_TO_OPEN)
    if not position.opened:
        return position.grid.spot((0, 0))  # a corner is the likeliest zero
    puzzle = found.puzzle.given(mines=found.mines & found.puzzle.unknown)
    if found.odds is None:
        return _roughly_safest(puzzle)
    layouts, groups, interior = found.odds
    odds = Odds(layouts, [group for group in groups if group[1] < layouts], interior)
    counter = Counter(Budget(_ENDGAME_BUDGET))
    with suppress(OverBudget):
        if layouts <= ENDGAME_LAYOUTS:
            return perfect_guess(puzzle, counter)
    counter.budget = Budget(_POCKET_BUDGET)
    with suppress(OverBudget):
        if pocket := _sealed_pocket(puzzle, counter):
            return perfect_guess(pocket, counter)
    if flip := unavoidable_flip(puzzle):
        return _safest(flip, odds)
    counter.budget = Budget(_LOOKAHEAD_BUDGET)
    return most_promising(puzzle, odds, counter)


def _safest(cells: Bits, odds: Odds) -> int:
    _, safest = min((mined, alike & cells) for alike, mined in odds.groups if alike & cells)
    return first_spot(safest)


def _sealed_pocket(puzzle: Puzzle, counter: Counter) -> Puzzle | None:
    """A front that nothing elsewhere can shed light on: a game of its own, to be won anyway."""
    for front in split(puzzle.clues):
        cells = union(clue.cells for clue in front)
        if puzzle.grid.spread(cells) & puzzle.unknown == cells:
            least, layouts, _ = counter.tally(front)
            if len(layouts) == 1 and layouts[0] <= ENDGAME_LAYOUTS:
                return Puzzle(puzzle.grid, front, cells, least)
    return None


def _roughly_safest(puzzle: Puzzle) -> int:
    """Start from the average density, and scale the cells of each number in turn to fit it."""
    density = min(max(puzzle.mines / puzzle.unknown.bit_count(), 0.01), 0.99)
    risk = dict.fromkeys(spots(puzzle.unknown), density)
    clues = [(spots(cells), need) for cells, need, _ in puzzle.clues]
    for _ in range(_ESTIMATE_ROUNDS):
        for cells, need in clues:
            if expected := sum(risk[spot] for spot in cells):
                for spot in cells:
                    risk[spot] = min(1, risk[spot] * need / expected)
    return min(risk, key=risk.__getitem__)
