"""The base class of the pages of Statistics, and the widgets that they share."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import heading, plain_label
from qtmines.gui.support.layouts import Stretch, vbox
from qtmines.play.jobs import LatestJob
from qtmines.storage.history import GameFilter, PlayerFilter
from qtmines.storage.store import Store
from qtmines.text.language import tr

T = TypeVar("T")

GAP = 8


class StatisticsPage(QWidget, Generic[T]):
    """One tab. It reads the history only while it shows, and only when it is out of date.

    A subclass lays out its widgets, and implements `read` and `present`.
    """

    replay_requested = Signal(object, int)
    """Carries the places in the history of a list of games, and the index of the one to show."""
    drill_requested = Signal(object)
    """Carries the `Topic`."""
    history_changed = Signal()

    uses_no_flags_filter = uses_player_filter = True
    """The window greys out a filter that the page does not use."""
    uses_studies = False
    """The window starts the study of past games for a page that does."""
    buttons: Sequence[QWidget] = ()
    """The window shows these beside Close while the page is the current one."""

    def __init__(self, store: Store, jobs: Jobs) -> None:
        super().__init__()
        self.store, self.jobs = store, jobs
        self.is_up_to_date = False
        self.reading = LatestJob(self.destroyed)
        self._filter: GameFilter | None = None

    def read(self, game_filter: GameFilter) -> T:
        """Runs on the history's thread, so it must not touch a widget."""
        raise NotImplementedError

    def present(self, found: T) -> None:
        """Shows what `read` returned."""
        raise NotImplementedError

    def adjust_filter(self, game_filter: GameFilter) -> GameFilter:
        """Returns the filter that `read` gets. A page with filters of its own adds them here."""
        if not self.uses_no_flags_filter:
            game_filter = game_filter._replace(no_flags_only=False)
        if not self.uses_player_filter:
            game_filter = game_filter._replace(player=PlayerFilter.MINE)
        return game_filter

    def set_has_imports(self, has_imports: bool) -> None:
        """Tells the page whether the history holds any imported game."""

    def on_games_studied(self) -> None:
        """Tells the page that more games have been studied."""

    def set_filter(self, game_filter: GameFilter) -> None:
        self._filter = game_filter
        self.reload()

    def reload(self) -> None:
        self.reading.cancel()
        self.is_up_to_date = False
        if self.isVisible():
            self.start_reading()

    def start_reading(self) -> None:
        chosen = self._filter
        if chosen is None or self.is_up_to_date or self.reading.is_pending:
            return
        adjusted = self.adjust_filter(chosen)

        def read() -> T | None:
            # A held arrow key changes a filter faster than a long history can be summed.
            return self.read(adjusted) if chosen is self._filter else None

        self.jobs.with_history(read, self.reading.guard(self._on_read))

    def showEvent(self, _event: QShowEvent) -> None:
        self.start_reading()

    def _on_read(self, found: T) -> None:
        self.is_up_to_date = True
        self.present(found)


class Sheet(QWidget):
    """A framed background for a table or some figures."""

    @classmethod
    def around(cls, content: QWidget, margin: int = 1) -> "Sheet":
        sheet = cls()
        vbox(content, on=sheet, margins=margin)
        return sheet

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_sheet(painter, self)


class ContentOrPlaceholder(QStackedWidget):
    """Shows its content, or a few words on why there is none. It starts out blank."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.title, self._advice = heading("", 1.25), plain_label(wraps=True, muted=True)
        for label in (self.title, self._advice):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        note = Sheet()
        vbox(Stretch(None, 2), self.title, self._advice, Stretch(None, 3), on=note)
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
            self.show_placeholder(tr("No ranked wins yet"), advice)

    def show_placeholder(self, title: str, advice: str) -> None:
        self.title.setText(title)
        self._advice.setText(advice)
        self.setCurrentIndex(0)


def line_colour(widget: QWidget) -> QColor:
    colour = widget.palette().placeholderText().color()
    colour.setAlphaF(0.25)
    return colour


def draw_sheet(painter: QPainter, widget: QWidget) -> None:
    palette, is_lit = widget.palette(), widget.hasFocus()
    painter.save()
    painter.fillRect(QRectF(widget.rect()), palette.base())
    painter.setPen(palette.highlight().color() if is_lit else line_colour(widget))
    for inset in range(1 + is_lit):
        painter.drawRect(widget.rect().adjusted(inset, inset, -1 - inset, -1 - inset))
    painter.restore()
