"""What the tabs have in common."""

from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import heading, plain_label
from qtmines.play.jobs import LatestJob
from qtmines.storage.history import GameFilter, History
from qtmines.text.language import tr

T = TypeVar("T")

GAP = 8


class Page(QWidget, Generic[T]):
    """It reads the history only while it shows, and only if the selection has changed."""

    def __init__(self, history: History, jobs: Jobs) -> None:
        super().__init__()
        self.history, self.jobs = history, jobs
        self.is_current = False
        self._selection: GameFilter | None = None
        self._turn: object = None
        self._reading = LatestJob(self.destroyed)

    def read(self, selection: GameFilter) -> T:
        """On the history's thread."""
        raise NotImplementedError

    def present(self, found: T) -> None:
        raise NotImplementedError

    def focus_order(self) -> list[QWidget]:
        raise NotImplementedError

    def select(self, selection: GameFilter) -> None:
        self._selection = selection
        self.read_again()

    def read_again(self) -> None:
        self.stop_reading()
        self.is_current = False
        if self.isVisible():
            self.start_reading()

    def start_reading(self) -> None:
        selection = self._selection
        if selection is None or self._turn is not None:
            return
        turn = self._turn = object()

        def read() -> T | None:
            # A held arrow key changes a filter faster than a long history can be summed.
            return self.read(selection) if turn is self._turn else None

        self.jobs.with_history(read, self._reading.guard(self._arrive))

    def stop_reading(self) -> None:
        self._turn = None
        self._reading.cancel()

    def close_down(self) -> None:
        self.stop_reading()

    def showEvent(self, _event: QShowEvent) -> None:
        self.start_reading()

    def _arrive(self, found: T) -> None:
        self.is_current = True
        self.present(found)


class Sheet(QWidget):
    """The paper that a chart, a table or some figures stand on."""

    @classmethod
    def around(cls, content: QWidget, margin: int = 1) -> "Sheet":
        column = QVBoxLayout(sheet := cls())
        column.setContentsMargins(margin, margin, margin, margin)
        column.addWidget(content)
        return sheet

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_sheet(painter, self)


class OrNothing(QStackedWidget):
    """Its content, or a few words on why there is none. It is blank until it is told which."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.title, self._advice = heading("", 1.25), plain_label(wraps=True)
        self._advice.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        column = QVBoxLayout(note := Sheet())
        column.addStretch(2)
        for label in (self.title, self._advice):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        column.addStretch(3)
        self.addWidget(note)
        self.addWidget(content)

    def show_content(self) -> None:
        self.title.clear()
        self.setCurrentIndex(1)

    def show_if_won(self, has_wins: bool) -> None:
        if has_wins:
            self.show_content()
        else:
            advice = tr("Win a game on this board, or widen the filters above.")
            self.show_nothing(tr("No ranked wins yet"), advice)

    def show_nothing(self, title: str, advice: str) -> None:
        self.title.setText(title)
        self._advice.setText(advice)
        self.setCurrentIndex(0)


def faint(widget: QWidget) -> QColor:
    colour = widget.palette().placeholderText().color()
    colour.setAlphaF(0.25)
    return colour


def draw_sheet(painter: QPainter, widget: QWidget) -> None:
    palette, is_lit = widget.palette(), widget.hasFocus()
    painter.save()
    painter.fillRect(QRectF(widget.rect()), palette.base())
    painter.setPen(palette.highlight().color() if is_lit else faint(widget))
    for inset in range(1 + is_lit):
        painter.drawRect(widget.rect().adjusted(inset, inset, -1 - inset, -1 - inset))
    painter.restore()
