"""Decides which moves a step of the course accepts, and when it is done."""

from enum import Enum, auto
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from qtmines.engine.board import OPENABLE, Cell, Symbol, View, VisibleBoard, without_marks
from qtmines.engine.game import Action, Move
from qtmines.engine.layout import Layout
from qtmines.solver.analysis import COUNTING_BUDGET, Analysis, analyze, deduce
from qtmines.solver.bitboard import spots
from qtmines.solver.budget import Budget
from qtmines.solver.constraints import cells_of, numbers_of, split_fronts
from qtmines.solver.counting import LayoutCounter
from qtmines.solver.guessing import sealed_pocket
from qtmines.solver.position import Position
from qtmines.training.course import LessonStep, Task


class ObjectionReason(Enum):
    """Why a move is not played. Except after the last three, the player just tries again."""

    KNOWN_MINE = auto()
    UNPROVEN_OPEN = auto()
    WRONG_FLAG = auto()
    UNPROVEN_FLAG = auto()
    NOT_A_CHORD = auto()
    TOO_FEW_FLAGS = auto()
    CHORD_ON_A_WRONG_FLAG = auto()
    NOT_THE_SAFEST = auto()
    NOT_THE_COIN_FLIP = auto()
    NOT_A_CORNER = auto()
    UNLUCKY = auto()
    """The guess was right but would hit a mine, so the step is done without it."""
    OVER_PAR = auto()
    """The clicks have run out, so the step starts over."""
    FIRST_CLICK = auto()
    """The objection's `step`, which has an opening at its `cell`, is to be set up instead."""


class IdleReason(Enum):
    """Why a click changed nothing."""

    ALREADY_OPEN = auto()
    FLAG_ON_AN_OPEN_CELL = auto()
    GUARDED_BY_A_FLAG = auto()
    NOT_A_NUMBER = auto()
    NOTHING_TO_CHORD = auto()
    CLICK_DOES_NOT_CHORD = auto()
    FLAGS_DO_NOT_MATCH = auto()


class Objection(NamedTuple):
    """Says why a move is not played."""

    reason: ObjectionReason
    step: LessonStep
    view: View
    cell: Cell | None = None


def objection(step: LessonStep, board: VisibleBoard, move: Move) -> Objection | None:
    """Returns why the move may not be played, or None if it may."""
    view = board.view()
    if move.action is Action.OPEN and not any(map(board.is_open, board.around)):
        dealt = _dealt_for(step, move.cell)
        if dealt == step:
            return None
        return Objection(ObjectionReason.FIRST_CLICK, dealt, view, move.cell)
    reason = _reason_against(step, board, move)
    return Objection(reason, step, view, move.cell) if reason else None


def idle_reason(step: LessonStep, board: VisibleBoard, move: Move) -> IdleReason:
    """Returns why a move that was allowed left the board as it was."""
    if not board.is_open(move.cell):
        is_flagged = board.symbols[move.cell] is Symbol.FLAG
        return IdleReason.GUARDED_BY_A_FLAG if is_flagged else IdleReason.NOT_A_NUMBER
    if move.action is Action.MARK:
        return IdleReason.FLAG_ON_AN_OPEN_CELL
    if step.comes_before("flags-and-chords") or not _openable_around(board, move.cell):
        return IdleReason.NOTHING_TO_CHORD if step.task is Task.CHORD else IdleReason.ALREADY_OPEN
    is_a_chord = move.action is Action.CHORD
    return IdleReason.FLAGS_DO_NOT_MATCH if is_a_chord else IdleReason.CLICK_DOES_NOT_CHORD


def is_done(step: LessonStep, board: VisibleBoard, clicks: int) -> bool:
    """Returns whether the task is done. `clicks` are those made since the step was set up."""
    if step.task is Task.WATCH:
        return True
    if step.answer is not None:
        symbol = board.symbols[step.answer]
        if step.task is Task.FLAG_ONE:
            return symbol is Symbol.FLAG
        return board.is_open(step.answer) or (step.task is Task.UNFLAG and symbol is Symbol.COVERED)
    if step.task is Task.OPEN_ONE or step.task.is_a_guess:
        return without_marks(board.view()) != without_marks(step.view)
    if step.task is Task.FLAG_ONE:
        return any(step.view[row][column] != Symbol.FLAG for row, column in board.flags())
    if step.task is Task.FLAG_ALL:
        return targets(step) <= board.flags()
    return all(map(board.is_open, targets(step))) and (step.par is None or clicks <= step.par)


def over_par(step: LessonStep, board: VisibleBoard, clicks: int) -> Objection | None:
    """Objects once the step's clicks have run out. Call it after each move."""
    if step.par is None or clicks < step.par or is_done(step, board, clicks):
        return None
    return Objection(ObjectionReason.OVER_PAR, step, board.view())


