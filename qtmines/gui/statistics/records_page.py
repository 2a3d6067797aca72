"""The tab with the ten best wins by time, 3BV/s and efficiency, with and without flags."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHeaderView, QVBoxLayout, QWidget

from qtmines.gui.statistics.page import GAP, OrNothing, Page, Sheet
from qtmines.gui.statistics.record_lists import RecordView
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import heading, text_height, usual_line
from qtmines.gui.support.tables import list_item, padded
from qtmines.storage.history import GameFilter, History, PlayerFilter
from qtmines.storage.statistics import (
    TABLE_LENGTH,
    TABLES,
    Measure,
    RecordCategory,
    RecordEntry,
    record_tables,
)
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import player_name
from qtmines.text.records import measure_name, measure_text, style_name

_Found = tuple[dict[RecordCategory, list[RecordEntry]], bool]
"""With whether the games may be of several players."""
_CELL_MARGINS = 8
_SECOND_FIGURE = 2


class RecordTable(RecordView):
    def __init__(self, table: RecordCategory) -> None:
        style = style_name(no_flags=table.no_flags)
        super().__init__(f"{measure_name(table.measure)}, {style}", 4)
        self._measure = table.measure
        self.setAlternatingRowColors(False)
        self.verticalHeader().setMinimumSectionSize(1)
        for column in range(self.columnCount() - 1):
            self.horizontalHeader().setSectionResizeMode(
                column, QHeaderView.ResizeMode.ResizeToContents
            )

    def present(self, entries: list[RecordEntry], *, names_players: bool) -> None:
        measure = self._measure
        is_time = measure is Measure.TIME
        headings = "#", measure_name(measure), "3BV" if is_time else tr("Time")
        for column, text in enumerate((*headings, tr("Player") if names_players else tr("Date"))):
            self.setHorizontalHeaderItem(column, list_item(padded(text), is_number=True))
        self.entries = entries
        self.setRowCount(len(entries))
        bold = self.font()
        bold.setBold(True)
        for row, (_, past) in enumerate(entries):
            game = past.summary
            texts = (
                str(row + 1),
                measure_text(measure, measure.of(game)),
                str(game.bbbv) if is_time else figures.seconds(game.time_ms),
                player_name(past.player) if names_players else f"{past.date:%Y-%m-%d}",
            )
            for column, text in enumerate(texts):
                self.setItem(row, column, item := list_item(text, is_number=True))
                self.link(item, row)
                if column == 1:
                    item.setFont(bold)
        self._keep_the_dates_whole()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A full table fills its room, and scrolls only on a very low screen."""
        line, share = text_height(self), event.size().height() // TABLE_LENGTH
        self.verticalHeader().setDefaultSectionSize(max(min(share, 2 * usual_line(self)), line))
        super().resizeEvent(event)
        self._keep_the_dates_whole()

    def _keep_the_dates_whole(self) -> None:
        """In a narrow table the second figure gives way. Each row's tip has it too."""
        self.showColumn(_SECOND_FIGURE)  # a hidden heading has no width
        header = self.horizontalHeader()
        figures_width = sum(
            max(self.sizeHintForColumn(column), header.sectionSizeHint(column))
            for column in range(_SECOND_FIGURE + 1)
        )
        date_width = self.fontMetrics().horizontalAdvance(padded("0000-00-00")) + _CELL_MARGINS
        self.setColumnHidden(_SECOND_FIGURE, figures_width + date_width > self.viewport().width())

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.entries:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                words = tr("No such win yet")
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, words)


class RecordsPage(Page[_Found]):
    replay_requested = Signal(object, int)

    def __init__(self, history: History, jobs: Jobs) -> None:
        super().__init__(history, jobs)
        self.tables = {table: RecordTable(table) for table in TABLES}
        grid = QGridLayout(sheet := QWidget())
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(GAP)
        for no_flags in (False, True):
            title = heading(style_name(no_flags=no_flags), 1.25)
            title.setContentsMargins(0, GAP * no_flags, 0, 0)
            grid.addWidget(title, 2 * no_flags, 0, 1, len(Measure))
            for column, measure in enumerate(Measure):
                view = self.tables[RecordCategory(measure, no_flags)]
                view.replay_requested.connect(self.replay_requested)
                grid.addWidget(Sheet.around(view), 2 * no_flags + 1, column)
        self.body = OrNothing(sheet)
        QVBoxLayout(self).addWidget(self.body)

    def read(self, selection: GameFilter) -> _Found:
        return record_tables(self.history, selection), selection.player is PlayerFilter.EVERYONE

    def present(self, found: _Found) -> None:
        tables, names_players = found
        for table, view in self.tables.items():
            view.present(tables[table], names_players=names_players)
        self.body.show_if_won(any(tables.values()))

    def focus_order(self) -> list[QWidget]:
        return list(self.tables.values())
