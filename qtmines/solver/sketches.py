"""Solves a `Sketch`: a position that may be cut off, lack a total or have unsure cells.

Cells beyond a side that is cut off, and unsure cells, count as covered, so only what holds in every
case is called certain. A proof may speak of them, but no advice points at one. Those beyond a side
have the row or column -1, or one past the last.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import TypeVar, cast

from qtmines.engine.board import Cell, Symbol
from qtmines.engine.layout import Layout
from qtmines.engine.sketch import Side, Sketch
from qtmines.solver.analysis import TooTangled, deduce
from qtmines.solver.bitboard import Bits, Grid, spots
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.constraints import Clue, Constraints, cells_of, split_fronts
from qtmines.solver.front_counting import Contradiction, ordered_groups, reachable_states
from qtmines.solver.guessing import roughly_safest
from qtmines.solver.hints import Advice, Hint, guess_hint, hint_of
from qtmines.solver.position import ImpossiblePosition, Position, position_of
from qtmines.solver.proofs import Reason
from qtmines.solver.prover import Prover
from qtmines.solver.sampling import random_mines

USUAL_DENSITY = Fraction(1, 5)
"""Expert has roughly this density."""

_T = TypeVar("_T")
_CONFLICT_BUDGET = 3_000_000


def assumed_density(sketch: Sketch) -> Fraction | None:
    """Returns the density to assume, in whole percent, or None where the total is known."""
    if sketch.total is not None:
        return None
    if sketch.usual_total is None:
        return USUAL_DENSITY
    return Fraction(round(100 * sketch.usual_total / (sketch.rows * sketch.columns)), 100)


def conflicting_numbers(sketch: Sketch) -> list[tuple[Cell, ...]]:
    padded = _PaddedSketch(sketch)
    cell = padded.position.grid.cell
    return [padded.to_sketch(tuple(map(cell, each))) for each in _conflicts_in(padded.position)]


class _PaddedSketch:
    """Turns a sketch into a position, with a line of covered cells beyond each cut-off side."""

    def __init__(self, sketch: Sketch) -> None:
        self.position: Position = position_of(sketch.framed(), sketch.total or 0)
        self._top, self._left = (int(side in sketch.cut_off) for side in (Side.TOP, Side.LEFT))
        line = (1 << sketch.columns) - 1 << self._left
        stride = self.position.grid.stride
        seen = sum(line << (row + self._top) * stride for row in range(sketch.rows))
        self.playable = seen & self.position.covered & ~self.bits(sketch.unsure)

    def to_position(self, cell: Cell) -> Cell:
        return cell[0] + self._top, cell[1] + self._left

    def bits(self, cells: Iterable[Cell]) -> Bits:
        return self.position.grid.bits(map(self.to_position, cells))

    def cells(self, bits: Bits) -> tuple[Cell, ...]:
        """Returns those of the cells that can be played, in the sketch's coordinates."""
        return self.to_sketch(self.position.grid.cells(bits & self.playable))

    def to_sketch(self, value: _T) -> _T:
        """Moves every cell in `value`, however deeply nested, to the sketch's coordinates."""
        if not isinstance(value, tuple) or not self._top + self._left:
            return value
        if hasattr(value, "_make"):
            return cast(_T, value._make(map(self.to_sketch, value)))
        if value and isinstance(value[0], int):
            return cast(_T, (value[0] - self._top, value[1] - self._left))
        return cast(_T, tuple(map(self.to_sketch, value)))


