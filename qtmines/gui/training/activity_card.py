"""The card that starts an activity of Training, and the grid that such cards stand in."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QScrollArea,
    QWidget,
)

from qtmines.engine.board import Symbol, View
from qtmines.gui.board.delegate import draw_symbol
from qtmines.gui.board.marks import draw_chip
from qtmines.gui.cards import CardButton
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.labels import bold_font, text_height, usual_line
from qtmines.text.pages import Mark, Role

_PADDING = 9
_WIDEST_STEP = 2
_PICTURE_IN_LINES = 3.4
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop


class ActivityCard(CardButton):
    """A button that shows a little board, a title, and a few lines about an activity."""

    def __init__(
        self,
        appearance: Appearance,
        title: str,
        picture: View,
        do: Callable[[], object],
        lines: int = 2,
    ) -> None:
        super().__init__(do)
        self._appearance, self._picture, self._lines = appearance, picture, lines
        self.about = ""
        self.is_done = False
        self.setText(title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def describe(self, about: str, *, state: str = "") -> None:
        self.about = about
        self.setAccessibleDescription(f"{state} {about}".strip())
        self.update()

    def sizeHint(self) -> QSize:
        line = usual_line(self)
        height = max(round(_PICTURE_IN_LINES * line), text_height(self, 1 + self._lines))
        return QSize(19 * line, height + 2 * _PADDING + 4)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width() * 9 // 10, self.sizeHint().height())

    def outline(self) -> QPen:
        return QPen(self._appearance.theme.colour("outline"), 1)

    def paint_content(self, painter: QPainter) -> None:
        palette, line = self.palette(), usual_line(self)
        side = round(_PICTURE_IN_LINES * line) // 3
        self._draw_picture(painter, side)
        words = QRectF(self.rect()).adjusted(3 * side + 2 * _PADDING + 2, _PADDING, -_PADDING, 0)
        painter.setPen(palette.placeholderText().color())
        painter.drawText(words.adjusted(0, text_height(self) + 3, 0, 0), _WRAPPED, self.about)
        painter.setFont(bold_font(self))
        painter.setPen(palette.text().color())
        painter.drawText(words, _WRAPPED, self.text())
        if self.is_done:
            painter.translate(self.width() - line * 1.3 - _PADDING + 2, _PADDING - 2)
            draw_chip(painter, self._appearance.theme, Mark(Role.SAFE), round(line * 1.3))

    def _draw_picture(self, painter: QPainter, side: int) -> None:
        theme, top = self._appearance.theme, _PADDING + 2
        for row, symbols in enumerate(self._picture):
            for column, symbol in enumerate(symbols):
                box = QRectF(_PADDING + 2 + column * side, top + row * side, side, side)
                draw_symbol(painter, theme, Symbol(symbol), box)


class FoldingGrid(QWidget):
    """Lays widgets out row by row. It can do with fewer columns, so no page scrolls sideways."""

    def __init__(self, widgets: Sequence[QWidget], *columns: int) -> None:
        """`columns` has the numbers of columns that it can have, the most first."""
        super().__init__()
        self._widgets, self._columns = widgets, columns
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.fold(_WIDEST_STEP)

    def fold(self, step: int) -> None:
        """Step 0 is the narrowest. The first widget spans the places that would be left over."""
        columns = self._columns[max(len(self._columns) - 1 - step, 0)]
        for widget in self._widgets:
            self._grid.removeWidget(widget)
        spare = -len(self._widgets) % columns
        self._grid.addWidget(self._widgets[0], 0, 0, 1, 1 + spare)
        for place, widget in enumerate(self._widgets[1:], 1 + spare):
            self._grid.addWidget(widget, *divmod(place, columns))
        self.updateGeometry()


class ScrollingPage(QScrollArea):
    """Scrolls a page that is too tall, and folds its grids if it is too wide."""

    def __init__(self, page: QWidget) -> None:
        super().__init__()
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._least_widths = []
        """The room that the page needs at each step after the narrowest."""
        for step in range(1, _WIDEST_STEP + 1):
            self._fold(step)
            self._least_widths.append(page.minimumSizeHint().width())

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - self.verticalScrollBar().sizeHint().width()
        self._fold(sum(room >= least for least in self._least_widths))
        super().resizeEvent(event)

    def _fold(self, step: int) -> None:
        for grid in self.findChildren(FoldingGrid):
            grid.fold(step)