def targets(step: LessonStep) -> frozenset[Cell]:
    """Returns the cells that the task is about. Where it asks for one move, any of them will do."""
    if step.answer is not None:
        return frozenset([step.answer])
    if step.task in (Task.CLEAR, Task.PAR):
        return frozenset(step.layout.numbers)
    known = analysis_of(step, step.view)
    if step.task is Task.COIN_FLIP:
        return _sealed_pocket_cells(step.view, step.layout.size.mines)
    if step.task is Task.CORNER:
        rows, columns, _ = step.layout.size
        return _safest(known).intersection(product((0, rows - 1), (0, columns - 1)))
    if step.task is Task.SAFEST:
        return _safest(known)
    return known.mines if step.task in (Task.FLAG_ONE, Task.FLAG_ALL) else known.safe


def analysis_of(step: LessonStep, view: View) -> Analysis:
    return _analysis(without_marks(view), step.layout.size.mines)


@lru_cache(maxsize=8)
def _analysis(view: View, mines: int) -> Analysis:
    return analyze(Position.from_rows(view, mines))


@lru_cache(maxsize=1)
def _sealed_pocket_cells(view: View, mines: int) -> frozenset[Cell]:
    position = Position.from_rows(view, mines)
    pocket = sealed_pocket(deduce(position).undecided()[0])
    return frozenset(position.grid.cells(pocket.cells if pocket else 0))


def _safest(known: Analysis) -> frozenset[Cell]:
    chances = known.probabilities()
    least = min(chances.values())
    return frozenset(cell for cell, chance in chances.items() if chance == least)


def _reason_against(step: LessonStep, board: VisibleBoard, move: Move) -> ObjectionReason | None:
    cell = move.cell
    if move.action is Action.CHORD:
        return _against_a_chord(step, board, cell)
    is_taking_a_mark_off = move.action is Action.MARK and board.symbols[cell] is Symbol.QUESTION
    if is_taking_a_mark_off or board.symbols[cell] not in OPENABLE:
        return None
    known = analysis_of(step, board.view())
    if move.action is Action.MARK:
        if cell in known.mines:
            return None
        return ObjectionReason.WRONG_FLAG if cell in known.safe else ObjectionReason.UNPROVEN_FLAG
    if cell in known.mines:
        return ObjectionReason.KNOWN_MINE
    if cell in known.safe:
        return ObjectionReason.NOT_A_CHORD if step.task is Task.CHORD else None
    return (
        _against_a_guess(step, known, cell)
        if step.task.is_a_guess
        else ObjectionReason.UNPROVEN_OPEN
    )


def _against_a_chord(step: LessonStep, board: VisibleBoard, cell: Cell) -> ObjectionReason | None:
    if not board.is_open(cell):
        return None
    flags = {each for each in board.around[cell] if board.symbols[each] is Symbol.FLAG}
    if len(flags) < step.layout.numbers[cell] and step.task is Task.CHORD:
        return ObjectionReason.TOO_FEW_FLAGS
    # The player's own flags are proven, so only one that the step began with can be wrong.
    if len(flags) == step.layout.numbers[cell] and not flags <= step.layout.mines:
        return ObjectionReason.CHORD_ON_A_WRONG_FLAG
    return None


def _openable_around(board: VisibleBoard, cell: Cell) -> bool:
    return any(board.symbols[each] in OPENABLE for each in board.around[cell])


def _against_a_guess(step: LessonStep, known: Analysis, cell: Cell) -> ObjectionReason | None:
    if cell in targets(step):
        return ObjectionReason.UNLUCKY if cell in step.layout.mines else None
    if step.task is Task.COIN_FLIP:
        return ObjectionReason.NOT_THE_COIN_FLIP
    return (
        ObjectionReason.NOT_A_CORNER if cell in _safest(known) else ObjectionReason.NOT_THE_SAFEST
    )


def _dealt_for(step: LessonStep, first: Cell) -> LessonStep:
    """Mirrors a covered board, whose opening is in its top left quarter, onto the first click."""
    rows, columns, _ = step.layout.size
    if step.layout.numbers.get(first) == 0:
        return step
    down, right = 2 * first[0] >= rows, 2 * first[1] >= columns
    mines = (
        (rows - 1 - row if down else row, columns - 1 - column if right else column)
        for row, column in step.layout.mines
    )
    return step._replace(layout=Layout(rows, columns, mines))


def counterexample(position: Position, cell: Cell, *, is_mine: bool) -> tuple[Cell, ...]:
    """Finds mines that fit an uncertain cell's front, with that cell a mine or safe as asked.

    They show how a move on it could have been wrong. There are none if it touches no number.
    """
    grid, found = position.grid, deduce(position)
    bit = 1 << grid.spot(cell)
    front = next(
        (f for f in split_fronts(found.constraints.clues) if any(c.cells & bit for c in f)), ()
    )
    if not front:
        return ()
    counter = LayoutCounter(Budget(COUNTING_BUDGET))
    safe, mines = (0, bit) if is_mine else (bit, 0)
    for spot in spots(cells_of(front) ^ bit):
        if counter.odds(found.constraints.given(safe, mines)).mines >> spot & 1:
            mines |= 1 << spot
        else:
            safe |= 1 << spot
    beside = grid.spread(numbers_of(front))
    return grid.cells(mines | found.mines & beside)
