"""The simplest certain move with its proof, or else the best guess."""

from collections.abc import Iterable
from enum import Enum, auto
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.solver.analysis import Deductions, deduce
from qtmines.solver.bitboard import Bits
from qtmines.solver.guessing import best_guess
from qtmines.solver.position import Position
from qtmines.solver.proof_steps import Arrangements, ProofStep, arrangements_for, steps_of
from qtmines.solver.proofs import Reason
from qtmines.solver.prover import Grounded, Prover

_AREA_REACH = 2
"""Numbers further than this from the end of a proof do not widen the area to look at."""


class Advice(Enum):
    OPEN = auto()
    FLAG = auto()
    UNFLAG = auto()
    GUESS = auto()


class Hint(NamedTuple):
    advice: Advice
    reason: Reason
    cells: tuple[Cell, ...]
    """What the advice applies to."""
    numbers: tuple[Cell, ...] = ()
    """The open cells that prove it, in the order in which they are used."""
    involved: tuple[Cell, ...] = ()
    """Other covered cells that the proof talks about."""
    known_mines: tuple[Cell, ...] = ()
    """Mines, proven before, that the proof relies on."""
    safety: Fraction | None = None
    """A guess's chance to be safe, unless the position is too tangled to know it."""
    values: tuple[int, ...] = ()
    """What each of `numbers` shows."""
    involved_mines: int = 0
    """The mines in the groups that the last step uses."""
    safest: bool = True
    """False for a guess that was preferred to a safer one."""
    best_safety: Fraction | None = None
    """That of the safest cell, beside a guess."""
    steps: tuple[ProofStep, ...] = ()
    arrangements: Arrangements | None = None
    """In place of steps, as a last resort."""
    area: tuple[Cell, ...] = ()
    """A small rectangle to look at, in reading order."""
    mines_left: int | None = None
    """Besides `known_mines`, if the proof counts them."""
    counter_agrees: bool = False
    """Whether the flags are just the known mines, so that the counter shows `mines_left`."""


def find_hint(position: Position, flags: frozenset[Cell], near: Cell | None = None) -> Hint:
    """Raises ImpossiblePosition, or a Refusal if all that is left are flagged mines."""
    found = deduce(position)
    flagged = position.grid.bits(flags) & position.covered
    wrong = found.safe & flagged
    # Mines are only worth flagging on the way to a safe cell, or when nothing else is certain.
    targets = wrong or found.safe or found.mines & ~flagged
    if not targets:
        return guess_hint(position, found)
    prover = Prover(position, found, found.mines & flagged, near)
    grounded = (prover.prove_directly(wrong) if wrong else None) or prover.prove(targets)
    while unflagged := grounded.relies_on & ~flagged:
        grounded = prover.lemmas[prover.nearest(unflagged)]
    proof = grounded.proof
    if proof.safe and wrong:
        return hint_of(position, grounded, proof.cells & flagged)._replace(advice=Advice.UNFLAG)
    hint = hint_of(position, grounded, proof.cells & ~flagged)
    return hint._replace(counter_agrees=grounded.relies_on == flagged)


def explain_cell(position: Position, cell: Cell, asked: Iterable[Cell] = ()) -> Hint | None:
    """Why this covered cell is safe, or a mine. None if it is not certain.

    The proof relies on none of the cells that were `asked` about on the way to this one.
    """
    found = deduce(position)
    target = 1 << position.grid.spot(cell)
    if not target & (found.safe | found.mines):
        return None
    grounded = Prover(position, found, 0, cell).prove(target, position.grid.bits(asked))
    return hint_of(position, grounded, target)


def explain_safe_move(position: Position, near: Cell | None = None) -> Hint | None:
    """The simplest proof of a safe cell, with the mines it needs taken as known."""
    found = deduce(position)
    if not found.safe:
        return None
    grounded = Prover(position, found, 0, near).prove(found.safe)
    return hint_of(position, grounded, grounded.proof.cells)


def hint_of(position: Position, grounded: Grounded, targets: Bits) -> Hint:
    grid, (proof, constraints, relies_on) = position.grid, grounded
    cells = grid.cells(targets)
    steps = steps_of(proof, grid, targets)
    arrangements = None if steps else arrangements_for(proof, constraints)
    mentioned = arrangements.cells if arrangements else [c for step in steps for c in step.cells]
    numbers = tuple(grid.cell(clue.spot) for clue in proof.clues)
    return Hint(
        Advice.OPEN if proof.safe else Advice.FLAG,
        proof.reason,
        cells,
        numbers=numbers,
        involved=grid.cells(grid.bits(mentioned) & ~targets),
        known_mines=grid.cells(relies_on),
        values=tuple(position.number(clue.spot) for clue in proof.clues),
        involved_mines=sum(group.mines for step in steps[-1:] for group in step.groups),
        steps=steps,
        arrangements=arrangements,
        area=_area(position, numbers or cells[:1]),
        mines_left=constraints.mines if proof.reason.uses_total else None,
    )


def _area(position: Position, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    last = cells[-1]
    near = [c for c in cells if max(abs(c[0] - last[0]), abs(c[1] - last[1])) <= _AREA_REACH]
    rows, columns = zip(*near, strict=True)
    return tuple(
        product(
            range(max(min(rows) - 1, 0), min(max(rows) + 2, position.rows)),
            range(max(min(columns) - 1, 0), min(max(columns) + 2, position.columns)),
        )
    )


def guess_hint(position: Position, found: Deductions) -> Hint:
    spot = best_guess(position, found)
    hint = Hint(Advice.GUESS, Reason.BEST_GUESS, (position.grid.cell(spot),))
    if found.odds is None:
        return hint
    layouts, groups, _ = found.odds
    mined = next(mined for cells, mined in groups if cells >> spot & 1)
    fewest = min(mined for _, mined in groups)
    return hint._replace(
        safety=1 - Fraction(mined, layouts),
        safest=mined == fewest,
        best_safety=1 - Fraction(fewest, layouts),
    )
