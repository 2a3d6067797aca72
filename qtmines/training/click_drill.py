"""The drill of fewest clicks: boards on which the shortest way can be worked out, and the score.

The search for the shortest way knows the mines. So that its par is fair, the player can know them
too: single numbers settle every covered cell before the first click.
"""

from math import dist
from random import Random
from typing import NamedTuple

from qtmines.engine.board import Cell, View, VisibleBoard
from qtmines.engine.game import Game, Move, Rules
from qtmines.engine.gestures import Clicks
from qtmines.engine.kinds import Size
from qtmines.engine.layout import Layout
from qtmines.solver.bitboard import Bits, grid_of, single_cells, spots, union
from qtmines.solver.constraints import trivial_cells
from qtmines.solver.position import Position
from qtmines.solver.shortest_way import shortest_way
from qtmines.training.puzzles import cells_answered

DRILL_NAME = "clicks"
_PACK = (True, True, True, True, False, False)
"""For each board of a round, whether flags and chords save clicks on it."""
BOARDS = len(_PACK)
POINTS_A_BOARD, POINTS_A_CLICK = 100, 20

_SIZE = Size(7, 9, 13)
"""It has Expert's density."""
_SAFE_CELLS = range(7, 12)
_REACH = 3.2
_SHARE_FLAGGED = 0.15
_LEAST_SAVING = 2
_TEMPTING_CELLS = 2


class ClickBoard(NamedTuple):
    """Holds a board of which one part is left to clear."""

    layout: Layout
    view: View
    way: tuple[Move, ...]
    plain_clicks: int
    """The clicks that it takes with no flag and no chord."""

    @property
    def par(self) -> int:
        return len(self.way)

    def views(self) -> list[View]:
        """Returns the board before each click of the way, and then the cleared board."""
        game, views = Game(self.layout.size, Rules(), self.layout, self.view), [self.view]
        for move in self.way:
            game.apply(move)
            views.append(game.view())
        return views

    def mines_hit(self, board: VisibleBoard, move: Move) -> tuple[Cell, ...] | None:
        """It is the game's validator, so that a slip ends nothing."""
        opened = cells_answered(board, move) or ()
        return tuple(cell for cell in opened if cell in self.layout.mines) or None


class Cleared(NamedTuple):
    """Holds one try at a board."""

    clicks: Clicks
    par: int
    time_ms: int

    @property
    def over_par(self) -> int:
        return self.clicks.total - self.par

    @property
    def is_in_par(self) -> bool:
        return self.over_par <= 0

    @property
    def points(self) -> int:
        """A second costs one point. That leaves time to think, and a best that can be beaten."""
        lost = POINTS_A_CLICK * self.over_par + self.time_ms // 1000
        return max(0, POINTS_A_BOARD - lost)


def click_round(rng: Random) -> list[ClickBoard]:
    """Every round has the same mix in another order, so that scores compare."""
    return [click_board(chords_pay, rng) for chords_pay in rng.sample(_PACK, BOARDS)]


def click_board(chords_pay: bool, rng: Random) -> ClickBoard:
    """Makes a board on which chords save clicks, or else one on which they only seem to."""
    grid = grid_of(_SIZE.rows, _SIZE.columns)
    while True:
        mines = union(rng.sample(single_cells(grid.everything), _SIZE.mines))
        position = _with_a_part_covered(mines, rng)
        safe = position.covered & ~mines
        if safe.bit_count() not in _SAFE_CELLS:
            continue
        near = mines & grid.spread(grid.spread(safe))
        bare = union(mine for mine in single_cells(near) if rng.random() > _SHARE_FLAGGED)
        if not (chords_pay or _chords_only_tempt(position, safe, bare)):
            continue
        layout = Layout(grid.rows, grid.columns, grid.cells(mines))
        view = tuple(position.to_rows(mines & ~bare))
        board = ClickBoard(layout, view, tuple(shortest_way(layout, view)), safe.bit_count())
        saving = board.plain_clicks - board.par
        if saving >= _LEAST_SAVING if chords_pay else saving == 0:
            return board


def _with_a_part_covered(mines: Bits, rng: Random) -> Position:
    """Covers the numbers around some cell, except those that are needed to settle the others."""
    grid = grid_of(_SIZE.rows, _SIZE.columns)
    numbers, opened = grid.count_around(mines), grid.everything & ~mines
    openings = grid.spread(grid.everything & ~grid.spread(mines))  # a zero opens its neighbours
    centre = grid.cell(rng.choice(spots(grid.everything)))
    reach = {spot: dist(grid.cell(spot), centre) for spot in spots(opened & ~openings)}
    for spot in sorted(reach, key=lambda spot: reach[spot] + rng.random()):
        fewer = Position.showing(_SIZE, numbers, opened ^ 1 << spot)
        if reach[spot] <= _REACH and union(trivial_cells(fewer)) == fewer.covered:
            opened = fewer.opened
    return Position.showing(_SIZE, numbers, opened)


def _chords_only_tempt(position: Position, safe: Bits, unflagged: Bits) -> bool:
    """Says whether no chord pays by itself, and one that opens several cells loses a click."""
    chords = [
        ((cells & safe).bit_count(), (cells & unflagged).bit_count() + 1)
        for cells in map(position.grid.around, spots(position.opened))
    ]
    return all(opens <= cost for opens, cost in chords) and any(
        _TEMPTING_CELLS <= opens < cost for opens, cost in chords
    )
