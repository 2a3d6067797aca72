"""The list of past games, read from the history a page at a time."""

from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QItemSelectionModel, QObject, Qt, Signal
from PySide6.QtWidgets import QTableView

from qtmines.gui.support.callbacks import ROOT, Index, guarded
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import LEFT, RIGHT, usual_line
from qtmines.gui.support.tables import as_plain_list, padded
from qtmines.play.jobs import LatestJob
from qtmines.storage.history import GameFilter, History
from qtmines.storage.past_game import PastGame
from qtmines.text.game_columns import game_columns
from qtmines.text.language import tr
from qtmines.text.names import term_meanings

_PAGE = 100
_PAGES_KEPT = 20


class Listing(NamedTuple):
    places: list[int]
    first_page: dict[int, PastGame]


class GameList(QAbstractTableModel):
    order_changed = Signal()

    def __init__(self, history: History, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._history, self._jobs = history, jobs
        self.columns = game_columns()
        self._order, self._is_descending = self.columns[0].order, True
        self.places: list[int] = []
        self._pages: dict[int, dict[int, PastGame]] = {}
        self._paging: list[LatestJob] = []

    def read(self, selection: GameFilter) -> Listing:
        """On the history's thread."""
        places = self._history.places(selection, self._order, descending=self._is_descending)
        return Listing(places, self._history.games_at(places[:_PAGE]))

    def present(self, listing: Listing) -> None:
        self.beginResetModel()
        self.stop_reading()
        self.places, self._pages[0] = listing
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = self.columns[max(column, 0)].order  # -1 asks for no order
        self._is_descending = order == Qt.SortOrder.DescendingOrder
        self.order_changed.emit()

    def game(self, row: int) -> PastGame | None:
        """None while its page is being read, or if another window has deleted it."""
        page = row // _PAGE
        if page not in self._pages:
            if len(self._pages) >= _PAGES_KEPT:
                self.stop_reading()
            self._pages[page] = {}
            read = partial(self._history.games_at, self.places[page * _PAGE : (page + 1) * _PAGE])
            self._paging.append(job := LatestJob())
            self._jobs.with_history(read, job.guard(partial(self._show_page, page)))
        return self._pages[page].get(self.places[row])

    def stop_reading(self) -> None:
        self._pages.clear()
        while self._paging:
            self._paging.pop().cancel()

    def _show_page(self, page: int, games: dict[int, PastGame]) -> None:
        self._pages[page] = games
        last = min(len(self.places), (page + 1) * _PAGE) - 1
        self.dataChanged.emit(self.index(page * _PAGE, 0), self.index(last, self.columnCount() - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.places)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    @guarded
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.DisplayRole and (game := self.game(index.row())):
            return self.columns[index.column()].text(game)
        return self._alignment(index.column(), role)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        heading = self.columns[section].heading
        if role == Qt.ItemDataRole.ToolTipRole:
            return term_meanings().get(heading)
        is_text = role == Qt.ItemDataRole.DisplayRole
        return padded(heading) if is_text else self._alignment(section, role)

    def _alignment(self, column: int, role: int) -> Qt.AlignmentFlag | None:
        if role != Qt.ItemDataRole.TextAlignmentRole:
            return None
        return RIGHT if self.columns[column].is_number else LEFT


def game_table(games: GameList) -> QTableView:
    table = QTableView()
    as_plain_list(table)
    table.setAccessibleName(tr("Games"))
    table.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
    table.setModel(games)
    # Else each paint of the header asks every selected row whether a whole column is selected.
    table.horizontalHeader().setSelectionModel(QItemSelectionModel(games, table))
    table.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
    table.horizontalHeader().setStretchLastSection(True)
    table.setSortingEnabled(True)
    for place, column in enumerate(games.columns):
        table.setColumnWidth(place, round(column.width * usual_line(table)))
    return table
