"""Paints cells, each look from a pixmap that is drawn once."""

from collections.abc import Iterable
from itertools import groupby
from math import ceil
from typing import cast

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from qtmines.engine.board import NUMBERS, Cell, Symbol
from qtmines.gui.board.model import PLAIN, BoardModel, CellLook
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.look.theme import Theme, draw_fitted
from qtmines.gui.support.callbacks import Index, guarded
from qtmines.text.language import tr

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
_MOST_PIXMAPS = 1000
_VEIL = 0.8


def draw_symbol(painter: QPainter, theme: Theme, symbol: Symbol, box: QRectF) -> None:
    """Draws one plain cell away from any board, as on a button."""
    tile, sprite = _ART[symbol]
    painter.save()
    painter.translate(box.topLeft())
    theme.draw_tile(painter, tile, round(box.width()))
    painter.restore()
    if sprite is not None:
        theme.draw_sprite(painter, sprite, box)


class CellDelegate(QStyledItemDelegate):
    """Draws each look of a cell once for the theme and size, and paints from that cache."""

    cache_cleared = Signal()
    """The theme or the size changed, and every look must be drawn again."""

    def __init__(self, model: BoardModel, appearance: Appearance, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self._appearance = appearance
        self._pixmaps: dict[CellLook, QPixmap] = {}
        self._drawn_for: tuple[str, int, float] | None = None
        self._side, self._ratio = 1, 1.0

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self._prepare(option.rect.width(), painter.device().devicePixelRatio())
        look = self._model.look((index.row(), index.column()))
        painter.drawPixmap(option.rect.topLeft(), self.pixmap_of(look))

    def paint_areas(self, painter: QPainter, areas: Iterable[QRect], side: int) -> None:
        """Paints many cells at once, without Qt's three calls to the model for each."""
        self._prepare(side, painter.device().devicePixelRatio())
        rows, columns, _ = self._model.size
        for area in areas:
            left, top, right, bottom = cast(tuple[int, int, int, int], area.getCoords())
            across = range(left // side, min(columns, right // side + 1))
            for row in range(top // side, min(rows, bottom // side + 1)):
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

    def paint_cell(self, painter: QPainter, cell: Cell, side: int) -> None:
        self._prepare(side, painter.device().devicePixelRatio())
        painter.drawPixmap(cell[1] * side, cell[0] * side, self.pixmap_of(self._model.look(cell)))

    def pixmap_of(self, look: CellLook) -> QPixmap:
        return self._pixmaps.get(look) or self._draw(look)

    def paint_cursor(self, painter: QPainter, box: QRectF) -> None:
        self._appearance.theme.draw_sprite(painter, "cursor", box)

    def paint_pause_sign(self, painter: QPainter, board: QRectF) -> None:
        """Veils the board first, or its covered cells would pass for a new game."""
        theme = self._appearance.theme
        veil = theme.colour("panel")
        veil.setAlphaF(_VEIL)
        painter.fillRect(board, veil)
        side = min(board.width() * 0.5, board.height() * 0.5, 110)
        box = QRectF(0, 0, side, side)
        box.moveCenter(board.center() - QPointF(0, side / 6))
        theme.draw_sprite(painter, "pause", box)
        words = QRectF(board.left() + 4, box.bottom() + side / 10, board.width() - 8, side / 6)
        draw_fitted(painter, words, tr("Click to go on"), theme.colour("text"))

    def warm_up(self) -> None:
        """Draws the usual looks now, so that the first click need not."""
        for look in {*PLAIN.values(), (Symbol.COVERED, True, None, None)} - self._pixmaps.keys():
            self._draw(look)

    def _prepare(self, side: int, ratio: float) -> None:
        wanted = self._appearance.theme.name, side, ratio
        if wanted != self._drawn_for:
            self._drawn_for, self._side, self._ratio = wanted, side, ratio
            self._pixmaps.clear()
            self.cache_cleared.emit()

    def _draw(self, look: CellLook) -> QPixmap:
        symbol, is_pressed, marked, shade = look
        theme = self._appearance.theme
        pixels = ceil(self._side * self._ratio - 1e-6)
        tile, sprite = _ART[symbol]
        pixmap = QPixmap(pixels, pixels)
        pixmap.fill(theme.colour("panel"))
        with QPainter(pixmap) as painter:
            theme.draw_tile(painter, "open" if is_pressed else tile, pixels)
            is_hidden = marked is not None and marked.hides_the_symbol
            is_settled = symbol is Symbol.FLAG and shade is not None and shade.percent == 100
            if shade is not None and shade.is_seen and not (is_pressed or is_settled or is_hidden):
                shade.draw(painter, theme, sprite, pixels, self._ratio)
            elif sprite is not None and not is_hidden:
                theme.draw_sprite(painter, sprite, QRectF(0, 0, pixels, pixels))
            if marked is not None:
                marked.draw(painter, theme, symbol, pixels)
        pixmap.setDevicePixelRatio(self._ratio)
        if len(self._pixmaps) >= _MOST_PIXMAPS:
            self._pixmaps.clear()
        self._pixmaps[look] = pixmap
        return pixmap
