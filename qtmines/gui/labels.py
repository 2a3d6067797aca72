"""Labels that never take their text for markup."""

import re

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
