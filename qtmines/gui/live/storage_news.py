"""Tells the player about trouble with stored data, but never over a running clock."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qtmines.gui.live.game import LiveGame
from qtmines.gui.message_bar import MessageBar
from qtmines.gui.timers import one_shot
from qtmines.storage.notices import Notice, Notices


class StorageNews(QObject):
    _reported = Signal(object)

    def __init__(self, window: QWidget, live: LiveGame, notices: Notices, bar: MessageBar) -> None:
        super().__init__(window)
        self._window, self._live, self._bar = window, live, bar
        self._waiting: list[Notice] = []
        # Notices come from any thread, and from before the window shows.
        self._timer = one_shot(self, 0, self._tell)
        self._reported.connect(self._take)
        live.state_changed.connect(self._timer.start)
        notices.listen(self._reported.emit)

    def _take(self, notice: Notice) -> None:
        self._waiting.append(notice)
        self._timer.start()

    def _tell(self) -> None:
        if self._waiting:
            self._bar.refresh()  # its status line says "Cannot save" from now on
        if self._waiting and self._window.isVisible() and not self._live.session.clock.is_running:
            from qtmines.gui.dialogs.messages import warn
            from qtmines.text.notices import explain_notice

            notices, self._waiting = self._waiting, []
            warn(self._window, "\n\n".join(map(explain_notice, notices)))
