"""The list of past games, read from the history a page at a time."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from qtmines.gui.board.model import ROOT, Index
from qtmines.gui.dialogs.parts import LEFT, RIGHT, padded
from qtmines.gui.guard import guarded
from qtmines.storage.history import History, Order, PastGame, Selection
from qtmines.text.tables import HISTORY_NUMBER_COLUMNS, history_headings, history_row

_PAGE = 100
_PAGES_KEPT = 20
_ORDERS = tuple(Order)
"""In the order of the columns."""


class GameList(QAbstractTableModel):
    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._history = history
        self._selection: Selection | None = None
        self._order, self._is_descending = Order.DATE, True
        self._headings = history_headings()
        self.places: list[int] = []
        self._pages: dict[int, dict[int, PastGame]] = {}

    def select(self, selection: Selection | None) -> None:
        self.beginResetModel()
        self._selection = selection
        self._pages.clear()
        if selection is not None:
            self.places = self._history.places(
                selection, self._order, descending=self._is_descending
            )
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = _ORDERS[column] if 0 <= column < len(_ORDERS) else Order.DATE
        self._is_descending = order == Qt.SortOrder.DescendingOrder
        self.select(self._selection)

    def game(self, row: int) -> PastGame | None:
        """None if another window has deleted it."""
        page = row // _PAGE
        if page not in self._pages:
            if len(self._pages) >= _PAGES_KEPT:
                self._pages.clear()
            self._pages[page] = self._history.games_at(
                self.places[page * _PAGE : (page + 1) * _PAGE]
            )
        return self._pages[page].get(self.places[row])

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.places)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    @guarded
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.DisplayRole and (game := self.game(index.row())):
            return history_row(game)[index.column()]
        return _alignment(index.column(), role)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        is_text = role == Qt.ItemDataRole.DisplayRole
        return padded(self._headings[section]) if is_text else _alignment(section, role)


def _alignment(column: int, role: int) -> Qt.AlignmentFlag | None:
    if role != Qt.ItemDataRole.TextAlignmentRole:
        return None
    return RIGHT if column in HISTORY_NUMBER_COLUMNS else LEFT
