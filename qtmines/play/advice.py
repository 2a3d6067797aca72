"""The solver's jobs for a live game and for the Analysis window. Each runs in a worker."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from qtmines.engine.board import Cell, Symbol, View, VisibleBoard, count_open
from qtmines.engine.game import Action, Move
from qtmines.engine.kinds import Guessing, Kind
from qtmines.engine.sketch import Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.play.modes import GameSetup, practice_on
from qtmines.play.recording import Practice
from qtmines.solver import ImpossiblePosition, Position
from qtmines.solver.autoplay import first_click
from qtmines.solver.guessing import winning_chance
from qtmines.solver.hints import Advice, Hint, explain_cell, find_hint
from qtmines.solver.proofs import Reason
from qtmines.solver.sketches import SolvedSketch, conflicting_numbers

_DRAWS = 100
"""With no total, a draw may hold no mine at all, or no safe cell."""


class HintRequest(NamedTuple):
    """What the solver is given for a hint: only what the player sees."""

    view: View
    mines: int
    flags: frozenset[Cell]
    near: Cell | None
    guessing: Guessing = Guessing.CLASSIC


class Chances(NamedTuple):
    """The chance of a mine in each covered cell."""

    cells_by_chance: dict[Fraction, list[Cell]]
    """The cells are grouped, since most share their chance with many others."""
    is_complete: bool
    """False when the position is too tangled to count: then only certain cells are given."""
    interior: Sequence[Cell] = ()
    """The covered cells that touch no number."""
    interior_chance: Fraction | None = None
    winning: Fraction | None = None
    """The chance of winning with perfect play from here, if that is known."""
    guessing: Guessing = Guessing.CLASSIC
    """The chances go by the numbers alone. A fair rule can overrule them."""

    @property
    def least(self) -> Fraction:
        return min(self.cells_by_chance, default=Fraction(0))


def hint_for(request: HintRequest) -> Hint:
    position = Position.from_rows(request.view, request.mines)
    return find_hint(position, request.flags, request.near)


def advice_for(request: HintRequest) -> tuple[Hint, Fraction | None]:
    """Returns the hint and, if it is a guess, the chance of winning where that is known."""
    hint = hint_for(request)
    if request.guessing is not Guessing.CLASSIC:
        return hint._replace(is_protected=hint.safety is not None), None
    return hint, winning_for(request.view, request.mines) if hint.advice is Advice.GUESS else None


def proof_of(view: View, mines: int, cell: Cell, asked: Sequence[Cell] = ()) -> Hint | None:
    return explain_cell(Position.from_rows(view, mines), cell, asked)


def winning_for(view: View, mines: int) -> Fraction | None:
    return winning_chance(Position.from_rows(view, mines))


def chances_for(view: View, mines: int, guessing: Guessing = Guessing.CLASSIC) -> Chances:
    return _chances(SolvedSketch(Sketch(view, mines)))._replace(guessing=guessing)


def first_click_hint(kind: Kind, safe_start: Cell | None = None) -> Hint:
    """Suggests a first cell. The solver cannot know which are safe before a deal or on a retry."""
    return Hint(Advice.OPEN, Reason.FIRST_CLICK, (safe_start or first_click(kind),))


def moves_for(hint: Hint, game: VisibleBoard) -> Iterator[Move]:
    """Yields the moves that follow a hint. Each depends on the last having been played."""
    to_mark_past = {
        Advice.FLAG: (Symbol.QUESTION, Symbol.COVERED),
        Advice.UNFLAG: (Symbol.FLAG, Symbol.QUESTION),
    }
    for cell in hint.cells:
        for symbol in to_mark_past.get(hint.advice, (Symbol.FLAG,)):
            if game.symbols[cell] is symbol:
                yield Move(Action.MARK, cell)
        if hint.advice not in to_mark_past and not game.is_open(cell):
            yield Move(Action.OPEN, cell)


class PositionAnalysis(NamedTuple):
    """What the solver found in a sketch: the chances, and the cells that are certain."""

    chances: Chances
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]


class Impossible(NamedTuple):
    """Why no layout fits a sketch."""

    why: Refusal
    conflicts: list[tuple[Cell, ...]]
    """Groups of numbers that contradict each other. Empty if only the mine total is wrong."""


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
    """Returns the hint and, if it is a guess, the chance of winning where that is known."""
    hint, total = SolvedSketch(sketch).next_move(near), sketch.total
    if hint is None or hint.advice is not Advice.GUESS or total is None or sketch.unsure:
        return hint, None
    return hint, winning_for(sketch.view, total)


def proof_in(sketch: Sketch, cell: Cell, asked: Sequence[Cell] = ()) -> Hint | None:
    return SolvedSketch(sketch).explain(cell, asked)


def game_from(sketch: Sketch, rng: Random) -> GameSetup:
    """Sets up a practice game on a random layout that fits. A side that is cut off gains a line."""
    solved, view = SolvedSketch(sketch), sketch.framed()
    opened = count_open(view)
    for _ in range(_DRAWS):
        layout = solved.random_layout(rng)
        if 0 < layout.size.mines < layout.size.cells - opened:
            return practice_on(Kind(layout.size.checked()), layout, Practice.LOADED, view)
    raise Refusal(Cause.NOTHING_TO_OPEN)
