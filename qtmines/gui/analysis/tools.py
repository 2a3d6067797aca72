"""The square buttons: the palette of what a click sets, and the switches around the board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QHBoxLayout, QWidget

from qtmines.engine.board import NUMBERS, Symbol
from qtmines.gui.board.delegate import ART
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.look.theme import draw_fitted
from qtmines.gui.support.callbacks import guarded
from qtmines.text.cells import symbol_name
from qtmines.text.language import tr

_SIZE, _INSET, _GAP = 38, 4, 10
_GROUPS: tuple[tuple[Symbol | None, ...], ...] = (
    (None,),
    (Symbol.COVERED, Symbol.FLAG, Symbol.QUESTION),
    NUMBERS,
)


class IconButton(QAbstractButton):
    def __init__(
        self, name: str, draw: Callable[[QPainter, QRectF], None], appearance: Appearance, size: int
    ) -> None:
        super().__init__()
        self._draw, self._appearance = draw, appearance
        self.setCheckable(True)
        self.setFixedSize(size, size)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys to the board

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, box = self._appearance.theme, QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.underMouse():
                is_chosen = self.isChecked()
                painter.setPen(
                    QPen(theme.colour("highlight" if is_chosen else "outline"), 1 + 1.5 * is_chosen)
                )
                painter.setBrush(theme.colour("base"))
                painter.drawRoundedRect(box.adjusted(1.5, 1.5, -1.5, -1.5), 5, 5)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            self._draw(painter, box.adjusted(_INSET, _INSET, -_INSET, -_INSET))
            if self.hasFocus():
                theme.draw_sprite(painter, "cursor", box)


class BrushPalette(QWidget):
    chosen = Signal(object)
    """Carries the symbol, or None for the pointer."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.tiles: dict[Symbol | None, IconButton] = {}
        group, row = QButtonGroup(self), QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for symbols in _GROUPS:
            for symbol in symbols:
                tile = IconButton(_name(symbol), partial(self._draw, symbol), appearance, _SIZE)
                tile.toggled.connect(partial(self._tell, symbol))
                group.addButton(tile)
                row.addWidget(tile)
                self.tiles[symbol] = tile
            row.addSpacing(_GAP * (symbols is not NUMBERS))
        self.put_down()

    def put_down(self) -> None:
        self.tiles[None].setChecked(True)

    def _tell(self, symbol: Symbol | None, is_checked: bool) -> None:
        if is_checked:
            self.chosen.emit(symbol)

    def _draw(self, symbol: Symbol | None, painter: QPainter, box: QRectF) -> None:
        theme = self._appearance.theme
        if symbol is None:
            theme.marks("").render(painter, "pointer", box)
            return
        tile, sprite = ART[symbol]
        painter.save()
        painter.translate(box.topLeft())
        theme.draw_tile(painter, tile, round(box.width()))
        painter.restore()
        if sprite is not None:
            theme.draw_sprite(painter, sprite, box)
        elif symbol is Symbol.ZERO:  # or it would pass for a covered cell
            draw_fitted(
                painter, box, symbol.value, theme.colour("muted"), height_share=0.6, bold=False
            )


def _name(symbol: Symbol | None) -> str:
    if symbol is None:
        return tr("Click a cell to ask why (Esc)")
    text = tr("Click to set: {content} (or type {key})")
    return text.format(content=symbol_name(symbol), key=symbol.value)
