"""The imports that the history holds, any of which can be undone."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QVBoxLayout, QWidget

from qtmines.gui.support.dialogs import button
from qtmines.gui.support.standard_dialogs import ask
from qtmines.gui.support.tables import list_item, small_list
from qtmines.storage.history import PastImport
from qtmines.text.backups import with_undo_note
from qtmines.text.imports import import_headings, import_row
from qtmines.text.language import tr

_GAMES = 1


class PastImportsPage(QWidget):
    undo_requested = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._imports: list[PastImport] = []
        self.table = table = small_list(tr("Imports"), import_headings(), {_GAMES})
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.horizontalHeader().setStretchLastSection(True)
        self._undo = button(tr("&Undo This Import…"), self._confirm)
        row = QHBoxLayout()
        row.addWidget(self._undo)
        row.addStretch()
        column = QVBoxLayout(self)
        column.addWidget(table)
        column.addLayout(row)

    def show_imports(self, imports: list[PastImport]) -> None:
        self._imports = imports
        self.table.setRowCount(len(imports))
        for row, past in enumerate(imports):
            for column, text in enumerate(import_row(past)):
                self.table.setItem(row, column, list_item(text, is_number=column == _GAMES))
        if not self.table.selectedItems():
            self.table.selectRow(0)

    def set_busy(self, is_busy: bool) -> None:
        self._undo.setEnabled(not is_busy)

    def _confirm(self) -> None:
        if self.table.currentRow() >= 0:
            past = self._imports[self.table.currentRow()]
            question = tr(
                "Remove the games of this import ({count}) from the history? "
                "The files that they came from are not touched."
            )
            undo = tr("Remove"), lambda: self.undo_requested.emit(past.number)
            ask(self, with_undo_note(question.format(count=f"{past.games:,}")), undo)
