"""The grid of the best time for each 3BV: ten to a row, coloured by rank."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import (
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from qtmines.gui.statistics.page import faint
from qtmines.gui.statistics.record_lists import RecordView
from qtmines.gui.statistics.shades import ink_on, shade, shade_of_rank
from qtmines.gui.support.callbacks import Index, guarded
from qtmines.gui.support.labels import LEFT, RIGHT, text_height, usual_line
from qtmines.storage.statistics import Measure, RecordEntry
from qtmines.text import figures
from qtmines.text.language import tr

_COLUMNS = 10
_FEWEST_ROWS, _MOST_ROWS = 4, 40
_BBBV, RANK = Qt.ItemDataRole.UserRole + 1, Qt.ItemDataRole.UserRole + 2


class BbbvGrid(RecordView):
    def __init__(self) -> None:
        super().__init__(tr("Best time for each 3BV"), _COLUMNS)
        self.setItemDelegate(_Tile(self))
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectItems)
        self.setAlternatingRowColors(False)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(
            max(round(3.2 * usual_line(self)), round(2.8 * text_height(self)))
        )

    def present(self, entries: list[RecordEntry], measure: Measure) -> None:
        self.entries = entries
        games = [entry.game.summary for entry in entries]
        numbers = {game.bbbv: number for number, game in enumerate(games)}
        # Seconds for each point of 3BV rank as 3BV/s does, and exist for a time of 0 too.
        costs = [
            game.time_ms / (1 if measure is Measure.TIME else game.bbbv or 1) for game in games
        ]
        ordered, tens = sorted(costs), _rows_for(numbers)
        self.setRowCount(len(tens))
        for row, ten in enumerate(tens):
            for column in range(_COLUMNS):
                bbbv, item = ten * _COLUMNS + column, QTableWidgetItem()
                said = tr("3BV {bbbv}: no win yet").format(bbbv=bbbv)
                if (number := numbers.get(bbbv)) is not None:
                    time_ms, rank = games[number].time_ms, bisect_left(ordered, costs[number]) + 1
                    item.setText(f"{time_ms / 1000:.3f}")
                    item.setData(RANK, rank)
                    self.link(item, number)
                    said = tr("3BV {bbbv}: {time}, rank {rank} of {all}").format(
                        bbbv=bbbv, time=figures.seconds(time_ms), rank=rank, all=len(games)
                    )
                item.setData(_BBBV, bbbv)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, said)
                self.setItem(row, column, item)


def _rows_for(bbbvs: Iterable[int]) -> Sequence[int]:
    """As tens of 3BV. Those with no win are left out only where they would be very many."""
    if not (tens := sorted({bbbv // _COLUMNS for bbbv in bbbvs})):
        return []
    if (rows := tens[-1] - tens[0] + 1) > _MOST_ROWS:
        return tens
    first = max(0, tens[0] - max(0, _FEWEST_ROWS - rows) // 2)
    return range(first, first + max(rows, _FEWEST_ROWS))


class _Tile(QStyledItemDelegate):
    def __init__(self, grid: BbbvGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        palette, rank, bbbv = self._grid.palette(), index.data(RANK), index.data(_BBBV)
        box = QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5)
        painter.save()
        painter.fillRect(option.rect, palette.base())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if rank is None:
            fill, ink = palette.base().color(), palette.placeholderText().color()
        else:
            fill = shade(palette, shade_of_rank(rank, len(self._grid.entries)))
            ink = ink_on(fill)
        painter.setPen(faint(self._grid) if rank is None else fill)
        painter.setBrush(fill)
        if bbbv:  # no board has a 3BV of 0
            painter.drawRoundedRect(box, 4, 4)
            self._write(painter, box.adjusted(5, 2, -5, -2), index, ink)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(palette.text(), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(-1.5, -1.5, 1.5, 1.5), 5, 5)
        painter.restore()

    def _write(self, painter: QPainter, box: QRectF, index: Index, ink: QColor) -> None:
        font, size = self._grid.font(), self._grid.fontInfo().pixelSize()
        top = QRectF(box.left(), box.top(), box.width(), 0.42 * box.height())
        font.setPixelSize(round(size * 0.88))
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(top, LEFT, str(index.data(_BBBV)))
        if (rank := index.data(RANK)) is not None:
            painter.drawText(top, RIGHT, f"#{rank}")
            font.setPixelSize(size)
            font.setBold(True)
            painter.setFont(font)
            below = box.adjusted(-5, top.height(), 5, 0)
            painter.drawText(below, Qt.AlignmentFlag.AlignCenter, index.data())
