"""The files that an import refused or doubted, each with its cause."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtWidgets import QTableView, QVBoxLayout, QWidget

from qtmines.gui.support.callbacks import ROOT, Index, guarded
from qtmines.gui.support.labels import LEFT, plain_label, text_height, usual_line
from qtmines.gui.support.tables import as_plain_list, padded
from qtmines.storage.importing import DoubtfulFile, ImportReport, RefusedFile
from qtmines.text.imports import explain_problem, file_name
from qtmines.text.language import tr

_FILE_WIDTH_IN_LINES = 14
_DETAIL_LINES = 4


class _Problems(QAbstractTableModel):
    """There may be tens of thousands, so they are put into words only when they show."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows: list[RefusedFile | DoubtfulFile] = []
        self._tally = ImportReport()
        self._refused = self._doubted = 0

    def follow(self, tally: ImportReport) -> None:
        if tally is not self._tally:
            self.beginResetModel()
            self.rows, self._tally, self._refused, self._doubted = [], tally, 0, 0
            self.endResetModel()
        if new := tally.refused[self._refused :] + tally.doubted[self._doubted :]:
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(new) - 1)
            self.rows += new
            self._refused, self._doubted = len(tally.refused), len(tally.doubted)
            self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 2

    @guarded
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid() or role != Qt.ItemDataRole.DisplayRole:
            return None
        problem = self.rows[index.row()]
        if index.column():
            return explain_problem(problem)
        return file_name(problem.file.replace("\\", "/").rpartition("/")[2])

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole:
            return padded((tr("File"), tr("Cause"))[section])
        return LEFT if role == Qt.ItemDataRole.TextAlignmentRole else None


class ProblemsPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._model = _Problems(self)
        self.table = table = QTableView()
        as_plain_list(table)
        table.setAccessibleName(tr("Problems"))
        table.setModel(self._model)
        table.horizontalHeader().setStretchLastSection(True)
        table.setColumnWidth(0, _FILE_WIDTH_IN_LINES * usual_line(self))
        table.selectionModel().currentRowChanged.connect(self._show_whole)
        self.detail = plain_label(wraps=True)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        # A long path must not widen the window.
        self.detail.setMinimumSize(1, text_height(self, _DETAIL_LINES))
        self.detail.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        column = QVBoxLayout(self)
        column.addWidget(table, stretch=1)
        column.addWidget(self.detail)

    @property
    def count(self) -> int:
        return len(self._model.rows)

    def follow(self, tally: ImportReport) -> None:
        self._model.follow(tally)
        if self.count and not self.table.currentIndex().isValid():
            self.table.selectRow(0)

    def _show_whole(self, index: Index) -> None:
        if index.isValid():
            problem = self._model.rows[index.row()]
            self.detail.setText(f"{file_name(problem.file)}\n{explain_problem(problem)}")
