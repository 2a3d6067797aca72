"""The tab that lists the games, to watch, export or delete."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeySequence, QPalette, QShortcut
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from qtmines.gui.statistics.game_list import GameList, Listing, game_table
from qtmines.gui.statistics.page import GAP, OrNothing, Page
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import plain_label
from qtmines.gui.support.standard_dialogs import ask
from qtmines.storage.history import GameFilter, History
from qtmines.storage.statistics import count_restarts
from qtmines.text.backups import with_undo_note
from qtmines.text.language import tr
from qtmines.text.records import restart_meaning

_MOST_KEPT_SELECTED = 1000


class _Found(NamedTuple):
    listing: Listing
    restarts: int


class GamesPage(Page[_Found]):
    replay_requested = Signal(object, int)
    """With the places of the list's games, and which of them."""
    deleted = Signal()

    def __init__(self, history: History, jobs: Jobs) -> None:
        super().__init__(history, jobs)
        self.games = GameList(history, jobs, self)
        self.wins_only, self.restarts = QCheckBox(tr("W&ins only")), QCheckBox()
        self.tally = plain_label()
        self.tally.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.table = game_table(self.games)
        self.body = OrNothing(self.table)
        self._replay = button(tr("&Watch Replay"), self._ask_for_the_replay)
        self._export = self._export_button()
        self._delete = button(tr("&Delete…"), self._confirm_delete)
        self.buttons = self._replay, self._export, self._delete
        """For the window's own row of them."""
        self._narrowing = False, True
        self._lay_out()
        self._connect()
        self.show_origins(False)
        self._follow_the_chosen()

    def show_origins(self, are_shown: bool) -> None:
        for place, column in enumerate(self.games.columns):
            self.table.setColumnHidden(place, column.is_origin and not are_shown)

    def read(self, selection: GameFilter) -> _Found:
        wins_only, hides_restarts = self._narrowing
        selection = selection._replace(wins_only=wins_only, hides_restarts=hides_restarts)
        restarts = 0 if wins_only else count_restarts(self.history, selection)
        return _Found(self.games.read(selection), restarts)

    def present(self, found: _Found) -> None:
        rows = self._chosen_rows()
        chosen = {self.games.places[row] for row in rows if len(rows) <= _MOST_KEPT_SELECTED}
        self.games.present(found.listing)
        self._choose(chosen)
        self.restarts.setText(
            tr(
                "Show {count} &restarts",
                one="Show 1 &restart",
                count=found.restarts,
            )
        )
        self.restarts.setVisible(bool(found.restarts))
        if self.games.places:
            self.body.show_content()
        else:
            advice = tr("Play a game on this board, or widen the filters above.")
            self.body.show_nothing(tr("No games to show"), advice)
        self._follow_the_chosen()

    def focus_order(self) -> list[QWidget]:
        return [self.wins_only, self.restarts, self.table]

    def close_down(self) -> None:
        super().close_down()
        self.games.stop_reading()

    def _lay_out(self) -> None:
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.setSpacing(GAP)
        column.addLayout(row)
        row.addWidget(self.wins_only)
        row.addSpacing(GAP)
        row.addWidget(self.restarts)
        row.addStretch()
        row.addWidget(self.tally)
        column.addWidget(self.body, stretch=1)
        self.restarts.hide()
        self.restarts.setToolTip(restart_meaning())

    def _connect(self) -> None:
        self.wins_only.toggled.connect(self._narrow)
        self.restarts.toggled.connect(self._narrow)
        self.games.order_changed.connect(self.read_again)
        self.table.activated.connect(self._ask_for_the_replay)
        self.table.selectionModel().selectionChanged.connect(self._follow_the_chosen)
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

    def _narrow(self) -> None:
        # Copied, since the history's thread must not ask a widget.
        self._narrowing = self.wins_only.isChecked(), not self.restarts.isChecked()
        self.read_again()

    def _chosen_rows(self) -> list[int]:
        selection = self.table.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})

    def _chosen_places(self) -> list[int]:
        return [self.games.places[row] for row in self._chosen_rows()]

    def _choose(self, places: set[int]) -> None:
        """So that sorting, or a game that ends meanwhile, does not undo the player's choice."""
        selection, last = QItemSelection(), self.games.columnCount() - 1
        for row, place in enumerate(self.games.places if places else ()):
            if place in places:
                selection.select(self.games.index(row, 0), self.games.index(row, last))
        if not selection.isEmpty():
            model, flags = self.table.selectionModel(), QItemSelectionModel.SelectionFlag
            model.select(selection, flags.Select)
            model.setCurrentIndex(selection.at(0).topLeft(), flags.NoUpdate)

    def _follow_the_chosen(self) -> None:
        count, listed = len(self._chosen_rows()), len(self.games.places)
        self._replay.setEnabled(count > 0)
        self._delete.setEnabled(count > 0)
        self._export.setEnabled(listed > 0)
        if count:
            text = tr("{part} of {all} selected").format(part=f"{count:,}", all=f"{listed:,}")
        else:
            text = tr("{games} games", one="1 game", count=listed).format(games=f"{listed:,}")
        self.tally.setText(text if listed else "")

    def _ask_for_the_replay(self) -> None:
        """Next and previous then walk the games selected, or with only one the whole list."""
        rows = self._chosen_rows()
        if len(rows) > 1:
            self.replay_requested.emit(self._chosen_places(), 0)
        elif rows:
            self.replay_requested.emit(self.games.places, rows[0])

    def _export_games(self, *, as_table: bool) -> None:
        from qtmines.gui.statistics.exports import export_replays, export_table

        export = export_table if as_table else export_replays
        export(self.window(), self.history, self.jobs, self._chosen_places() or self.games.places)

    def _confirm_delete(self) -> None:
        places = self._chosen_places()

        def delete() -> None:
            self.jobs.with_history(partial(self.history.delete, places), lambda _: None)
            self.deleted.emit()

        if places:
            question = tr(
                "Delete the chosen games ({count}) and their replays? The hero board stays."
            )
            question = with_undo_note(question.format(count=len(places)))
            ask(self.window(), question, (tr("Delete"), delete))
