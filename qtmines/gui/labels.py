"""Labels that never take their text for markup."""

import re

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel

from qtmines.gui.qt_names import set_options


def keep_cells_whole(text: str) -> str:
    """So that a line never breaks inside “(3, 4)”."""
    return re.sub(r"(?<=\d,) (?=\d+\))", "\u00a0", text)


def plain_label(text: str = "", *, wraps: bool = False, bold: bool = False) -> QLabel:
    label = QLabel()
    set_options(label, textFormat="PlainText")
    label.setWordWrap(wraps)
    label.setText(text)
    if bold:
        font = label.font()
        font.setBold(True)
        label.setFont(font)
    return label


def figure_labels(name: str) -> tuple[QLabel, QLabel]:
    """A quiet title, and the label for its value."""
    title, value = plain_label(name), plain_label(bold=True)
    title.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    title.setBuddy(value)
    return title, value
