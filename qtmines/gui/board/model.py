"""Wraps the engine's game for Qt, and shows no more than the player may see."""

from collections import defaultdict
from collections.abc import Iterable
from enum import Enum
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex

from qtmines.engine.game import Game
from qtmines.engine.grid import Cell
from qtmines.engine.symbols import OPEN, Symbol
from qtmines.gui.guard import guarded
from qtmines.text.cells import spoken_cell

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_DISPLAY, _SPOKEN = 0, 11
"""Qt's DisplayRole and AccessibleTextRole; `qt_names` says why they are not named here."""


class Highlight(Enum):
    """Each has a shape of its own, so that none is told by colour alone."""

    SAFE = "highlight-safe"
    MINE = "highlight-mine"
    GUESS = "highlight-guess"
    PROOF = "highlight-proof"
    INVOLVED = "highlight-involved"


ADVISED = (Highlight.SAFE, Highlight.MINE, Highlight.GUESS)


class Odds(NamedTuple):
    text: str
    percent: int


Look = tuple[Symbol, bool, Highlight | None, Odds | None]
"""All that decides how a cell is painted: symbol, whether it is pressed, highlight and odds."""

PLAIN: dict[Symbol, Look] = {symbol: (symbol, False, None, None) for symbol in Symbol}


class BoardModel(QAbstractTableModel):
    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        self.is_concealed = False
        self.pressed: frozenset[Cell] = frozenset()
        self.highlights: dict[Cell, Highlight] = {}
        self.odds: dict[Cell, Odds] = {}

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.game.size.rows

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.game.size.columns

    @guarded
    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        cell = index.row(), index.column()
        if role not in (_DISPLAY, _SPOKEN) or cell not in self.game.symbols:
            return None
        symbol, _, highlight, odds = self.look(cell)
        if role == _DISPLAY:
            return symbol.value
        return spoken_cell(cell, symbol, odds and odds.text, is_highlighted=highlight in ADVISED)

    def look(self, cell: Cell) -> Look:
        if self.is_concealed:
            return PLAIN[Symbol.COVERED]
        symbol = self.game.symbols[cell]
        odds = self.odds.get(cell) if self.odds and symbol not in OPEN else None
        return symbol, cell in self.pressed, self.highlights.get(cell), odds

    def looks(self, row: int, columns: range) -> list[Look]:
        if self.is_concealed or self.pressed or self.highlights or self.odds:
            return [self.look((row, column)) for column in columns]
        symbols = self.game.symbols
        return [PLAIN[symbols[row, column]] for column in columns]

    def symbol_at(self, cell: Cell) -> Symbol | None:
        """None off the board."""
        return self.look(cell)[0] if cell in self.game.symbols else None

    def set_game(self, game: Game, *, concealed: bool = False) -> None:
        is_same_shape = game.size[:2] == self.game.size[:2]
        if not is_same_shape:
            self.beginResetModel()
        self.game, self.is_concealed = game, concealed
        self.pressed, self.highlights, self.odds = frozenset(), {}, {}
        if is_same_shape:
            self._all_changed()
        else:
            self.endResetModel()

    def set_concealed(self, concealed: bool) -> None:
        if concealed != self.is_concealed:
            self.is_concealed = concealed
            self._all_changed()

    def set_pressed(self, cells: frozenset[Cell]) -> None:
        changed, self.pressed = cells ^ self.pressed, cells
        self.cells_changed(changed)

    def set_highlights(self, highlights: dict[Cell, Highlight]) -> None:
        changed, self.highlights = highlights.items() ^ self.highlights.items(), highlights
        self.cells_changed({cell for cell, _ in changed})

    def set_odds(self, odds: dict[Cell, Odds]) -> None:
        changed, self.odds = odds.items() ^ self.odds.items(), odds
        self.cells_changed({cell for cell, _ in changed})

    def cells_changed(self, cells: Iterable[Cell]) -> None:
        """A signal for each block that they fill: one larger block would repaint too much."""
        by_row: defaultdict[int, list[int]] = defaultdict(list)
        for row, column in cells:
            by_row[row].append(column)
        rows_of_run: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for row in sorted(by_row):
            for run in _runs(sorted(by_row[row])):
                rows_of_run[run].append(row)
        for (left, right), rows in rows_of_run.items():
            for top, bottom in _runs(rows):
                self.dataChanged.emit(self.createIndex(top, left), self.createIndex(bottom, right))

    def _all_changed(self) -> None:
        rows, columns, _ = self.game.size
        self.dataChanged.emit(self.createIndex(0, 0), self.createIndex(rows - 1, columns - 1))


def _runs(ordered: list[int]) -> list[tuple[int, int]]:
    if ordered[-1] - ordered[0] == len(ordered) - 1:
        return [(ordered[0], ordered[-1])]
    present = set(ordered)
    firsts = [number for number in ordered if number - 1 not in present]
    lasts = [number for number in ordered if number + 1 not in present]
    return list(zip(firsts, lasts, strict=True))
