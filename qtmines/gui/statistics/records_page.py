"""The Records tab: the ten best wins by each measure, with and without flags."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QHeaderView,
    QWidget,
)

from qtmines.gui.statistics.filters import Filters, MeasureChooser
from qtmines.gui.statistics.links import RecordView
from qtmines.gui.statistics.page import GAP, ContentOrPlaceholder, Sheet, StatisticsPage
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import bold_font, heading, text_height, usual_line
from qtmines.gui.support.layouts import vbox
from qtmines.gui.support.tables import list_item, padded
from qtmines.storage.history import GameFilter, PlayerFilter
from qtmines.storage.statistics import (
    TABLE_LENGTH,
    Measure,
    RecordCategory,
    RecordEntry,
    record_tables,
)
from qtmines.storage.store import Store
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import player_name
from qtmines.text.records import measure_name, measure_text, no_stnb, style_name

_COLUMNS = 3
_CELL_MARGINS = 8
_SECOND_FIGURE = 2


class RecordTable(RecordView):
    """Lists the ten best wins of one category."""

    def __init__(self) -> None:
        super().__init__("", 4)
        self._if_empty = ""
        self.setAlternatingRowColors(False)
        self.verticalHeader().setMinimumSectionSize(1)
        for column in range(self.columnCount() - 1):
            self.horizontalHeader().setSectionResizeMode(
                column, QHeaderView.ResizeMode.ResizeToContents
            )

    def present(self, table: RecordCategory, entries: list[RecordEntry], of: GameFilter) -> None:
        measure, names_players = table.measure, of.player is PlayerFilter.EVERYONE
        self.setAccessibleName(f"{measure_name(measure)}, {style_name(no_flags=table.no_flags)}")
        self._if_empty = tr("No such win yet") if measure.applies_to(of.kind.size) else no_stnb()
        self.viewport().update()
        is_time = measure is Measure.TIME
        headings = "#", measure_name(measure), "3BV" if is_time else tr("Time")
        for column, text in enumerate((*headings, tr("Player") if names_players else tr("Date"))):
            self.setHorizontalHeaderItem(column, list_item(padded(text), is_number=True))
        self.entries = entries
        self.setRowCount(len(entries))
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
                    item.setFont(bold_font(self))
        self._fit_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A full table fills its room, and scrolls only on a very low screen."""
        line, share = text_height(self), event.size().height() // TABLE_LENGTH
        self.verticalHeader().setDefaultSectionSize(max(min(share, 2 * usual_line(self)), line))
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        """Hides the second figure where it would cut the dates short. The tool tip has it too."""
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
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect(), flags, self._if_empty)


class _Found(NamedTuple):
    tables: dict[RecordCategory, list[RecordEntry]]
    game_filter: GameFilter


class RecordsPage(StatisticsPage[_Found]):
    """Shows a `RecordTable` for each style of play and each of three measures."""

    filters_used = ~Filters.NO_FLAGS

    def __init__(self, store: Store, jobs: Jobs) -> None:
        super().__init__(store, jobs)
        self.third = MeasureChooser()
        self.third.currentIndexChanged.connect(self.reload)
        self.tables: dict[RecordCategory, RecordTable] = {}
        self._views = [RecordTable() for _ in range(2 * _COLUMNS)]
        grid = QGridLayout(sheet := QWidget())
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(GAP)
        for no_flags in (False, True):
            title = heading(style_name(no_flags=no_flags), 1.25)
            title.setContentsMargins(0, GAP * no_flags, 0, 0)
            grid.addWidget(title, 2 * no_flags, 0, 1, _COLUMNS - 1)
        grid.addWidget(self.third, 0, _COLUMNS - 1, Qt.AlignmentFlag.AlignRight)
        for place, view in enumerate(self._views):
            row, column = divmod(place, _COLUMNS)
            view.replay_requested.connect(self.replay_requested)
            grid.addWidget(Sheet.around(view), 2 * row + 1, column)
            grid.setColumnStretch(column, 1)
        self.body = ContentOrPlaceholder(sheet)
        vbox(self.body, on=self)

    def read(self, game_filter: GameFilter) -> _Found:
        tables = record_tables(self.store.history, game_filter, self.third.measures)
        return _Found(tables, game_filter)

    def present(self, found: _Found) -> None:
        self.tables = dict(zip(found.tables, self._views, strict=True))
        for table, view in self.tables.items():
            view.present(table, found.tables[table], found.game_filter)
        self.body.show_if_won(any(found.tables.values()))
