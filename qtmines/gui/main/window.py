"""The game window. It builds the parts, and connects each command to the part that does it."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QMimeData, Qt
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from qtmines.engine.kinds import LEVELS
from qtmines.gui.board.auto_pause import AutoPause
from qtmines.gui.board.playable_view import PlayableBoardView
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.look.sounds import Sounds
from qtmines.gui.main.guidance import Guidance
from qtmines.gui.main.menus import MainMenus
from qtmines.gui.main.open_windows import OpenWindows, bring_to_front
from qtmines.gui.main.play_area import PlayArea
from qtmines.gui.main.results import AutoRestart, ResultDisplay
from qtmines.gui.main.sizing import WindowSizer
from qtmines.gui.main.status import DealingMessages, StatusDisplay
from qtmines.gui.main.storage_notices import StorageNotices
from qtmines.gui.services import Services
from qtmines.gui.support.drops import DropTarget
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.physical_keys import trigger_by_physical_key
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.play.modes import race_on
from qtmines.storage.preferences import (
    COMPETITION,
    HIDE_TIMER,
    LIVE_FIGURES,
    PACE_BAR,
    RULES,
    TIMER_ON_LEFT,
)
from qtmines.storage.store import Store

if TYPE_CHECKING:
    from qtmines.gui.figures import LiveFigures
    from qtmines.gui.main.analysis_opener import AnalysisOpener
    from qtmines.gui.main.coaching import GameCoach
    from qtmines.gui.main.competition import Competition
    from qtmines.gui.main.files_and_clipboard import FilesAndClipboard
    from qtmines.gui.main.pacing import Pacer
    from qtmines.gui.main.side_windows import SideWindows
    from qtmines.gui.training.background_reviewer import BackgroundReviewer
    from qtmines.play.playback import Playback


class MainWindow(DropTarget, QMainWindow):
    """Shows the live game. Parts that a plain game does not need are built on first use."""

    def __init__(self, store: Store, controller: Controller, jobs: Jobs) -> None:
        super().__init__()
        jobs.setParent(self)
        preferences = store.preferences
        self.store, self.controller, self.jobs = store, controller, jobs
        self.appearance = appearance = Appearance(preferences, self)
        self.services = services = Services(store, appearance, jobs)
        self.menus = menus = MainMenus(self, preferences, appearance)
        self.area = area = PlayArea(controller, services)
        self.model, self.view = area.board.model, area.board.view
        self.setCentralWidget(area)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.sizing = WindowSizer(self, area, preferences)
        self.open_windows = OpenWindows(self, appearance)
        self.guidance = guidance = Guidance(area.bar, controller, menus, services)
        guidance.training_step_requested.connect(
            lambda: self.side_windows.show_training().start_next()
        )
        guidance.first_lesson_requested.connect(
            lambda: self.side_windows.show_training().start_first_goal()
        )
        guidance.mistakes_requested.connect(
            lambda: self.side_windows.show_training().practise_mistakes()
        )
        self.results = ResultDisplay(
            controller,
            area,
            menus,
            guidance,
            services,
            lambda loss: self.coach.show_loss(loss),
            lambda result: self.side_windows.ask_name(result),
        )
        self._is_closed = False
        status = StatusDisplay(self, controller, area, menus, guidance, services)
        status.daily_requested.connect(
            lambda day: self.side_windows.show_training().play_daily(day)
        )
        DealingMessages(
            controller, area.bar, lambda: self.side_windows.show_preferences(at_bbbv_range=True)
        )
        self.pacer: Pacer | None = None
        self.competition: Competition | None = None
        self._auto_pause = AutoPause(self, controller, preferences)
        Sounds(controller, preferences, self)
        AutoRestart(self, controller, preferences)
        StorageNotices(self, controller, store, area.bar)
        self._connect_commands()
        self._connect_parts()
        self.view.setFocus()

    @cached_property
    def coach(self) -> "GameCoach":
        from qtmines.gui.main.coaching import GameCoach

        return GameCoach(self.controller, self.area)

    @cached_property
    def side_windows(self) -> "SideWindows":
        from qtmines.gui.main.side_windows import SideWindows

        parts = self.services, self.controller, self.menus
        windows = SideWindows(self, self.open_windows, *parts, self.reviewer)
        windows.hero_board_changed.connect(self.area.bar.refresh)
        windows.goal_game_requested.connect(lambda goal: self.guidance.goal_games.play(goal))
        windows.race_requested.connect(self._race)
        return windows

    @cached_property
    def analysis(self) -> "AnalysisOpener":
        from qtmines.gui.main.analysis_opener import AnalysisOpener

        parts = self.controller, self.services
        opener = AnalysisOpener(self, self.open_windows, *parts, self.menus.quit)
        opener.notice_requested.connect(self.area.bar.notify)
        opener.game_opened.connect(lambda opened: self.files.show(opened))
        return opener

    @cached_property
    def live_figures(self) -> "LiveFigures":
        from qtmines.gui.figures import LiveFigures

        live = LiveFigures(self, self.controller, self.services)
        live.panel.reshaped.connect(self.sizing.refit)
        return live

    @cached_property
    def reviewer(self) -> "BackgroundReviewer":
        from qtmines.gui.training.background_reviewer import BackgroundReviewer

        return BackgroundReviewer(self, self.store, self.jobs, self.controller)

    @cached_property
    def files(self) -> "FilesAndClipboard":
        from qtmines.gui.main.files_and_clipboard import FilesAndClipboard

        shows = self.side_windows.show_replays, self.side_windows.show_imports
        return FilesAndClipboard(
            self,
            self.controller,
            self.area.bar,
            self.jobs,
            *shows,
            lambda position: self.analysis.show(position),
        )

    def shut_down(self) -> None:
        """Saves all that is pending, and stops all that runs."""
        if self._is_closed:
            return
        self._is_closed = True
        self._auto_pause.stop()
        self.controller.close()
        self.sizing.save()
        self.open_windows.close_all()
        if "reviewer" in vars(self):  # where `cached_property` keeps it
            self.reviewer.set_held(True)
        self.jobs.stop()
        self.store.notices.listen(None)  # the command prints those that come too late to show
        self.store.finish_writing()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.menus.full_screen.setChecked(self.isFullScreen())
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif not trigger_by_physical_key(self, event):
            super().keyPressEvent(event)

    def on_drop(self, data: QMimeData) -> None:
        self.files.open_mime_data(data)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.shut_down()
        super().closeEvent(event)

    def _connect_commands(self) -> None:
        menus, controller = self.menus, self.controller
        handlers: dict[QAction, Callable[[], object]] = {
            menus.open: lambda: self.files.choose_file(),
            menus.import_replays: lambda: self.side_windows.show_imports(),
            menus.save_board: lambda: self.files.save_board(),
            menus.export_replay: lambda: self.side_windows.export_replay(self.results.latest),
            menus.copy_code: lambda: self.files.copy_code(),
            menus.copy_board: lambda: self.files.copy_board(),
            menus.paste: lambda: self.files.paste(),
            menus.back_up: lambda: self.side_windows.back_up(),
            menus.restore_backup: lambda: self.side_windows.restore_backup(),
            menus.recently_deleted: lambda: self.side_windows.show_recently_deleted(),
            menus.quit: self.close,
            menus.new_game: controller.new_game,
            menus.retry: controller.retry,
            menus.restore: controller.restore,
            menus.pause: lambda: controller.set_paused(not controller.state.is_paused),
            menus.undo: controller.undo,
            menus.custom: lambda: self.side_windows.show_custom_game(),
            menus.hero_board: lambda: self.side_windows.show_hero_board(),
            menus.statistics: lambda: self.side_windows.show_statistics(),
            menus.hint: self._hint,
            menus.previous_step: lambda: self.coach.explainer.turn(-1),
            menus.show_me: self.results.show_me,
            menus.probabilities: lambda: controller.show_chances(menus.probabilities.isChecked()),
            menus.watch: lambda: self.coach.set_watching(menus.watch.isChecked()),
            menus.review: lambda: self.side_windows.review(self.results.latest),
            menus.training: lambda: self.side_windows.show_training(),
            menus.next_goal: lambda: self.guidance.goal_games.start_next(),
            menus.daily: lambda: self.side_windows.show_training().show_daily(),
            menus.puzzles: lambda: self.side_windows.show_training().drill(None),
            menus.analysis: lambda: self.analysis.show(),
            menus.zoom_in: lambda: self.sizing.zoom(1),
            menus.zoom_out: lambda: self.sizing.zoom(-1),
            menus.zoom_reset: lambda: self.sizing.zoom(0),
            menus.full_screen: self._toggle_full_screen,
            menus.preferences: lambda: self.side_windows.show_preferences(),
            menus.how_to_play: lambda: self.side_windows.show_how_to_play(),
            menus.keys: lambda: self.side_windows.show_keys(),
            menus.about: lambda: self.side_windows.show_about(),
        }
        for level, action in menus.levels.items():
            handlers[action] = partial(controller.new_game, LEVELS[level])
        for options, action in menus.kind_options.items():
            handlers[action] = partial(controller.new_game, *options)
        for action, handler in handlers.items():
            action.triggered.connect(lambda _checked=False, do=handler: do())

    def _connect_parts(self) -> None:
        preferences, area = self.store.preferences, self.area
        area.board.header.face.clicked.connect(self.menus.new_game.trigger)
        if self.menuBar().isNativeMenuBar():
            self._auto_pause.activation_changed.connect(self.menus.set_keys_enabled)
        self.model.modelReset.connect(self.sizing.fit_a_new_board)
        self.controller.listen(self._on_game_event)
        preferences.watch(lambda: self.controller.set_rules(preferences.rules), *RULES)
        preferences.follow(TIMER_ON_LEFT, area.board.header.set_timer_on_left)
        preferences.follow(HIDE_TIMER, area.board.header.set_timer_hidden)
        preferences.follow(LIVE_FIGURES, self._switch_live_figures)
        preferences.follow(PACE_BAR, self._need_pacer)
        preferences.follow(COMPETITION, self._need_competition)

    def _on_game_event(self, event: events.GameEvent) -> None:
        match event:
            case events.KindChosen(kind) if not self.store.preferences.remembers(kind):
                self.store.preferences.remember_kind(kind)
            case events.HelpSwitched() if self.controller.state.shows_chances:
                self.coach.update_legend()
            case events.Recorded():
                self.reviewer.start_soon()
                self.open_windows.refresh_all()
            case events.RestorableChanged():
                self.open_windows.refresh_all()

    def _escape(self) -> None:
        if self.competition is not None and self.competition.pointer.escape():
            return
        if self.coach.explainer.page is not None:
            self.coach.explainer.dismiss()
        elif self.isFullScreen():
            self._toggle_full_screen()

    def _hint(self) -> None:
        if self.menus.show_me.isEnabled() and self.coach.explainer.page is None:
            self.results.show_me()
        else:
            self.coach.next_step()

    def _switch_live_figures(self, shown: bool) -> None:
        if shown or self.area.figures is not None:
            self.area.show_figures(self.live_figures.panel if shown else None)
            self.sizing.refit()

    def _need_pacer(self, is_needed: bool) -> None:
        if is_needed and self.pacer is None:
            from qtmines.gui.main.pacing import Pacer

            self.pacer = Pacer(self, self.controller, self.area, self.services, self.sizing.refit)

    def _need_competition(self, is_needed: bool) -> None:
        if is_needed and self.competition is None:
            from qtmines.gui.main.competition import Competition

            view = cast(PlayableBoardView, self.view)
            self.competition = Competition(self.controller, view, self.store.preferences)

    def _race(self, playback: "Playback") -> None:
        from qtmines.play.race import Race

        self._need_pacer(True)
        self.controller.start(race_on(Race.against(playback)))
        bring_to_front(self)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
