"""The tab with the best time for each 3BV, and the legend of its colours."""

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from qtmines.gui.statistics.bbbv_grid import BbbvGrid
from qtmines.gui.statistics.page import GAP, OrNothing, Page, Sheet, faint
from qtmines.gui.statistics.shades import SHADES, shade
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import plain_label, usual_line
from qtmines.storage.history import GameFilter, History
from qtmines.storage.statistics import Measure, RecordEntry, best_times
from qtmines.text.language import tr
from qtmines.text.records import measure_name

_RANKED_BY = Measure.TIME, Measure.RATE


class _Swatches(QWidget):
    def sizeHint(self) -> QSize:
        line = usual_line(self)
        return QSize(SHADES * (line + 2), line)

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        side = usual_line(self)
        with QPainter(self) as painter:
            painter.setPen(faint(self))
            for step in range(SHADES):
                box = QRect(step * (side + 2), (self.height() - side) // 2, side - 1, side - 1)
                painter.setBrush(shade(self.palette(), step))
                painter.drawRect(box)


class BbbvPage(Page[list[RecordEntry]]):
    replay_requested = Signal(object, int)

    def __init__(self, history: History, jobs: Jobs) -> None:
        super().__init__(history, jobs)
        self.ranked_by, self.grid = QComboBox(), BbbvGrid()
        self.ranked_by.addItems([measure_name(measure) for measure in _RANKED_BY])
        self.ranked_by.currentIndexChanged.connect(lambda: self.present(self.grid.entries))
        self.grid.replay_requested.connect(self.replay_requested)
        column = QVBoxLayout(sheet := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        column.addLayout(self._legend())
        column.addWidget(Sheet.around(self.grid, margin=5))
        self.body = OrNothing(sheet)
        QVBoxLayout(self).addWidget(self.body)

    def read(self, selection: GameFilter) -> list[RecordEntry]:
        return best_times(self.history, selection)

    def present(self, found: list[RecordEntry]) -> None:
        self.grid.present(found, _RANKED_BY[self.ranked_by.currentIndex()])
        self.body.show_if_won(bool(found))

    def focus_order(self) -> list[QWidget]:
        return [self.ranked_by, self.grid]

    def _legend(self) -> QHBoxLayout:
        about = plain_label(tr("The best time for each 3BV, in seconds. Click one to watch it."))
        best, worst = plain_label(tr("Best")), plain_label(tr("Worst"))
        for quiet in (about, best, worst):
            quiet.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        name = QLabel(tr("&Rank by:"))
        name.setBuddy(self.ranked_by)
        row = QHBoxLayout()
        row.addWidget(about, stretch=1)
        for widget in (best, _Swatches(), worst):
            row.addWidget(widget)
        row.addSpacing(2 * GAP)
        row.addWidget(name)
        row.addWidget(self.ranked_by)
        return row
