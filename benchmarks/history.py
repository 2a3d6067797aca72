"""The history at scale, and seeking and reviewing in a replay."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from random import Random

from PySide6.QtWidgets import QApplication

from benchmarks.launch import QTMINES, launch_times, resident_mb
from benchmarks.report import Row
from qtmines.engine.kinds import LEVELS, Kind
from qtmines.formats.recordings import encode_recording
from qtmines.gui.app.start import open_main_window
from qtmines.gui.main.window import MainWindow
from qtmines.gui.replay.window import ReplayWindow
from qtmines.gui.statistics.window import Tab
from qtmines.storage.goals import read_path
from qtmines.storage.past_game import PastGame, addition
from qtmines.storage.statistics import Measure
from qtmines.storage.store import Store
from qtmines.training.study import study_game
from tests.careers import records_of
from tests.games import human_like_win
from tests.gui.driver import open_dialogs, run_events, wait_for

_OPENING_TARGETS_MS = {10_000: 300, 100_000: 500}
_SIZE = LEVELS["beginner-8x8"]
"""It has an STNB, which is the slowest figure to work out."""


def fill(store: Store, games: int) -> None:
    """All of one kind, which is the worst case. Half are imported, in no order of date."""
    session = human_like_win(Kind(_SIZE), seconds=10)
    game = PastGame("first", datetime.now().astimezone(), "Al", session.summary())
    store.history_file.write(addition(game, session.snapshot()))

    def copy_it(database: sqlite3.Connection) -> None:
        database.execute(
            """WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < :games),
            made AS (
                SELECT i, i > :games / 2 AS imported, 2 + i * 31 % 53 AS points,
                    60000 * iif(i > :games / 2, -:games - i * 7919 % :games, i - :games) AS shift
                FROM n
            )
            INSERT INTO games SELECT i, i, ended_at_ms + shift, player, rows, columns, mines,
                start, iif(i % 3, 'won', 'lost'), ranked, 5000 + i * 7919 % 30011, points,
                points, left_clicks + i % 17, right_clicks, chords, i % 2, paused, logic,
                click_flags, iif(imported, 1, NULL), iif(imported, 'Arbiter', ''),
                ended_at_ms + shift, NULL, restart
            FROM made, games WHERE id = 1""",
            {"games": games},
        )
        database.execute("INSERT INTO players VALUES ('Al', 1, NULL)")
        database.execute(
            "INSERT INTO recordings SELECT games.id, data, NULL FROM games, recordings "
            "WHERE recordings.id = 1 AND games.id > 1"
        )

    store.history_file.write_or_raise(copy_it)


def _fill_in_studies(store: Store) -> None:
    """Every game gets a copy of the first study that is made, as a loss, and of a timing."""
    query = """REPLACE INTO studies SELECT id, 0, iif(id % 2, 'coin-flip', 'known-mine'),
        id % 97 / 97.0, (SELECT topics FROM studies LIMIT 1), NULL, 1 FROM games"""
    store.history_file.write_or_raise(lambda database: database.execute(query))
    query = """REPLACE INTO timings SELECT games.id, 0, opening, flagging, chording, wasted, pauses,
        habits, NULL FROM games, (SELECT * FROM timings LIMIT 1)"""
    store.history_file.write_or_raise(lambda database: database.execute(query))


def _timed(name: str, most: int, start: Callable[[], object], is_done: Callable[[], object]) -> Row:
    began = time.perf_counter()
    start()
    wait_for(is_done)
    open_dialogs()[0].repaint()
    taken = (time.perf_counter() - began) * 1000
    return Row(name, taken, "ms", target=f"{most} ms", met=taken <= most)


def _statistics(window: MainWindow, name: str, most: int) -> Iterator[Row]:
    def is_open() -> bool:
        (dialog,) = open_dialogs()
        return dialog.isActiveWindow() and dialog.pages[Tab.OVERVIEW].is_up_to_date

    yield _timed(f"Statistics window {name}", most, window.menus.statistics.trigger, is_open)
    (statistics,), store = open_dialogs(), window.store
    pages = statistics.pages
    for tab in (Tab.GAMES, Tab.RECORDS, Tab.BY_BBBV):
        store.wait_for_history()
        show = partial(statistics.show_tab, tab)
        yield _timed(f"{tab.title()} {name}", most, show, lambda t=tab: pages[t].is_up_to_date)
    games = statistics.show_tab(Tab.GAMES)
    yield _timed(f"Select all {name}", most, games.table.selectAll, games.buttons[-1].isEnabled)
    wait_for(lambda: store.history.rows("SELECT id FROM studies LIMIT 1", ()))
    _fill_in_studies(store)
    show = partial(statistics.show_tab, Tab.WHY_I_LOSE)
    yield _timed(f"Why I Lose {name}", most, show, lambda: pages[Tab.WHY_I_LOSE].headline.text())
    for tab in (Tab.TODAY, Tab.SPEED, Tab.COMPARE):
        store.wait_for_history()
        show = partial(statistics.show_tab, tab)
        yield _timed(f"{tab.title()} {name}", most, show, lambda t=tab: pages[t].is_up_to_date)
    compare = pages[Tab.COMPARE]
    choose = partial(compare.presets.setCurrentText, "Flags against none")
    yield _timed(f"Compare flags against none {name}", most, choose, lambda: compare.is_up_to_date)
    for tab in (Tab.OVERVIEW, Tab.RECORDS):
        page = statistics.show_tab(tab)
        wait_for(lambda p=page: p.is_up_to_date)
        choose = partial(page.third.choose, Measure.STNB)
        yield _timed(f"{tab.title()} by STNB {name}", most, choose, lambda p=page: p.is_up_to_date)
    (game,) = store.history.games_at([1]).values()
    began = time.perf_counter()
    records_of(store, game)
    yield Row(f"Search for a new record {name}", (time.perf_counter() - began) * 1000, "ms")
    began = time.perf_counter()
    read_path(store)
    yield Row(f"Reading the path {name}", (time.perf_counter() - began) * 1000, "ms")


def _scale(games: int) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as full, tempfile.TemporaryDirectory() as empty:
        os.environ["QTMINES_HOME"] = full
        store = Store()
        fill(store, games)
        store.close()
        store = Store()
        times = launch_times({"full": (QTMINES, full), "empty": (QTMINES, empty)})
        is_unchanged = times["full"] <= times["empty"] * 1.05
        name = f"with {games:,} games"
        yield Row(
            f"Launch {name}", times["full"], "ms", "none", times["empty"], "unchanged", is_unchanged
        )
        window = open_main_window(store)
        window.controller.new_game(_SIZE)
        run_events(300)
        yield from _statistics(window, name, _OPENING_TARGETS_MS[games])
        memory = resident_mb(os.getpid(), "VmHWM")
        yield Row(f"Peak memory {name}", memory, "MB", target="200 MB", met=memory < 200)
        window.close()


def _replay() -> Iterator[Row]:
    recording = human_like_win(Kind(LEVELS["expert"]), seconds=100).snapshot()
    size = len(encode_recording(recording)) / 1000
    yield Row("Recording of 100 s of Expert", size, "KB", target="30 KB", met=size <= 30)
    start = time.process_time()
    study_game(recording)
    yield Row("Study of that game, processor time", (time.process_time() - start) * 1000, "ms")
    window = open_main_window(Store())
    start = time.perf_counter()
    window.side_windows.show_replay(recording, from_the_end=True)
    wait_for(lambda: any(replay.review.findings for replay in open_dialogs(ReplayWindow)))
    (replay,) = open_dialogs(ReplayWindow)
    review = (time.perf_counter() - start) * 1000
    yield Row("Review of that game, from the click", review, "ms", target="2 s", met=review < 2000)
    run_events(300)
    rng, slowest = Random(1), 0.0
    for _ in range(300):
        start = time.perf_counter()
        replay.clock.seek(rng.randrange(recording.elapsed_ms))
        QApplication.processEvents()
        slowest = max(slowest, (time.perf_counter() - start) * 1000)
        run_events(5)
    yield Row("Seek and paint, slowest of 300", slowest, "ms", target="16 ms", met=slowest < 16)
    replay.reject()
    window.close()


def measure() -> Iterator[Row]:
    yield from _replay()
    for games in _OPENING_TARGETS_MS:
        yield from _scale(games)
