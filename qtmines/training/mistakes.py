"""Holds the player's own mistakes, and brings them back by spaced repetition."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import NamedTuple, TypeVar

from qtmines.engine.board import Cell, View, VisibleBoard
from qtmines.engine.kinds import GAME_LIMITS, Size
from qtmines.engine.layout import Layout
from qtmines.play.verdicts import Verdict
from qtmines.solver.analysis import deduce
from qtmines.solver.position import Position
from qtmines.training.topics import Topic

T = TypeVar("T")

_HOUR_MS = 3_600_000
WAITS_MS = tuple((24 * days - 4) * _HOUR_MS for days in (1, 3, 7, 21))
"""The wait after each right answer in a row. It is just under whole days, for evening players."""
WAIT_AFTER_A_MISS_MS = _HOUR_MS // 6
ANSWERS_TO_RETIRE = len(WAITS_MS) + 1
PUZZLES_A_SITTING = 10


class Played(NamedTuple):
    """Holds the move that was a mistake."""

    cell: Cell
    """What was opened, or else wrongly flagged."""
    chord: Cell | None = None
    """The number that was clicked, if a chord opened `cell`."""
    wrong_flag: Cell | None = None
    """The wrong flag that the chord trusted."""


class Mistake(NamedTuple):
    """Holds a mistake from a game."""

    topic: Topic
    layout: Layout
    view: View
    """The board just before it."""
    verdict: Verdict
    was_fatal: bool
    played: Played
    likeness: frozenset[str]
    """Two mistakes that share one of these keys are one puzzle."""


class OldMistake(NamedTuple):
    """Holds a mistake that was stored without its move, as releases up to 1.1.0 did."""

    mistake_id: int
    layout: Layout
    view: View
    verdict: Verdict


class OldGame(NamedTuple):
    """Holds a game's encoded recording, which may be damaged, and its old mistakes."""

    recording: bytes
    mistakes: list[OldMistake]


class TracedMistake(NamedTuple):
    """Holds what an `OldMistake` lacked."""

    mistake_id: int
    played: Played | None
    """None if the recording is damaged, or does not show the move."""
    likeness: frozenset[str]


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
    played: Played | None
    """None if the move is not known."""
    untraced_game: int | None = None
    """Its game's place in the history, if the move is still to be looked for there."""


def with_proven_flags(view: View, size: Size) -> View:
    """Takes off every other mark, since a lucky flag would pass for a fact."""
    position = Position.from_rows(view, size.mines)
    flags = position.grid.bits(VisibleBoard(size, view).flags())
    return tuple(position.to_rows(flags & deduce(position).mines))


def group_twins(items: Iterable[T], keys_of: Callable[[T], Iterable[str]]) -> list[list[T]]:
    """Puts each item in the first group whose first item shares a key with it."""
    groups: list[list[T]] = []
    group_of: dict[str, int] = {}
    for item in items:
        keys = list(keys_of(item))
        if known := [group_of[key] for key in keys if key in group_of]:
            groups[min(known)].append(item)
        else:
            group_of.update(dict.fromkeys(keys, len(groups)))
            groups.append([item])
    return groups


class ReviewSchedule(NamedTuple):
    """Says when a mistake comes back. Each right answer lengthens the wait."""

    streak: int = 0
    """Right answers in a row."""
    due_at_ms: int | None = 0
    """The time since 1970 at which it comes back, or None once it is retired."""

    def is_due(self, now_ms: int) -> bool:
        return self.due_at_ms is not None and self.due_at_ms <= now_ms

    def after(self, *, right: bool, now_ms: int) -> "ReviewSchedule":
        if not right:
            return ReviewSchedule(0, now_ms + WAIT_AFTER_A_MISS_MS)
        if not self.is_due(now_ms):
            return self  # solved again with the answer fresh in mind, which shows nothing
        if self.streak >= len(WAITS_MS):
            return ReviewSchedule(self.streak + 1, None)
        return ReviewSchedule(self.streak + 1, now_ms + WAITS_MS[self.streak])


def reoriented(rows: Sequence[str], answers: int) -> tuple[str, ...]:
    """Turns or mirrors a board anew after each answer, so that none is remembered by its place.

    It comes first as it was played, and then each other way that fits a game's limits.
    """
    flips_rows, flips_columns, swaps_sides = _way_up(len(rows), len(rows[0]), answers)
    if swaps_sides:
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    if flips_columns:
        rows = [row[::-1] for row in rows]
    return tuple(reversed(rows) if flips_rows else rows)


def reoriented_cell(cell: Cell, rows: int, columns: int, answers: int) -> Cell:
    """Returns where `reoriented` puts a cell of a board that had this shape."""
    flips_rows, flips_columns, swaps_sides = _way_up(rows, columns, answers)
    row, column = cell
    if swaps_sides:
        row, column, rows, columns = column, row, columns, rows
    return rows - 1 - row if flips_rows else row, columns - 1 - column if flips_columns else column


def _way_up(rows: int, columns: int, answers: int) -> tuple[bool, ...]:
    swaps = (False, True) if GAME_LIMITS.allow(columns, rows) else (False,)
    ways = list(product((False, True), (False, True), swaps))
    return ways[answers % len(ways)]
