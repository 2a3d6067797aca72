"""Reads the cells of one grid, and says which of them are in doubt."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from qtmines.engine.sketch import Side
from qtmines.pictures.arrays import Array, count_around, distances
from qtmines.pictures.lattice import Axis, Lattice
from qtmines.pictures.naming import (
    CellGroups,
    group_cells,
    look_alikes,
    name_groups,
    symbol_chances,
)
from qtmines.pictures.rules import (
    COVERED,
    EDGES,
    FLAG,
    HIT_MINE,
    MINE,
    WRONG_FLAG,
    RuleCheck,
    suspect_numbers,
)
from qtmines.pictures.sides import Beyond, GridSurroundings, sides_with_tiles
from qtmines.pictures.tiles import Tiles, cut_tiles, shape_chances, without_smudges

_FEWEST_FOR_A_TYPE = 3
_NOISE = 4.0


class GridReading(NamedTuple):
    """The symbols that were read in one lattice, with the measures of how well they fit."""

    lattice: Lattice
    centred: Lattice
    """It is the lattice, moved and stretched to put the numbers in the middle of their cells."""
    board: Array
    is_unsure: Array
    groups: Array
    cut_off: frozenset[Side]
    lacks_lines: bool
    """The picture may show more of the board's cells than these."""

    @property
    def sure_numbers(self) -> int:
        return int(((self.board > 0) & (self.board < COVERED) & ~self.is_unsure).sum())

    @property
    def trimmed(self) -> Lattice:
        """Returns the lattice without the outer lines that are mostly unsure."""
        axes = []
        for axis, shares in zip(self.lattice, map(self.is_unsure.mean, (0, 1)), strict=True):
            kept = np.flatnonzero(shares < 0.55).tolist() or [0]
            axes.append(axis.part(kept[0], kept[-1] + 1))
        return Lattice(*axes)

    @property
    def score(self) -> float:
        return float(self.sure_numbers - self.is_unsure.sum() - 2 * self.is_grid_unsure)

    @property
    def is_clean(self) -> bool:
        return not self.is_grid_unsure and bool(self.is_unsure.mean() < 0.05)

    @property
    def is_grid_unsure(self) -> bool:
        """Whether the grid may lack lines, take in a line that is no cells, or cut many cells."""
        edges = (self.is_unsure[edge] for edge in EDGES.values())
        has_a_bad_edge = any(edge.sum() > max(3, 0.6 * len(edge)) for edge in edges)
        return self.lacks_lines or has_a_bad_edge or self.is_garbled

    @property
    def is_garbled(self) -> bool:
        most = max(0.2 * self.board.size, 0.7 * self.sure_numbers)
        return self.is_nonsense or bool(self.is_unsure.sum() > most)

    @property
    def is_nonsense(self) -> bool:
        return bool(self.is_unsure.sum() > 2 * self.sure_numbers + 0.05 * self.board.size)


def read_cells(image: Image.Image, lattice: Lattice) -> GridReading:
    """Names every cell of the lattice, then marks as unsure those that fail any check."""
    shape = rows, columns = lattice.shape
    tiles = cut_tiles(image, lattice.box, rows, columns)
    chances = without_smudges(shape_chances(tiles), tiles)
    groups = group_cells(tiles, chances)
    # With no side taken for an end, so that no name is bent to fit a grid that lacks lines.
    names = name_groups(groups, RuleCheck(shape, frozenset(Side)))
    board = names.symbols[groups.of_cell].reshape(shape)
    cut_off, lacks_lines = _sides(image, lattice, board)
    is_unsure = names.is_doubtful[groups.of_cell] | _unlike_their_group(chances, groups, board)
    is_unsure = is_unsure.reshape(shape) | _unlike_their_symbol(tiles, board)
    conflicting = suspect_numbers(np.where(is_unsure, COVERED, board), cut_off)
    # At an edge, the fault may be that the board does not end there.
    cut_off |= {side for side, edge in EDGES.items() if conflicting[edge].any()}
    is_unsure |= conflicting | _against_the_rules(board, cut_off, groups)
    alike = look_alikes(groups, names.symbols).reshape(shape)
    # What is wrong with many of a kind may be wrong with them all.
    is_unsure |= (_shares(alike, is_unsure) > 0.4) & (board < COVERED)
    # Blanks amid unsure cells may be the inside of a dialog.
    is_unsure |= (_shares(alike, count_around(is_unsure) > 1) > 0.6) & (board == COVERED)
    if _has_strange_flags(board):
        board[board == MINE] = FLAG
    return GridReading(
        lattice, _centred(lattice, tiles, board), board, is_unsure, alike, cut_off, lacks_lines
    )


def _has_strange_flags(board: Array) -> bool:
    """Whether the stars are flags, since all touch a number. A loss shows far mines too."""
    is_far = (board >= COVERED) & (count_around(board < COVERED) == 0)
    has_others = np.isin(board, (FLAG, WRONG_FLAG, HIT_MINE)).any()
    return bool(not has_others and is_far.sum() >= 20 and (board[is_far] != MINE).all())


