"""What the coach is asked about a live game, and how its advice is played."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from qtmines.engine.game import Action, Game, Move
from qtmines.engine.grid import Cell
from qtmines.engine.kinds import Kind
from qtmines.engine.symbols import Symbol, View
from qtmines.solver import Position, TooTangled, analyze
from qtmines.solver.autoplay import first_click
from qtmines.solver.guessing import winning_chance
from qtmines.solver.hints import Advice, Hint, Reason, explain_cell, find_hint


class HintRequest(NamedTuple):
    """Only what the player sees."""

    view: View
    mines: int
    flags: frozenset[Cell]
    near: Cell | None


class Chances(NamedTuple):
    cells_by_chance: dict[Fraction, list[Cell]]
    """Grouped, since most cells share their chance of a mine with many others."""
    is_complete: bool
    """False when the position is too tangled to count: then only certain cells are given."""
    interior: Sequence[Cell] = ()
    """The covered cells that touch no number."""
    interior_chance: Fraction | None = None
    winning: Fraction | None = None
    """With perfect play from here, where that is known."""

    @property
    def least(self) -> Fraction:
        return min(self.cells_by_chance, default=Fraction(0))


def hint_for(question: HintRequest) -> Hint:
    position = Position.from_rows(question.view, question.mines)
    return find_hint(position, question.flags, question.near)


def advice_for(question: HintRequest) -> tuple[Hint, Fraction | None]:
    """The hint and, beside a guess, the chance of winning if that is known."""
    hint = hint_for(question)
    return hint, winning_for(question.view, question.mines) if hint.advice is Advice.GUESS else None


def proof_of(view: View, mines: int, cell: Cell, asked: Sequence[Cell] = ()) -> Hint | None:
    return explain_cell(Position.from_rows(view, mines), cell, asked)


def winning_for(view: View, mines: int) -> Fraction | None:
    return winning_chance(Position.from_rows(view, mines))


def chances_for(view: View, mines: int) -> Chances:
    position = Position.from_rows(view, mines)
    try:
        chances = analyze(position).probabilities()
    except TooTangled as tangle:
        return Chances({Fraction(0): list(tangle.safe), Fraction(1): list(tangle.mines)}, False)
    groups: dict[Fraction, list[Cell]] = {}
    for cell, chance in chances.items():
        groups.setdefault(chance, []).append(cell)
    interior = position.grid.cells(position.covered & ~position.grid.spread(position.opened))
    return Chances(groups, True, interior, chances[interior[0]] if interior else None)


def first_click_hint(kind: Kind, safe_start: Cell | None = None) -> Hint:
    """Before the deal any cell is safe, and on a retry one is. The solver knows neither."""
    return Hint(Advice.OPEN, Reason.FIRST_CLICK, (safe_start or first_click(kind),))


def moves_for(hint: Hint, game: Game) -> Iterator[Move]:
    """Play each move before taking the next, which depends on it."""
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
