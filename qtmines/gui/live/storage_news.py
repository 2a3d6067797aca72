"""Tells the player about trouble with stored data, but never over a running clock."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from qtmines.gui.live.game import LiveGame
from qtmines.gui.message_bar import MessageBar
from qtmines.storage.notices import Notice, Notices


class StorageNews(QObject):
    _reported = Signal(object)

    def __init__(self, window: QWidget, live: LiveGame, notices: Notices, bar: MessageBar) -> None:
        super().__init__(window)
        self._window, self._live, self._bar = window, live, bar
        self._waiting: list[Notice] = []
        # Queued: notices come from any thread, and from before the window shows.
        self._reported.connect(self._take, Qt.ConnectionType.QueuedConnection)
        live.state_changed.connect(self._tell)
        notices.listen(self._reported.emit)

    def _take(self, notice: Notice) -> None:
        self._waiting.append(notice)
        self._bar.refresh()  # its status line says "Cannot save" from now on
        self._tell()

    def _tell(self) -> None:
        if self._waiting and self._window.isVisible() and not self._live.session.clock.is_running:
            from qtmines.gui.dialogs.messages import warn
            from qtmines.text.notices import explain_notice

            notices, self._waiting = self._waiting, []
            warn(self._window, "\n\n".join(map(explain_notice, notices)))
