"""The sounds of a game."""

from PySide6.QtCore import QObject

from qtmines.gui.support.callbacks import one_shot
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.storage.preferences import SOUND, VOLUME, Preferences

_SOUNDS = {events.Opened: "open", events.Marked: "flag", events.Won: "win", events.Lost: "loss"}


class Sounds(QObject):
    """Plays a sound for each open, flag, win and loss, if the player has turned sound on."""

    def __init__(self, controller: Controller, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._next = ""
        # It plays once the move is painted, and only for its last event: a win is an open too.
        self._timer = one_shot(self, 1, self._play)
        controller.listen(self._on_event)

    def play(self, name: str) -> None:
        if self._preferences[SOUND]:
            self._next = name
            self._timer.start()

    def _on_event(self, event: events.GameEvent) -> None:
        if type(event) in _SOUNDS:
            self.play(_SOUNDS[type(event)])

    def _play(self) -> None:
        from qtmines.gui.look.speaker import play_sound  # launch does without subprocess

        play_sound(self._next, self._preferences[VOLUME])
