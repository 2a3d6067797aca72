"""The key to the probability shading."""

from PySide6 import QtCore
from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtmines.gui.appearance import Appearance
from qtmines.gui.guard import guarded
from qtmines.text.language import tr

_STEPS = (0, 10, 30, 60, 100)


class Legend(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.setFixedHeight(self.fontMetrics().lineSpacing() + 8)

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, metrics = self._appearance.theme, self.fontMetrics()
        title = tr("Chance of a mine")
        title_width = metrics.horizontalAdvance(title) + 8
        width = metrics.horizontalAdvance("100%") + 6
        left = (self.width() - title_width - width * len(_STEPS)) // 2
        with QPainter(self) as painter:
            painter.setPen(theme.colour("text"))
            box = QRect(left, 0, title_width, self.height() - 4)
            painter.drawText(box, QtCore.Qt.AlignmentFlag.AlignVCenter, title)
            painter.setPen(theme.colour("odds_text"))
            for percent in _STEPS:
                box = QRect(box.right() + 1, 0, width, box.height())
                painter.fillRect(box, theme.odds_colour(percent / 100))
                painter.drawText(box, QtCore.Qt.AlignmentFlag.AlignCenter, f"{percent}%")
