"""The board's size and its mine total, on one line."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QHBoxLayout, QSpinBox, QWidget

from qtmines.engine.kinds import VIEW_LIMITS
from qtmines.gui.analysis.document import SketchDocument
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.labels import plain_label
from qtmines.text.language import tr


class _TotalBox(QSpinBox):
    """Emptied, it means that the total is unknown."""

    def validate(self, text: str, place: int) -> tuple[QValidator.State, str, int]:
        if text.strip() in ("", "?"):
            return QValidator.State.Acceptable, text, place
        return super().validate(text, place)

    def valueFromText(self, text: str) -> int:
        return 0 if text.strip() in ("", "?") else super().valueFromText(text)


class SizeEditor(QWidget):
    def __init__(self, document: SketchDocument) -> None:
        super().__init__()
        self._document = document
        self.rows = _box(QSpinBox(), tr("Rows"), VIEW_LIMITS.least, VIEW_LIMITS.rows)
        self.columns = _box(QSpinBox(), tr("Columns"), VIEW_LIMITS.least, VIEW_LIMITS.columns)
        self.mines = _box(_TotalBox(), tr("Mine total, with the flagged ones"), 0, 9999)
        self.mines.setSpecialValueText(tr("Unknown", context="mine total"))
        self.mines.setFixedWidth(self.mines.sizeHint().width() + 8)
        self._suggestion = button("", self.take_the_suggestion)
        size, total = plain_label(tr("Si&ze")), plain_label(tr("&Mines"))
        size.setBuddy(self.rows)
        total.setBuddy(self.mines)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for part in (size, self.rows, plain_label("×"), self.columns, plain_label("  "), total):
            row.addWidget(part)
        row.addWidget(self.mines)
        row.addWidget(self._suggestion)
        row.addStretch()
        self.setMinimumHeight(self._suggestion.sizeHint().height())
        self._on_sketch_changed()
        document.changed.connect(self._on_sketch_changed)
        self.rows.valueChanged.connect(self._resize)
        self.columns.valueChanged.connect(self._resize)
        self.mines.valueChanged.connect(self.set_total)

    def set_total(self, mines: int | None) -> None:
        self._document.edit(self._document.sketch._replace(mines=mines or None))

    def take_the_suggestion(self) -> None:
        sketch = self._document.sketch
        if sketch.cut_off:
            self._document.edit(sketch._replace(cut_off=frozenset()))
        else:
            self.set_total(sketch.usual_total)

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


def _box(box: QSpinBox, name: str, least: int, most: int) -> QSpinBox:
    box.setRange(least, most)
    box.setAccessibleName(name)
    box.setToolTip(name)
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setKeyboardTracking(False)  # the 1 of 16 must not cut the board down to one row
    return box
