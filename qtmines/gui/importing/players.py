"""The names in imported games, and which of them are the player's own."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableWidgetItem, QVBoxLayout, QWidget

from qtmines.gui.support.labels import plain_label
from qtmines.gui.support.tables import list_item, small_list
from qtmines.storage.history import ImportedPlayer
from qtmines.text.language import tr
from qtmines.text.names import player_name


class PlayersPage(QWidget):
    claimed = Signal(str, bool)
    """A name, and whether it is the player's."""

    def __init__(self) -> None:
        super().__init__()
        self._players: list[ImportedPlayer] = []
        self.table = table = small_list(tr("Players"), (tr("Player"), tr("Games")), {1})
        table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        table.itemChanged.connect(self._pass_on)
        # Space ticks the current cell, so the names keep the cursor.
        table.currentCellChanged.connect(lambda row, *_: table.setCurrentCell(row, 0))
        advice = tr(
            "Tick each name that is yours. Only those games count in your records and training."
        )
        table.setAccessibleDescription(advice)
        column = QVBoxLayout(self)
        column.addWidget(plain_label(advice, wraps=True))
        column.addWidget(table)

    @property
    def has_a_question(self) -> bool:
        return any(player.is_mine is None for player in self._players)

    def show_players(self, players: list[ImportedPlayer]) -> None:
        self._players, table = players, self.table
        table.blockSignals(True)
        table.setRowCount(len(players))
        for row, player in enumerate(players):
            name = list_item(player_name(player.name), is_number=False)
            name.setCheckState(Qt.CheckState.Checked if player.is_mine else Qt.CheckState.Unchecked)
            table.setItem(row, 0, name)
            table.setItem(row, 1, list_item(f"{player.games:,}", is_number=True))
        table.blockSignals(False)

    def _pass_on(self, item: QTableWidgetItem) -> None:
        is_mine = item.checkState() == Qt.CheckState.Checked
        self.claimed.emit(self._players[item.row()].name, is_mine)
