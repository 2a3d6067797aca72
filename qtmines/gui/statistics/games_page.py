"""The Games tab, which lists past games to watch, export or delete.

Its columns are declared in `qtmines/text/game_columns.py`.
"""

from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QObject,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QMenu,
    QPushButton,
    QTableView,
)

from qtmines.gui.statistics.filters import FilterChoices
from qtmines.gui.statistics.page import GAP, ContentOrPlaceholder, StatisticsPage
from qtmines.gui.support.callbacks import ROOT, Index, guarded
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import LEFT, RIGHT, plain_label, usual_line
from qtmines.gui.support.layouts import STRETCH, Gap, Stretch, hbox, vbox
from qtmines.gui.support.standard_dialogs import ask
from qtmines.gui.support.tables import as_plain_list, padded
from qtmines.storage.history import GameFilter, History
from qtmines.storage.past_game import PastGame
from qtmines.storage.statistics import count_restarts
from qtmines.storage.store import Store
from qtmines.text.backups import with_undo_note
from qtmines.text.game_columns import game_columns
from qtmines.text.language import tr
from qtmines.text.names import term_meanings
from qtmines.text.records import restart_meaning

_Batch = dict[int, PastGame]
"""Holds games by their place in the history."""
_BATCH = 100
_BATCHES_KEPT = 20
_MOST_KEPT_SELECTED = 1000


class GameListing(NamedTuple):
    """The places in the history of the listed games, and the first of those games."""

    places: list[int]
    first_batch: _Batch
    restarts: int


