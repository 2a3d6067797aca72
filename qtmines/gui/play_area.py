"""The main window's content: header and board, with the optional lines and the bar below."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtmines.gui.appearance import Appearance
from qtmines.gui.board.playable_view import PlayableBoardView
from qtmines.gui.labels import plain_label
from qtmines.gui.legend import Legend
from qtmines.gui.message_bar import MessageBar
from qtmines.gui.panel import Panel
from qtmines.gui.qt_names import set_options


class PlayArea(QWidget):
    def __init__(self, view: PlayableBoardView, appearance: Appearance) -> None:
        super().__init__()
        appearance.give_panel_colour(self)
        self.view = view
        self.panel = Panel(view, appearance)
        self.legend = Legend(appearance)
        self.figures = plain_label()
        self.figures.setObjectName("live-figures")
        set_options(self.figures, alignment="AlignHCenter")
        self.figures.setMinimumWidth(1)  # its text must never widen the window
        self.figures.setFixedHeight(self.fontMetrics().lineSpacing() + 6)
        self.bar = MessageBar(appearance)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.panel, stretch=1)
        for part in (self.legend, self.figures, self.bar):
            column.addWidget(part)
        self.legend.hide()
        self.figures.hide()

    def size_for(self, side: int) -> QSize:
        panel = self.panel.size_for(side)
        width = max(panel.width(), self.bar.minimumSizeHint().width())
        lines = sum(line.height() for line in (self.legend, self.figures) if not line.isHidden())
        return QSize(
            width, panel.height() + lines + self.bar.kept_height(width) + self.bar.overflow
        )
