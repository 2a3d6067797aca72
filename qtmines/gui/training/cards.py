"""A card on the training's first page: a little board, a title, and a line or two."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from qtmines.engine.board import Symbol, View
from qtmines.gui.board.delegate import ART
from qtmines.gui.board.marks import draw_chip
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.card import card_painter
from qtmines.gui.support.labels import text_height, usual_line
from qtmines.text.pages import Mark, Role

_PADDING = 9
_PICTURE_IN_LINES = 3.4
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop


class Card(QAbstractButton):
    def __init__(
        self, appearance: Appearance, title: str, picture: View, do: Callable[[], object]
    ) -> None:
        super().__init__()
        self._appearance, self._picture = appearance, picture
        self.about = ""
        self.is_done = self.is_next = False
        self.setText(title)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: do())

    def describe(self, about: str, *, state: str = "") -> None:
        self.about = about
        self.setAccessibleDescription(f"{state} {about}".strip())
        self.update()

    def sizeHint(self) -> QSize:
        line = usual_line(self)
        height = max(round(_PICTURE_IN_LINES * line), text_height(self, 3))
        return QSize(19 * line, height + 2 * _PADDING + 4)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width() * 9 // 10, self.sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, palette = self._appearance.theme, self.palette()
        line = usual_line(self)
        is_lit = self.hasFocus() or self.underMouse()
        edge = theme.colour("highlight" if is_lit or self.is_next else "outline")
        with card_painter(self, edge, 3 if self.hasFocus() else 1) as painter:
            side = round(_PICTURE_IN_LINES * line) // 3
            self._draw_picture(painter, side)
            words = QRectF(self.rect()).adjusted(
                3 * side + 2 * _PADDING + 2, _PADDING, -_PADDING, 0
            )
            font = self.font()
            painter.setPen(palette.placeholderText().color())
            painter.drawText(words.adjusted(0, text_height(self) + 3, 0, 0), _WRAPPED, self.about)
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(palette.text().color())
            painter.drawText(words, _WRAPPED, self.text())
            if self.is_done:
                painter.translate(self.width() - line * 1.3 - _PADDING + 2, _PADDING - 2)
                draw_chip(painter, theme, Mark(Role.SAFE), round(line * 1.3))

    def _draw_picture(self, painter: QPainter, side: int) -> None:
        theme, top = self._appearance.theme, (self.height() - 3 * side) // 2
        for row, symbols in enumerate(self._picture):
            for column, symbol in enumerate(symbols):
                painter.save()
                painter.translate(_PADDING + 2 + column * side, top + row * side)
                tile, sprite = ART[Symbol(symbol)]
                theme.draw_tile(painter, tile, side)
                if sprite is not None:
                    theme.draw_sprite(painter, sprite, QRectF(0, 0, side, side))
                painter.restore()
