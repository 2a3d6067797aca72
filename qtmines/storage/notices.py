"""What the player must be told about stored data. Storage never stops a game by raising."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Trouble(Enum):
    CANNOT_SAVE = auto()
    FROM_NEWER_VERSION = auto()
    SETTINGS_DAMAGED = auto()
    SETTINGS_MISSING = auto()
    SAVED_GAME_DAMAGED = auto()
    HISTORY_DAMAGED = auto()


class Notice(NamedTuple):
    trouble: Trouble
    path: Path


class Notices:
    """Passes each notice on once, holding it until somebody listens. Any thread may report."""

    def __init__(self) -> None:
        self._told: set[object] = set()
        self._held: list[Notice] = []
        self._listener: Callable[[Notice], object] = self._held.append

    @property
    def cannot_save(self) -> bool:
        return Trouble.CANNOT_SAVE in self._told

    def listen(self, listener: Callable[[Notice], object]) -> None:
        self._listener = listener
        while self._held:
            listener(self._held.pop(0))

    def report(self, trouble: Trouble, path: Path) -> None:
        notice = Notice(trouble, path)
        # One full disk is one piece of news, however many files it stops.
        news = trouble if trouble is Trouble.CANNOT_SAVE else notice
        if news not in self._told:
            self._told.add(news)
            self._listener(notice)
