"""Groups the cells that look alike, and gives each group a symbol.

The symbol is chosen by the glyph's shape, by the tile under it, and by the game's rules.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from qtmines.pictures.arrays import Array, distances
from qtmines.pictures.rules import (
    COVERED,
    FLAG,
    HIT_MINE,
    MINE,
    QUESTION,
    SYMBOLS,
    UNNAMED,
    WRONG_FLAG,
    RuleCheck,
)
from qtmines.pictures.tiles import BLANK, GLYPH_SIDE, SHAPES, STRAY, Tiles

_BLANKS_ALIKE = 3.5
_GLYPHS_ALIKE = 17.0
_RIM = np.pad(np.zeros((6, 6), bool), 1, constant_values=True)
# Light that changes across a board moves brightness, so that counts less than colour and pattern.
_FACE_WEIGHTS = np.array([0.5, 1, 1], np.float32)

_SURE_MARGIN = 2.5
_CLOSE = 1.0
_OUT_OF_REACH = 9.0
_NOISE = 2.0
_FAR = 25.0
_TYPICAL_SIZE = 4


class CellGroups(NamedTuple):
    """Groups of cells that look alike. `of_cell` is by cell; the other arrays are by group."""

    of_cell: Array
    sizes: Array
    is_blank: Array
    chances: Array
    tile: Array
    """It holds the tile's colour and the pattern of its rim, which no glyph reaches."""
    shape: Array
    ink: Array
    contrast: Array


def group_cells(tiles: Tiles, chances: Array) -> CellGroups:
    count = len(chances)
    pattern = (tiles.look - tiles.face[:, None, None])[:, _RIM].reshape(count, -1)
    tile = np.column_stack([tiles.face * _FACE_WEIGHTS, pattern / _RIM.sum() ** 0.5])
    half = GLYPH_SIDE // 2
    shape = (
        tiles.glyph.reshape(count, half, 2, half, 2).mean((2, 4)).reshape(count, -1) * 100 / half
    )
    is_blank = chances[:, SHAPES.index(BLANK)] > 0.5
    glyph = np.column_stack([shape, 0.35 * tiles.ink, 0.35 * tile])
    of_cell = np.zeros(count, int)
    of_cell[is_blank] = _clusters(tile[is_blank], _BLANKS_ALIKE)
    blanks = of_cell.max() + 1 if is_blank.any() else 0
    of_cell[~is_blank] = blanks + _clusters(glyph[~is_blank], _GLYPHS_ALIKE)
    sizes = np.bincount(of_cell)
    means = (_means(each, of_cell) for each in (chances, tile, shape, tiles.ink, tiles.contrast))
    return CellGroups(of_cell, sizes, np.arange(len(sizes)) < blanks, *means)


def look_alikes(groups: CellGroups, symbols: Array) -> Array:
    """Returns each cell's group, after joining those of one symbol that differ only by noise."""
    glyphs = np.column_stack([groups.shape, 0.35 * groups.ink]) * ~groups.is_blank[:, None]
    points = np.column_stack([glyphs, groups.tile, 1000 * symbols, 1000 * groups.is_blank])
    order = np.argsort(-groups.sizes, kind="stable")
    is_near = distances(points[order], points[order]) < 2 * _GLYPHS_ALIKE
    leaders = np.zeros(len(order), int)
    leaders[order] = is_near.argmax(1)
    return np.asarray(leaders[groups.of_cell])


def _touching_blanks(groups: CellGroups, shape: tuple[int, ...]) -> Array:
    """Returns a row for each patch of blank groups that touch, saying which groups are in it."""
    board = groups.of_cell.reshape(shape)
    touches = np.eye(len(groups.sizes), dtype=bool)
    touches[board[1:], board[:-1]] = touches[board[:, 1:], board[:, :-1]] = True
    touches = (touches | touches.T) & groups.is_blank & groups.is_blank[:, None]
    while ((wider := touches @ touches) != touches).any():
        touches = wider
    return np.unique(touches[groups.is_blank], axis=0)


def _means(values: Array, of_cell: Array) -> Array:
    sizes = np.bincount(of_cell)
    sums = np.add.reduceat(values[np.argsort(of_cell)], sizes.cumsum() - sizes)
    return np.asarray((sums.T / sizes).T)


