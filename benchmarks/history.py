"""The history at scale, and seeking and reviewing in a replay."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from random import Random

from PySide6.QtWidgets import QApplication

from benchmarks.launch import QTMINES, launch_times, resident_mb
from benchmarks.report import Row
from qtmines.engine.kinds import LEVELS, Kind
from qtmines.formats.recordings import encode_recording
from qtmines.gui.app import open_main_window
from qtmines.gui.replay.window import ReplayWindow
from qtmines.play.playback import Playback
from qtmines.storage.history import PastGame
from qtmines.storage.store import Store
from tests.games import human_like_win
from tests.gui.driver import run_events

_OPENING_TARGETS_MS = {10_000: 300, 100_000: 1000}


def _fill(store: Store, games: int) -> None:
    """All of one kind, which is the worst case for the statistics window."""
    session = human_like_win(Kind(LEVELS["beginner"]), seconds=10)
    game = PastGame("first", datetime.now().astimezone(), "Al", session.summary())
    store.history.add(game, session.snapshot())
    with closing(sqlite3.connect(store.folder / "history.sqlite3")) as database, database:
        database.execute(
            """WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
            INSERT INTO games SELECT i, i, ended_at_ms + i * 60000, player, rows, columns, mines,
                start, iif(i % 3, 'won', 'lost'), ranked, 5000 + i * 7919 % 30011, bbbv,
                bbbv_solved, left_clicks + i % 17, right_clicks, chords, i % 2, paused
            FROM n, games WHERE id = 1""",
            (games,),
        )
        database.execute(
            "INSERT INTO recordings SELECT games.id, data FROM games, recordings "
            "WHERE recordings.id = 1 AND games.id > 1"
        )


def _scale(games: int) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as full, tempfile.TemporaryDirectory() as empty:
        os.environ["QTMINES_HOME"] = full
        store = Store()
        _fill(store, games)
        times = launch_times({"full": (QTMINES, full), "empty": (QTMINES, empty)})
        is_unchanged = times["full"] <= times["empty"] * 1.05
        name = f"with {games:,} games"
        yield Row(
            f"Launch {name}", times["full"], "ms", "none", times["empty"], "unchanged", is_unchanged
        )
        window = open_main_window(store)
        run_events(300)
        start = time.perf_counter()
        window.commands.statistics.trigger()
        while QApplication.activeWindow() in (None, window):
            QApplication.processEvents()
        QApplication.activeWindow().repaint()
        opening, most = (time.perf_counter() - start) * 1000, _OPENING_TARGETS_MS[games]
        yield Row(
            f"Statistics window {name}", opening, "ms", target=f"{most} ms", met=opening <= most
        )
        memory = resident_mb(os.getpid(), "VmHWM")
        yield Row(f"Peak memory {name}", memory, "MB", target="200 MB", met=memory < 200)
        window.close()


def _replay() -> Iterator[Row]:
    recording = human_like_win(Kind(LEVELS["expert"]), seconds=100).snapshot()
    size = len(encode_recording(recording)) / 1000
    yield Row("Recording of 100 s of Expert", size, "KB", target="30 KB", met=size <= 30)
    window = open_main_window(Store())
    start = time.perf_counter()
    replay = ReplayWindow(window, Playback(recording), window.appearance)
    replay.begin(from_the_end=True)
    replay.show()
    while not replay.review.findings:
        run_events(5)
    review = (time.perf_counter() - start) * 1000
    yield Row("Review of that game, from the click", review, "ms", target="2 s", met=review < 2000)
    run_events(300)
    rng, slowest = Random(1), 0.0
    for _ in range(300):
        start = time.perf_counter()
        replay.transport.seek(rng.randrange(recording.elapsed_ms))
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
