"""Wraps the engine's game for Qt, and shows no more than the player may see."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from qtmines.engine.board import OPEN, Cell, Symbol, View, VisibleBoard
from qtmines.engine.kinds import Size
from qtmines.gui.support.callbacks import ROOT, Index, guarded
from qtmines.text.cells import spoken_cell

if TYPE_CHECKING:
    from qtmines.gui.board.marks import CellMark
    from qtmines.gui.board.shading import Shade

_DISPLAY, _SPOKEN = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole


CellLook = tuple[Symbol, bool, "CellMark | None", "Shade | None"]
"""Decides how a cell is painted: its symbol, whether it is pressed, its mark and its shade."""

PLAIN: dict[Symbol, CellLook] = {symbol: (symbol, False, None, None) for symbol in Symbol}
_NEVER_SHADED = {symbol: PLAIN[symbol] for symbol in OPEN}


class BoardModel(QAbstractTableModel):
    """Holds the visible cells, and what is drawn on them: presses, marks and shades."""

    def __init__(self, board: VisibleBoard, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.board = self._present = board
        self.is_concealed = self._hides_shades = False
        self.pressed: frozenset[Cell] = frozenset()
        self.marks: dict[Cell, CellMark] = {}
        self.shades: dict[Cell, Shade] = {}
        self.last_changed: Collection[Cell] = ()
        """Holds those cells of the last `dataChanged` block that really changed."""

    @property
    def size(self) -> Size:
        return self.board.size

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.size.rows

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.size.columns

    @guarded
    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        cell = index.row(), index.column()
        if role not in (_DISPLAY, _SPOKEN) or cell not in self.board.symbols:
            return None
        symbol, _, marked, shade = self.look(cell)
        if role == _DISPLAY:
            return symbol.value
        return spoken_cell(cell, symbol, marked and marked.mark, shade and shade.percent)

    def look(self, cell: Cell) -> CellLook:
        if self.is_concealed:
            return PLAIN[Symbol.COVERED]
        symbol = self.board.symbols[cell]
        is_shaded = self.shades and not self._hides_shades and symbol not in OPEN
        shade = self.shades.get(cell) if is_shaded else None
        return symbol, cell in self.pressed, self.marks.get(cell), shade

    def looks(self, row: int, columns: range) -> list[CellLook]:
        if self.is_concealed or self.pressed or self.marks:
            return [self.look((row, column)) for column in columns]
        symbols, plain = self.board.symbols, _NEVER_SHADED if self.shades else PLAIN
        return [plain.get(symbols[row, column]) or self.look((row, column)) for column in columns]

    def symbol_at(self, cell: Cell) -> Symbol | None:
        """Returns None for a cell that is off the board."""
        return self.look(cell)[0] if cell in self.board.symbols else None

    def set_board(self, board: VisibleBoard, *, concealed: bool = False) -> None:
        is_same_shape = board.size[:2] == self.board.size[:2]
        if not is_same_shape:
            self.beginResetModel()
        self.board, self._present, self.is_concealed = board, board, concealed
        self.pressed, self.marks, self.shades = frozenset(), {}, {}
        if is_same_shape:
            self._all_changed()
        else:
            self.endResetModel()

    def show_earlier_view(self, view: View | None) -> None:
        """Shows an earlier view of the same board. None returns to the present."""
        if view is not None or self.board is not self._present:
            self.board = self._present if view is None else VisibleBoard(self.size, view)
            self._all_changed()

    def set_concealed(self, concealed: bool) -> None:
        if concealed != self.is_concealed:
            self.is_concealed = concealed
            self._all_changed()

    def set_pressed(self, cells: frozenset[Cell]) -> None:
        changed, self.pressed = cells ^ self.pressed, cells
        self.cells_changed(changed)

    def set_marks(self, marks: "dict[Cell, CellMark]") -> None:
        changed, self.marks = marks.items() ^ self.marks.items(), marks
        self.cells_changed({cell for cell, _ in changed})

    def set_shades(self, shades: "dict[Cell, Shade]") -> None:
        changed, self.shades = shades.items() ^ self.shades.items(), shades
        self.cells_changed({cell for cell, _ in changed})

    def set_shades_hidden(self, hidden: bool) -> None:
        self._hides_shades = hidden
        self.cells_changed(self.shades)

    def cells_changed(self, cells: Collection[Cell]) -> None:
        """Emits one signal for the block around them, since one for each would take too long."""
        if cells:
            rows, columns = zip(*cells, strict=True)
            self.last_changed = cells
            first = self.createIndex(min(rows), min(columns))
            self.dataChanged.emit(first, self.createIndex(max(rows), max(columns)))

    def _all_changed(self) -> None:
        self.cells_changed(self.board.symbols)
