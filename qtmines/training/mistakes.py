"""The player's own mistakes, as puzzles."""

from typing import NamedTuple

from qtmines.engine.board import Cell, Symbol, View
from qtmines.engine.layout import Layout
from qtmines.play.verdicts import Verdict
from qtmines.solver.analysis import survey
from qtmines.solver.hints import explain_safe_move
from qtmines.solver.position import Position
from qtmines.training.difficulty import USUAL_RATINGS
from qtmines.training.puzzles import Puzzle
from qtmines.training.topics import Topic, topic_of


class Mistake(NamedTuple):
    puzzle: Puzzle
    verdict: Verdict
    was_fatal: bool


class DueMistake(NamedTuple):
    """As it comes back, already turned or mirrored."""

    mistake_id: int
    topic: Topic
    layout: Layout
    view: View
    verdict: Verdict
    was_fatal: bool
    played_at_ms: int
    streak: int
    """Right answers in a row so far."""


def puzzle_at(layout: Layout, view: View, near: Cell | None = None) -> Puzzle:
    """Only proven flags stay: one that was right by luck would pass for a fact."""
    position = Position.from_rows(view, layout.size.mines)
    found, rows = survey(position), [list(row) for row in position.to_rows()]
    for row, column in position.grid.cells(found.mines):
        if view[row][column] == Symbol.FLAG:
            rows[row][column] = Symbol.FLAG.value
    topic, proof = topic_of(position), explain_safe_move(position, near)
    safe = frozenset(position.grid.cells(found.safe))
    return Puzzle(topic, layout, tuple(map("".join, rows)), safe, USUAL_RATINGS[topic], proof)
