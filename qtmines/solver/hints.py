"""The simplest certain move with its proof, or else the best guess."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from qtmines.engine.grid import Cell
from qtmines.solver.analysis import Survey, survey
from qtmines.solver.bitboard import Bits, spots, union
from qtmines.solver.chains import chains
from qtmines.solver.clues import Puzzle, puzzle_of
from qtmines.solver.guessing import best_guess
from qtmines.solver.last_resort import every_arrangement
from qtmines.solver.position import Position
from qtmines.solver.steps import Reason, Step, mine_count, one_number, three_numbers, two_numbers

__all__ = ["Advice", "Hint", "Reason", "explain_cell", "explain_safe_move", "find_hint"]

_LADDER = (one_number, two_numbers, three_numbers, chains, mine_count)
_MOST_CLUES_READ = 60_000
"""Bounds the climb on huge positions, where every mine found starts the ladder again."""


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
    """The mines that two or three numbers, or the mine count, place in `involved`."""
    safest: bool = True
    """False for a guess that was preferred to a safer one."""


class _Proof(NamedTuple):
    step: Step
    relies_on: Bits


def find_hint(position: Position, flags: frozenset[Cell], near: Cell | None = None) -> Hint:
    """Raises ImpossiblePosition, or a Refusal if all that is left are flagged mines."""
    found = survey(position)
    flagged = position.grid.bits(flags) & position.covered
    wrong = found.safe & flagged
    # Mines are only worth flagging on the way to a safe cell, or when nothing else is certain.
    targets = wrong or found.safe or found.mines & ~flagged
    if not targets:
        return _guess(position, found)
    prover = _Prover(position, found, found.mines & flagged, near)
    proof = (prover.prove_directly(wrong) if wrong else None) or prover.prove(targets)
    while unflagged := proof.relies_on & ~flagged:
        proof = prover.proofs[prover.nearest(unflagged)]
    step = proof.step
    if step.safe and wrong:
        return _hint(position, proof, Advice.UNFLAG, step.cells & flagged)
    return _hint(position, proof, Advice.OPEN if step.safe else Advice.FLAG, step.cells & ~flagged)


def explain_cell(position: Position, cell: Cell) -> Hint | None:
    """Why this covered cell is safe, or a mine. None if it is not certain."""
    found = survey(position)
    target = 1 << position.grid.spot(cell)
    if not target & (found.safe | found.mines):
        return None
    proof = _Prover(position, found, 0, cell).prove(target)
    return _hint(position, proof, Advice.OPEN if proof.step.safe else Advice.FLAG, target)


def explain_safe_move(position: Position, near: Cell | None = None) -> Hint | None:
    """The simplest proof of a safe cell, with the mines it needs taken as known."""
    found = survey(position)
    if not found.safe:
        return None
    proof = _Prover(position, found, 0, near).prove(found.safe)
    return _hint(position, proof, Advice.OPEN, proof.step.cells)


class _Prover:
    """Climbs the ladder, learning mines on the way, until a step decides a target."""

    def __init__(self, position: Position, found: Survey, known: Bits, near: Cell | None) -> None:
        self.proofs: dict[int, _Proof] = {}
        """For each mine that was learned, by its spot."""
        self._found = found
        self._grid = position.grid
        self._near = near
        self._given = self._known = known
        self._puzzle: Puzzle = puzzle_of(position, 0, known)

    def prove_directly(self, targets: Bits) -> _Proof | None:
        """A short proof that needs no more mines than are known, if there is one."""
        for rung in _LADDER:
            if hits := [step for step in rung(self._puzzle, targets) if step.cells & targets]:
                return self._simplest(hits, targets)
        return None

    def prove(self, targets: Bits) -> _Proof:
        for _ in range(1 + _MOST_CLUES_READ // (1 + len(self._puzzle.clues))):
            steps = self._lowest_steps(targets)
            if hits := [step for step in steps if step.cells & targets]:
                return self._simplest(hits, targets)
            if not steps:
                break
            self._learn(steps)
        cell = 1 << self.nearest(targets)
        safe = bool(cell & self._found.safe)
        alike = self._found.safe if safe else self._found.mines
        return self._proof(every_arrangement(self._puzzle, cell, safe, alike))

    def nearest(self, cells: Bits) -> int:
        return min(spots(cells), key=self._distance)

    def _lowest_steps(self, targets: Bits) -> list[Step]:
        wanted = targets | self._found.mines & ~self._known
        for rung in _LADDER:
            steps = rung(self._puzzle, wanted)
            if useful := [step for step in steps if step.cells & targets or not step.safe]:
                return useful
        return []

    def _learn(self, steps: list[Step]) -> None:
        for proof in sorted(map(self._proof, steps), key=self._effort):
            for spot in spots(proof.step.cells):
                self.proofs.setdefault(spot, proof)
        mines = union(step.cells for step in steps)
        self._known |= mines
        self._puzzle = self._puzzle.given(mines=mines)

    def _simplest(self, steps: list[Step], targets: Bits) -> _Proof:
        def difficulty(proof: _Proof) -> tuple[object, ...]:
            step = proof.step
            distance = self._distance(self.nearest(step.cells & targets))
            length = 0 if step.reason is Reason.ONE_TWO_ONE else max(0, len(step.clues) - 2)
            return length, step.reason is Reason.TWO_NUMBERS, distance, self._effort(proof)

        return min(map(self._proof, steps), key=difficulty)

    def _effort(self, proof: _Proof) -> tuple[int, int, int]:
        to_flag = (proof.relies_on & ~self._given).bit_count()
        return proof.step.reason.value, to_flag, proof.relies_on.bit_count()

    def _proof(self, step: Step) -> _Proof:
        if step.reason.uses_total:
            return _Proof(step, self._known)
        numbers = union(1 << clue.spot for clue in step.clues)
        return _Proof(step, self._grid.spread(numbers) & self._known)

    def _distance(self, spot: int) -> int:
        if self._near is None:
            return 0
        row, column = self._grid.cell(spot)
        return (row - self._near[0]) ** 2 + (column - self._near[1]) ** 2


def _hint(position: Position, proof: _Proof, advice: Advice, cells: Bits) -> Hint:
    grid, step = position.grid, proof.step
    return Hint(
        advice,
        step.reason,
        grid.cells(cells),
        numbers=tuple(grid.cell(clue.spot) for clue in step.clues),
        involved=grid.cells(step.involved & ~cells),
        known_mines=grid.cells(proof.relies_on),
        values=tuple(position.number(clue.spot) for clue in step.clues),
        involved_mines=step.involved_mines,
    )


def _guess(position: Position, found: Survey) -> Hint:
    spot = best_guess(position, found)
    hint = Hint(Advice.GUESS, Reason.BEST_GUESS, (position.grid.cell(spot),))
    if found.odds is None:
        return hint
    layouts, groups, _ = found.odds
    mined = next(mined for cells, mined in groups if cells >> spot & 1)
    safest = mined == min(mined for _, mined in groups)
    return hint._replace(safety=1 - Fraction(mined, layouts), safest=safest)
