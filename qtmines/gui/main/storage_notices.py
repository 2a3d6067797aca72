"""Tells the player about trouble with stored data, but never over a running clock."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qtmines.gui.main.play_area import MessageBar
from qtmines.gui.support.callbacks import one_shot
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.storage.notices import Notice, StorageProblem
from qtmines.storage.store import Store

_TRY_AGAIN_MS = 3000


class StorageNotices(QObject):
    """Shows storage's notices, and tries again to save what could not be saved."""

    _reported = Signal(object)

    def __init__(
        self, window: QWidget, controller: Controller, store: Store, bar: MessageBar
    ) -> None:
        super().__init__(window)
        self._window, self._controller, self._bar = window, controller, bar
        self._store, self._had_unsaved = store, False
        self._retry = one_shot(self, _TRY_AGAIN_MS, self._save_again)
        self._waiting: list[Notice] = []
        # Notices come from any thread, and from before the window shows.
        self._timer = one_shot(self, 0, self._show_waiting)
        self._reported.connect(self._on_notice)
        controller.listen(self._on_game_event)
        store.notices.listen(self._reported.emit)

    def _on_notice(self, notice: Notice) -> None:
        self._waiting.append(notice)
        self._timer.start()
        self._had_unsaved |= self._store.has_unsaved
        self._retry.start()

    def _save_again(self) -> None:
        """Tries again now, since the program may be killed before it can try at its exit."""
        if self._store.has_unsaved:
            self._store.merge_pending()
            self._retry.start()
        elif self._had_unsaved:
            self._store.notices.forget(StorageProblem.CANNOT_SAVE)
            self._bar.refresh()
        self._had_unsaved = self._retry.isActive()

    def _on_game_event(self, event: events.GameEvent) -> None:
        if isinstance(event, events.Recorded) and self._store.has_unsaved:
            self._retry.start()
        if self._waiting and isinstance(event, events.Paused | events.Recorded | events.Replaced):
            self._timer.start()

    def _show_waiting(self) -> None:
        if self._waiting:
            self._bar.refresh()  # its status line may say "Cannot save"
        is_playing = self._controller.state.is_clock_running
        if self._waiting and self._window.isVisible() and not is_playing:
            from qtmines.gui.support.standard_dialogs import warn
            from qtmines.text.notices import explain_notice

            notices, self._waiting = self._waiting, []
            warn(self._window, "\n\n".join(map(explain_notice, notices)))
