"""The Records tab: the ten best wins by time, 3BV/s and efficiency, with and without flags."""

from html import escape

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from qtmines.gui.statistics.page import GAP, ContentOrPlaceholder, Sheet, StatisticsPage
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import bold_font, heading, text_height, usual_line
from qtmines.gui.support.layouts import vbox
from qtmines.gui.support.tables import as_plain_list, list_item, padded
from qtmines.storage.history import GameFilter, PlayerFilter
from qtmines.storage.past_game import PastGame
from qtmines.storage.statistics import (
    TABLE_LENGTH,
    TABLES,
    Measure,
    RecordCategory,
    RecordEntry,
    record_tables,
)
from qtmines.storage.store import Store
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import player_name
from qtmines.text.records import measure_name, measure_text, style_name

_NUMBER = Qt.ItemDataRole.UserRole
_OPENING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_Found = tuple[dict[RecordCategory, list[RecordEntry]], bool]
"""Holds the tables, and whether the games may be of several players."""
_CELL_MARGINS = 8
_SECOND_FIGURE = 2


class RecordView(QTableWidget):
    """A table whose cells are links: one click, Enter or Space opens the game."""

    replay_requested = Signal(object, int)
    """Carries the places of its games, and the index of the one to show."""

    def __init__(self, name: str, columns: int) -> None:
        super().__init__(0, columns)
        as_plain_list(self)
        self.setAccessibleName(name)
        self.setFrameShape(QTableWidget.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setSectionsClickable(False)
        self.setMouseTracking(True)
        self.entries: list[RecordEntry] = []
        self.clicked.connect(self._open)

    def link(self, item: QTableWidgetItem, number: int) -> None:
        """Makes the item a link to `entries[number]`."""
        lines = _describe(self.entries[number].game)
        item.setData(_NUMBER, number)
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, ". ".join(lines))
        item.setToolTip(f"<p style='white-space: pre'>{'<br>'.join(map(escape, lines))}</p>")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _OPENING_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._open(self.currentIndex())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_link = self.indexAt(event.position().toPoint()).data(_NUMBER) is not None
        shapes = Qt.CursorShape
        self.viewport().setCursor(shapes.PointingHandCursor if is_link else shapes.ArrowCursor)
        super().mouseMoveEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            self.setCurrentIndex(self.currentIndex())  # selects it

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.clearSelection()  # or each table would keep a lit row
        super().focusOutEvent(event)

    def _open(self, index: QModelIndex) -> None:
        if (number := index.data(_NUMBER)) is not None:
            self.replay_requested.emit([entry.place for entry in self.entries], number)


def _describe(past: PastGame) -> list[str]:
    game = past.summary
    efficiency = tr("Efficiency {share}").format(share=figures.share(game.efficiency))
    notes = figures.remarks(
        no_flags=game.no_flags, paused=game.paused, click_flags=game.click_flags
    )
    origin = figures.date_and_time(past.date), player_name(past.player), past.source, notes
    lines = (figures.result_figures(game), efficiency), filter(None, origin)
    return [figures.SEPARATOR.join(line) for line in lines]


class RecordTable(RecordView):
    """Lists the ten best wins of one category."""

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
                words = tr("No such win yet")
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, words)


class RecordsPage(StatisticsPage[_Found]):
    """Shows a `RecordTable` for each category."""

    uses_no_flags_filter = False

    def __init__(self, store: Store, jobs: Jobs) -> None:
        super().__init__(store, jobs)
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
        self.body = ContentOrPlaceholder(sheet)
        vbox(self.body, on=self)

    def read(self, game_filter: GameFilter) -> _Found:
        names_players = game_filter.player is PlayerFilter.EVERYONE
        return record_tables(self.store.history, game_filter), names_players

    def present(self, found: _Found) -> None:
        tables, names_players = found
        for table, view in self.tables.items():
            view.present(tables[table], names_players=names_players)
        self.body.show_if_won(any(tables.values()))
