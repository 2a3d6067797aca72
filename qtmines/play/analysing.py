"""What the Analysis window asks about a sketch. Each function is one job for a worker."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from qtmines.engine.grid import Cell
from qtmines.engine.kinds import Kind
from qtmines.engine.sketch import Sketch
from qtmines.engine.symbols import OPEN
from qtmines.errors.refusal import Cause, Refusal
from qtmines.play.coaching import Chances, winning_for
from qtmines.play.modes import GameSetup, practice_on
from qtmines.play.recording import Practice
from qtmines.solver import ImpossiblePosition
from qtmines.solver.hints import Advice, Hint
from qtmines.solver.sketches import SolvedSketch, conflicting_numbers

_DRAWS = 100
"""With no total, a draw may hold no mine at all, or no safe cell."""


class PositionAnalysis(NamedTuple):
    chances: Chances
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]


class Impossible(NamedTuple):
    why: Refusal
    conflicts: list[tuple[Cell, ...]]
    """Empty where the numbers fit each other, but not the total."""


def findings_for(sketch: Sketch) -> PositionAnalysis | Impossible:
    try:
        solved = SolvedSketch(sketch)
    except ImpossiblePosition as why:
        if why.cause is not Cause.NUMBERS_CONFLICT:
            return Impossible(why, [])
        cell = why.details["cell"]
        assert isinstance(cell, tuple)
        return Impossible(why, conflicting_numbers(sketch) or [(cell,)])
    return PositionAnalysis(_chances(solved), solved.safe, solved.mines)


def _chances(solved: SolvedSketch) -> Chances:
    groups = solved.cells_by_chance()
    if groups is None:
        return Chances({Fraction(0): list(solved.safe), Fraction(1): list(solved.mines)}, False)
    inner = set(solved.interior[:1])
    chance = next((each for each, cells in groups.items() if inner.intersection(cells)), None)
    return Chances(groups, True, solved.interior, chance)


def next_move_in(sketch: Sketch, near: Cell | None) -> tuple[Hint | None, Fraction | None]:
    """Beside a guess, the chance of winning, if that is known."""
    hint, total = SolvedSketch(sketch).next_move(near), sketch.total
    if hint is None or hint.advice is not Advice.GUESS or total is None or sketch.unsure:
        return hint, None
    return hint, winning_for(sketch.view, total)


def proof_in(sketch: Sketch, cell: Cell, asked: Sequence[Cell] = ()) -> Hint | None:
    return SolvedSketch(sketch).explain(cell, asked)


def game_from(sketch: Sketch, rng: Random) -> GameSetup:
    """A practice game on a random layout that fits. A side that is cut off gains a line."""
    solved, view = SolvedSketch(sketch), sketch.framed()
    covered = sum(symbol not in OPEN for symbol in "".join(view))
    for _ in range(_DRAWS):
        layout = solved.random_layout(rng)
        if 0 < layout.size.mines < covered:
            return practice_on(Kind(layout.size.checked()), layout, Practice.LOADED, view)
    raise Refusal(Cause.NOTHING_TO_OPEN)
