"""Lists the moments that cost a game most time."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHeaderView, QWidget

from qtmines.gui.support.labels import plain_label
from qtmines.gui.support.layouts import Stretch, vbox
from qtmines.gui.support.tables import padded, set_rows, small_list
from qtmines.text.language import tr
from qtmines.text.timing import moment_title
from qtmines.training.timing import Moment, Timing

_MOST_LISTED = 30


class MomentList(QWidget):
    """Is empty until it is given the timing."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.moments: list[Moment] = []
        name = tr("Costliest moments")
        self.table = table = small_list(name, (tr("Time"), name), numbers={0})
        table.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        table.setColumnWidth(0, self.fontMetrics().horizontalAdvance(padded("000.00")) + 10)
        table.itemSelectionChanged.connect(self._on_selection_changed)
        self.remark = plain_label(wraps=True, muted=True)
        vbox(Stretch(table), self.remark, on=self, margins=4)

    def show_timing(self, timing: Timing, remark: str) -> None:
        """A moment that was chosen beforehand stays so."""
        chosen = self.moments if self.table.selectedIndexes() else []
        self.moments = list(timing.moments[:_MOST_LISTED])
        self.table.clearSelection()
        self._fill()
        for moment in chosen:
            self.choose(moment)
        if timing.time_ms and not timing.moments:
            remark = remark or tr("No pause and no wasted click.")
        self.remark.setText(remark)
        self.remark.setVisible(bool(remark))

    def choose(self, moment: Moment) -> None:
        if moment not in self.moments:
            self.moments.append(moment)
            self._fill()
        self.table.selectRow(self.moments.index(moment))

    def _fill(self) -> None:
        rows = [(f"{each.time_ms / 1000:.2f}", moment_title(each)) for each in self.moments]
        set_rows(self.table, rows)

    def _on_selection_changed(self) -> None:
        if chosen := self.table.selectedIndexes():
            self.chosen.emit(self.moments[chosen[0].row()])
