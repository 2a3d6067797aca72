"""The commands that start a new game."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from qtmines.engine.kinds import LEVELS, Kind, Size, Start
from qtmines.gui.actions import Actions
from qtmines.gui.board.model import Highlight
from qtmines.gui.live.game import LiveGame
from qtmines.play.session import Session
from qtmines.storage.preferences import CUSTOM_SIZES, Preferences


class NewGames(QObject):
    def __init__(
        self, window: QWidget, live: LiveGame, preferences: Preferences, actions: Actions
    ) -> None:
        super().__init__(window)
        self._window, self._live = window, live
        self._preferences, self._actions = preferences, actions
        actions.new_game.triggered.connect(self.again)
        actions.retry.triggered.connect(self._retry)
        actions.custom.triggered.connect(self._ask_for_a_size)
        for level, action in actions.levels.items():
            action.triggered.connect(partial(self._choose_size, LEVELS[level]))
        for start, action in actions.starts.items():
            action.triggered.connect(partial(self._choose_start, start))

    def again(self) -> None:
        """Of the size that is showing, in the start mode that was chosen."""
        self._begin(Kind(self._size(), self._preferences.kind.start))

    def _size(self) -> Size:
        session = self._live.session
        return self._preferences.kind.size if session.is_analysis else session.game.size

    def _choose_size(self, size: Size) -> None:
        self._begin(self._preferences.kind._replace(size=size))

    def _choose_start(self, start: Start) -> None:
        self._begin(Kind(self._size(), start))

    def _begin(self, kind: Kind) -> None:
        self._live.start(Session.new(kind, self._preferences.rules))
        if kind != self._preferences.kind:
            self._preferences.remember_kind(kind)

    def _retry(self) -> None:
        old = self._live.session
        self._live.start(old.retry())
        # The first cell is no longer safe by the rules, so show where it was.
        first, layout = old.run.first_cell, old.game.layout
        if first and layout and first not in layout.mines and old.recording.view is None:
            self._live.model.set_highlights({first: Highlight.SAFE})

    def _ask_for_a_size(self) -> None:
        from qtmines.gui.dialogs.custom_game import CustomGameDialog

        self._actions.follow(self._live.session)  # "Custom" is not chosen until the dialog says so
        recent = self._preferences[CUSTOM_SIZES]
        dialog = CustomGameDialog(self._window, recent[0] if recent else self._size(), recent)
        dialog.chosen.connect(self._choose_size)
        dialog.open()
