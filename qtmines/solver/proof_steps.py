"""Spells a proof out as the steps that a person would take, or else as a list of arrangements."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.solver.bitboard import Bits, Grid, union
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.chains import TOTAL, Fact
from qtmines.solver.constraints import Constraints, cells_of
from qtmines.solver.proofs import Proof, Reason

MOST_SHOWN = 12
SAMPLE = 6
"""So many arrangements are shown when there are more than `MOST_SHOWN`."""
_MOST_LISTED = 100
_LISTING_BUDGET = 300_000


class Bound(Enum):
    """Says whether a group holds exactly so many mines, at least so many, or at most."""

    EXACTLY = auto()
    AT_LEAST = auto()
    AT_MOST = auto()


class Claim(Enum):
    """Tells what a step says of its cells."""

    SUPPOSE_MINE = auto()
    SUPPOSE_SAFE = auto()
    GROUP = auto()
    """They hold so many mines."""
    SAFE = auto()
    MINES = auto()
    BETWEEN_ONES = auto()
    """The middle cell of a 1-2-1 is safe."""
    TOO_MANY = auto()
    TOO_FEW = auto()
    """The number would lack mines even if all the cells held one."""


class ProofGroup(NamedTuple):
    """Says that some of a number's cells hold so many mines."""

    number: Cell
    """The number that touches the cells."""
    cells: tuple[Cell, ...]
    bound: Bound
    mines: int


class ProofStep(NamedTuple):
    """Holds one step of a proof, which follows from one number and the steps before it."""

    claim: Claim
    cells: tuple[Cell, ...]
    numbers: tuple[Cell, ...] = ()
    """The step's number. A 1-2-1 has several; a supposition or a mine count has none."""
    need: int = 0
    """The mines still to place, besides the known ones and `mines`."""
    mines: tuple[Cell, ...] = ()
    safe: tuple[Cell, ...] = ()
    groups: tuple[ProofGroup, ...] = ()
    """With `mines` and `safe`, what it takes from earlier steps."""
    group: ProofGroup | None = None
    """The group that it makes."""
    spare: tuple[Cell, ...] = ()
    """The number's cells that are in none of these."""


def steps_of(proof: Proof, grid: Grid, targets: Bits) -> tuple[ProofStep, ...]:
    """Lists a proof's steps, if it has any. The last leaves out safe cells that are not targets."""
    if proof.reason is Reason.ONE_TWO_ONE:
        return _one_two_one(proof, grid, targets)
    if proof.last is None:
        return ()
    steps: dict[ProofStep, None] = {}
    shown = targets if proof.safe and proof.last.decides else proof.last.cells
    _add_steps(steps, proof.last, shown, grid)
    # A supposition is made before anything else, whichever step needs it first.
    suppositions = (Claim.SUPPOSE_MINE, Claim.SUPPOSE_SAFE)
    return tuple(sorted(steps, key=lambda step: step.claim not in suppositions))


def _add_steps(
    steps: dict[ProofStep, None], fact: Fact, part: Bits, grid: Grid
) -> ProofGroup | None:
    """Adds the steps that lead to `fact`, and its own, which speaks of `part` of its cells."""
    if fact.clue is None:
        steps[
            ProofStep(Claim.SUPPOSE_MINE if fact.mined else Claim.SUPPOSE_SAFE, grid.cells(part))
        ] = None
        return None
    made = [
        _add_steps(steps, use, use.cells if use.decides else cut, grid) for use, cut in fact.uses
    ]
    groups = tuple(group for group in made if group)
    decided = union(cut for use, cut in fact.uses if use.decides)
    mines, safe = (0, decided) if fact.mined else (decided, 0)
    cells, spare = grid.cells(part), grid.cells(fact.cells ^ part)
    numbers = () if fact.clue.spot == TOTAL else (grid.cell(fact.clue.spot),)
    group = None
    if fact.is_contradiction:
        claim = Claim.TOO_FEW if fact.mined else Claim.TOO_MANY
    elif fact.decides:
        claim = Claim.MINES if fact.mined else Claim.SAFE
    else:
        claim = Claim.GROUP
        bound = Bound.AT_LEAST if fact.mined else Bound.AT_MOST
        if not spare and all(each.bound is Bound.EXACTLY for each in groups):
            bound = Bound.EXACTLY
        least = fact.within(part)
        group = ProofGroup(
            grid.cell(fact.clue.spot), cells, bound, least if fact.mined else len(cells) - least
        )
    need = fact.clue.need - mines.bit_count()
    given = grid.cells(mines), grid.cells(safe), groups
    steps[ProofStep(claim, cells, numbers, need, *given, group, spare)] = None
    return group


def _one_two_one(proof: Proof, grid: Grid, targets: Bits) -> tuple[ProofStep, ...]:
    before, two, after = proof.clues
    numbers = tuple(grid.cell(clue.spot) for clue in proof.clues)
    middle = two.cells & before.cells & after.cells
    mines = grid.cells(two.cells ^ middle)
    steps = [ProofStep(Claim.BETWEEN_ONES, grid.cells(middle), numbers, 2, spare=mines)]
    if targets != middle:
        steps.append(ProofStep(Claim.MINES, mines, numbers[1:2], 2, safe=grid.cells(middle)))
        if proof.safe:
            steps.append(ProofStep(Claim.SAFE, grid.cells(targets), numbers[::2], mines=mines))
    return tuple(steps)


class Arrangements(NamedTuple):
    """Holds the ways to lay mines around some numbers, for the player to step through."""

    cells: tuple[Cell, ...]
    """All that the numbers touch, but for the known mines."""
    shown: tuple[tuple[Cell, ...], ...]
    """The mines of each arrangement that is shown."""
    found: int
    is_complete: bool
    """Whether `found` is all that there are."""


def arrangements_for(proof: Proof, constraints: Constraints) -> Arrangements:
    cells = cells_of(proof.clues)
    allowed = range(cells.bit_count() + 1)
    if proof.reason.uses_total:
        allowed = range(
            constraints.mines - (constraints.unknown ^ cells).bit_count(), constraints.mines + 1
        )
    found: list[Bits] = []
    is_complete = False
    with suppress(OverBudget):
        for mines in _fitting(constraints._replace(clues=proof.clues, unknown=cells), allowed):
            if len(found) == _MOST_LISTED:
                break
            found.append(mines)
        else:
            is_complete = True
    shown = found
    if len(found) > MOST_SHOWN:
        shown = [found[index * len(found) // SAMPLE] for index in range(SAMPLE)]
    grid = constraints.grid
    return Arrangements(grid.cells(cells), tuple(map(grid.cells, shown)), len(found), is_complete)


def _fitting(start: Constraints, allowed: range) -> Iterator[Bits]:
    budget = Budget(_LISTING_BUDGET)
    stack = [(start, 0)]
    while stack:
        constraints, mines = stack.pop()
        budget.spend(5 + 3 * len(constraints.clues))
        laid = mines.bit_count()
        if laid >= allowed.stop or laid + constraints.unknown.bit_count() < allowed.start:
            continue
        if not constraints.clues:
            yield mines
            continue
        # The number with the least freedom first, so that a dead end shows early.
        tightest = min(constraints.clues, key=lambda c: min(c.need, c.cells.bit_count() - c.need))
        if 0 <= tightest.need <= tightest.cells.bit_count():
            cell = tightest.cells & -tightest.cells
            stack += [
                (constraints.given(safe=cell), mines),
                (constraints.given(mines=cell), mines | cell),
            ]
