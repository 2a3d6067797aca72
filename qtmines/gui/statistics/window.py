"""The statistics window: the filters, and tabs that are each built when first shown."""

from enum import IntEnum
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from qtmines.engine.kinds import Kind
from qtmines.gui.statistics.filters import Choices, Filters
from qtmines.gui.statistics.overview import Overview
from qtmines.gui.support.dialogs import Dialog
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import usual_line
from qtmines.play.jobs import LatestJob
from qtmines.storage.history import GameFilter, PlayerFilter
from qtmines.storage.store import Store
from qtmines.text.language import tr

if TYPE_CHECKING:
    from qtmines.gui.statistics.bbbv_page import BbbvPage
    from qtmines.gui.statistics.games_page import GamesPage
    from qtmines.gui.statistics.records_page import RecordsPage
    from qtmines.gui.statistics.why_i_lose import WhyILose

    _AnyPage = Overview | GamesPage | RecordsPage | BbbvPage | WhyILose


class Tab(IntEnum):
    OVERVIEW = 0
    GAMES = 1
    RECORDS = 2
    BY_BBBV = 3
    WHY_I_LOSE = 4


class StatisticsWindow(Dialog):
    replay_requested = Signal(object, int)
    """With the places in the history of a list of games, and which of them."""
    drill_requested = Signal(object)
    """With the `Topic`."""
    studies_requested = Signal()

    def __init__(self, parent: QWidget, store: Store, jobs: Jobs, kind: Kind) -> None:
        super().__init__(parent, tr("Statistics"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._store, self._jobs = store, jobs
        self._offering = LatestJob(self.destroyed)
        self._has_imports = self._is_tab_chosen = False
        self.filters, self.tabs = Filters(kind), QTabWidget()
        self.pages: dict[Tab, _AnyPage] = {}
        self.why_i_lose: WhyILose | None = None
        self._games: GamesPage | None = None
        names = tr("Overview"), tr("Games"), tr("Records"), tr("Best by 3BV"), tr("Why I Lose")
        self._rooms: list[QVBoxLayout] = []
        for name in names:
            self._rooms.append(room := QVBoxLayout(holder := QWidget()))
            room.setContentsMargins(0, 0, 0, 0)
            self.tabs.addTab(holder, name)
        self._buttons = self.button_row()
        column = QVBoxLayout(self)
        column.setSpacing(10)
        column.addWidget(self.filters)
        column.addWidget(self.tabs)
        column.addLayout(self._buttons)
        self.overview = Overview(store.history, jobs)
        self.overview.summed.connect(self._choose_the_first_tab)
        self._add(Tab.OVERVIEW, self.overview)
        self.overview.start_reading()  # while the window is still being shown
        self._offer_choices()
        self.tabs.currentChanged.connect(self._follow_the_tab)
        self.filters.changed.connect(self._show_selection)
        self.finished.connect(self._stop_reading)
        for keys, step in (("Ctrl+Tab", 1), ("Ctrl+Shift+Tab", -1)):  # also from the filters
            QShortcut(QKeySequence(keys), self).activated.connect(partial(self._turn, step))
        line = usual_line(self)
        self.resize_within_screen(68 * line, 49 * line)

    def refresh(self) -> None:
        self._show_selection()
        self._offer_choices()

    def on_games_studied(self) -> None:
        if self.why_i_lose is not None:
            self.why_i_lose.catch_up()

    def _selection(self, tab: Tab) -> GameFilter:
        """Without the filter that the tab greys out."""
        selection = self.filters.selection()
        if tab is Tab.RECORDS:
            return selection._replace(no_flags_only=False)
        return selection._replace(player=PlayerFilter.MINE) if tab is Tab.WHY_I_LOSE else selection

    def _show_selection(self) -> None:
        for tab, page in self.pages.items():
            page.select(self._selection(tab))

    def _offer_choices(self) -> None:
        def offer(choices: Choices) -> None:
            self._has_imports = bool(choices.players)
            self.filters.offer(choices)
            if self._games is not None:
                self._games.show_origins(self._has_imports)

        history = self._store.history
        self._jobs.with_history(lambda: Choices.of(history), self._offering.guard(offer))

    def _stop_reading(self) -> None:
        self._offering.cancel()
        for page in self.pages.values():
            page.close_down()

    def _choose_the_first_tab(self, has_only_losses: bool) -> None:
        if has_only_losses and not self._is_tab_chosen:
            self.tabs.setCurrentIndex(Tab.WHY_I_LOSE)  # the overview has nothing to chart
        self._is_tab_chosen = True

    def _turn(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % len(Tab))
        self.tabs.setFocus()

    def _follow_the_tab(self, index: int) -> None:
        tab, self._is_tab_chosen = Tab(index), True
        if tab not in self.pages:
            self._add(tab, self._build(tab))
        self.filters.no_flags.setEnabled(tab is not Tab.RECORDS)
        self.filters.player.setEnabled(tab is not Tab.WHY_I_LOSE)
        for each in self._games.buttons if self._games else ():
            each.setVisible(tab is Tab.GAMES)

    def _add(self, tab: Tab, page: "_AnyPage") -> None:
        self.pages[tab] = page
        page.select(self._selection(tab))
        self._rooms[tab].addWidget(page)
        # What is built late would otherwise come after Close.
        buttons = self._games.buttons if self._games and tab is Tab.GAMES else ()
        for earlier, later in pairwise((self.tabs.tabBar(), *page.focus_order(), *buttons)):
            self.setTabOrder(earlier, later)

    def _build(self, tab: Tab) -> "_AnyPage":
        history, jobs = self._store.history, self._jobs
        if tab is Tab.WHY_I_LOSE:
            from qtmines.gui.statistics.why_i_lose import WhyILose  # it loads the solver

            self.why_i_lose = WhyILose(self._store, jobs, self._selection(tab))
            self.why_i_lose.drill_requested.connect(self.drill_requested)
            self.studies_requested.emit()
            return self.why_i_lose
        from qtmines.gui.statistics.bbbv_page import BbbvPage
        from qtmines.gui.statistics.games_page import GamesPage
        from qtmines.gui.statistics.records_page import RecordsPage

        page: GamesPage | RecordsPage | BbbvPage
        if tab is Tab.GAMES:
            page = self._games = GamesPage(history, jobs)
            page.show_origins(self._has_imports)
            page.deleted.connect(self.refresh)
            for place, each in enumerate(page.buttons):
                self._buttons.insertWidget(place, each)
        else:
            page = RecordsPage(history, jobs) if tab is Tab.RECORDS else BbbvPage(history, jobs)
        page.replay_requested.connect(self.replay_requested)
        return page
