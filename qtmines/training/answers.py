"""Judges the answer to a puzzle. Only what is showing counts, so a lucky cell is a wrong one."""

from typing import NamedTuple

from qtmines.engine.board import Cell, View, VisibleBoard
from qtmines.engine.game import Action, Move
from qtmines.play.verdicts import Judge, Judgement, Verdict
from qtmines.solver.hints import Hint, explain_cell, explain_safe_move, find_hint


class Answer(NamedTuple):
    """Says whether a puzzle was answered right, and why."""

    is_right: bool
    judgement: Judgement
    """For a certain cell, it holds that cell's proof."""


def cells_answered(board: VisibleBoard, move: Move) -> tuple[Cell, ...] | None:
    """Returns the cells that a move gives as its answer. A mark is only a note, and gives None."""
    if move.action is Action.MARK:
        return None
    return tuple(board.opened_by(move.cell, is_a_chord=move.action is Action.CHORD)) or None


def judge_answer(view: View, mines: int, cells: tuple[Cell, ...]) -> Answer:
    """Judges an answer. A chord answers with several cells, and is as good as the worst of them."""
    judge = Judge(view, mines)
    for cell in cells:
        judgement = judge.open(cell)
        if judgement.verdict is Verdict.COIN_FLIP and judge.found.safe:
            # Good play in a game, but the puzzle asked for the safe cell.
            proof = explain_safe_move(judge.position, cell)
            judgement = Judgement(Verdict.NEEDLESS_GUESS, cell, judgement.chance, proof)
        if judgement.verdict.is_mistake:
            return Answer(False, judgement)
    if judgement.verdict is Verdict.CERTAIN:
        judgement = judgement._replace(hint=explain_cell(judge.position, cell))
    return Answer(True, judgement)


def puzzle_solution(view: View, mines: int) -> Hint:
    """Returns a safe cell with its proof, or else the best guess."""
    judge = Judge(view, mines)
    known_mines = frozenset(judge.position.grid.cells(judge.found.mines))
    return explain_safe_move(judge.position) or find_hint(judge.position, known_mines)