def _clusters(points: Array, radius: float) -> Array:
    """Makes a cluster around the most crowded point left, again and again, ever more widely."""
    found = np.zeros(len(points), int)
    left, count = np.arange(len(points)), 0
    while len(left):
        reach = radius * (1 + count / 25)
        is_near = distances(points[left[:: 1 + len(left) // 24]], points[left]) < reach
        crowd = is_near[is_near.sum(1).argmax()]
        middle = points[left[crowd]].mean(0, keepdims=True)
        members = crowd | (distances(middle, points[left])[0] < reach)
        found[left[members]] = count
        left, count = left[~members], count + 1
    return found


class GroupSymbols(NamedTuple):
    """The symbol of each group, and whether it is in doubt."""

    symbols: Array
    is_doubtful: Array


def name_groups(groups: CellGroups, rules: RuleCheck) -> GroupSymbols:
    namer = _Namer(groups, rules)
    is_close_call = namer.choose_open_blanks()
    for _ in range(3):
        before = namer.symbols.copy()
        margins = namer.improve()
        if (before == namer.symbols).all():
            break
    is_doubtful = (
        (margins < _SURE_MARGIN) | namer.poor_matches(margins) | namer.odd_blanks() | is_close_call
    )
    return GroupSymbols(namer.with_hit_mine(), is_doubtful)


def symbol_chances(shapes: Array) -> Array:
    """Turns chances of `SHAPES` into those of `SYMBOLS`. A stray mark means a covered cell."""
    table = np.array([[shape == symbol for symbol in SYMBOLS] for shape in SHAPES], float)
    table[SHAPES.index(BLANK), [0, COVERED]] = 1
    table[SHAPES.index(STRAY), [COVERED, FLAG, QUESTION]] = 0.2, 0.3, 0.2
    return np.asarray(shapes @ table)


class _Namer:
    def __init__(self, groups: CellGroups, rules: RuleCheck) -> None:
        self._groups, self._rules = groups, rules
        self._chances = symbol_chances(groups.chances)
        self.symbols = np.where(groups.is_blank, COVERED, self._chances.argmax(1))
        self._apart = distances(groups.tile, groups.tile)

    def _rule_cost(self, symbols: Array) -> float:
        return self._rules.cost(symbols.astype(np.int8)[self._groups.of_cell])

    def _nearest(self, others: Array, otherwise: float) -> Array:
        """Returns how far each group's tile is from the nearest of the others'."""
        return self._apart[:, others].min(1) if others.any() else np.full(len(others), otherwise)

    def _is_number(self) -> Array:
        return np.asarray((self.symbols > 0) & (self.symbols < COVERED))

    def choose_open_blanks(self) -> Array:
        """Decides which blank groups are zeros. Returns those for which it was a close call."""
        groups = self._groups
        blanks = np.flatnonzero(groups.is_blank)
        if not self._is_number().any():
            return np.zeros_like(groups.is_blank)
        is_unclear = ~groups.is_blank & (self._chances.max(1) < 0.9)
        to_open = self._nearest(self._is_number(), 0)
        to_covered = self._nearest(self.symbols == FLAG, 8).clip(max=12)
        leaning = np.log((to_open + _NOISE) / (to_covered + _NOISE))
        as_zero = leaning * groups.sizes / groups.sizes[blanks].sum().clip(1) ** 0.5

        def cost_of(symbols: Array) -> float:
            return float(
                self._rule_cost(np.where(is_unclear, UNNAMED, symbols))
                + as_zero[symbols == 0].sum()
            )

        trials = [self.symbols, *self._by_resemblance(blanks, to_open), self._by_patches(cost_of)]
        costs = np.array([cost_of(trial) for trial in trials])
        self.symbols = trials[costs.argmin()].copy()
        return np.asarray((np.array(trials)[costs < costs.min() + _CLOSE] != self.symbols).any(0))

    def _by_resemblance(self, blanks: Array, to_open: Array) -> Iterator[Array]:
        """Tries each common blank as the zero, with ever more of those that resemble it."""
        for first in {
            *blanks[np.argsort(-self._groups.sizes[blanks])[:6]],
            *blanks[to_open[blanks].argsort()[:2]],
        }:
            symbols = self.symbols
            for group in blanks[self._apart[first, blanks].argsort()]:
                symbols = symbols.copy()
                symbols[group] = 0
                yield symbols

    def _by_patches(self, cost_of: Callable[[Array], float]) -> Array:
        """Takes blanks that touch for one kind, since no zero touches a covered cell."""
        symbols = self.symbols
        for patch in _touching_blanks(self._groups, self._rules.shape):
            opened = np.where(patch, 0, symbols)
            symbols = min(symbols, opened, key=cost_of)
        return symbols

    def _typical(self, symbol: int) -> Array:
        """Picks the groups that show what this symbol looks like."""
        sizes = self._groups.sizes * (self.symbols == symbol)
        return np.asarray(sizes >= np.clip(sizes.max(), 1, _TYPICAL_SIZE))

    def _look_costs(self) -> Array:
        groups = self._groups
        costs = -np.log(self._chances + 1e-4)
        costs[:, WRONG_FLAG] += 1.5  # few games show one
        is_open = self._typical(0) | (self._is_number() & (groups.sizes > 1))
        is_covered = self._typical(COVERED)
        if is_open.any() and is_covered.any():
            others = self._apart + 1000 * np.diag(~groups.is_blank | (groups.sizes == 1))
            near = [others[:, kind].min(1).clip(max=60) + _NOISE for kind in (is_open, is_covered)]
            leaning = (1.5 * np.log(near[0] / near[1])).clip(-4, 4)
            costs[:, :COVERED] += leaning[:, None].clip(min=0)
            costs[:, COVERED] += (-leaning).clip(min=0)
            costs[:, FLAG : QUESTION + 1] += (-leaning[:, None]).clip(0, 2.5)
        elif not self._is_number().any():
            costs[:, 0] += _OUT_OF_REACH
        for symbol in (*range(1, COVERED), FLAG, QUESTION, MINE):
            costs[:, symbol] += self._unlikeness(symbol)
        return np.asarray(costs)

    def _unlikeness(self, symbol: int) -> Array:
        """Measures how each group differs from a symbol's largest, as a symbol has one look."""
        groups = self._groups
        votes = groups.sizes * (self.symbols == symbol) * self._chances[:, symbol]
        if votes.max() < 1.5:
            return np.full(len(votes), 1.0)
        model = votes.argmax(keepdims=True)
        shape = distances(groups.shape, groups.shape[model])[:, 0]
        ink = distances(groups.ink, groups.ink[model])[:, 0]
        return np.asarray(((shape - 16) / 4).clip(0, 4) + ((ink - 25) / 20).clip(0, 1.5))

    def improve(self) -> Array:
        """Renames each group as best fits the others. Returns how far ahead each name is."""
        costs, sizes = self._look_costs(), self._groups.sizes
        margins = np.full(len(sizes), _OUT_OF_REACH)
        # Glyphs first: covering the blanks would make room for any misnamed one.
        for group in np.lexsort((-sizes, self._groups.is_blank)):
            options = np.flatnonzero(costs[group] < costs[group].min() + _OUT_OF_REACH - 2)
            totals = costs[group, options] * min(sizes[group], 4) ** 0.5
            if len(options) > 1:
                for place, option in enumerate(options):
                    self.symbols[group] = option
                    totals[place] += self._rule_cost(self.symbols)
                margins[group] = np.diff(np.sort(totals)[:2])[0]
            self.symbols[group] = options[totals.argmin()]
        return margins

    def poor_matches(self, margins: Array) -> Array:
        """Picks the groups whose symbol is only the least bad, such as a cell under the pointer."""
        groups = self._groups
        # Where many cells bear a name out by the rules, their shape need say less.
        least = np.where((groups.sizes >= _TYPICAL_SIZE) & (margins >= _OUT_OF_REACH), 0.05, 0.3)
        is_strange = self._chances[np.arange(len(self.symbols)), self.symbols] < least
        is_strange |= groups.chances[:, SHAPES.index(STRAY)] > 0.5
        for symbol in range(1, COVERED):
            is_strange |= (self.symbols == symbol) & (self._unlikeness(symbol) > 3)
        return np.asarray(is_strange)

    def odd_blanks(self) -> Array:
        """Picks the blanks that are unlike their symbol's usual tile, or more like the other's."""
        groups = self._groups
        is_zero, is_covered = self.symbols == 0, self.symbols == COVERED
        # A flag stands on a covered tile, and a number on an open one.
        to_open = self._nearest(self._is_number(), np.inf)
        is_odd = is_covered & (4 * (to_open + _NOISE) < self._nearest(self._typical(FLAG), 0))
        colours = distances(groups.tile[:, :3], groups.tile[:, :3])
        unlike_open = colours[:, self._is_number()].min(1, initial=np.inf)
        if (unlike_open[is_covered] < _NOISE).any() and (unlike_open[is_zero] > 12).all():
            is_odd |= is_zero | (is_covered & is_zero.any())
        # The board's frame may take the place of an outer cell's rim.
        inner = groups.of_cell.reshape(self._rules.shape)[1:-1, 1:-1]
        apart = np.where(np.isin(range(len(is_odd)), inner)[:, None], self._apart, colours)
        for symbol, is_named in (0, is_zero), (COVERED, is_covered):
            usual = self._typical(symbol) & (self._apart[(groups.sizes * is_named).argmax()] < _FAR)
            is_odd |= is_named & (apart[:, usual].min(1, initial=np.inf) > _FAR)
        return np.asarray(is_odd)

    def with_hit_mine(self) -> Array:
        """Marks the mine that was hit: the one on a tile of another colour, or else a red one."""
        groups, symbols = self._groups, self.symbols.copy()
        mines = np.flatnonzero(symbols == MINE)
        if len(mines):
            colours = np.column_stack([groups.tile[:, :3], 0.5 * groups.ink])
            usual = mines[[groups.sizes[mines].argmax()]]
            oddness = distances(colours[mines], colours[usual])[:, 0]
            redness = groups.tile[mines, 2] - groups.tile[:, 2].min()
            if oddness.max() > 25 and groups.sizes[mines[oddness.argmax()]] < _TYPICAL_SIZE:
                symbols[mines[oddness.argmax()]] = HIT_MINE
            elif groups.sizes[mines].sum() == 1 and redness[0] > 30:
                symbols[mines] = HIT_MINE
        return np.asarray(symbols)