class SolvedSketch:
    """Gives a sketch's certain cells, odds and hints. Making one raises ImpossiblePosition."""

    def __init__(self, sketch: Sketch) -> None:
        self._sketch, self._padded = sketch, (padded := _PaddedSketch(sketch))
        self._position = position = padded.position
        self.density = assumed_density(sketch)
        try:
            self._found = found = deduce(position, self.density)
        except ImpossiblePosition as error:
            if "cell" in error.details:
                error.details["cell"] = padded.to_sketch(error.details["cell"])
            raise
        self.layouts = found.odds.layouts if found.odds and self.density is None else None
        """None with no total, or if the position is too tangled."""
        self.safe = padded.cells(self._found.safe)
        self.mines = padded.cells(self._found.mines)
        self.interior = padded.cells(~position.grid.spread(position.opened))
        """The covered cells that touch no number."""

    def cells_by_chance(self) -> dict[Fraction, list[Cell]] | None:
        """Groups the cells by their chance of a mine. None if the position is too tangled."""
        if self._found.odds is None:
            return None
        return {
            chance: list(self._padded.cells(bits))
            for chance, bits in self._playable_by_chance().items()
        }

    def next_move(self, near: Cell | None = None) -> Hint | None:
        """Finds a wrong flag, or the simplest safe cell, or a guess. None if all are mines."""
        padded, found = self._padded, self._found
        safe = found.safe & padded.playable
        wrong = safe & padded.bits(self._sketch.cells_showing(Symbol.FLAG))
        if safe:
            return self._proof(wrong or safe, near, 0)
        if not padded.playable & ~found.mines:
            return None
        if self.density is None and not self._sketch.unsure:
            return guess_hint(self._position, found)
        return self._safest_guess()

    def explain(self, cell: Cell, asked: Iterable[Cell] = ()) -> Hint | None:
        """Proves a cell, as `hints.explain_cell` does."""
        target = self._padded.bits([cell])
        if not target & (self._found.safe | self._found.mines):
            return None
        return self._proof(target, cell, self._padded.bits(asked))

    def random_layout(self, rng: Random) -> Layout:
        """Draws a layout for the sketch's `framed` view. Raises TooTangled."""
        position, constraints = self._position, self._found.constraints
        if self._found.odds is None:
            raise TooTangled(frozenset(self.safe), frozenset(self.mines))
        mines = self._found.mines & ~constraints.unknown | random_mines(
            constraints, rng, self.density
        )
        return Layout(position.rows, position.columns, position.grid.cells(mines))

    def _playable_by_chance(self) -> dict[Fraction, Bits]:
        groups, playable = self._found.cells_by_chance().items(), self._padded.playable
        return {chance: cells & playable for chance, cells in groups if cells & playable}

    def _proof(self, targets: Bits, near: Cell | None, barred: Bits) -> Hint:
        padded, sketch = self._padded, self._sketch
        near = near and padded.to_position(near)
        prover = Prover(self._position, self._found, 0, near, knows_total=self.density is None)
        result = prover.prove(targets, barred)
        hint = hint_of(self._position, result, result.proof.cells & targets)
        hint = padded.to_sketch(hint._replace(values=()))._replace(values=hint.values)
        if result.proof.safe and sketch.cells_showing(Symbol.FLAG).issuperset(hint.cells):
            hint = hint._replace(advice=Advice.UNFLAG)
        return hint._replace(area=tuple(filter(sketch.holds, hint.area)))

    def _safest_guess(self) -> Hint:
        """Picks the safest cell. A tie goes to few covered neighbours, as a zero is likelier."""
        padded, grid = self._padded, self._position.grid
        if self._found.odds is None:
            constraints, _ = self._found.undecided()
            if self.density is not None:
                constraints = constraints._replace(
                    mines=round(constraints.unknown.bit_count() * self.density)
                )
            spot, safety = roughly_safest(constraints, padded.playable), None
        else:
            chance, safest = min(self._playable_by_chance().items())
            undecided = self._position.covered & ~self._found.mines
            spot = min(spots(safest), key=lambda each: (grid.around(each) & undecided).bit_count())
            safety = 1 - chance
        cells = padded.cells(1 << spot)
        return Hint(Advice.GUESS, Reason.BEST_GUESS, cells, safety=safety, best_safety=safety)


def _conflicts_in(position: Position) -> list[tuple[int, ...]]:
    """Finds disjoint sets of numbers that no layout can satisfy, none with a number to spare.

    The other numbers fit together, unless the budget ran out.
    """
    grid = position.grid
    found: list[tuple[int, ...]] = []
    clues = []
    for spot in spots(position.opened):
        clue = Clue(grid.around(spot) & position.covered, position.number(spot), spot)
        if clue.need > clue.cells.bit_count():
            found.append((spot,))
        elif clue.cells:
            clues.append(clue)
    with suppress(OverBudget):
        for core in _ConflictSearch(grid).cores(clues):
            found.append(tuple(sorted(clue.spot for clue in core)))
    return sorted(found)


class _ConflictSearch:
    def __init__(self, grid: Grid) -> None:
        self._grid, self._budget = grid, Budget(_CONFLICT_BUDGET)

    def cores(self, clues: list[Clue]) -> Iterator[list[Clue]]:
        fronts = sorted(split_fronts(clues), key=len, reverse=True)
        while fronts:
            front = fronts.pop()
            if (spot := self._conflict_spot(front)) is not None:
                yield (core := self._core(front, spot))
                fronts += split_fronts(sorted(set(front) - set(core), key=lambda clue: clue.spot))

    def _core(self, front: Sequence[Clue], spot: int) -> list[Clue]:
        """Takes in rings of numbers until they conflict, then drops those that are not needed."""
        core = [clue for clue in front if clue.spot == spot]
        while self._conflict_spot(core) is None:
            self._budget.spend(len(front))
            reach, taken = cells_of(core), set(core)
            core += [clue for clue in front if clue.cells & reach and clue not in taken]
        for spare in reversed(core):
            fewer = [clue for clue in core if clue is not spare]
            if self._conflict_spot(fewer) is not None:
                core = fewer
        return core

    def _conflict_spot(self, clues: Sequence[Clue]) -> int | None:
        """Returns a number at which a conflict shows, if there is one."""
        constraints = Constraints(self._grid, tuple(clues), 0, 0)
        while True:
            self._budget.spend(5 * len(constraints.clues))
            safe = mines = 0
            for cells, need, spot in constraints.clues:
                if not 0 <= need <= cells.bit_count():
                    return spot
                safe |= 0 if need else cells
                mines |= cells if need == cells.bit_count() else 0
            if not safe | mines:
                break
            constraints = constraints.given(safe, mines)
        try:
            for front in split_fronts(constraints.clues):
                reachable_states(front, ordered_groups(front, self._budget), self._budget)
        except Contradiction as contradiction:
            return contradiction.spot
        return None
