"""Paints cells, each look from a pixmap that is drawn once."""

from collections.abc import Iterable
from itertools import groupby
from math import ceil
from typing import TYPE_CHECKING

from PySide6 import QtCore
from PySide6.QtCore import QObject, QRect, QRectF, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QStyledItemDelegate

from qtmines.engine.symbols import NUMBERS, Symbol
from qtmines.gui.appearance import Appearance
from qtmines.gui.board.model import ADVISED, PLAIN, BoardModel, Index, Look, Odds
from qtmines.gui.guard import guarded

if TYPE_CHECKING:
    from PySide6.QtWidgets import QStyleOptionViewItem

_ART: dict[Symbol, tuple[str, str | None]] = {
    Symbol.COVERED: ("covered", None),
    Symbol.FLAG: ("covered", "flag"),
    Symbol.QUESTION: ("covered", "question"),
    Symbol.WRONG_FLAG: ("covered", "wrong-flag"),
    Symbol.MINE: ("open", "mine"),
    Symbol.HIT_MINE: ("hit", "hit-mine"),
    Symbol.ZERO: ("open", None),
    **{symbol: ("open", f"number-{symbol.value}") for symbol in NUMBERS[1:]},
}
_PERCENT_SIGN_FROM = 34
"""Smaller cells leave the sign out, to keep their digits legible."""


class CellDelegate(QStyledItemDelegate):
    went_cold = Signal()
    """The theme or the size changed, and every look must be drawn again."""

    def __init__(self, model: BoardModel, appearance: Appearance, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self._appearance = appearance
        self._pixmaps: dict[Look, QPixmap] = {}
        self._drawn_for: tuple[str, int, float] | None = None
        self._side, self._ratio = 1, 1.0

    @guarded
    def paint(self, painter: QPainter, option: "QStyleOptionViewItem", index: Index) -> None:
        self._prepare(option.rect.width(), painter.device().devicePixelRatio())
        look = self._model.look((index.row(), index.column()))
        painter.drawPixmap(option.rect.topLeft(), self._pixmaps.get(look) or self._draw(look))

    def paint_areas(self, painter: QPainter, areas: Iterable[QRect], side: int) -> None:
        """Many cells at once, without Qt's three calls to the model for each."""
        self._prepare(side, painter.device().devicePixelRatio())
        rows, columns, _ = self._model.game.size
        for area in areas:
            across = range(area.left() // side, min(columns, area.right() // side + 1))
            for row in range(area.top() // side, min(rows, area.bottom() // side + 1)):
                self._paint_row(painter, row, across)

    def _paint_row(self, painter: QPainter, row: int, columns: range) -> None:
        side = self._side
        x, y = columns.start * side, row * side
        for look, alike in groupby(self._model.looks(row, columns)):
            pixmap = self._pixmaps[look] if look in self._pixmaps else self._draw(look)
            width = len(list(alike)) * side
            if width > side and (side * self._ratio).is_integer():
                painter.drawTiledPixmap(x, y, width, side, pixmap)
            else:
                for left in range(x, x + width, side):
                    painter.drawPixmap(left, y, pixmap)
            x += width

    def paint_cursor(self, painter: QPainter, box: QRectF) -> None:
        self._appearance.theme.draw_sprite(painter, "cursor", box)

    def paint_pause_sign(self, painter: QPainter, board: QRectF) -> None:
        side = min(board.width() * 0.6, board.height() * 0.6, 110)
        box = QRectF(0, 0, side, side)
        box.moveCenter(board.center())
        self._appearance.theme.draw_sprite(painter, "pause", box)

    def warm_up(self) -> None:
        """Draw the usual looks now, so that the first click need not."""
        for look in {*PLAIN.values(), (Symbol.COVERED, True, None, None)} - self._pixmaps.keys():
            self._draw(look)

    def _prepare(self, side: int, ratio: float) -> None:
        wanted = self._appearance.theme.name, side, ratio
        if wanted != self._drawn_for:
            self._drawn_for, self._side, self._ratio = wanted, side, ratio
            self._pixmaps.clear()
            self.went_cold.emit()

    def _draw(self, look: Look) -> QPixmap:
        symbol, is_pressed, highlight, odds = look
        theme = self._appearance.theme
        pixels = ceil(self._side * self._ratio - 1e-6)
        box = QRectF(0, 0, pixels, pixels)
        tile, sprite = _ART[symbol]
        pixmap = QPixmap(pixels, pixels)
        pixmap.fill(theme.colour("panel"))
        with QPainter(pixmap) as painter:
            theme.draw_tile(painter, "open" if is_pressed else tile, pixels)
            is_settled = symbol is Symbol.FLAG and odds is not None and odds.text == "100%"
            if odds is not None and not (is_pressed or is_settled or highlight in ADVISED):
                self._draw_odds(painter, odds, sprite, box)
            elif sprite is not None:
                theme.draw_sprite(painter, sprite, box)
            if highlight is not None:
                theme.draw_sprite(painter, highlight.value, box)
        pixmap.setDevicePixelRatio(self._ratio)
        self._pixmaps[look] = pixmap
        return pixmap

    def _draw_odds(self, painter: QPainter, odds: Odds, mark: str | None, box: QRectF) -> None:
        theme, side = self._appearance.theme, box.width()
        margin = max(1, round(side / 15))
        inside = box.adjusted(margin, margin, -margin, -margin)
        # A marked cell keeps its mark above, and has the odds in a band below.
        band = inside if mark is None else inside.adjusted(0, round(side * 0.46), 0, 0)
        if mark is not None:
            theme.draw_sprite(painter, mark, QRectF(side * 0.2, 0, side * 0.6, side * 0.6))
        painter.fillRect(band, theme.odds_colour(odds.percent / 100))
        has_room = self._side >= _PERCENT_SIGN_FROM and odds.text != "100%"
        text = odds.text if has_room else odds.text.rstrip("%")
        font = painter.font()
        font.setBold(odds.text in ("0%", "100%"))
        font.setPixelSize(
            max(1, round(side * (0.36 if has_room else 0.5 if mark is None else 0.42)))
        )
        painter.setFont(font)
        while font.pixelSize() > 4 and painter.fontMetrics().horizontalAdvance(text) > band.width():
            font.setPixelSize(font.pixelSize() - 1)
            painter.setFont(font)
        painter.setPen(theme.colour("odds_text"))
        painter.drawText(
            band, QtCore.Qt.AlignmentFlag.AlignCenter | QtCore.Qt.TextFlag.TextDontClip, text
        )
