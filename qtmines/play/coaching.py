"""What the coach is asked about a live game, and how its advice is played."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from qtmines.engine.game import Action, Game, Move
from qtmines.engine.grid import Cell
from qtmines.engine.symbols import Symbol, View
from qtmines.play.session import Session
from qtmines.solver import Position, TooTangled, analyze
from qtmines.solver.autoplay import first_click
from qtmines.solver.hints import Advice, Hint, Reason, find_hint


class Question(NamedTuple):
    """Only what the player sees."""

    view: View
    mines: int
    flags: frozenset[Cell]
    near: Cell | None

    @classmethod
    def about(cls, session: Session) -> "Question":
        game, last_move = session.game, session.run.last_move
        return cls(game.view(), game.size.mines, game.flags(), last_move and last_move.cell)


class Chances(NamedTuple):
    cells_by_chance: dict[Fraction, list[Cell]]
    """Grouped, since most cells share their chance of a mine with many others."""
    is_complete: bool
    """False when the position is too tangled to count: then only certain cells are given."""


def hint_for(question: Question) -> Hint:
    position = Position.from_rows(question.view, question.mines)
    return find_hint(position, question.flags, question.near)


def chances_for(view: View, mines: int) -> Chances:
    try:
        analysis = analyze(Position.from_rows(view, mines))
    except TooTangled as tangle:
        return Chances({Fraction(0): list(tangle.safe), Fraction(1): list(tangle.mines)}, False)
    groups: dict[Fraction, list[Cell]] = {}
    for cell, chance in analysis.probabilities().items():
        groups.setdefault(chance, []).append(cell)
    return Chances(groups, True)


def first_click_hint(session: Session) -> Hint | None:
    """While the mines are not laid any cell is safe, which the solver cannot know."""
    if session.game.layout is not None or session.is_analysis:
        return None
    return Hint(Advice.OPEN, Reason.FIRST_CLICK, (first_click(session.recording.kind),))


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
