"""The Preferences dialog."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QCheckBox, QComboBox, QStyle, QTabWidget, QVBoxLayout, QWidget

from qtmines.gui.actions import Actions
from qtmines.gui.dialogs.key_editor import KeyEditor
from qtmines.gui.dialogs.parts import Dialog, form
from qtmines.gui.labels import plain_label
from qtmines.storage import preferences as known
from qtmines.storage.preferences import Preferences, Setting
from qtmines.text.language import LANGUAGES, tr
from qtmines.text.names import language_name, theme_name


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences, actions: Actions) -> None:
        super().__init__(parent, tr("Preferences"))
        self._preferences = preferences
        self._readers: dict[Setting[Any], Callable[[], object]] = {}
        self._keys = KeyEditor(preferences, actions)
        self._tabs = QTabWidget()
        self._tabs.addTab(self._playing_page(), tr("&Playing"))
        self._tabs.addTab(self._window_page(), tr("&Window"))
        self._tabs.addTab(self._keys, tr("&Keys"))
        column = QVBoxLayout(self)
        column.addWidget(self._tabs)
        column.addWidget(self.ok_and_cancel())

    def changes(self) -> dict[Setting[Any], Any]:
        values = {setting: read() for setting, read in self._readers.items()} | self._keys.values()
        return {key: value for key, value in values.items() if value != self._preferences[key]}

    def accept(self) -> None:
        if self._keys.check():
            super().accept()
        else:
            self._tabs.setCurrentWidget(self._keys)

    def _playing_page(self) -> QWidget:
        page = QWidget()
        column = QVBoxLayout(page)
        switches = (
            (
                known.QUESTION_MARKS,
                tr("Question marks"),
                tr("A second right click marks with “?”."),
            ),
            (known.CLICK_CHORDS, tr("Click a number to chord"), ""),
            (known.FLAG_MODE, tr("Flag mode"), tr("A plain click marks, and a right click opens.")),
            (known.LIMIT_FLAGS, tr("Limit flags to the mine count"), ""),
            (
                known.FLAGS_WIN,
                tr("Flagging every mine wins"),
                tr("Such a win is practice, since flags could be tried without risk."),
            ),
            (
                known.AUTO_RESTART,
                tr("Start the next game automatically"),
                tr("Three seconds after a result. Any input cancels it."),
            ),
            (known.ASK_NAME, tr("Ask for my name after a best time"), ""),
        )
        indent = self.style().pixelMetric(QStyle.PixelMetric.PM_IndicatorWidth) + 6
        for setting, text, remark in switches:
            box = self._switch(setting, text)
            column.addWidget(box)
            if remark:
                box.setAccessibleDescription(remark)
                label = plain_label(remark)
                label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
                label.setContentsMargins(indent, 0, 0, 4)
                column.addWidget(label)
        column.addStretch()
        return page

    def _window_page(self) -> QWidget:
        page, fields = QWidget(), form()
        page.setLayout(fields)
        themes, languages = (*known.THEMES, known.SYSTEM), (known.SYSTEM, *LANGUAGES)
        fields.addRow(tr("Theme:"), self._choice(known.THEME, themes, theme_name))
        fields.addRow(tr("Language:"), self._choice(known.LANGUAGE, languages, language_name))
        fields.addRow(self._switch(known.TIMER_ON_LEFT, tr("Timer on the left")))
        fields.addRow(self._switch(known.LIVE_FIGURES, tr("Live figures under the board")))
        return page

    def _switch(self, setting: Setting[bool], text: str) -> QCheckBox:
        box = QCheckBox(text)
        box.setObjectName(setting.key)
        box.setChecked(self._preferences[setting])
        self._readers[setting] = box.isChecked
        return box

    def _choice(
        self, setting: Setting[str], values: tuple[str, ...], name: Callable[[str], str]
    ) -> QComboBox:
        box = QComboBox()
        box.setObjectName(setting.key)
        box.addItems([name(value) for value in values])
        box.setCurrentIndex(values.index(self._preferences[setting]))
        self._readers[setting] = lambda: values[box.currentIndex()]
        return box