def _unlike_their_group(chances: Array, groups: CellGroups, board: Array) -> Array:
    """Picks the cells whose shape fits their symbol far less well than their group's does."""
    named = np.arange(board.size), np.where(board == HIT_MINE, MINE, board).ravel()
    own, mean = symbol_chances(chances), symbol_chances(groups.chances)[groups.of_cell]
    return np.asarray(own[named] < 0.3 * mean[named])


def _shares(groups: Array, is_so: Array) -> Array:
    """Returns, for each cell, the share of its group for which `is_so` is true."""
    sums = np.bincount(groups.ravel(), is_so.ravel())
    return np.asarray((sums / np.bincount(groups.ravel()).clip(1))[groups])


def _against_the_rules(board: Array, cut_off: frozenset[Side], groups: CellGroups) -> Array:
    rules = RuleCheck(board.shape, cut_off)
    is_rare = (groups.sizes < 4)[groups.of_cell].reshape(board.shape)
    is_plain = (groups.contrast < 8)[groups.of_cell].reshape(board.shape) & ~is_rare
    broken = rules.impossible(board) | (rules.stalled_zeros(board) & ~is_plain)
    broken |= (count_around(rules.stalled_zeros(board)) > 0) & is_rare & (board >= COVERED)
    if (board == MINE).sum() < max(2, (board == WRONG_FLAG).sum()):  # a lost game shows its mines
        broken |= (board == MINE) | (board == WRONG_FLAG)
    return np.asarray(broken)


def _centred(lattice: Lattice, tiles: Tiles, board: Array) -> Lattice:
    is_number = (board > 0) & (board < COVERED)
    axes = []
    offsets = tiles.measures[is_number.ravel(), 2:4].T
    for (start, pitch, cells), places, off in zip(
        lattice, np.nonzero(is_number)[::-1], offsets, strict=True
    ):
        if len(set(places)) >= 3:
            stretch, shift = np.polyfit(places + 0.5, off, 1).tolist()
            start, pitch = start + shift * pitch, pitch * (1 + stretch)
        axes.append(Axis(start, pitch, cells))
    return Lattice(*axes)


def _sides(image: Image.Image, lattice: Lattice, board: Array) -> tuple[frozenset[Side], bool]:
    """Returns the sides that are cut off, and whether the picture may show whole cells past one."""
    around = GridSurroundings(image, lattice)
    beyond = {side: around.beyond(side, board >= COVERED) for side in Side}
    unended = frozenset(side for side in Side if beyond[side] is not Beyond.END)
    # Numbers that need mines past a side contradict its frame.
    broken = RuleCheck(board.shape, unended).impossible(board)
    inner = broken[1:-1, 1:-1].sum()
    contradicted = {
        side for side, edge in EDGES.items() if broken[edge].sum() > 1 + inner
    } - unended
    contradicted |= sides_with_tiles(image, lattice)
    return unended | contradicted, bool(
        contradicted or set(beyond.values()) - {Beyond.END, Beyond.HIDDEN}
    )


def _unlike_their_symbol(tiles: Tiles, board: Array) -> Array:
    """Picks the cells that differ from their symbol's typical tile, or are more like another.

    A tile's own colour is left aside, since games vary it in checks, or by light.
    """
    symbols = board.ravel()
    faces = tiles.look[:, 1:-1, 1:-1] - tiles.face[:, None, None]
    # A straight line along a side is the cell's border, a little out of place.
    for turned in faces, faces.swapaxes(1, 2):
        turned[:, [0, -1]] -= np.median(turned[:, [0, -1]], axis=2, keepdims=True)
    patterns = faces.reshape(len(faces), -1) / faces.shape[1]
    kinds, kind, counts = np.unique(symbols, return_inverse=True, return_counts=True)
    typical = np.array([np.median(patterns[symbols == each], axis=0) for each in kinds])
    apart = distances(patterns, typical)
    own = apart[np.arange(len(kind)), kind]
    usual = np.array([np.median(own[symbols == each]) for each in kinds])
    strength = np.linalg.norm(typical, axis=1)
    allowed = _NOISE + np.clip(2.5 * usual, 0.35 * strength, 0.7 * strength + _NOISE)
    nearest = np.where(counts >= _FEWEST_FOR_A_TYPE, apart, np.inf).min(1)
    # A number is in the middle of its cell.
    is_astray = (symbols > 0) & (symbols < COVERED) & (np.abs(tiles.measures[:, 2:4]).max(1) > 0.2)
    is_bare = (strength[kind] < _NOISE) & ~np.isin(symbols, (0, COVERED))
    is_off = is_astray | is_bare | (own > allowed[kind]) | (own > 1.5 * nearest + _NOISE)
    is_off = is_off.reshape(board.shape)
    # A rare symbol is its own type. It may be a part of whatever spoils the cell beside it.
    is_rare = (counts < _FEWEST_FOR_A_TYPE)[kind].reshape(board.shape)
    return np.asarray(is_off | is_rare & (count_around(is_off) > 0))
