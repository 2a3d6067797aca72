"""Moves the mines as the forgiving and the strict guessing rule demand."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from qtmines.engine.kinds import Guessing, Size
from qtmines.solver.analysis import COUNTING_BUDGET, Deductions
from qtmines.solver.bitboard import Bits, single_cells, spots, union
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.constraints import Constraints, constraints_of, trivial_cells
from qtmines.solver.counting import LayoutCounter
from qtmines.solver.forced import Certainty, certainty_of
from qtmines.solver.position import Position
from qtmines.solver.sampling import pick, random_mines

_MOVING_BUDGET = 4 * COUNTING_BUDGET
"""A position that could be counted is counted again for a chord's outcomes, and then drawn from."""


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


class _Case(NamedTuple):
    """The layouts that have one outcome: their certain mines, the rest, and how many they are."""

    mines: Bits
    constraints: Constraints
    layouts: int


def fair_mines(attempt: Attempt, found: Deductions, rng: Random) -> Bits:
    """Returns the mines that the attempt must meet. They move only if the rule needs it."""
    counter = LayoutCounter(Budget(_MOVING_BUDGET))
    with suppress(OverBudget):
        if cases := _cases_to_move_to(attempt, found, counter):
            case = cases[pick([case.layouts for case in cases], rng)]
            return case.mines | random_mines(case.constraints, rng, None, counter)
    return attempt.mines


def _cases_to_move_to(attempt: Attempt, found: Deductions, counter: LayoutCounter) -> list[_Case]:
    """Returns none if the mines obey the rule already, or if no layout would."""
    rule, _, targets, mines, _ = attempt
    if rule is not Guessing.STRICT and not targets & mines:
        return []
    certainties = {spot: certainty_of(found, spot) for spot in spots(targets)}
    forced, needless = (
        union(1 << spot for spot, certainty in certainties.items() if certainty is wanted)
        for wanted in (Certainty.FORCED, Certainty.NEEDLESS)
    )
    if rule is not Guessing.STRICT:
        allowed = [_Outcome(needless & ~mines, needless & mines)]
    elif needless and not targets & found.mines:
        # One mine is enough. Each layout is counted once, under the first cell that it hits.
        allowed = [_Outcome(needless & cell - 1, cell) for cell in single_cells(needless)]
    else:
        allowed = [_Outcome()]
    # A chord's forced cells cannot always be spared. Then its other cells still get their due.
    sparing = [outcome._replace(safe=outcome.safe | forced) for outcome in allowed]
    for outcomes in (sparing, allowed):
        if any(outcome.holds_in(mines) for outcome in outcomes):
            break
        if cases := _possible_cases(attempt, outcomes, counter):
            return cases
    return []


def _possible_cases(
    attempt: Attempt, outcomes: list[_Outcome], counter: LayoutCounter
) -> list[_Case]:
    """Counts, for each outcome, the layouts that have it and fit all that was ever shown."""
    _, position, _, mines, taken_back = attempt
    size = Size(position.rows, position.columns, position.mines)
    numbers = position.grid.count_around(mines)
    shown = Position.showing(size, numbers, position.opened | taken_back & ~mines)
    safe, known = trivial_cells(shown, taken_back & mines)
    constraints = constraints_of(shown, safe, known)
    unknown, cases = constraints.unknown, []
    for outcome in outcomes:
        if not (outcome.safe & known or outcome.mines & ~(known | unknown)):
            rest = constraints.given(outcome.safe & unknown, outcome.mines & unknown)
            cases.append(_Case(known | outcome.mines, rest, counter.odds(rest).layouts))
    return [case for case in cases if case.layouts]
