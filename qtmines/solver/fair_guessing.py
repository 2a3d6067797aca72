"""Moves the mines as the forgiving and the strict guessing rule demand."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from qtmines.engine.kinds import Guessing, Size
from qtmines.solver.analysis import COUNTING_BUDGET, Deductions
from qtmines.solver.bitboard import Bits, single_cells, spots, union_by_key
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.constraints import constraints_of, trivial_cells
from qtmines.solver.counting import LayoutCounter
from qtmines.solver.forced import Certainty, certainty_of
from qtmines.solver.position import Position
from qtmines.solver.sampling import pick, random_mines


class Attempt(NamedTuple):
    """An open or a chord that is about to be played."""

    rule: Guessing
    position: Position
    targets: Bits
    """The cells that it opens directly."""
    mines: Bits
    """Where the mines lie now."""
    taken_back: Bits = 0
    """Cells that were opened and then covered by an undo. They must stay what they showed."""


class _Outcome(NamedTuple):
    """Cells that must be safe, and cells that must be mines."""

    safe: Bits = 0
    mines: Bits = 0

    def holds_in(self, mines: Bits) -> bool:
        return not (self.safe & mines or self.mines & ~mines)


def fair_mines(attempt: Attempt, found: Deductions, rng: Random) -> Bits:
    """Returns the mines that the attempt must meet. They move only if the rule needs it.

    A chord's forced cells cannot always all be safe. Then only its other cells get their due.
    """
    rule, _, targets, mines, _ = attempt
    if rule is not Guessing.STRICT and not targets & mines:
        return mines
    cells = union_by_key((1 << spot, certainty_of(found, spot).value) for spot in spots(targets))
    forced, needless = (cells.get(each.value, 0) for each in (Certainty.FORCED, Certainty.NEEDLESS))
    if rule is not Guessing.STRICT:
        allowed = [_Outcome(needless & ~mines, needless & mines)]
    elif needless and not targets & found.mines:
        # One mine is enough. Each layout is counted once, under the first cell that it hits.
        allowed = [_Outcome(needless & cell - 1, cell) for cell in single_cells(needless)]
    else:
        allowed = [_Outcome()]
    sparing = [outcome._replace(safe=outcome.safe | forced) for outcome in allowed]
    with suppress(OverBudget):
        for outcomes in (sparing, allowed):
            if any(outcome.holds_in(mines) for outcome in outcomes):
                break
            if moved := _draw(attempt, outcomes, rng):
                return moved
    return mines


def _draw(attempt: Attempt, outcomes: list[_Outcome], rng: Random) -> Bits | None:
    """Draws one of the layouts that fit all that was shown, and have one of the outcomes."""
    _, position, _, mines, taken_back = attempt
    size = Size(position.rows, position.columns, position.mines)
    numbers = position.grid.count_around(mines)
    shown = Position.showing(size, numbers, position.opened | taken_back & ~mines)
    safe, known = trivial_cells(shown, taken_back & mines)
    constraints = constraints_of(shown, safe, known)
    unknown = constraints.unknown
    counter = LayoutCounter(Budget((len(outcomes) + 1) * COUNTING_BUDGET))
    cases = [
        (constraints.given(each.safe & unknown, each.mines & unknown), known | each.mines)
        for each in outcomes
        if not (each.safe & known or each.mines & ~(known | unknown))
    ]
    ways = [counter.odds(case).layouts for case, _ in cases]
    if not any(ways):
        return None
    case, laid = cases[pick(ways, rng)]
    return laid | random_mines(case, rng, None, counter)
