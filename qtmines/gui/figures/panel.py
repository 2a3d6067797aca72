"""A column of figures, with the rows that the player chose."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QVBoxLayout

from qtmines.gui.figures.chooser import FIGURE_ROWS, RowChooser
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.labels import RIGHT, figure_labels
from qtmines.storage.preferences import Preferences
from qtmines.text.figure_rows import LIVE_ROWS, FigureRow, row_words
from qtmines.text.figures import NONE
from qtmines.text.language import tr

_WIDEST_VALUE = "0000/0000"


class FiguresPanel(QFrame):
    reshaped = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.setObjectName("figures")
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setAutoFillBackground(True)
        self._preferences = preferences
        self._labels = {row: figure_labels("") for row in FigureRow}
        self._divider = QFrame(frameShape=QFrame.Shape.HLine, frameShadow=QFrame.Shadow.Sunken)
        self.choose = button("", lambda: RowChooser(self.window(), preferences).open())
        self.choose.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys on the board
        self.choose.installEventFilter(self)
        self._lay_out()
        self.translate()
        self.destroyed.connect(preferences.watch(self._show_the_chosen, FIGURE_ROWS))

    @property
    def shown(self) -> dict[str, str]:
        """Each row's name and value."""
        rows = self._preferences[FIGURE_ROWS]
        return {name.text(): value.text() for name, value in map(self._labels.__getitem__, rows)}

    def show_values(self, values: dict[FigureRow, str]) -> None:
        for row, (_, label) in self._labels.items():
            label.setText(values[row])

    def translate(self) -> None:
        self.setAccessibleName(tr("Figures"))
        self.choose.setText(tr("Choose…"))
        self.choose.setAccessibleName(tr("Choose Figures"))
        for row, (name, meaning) in row_words().items():
            title, value = self._labels[row]
            title.setText(name)
            title.setToolTip(meaning)
            value.setToolTip(meaning)
        self._reshape()

    def eventFilter(self, _button: QObject, event: QEvent) -> bool:
        """A screen reader reads the figures out at the panel's only Tab stop."""
        if event.type() == QEvent.Type.FocusIn:
            known = (f"{name} {value}" for name, value in self.shown.items() if value != NONE)
            self.choose.setAccessibleDescription(", ".join(known))
        return False

    def _lay_out(self) -> None:
        grid = QGridLayout()
        grid.setHorizontalSpacing(4)
        grid.setVerticalSpacing(2)
        for row, (title, value) in self._labels.items():
            if row is FigureRow.BBBV:
                grid.addWidget(self._divider, grid.rowCount(), 0, 1, 2)
            _fix_the_size(value)
            line = grid.rowCount()
            grid.addWidget(title, line, 0)
            grid.addWidget(value, line, 1, RIGHT)
        self._divider.setFixedHeight(9)
        column = QVBoxLayout(self)
        column.setContentsMargins(9, 6, 9, 7)
        column.addLayout(grid)
        column.addStretch()
        column.addWidget(self.choose)

    def _show_the_chosen(self) -> None:
        chosen = self._preferences[FIGURE_ROWS]
        for row, labels in self._labels.items():
            for label in labels:
                label.setHidden(row not in chosen)
        self._divider.setHidden(len({row in LIVE_ROWS for row in chosen}) < 2)
        self._reshape()

    def _reshape(self) -> None:
        if layout := self.layout():
            layout.activate()
        self.reshaped.emit()


def _fix_the_size(value: QLabel) -> None:
    """This spares each new value a new layout of the whole window."""
    value.setFixedSize(value.fontMetrics().size(0, _WIDEST_VALUE))
    value.setAlignment(RIGHT)
