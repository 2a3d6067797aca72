"""The competition preset's own options: a restart at once, a held pointer, and 3BV ranges."""

from PySide6.QtCore import QEvent, QObject

from qtmines.engine.game import Status
from qtmines.gui.board.playable_view import PlayableBoardView
from qtmines.gui.board.pointer_fence import PointerFence
from qtmines.gui.support.callbacks import one_shot
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.play.modes import PRACTICE
from qtmines.storage.preferences import (
    BBBV_RANGES,
    COMPETITION,
    HOLD_POINTER,
    RESTART_AT_ONCE,
    Preferences,
)

_Type = QEvent.Type
_OUT_OF_PLAY = {_Type.FocusOut, _Type.WindowDeactivate, _Type.WindowBlocked, _Type.Hide}
_MOVED = {_Type.Move, _Type.Resize}


class Competition:
    """Applies those options while the preset is on. It is built when the preset first is."""

    def __init__(
        self, controller: Controller, view: PlayableBoardView, preferences: Preferences
    ) -> None:
        self._controller, self._view, self._preferences = controller, view, preferences
        self.pointer = PointerHold(controller, view, preferences)
        controller.listen(self._on_game_event)
        preferences.watch(self._give_ranges, COMPETITION, BBBV_RANGES)

    def _give_ranges(self) -> None:
        preferences = self._preferences
        self._controller.set_bbbv_ranges(
            preferences[BBBV_RANGES] if preferences[COMPETITION] else {}
        )

    def _on_game_event(self, event: events.GameEvent) -> None:
        controller, preferences = self._controller, self._preferences
        is_wanted = preferences[COMPETITION] and preferences[RESTART_AT_ONCE]
        if not (is_wanted and isinstance(event, events.Recorded)):
            return
        if controller.state.status is Status.LOST:  # unless it was undone or replaced meanwhile
            self._view.ignore_late_clicks()
            # A race or a loaded board was chosen for its mines.
            (controller.retry if controller.state.mode is PRACTICE else controller.new_game)()


class PointerHold(QObject):
    """Holds the pointer on the board while the clock runs and the board has the focus.

    Esc frees it until the clock next starts. After lost focus, the next move takes hold again.
    """

    def __init__(
        self, controller: Controller, view: PlayableBoardView, preferences: Preferences
    ) -> None:
        super().__init__(view)
        self._controller, self._view, self._preferences = controller, view, preferences
        self.fence = PointerFence(view.viewport())
        self._was_escaped = False
        self._soon = one_shot(self, 1, self._update)  # after the click's paint
        controller.listen(self._on_game_event)
        for watched in (view, view.window()):
            watched.installEventFilter(self)
        preferences.watch(self._update, COMPETITION, HOLD_POINTER)

    def escape(self) -> bool:
        """Frees the pointer, and returns whether it was held."""
        was_held = self.fence.is_up
        self._was_escaped |= was_held
        self.fence.take_down()
        return was_held

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() in _OUT_OF_PLAY:
            self.fence.take_down()
        elif event.type() in _MOVED and self.fence.is_up:
            self.fence.take_down()
            self._soon.start()
        return False

    @property
    def _is_switched_on(self) -> bool:
        return self._preferences[COMPETITION] and self._preferences[HOLD_POINTER]

    def _on_game_event(self, event: events.GameEvent) -> None:
        if not self._is_switched_on:
            return
        match event:
            case events.Began() | events.Resumed():
                self._was_escaped = False
                self._soon.start()
            case events.Opened() | events.Marked() if not (self.fence.is_up or self._was_escaped):
                self._soon.start()
            case events.Won() | events.Lost() | events.Paused() | events.Replaced():
                self._soon.start()

    def _update(self) -> None:
        is_in_play = self._controller.state.is_clock_running and self._view.hasFocus()
        if self._is_switched_on and is_in_play and not self._was_escaped:
            self.fence.put_up()
        else:
            self.fence.take_down()
