"""Draws what lies beyond a cut-off side, and the whole position with its proof as one picture."""

from collections.abc import Sequence
from html import escape
from itertools import pairwise, product

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QImage,
    QPainter,
    QPalette,
    QPen,
    QTextDocument,
)

from qtmines.engine.sketch import Side, Sketch
from qtmines.gui.analysis.board import SketchModel
from qtmines.gui.board.delegate import CellDelegate
from qtmines.gui.board.marks import illustrated, placed
from qtmines.gui.look.appearance import Appearance
from qtmines.text.pages import Page

_UNSEEN_OPACITY = 0.28
_SIDE, _SMALLEST_SIDE, _WIDEST_BOARD = 32, 16, 1280
_MARGIN, _TEXT_SIZE, _NARROWEST, _WIDEST_DETAIL = 16, 16, 520, 260


def _extent(sketch: Sketch) -> QRect:
    """In cells, with those beyond the sides that are cut off."""
    top, right, bottom, left = (int(side in sketch.cut_off) for side in Side)
    return QRect(-left, -top, left + sketch.columns + right, top + sketch.rows + bottom)


def paint_margin(painter: QPainter, delegate: CellDelegate, model: SketchModel, side: int) -> None:
    """Faint, unless a proof speaks of them. The painter's origin is the board's corner."""
    sketch, extent = model.sketch, _extent(model.sketch)
    rows, columns = (
        range(extent.top(), extent.bottom() + 1),
        range(extent.left(), extent.right() + 1),
    )
    rim = {*product((rows[0], rows[-1]), columns), *product(rows, (columns[0], columns[-1]))}
    for cell in rim:
        if not sketch.holds(cell):
            painter.setOpacity(1 if cell in model.marks else _UNSEEN_OPACITY)
            delegate.paint_cell(painter, cell, side)
    painter.setOpacity(1)


def paint_cuts(painter: QPainter, sketch: Sketch, side: int, colour: QColor) -> None:
    """A dashed line just outside each side that is cut off."""
    box = QRectF(0, 0, sketch.columns * side, sketch.rows * side).adjusted(-1, -1, 1, 1)
    corners = box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft()
    painter.setPen(QPen(colour, 2, Qt.PenStyle.DashLine))
    for each, ends in zip(Side, pairwise(corners), strict=True):
        if each in sketch.cut_off:
            painter.drawLine(*ends)


class ProofImage:
    """The board with the proof's end on it, and under it each step, drawn and in words."""

    def __init__(self, shown: SketchModel, appearance: Appearance) -> None:
        self._appearance, self._sketch = appearance, shown.sketch
        self._shades = shown.shades
        self._model = SketchModel(shown.sketch)
        self._delegate = CellDelegate(self._model, appearance, self._model)
        fitting = _WIDEST_BOARD // max(self._sketch.rows, self._sketch.columns)
        self._side = max(_SMALLEST_SIDE, min(_SIDE, fitting))

    def draw(self, title: str, pages: Sequence[Page], small_print: str) -> QImage:
        theme = self._appearance.theme
        self._model.shades = self._shades
        board = self._board(pages[-1] if pages else Page({}, ()), _extent(self._sketch))
        self._model.shades = {}
        width = max(board.width(), _NARROWEST)
        rows: list[tuple[QImage | None, str]] = [(None, f"<b>{escape(title)}</b>")]
        for page in pages:
            detail = self._detail(page, pages) if len(pages) > 1 else None
            rows.append((detail, illustrated(page.words, theme, _TEXT_SIZE, 1)))
        rows.append((None, "<small>" + escape(small_print).replace("\n", "<br>") + "</small>"))
        parts = [board, *(self._row(detail, html, width) for detail, html in rows)]
        height = sum(part.height() + _MARGIN // 2 for part in parts) + 2 * _MARGIN
        sheet = self._blank(QSize(width + 2 * _MARGIN, height))
        with QPainter(sheet) as painter:
            top = _MARGIN
            for part in parts:
                painter.drawImage((sheet.width() - part.width()) // 2, top, part)
                top += part.height() + _MARGIN // 2
        return sheet

    def _blank(self, size: QSize) -> QImage:
        image = QImage(size, QImage.Format.Format_RGB32)
        image.fill(self._appearance.theme.colour("base"))
        return image

    def _board(self, page: Page, cells: QRect) -> QImage:
        side, sketch = self._side, self._sketch
        self._model.marks = placed(page.marks)
        image = self._blank(cells.size() * side)
        with QPainter(image) as painter:
            painter.translate(-cells.topLeft() * side)
            seen = cells & QRect(0, 0, sketch.columns, sketch.rows)
            self._delegate.paint_areas(
                painter, [QRect(seen.topLeft() * side, seen.size() * side)], side
            )
            paint_margin(painter, self._delegate, self._model, side)
            paint_cuts(painter, sketch, side, self._appearance.theme.colour("text"))
            for row, column in sketch.unsure:
                box = QRectF(column * side, row * side, side, side)
                self._appearance.theme.marks("").render(painter, "unsure", box)
        return image

    def _detail(self, page: Page, pages: Sequence[Page]) -> QImage:
        rows, columns = zip(*(cell for each in pages for cell in each.marks), strict=True)
        cells = QRect(QPoint(min(columns), min(rows)), QPoint(max(columns), max(rows)))
        image = self._board(page, cells)
        if max(image.width(), image.height()) <= _WIDEST_DETAIL:
            return image
        keep, smooth = (
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        return image.scaled(_WIDEST_DETAIL, _WIDEST_DETAIL, keep, smooth)

    def _row(self, detail: QImage | None, html: str, width: int) -> QImage:
        left = detail.width() + _MARGIN if detail else 0
        words = QTextDocument()
        font = words.defaultFont()
        font.setPixelSize(_TEXT_SIZE)
        words.setDefaultFont(font)
        words.setDocumentMargin(0)
        words.setHtml(html)
        words.setTextWidth(width - left)
        text_height = round(words.size().height()) + 1
        image = self._blank(QSize(width, max(text_height, detail.height() if detail else 0)))
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette = QPalette(self._appearance.theme.palette())
        with QPainter(image) as painter:
            if detail:
                painter.drawImage(0, 0, detail)
            painter.translate(left, (image.height() - text_height) // 2)
            words.documentLayout().draw(painter, context)
        return image
