"""The main window: it builds the parts, and connects each command to the part that does it."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6 import QtCore
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from qtmines.engine.kinds import Start
from qtmines.gui.actions import Actions
from qtmines.gui.appearance import Appearance
from qtmines.gui.board.playable_view import PlayableBoardView
from qtmines.gui.live.auto_restart import AutoRestart
from qtmines.gui.live.autosave import Autosave
from qtmines.gui.live.game import LiveGame
from qtmines.gui.live.new_games import NewGames
from qtmines.gui.live.results import Results
from qtmines.gui.live.status import StatusDisplay
from qtmines.gui.live.storage_news import StorageNews
from qtmines.gui.live.take_back import TakeBack
from qtmines.gui.options import Options
from qtmines.gui.play_area import PlayArea
from qtmines.gui.qt_names import set_options
from qtmines.gui.sizing import Sizing
from qtmines.gui.timers import one_shot
from qtmines.play.session import Session
from qtmines.storage.preferences import AUTO_RESTART, THEME
from qtmines.storage.store import Result, Store

if TYPE_CHECKING:
    from qtmines.gui.exchange import Exchange
    from qtmines.gui.live.coach import Coach
    from qtmines.gui.live.dealer import Dealer
    from qtmines.gui.live.probabilities import Probabilities
    from qtmines.gui.other_windows import OtherWindows

_READY_THE_DEALER_AFTER_MS = 100


class MainWindow(QMainWindow):
    """The parts that a plain game does not need are imported and built on first use."""

    def __init__(self, store: Store, session: Session) -> None:
        super().__init__()
        self.store = store
        self.appearance = appearance = Appearance(store.preferences[THEME], self)
        self.live = live = LiveGame(session, self)
        self.commands = commands = Actions(self)
        self.view = PlayableBoardView(live.model, appearance, live)
        self.area = area = PlayArea(self.view, appearance)
        self.setCentralWidget(area)
        self.setAcceptDrops(True)
        set_options(self, contextMenuPolicy="PreventContextMenu")
        self.sizing = Sizing(self, area, store.preferences)
        self.options = Options(store.preferences, live, area, commands, appearance, self.sizing)
        self.new_games = NewGames(self, live, store.preferences, commands)
        self.autosave = Autosave(live, store.saved_game)
        self.status = StatusDisplay(self, live, area, commands, store, appearance)
        self.results = Results(live, store, area.bar, commands)
        self._take_back = TakeBack(live, self.results, area.bar, commands.take_back)
        self._auto_restart = AutoRestart(live, self.new_games.again)
        self._dealer_timer = one_shot(self, _READY_THE_DEALER_AFTER_MS, self._ready_the_dealer)
        self._was_paused_by_minimising = False
        self._is_closed = False
        StorageNews(self, live, store.notices, area.bar)
        self._connect_commands()
        self._connect_parts()
        self.options.apply()
        self.sizing.restore()
        live.start(session)
        self.view.setFocus()

    @cached_property
    def coach(self) -> "Coach":
        from qtmines.gui.live.coach import Coach

        coach = Coach(self.live, self.view, self.area.bar)
        coach.watching_changed.connect(self.commands.watch.setChecked)
        return coach

    @cached_property
    def dealer(self) -> "Dealer":
        from qtmines.gui.live.dealer import Dealer

        return Dealer(self.live, self.area.bar)

    @cached_property
    def probabilities(self) -> "Probabilities":
        from qtmines.gui.live.probabilities import Probabilities

        return Probabilities(self.live, self.area.bar)

    @cached_property
    def others(self) -> "OtherWindows":
        from qtmines.gui.other_windows import OtherWindows

        return OtherWindows(self, self.store, self.live, self.commands, self.appearance)

    @cached_property
    def exchange(self) -> "Exchange":
        from qtmines.gui.exchange import Exchange

        return Exchange(self, self.live, self.area.bar, self.others)

    def _connect_commands(self) -> None:
        commands, live = self.commands, self.live
        doers: dict[QAction, Callable[[], object]] = {
            commands.open: lambda: self.exchange.choose_file(),
            commands.save_board: lambda: self.exchange.save_board(),
            commands.export_replay: lambda: self.exchange.export_replay(self.results.latest),
            commands.copy_code: lambda: self.exchange.copy_code(),
            commands.copy_board: lambda: self.exchange.copy_board(),
            commands.paste: lambda: self.exchange.paste(),
            commands.quit: self.close,
            commands.pause: lambda: live.set_paused(not live.session.is_paused),
            commands.undo: self._undo,
            commands.hero_board: lambda: self.others.show_hero_board(),
            commands.statistics: lambda: self.others.show_statistics(),
            commands.hint: lambda: self.coach.hint(),
            commands.watch: lambda: self.coach.set_watching(commands.watch.isChecked()),
            commands.review: lambda: self.others.review(self.results.latest),
            commands.zoom_in: lambda: self.sizing.zoom(1),
            commands.zoom_out: lambda: self.sizing.zoom(-1),
            commands.zoom_reset: lambda: self.sizing.zoom(0),
            commands.full_screen: self._toggle_full_screen,
            commands.preferences: lambda: self.others.ask_preferences(self.options.change),
            commands.how_to_play: lambda: self.others.show_how_to_play(),
            commands.keys: lambda: self.others.show_keys(),
            commands.about: lambda: self.others.show_about(),
        }
        for action, doer in doers.items():
            action.triggered.connect(doer)
        commands.probabilities.toggled.connect(self._show_probabilities)

    def _connect_parts(self) -> None:
        self.appearance.language_changed.connect(self.commands.translate)
        self.area.panel.header.face.clicked.connect(self.commands.new_game.trigger)
        self.live.deal_needed.connect(lambda: self.dealer.deal_for_the_first_click())
        self.view.has_news.connect(self.area.bar.notify)
        self.live.replaced.connect(self._suit_the_new_game)
        self.live.state_changed.connect(self._pause_while_minimised)  # a deal can end meanwhile
        self.results.shown.connect(self._after_result)
        self.results.stored.connect(self._after_storing)

    def _suit_the_new_game(self, old: Session) -> None:
        if self.live.session.recording.kind.start is Start.NO_GUESS:
            self._dealer_timer.start()
        # Odds that were on only to analyse a position must not cost the next game its rank.
        if self.live.session.is_analysis or old.is_analysis:
            self.commands.probabilities.setChecked(self.live.session.is_analysis)
        self.sizing.fit_a_new_board()

    def _show_probabilities(self, shown: bool) -> None:
        self.probabilities.set_on(shown)
        self.sizing.show_line(self.area.legend, shown)

    def _undo(self) -> None:
        self.results.settle()  # an undone loss stays a loss
        self.live.undo()

    def _after_result(self, _result: Result) -> None:
        self.commands.review.setEnabled(True)
        if self.store.preferences[AUTO_RESTART]:
            self._auto_restart.count_down()

    def _after_storing(self, result: Result) -> None:
        if not self._is_closed and (result.rank is not None or self._is_built("others")):
            self.others.take_in(result)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ QtCore.Qt.WindowState.WindowFullScreen)

    def _ready_the_dealer(self) -> None:
        if not self._is_closed:
            self.dealer.get_ready()

    def _pause_while_minimised(self) -> None:
        if self.isMinimized() and self.live.session.clock.is_running:
            self._was_paused_by_minimising = True
            self.live.set_paused(True)
        elif not self.isMinimized() and self._was_paused_by_minimising:
            self._was_paused_by_minimising = False
            self.live.set_paused(False)

    def _is_built(self, part: str) -> bool:
        return part in vars(self)  # where `cached_property` keeps it

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.commands.full_screen.setChecked(self.isFullScreen())
            self._pause_while_minimised()
            self.live.cancel_gesture()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(QtCore.Qt.DropAction.CopyAction)
        event.accept()
        self.exchange.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.put_away()
        super().closeEvent(event)

    def put_away(self) -> None:
        """Save all that is pending, and stop all that runs."""
        from qtmines.gui.jobs import Worker

        if self._is_closed:
            return
        self._is_closed = True
        self.results.settle()
        self._take_back.let_go()
        self._auto_restart.cancel()
        self.live.set_paused(True)
        self.autosave.save_now()
        self.sizing.save()
        if self._is_built("others"):
            self.others.close_all()
        for worker in self.findChildren(Worker):
            worker.stop()
        self.store.close()
