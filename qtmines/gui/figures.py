"""The figures panel that stands beside the live board or a replay, and the choice of its rows."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QLabel, QWidget

from qtmines.engine.layout import Layout
from qtmines.gui.services import Services
from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.dialogs import Dialog, button
from qtmines.gui.support.labels import RIGHT, figure_labels, plain_label
from qtmines.gui.support.layouts import STRETCH, vbox
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.play.figures import count_zini
from qtmines.play.jobs import Job, LatestJob
from qtmines.storage.preferences import HIDE_TIMER, LIVE_FIGURES, Preferences, Setting
from qtmines.text.figure_rows import LIVE_ROWS, TIMED_ROWS, FigureRow, row_values, row_words
from qtmines.text.figures import NONE
from qtmines.text.language import tr

_WIDEST_VALUE = "0000/0000"
_REFRESH_MS = 47
"""With a round number, the clock's last digit would stand still."""


def _parse_rows(text: str) -> tuple[FigureRow, ...]:
    """Passes over a name that a later release added."""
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
    """Lets the player choose the panel's rows. Each tick shows at once."""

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
            box.toggled.connect(self._save_choice)
            line = grid.rowCount()
            grid.addWidget(box, line, 0)
            grid.addWidget(plain_label(meaning, muted=True), line, 1)
        vbox(grid, self.button_row(), on=self)

    def _save_choice(self) -> None:
        chosen = tuple(row for row, box in self.boxes.items() if box.isChecked())
        self._preferences[FIGURE_ROWS] = chosen


class FiguresPanel(QFrame):
    """Shows a column of figures, with the rows that the player chose."""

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
        self.destroyed.connect(preferences.watch(self._update_rows, FIGURE_ROWS))

    @property
    def shown(self) -> dict[str, str]:
        """Maps each row's name to its value."""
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
            _fix_size(value)
            line = grid.rowCount()
            grid.addWidget(title, line, 0)
            grid.addWidget(value, line, 1, RIGHT)
        self._divider.setFixedHeight(9)
        vbox(grid, STRETCH, self.choose, on=self, margins=(9, 6, 9, 7))

    def _update_rows(self) -> None:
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


def _fix_size(value: QLabel) -> None:
    """Fixes the label's size, or each new value would lay out the whole window again."""
    value.setFixedSize(value.fontMetrics().size(0, _WIDEST_VALUE))
    value.setAlignment(RIGHT)


class LiveFigures(QObject):
    """Updates a panel from the live game on a timer, so that no click waits for it."""

    def __init__(self, parent: QObject, controller: Controller, services: Services) -> None:
        super().__init__(parent)
        self._controller, self._jobs = controller, services.jobs
        self._preferences = preferences = services.preferences
        self.panel = FiguresPanel(preferences)
        self._timer = one_shot(self, _REFRESH_MS, self.refresh)
        self._counting = LatestJob()
        self._counted: Layout | None = None
        self._zini: int | None = None
        services.appearance.language_changed.connect(self.panel.translate)
        controller.listen(self._on_game_event)
        preferences.watch(self.refresh, LIVE_FIGURES, HIDE_TIMER, FIGURE_ROWS)

    def refresh(self) -> None:
        if not self._preferences[LIVE_FIGURES]:
            return
        now, state = self._controller.figures, self._controller.state
        if progress := now.progress:
            now = now._replace(progress=progress._replace(zini=self._zini_of(progress.layout)))
        values = row_values(now, is_running=state.is_clock_running)
        if self._preferences[HIDE_TIMER] and not state.status.is_over:
            values |= dict.fromkeys(TIMED_ROWS, NONE)
        self.panel.show_values(values)
        if state.is_clock_running:
            self._timer.start()

    def _on_game_event(self, event: events.GameEvent) -> None:
        if isinstance(event, events.Replaced):
            self.refresh()  # the last game's figures never stand beside a new board
        elif self._preferences[LIVE_FIGURES] and not self._timer.isActive():
            self._timer.start()

    def _zini_of(self, layout: Layout) -> int | None:
        """Returns None until a worker has counted it."""

        def on_counted(zini: int) -> None:
            self._zini = zini
            self.refresh()

        if layout is not self._counted:
            self._counted = self._zini = None
            if FigureRow.ZINI in self._preferences[FIGURE_ROWS]:
                self._counted = layout
                job = Job(count_zini, (layout,), on_counted)
                self._counting.run(self._jobs.run, job)
        return self._zini
