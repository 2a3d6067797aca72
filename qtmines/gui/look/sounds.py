"""Which sound goes with which event."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from qtmines.gui.support.callbacks import one_shot
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.storage.preferences import SOUND, VOLUME, Preferences

if TYPE_CHECKING:
    from qtmines.gui.look.speaker import Speaker

_SOUNDS = {events.Opened: "open", events.Marked: "flag", events.Won: "win", events.Lost: "loss"}


class Sounds(QObject):
    def __init__(self, controller: Controller, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._next = ""
        # Once the move is painted, and only the last of its events: a win is an open too.
        self._timer = one_shot(self, 1, self._play)
        controller.listen(self._follow)

    @cached_property
    def _speaker(self) -> "Speaker":
        from qtmines.gui.look.speaker import Speaker

        return Speaker()

    def _follow(self, event: events.GameEvent) -> None:
        if type(event) in _SOUNDS and self._preferences[SOUND]:
            self._next = _SOUNDS[type(event)]
            self._timer.start()

    def _play(self) -> None:
        self._speaker.play(self._next, self._preferences[VOLUME])
