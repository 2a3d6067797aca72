"""Builds the dialogs and windows that the game window's commands ask for, and connects them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from qtmines.engine.kinds import Kind
from qtmines.gui.main.menus import MainMenus
from qtmines.gui.main.open_windows import OpenWindows, bring_to_front
from qtmines.gui.services import Services
from qtmines.gui.support.dialogs import Dialog
from qtmines.gui.support.standard_dialogs import refuse
from qtmines.gui.training.background_reviewer import BackgroundReviewer
from qtmines.play.controller import Controller
from qtmines.play.figures import RecordedGame
from qtmines.play.recording import Recording
from qtmines.storage.preferences import ASK_NAME, CUSTOM_SIZES, FOLLOWS_PATH, NAME

if TYPE_CHECKING:
    from qtmines.gui.replay.playlist import PlaylistEntry
    from qtmines.gui.statistics.page import StatisticsPage
    from qtmines.gui.training.window import TrainingWindow
    from qtmines.training.timing import Moment

_TITLE_BAR = 32


class SideWindows(QObject):
    """Has one method for each window. Each imports its window when it is first wanted."""

    hero_board_changed = Signal()
    goal_game_requested = Signal(object)
    """Carries the `GoalProgress` whose step is a real game."""
    race_requested = Signal(object)
    """Carries the `Playback` to race against."""

    def __init__(
        self,
        window: QWidget,
        open_windows: OpenWindows,
        services: Services,
        controller: Controller,
        menus: MainMenus,
        reviewer: BackgroundReviewer,
    ) -> None:
        super().__init__(window)
        self._window, self._controller, self._menus = window, controller, menus
        self._services, self._store, self._jobs = services, services.store, services.jobs
        self._open, self._reviewer = open_windows, reviewer
        self._stop_loading: Callable[[], object] = lambda: None

    def show_hero_board(self, newcomer: RecordedGame | None = None) -> None:
        from qtmines.gui.heroes import HeroBoardDialog

        kind = (newcomer.summary if newcomer else self._controller.state).kind

        def build() -> Dialog:
            game_id = newcomer.game_id if newcomer else None
            dialog = HeroBoardDialog(self._window, self._store, self._jobs, kind, game_id)
            dialog.replay_requested.connect(lambda game_id: self.show_replays([game_id]))
            dialog.changed.connect(self.hero_board_changed)
            if newcomer is not None:
                self._forward_new_game_keys(dialog, dialog.reject)
            return dialog

        self._open.replace("heroes", build)

    def show_statistics(self, first: Kind | None = None) -> None:
        from qtmines.gui.statistics.window import StatisticsWindow

        kind = first or self._controller.state.kind

        def build() -> Dialog:
            dialog = StatisticsWindow(self._window, self._store, self._jobs, kind)
            self._reviewer.studied.connect(dialog.on_games_studied)
            dialog.page_added.connect(self._connect_page)
            return dialog

        self._open.replace("statistics", build)
        self._reviewer.start_soon()

    def show_training(self) -> "TrainingWindow":
        from qtmines.gui.training.window import TrainingWindow

        def build() -> TrainingWindow:
            dialog = TrainingWindow(self._window, self._services, self._controller.sibling())
            dialog.activity_changed.connect(self._on_training_activity)
            dialog.path_followed.connect(lambda: preferences.update({FOLLOWS_PATH: True}))
            dialog.game_requested.connect(self._leave_training_for)
            self._reviewer.studied.connect(dialog.refresh)
            self._reviewer.start()
            return dialog

        preferences = self._store.preferences
        self._controller.set_paused(True)
        return self._open.raise_or_open("training", build)

    def show_imports(self, paths: Sequence[Path] = ()) -> None:
        from qtmines.gui.importing.window import ImportWindow

        def build() -> ImportWindow:
            dialog = ImportWindow(self._window, self._store, self._jobs)
            dialog.history_changed.connect(self._open.refresh_all)
            dialog.history_changed.connect(self._reviewer.start_soon)
            dialog.statistics_requested.connect(self.show_statistics)
            return dialog

        self._controller.set_paused(True)
        self._open.raise_or_open("imports", build).start(paths)

    def back_up(self) -> None:
        from qtmines.gui.backups import back_up_everything

        self._controller.set_paused(True)
        back_up_everything(self._window, self._store, self._jobs)

    def restore_backup(self) -> None:
        from qtmines.gui.backups import restore

        self._controller.set_paused(True)
        restore(self._window, self._store, self._jobs, self._on_data_restored)

    def show_recently_deleted(self) -> None:
        from qtmines.gui.backups import RecentlyDeleted

        self._controller.set_paused(True)
        dialog = RecentlyDeleted(self._window, self._store, self._jobs)
        dialog.changed.connect(self._on_data_restored)
        dialog.open()

    def show_replay(self, recording: Recording, *, from_the_end: bool = False) -> None:
        self.show_replays([recording], from_the_end=from_the_end)

    def show_replays(
        self,
        games: Sequence["PlaylistEntry"],
        first: int = 0,
        *,
        from_the_end: bool = False,
        moment: "Moment | None" = None,
    ) -> None:
        """Next Game and Previous Game go through the list. A `moment` is shown at once."""
        from qtmines.gui.replay.playlist import Playlist
        from qtmines.gui.replay.window import ReplayWindow

        playlist = Playlist(games, first, self._store, self._jobs)

        def build() -> Dialog:
            dialog = ReplayWindow(self._window, playlist, self._services, is_review=from_the_end)
            for leaving in (dialog.play_from_here, dialog.race_requested):
                leaving.connect(self._uncover_the_board)
            dialog.play_from_here.connect(self._controller.start)
            dialog.race_requested.connect(self.race_requested)
            if moment is not None:
                dialog.review.choose_moment(moment)
            return dialog

        def show() -> None:
            self._stop_loading = lambda: None  # from here on, the list is its window's to cancel
            if playlist.playback is None:
                refuse(self._window, *playlist.skipped[0])
            else:
                self._controller.set_paused(True)
                self._open.replace("replay", build)

        self._stop_loading()
        self._stop_loading = playlist.cancel
        playlist.open(show)

    def review(self, result: RecordedGame | None) -> None:
        if result is not None:
            self.show_replay(self._named(result), from_the_end=True)

    def export_replay(self, result: RecordedGame | None) -> None:
        from qtmines.gui.replay.window import export_evf

        if result is not None:
            export_evf(self._window, self._jobs, self._named(result))

    def show_how_to_play(self) -> None:
        from qtmines.gui.help import how_to_play

        appearance = self._services.appearance
        self._open.replace("help", lambda: how_to_play(self._window, appearance.theme))

    def show_keys(self) -> None:
        from qtmines.gui.help import key_list

        keys = self._menus.fixed_keys
        self._open.replace("keys", lambda: key_list(self._window, keys(), self._store.preferences))

    def show_about(self) -> None:
        from qtmines.gui.help import about

        about(self._window).open()

    def show_preferences(self, *, at_bbbv_range: bool = False) -> None:
        from qtmines.gui.preferences import PreferencesDialog

        dialog = PreferencesDialog(self._window, self._store.preferences, self._menus.fixed_keys())
        if at_bbbv_range:
            dialog.show_bbbv_range(self._controller.state.kind.size)
        dialog.open()

    def show_custom_game(self) -> None:
        from qtmines.gui.main.custom_game import CustomGameDialog

        self._menus.update_for(self._controller.state)  # Custom is not chosen just yet
        recent = self._store.preferences[CUSTOM_SIZES]
        size = recent[0] if recent else self._controller.next_kind.size
        dialog = CustomGameDialog(self._window, size, recent)
        dialog.chosen.connect(lambda size: self._controller.new_game(size))
        dialog.open()

    def ask_name(self, result: RecordedGame) -> None:
        from qtmines.gui.heroes import NamePrompt

        prompt = NamePrompt(self._window, result, self._store.preferences[NAME])

        def finish(code: int) -> None:
            self._store.preferences[ASK_NAME] = prompt.asks_again
            if code == QDialog.DialogCode.Accepted:
                self._store.name_the_winner(result.game_id, prompt.name)
                self.show_hero_board(result)

        def keep_the_name_and_go() -> None:
            self._store.name_the_winner(result.game_id, prompt.name)
            prompt.reject()

        prompt.finished.connect(finish)
        self._forward_new_game_keys(prompt, keep_the_name_and_go)
        # Low down, to leave the won board in view.
        place = prompt.rect()
        place.setSize(prompt.sizeHint())
        place.moveCenter(self._window.geometry().center())
        place.moveBottom(self._window.geometry().bottom() - _TITLE_BAR)
        prompt.move(place.topLeft())
        prompt.open()

    def _connect_page(self, page: "StatisticsPage[Any]") -> None:
        training = self.show_training
        page.studies_requested.connect(self._reviewer.start)
        page.timings_requested.connect(self._reviewer.time_first)
        page.replay_requested.connect(self.show_replays)
        page.moment_requested.connect(lambda place, at: self.show_replays([place], moment=at))
        page.drill_requested.connect(lambda topic: training().drill(topic))
        page.speed_drill_requested.connect(lambda topics: training().drill_speed(topics))
        page.click_drill_requested.connect(lambda: training().drill_clicks())

    def _forward_new_game_keys(self, dialog: Dialog, close: Callable[[], object]) -> None:
        """Lets New Game's keys work in a dialog that comes up after a win."""
        shortcut = QShortcut(dialog)
        shortcut.setAutoRepeat(False)
        shortcut.setKeys(self._menus.keys_of[self._menus.new_game])
        for step in (close, self._window.activateWindow, self._menus.new_game.trigger):
            shortcut.activated.connect(step)

    def _on_data_restored(self) -> None:
        self._open.refresh_all()
        self.hero_board_changed.emit()
        self._reviewer.start_soon()

    def _uncover_the_board(self) -> None:
        for name in ("statistics", "heroes"):
            self._open.close(name)

    def _leave_training_for(self, goal: object) -> None:
        self._open.close("training")
        bring_to_front(self._window)
        self.goal_game_requested.emit(goal)

    def _on_training_activity(self, is_under_way: bool) -> None:
        self._reviewer.set_held(is_under_way)
        if is_under_way:
            self._controller.set_paused(True)

    def _named(self, result: RecordedGame) -> Recording:
        """Returns the recording with the name that the prompt may have given it since."""
        return replace(result.recording, player=self._store.preferences[NAME])
