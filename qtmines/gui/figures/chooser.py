"""Which rows the figures panel has: the setting, and the dialog that changes it."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QCheckBox, QGridLayout, QVBoxLayout, QWidget

from qtmines.gui.support.dialogs import Dialog
from qtmines.gui.support.labels import plain_label
from qtmines.storage.preferences import Preferences, Setting
from qtmines.text.figure_rows import LIVE_ROWS, FigureRow, row_words
from qtmines.text.language import tr


def _parse_rows(text: str) -> tuple[FigureRow, ...]:
    """A name that a later release added is passed over."""
    names = text.lower().replace(",", " ").split()
    rows = tuple(row for row in FigureRow if row.value in names)
    if names and not rows:
        raise ValueError(text)
    return rows


FIGURE_ROWS = Setting(
    "options/figure_rows",
    tuple(FigureRow),
    _parse_rows,
    lambda rows: " ".join(r.value for r in rows),
)


class RowChooser(Dialog):
    """Each tick shows at once."""

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent, tr("Choose Figures"))
        self._preferences = preferences
        self.boxes: dict[FigureRow, QCheckBox] = {}
        grid = QGridLayout()
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(3)
        headings = {FigureRow.TIME: tr("While you play"), FigureRow.BBBV: tr("After the game")}
        for row, (name, meaning) in row_words().items():
            if row in headings:
                heading = plain_label(headings[row], bold=True)
                heading.setContentsMargins(0, 0 if row in LIVE_ROWS else 10, 0, 2)
                grid.addWidget(heading, grid.rowCount(), 0, 1, 2)
            box = self.boxes[row] = QCheckBox(name)
            box.setChecked(row in preferences[FIGURE_ROWS])
            box.setAccessibleDescription(meaning)
            box.toggled.connect(self._keep_the_choice)
            note = plain_label(meaning)
            note.setForegroundRole(QPalette.ColorRole.PlaceholderText)
            line = grid.rowCount()
            grid.addWidget(box, line, 0)
            grid.addWidget(note, line, 1)
        column = QVBoxLayout(self)
        column.addLayout(grid)
        column.addLayout(self.button_row())

    def _keep_the_choice(self) -> None:
        chosen = tuple(row for row, box in self.boxes.items() if box.isChecked())
        self._preferences[FIGURE_ROWS] = chosen
