"""The prompts for a hero's name. The entry is already stored, so closing one loses nothing."""

from PySide6.QtWidgets import QCheckBox, QWidget

from qtmines.engine.kinds import Kind
from qtmines.gui.support.dialogs import Dialog, form, name_field
from qtmines.gui.support.labels import plain_label
from qtmines.gui.support.layouts import vbox
from qtmines.play.figures import RecordedGame
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import kind_name, player_name
from qtmines.text.records import new_best_time


class RenamePrompt(Dialog):
    """Asks for the name of one entry of the hero board."""

    def __init__(self, parent: QWidget, kind: Kind, time_ms: int, name: str) -> None:
        super().__init__(parent, tr("Rename"))
        self._name = name_field(name)
        self._name.selectAll()
        self._fields = form()
        self._fields.addRow(plain_label(f"{kind_name(kind)} · {figures.seconds(time_ms)}"))
        self._fields.addRow(tr("&Name:"), self._name)
        vbox(self._fields, self.ok_and_cancel(), on=self)
        self._name.setFocus()

    @property
    def name(self) -> str:
        return self._name.text()


class NamePrompt(RenamePrompt):
    """Announces a new best time, and asks whose it is."""

    def __init__(self, parent: QWidget, result: RecordedGame, name: str) -> None:
        super().__init__(parent, result.summary.kind, result.summary.time_ms, name)
        self.setWindowTitle(tr("New Hero"))
        self._name.setPlaceholderText(player_name(name))
        self._stop_asking = QCheckBox(tr("&Don't ask again"))
        self._fields.insertRow(0, plain_label(new_best_time(), bold=True))
        self._fields.addRow(self._stop_asking)
        self.setTabOrder(self._name, self._stop_asking)

    @property
    def asks_again(self) -> bool:
        return not self._stop_asking.isChecked()
