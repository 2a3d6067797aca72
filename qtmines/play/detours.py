"""A game's clicks beside the shortest way, and the places where the player spent most over it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple

from qtmines.engine.board import Cell, Symbol, View, count_open
from qtmines.engine.game import Action, Game, Move, MoveResult, Rules, Status
from qtmines.engine.kinds import Size
from qtmines.engine.metrics import Metrics
from qtmines.errors.refusal import Cause, Refusal
from qtmines.play.recording import Recording
from qtmines.play.runner import GameRunner
from qtmines.solver.shortest_way import shortest_way

_MOST_DETOURS = 5
_LEAST_EXTRA = 2
_SMALL_BOARD = 12


class Click(NamedTuple):
    """One click, and the board after it."""

    action: Action | None
    """None if it changed nothing, or was about a mark that did not stay a flag."""
    cell: Cell | None
    """None if it was off the board."""
    view: View


class Area(NamedTuple):
    """A block of cells."""

    rows: range
    columns: range

    def holds(self, cell: Cell | None) -> bool:
        return cell is not None and cell[0] in self.rows and cell[1] in self.columns

    def cells(self, rim: int = 0) -> Iterator[Cell]:
        rows, columns = (range(span.start - rim, span.stop + rim) for span in self)
        return product(rows, columns)


class Detour(NamedTuple):
    """An area in which the player clicked more often than the shortest way does."""

    letter: str
    area: Area
    played: int
    needed: int


class WayComparison(NamedTuple):
    """Two ways from the same board to the same open cells."""

    start: View
    played: list[Click]
    shortest: list[Click]
    detours: list[Detour]
    """The worst comes first."""
    is_whole: bool
    """If not, both ways open only what the player did. A click that lost is left out."""
    moves: list[Move]
    """The shortest way as it was found. `shortest` clicks each opening where the player did."""
    plain_clicks: int | None
    """For a whole board that was won with no flag, the fewest in that style, if that is more."""


def compare_with_shortest_way(recording: Recording) -> WayComparison:
    if (layout := recording.layout) is None:
        raise Refusal(Cause.NO_LAYOUT)
    game = Game(layout.size, Rules(), layout, recording.view)
    start, played = game.view(), _clicks_played(recording)
    goal = played[-1].view if played else start
    moves = shortest_way(layout, start, goal=goal)
    shortest = _clicks_of(game, moves, played)
    is_whole = count_open(goal) == len(layout.numbers)
    detours = _detours(played, shortest, layout.size)
    bbbv = Metrics(layout).bbbv
    has_flags = any(click.action is Action.MARK for click in played)
    is_plain = is_whole and recording.view is None and not has_flags and bbbv > len(moves)
    plain_clicks = bbbv if is_plain else None
    return WayComparison(start, played, shortest, detours, is_whole, moves, plain_clicks)


def _clicks_played(recording: Recording) -> list[Click]:
    """Lists what `Gestures` counts, so that their number is the game's own figure."""
    runner = GameRunner(recording)
    game, gestures = runner.game, runner.gestures
    clicks: list[Click] = []
    view = game.view()
    for item in recording.inputs.actions():
        result = runner.feed(item)
        view = _view_after(game, result, view) if result else view
        if gestures.clicks.total > len(clicks):
            move = result.move if result and result.before else None
            cell = runner.cell_at(item.x, item.y)
            clicks.append(Click(move.action if move else None, cell, view))
    if game.status is Status.LOST:
        clicks.pop()
    return _without_idle_marks(clicks)


def _without_idle_marks(clicks: list[Click]) -> list[Click]:
    """Takes the action from every mark but the last one of each flag that stayed."""
    marks = {click.cell: click for click in clicks if click.action is Action.MARK}

    def is_idle(click: Click) -> bool:
        if click.action is not Action.MARK or click.cell is None:
            return False
        row, column = click.cell
        return marks[click.cell] is not click or click.view[row][column] != Symbol.FLAG

    return [click._replace(action=None) if is_idle(click) else click for click in clicks]


def _clicks_of(game: Game, moves: list[Move], played: list[Click]) -> list[Click]:
    """Clicks an opening where the player did, since any of its zeros is as good."""
    opened = {click.cell for click in played if click.action is Action.OPEN}
    clicks, view = [], game.view()
    for move in moves:
        result = game.apply(move)
        view = _view_after(game, result, view)
        shared = opened.intersection(result.before) if move.action is Action.OPEN else set()
        zeros = (cell for cell in shared if cell and game.symbols[cell] is Symbol.ZERO)
        clicks.append(Click(move.action, min(zeros, default=move.cell), view))
    return clicks


def _view_after(game: Game, result: MoveResult, view: View) -> View:
    """Leaves out the flags that a win adds, since nobody clicked them."""
    if not result.before:
        return view
    rows = {row: list(view[row]) for row, _ in result.before}
    for row, column in result.before:
        is_clicked = result.move == Move(Action.MARK, (row, column))
        if game.status is not Status.WON or is_clicked or game.is_open((row, column)):
            rows[row][column] = game.symbols[row, column]
    return tuple("".join(rows[row]) if row in rows else old for row, old in enumerate(view))


def _detours(played: list[Click], shortest: list[Click], size: Size) -> list[Detour]:
    """Slides a square over the board, and keeps the worst places that do not overlap."""
    mine, best = (Counter(click.cell for click in clicks) for clicks in (played, shortest))
    side = 4 if min(size.rows, size.columns) < _SMALL_BOARD else 5

    def extra(area: Area) -> int:
        # The shortest way may do the same work from just outside, so the rim must agree.
        return min(sum(mine[cell] - best[cell] for cell in area.cells(rim)) for rim in (0, 1))

    squares = [
        Area(range(top, top + side), range(left, left + side))
        for top in range(max(size.rows - side, 0) + 1)
        for left in range(max(size.columns - side, 0) + 1)
    ]
    extras = {square: extra(square) for square in squares}
    found: list[Detour] = []
    taken: set[Cell] = set()
    unexplained = len(played) - len(shortest)
    for square in sorted(squares, key=extras.__getitem__, reverse=True):
        if extras[square] < _LEAST_EXTRA or len(found) == _MOST_DETOURS:
            break
        cells = [cell for cell in square.cells() if mine[cell] or best[cell]]
        spent, needed = (sum(counts[cell] for cell in cells) for counts in (mine, best))
        area = _around(cells)
        # More than the whole game's extra would be clicks that the way makes elsewhere.
        if spent - needed <= unexplained and taken.isdisjoint(area.cells()):
            found.append(Detour("", area, spent, needed))
            taken.update(area.cells())
            unexplained -= spent - needed
    found.sort(key=lambda detour: detour.needed - detour.played)
    return [each._replace(letter=ascii_uppercase[place]) for place, each in enumerate(found)]


def _around(cells: Iterable[Cell]) -> Area:
    rows, columns = zip(*cells, strict=True)
    return Area(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))
