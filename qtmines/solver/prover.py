"""Climbs the ladder of proofs, learning mines on the way, until one decides a target."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.solver.analysis import Survey
from qtmines.solver.bitboard import Bits, spots, union
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.clues import Puzzle, puzzle_of
from qtmines.solver.ladder import SHORT, Proof, Reason, rungs
from qtmines.solver.last_resort import every_arrangement
from qtmines.solver.position import Position

_BUDGET = 1_500_000
_COST_OF_A_CLUE = 20
"""Every mine found starts the ladder again, which adds up on a huge position."""


class Grounded(NamedTuple):
    proof: Proof
    puzzle: Puzzle
    """As it stood when the proof was found."""
    relies_on: Bits


class Prover:
    """The mines are learned in an order that does not depend on which of them is the target.

    Each relies only on earlier ones, so asking about one after another always comes to an end.
    """

    def __init__(
        self,
        position: Position,
        found: Survey,
        known: Bits,
        near: Cell | None,
        *,
        knows_total: bool = True,
    ) -> None:
        self.lemmas: dict[int, Grounded] = {}
        """For each mine that was learned, by its spot."""
        self._certain = found.safe, found.mines
        self._grid = position.grid
        self._near, self._knows_total = near, knows_total
        self._given = self._known = known
        self._puzzle = puzzle_of(position, 0, known)
        self._budget = Budget(_BUDGET)

    def prove_directly(self, targets: Bits) -> Grounded | None:
        """A short proof that needs no more mines than are known, if there is one."""
        with suppress(OverBudget):
            for proofs in islice(self._rungs(targets), SHORT):
                if hits := [proof for proof in proofs if proof.cells & targets]:
                    return self._simplest(hits, targets)
        return None

    def prove(self, targets: Bits, barred: Bits = 0) -> Grounded:
        """The proof does not rely on the mines that are `barred`."""
        safe, mines = self._certain
        with suppress(OverBudget):
            while proofs := self._lowest(targets | mines & ~self._known & ~barred):
                if hits := [proof for proof in proofs if proof.cells & targets]:
                    return self._simplest(hits, targets)
                self._learn(proofs, barred)
        cell = 1 << self.nearest(targets)
        alike = safe if cell & safe else mines
        proof = every_arrangement(self._puzzle, cell, bool(cell & safe), alike)
        if not self._knows_total:
            proof = proof._replace(reason=Reason.EVERY_ARRANGEMENT)
        return self._grounded(proof)

    def nearest(self, cells: Bits) -> int:
        return min(spots(cells), key=self._distance)

    def _rungs(self, wanted: Bits) -> Iterator[list[Proof]]:
        return rungs(self._puzzle, wanted, self._certain, self._budget, self._knows_total)

    def _lowest(self, wanted: Bits) -> list[Proof]:
        self._budget.spend(_COST_OF_A_CLUE * (1 + len(self._puzzle.clues)))
        for proofs in self._rungs(wanted):
            if useful := [proof for proof in proofs if proof.cells & wanted]:
                return useful
        return []

    def _learn(self, proofs: list[Proof], barred: Bits) -> None:
        for lemma in sorted(map(self._grounded, proofs), key=self._effort):
            for spot in spots(lemma.proof.cells):
                self.lemmas.setdefault(spot, lemma)
        mines = union(proof.cells for proof in proofs) & ~barred
        self._known |= mines
        self._puzzle = self._puzzle.given(mines=mines)

    def _simplest(self, proofs: list[Proof], targets: Bits) -> Grounded:
        def difficulty(grounded: Grounded) -> tuple[object, ...]:
            reason, _, cells, _, _ = grounded.proof
            distance = self._distance(self.nearest(cells & targets))
            unnamed = reason is Reason.TWO_NUMBERS
            return reason.uses_total, unnamed, distance, self._effort(grounded)

        return min(map(self._grounded, proofs), key=difficulty)

    def _effort(self, grounded: Grounded) -> tuple[int, int, int]:
        to_flag = (grounded.relies_on & ~self._given).bit_count()
        return grounded.proof.reason.value, to_flag, grounded.relies_on.bit_count()

    def _grounded(self, proof: Proof) -> Grounded:
        numbers = union(1 << clue.spot for clue in proof.clues)
        reach = self._grid.everything if proof.reason.uses_total else self._grid.spread(numbers)
        return Grounded(proof, self._puzzle, reach & self._known)

    def _distance(self, spot: int) -> int:
        if self._near is None:
            return 0
        row, column = self._grid.cell(spot)
        return (row - self._near[0]) ** 2 + (column - self._near[1]) ** 2
