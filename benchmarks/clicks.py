"""From a button's release to the painted board, on 24x30, beside a plain full repaint."""

import time
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import median

from PySide6.QtCore import QEvent, QProcess
from PySide6.QtWidgets import QApplication, QTableView

from benchmarks.launch import resident_mb
from benchmarks.report import Row, percentile
from qtmines.engine.grid import Cell
from qtmines.engine.kinds import Kind, Size
from qtmines.gui.app import open_main_window
from qtmines.gui.window import MainWindow
from qtmines.play.session import Session
from qtmines.storage.preferences import ASK_NAME
from qtmines.storage.store import Store
from tests.gui.driver import press, release, run_events

_CLICKS = 1000
_FLOODS = 41
_SEEDS = count()


def _click_ms(window: MainWindow, cell: Cell) -> float:
    press(window.view, "left", cell)
    run_events(12)
    start = time.perf_counter()
    release(window.view, "left", cell)
    QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
    elapsed = time.perf_counter() - start
    run_events(12)
    return elapsed * 1000


def _begin(window: MainWindow, mines: int) -> None:
    session = Session.new(Kind(Size(24, 30, mines)), window.store.preferences.rules)
    session.rng.seed(next(_SEEDS))
    window.live.start(session)
    run_events(60)


def _clicks(window: MainWindow) -> list[float]:
    rng = Random(1)
    times: list[float] = []
    while len(times) < _CLICKS:
        _begin(window, 150)
        game = window.live.session.game
        times.append(_click_ms(window, (12, 15)))
        for cell in rng.sample(list(game.layout.numbers), 570):
            if not game.is_open(cell):
                times.append(_click_ms(window, cell))
    return times


def _floods(window: MainWindow) -> list[float]:
    """One mine: the first click deals, opens all 719 cells and wins."""
    times = []
    while len(times) < _FLOODS:
        _begin(window, 1)
        elapsed = _click_ms(window, (12, 15))
        if window.live.session.game.status.is_over:
            times.append(elapsed)
    return times


def _plain_repaint_ms(window: MainWindow) -> float:
    """QTableView's own painting, of the same model with the same delegate."""
    table = QTableView()
    table.setModel(window.live.model)
    table.setItemDelegate(window.view.delegate)
    table.setShowGrid(False)
    for header in (table.horizontalHeader(), table.verticalHeader()):
        header.hide()
        header.setMinimumSectionSize(1)
        header.setDefaultSectionSize(window.view.side)
    table.resize(window.view.width() + 4, window.view.height() + 4)
    table.show()
    run_events(300)
    times = []
    for _ in range(50):
        start = time.perf_counter()
        table.viewport().repaint()
        times.append((time.perf_counter() - start) * 1000)
    table.close()
    return median(times)


def measure() -> Iterator[Row]:
    store = Store()
    store.preferences[ASK_NAME] = False
    window = open_main_window(store)
    _begin(window, 150)
    peer = "plain full repaint", _plain_repaint_ms(window)
    for odds in ("off", "on"):
        window.commands.probabilities.setChecked(odds == "on")
        floods, click = _floods(window), percentile(_clicks(window), 0.99)
        name = f"probabilities {odds}"
        yield Row(f"Click, 99th percentile, {name}", click, "ms", *peer, "4 ms", click <= 4)
        flood = median(floods)
        yield Row(f"Whole-board flood, median, {name}", flood, "ms", *peer, "8 ms", flood <= 8)
        if odds == "off":
            first = floods[0]
            yield Row("Flood as the process's first click", first, "ms", *peer, "8 ms", first <= 8)
    (worker,) = (process.processId() for process in window.findChildren(QProcess))
    yield Row("Resident memory of a worker process", resident_mb(worker), "MB")
    window.close()
