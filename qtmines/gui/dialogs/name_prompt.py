"""Asks whose time it is. The entry is already stored, so closing this loses nothing."""

from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QLineEdit, QVBoxLayout, QWidget

from qtmines.gui.dialogs.parts import Dialog, form
from qtmines.gui.labels import plain_label
from qtmines.storage.preferences import LONGEST_NAME
from qtmines.storage.store import Result
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import kind_name, player_name


class NamePrompt(Dialog):
    def __init__(self, parent: QWidget, result: Result, name: str) -> None:
        super().__init__(parent, tr("New Hero"))
        self._name = QLineEdit(name)
        self._name.setMaxLength(LONGEST_NAME)
        self._name.setPlaceholderText(player_name(name))
        # The Space that won the game may come once more, and must not wipe the name.
        self._name.setValidator(QRegularExpressionValidator(r"(\S.*)?", self))
        self._name.selectAll()
        self._stop_asking = QCheckBox(tr("&Don't ask again"))
        game = result.summary
        fields = form()
        fields.addRow(tr("Your &name:"), self._name)
        column = QVBoxLayout(self)
        column.addWidget(plain_label(figures.result_headline(game, result.rank), bold=True))
        column.addWidget(plain_label(f"{kind_name(game.kind)} · {figures.seconds(game.time_ms)}"))
        column.addLayout(fields)
        column.addWidget(self._stop_asking)
        column.addWidget(self.ok_and_cancel())

    @property
    def name(self) -> str:
        return self._name.text()

    @property
    def asks_again(self) -> bool:
        return not self._stop_asking.isChecked()
