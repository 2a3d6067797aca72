"""The controls around the Analysis board: the palette of brushes, and the board's size."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QValidator
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QSpinBox, QWidget

from qtmines.engine.board import NUMBERS, Symbol
from qtmines.engine.kinds import VIEW_LIMITS
from qtmines.gui.analysis.board import SketchView
from qtmines.gui.analysis.document import SketchDocument
from qtmines.gui.board.delegate import draw_symbol
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.look.theme import draw_fitted
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.labels import label_for, plain_label
from qtmines.gui.support.layouts import STRETCH, hbox
from qtmines.text.cells import symbol_name
from qtmines.text.language import tr

_SIZE, _INSET, _GAP = 38, 4, 10
_GROUPS: tuple[tuple[Symbol | None, ...], ...] = (
    (None,),
    (Symbol.COVERED, Symbol.FLAG, Symbol.QUESTION),
    NUMBERS,
)


class IconButton(QAbstractButton):
    """A square, checkable button whose icon a function draws."""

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
                colour, width = ("highlight", 2.5) if self.isChecked() else ("outline", 1)
                painter.setPen(QPen(theme.colour(colour), width))
                painter.setBrush(theme.colour("base"))
                painter.drawRoundedRect(box.adjusted(1.5, 1.5, -1.5, -1.5), 5, 5)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            self._draw(painter, box.adjusted(_INSET, _INSET, -_INSET, -_INSET))
            if self.hasFocus():
                theme.draw_sprite(painter, "cursor", box)


class BrushPalette(QWidget):
    """Chooses the symbol that a click on the board sets, or the pointer, which asks why."""

    def __init__(self, view: SketchView) -> None:
        super().__init__()
        self._view = view
        self.buttons: dict[Symbol | None, IconButton] = {}
        group, row = QButtonGroup(self), hbox(on=self, margins=0, spacing=0)
        for symbols in _GROUPS:
            for symbol in symbols:
                draw = partial(self._draw, symbol)
                brush = IconButton(_brush_name(symbol), draw, view.appearance, _SIZE)
                brush.toggled.connect(partial(self._on_toggled, symbol))
                group.addButton(brush)
                row.addWidget(brush)
                self.buttons[symbol] = brush
            row.addSpacing(_GAP * (symbols is not NUMBERS))
        self.choose_pointer()

    def choose_pointer(self) -> None:
        self.buttons[None].setChecked(True)

    def _on_toggled(self, symbol: Symbol | None, is_checked: bool) -> None:
        if is_checked:
            self._view.brush = symbol

    def _draw(self, symbol: Symbol | None, painter: QPainter, box: QRectF) -> None:
        theme = self._view.appearance.theme
        if symbol is None:
            theme.marks("").render(painter, "pointer", box)
            return
        draw_symbol(painter, theme, symbol, box)
        if symbol is Symbol.ZERO:  # or it would pass for a covered cell
            draw_fitted(
                painter, box, symbol.value, theme.colour("muted"), height_share=0.6, bold=False
            )


def _brush_name(symbol: Symbol | None) -> str:
    if symbol is None:
        return tr("Click a cell to ask why (Esc)")
    text = tr("Click to set: {content} (or type {key})")
    return text.format(content=symbol_name(symbol), key=symbol.value)


class _TotalBox(QSpinBox):
    """Takes an empty text or a question mark to mean that the total is unknown."""

    def validate(self, text: str, place: int) -> tuple[QValidator.State, str, int]:
        if text.strip() in ("", "?"):
            return QValidator.State.Acceptable, text, place
        return super().validate(text, place)

    def valueFromText(self, text: str) -> int:
        return 0 if text.strip() in ("", "?") else super().valueFromText(text)


class SizeEditor(QWidget):
    """Edits the board's rows, columns and mine total, and suggests what is missing."""

    def __init__(self, document: SketchDocument) -> None:
        super().__init__()
        self._document = document
        self.rows = _set_up_box(QSpinBox(), tr("Rows"), VIEW_LIMITS.least, VIEW_LIMITS.rows)
        self.columns = _set_up_box(
            QSpinBox(), tr("Columns"), VIEW_LIMITS.least, VIEW_LIMITS.columns
        )
        self.mines = _set_up_box(_TotalBox(), tr("Mine total, with the flagged ones"), 0, 9999)
        self.mines.setSpecialValueText(tr("Unknown", context="mine total"))
        self.mines.setFixedWidth(self.mines.sizeHint().width() + 8)
        self._suggestion = button("", self._accept_suggestion)
        size = label_for(self.rows, tr("Si&ze")), self.rows, plain_label("×"), self.columns
        total = label_for(self.mines, tr("&Mines")), self.mines, self._suggestion
        hbox(*size, plain_label("  "), *total, STRETCH, on=self, margins=0)
        self.setMinimumHeight(self._suggestion.sizeHint().height())
        self._on_sketch_changed()
        document.changed.connect(self._on_sketch_changed)
        self.rows.valueChanged.connect(self._resize)
        self.columns.valueChanged.connect(self._resize)
        self.mines.valueChanged.connect(self._set_total)

    def _set_total(self, mines: int | None) -> None:
        self._document.edit(self._document.sketch._replace(mines=mines or None))

    def _accept_suggestion(self) -> None:
        sketch = self._document.sketch
        if sketch.cut_off:
            self._document.edit(sketch._replace(cut_off=frozenset()))
        else:
            self._set_total(sketch.usual_total)

    def _resize(self) -> None:
        self._document.edit(self._document.sketch.resized(self.rows.value(), self.columns.value()))

    def _on_sketch_changed(self) -> None:
        sketch, boxes = self._document.sketch, (self.rows, self.columns, self.mines)
        for box in boxes:
            box.blockSignals(True)
        self.mines.setMaximum(sketch.rows * sketch.columns - 1)
        for box, value in zip(boxes, (sketch.rows, sketch.columns, sketch.total or 0), strict=True):
            box.setValue(value)
            box.blockSignals(False)
        self.mines.setEnabled(not sketch.cut_off)
        usual = tr("Use the Usual {mines}").format(mines=sketch.usual_total)
        self._suggestion.setText(tr("It Is the Whole Board") if sketch.cut_off else usual)
        self._suggestion.setVisible(
            bool(sketch.cut_off) or (sketch.mines is None and sketch.usual_total is not None)
        )


def _set_up_box(box: QSpinBox, name: str, least: int, most: int) -> QSpinBox:
    box.setRange(least, most)
    box.setAccessibleName(name)
    box.setToolTip(name)
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setKeyboardTracking(False)  # the 1 of 16 must not cut the board down to one row
    return box
