"""Between the game window and the Analysis window, which is never open beside a ranked game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTableView, QWidget

from qtmines.engine.board import View, without_loss
from qtmines.engine.game import Status
from qtmines.engine.sketch import Sketch
from qtmines.formats.opening import ToAnalyse
from qtmines.formats.screenshots import sketch_of
from qtmines.gui.analysis.document import SketchDocument
from qtmines.gui.analysis.window import AnalysisWindow
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.standard_dialogs import ask, inform, refuse
from qtmines.play import events
from qtmines.play.advice import game_from
from qtmines.play.controller import Controller
from qtmines.play.jobs import Job, LatestJob
from qtmines.play.modes import GameSetup
from qtmines.storage.saved_game import games_showing, mark_as_analysed
from qtmines.storage.store import Store
from qtmines.text.language import tr
from qtmines.text.names import game_was_analysed

_PUBLIC_NAME = "board"


class AnalysisOpener(QObject):
    has_news = Signal(object)
    """Carries a function that gives the words."""
    opened_for_the_game = Signal(object)

    def __init__(
        self,
        game_window: QWidget,
        controller: Controller,
        appearance: Appearance,
        store: Store,
        jobs: Jobs,
        quit_action: QAction,
    ) -> None:
        super().__init__(game_window)
        self.window: AnalysisWindow | None = None
        self._game_window, self._controller, self._jobs = game_window, controller, jobs
        self._saves = store.saves
        self._document = SketchDocument(self)
        self._document.changed.connect(self._charge_the_game_shown)
        self._build = partial(
            AnalysisWindow, self._document, appearance, store.preferences, jobs, quit_action
        )
        self._game_board = game_window.findChild(QTableView, _PUBLIC_NAME)
        self._last_game: Sketch | None = None
        self._dealing = LatestJob()
        controller.listen(self._follow)
        appearance.language_changed.connect(self._rebuild)

    def show(self, source: ToAnalyse | None = None) -> None:
        """With nothing given, on the game if it has moved on, and else as it was left."""
        allow = partial(self._controller.allow_analysis, partial(self._open, source))
        position = _position_in(source)

        def go_on() -> None:
            if position:
                mark_as_analysed(position, self._saves)
            allow()

        # A game that is saved, or in another process, is known by its position.
        is_recognised = (
            position and self._game_window.isVisible() and games_showing(position, self._saves)
        )
        if self._controller.analysis_costs_a_rank or is_recognised:
            question = tr(
                "With the Analysis window open, your unfinished game will become practice. It will "
                "not be ranked, and a daily board will count as not won."
            )
            ask(self._game_window, question, (tr("Open Analysis"), go_on))
        else:
            allow()

    def close(self) -> None:
        if self.window is not None:
            self.window.reject()

    def _charge_the_game_shown(self) -> None:
        if self.window is not None and mark_as_analysed(
            self._document.sketch.sure_view, self._saves
        ):
            inform(self.window, game_was_analysed())

    def _open(self, source: ToAnalyse | None) -> None:
        board = self._controller.board
        game = Sketch(without_loss(board.view()), board.size.mines)
        if (
            source is None
            and self._controller.state.status is not Status.READY
            and game != self._last_game
        ):
            source = self._last_game = game
        if source is not None:
            self._document.open(source)
        window = self.window or self._new_window()
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.show()
        window.raise_()
        window.activateWindow()
        self._charge_the_game_shown()

    def _new_window(self) -> AnalysisWindow:
        window = self.window = self._build()
        window.finished.connect(self._forget)
        window.play_requested.connect(self._play_from_here)
        window.new_game_requested.connect(lambda: self._leave(self._controller.new_game))
        window.game_opened.connect(
            lambda opened: self._leave(partial(self.opened_for_the_game.emit, opened))
        )
        if self._game_board is not None and not self._game_window.isVisible():
            # Standing alone, it is the window that scripts look for.
            self._game_board.setObjectName("")
            window.view.setObjectName(_PUBLIC_NAME)
        return window

    def _forget(self) -> None:
        self._dealing.cancel()
        if self.window is not None and self._game_board is not None:
            self.window.view.setObjectName("analysis-board")
            self._game_board.setObjectName(_PUBLIC_NAME)
        self.window = None

    def _rebuild(self) -> None:
        if (old := self.window) is not None:
            geometry = old.saveGeometry()
            self.close()
            window = self._new_window()
            window.restoreGeometry(geometry)
            window.show()

    def _play_from_here(self) -> None:
        def start(setup: GameSetup) -> None:
            self._leave(partial(self._controller.start, setup))

        if (window := self.window) is not None:
            arguments = self._document.sketch, self._controller.new_rng()
            self._dealing.run(
                self._jobs.run, Job(game_from, arguments, start, partial(refuse, window))
            )

    def _leave(self, begin: Callable[[], object]) -> None:
        """The game window comes first, or closing the only window would end the program."""
        self._game_window.setWindowState(
            self._game_window.windowState() & ~Qt.WindowState.WindowMinimized
        )
        self._game_window.show()
        self.close()
        begin()
        self._game_window.activateWindow()

    def _follow(self, event: events.GameEvent) -> None:
        if (
            isinstance(event, events.Began | events.SiblingBegan)
            and self.window
            and self._controller.analysis_costs_a_rank
        ):
            self.close()
            self.has_news.emit(lambda: tr("Analysis is closed while a ranked game runs."))


def _position_in(source: ToAnalyse | None) -> View | None:
    if isinstance(source, Sketch):
        return source.sure_view
    return sketch_of(source.reading).sure_view if source and source.reading else None
