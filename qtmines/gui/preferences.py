"""The Preferences dialog, which has the board's keys and each setting that is not in a menu."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QGridLayout,
    QKeySequenceEdit,
    QLineEdit,
    QSlider,
    QSpinBox,
    QStyle,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from qtmines.gui.board.keys import (
    KEY_SETTINGS,
    KEYS_PER_COMMAND,
    BoardCommand,
    MenuKeys,
    command_name,
    key_name,
    shown_key,
)
from qtmines.gui.support.dialogs import Dialog, button, form, name_field
from qtmines.gui.support.labels import plain_label
from qtmines.storage import preferences as known
from qtmines.storage.hero_entry import clean_name
from qtmines.storage.preferences import Preferences, Setting
from qtmines.text.language import tr

T = TypeVar("T")

_AUTOMATIC = known.CELL_SIZES[0] - 1


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences, menu_keys: MenuKeys) -> None:
        super().__init__(parent, tr("Preferences"))
        self._preferences = preferences
        self._readers: dict[Setting[Any], Callable[[], object]] = {}
        self._keys = KeyEditor(preferences, menu_keys)
        self._tabs = QTabWidget()
        self._tabs.addTab(self._playing_page(), tr("&Playing"))
        self._tabs.addTab(self._player_page(), tr("&Best Times"))
        self._tabs.addTab(self._window_page(), tr("&Window"))
        self._tabs.addTab(self._keys, tr("&Keys"))
        column = QVBoxLayout(self)
        column.addWidget(self._tabs)
        column.addWidget(self.ok_and_cancel())

    def _values(self) -> dict[Setting[Any], Any]:
        return {setting: read() for setting, read in self._readers.items()} | self._keys.values()

    def accept(self) -> None:
        if self._keys.check():
            values = self._values()
            super().accept()
            self._preferences.update(values)
        else:
            self._tabs.setCurrentWidget(self._keys)

    def _playing_page(self) -> QWidget:
        page, fields = _page()
        self._switch(
            fields,
            known.CLICK_CHORDS,
            tr("Click a number to chord"),
            tr("Where it has all its flags, its other neighbours open."),
        )
        self._switch(
            fields,
            known.CLICK_FLAGS,
            tr("Click a number to flag its certain mines"),
            tr("Where all its covered neighbours must be mines. Such games rank, with a mark."),
        )
        self._switch(fields, known.LIMIT_FLAGS, tr("Limit flags to the mine count"))
        self._switch(
            fields,
            known.FLAGS_WIN,
            tr("Flagging every mine wins"),
            tr("Such a win is practice, since flags could be tried without risk."),
        )
        self._switch(
            fields,
            known.AUTO_RESTART,
            tr("Start the next game automatically"),
            tr("Three seconds after a result. Any input cancels it."),
        )
        self._switch(fields, known.PAUSE_UNFOCUSED, tr("Pause when the window loses focus"))
        return page

    def _player_page(self) -> QWidget:
        page, fields = _page()
        name = name_field(self._preferences[known.NAME])
        self._add(fields, known.NAME, tr("Your &name:"), name, lambda: clean_name(name.text()))
        self._switch(fields, known.ASK_NAME, tr("Ask for my name after a best time"))
        self._switch(fields, known.CELEBRATE, tr("Confetti for a best time"))
        return page

    def _window_page(self) -> QWidget:
        page, fields = _page()
        side = QSpinBox(minimum=_AUTOMATIC, maximum=known.CELL_SIZES[-1], suffix=tr(" pixels"))
        side.setSpecialValueText(tr("Automatic"))
        side.setValue(self._preferences[known.CELL_SIZE] or _AUTOMATIC)
        self._add(
            fields,
            known.CELL_SIZE,
            tr("&Cell size:"),
            side,
            lambda: None if side.value() == _AUTOMATIC else side.value(),
        )
        volume = QSlider(Qt.Orientation.Horizontal)
        volume.setRange(0, 100)
        volume.setSingleStep(5)
        volume.setValue(self._preferences[known.VOLUME])
        self._add(fields, known.VOLUME, tr("Sound &volume:"), volume, volume.value)
        self._switch(fields, known.TIMER_ON_LEFT, tr("Timer on the left"))
        self._switch(
            fields,
            known.HIDE_TIMER,
            tr("Hide the timer"),
            tr("The time shows when the game is over."),
        )
        return page

    def _add(
        self,
        fields: QFormLayout,
        setting: Setting[T],
        label: str,
        field: QWidget,
        read: Callable[[], T],
    ) -> None:
        field.setObjectName(setting.key)
        fields.addRow(label, field)
        self._readers[setting] = read

    def _switch(
        self, fields: QFormLayout, setting: Setting[bool], text: str, remark: str = ""
    ) -> None:
        box = QCheckBox(text)
        box.setObjectName(setting.key)
        box.setChecked(self._preferences[setting])
        self._readers[setting] = box.isChecked
        fields.addRow(box)
        if remark:
            box.setAccessibleDescription(remark)
            label = plain_label(remark)
            label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
            indent = self.style().pixelMetric(QStyle.PixelMetric.PM_IndicatorWidth) + 6
            label.setContentsMargins(indent, 0, 0, 4)
            fields.addRow(label)


def _page() -> tuple[QWidget, QFormLayout]:
    page, fields = QWidget(), form()
    page.setLayout(fields)
    return page, fields


class _KeyField(QKeySequenceEdit):
    """Tab leaves it, Escape closes the dialog and Backspace empties it, so it traps nobody."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaximumSequenceLength(1)
        self.setFinishingKeyCombinations(
            [QKeyCombination(Qt.Key.Key_Tab), QKeyCombination(Qt.Key.Key_Backtab)]
        )

    def paintEvent(self, _event: QPaintEvent) -> None:
        # Qt keeps putting back its own prompt, whose Chinese means a desktop shortcut.
        for field in self.findChildren(QLineEdit):
            field.setPlaceholderText(tr("Press a key") if self.hasFocus() else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            event.ignore()
        elif event.key() == Qt.Key.Key_Backspace:
            self.clear()
        else:
            super().keyPressEvent(event)


class KeyEditor(QWidget):
    def __init__(self, preferences: Preferences, menu_keys: MenuKeys) -> None:
        super().__init__()
        self._menu_keys = {key_name(keys): name for name, each in menu_keys for keys in each}
        self._fields: dict[BoardCommand, list[_KeyField]] = {}
        self._remark = plain_label(tr("Choose a field and press a key. Backspace empties it."))
        self._remark.setWordWrap(True)
        grid = QGridLayout(self)
        grid.setVerticalSpacing(3)
        for row, command in enumerate(BoardCommand):
            grid.addWidget(plain_label(command_name(command)), row, 0)
            self._fields[command] = [
                _KeyField(command_name(command)) for _ in range(KEYS_PER_COMMAND)
            ]
            for place, field in enumerate(self._fields[command], 1):
                grid.addWidget(field, row, place)
            self._fill_in(command, preferences[KEY_SETTINGS[command]])
        grid.addWidget(self._remark, len(BoardCommand), 0, 1, 2)
        grid.addWidget(button(tr("Restore Defaults"), self._restore), len(BoardCommand), 2)

    def values(self) -> dict[Setting[Any], Any]:
        return {KEY_SETTINGS[command]: self._keys(command) for command in BoardCommand}

    def check(self) -> bool:
        """Whether every command has a key of its own; if not, say which has not."""
        taken = dict(self._menu_keys)
        for command in BoardCommand:
            name = command_name(command)
            if not self._keys(command):
                return self._object(command, tr("“{command}” needs a key.").format(command=name))
            for key in self._keys(command):
                if key in taken:
                    clash = tr("{key} is already used for “{command}”.")
                    return self._object(
                        command, clash.format(key=shown_key(key), command=taken[key])
                    )
                taken[key] = name
        return True

    def _object(self, command: BoardCommand, reason: str) -> bool:
        self._remark.setText(reason)
        font = self._remark.font()
        font.setBold(True)
        self._remark.setFont(font)
        self._fields[command][0].setAccessibleDescription(reason)
        self._fields[command][0].setFocus()
        return False

    def _keys(self, command: BoardCommand) -> tuple[str, ...]:
        names = (key_name(field.keySequence()) for field in self._fields[command])
        return tuple(dict.fromkeys(filter(None, names)))

    def _fill_in(self, command: BoardCommand, keys: tuple[str, ...]) -> None:
        for field, key in zip(self._fields[command], (*keys, ""), strict=False):
            field.setKeySequence(QKeySequence(key.replace("Return", "Enter")))

    def _restore(self) -> None:
        for command in BoardCommand:
            self._fill_in(command, command.value)
