"""Finds the hint for a lesson's step, and proofs that use only what has been taught by then."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qtmines.engine.board import Cell, View, VisibleBoard
from qtmines.engine.game import Action, Game, Move
from qtmines.solver.hints import Advice, Hint, explain_cell, find_hint
from qtmines.solver.position import Position
from qtmines.solver.proofs import Reason
from qtmines.training.course import LessonStep, Task
from qtmines.training.lesson_rules import analysis_of, is_done, targets

_TAUGHT_IN = {
    Reason.ONE_NUMBER: "rules",
    Reason.ONE_ONE: "one-one",
    Reason.ONE_TWO: "one-two",
    Reason.TWO_NUMBERS: "one-two",
    Reason.ONE_TWO_ONE: "one-two-one",
}


class LessonHint(NamedTuple):
    """Holds what to do next in a step. With neither part, its par is out of reach."""

    proof: Hint | None = None
    move: Move | None = None
    """It is given where the task wants another move than a proof would end on, or has no proof."""


def lesson_hint(step: LessonStep, view: View, clicks: int) -> LessonHint:
    """Returns the hint for this view, which the player has reached in so many clicks."""
    board = VisibleBoard(step.layout.size, view)
    if not any(map(board.is_open, board.around)):
        return LessonHint(Hint(Advice.OPEN, Reason.FIRST_CLICK, ((0, 0),)))
    if step.task.is_a_guess:
        return LessonHint(move=Move(Action.OPEN, min(targets(step))))
    if step.par is not None:
        return LessonHint(move=_first_of_fewest_clicks(step, view, step.par - clicks))
    position = Position.from_rows(view, step.layout.size.mines)
    hint = find_hint(position, board.flags(), aim=targets(step))
    if not _is_taught(step, hint):  # another move comes first
        hint = find_hint(position, board.flags() & step.layout.mines)
    ends_on_a_chord = step.task is Task.CHORD and hint.advice is Advice.OPEN
    chord = Move(Action.CHORD, hint.numbers[0]) if ends_on_a_chord else None
    return LessonHint(_as_taught(step, hint), chord)


def taught_proof(
    step: LessonStep, view: View, cell: Cell, asked: Sequence[Cell] = ()
) -> Hint | None:
    """Proves a certain cell, or returns None if that takes the idea of a later lesson."""
    proof = explain_cell(Position.from_rows(view, step.layout.size.mines), cell, asked)
    return _as_taught(step, proof) if proof and _is_taught(step, proof) else None


def proof_to_watch(step: LessonStep, cell: Cell) -> Hint:
    """Proves a cell of a step to watch, together with the others that the same proof decides."""
    flags = VisibleBoard(step.layout.size, step.view).flags()
    position = Position.from_rows(step.view, step.layout.size.mines)
    return _as_taught(step, find_hint(position, flags, cell, aim=[cell]))


def _is_taught(step: LessonStep, hint: Hint) -> bool:
    is_reduced = hint.known_mines and hint.reason is not Reason.ONE_NUMBER
    if is_reduced and step.comes_before("reduction"):
        return False
    otherwise = "mine-count" if hint.reason.uses_total else "chain"
    return not step.comes_before(_TAUGHT_IN.get(hint.reason, otherwise))


def _as_taught(step: LessonStep, hint: Hint) -> Hint:
    return hint._replace(subtracts=not step.comes_before("reduction"))


def _first_of_fewest_clicks(step: LessonStep, view: View, most: int) -> Move | None:
    """Tries every order of certain moves, the shortest first. A step with a par has few of them."""
    first_moves: dict[View, Move | None] = {view: None}
    views = [view]
    for _ in range(most):
        views, earlier = [], views
        for before in earlier:
            game = Game(step.layout.size, step.rules, step.layout, before)
            for move in list(_certain_moves(step, game)):
                game.apply(move)
                first = first_moves[before] or move
                if is_done(step, game, 0):
                    return first
                if (after := game.view()) not in first_moves:
                    first_moves[after] = first
                    views.append(after)
                game.undo()
    return None


def _certain_moves(step: LessonStep, game: Game) -> Iterator[Move]:
    known = analysis_of(step, game.view())
    yield from (Move(Action.OPEN, cell) for cell in sorted(known.safe))
    yield from (Move(Action.MARK, cell) for cell in sorted(known.mines - game.flags()))
    beside = {number for cell in known.safe for number in game.around[cell]}
    chords = (Move(Action.CHORD, cell) for cell in sorted(beside))
    yield from (chord for chord in chords if game.targets(chord))
