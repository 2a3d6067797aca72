"""Finds the simplest proof of a target cell, and first proves the mines that it needs."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.solver.analysis import Deductions
from qtmines.solver.bitboard import Bits, spots, union
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.constraints import (
    Clue,
    Constraints,
    cells_of,
    conflict,
    constraints_of,
    numbers_of,
    split_fronts,
)
from qtmines.solver.counting import LayoutCounter
from qtmines.solver.front_counting import Contradiction
from qtmines.solver.position import Position
from qtmines.solver.proofs import SHORT, Proof, Reason, proofs_by_length

_PROOF_BUDGET = 1_500_000
_COST_OF_A_CLUE = 20
"""Every mine found starts the search again, which adds up on a huge position."""
_ARRANGEMENT_BUDGET = 300_000


class FoundProof(NamedTuple):
    """Holds a proof with the mines that it takes as known, which are `relies_on`."""

    proof: Proof
    constraints: Constraints
    """The constraints as they stood when the proof was found."""
    relies_on: Bits


class Prover:
    """Tries ever longer proofs, and learns mines on the way, until one decides a target.

    The mines are learned in an order that does not depend on which of them is the target. Each
    relies only on earlier ones, so asking about one after another always comes to an end.
    """

    def __init__(
        self,
        position: Position,
        found: Deductions,
        known: Bits,
        near: Cell | None,
        *,
        knows_total: bool = True,
    ) -> None:
        self.mine_proofs: dict[int, FoundProof] = {}
        """The proof of each mine that was learned, by its spot."""
        self._certain = found.safe, found.mines
        self._grid = position.grid
        self._near, self._knows_total = near, knows_total
        self._given = self._known = known
        self._constraints = constraints_of(position, 0, known)
        self._budget = Budget(_PROOF_BUDGET)

    def prove_directly(self, targets: Bits) -> FoundProof | None:
        """Returns a short proof that needs no more mines than are known, if there is one."""
        with suppress(OverBudget):
            for proofs in islice(self._proofs_by_length(targets), SHORT):
                if hits := [proof for proof in proofs if proof.cells & targets]:
                    return self._simplest(hits, targets)
        return None

    def prove(self, targets: Bits, barred: Bits = 0) -> FoundProof:
        """Proves one of the targets, without relying on the mines that are `barred`."""
        safe, mines = self._certain
        with suppress(OverBudget):
            while proofs := self._shortest(targets | mines & ~self._known & ~barred):
                if hits := [proof for proof in proofs if proof.cells & targets]:
                    return self._simplest(hits, targets)
                self._learn(proofs, barred)
        cell = 1 << self.nearest(targets)
        alike = safe if cell & safe else mines
        proof = _proof_by_enumeration(self._constraints, cell, bool(cell & safe), alike)
        if not self._knows_total:
            proof = proof._replace(reason=Reason.EVERY_ARRANGEMENT)
        return self._with_premises(proof)

    def nearest(self, cells: Bits) -> int:
        return min(spots(cells), key=self._distance)

    def _proofs_by_length(self, wanted: Bits) -> Iterator[list[Proof]]:
        return proofs_by_length(
            self._constraints, wanted, self._certain, self._budget, self._knows_total
        )

    def _shortest(self, wanted: Bits) -> list[Proof]:
        self._budget.spend(_COST_OF_A_CLUE * (1 + len(self._constraints.clues)))
        for proofs in self._proofs_by_length(wanted):
            if useful := [proof for proof in proofs if proof.cells & wanted]:
                return useful
        return []

    def _learn(self, proofs: list[Proof], barred: Bits) -> None:
        for result in sorted(map(self._with_premises, proofs), key=self._effort):
            for spot in spots(result.proof.cells):
                self.mine_proofs.setdefault(spot, result)
        mines = union(proof.cells for proof in proofs) & ~barred
        self._known |= mines
        self._constraints = self._constraints.given(mines=mines)

    def _simplest(self, proofs: list[Proof], targets: Bits) -> FoundProof:
        def difficulty(result: FoundProof) -> tuple[object, ...]:
            reason, _, cells, _, _ = result.proof
            distance = self._distance(self.nearest(cells & targets))
            unnamed = reason is Reason.TWO_NUMBERS
            return reason.uses_total, unnamed, distance, self._effort(result)

        return min(map(self._with_premises, proofs), key=difficulty)

    def _effort(self, result: FoundProof) -> tuple[int, int, int]:
        to_flag = (result.relies_on & ~self._given).bit_count()
        return result.proof.reason.value, to_flag, result.relies_on.bit_count()

    def _with_premises(self, proof: Proof) -> FoundProof:
        numbers = numbers_of(proof.clues)
        reach = self._grid.everything if proof.reason.uses_total else self._grid.spread(numbers)
        return FoundProof(proof, self._constraints, reach & self._known)

    def _distance(self, spot: int) -> int:
        if self._near is None:
            return 0
        row, column = self._grid.cell(spot)
        return (row - self._near[0]) ** 2 + (column - self._near[1]) ** 2


def _proof_by_enumeration(constraints: Constraints, cell: Bits, safe: bool, alike: Bits) -> Proof:
    """Finds few numbers whose every arrangement agrees on `cell`, when no short proof exists.

    If it takes all the numbers and the total, the proof covers the cells `alike` too.
    """
    try:
        proof = _local_proof(constraints, cell, safe)
    except Contradiction as contradiction:  # in a position too tangled for counting to have met it
        raise conflict(constraints.grid, contradiction.spot) from None
    reason = Reason.EVERY_ARRANGEMENT_OF_ALL_MINES
    return proof or Proof(reason, safe, alike & constraints.unknown, constraints.clues)


def _local_proof(constraints: Constraints, cell: Bits, safe: bool) -> Proof | None:
    counter = LayoutCounter(Budget(_ARRANGEMENT_BUDGET))
    proof = None
    with suppress(OverBudget):
        # Take in rings of numbers until they suffice, then drop those that are not needed.
        clues: list[Clue] = []
        reach = cell
        while not proof:
            counter.budget.spend(len(constraints.clues))
            taken = set(clues)
            ring = [clue for clue in constraints.clues if clue.cells & reach and clue not in taken]
            if not ring:
                break
            clues += ring
            reach |= cells_of(ring)
            proof = _proof(clues, cell, safe, counter)
        for spare in reversed(clues):
            if proof and spare in proof.clues:
                fewer = [clue for clue in proof.clues if clue != spare]
                proof = _proof(fewer, cell, safe, counter) or proof
    return proof


def _proof(clues: list[Clue], cell: Bits, safe: bool, counter: LayoutCounter) -> Proof | None:
    for front in split_fronts(clues):
        cells = cells_of(front)
        if cells & cell:
            counts = counter.count_front(front)
            if (proven := counts.safe if safe else counts.mines) & cell:
                return Proof(Reason.EVERY_ARRANGEMENT, safe, proven, front)
    return None
