"""A near-minimal sequence of opens, flags and chords that clears a layout. It knows the mines."""

from functools import partial
from math import dist

from qtmines.engine.board import OPEN, Cell, Symbol, View, without_loss
from qtmines.engine.game import Action, Game, Move, Rules
from qtmines.engine.layout import Layout
from qtmines.engine.metrics import Metrics
from qtmines.solver.chord_costs import ChordCosts, members
from qtmines.solver.chord_search import choose_chords


def shortest_way(
    layout: Layout, view: View | None = None, *, goal: View | None = None
) -> list[Move]:
    """Returns moves that win from a covered board, or from the view. Each does something.

    Wrong flags are taken back first, and a question mark on a mine takes two marks to become a
    flag. The moves work with question marks on or off. With a `goal`, they open only what is open
    in it.
    """
    game = Game(layout.size, Rules(), layout, view and without_loss(view))
    route = _Route(game)
    for cell in sorted(game.flags() - layout.mines):
        route.play(Action.MARK, cell)
    wanted = {
        (row, column)
        for row, column in layout.numbers
        if not game.is_open((row, column)) and (goal is None or goal[row][column] in OPEN)
    }
    costs = ChordCosts(layout, game, wanted)
    greedy = costs.mask(Metrics(layout).zini_chords)
    route.clear(costs, choose_chords(costs, greedy), layout.mines)
    return route.moves


class _Route:
    """Puts the clicks in an order that is easy to follow: on to the nearest, by what is open."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.moves: list[Move] = []
        self._pointer: Cell = (0, 0)

    def play(self, action: Action, cell: Cell) -> list[Cell]:
        """Returns the cells that changed."""
        self.moves.append(Move(action, cell))
        self._pointer = cell
        return sorted(self._game.apply(self.moves[-1]).before)

    def clear(self, costs: ChordCosts, chosen: int, mines: frozenset[Cell]) -> None:
        game = self._game
        chords = {costs.cells[number] for number in members(chosen)}
        starts = _starts(costs, chosen)
        if starts and not any(map(game.is_open, game.around)):
            first = max(starts.values(), key=len)
            self._pointer = first[len(first) // 2]
        ready: dict[Cell, None] = {}
        changed = list(game.around)
        while not game.status.is_over:
            for cell in filter(game.is_open, changed):
                if cell in chords:
                    ready[cell] = None
                ready.update((near, None) for near in game.around[cell] if near in starts)
            if not ready and not starts:
                break
            cell = min(ready or starts, key=partial(dist, self._pointer))
            ready.pop(cell, None)
            if cell in starts:
                for other in starts[cell]:
                    del starts[other]
                    ready.pop(other, None)
                changed = [] if game.is_open(cell) else self.play(Action.OPEN, cell)
            else:
                changed = self._chord(cell, mines)

    def _chord(self, cell: Cell, mines: frozenset[Cell]) -> list[Cell]:
        game = self._game
        if all(near in mines or game.is_open(near) for near in game.around[cell]):
            return []
        while unflagged := [
            near
            for near in game.around[cell]
            if near in mines and game.symbols[near] is not Symbol.FLAG
        ]:
            self.play(Action.MARK, min(unflagged, key=partial(dist, self._pointer)))
        return self.play(Action.CHORD, cell)


def _starts(costs: ChordCosts, chosen: int) -> dict[Cell, list[Cell]]:
    """Maps each cell that may need a left click to the cells of which just one does."""
    touched = costs.touched(chosen)
    choices = [unit for item, unit in enumerate(costs.units) if item not in touched]
    for group in costs.groups(chosen | costs.ground):
        if not group & costs.ground:
            openings = [costs.units[i] for i in sorted(costs.touched(group)) if i < costs.openings]
            numbers = [costs.cells[number] for number in members(group)]
            choices.append(max(openings, key=len, default=numbers))
    return {cell: cells for cells in choices for cell in cells}
