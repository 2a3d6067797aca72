"""Draws a position and its proof as one picture, for Copy as Picture."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QImage,
    QPainter,
    QPalette,
    QTextDocument,
)

from qtmines.gui.analysis.board import SketchModel, extent_of, paint_cut_off_sides
from qtmines.gui.board.delegate import CellDelegate
from qtmines.gui.board.marks import illustrated, placed
from qtmines.gui.look.appearance import Appearance
from qtmines.text.pages import Page

_SIDE, _SMALLEST_SIDE, _WIDEST_BOARD = 32, 16, 1280
_MARGIN, _TEXT_SIZE, _NARROWEST, _WIDEST_DETAIL = 16, 16, 520, 260


class ProofImage:
    """Draws the board with the proof's last marks, and under it each step with its words."""

    def __init__(self, shown: SketchModel, appearance: Appearance) -> None:
        self._theme, self._sketch, self._shades = appearance.theme, shown.sketch, shown.shades
        self._model = SketchModel(shown.sketch)
        self._delegate = CellDelegate(self._model, appearance, self._model)
        fitting = _WIDEST_BOARD // max(self._sketch.rows, self._sketch.columns)
        self._side = max(_SMALLEST_SIDE, min(_SIDE, fitting))

    def draw(self, title: str, pages: Sequence[Page], small_print: str) -> QImage:
        self._model.shades = self._shades
        board = self._draw_board(pages[-1] if pages else Page({}, ()), extent_of(self._sketch))
        self._model.shades = {}
        width = max(board.width(), _NARROWEST)
        rows: list[tuple[QImage | None, str]] = [(None, f"<b>{escape(title)}</b>")]
        for page in pages:
            detail = self._draw_detail(page, pages) if len(pages) > 1 else None
            rows.append((detail, illustrated(page.words, self._theme, _TEXT_SIZE, 1)))
        rows.append((None, "<small>" + escape(small_print).replace("\n", "<br>") + "</small>"))
        parts = [board, *(self._draw_row(detail, html, width) for detail, html in rows)]
        height = sum(part.height() + _MARGIN // 2 for part in parts) + 2 * _MARGIN
        image = self._blank_image(QSize(width + 2 * _MARGIN, height))
        with QPainter(image) as painter:
            top = _MARGIN
            for part in parts:
                painter.drawImage((image.width() - part.width()) // 2, top, part)
                top += part.height() + _MARGIN // 2
        return image

    def _blank_image(self, size: QSize) -> QImage:
        image = QImage(size, QImage.Format.Format_RGB32)
        image.fill(self._theme.colour("base"))
        return image

    def _draw_board(self, page: Page, cells: QRect) -> QImage:
        side, sketch, theme = self._side, self._sketch, self._theme
        self._model.marks = placed(page.marks)
        image = self._blank_image(cells.size() * side)
        with QPainter(image) as painter:
            painter.translate(-cells.topLeft() * side)
            seen = cells & QRect(0, 0, sketch.columns, sketch.rows)
            area = QRect(seen.topLeft() * side, seen.size() * side)
            self._delegate.paint_areas(painter, [area], side)
            paint_cut_off_sides(painter, self._delegate, self._model, side, theme)
            for row, column in sketch.unsure:
                box = QRectF(column * side, row * side, side, side)
                theme.marks("").render(painter, "unsure", box)
        return image

    def _draw_detail(self, page: Page, pages: Sequence[Page]) -> QImage:
        rows, columns = zip(*(cell for each in pages for cell in each.marks), strict=True)
        cells = QRect(QPoint(min(columns), min(rows)), QPoint(max(columns), max(rows)))
        image = self._draw_board(page, cells)
        if max(image.width(), image.height()) <= _WIDEST_DETAIL:
            return image
        most, smooth = (
            QSize(_WIDEST_DETAIL, _WIDEST_DETAIL),
            Qt.TransformationMode.SmoothTransformation,
        )
        return image.scaled(most, Qt.AspectRatioMode.KeepAspectRatio, smooth)

    def _draw_row(self, detail: QImage | None, html: str, width: int) -> QImage:
        left = detail.width() + _MARGIN if detail else 0
        words = QTextDocument()
        font = words.defaultFont()
        font.setPixelSize(_TEXT_SIZE)
        words.setDefaultFont(font)
        words.setDocumentMargin(0)
        words.setHtml(html)
        words.setTextWidth(width - left)
        text_height = round(words.size().height()) + 1
        image = self._blank_image(QSize(width, max(text_height, detail.height() if detail else 0)))
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette = QPalette(self._theme.palette())
        with QPainter(image) as painter:
            if detail:
                painter.drawImage(0, 0, detail)
            painter.translate(left, (image.height() - text_height) // 2)
            words.documentLayout().draw(painter, context)
        return image
