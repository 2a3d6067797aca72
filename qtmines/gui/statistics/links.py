"""Tables whose cells open a game's replay."""

from html import escape

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from qtmines.gui.support.tables import as_plain_list
from qtmines.storage.past_game import PastGame
from qtmines.storage.statistics import RecordEntry
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import player_name

_NUMBER = Qt.ItemDataRole.UserRole
_OPENING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class LinkTable(QTableWidget):
    """A table whose cells are links: one click, Enter or Space opens one."""

    link_opened = Signal(int)
    """Carries the link's number."""

    def __init__(self, name: str, columns: int) -> None:
        super().__init__(0, columns)
        as_plain_list(self)
        self.setAccessibleName(name)
        self.setFrameShape(QTableWidget.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setSectionsClickable(False)
        self.setMouseTracking(True)
        self.clicked.connect(self._open)

    def link(self, item: QTableWidgetItem, number: int) -> None:
        item.setData(_NUMBER, number)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _OPENING_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._open(self.currentIndex())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_link = self.indexAt(event.position().toPoint()).data(_NUMBER) is not None
        shapes = Qt.CursorShape
        self.viewport().setCursor(shapes.PointingHandCursor if is_link else shapes.ArrowCursor)
        super().mouseMoveEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            self.setCurrentIndex(self.currentIndex())  # selects it

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.clearSelection()  # or each table would keep a lit row
        super().focusOutEvent(event)

    def _open(self, index: QModelIndex) -> None:
        if (number := index.data(_NUMBER)) is not None:
            self.link_opened.emit(number)


class RecordView(LinkTable):
    """A table of links to games."""

    replay_requested = Signal(object, int)
    """Carries the places of its games, and the index of the one to show."""

    def __init__(self, name: str, columns: int) -> None:
        super().__init__(name, columns)
        self.entries: list[RecordEntry] = []
        self.link_opened.connect(self._request_replay)

    def link(self, item: QTableWidgetItem, number: int) -> None:
        """Makes the item a link to `entries[number]`."""
        super().link(item, number)
        lines = _describe(self.entries[number].game)
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, ". ".join(lines))
        item.setToolTip(f"<p style='white-space: pre'>{'<br>'.join(map(escape, lines))}</p>")

    def _request_replay(self, number: int) -> None:
        self.replay_requested.emit([entry.place for entry in self.entries], number)


def _describe(past: PastGame) -> list[str]:
    game = past.summary
    efficiency = tr("Efficiency {share}").format(share=figures.share(game.efficiency))
    notes = figures.remarks(
        no_flags=game.no_flags, paused=game.paused, click_flags=game.click_flags
    )
    origin = figures.date_and_time(past.date), player_name(past.player), past.source, notes
    lines = (figures.result_figures(game), efficiency), filter(None, origin)
    return [figures.SEPARATOR.join(line) for line in lines]
