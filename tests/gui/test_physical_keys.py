"""A Russian letter, as the platform delivers it when no shortcut has taken it."""

import sys

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QListWidget, QVBoxLayout

from qtmines.gui.support.dialogs import Dialog
from tests.gui.driver import NO_KEYS

ER, SCAN_CODE_OF_H, MAC_KEY_OF_H = "\u0440", 35 if sys.platform == "win32" else 43, 4


@pytest.mark.parametrize(("kind", "hints"), [(QComboBox, 1), (QListWidget, 1), (QLineEdit, 0)])
def test_only_a_text_field_keeps_a_letter_from_its_window(qtbot, kind, hints):
    dialog, asked = Dialog(None, ""), []
    QVBoxLayout(dialog).addWidget(focused := kind())
    if kind is not QLineEdit:
        focused.addItems(["one", ER])
    QShortcut(QKeySequence("H"), dialog).activated.connect(lambda: asked.append("hint"))
    with qtbot.waitActive(dialog):
        dialog.show()
        dialog.activateWindow()
    focused.setFocus()
    key = ord(ER.upper()), NO_KEYS, SCAN_CODE_OF_H, MAC_KEY_OF_H, 0, ER
    QApplication.sendEvent(dialog.windowHandle(), QKeyEvent(QEvent.Type.KeyPress, *key))
    assert len(asked) == hints
    assert hints or focused.text() == ER
    dialog.close()
