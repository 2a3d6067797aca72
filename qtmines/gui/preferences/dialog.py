"""The Preferences dialog: the settings that are not in a menu."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QSlider,
    QSpinBox,
    QStyle,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from qtmines.gui.heroes.name_prompt import name_field
from qtmines.gui.main.menus import Menus
from qtmines.gui.preferences.key_editor import KeyEditor
from qtmines.gui.support.dialogs import Dialog, form
from qtmines.gui.support.labels import plain_label
from qtmines.storage import preferences as known
from qtmines.storage.hero_entry import clean_name
from qtmines.storage.preferences import Preferences, Setting
from qtmines.text.language import tr

T = TypeVar("T")

_AUTOMATIC = known.CELL_SIZES[0] - 1


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences, menus: Menus) -> None:
        super().__init__(parent, tr("Preferences"))
        self._preferences = preferences
        self._readers: dict[Setting[Any], Callable[[], object]] = {}
        self._keys = KeyEditor(preferences, menus)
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
