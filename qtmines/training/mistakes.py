"""Turns the player's own mistakes into puzzles, and brings them back by spaced repetition."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from qtmines.engine.board import Cell, View, VisibleBoard
from qtmines.engine.kinds import GAME_LIMITS
from qtmines.engine.layout import Layout
from qtmines.play.verdicts import Verdict
from qtmines.solver.analysis import deduce
from qtmines.solver.hints import explain_safe_move
from qtmines.solver.position import Position
from qtmines.training.puzzles import USUAL_RATINGS, Puzzle
from qtmines.training.topics import Topic, topic_of

_HOUR_MS = 3_600_000
WAITS_MS = tuple((24 * days - 4) * _HOUR_MS for days in (1, 3, 7, 21))
"""The wait after each right answer in a row. It is just under whole days, for evening players."""
WAIT_AFTER_A_MISS_MS = _HOUR_MS // 6


class Mistake(NamedTuple):
    """Holds a mistake from a game, as a puzzle."""

    puzzle: Puzzle
    verdict: Verdict
    was_fatal: bool


class DueMistake(NamedTuple):
    """Holds a mistake that is due to be practised, already turned or mirrored."""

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
    """Makes a puzzle of a view. Only proven flags stay, since a lucky one would pass for a fact."""
    position = Position.from_rows(view, layout.size.mines)
    found, flags = deduce(position), VisibleBoard(layout.size, view).flags()
    rows = position.to_rows(found.mines & position.grid.bits(flags))
    topic, proof = topic_of(position), explain_safe_move(position, near)
    safe = frozenset(position.grid.cells(found.safe))
    return Puzzle(topic, layout, tuple(rows), safe, USUAL_RATINGS[topic], proof)


class ReviewSchedule(NamedTuple):
    """Says when a mistake comes back. Each right answer lengthens the wait."""

    streak: int = 0
    """Right answers in a row."""
    due_at_ms: int | None = 0
    """The time since 1970 at which it comes back, or None once it is retired."""

    def after(self, *, right: bool, now_ms: int) -> "ReviewSchedule":
        if not right:
            return ReviewSchedule(0, now_ms + WAIT_AFTER_A_MISS_MS)
        if self.due_at_ms is None or now_ms < self.due_at_ms:
            return self  # solved again with the answer fresh in mind, which shows nothing
        if self.streak >= len(WAITS_MS):
            return ReviewSchedule(self.streak + 1, None)
        return ReviewSchedule(self.streak + 1, now_ms + WAITS_MS[self.streak])


def reoriented(rows: Sequence[str], answers: int) -> tuple[str, ...]:
    """Turns or mirrors a board anew after each answer, so that none is remembered by its place.

    It comes first as it was played, and then each other way that fits a game's limits.
    """
    swaps = (False, True) if GAME_LIMITS.allow(len(rows[0]), len(rows)) else (False,)
    ways = list(product((False, True), (False, True), swaps))
    flips_rows, flips_columns, swaps_sides = ways[answers % len(ways)]
    if swaps_sides:
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    if flips_columns:
        rows = [row[::-1] for row in rows]
    return tuple(reversed(rows) if flips_rows else rows)
