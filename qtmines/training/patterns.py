"""Finds the patterns that a board cannot be cleared without, and deals one that needs a pattern."""

import re
from collections.abc import Iterator
from enum import Enum
from random import Random

from qtmines.engine.board import Cell, Symbol
from qtmines.engine.kinds import Kind
from qtmines.engine.layout import Layout
from qtmines.solver.bitboard import grid_of
from qtmines.solver.budget import Budget
from qtmines.solver.dealing import DEALING_BUDGET, deal
from qtmines.solver.no_guess import NoGuessChecker
from qtmines.solver.position import Position
from qtmines.training.topics import Topic, find_topic


class Pattern(Enum):
    """Names the patterns in the order that they are taught. Each value is the id of its lesson."""

    ONE_ONE = "one-one"
    ONE_TWO = "one-two"
    ONE_TWO_ONE = "one-two-one"
    REDUCTION = "reduction"
    CHAIN = "chain"
    MINE_COUNT = "mine-count"


def patterns_needed(layout: Layout, first: Cell) -> Iterator[Pattern]:
    """Yields the simplest pattern that goes on wherever single numbers stop, up to any guess."""
    size = layout.size
    grid = grid_of(size.rows, size.columns)
    mines, opened = grid.bits(layout.mines), grid.bits([first])
    numbers = grid.count_around(mines)
    while True:
        game = NoGuessChecker(grid, mines, opened, Budget(DEALING_BUDGET), uses_pairs=False)
        game.play()
        if not game.unknown & ~mines:
            return
        position = Position.showing(size, numbers, game.opened)
        topic, safe, _ = find_topic(position)
        if topic is Topic.GUESS:
            return
        if topic is Topic.ONE_TWO and _shows_one_two_one(position):
            yield Pattern.ONE_TWO_ONE
        elif topic is not Topic.ONE_NUMBER:
            yield Pattern(topic.value)
        opened = game.opened | safe


def deal_needing(pattern: Pattern | None, kind: Kind, first: Cell, rng: Random) -> Layout:
    """Deals no-guess boards until one needs the pattern, and none that is taught after it.

    With no pattern, it only avoids the mine count. A board of any grade may need that, for safe
    cells that mines shut in, and a newcomer would take them for a guess.
    """
    order = list(Pattern)
    while True:
        layout = deal(kind, first, rng)
        hardest = max(patterns_needed(layout, first), key=order.index, default=None)
        if hardest is pattern or (pattern is None and hardest is not Pattern.MINE_COUNT):
            return layout


def _shows_one_two_one(position: Position) -> bool:
    """Whether a 1-2-1 or a 1-2-2-1 lies along covered cells, with none on its other side."""
    rows = position.to_rows()
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    for lines in (rows, rows[::-1], columns, columns[::-1]):
        for behind, line, ahead in zip(["", *lines], lines, lines[1:], strict=False):
            for found in re.finditer("12{1,2}1", line):
                start, end = found.span()
                is_along_a_wall = set(ahead[start:end]) == {Symbol.COVERED}
                if is_along_a_wall and Symbol.COVERED not in behind[max(0, start - 1) : end + 1]:
                    return True
    return False
