"""The Custom Game dialog."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from qtmines.engine.kinds import GAME_LIMITS, Size
from qtmines.gui.support.dialogs import Dialog, form
from qtmines.gui.support.labels import label_for, plain_label, usual_line
from qtmines.gui.support.layouts import STRETCH, vbox
from qtmines.text.language import tr
from qtmines.text.names import level_name, size_text


class _ClampingSpinBox(QSpinBox):
    """Typing 99 where 24 is the most gives 24. A plain spin box would drop a digit and give 9."""

    def __init__(self, name: str, least: int, most: int) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setRange(least, most)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)

    def validate(self, text: str, place: int) -> tuple[QValidator.State, str, int]:
        if text.isascii() and text.isdigit() and int(text[:9]) > self.maximum():
            most = str(self.maximum())
            return QValidator.State.Acceptable, most, len(most)
        return super().validate(text, place)


class CustomGameDialog(Dialog):
    """Asks for the rows, columns and mines of a board."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, size: Size, recent: tuple[Size, ...]) -> None:
        super().__init__(parent, tr("Custom Game"))
        self._rows = _ClampingSpinBox("rows", GAME_LIMITS.least, GAME_LIMITS.rows)
        self._columns = _ClampingSpinBox("columns", GAME_LIMITS.least, GAME_LIMITS.columns)
        self._mines = _ClampingSpinBox("mines", 1, size.cells - 1)
        self._wanted_mines = size.mines
        self._mines_label, self._density = label_for(self._mines, ""), plain_label()
        fields = form()
        fields.addRow(tr("&Rows (2–24):"), self._rows)
        fields.addRow(tr("C&olumns (2–30):"), self._columns)
        fields.addRow(self._mines_label, self._mines)
        fields.addRow(tr("Density:"), self._density)
        if recent:
            chooser = QComboBox()
            chooser.addItems([size_text(size) for size in recent])
            chooser.activated.connect(lambda place: self._fill_in(recent[place]))
            fields.addRow(tr("R&ecent:"), chooser)
        vbox(fields, STRETCH, self.ok_and_cancel(), on=self)
        self.setMinimumWidth(usual_line(self) * 22)
        for box in (self._rows, self._columns):
            box.valueChanged.connect(self._on_size_changed)
        self._mines.valueChanged.connect(self._on_mines_changed)
        self._fill_in(size)
        self._rows.selectAll()

    @property
    def board_size(self) -> Size:
        return Size(self._rows.value(), self._columns.value(), self._mines.value())

    def accept(self) -> None:
        for box in (self._rows, self._columns, self._mines):
            box.interpretText()
        size = self.board_size
        super().accept()
        self.chosen.emit(size)

    def _fill_in(self, size: Size) -> None:
        self._wanted_mines = size.mines
        self._rows.setValue(size.rows)
        self._columns.setValue(size.columns)
        self._on_size_changed()

    def _on_size_changed(self) -> None:
        # Typing "20" passes through "2", which must not cut the mines for good.
        wanted, most = self._wanted_mines, self.board_size.cells - 1
        self._mines.setMaximum(most)
        self._mines.setValue(wanted)
        self._mines_label.setText(tr("&Mines (1–{most}):").format(most=most))
        self._on_mines_changed()
        self._wanted_mines = wanted

    def _on_mines_changed(self) -> None:
        size = self.board_size
        self._wanted_mines = size.mines
        level = f" · {level_name(size.level)}" if size.level else ""
        self._density.setText(f"{size.mines / size.cells:.1%}{level}")