class GameListModel(QAbstractTableModel):
    """Reads its games from the history a batch at a time, as their rows come into view."""

    order_changed = Signal()

    def __init__(self, history: History, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._history, self._jobs = history, jobs
        self.columns = game_columns()
        self.order, self.is_descending = self.columns[0].order, True
        self.places: list[int] = []
        self._batches: dict[int, _Batch] = {}
        """Each batch is filed under its first row."""
        self.destroyed.connect(lambda: self._batches.clear())

    def set_listing(self, listing: GameListing) -> None:
        self.beginResetModel()
        self.places, self._batches = listing.places, {0: listing.first_batch}
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.order = self.columns[max(column, 0)].order  # -1 asks for no order
        self.is_descending = order == Qt.SortOrder.DescendingOrder
        self.order_changed.emit()

    def game(self, row: int) -> PastGame | None:
        """Returns None while its batch is being read, or if another window has deleted it."""
        first = row - row % _BATCH
        if first not in self._batches:
            if len(self._batches) >= _BATCHES_KEPT:
                self._batches.clear()
            batch = self._batches[first] = {}
            read = partial(self._history.games_at, self.places[first : first + _BATCH])
            self._jobs.with_history(read, partial(self._on_batch_read, first, batch))
        return self._batches[first].get(self.places[row])

    def _on_batch_read(self, first: int, batch: _Batch, games: _Batch) -> None:
        if self._batches.get(first) is batch:  # or else the list has changed since
            batch.update(games)
            last = min(len(self.places), first + _BATCH) - 1
            self.dataChanged.emit(self.index(first, 0), self.index(last, self.columnCount() - 1))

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


def _build_table(games: GameListModel) -> QTableView:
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
        heading = table.fontMetrics().horizontalAdvance(padded(column.heading))
        table.setColumnWidth(place, max(round(column.width * usual_line(table)), heading))
    return table


class GamesPage(StatisticsPage[GameListing]):
    """Shows the list, and acts on the selected games."""

    def __init__(self, store: Store, jobs: Jobs) -> None:
        super().__init__(store, jobs)
        self.games = GameListModel(store.history, jobs, self)
        self.wins_only, self.restarts = QCheckBox(tr("W&ins only")), QCheckBox()
        self.count_label = plain_label(muted=True)
        self.table = _build_table(self.games)
        self.body = ContentOrPlaceholder(self.table)
        self._replay = button(tr("&Watch Replay"), self._request_replay)
        self._export = self._export_button()
        self._delete = button(tr("&Delete…"), self._confirm_delete)
        self.buttons = self._replay, self._export, self._delete
        self._lay_out()
        self._connect()
        self._on_selection_changed()

    def set_choices(self, choices: FilterChoices) -> None:
        for place, column in enumerate(self.games.columns):
            self.table.setColumnHidden(place, column.is_origin and not choices.players)

    def adjust_filter(self, game_filter: GameFilter) -> GameFilter:
        return game_filter._replace(
            wins_only=self.wins_only.isChecked(), hides_restarts=not self.restarts.isChecked()
        )

    def read(self, game_filter: GameFilter) -> GameListing:
        history, games = self.store.history, self.games
        places = history.places(game_filter, games.order, descending=games.is_descending)
        restarts = 0 if game_filter.wins_only else count_restarts(history, game_filter)
        return GameListing(places, history.games_at(places[:_BATCH]), restarts)

    def present(self, found: GameListing) -> None:
        rows = self._selected_rows()
        chosen = {self.games.places[row] for row in rows if len(rows) <= _MOST_KEPT_SELECTED}
        self.games.set_listing(found)
        self._select(chosen)
        text = tr("Show {count} &restarts", one="Show 1 &restart", count=found.restarts)
        self.restarts.setText(text)
        self.restarts.setVisible(bool(found.restarts))
        if self.games.places:
            self.body.show_content()
        else:
            advice = tr("Play a game on this board, or widen the filters above.")
            self.body.show_placeholder(tr("No games to show"), advice)
        self._on_selection_changed()

    def _lay_out(self) -> None:
        top = hbox(self.wins_only, Gap(GAP), self.restarts, STRETCH, self.count_label)
        vbox(top, Stretch(self.body), on=self, spacing=GAP)
        self.restarts.hide()
        self.restarts.setToolTip(restart_meaning())

    def _connect(self) -> None:
        self.wins_only.toggled.connect(self.reload)
        self.restarts.toggled.connect(self.reload)
        self.games.order_changed.connect(self.reload)
        self.table.activated.connect(self._request_replay)
        self.table.selectionModel().selectionChanged.connect(self._on_selection_changed)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self.table)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        delete.activated.connect(self._confirm_delete)

    def _export_button(self) -> QPushButton:
        export = QPushButton(tr("&Export"), autoDefault=False)
        menu = QMenu(export)
        menu.addAction(tr("As a &Table (CSV)…"), partial(self._export_games, as_table=True))
        menu.addAction(tr("As &Replay Files (EVF)…"), partial(self._export_games, as_table=False))
        export.setMenu(menu)
        export.setToolTip(tr("The selected games, or all that are listed"))
        return export

    def _selected_rows(self) -> list[int]:
        selection = self.table.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})

    def _selected_places(self) -> list[int]:
        return [self.games.places[row] for row in self._selected_rows()]

    def _select(self, places: set[int]) -> None:
        """Restores the selection, which sorting or a newly ended game must not undo."""
        selection, last = QItemSelection(), self.games.columnCount() - 1
        for row, place in enumerate(self.games.places if places else ()):
            if place in places:
                selection.select(self.games.index(row, 0), self.games.index(row, last))
        if not selection.isEmpty():
            model, flags = self.table.selectionModel(), QItemSelectionModel.SelectionFlag
            model.select(selection, flags.Select)
            model.setCurrentIndex(selection.at(0).topLeft(), flags.NoUpdate)

    def _on_selection_changed(self) -> None:
        count, listed = len(self._selected_rows()), len(self.games.places)
        self._replay.setEnabled(count > 0)
        self._delete.setEnabled(count > 0)
        self._export.setEnabled(listed > 0)
        if count:
            text = tr("{part} of {all} selected").format(part=f"{count:,}", all=f"{listed:,}")
        else:
            text = tr("{games} games", one="1 game", count=listed).format(games=f"{listed:,}")
        self.count_label.setText(text if listed else "")

    def _request_replay(self) -> None:
        """Next and Previous then go through the selected games or, with one, the whole list."""
        rows = self._selected_rows()
        if len(rows) > 1:
            self.replay_requested.emit(self._selected_places(), 0)
        elif rows:
            self.replay_requested.emit(self.games.places, rows[0])

    def _export_games(self, *, as_table: bool) -> None:
        from qtmines.gui.statistics.exports import export_replays, export_table

        export = export_table if as_table else export_replays
        places = self._selected_places() or self.games.places
        export(self.window(), self.store.history, self.jobs, places)

    def _confirm_delete(self) -> None:
        places = self._selected_places()

        def delete() -> None:
            self.store.in_background(partial(self.store.history.delete, places))
            self.history_changed.emit()

        if places:
            question = tr(
                "Delete the chosen games ({count}) and their replays? The hero board stays."
            )
            question = with_undo_note(question.format(count=len(places)))
            ask(self.window(), question, (tr("Delete"), delete))
