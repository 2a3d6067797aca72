"""Opens the windows and dialogs that stand beside the game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QWidget

from qtmines.gui.actions import Actions
from qtmines.gui.appearance import Appearance
from qtmines.gui.dialogs.messages import refuse, warn
from qtmines.gui.live.game import LiveGame
from qtmines.play.recording import Recording
from qtmines.refusal import Refusal
from qtmines.storage.preferences import ASK_NAME, NAME, Setting
from qtmines.storage.store import Result, Store
from qtmines.text.language import tr


class OtherWindows(QObject):
    """At most one of each kind is open. They are imported late, and rebuilt in a new language."""

    def __init__(
        self,
        window: QWidget,
        store: Store,
        live: LiveGame,
        actions: Actions,
        appearance: Appearance,
    ) -> None:
        super().__init__(window)
        self._window, self._store, self._live = window, store, live
        self._actions, self._appearance = actions, appearance
        self._open: dict[str, tuple[QDialog, Callable[[], QDialog]]] = {}
        appearance.language_changed.connect(self._rebuild_all)

    def show_hero_board(self, newcomer: Result | None = None) -> None:
        from qtmines.gui.dialogs.hero_board import HeroBoardDialog

        kind = (newcomer.summary if newcomer else self._live.session.recording).kind

        def build() -> QDialog:
            game_id = newcomer.game_id if newcomer else None
            dialog = HeroBoardDialog(self._window, self._store.heroes, kind, game_id)
            dialog.replay_asked.connect(self._replay_past_game)
            dialog.changed.connect(self._live.state_changed)
            return dialog

        self._show("heroes", build)

    def show_statistics(self) -> None:
        from qtmines.gui.statistics.window import StatisticsWindow

        kind = self._live.session.recording.kind

        def build() -> QDialog:
            dialog = StatisticsWindow(self._window, self._store.history, kind)
            dialog.replay_asked.connect(self._replay_past_game)
            return dialog

        self._show("statistics", build)

    def show_replay(self, recording: Recording, *, from_the_end: bool = False) -> None:
        from qtmines.gui.replay.window import ReplayWindow
        from qtmines.play.playback import Playback

        self._live.set_paused(True)
        playback = Playback(recording)

        def build() -> QDialog:
            dialog = ReplayWindow(self._window, playback, self._appearance)
            dialog.play_from_here.connect(self._live.practise)
            dialog.begin(from_the_end=from_the_end)
            return dialog

        self._show("replay", build)

    def review(self, result: Result | None) -> None:
        if result is not None:
            self.show_replay(self.recording_of(result), from_the_end=True)

    def recording_of(self, result: Result) -> Recording:
        """Under the name that the prompt may have given it since."""
        return replace(result.recording, player=self._store.preferences[NAME])

    def show_how_to_play(self) -> None:
        from qtmines.gui.dialogs.help import how_to_play

        self._show("help", lambda: how_to_play(self._window))

    def show_keys(self) -> None:
        from qtmines.gui.dialogs.help import key_list

        self._show("keys", lambda: key_list(self._window, self._actions, self._store.preferences))

    def show_about(self) -> None:
        from qtmines.gui.dialogs.help import about

        about(self._window).open()

    def ask_preferences(self, change: Callable[[dict[Setting[Any], Any]], None]) -> None:
        from qtmines.gui.dialogs.preferences import PreferencesDialog

        dialog = PreferencesDialog(self._window, self._store.preferences, self._actions)
        dialog.accepted.connect(lambda: change(dialog.changes()))
        dialog.open()

    def take_in(self, result: Result) -> None:
        """A game was stored."""
        for dialog, _ in self._open.values():
            if refresh := getattr(dialog, "refresh", None):
                refresh()
        is_welcome = self._store.preferences[ASK_NAME] and not self._live.session.clock.is_running
        if result.rank is not None and is_welcome:
            self._ask_name(result)

    def close_all(self) -> None:
        for dialog, _ in list(self._open.values()):
            dialog.reject()

    def _ask_name(self, result: Result) -> None:
        from qtmines.gui.dialogs.name_prompt import NamePrompt

        prompt = NamePrompt(self._window, result, self._store.preferences[NAME])

        def finish(code: int) -> None:
            self._store.preferences[ASK_NAME] = prompt.asks_again
            if code == QDialog.DialogCode.Accepted:
                self._store.name_the_winner(result.game_id, prompt.name)
                self.show_hero_board(result)

        prompt.finished.connect(finish)
        prompt.open()

    def _replay_past_game(self, game_id: str) -> None:
        self._store.wait_for_history()  # The winner's new name may still be on its way.
        try:
            recording = self._store.history.recording(game_id)
        except Refusal as refusal:
            refuse(self._window, refusal)
            return
        if recording is None:
            warn(self._window, tr("This game's recording is not in the history."))
        else:
            self.show_replay(recording)

    def _show(self, name: str, build: Callable[[], QDialog]) -> None:
        if name in self._open:
            self._open[name][0].reject()
        dialog = build()
        dialog.finished.connect(lambda: self._open.pop(name, None))
        self._open[name] = dialog, build
        dialog.show()

    def _rebuild_all(self) -> None:
        for name, (_, build) in list(self._open.items()):
            self._show(name, build)
