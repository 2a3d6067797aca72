"""A proof as the steps that a person would take, each from one number and the steps before."""

from enum import Enum, auto
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.solver.bitboard import Bits, Grid, union
from qtmines.solver.chains import TOTAL, Fact
from qtmines.solver.ladder import Proof, Reason


class Bound(Enum):
    EXACTLY = auto()
    AT_LEAST = auto()
    AT_MOST = auto()


class Claim(Enum):
    """What a step says of its cells."""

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
    """Even if they were all mines."""


class Group(NamedTuple):
    number: Cell
    """Whose cells they are."""
    cells: tuple[Cell, ...]
    bound: Bound
    mines: int


class Step(NamedTuple):
    claim: Claim
    cells: tuple[Cell, ...]
    numbers: tuple[Cell, ...] = ()
    """Mostly one. None for a supposition, or for a step from the mines left."""
    need: int = 0
    """The mines still to place, besides the known ones and `mines`."""
    mines: tuple[Cell, ...] = ()
    safe: tuple[Cell, ...] = ()
    groups: tuple[Group, ...] = ()
    """With `mines` and `safe`, what it takes from earlier steps."""
    group: Group | None = None
    """The group that it makes."""
    spare: tuple[Cell, ...] = ()
    """The number's cells that are in none of these."""


def steps_of(proof: Proof, grid: Grid, targets: Bits) -> tuple[Step, ...]:
    """Empty for the last resort. Safe cells that are not `targets` are left out of the end."""
    if proof.reason is Reason.ONE_TWO_ONE:
        return _one_two_one(proof, grid, targets)
    if proof.last is None:
        return ()
    steps: dict[Step, None] = {}
    shown = targets if proof.safe and proof.last.decides else proof.last.cells
    _add(steps, proof.last, shown, grid)
    # A supposition is made before anything else, whichever step needs it first.
    suppositions = (Claim.SUPPOSE_MINE, Claim.SUPPOSE_SAFE)
    return tuple(sorted(steps, key=lambda step: step.claim not in suppositions))


def _add(steps: dict[Step, None], fact: Fact, part: Bits, grid: Grid) -> Group | None:
    """Adds the steps that lead to `fact`, and its own, which speaks of `part` of its cells."""
    if fact.clue is None:
        steps[Step(Claim.SUPPOSE_MINE if fact.mined else Claim.SUPPOSE_SAFE, grid.cells(part))] = (
            None
        )
        return None
    made = [_add(steps, use, use.cells if use.decides else cut, grid) for use, cut in fact.uses]
    groups = tuple(group for group in made if group)
    decided = union(cut for use, cut in fact.uses if use.decides)
    mines, safe = (0, decided) if fact.mined else (decided, 0)
    cells, spare = grid.cells(part), grid.cells(fact.cells ^ part)
    numbers = () if fact.clue.spot == TOTAL else (grid.cell(fact.clue.spot),)
    group = None
    if fact.is_absurd:
        claim = Claim.TOO_FEW if fact.mined else Claim.TOO_MANY
    elif fact.decides:
        claim = Claim.MINES if fact.mined else Claim.SAFE
    else:
        claim = Claim.GROUP
        bound = Bound.AT_LEAST if fact.mined else Bound.AT_MOST
        if not spare and all(each.bound is Bound.EXACTLY for each in groups):
            bound = Bound.EXACTLY
        least = fact.within(part)
        group = Group(
            grid.cell(fact.clue.spot), cells, bound, least if fact.mined else len(cells) - least
        )
    need = fact.clue.need - mines.bit_count()
    given = grid.cells(mines), grid.cells(safe), groups
    steps[Step(claim, cells, numbers, need, *given, group, spare)] = None
    return group


def _one_two_one(proof: Proof, grid: Grid, targets: Bits) -> tuple[Step, ...]:
    before, two, after = proof.clues
    numbers = tuple(grid.cell(clue.spot) for clue in proof.clues)
    middle = two.cells & before.cells & after.cells
    mines = grid.cells(two.cells ^ middle)
    steps = [Step(Claim.BETWEEN_ONES, grid.cells(middle), numbers, 2, spare=mines)]
    if targets != middle:
        steps.append(Step(Claim.MINES, mines, numbers[1:2], 2, safe=grid.cells(middle)))
        if proof.safe:
            steps.append(Step(Claim.SAFE, grid.cells(targets), numbers[::2], mines=mines))
    return tuple(steps)
