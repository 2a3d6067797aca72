"""Plays a judged answer on a puzzle's board, and finds the move that would have been right."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from qtmines.engine.board import Cell, Symbol, View, VisibleBoard
from qtmines.engine.game import Action, Game, Move, Rules
from qtmines.engine.kinds import Guessing
from qtmines.engine.layout import Layout
from qtmines.play.advice import Chances, chances_for
from qtmines.play.verdicts import Judgement, Verdict
from qtmines.solver.analysis import deduce
from qtmines.solver.fair_guessing import Attempt, fair_mines
from qtmines.solver.hints import Hint
from qtmines.solver.position import Position
from qtmines.training.puzzles import Answer, puzzle_solution

_GUESSES = (Verdict.FORCED_GUESS, Verdict.POOR_GUESS)


class Ending(Enum):
    """What the player sees happen."""

    OPENED = auto()
    """A right answer, which opens its cells."""
    HIT_A_MINE = auto()
    LUCKY = auto()
    """A wrong answer that met no mine. It opens nothing, or it would look like a right one."""
    FLAGGED = auto()
    """An answer that was a flag, right or wrong."""


class Outcome(NamedTuple):
    """Holds a puzzle's board once it is answered."""

    answer: Answer
    ending: Ending
    view: View
    cells: tuple[Cell, ...]
    """The cells to mark as right or as wrong."""
    instead: Hint | None = None
    """The right move, after a wrong one whose judgement names no better guess."""
    chances: Chances | None = None
    """The chance of each cell, where the answer was to be a guess."""


def outcome_of(
    answer: Answer, layout: Layout, view: View, cells: tuple[Cell, ...], rng: Random
) -> Outcome:
    """`view` has the player's own flags, and `cells` are all that the move would open."""
    judgement, mines = answer.judgement, layout.size.mines
    assert judgement.cell is not None
    board = VisibleBoard(layout.size, view)
    if judgement.is_flag:
        board.symbols[judgement.cell] = Symbol.FLAG
        return Outcome(answer, Ending.FLAGGED, board.view(), (judgement.cell,))
    chances = chances_for(view, mines) if judgement.verdict in _GUESSES else None
    if answer.is_right:
        after = _opened(_sparing(cells, layout, view, rng), view, cells)
        return Outcome(answer, Ending.OPENED, after, cells, chances=chances)
    hit = tuple(cell for cell in cells if cell in layout.mines)
    if hit:
        board.symbols.update(dict.fromkeys(hit, Symbol.HIT_MINE))
        board.symbols.update(dict.fromkeys(board.flags() - layout.mines, Symbol.WRONG_FLAG))
    ending = Ending.HIT_A_MINE if hit else Ending.LUCKY
    instead = _right_move(judgement, view, mines)
    return Outcome(answer, ending, board.view(), hit or (judgement.cell,), instead, chances)


def _sparing(cells: tuple[Cell, ...], layout: Layout, view: View, rng: Random) -> Layout:
    """A good guess must not explode, so its mine moves as under the forgiving rule."""
    if layout.mines.isdisjoint(cells):
        return layout
    position = Position.from_rows(view, layout.size.mines)
    grid = position.grid
    attempt = Attempt(Guessing.FORGIVING, position, grid.bits(cells), grid.bits(layout.mines))
    return Layout(grid.rows, grid.columns, grid.cells(fair_mines(attempt, deduce(position), rng)))


def _opened(layout: Layout, view: View, cells: tuple[Cell, ...]) -> View:
    """Opens those of the cells that are safe. The flags stay the player's, even at a win."""
    game, board = Game(layout.size, Rules(), layout, view), VisibleBoard(layout.size, view)
    for cell in cells:
        if cell not in layout.mines:
            game.apply(Move(Action.OPEN, cell))
    board.symbols.update((c, symbol) for c, symbol in game.symbols.items() if game.is_open(c))
    return board.view()


def _right_move(judgement: Judgement, view: View, mines: int) -> Hint | None:
    if judgement.better is not None:
        return None
    if judgement.verdict is Verdict.NEEDLESS_GUESS:
        return judgement.hint
    return puzzle_solution(view, mines, judgement.cell)
