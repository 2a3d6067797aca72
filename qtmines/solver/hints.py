"""Finds the simplest certain move with its proof, or else the best guess."""

from collections.abc import Iterable
from enum import Enum, auto
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.solver.analysis import Deductions, deduce
from qtmines.solver.bitboard import Bits, first_spot
from qtmines.solver.guessing import best_guess
from qtmines.solver.position import Position
from qtmines.solver.proof_steps import Arrangements, ProofStep, arrangements_for, steps_of
from qtmines.solver.proofs import Reason
from qtmines.solver.prover import FoundProof, Prover

_AREA_REACH = 2
"""Numbers further than this from the end of a proof do not widen the area to look at."""


class Advice(Enum):
    """Says what a hint tells the player to do."""

    OPEN = auto()
    FLAG = auto()
    UNFLAG = auto()
    GUESS = auto()


class Hint(NamedTuple):
    """Holds a move and its proof as data, which `text.hints` puts into words."""

    advice: Advice
    reason: Reason
    cells: tuple[Cell, ...]
    """What the advice applies to."""
    numbers: tuple[Cell, ...] = ()
    """The open cells that prove it, in the order in which they are used."""
    known_mines: tuple[Cell, ...] = ()
    """Mines, proven before, that the proof relies on."""
    safety: Fraction | None = None
    """A guess's chance to be safe, unless the position is too tangled to know it."""
    values: tuple[int, ...] = ()
    """What each of `numbers` shows."""
    best_safety: Fraction | None = None
    """The safest cell's chance to be safe, to compare a guess with."""
    steps: tuple[ProofStep, ...] = ()
    arrangements: Arrangements | None = None
    """They take the place of steps where no short proof exists."""
    area: tuple[Cell, ...] = ()
    """A small rectangle to look at, in reading order."""
    mines_left: int | None = None
    """The mines that are left besides `known_mines`, if the proof counts them."""
    counter_agrees: bool = False
    """Whether the flags are just the known mines, so that the counter shows `mines_left`."""
    is_protected: bool = False
    """Whether it is a forced guess, in a game whose rule makes that safe."""
    subtracts: bool = True
    """Whether the words may say that a number with known mines acts as a smaller one."""


def find_hint(
    position: Position, flags: frozenset[Cell], near: Cell | None = None, aim: Iterable[Cell] = ()
) -> Hint:
    """Returns the next hint. Raises ImpossiblePosition, or a Refusal if only flags are left.

    If any of the cells in `aim` is certain, the hint leads to one of them.
    """
    found = deduce(position)
    flagged = position.grid.bits(flags) & position.covered
    wrong = found.safe & flagged
    # Mines are only worth flagging on the way to a safe cell, or when nothing else is certain.
    aimed = position.grid.bits(aim) & (found.safe | found.mines) & ~flagged
    targets = wrong or aimed or found.safe or found.mines & ~flagged
    if not targets:
        return guess_hint(position, found)
    prover = Prover(position, found, found.mines & flagged, near)
    result = (prover.prove_directly(wrong) if wrong else None) or prover.prove(targets)
    while unflagged := result.relies_on & ~flagged:
        result = prover.mine_proofs[prover.nearest(unflagged)]
    proof = result.proof
    if proof.safe and wrong:
        return hint_of(position, result, proof.cells & flagged)._replace(advice=Advice.UNFLAG)
    hint = hint_of(position, result, proof.cells & ~flagged)
    return hint._replace(counter_agrees=result.relies_on == flagged)


def explain_cell(position: Position, cell: Cell, asked: Iterable[Cell] = ()) -> Hint | None:
    """Proves that a covered cell is safe, or a mine. Returns None if it is not certain.

    The proof relies on none of the cells that were `asked` about on the way to this one.
    """
    found = deduce(position)
    target = 1 << position.grid.spot(cell)
    if not target & (found.safe | found.mines):
        return None
    result = Prover(position, found, 0, cell).prove(target, position.grid.bits(asked))
    return hint_of(position, result, target)


def explain_safe_move(position: Position, near: Cell | None = None) -> Hint | None:
    """Returns the simplest proof of a safe cell, with the mines it needs taken as known."""
    found = deduce(position)
    if not found.safe:
        return None
    result = Prover(position, found, 0, near).prove(found.safe)
    return hint_of(position, result, result.proof.cells)


def hint_of(position: Position, result: FoundProof, targets: Bits) -> Hint:
    grid, (proof, constraints, relies_on) = position.grid, result
    cells = grid.cells(targets)
    steps = steps_of(proof, grid, targets)
    arrangements = None if steps else arrangements_for(proof, constraints)
    numbers = tuple(grid.cell(clue.spot) for clue in proof.clues)
    return Hint(
        Advice.OPEN if proof.safe else Advice.FLAG,
        proof.reason,
        cells,
        numbers=numbers,
        known_mines=grid.cells(relies_on),
        values=tuple(position.number(clue.spot) for clue in proof.clues),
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
    least = found.odds.chance(first_spot(found.odds.safest(position.covered)))
    return hint._replace(safety=1 - found.odds.chance(spot), best_safety=1 - least)
