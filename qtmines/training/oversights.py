"""Works out what a mistake overlooked, and which other mistakes are the same one."""

from enum import Enum, auto
from fractions import Fraction
from hashlib import blake2b
from math import dist
from typing import NamedTuple

from qtmines.engine.board import Cell, Symbol, View
from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Cause, Refusal
from qtmines.play.verdicts import Judge, Verdict
from qtmines.solver.bitboard import Bits, Grid, first_spot, spots, union
from qtmines.solver.counting import LayoutCounts
from qtmines.solver.hints import Advice, Hint, hint_of
from qtmines.solver.proofs import Reason
from qtmines.solver.prover import Prover
from qtmines.training.mistakes import Played

_NEAR_A_GUESS = (2, 4)
"""A safe cell is looked for within these distances of a needless guess, and then anywhere."""
_MOST_NUMBERS_OF_A_SHORT_PROOF = 3
_PLACE_REACH = 2


class Aim(Enum):
    """Says what the player must do to put a mistake right."""

    FLAG_THE_MINE = auto()
    """Flag the proven mine that was opened."""
    OPEN_THE_FLAGGED = auto()
    """Open the proven safe cell that was flagged."""
    OPEN_A_SAFE_CELL = auto()
    GUESS_WELL = auto()


class Oversight(NamedTuple):
    """Holds the move that a mistake overlooked."""

    aim: Aim
    hint: Hint
    """The move with its proof. Its first cell is the one to find, and the proof decides all."""
    place: Bits
    """The cell to find, and the numbers near it that the player had to read."""


def find_oversight(judge: Judge, view: View, verdict: Verdict, played: Played | None) -> Oversight:
    """Finds it from what was showing. If the move is not known, it takes the simplest of its kind.

    Raises a Refusal if the position has nothing to find.
    """
    grid, found = judge.position.grid, judge.found
    if played is None:
        unflagged = found.mines & ~flags_in(grid, view)
        is_a_misreading = verdict is not Verdict.POOR_GUESS and not found.safe
        if unflagged and (verdict is Verdict.KNOWN_MINE or is_a_misreading):
            return _proven(judge, Aim.FLAG_THE_MINE, unflagged, None)
        near = None
    else:
        near = played.cell
        if flagged := grid.bits([played.wrong_flag or near]) & found.safe:
            return _proven(judge, Aim.OPEN_THE_FLAGGED, flagged, played.wrong_flag or near)
        if mine := grid.bits([near]) & found.mines:
            return _proven(judge, Aim.FLAG_THE_MINE, mine, near)
    if found.safe:
        return _safe_cell_near(judge, near)
    if found.odds is None or not found.odds.groups:
        raise Refusal(Cause.TOO_TANGLED)
    return _better_guess(judge, found.odds, near)


def likeness(layout: Layout, view: View, verdict: Verdict, played: Played | None) -> frozenset[str]:
    """Returns keys for a mistake. Two mistakes that share a key are one puzzle.

    They are at one place of the same board, or misread the same numbers in the same place.
    """
    judge = Judge(view, layout.size.mines)
    position, grid = judge.position, judge.position.grid
    aim, _, place = find_oversight(judge, view, verdict, played)
    numbers = place & position.opened
    if aim is Aim.GUESS_WELL:
        place = numbers  # the safest cell may be the same corner all game long
    moves = grid.bits(filter(None, [played.cell, played.wrong_flag])) if played else 0
    board = _digest(layout.to_rows())
    keys = {f"{board}:{spot}" for spot in spots(place | moves)}
    if numbers:
        # A poor guess beside a lone number is the same lesson wherever the number is.
        around = grid.spread(numbers) & position.covered
        top, left = grid.cell(first_spot(numbers)) if aim is Aim.GUESS_WELL else (0, 0)
        shape = [
            (row - top, column - left, position.number(grid.spot((row, column))))
            for row, column in grid.cells(numbers | around)
        ]
        keys.add(_digest((aim is Aim.GUESS_WELL, tuple(layout.size), shape)))
    return frozenset(keys)


def within(grid: Grid, cells: Bits, reach: int) -> Bits:
    """Returns the cells that are at most `reach` rows and columns from one of these."""
    for _ in range(reach):
        cells = grid.spread(cells)
    return cells


def nearest(grid: Grid, cells: Bits, to: Cell) -> int:
    return min(spots(cells), key=lambda spot: dist(grid.cell(spot), to))


def flags_in(grid: Grid, view: View) -> Bits:
    return grid.bits((r, c) for r, c in grid.cells(grid.everything) if view[r][c] == Symbol.FLAG)


def _digest(value: object) -> str:
    return blake2b(repr(value).encode(), digest_size=6).hexdigest()


def _proven(judge: Judge, aim: Aim, targets: Bits, near: Cell | None) -> Oversight:
    position, grid = judge.position, judge.position.grid
    prover = Prover(position, judge.found, 0, near)
    result = prover.prove(targets)
    hint = hint_of(position, result, result.proof.cells)
    target = 1 << prover.nearest(result.proof.cells & targets)
    hint = hint._replace(cells=grid.cells(target) + grid.cells(result.proof.cells & ~target))
    numbers = grid.bits(hint.numbers)
    if not _is_short(hint):
        numbers &= within(grid, target, _PLACE_REACH)
    return Oversight(aim, hint, target | numbers)


def _is_short(hint: Hint) -> bool:
    return len(hint.numbers) <= _MOST_NUMBERS_OF_A_SHORT_PROOF and not hint.reason.uses_total


def _safe_cell_near(judge: Judge, guess: Cell | None) -> Oversight:
    """Prefers a short proof beside the guess to a simpler one elsewhere."""
    grid, safe = judge.position.grid, judge.found.safe
    for reach in _NEAR_A_GUESS:
        if guess and (nearby := safe & within(grid, grid.bits([guess]), reach)):
            oversight = _proven(judge, Aim.OPEN_A_SAFE_CELL, nearby, guess)
            if _is_short(oversight.hint):
                return oversight
    return _proven(judge, Aim.OPEN_A_SAFE_CELL, safe, guess)


def _better_guess(judge: Judge, odds: LayoutCounts, guess: Cell | None) -> Oversight:
    """Takes the nearest of the safest cells. For an unknown guess, the riskiest cell stands in."""
    position, grid = judge.position, judge.position.grid
    groups = [(mined, cells) for cells, mined in odds.groups if mined < odds.layouts]
    poor = grid.bits([guess]) if guess else 1 << first_spot(max(groups)[1])
    least = min(groups)[0]
    safest = union(cells for mined, cells in groups if mined == least)
    best = nearest(grid, safest, grid.cell(first_spot(poor)))
    safety = 1 - Fraction(least, odds.layouts)
    hint = Hint(Advice.GUESS, Reason.BEST_GUESS, (grid.cell(best),), safety=safety)
    return Oversight(Aim.GUESS_WELL, hint, 1 << best | grid.spread(poor) & position.opened)
