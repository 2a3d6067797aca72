"""Starts the application, and runs it until the window closes."""

import faulthandler
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QSocketNotifier, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from qtmines.gui.app.application import Application
from qtmines.gui.app.error_reports import ErrorReports
from qtmines.gui.main.window import MainWindow
from qtmines.gui.support.jobs import Jobs
from qtmines.play.clock import monotonic_ms
from qtmines.play.controller import Controller
from qtmines.play.modes import GameSetup
from qtmines.play.recording import Recording
from qtmines.storage.store import Store
from qtmines.system.installation import APP_ID, resource
from qtmines.system.interrupts import ENDINGS
from qtmines.system.startup import end_loading
from qtmines.system.streams import complain

if TYPE_CHECKING:
    from qtmines.formats.opening import ToAnalyse


def run_app(store: Store, first: "GameSetup | Recording | list[Path] | ToAnalyse | None") -> int:
    app = QApplication.instance() or _start_qt()
    assert isinstance(app, QApplication)
    app.setApplicationName("qtmines")
    app.setDesktopFileName(APP_ID)
    app.setWindowIcon(QIcon(resource("icons", "qtmines-64.png")))
    sys.excepthook = ErrorReports(store.folder, app).report
    if sys.stderr is not None and sys.stderr is sys.__stderr__:
        faulthandler.enable()
    window = open_main_window(store, first)
    app.aboutToQuit.connect(window.shut_down)
    app.aboutToQuit.connect(store.close)  # a logout on Windows may end the process after this
    if isinstance(app, Application):
        app.file_handed_over.connect(lambda file: window.files.open_path(Path(file)))
    _quit_on_signals(app)
    end_loading()
    return app.exec()


def open_main_window(
    store: Store,
    first: "GameSetup | Recording | list[Path] | ToAnalyse | None" = None,
    new_rng: Callable[[], Random] = Random,
    now: Callable[[], int] = monotonic_ms,
) -> MainWindow:
    """On a game, replays beside a new game, or else the saved game if there is one.

    For a position, only the Analysis window shows, until a game is asked for there.
    """
    preferences, jobs = store.preferences, Jobs(store)
    controller = Controller(
        jobs, store, store.saved_game, preferences.kind, preferences.rules, new_rng, now
    )
    window = MainWindow(store, controller, jobs)
    if first is None and (saved := store.saved_game.claim()):
        controller.resume_saved(saved)
    else:
        controller.start(first if isinstance(first, GameSetup) else GameSetup(preferences.kind))
    window.sizing.restore()
    if first is None or isinstance(first, GameSetup | Recording | list):
        window.show()
    else:
        window.analysis.show(first)
    if isinstance(first, Recording | list):
        window.side_windows.show_replays(first if isinstance(first, list) else [first])
    return window


def _start_qt() -> QApplication:
    def stop_before_the_abort(kind: QtMsgType, _context: object, _message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            from qtmines.gui.app.diagnosis import explain_failed_start

            complain(explain_failed_start())
            os._exit(2)

    before = qInstallMessageHandler(stop_before_the_abort)
    app = Application()
    qInstallMessageHandler(before)
    return app


def _quit_on_signals(app: QApplication) -> None:
    """A logout or Ctrl+C saves the game, as closing the window does."""
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return
    # Python sees a signal only while it runs; the pipe wakes the event loop, with no timer.
    wake_read, wake_write = os.pipe()
    os.set_blocking(wake_write, False)
    signal.set_wakeup_fd(wake_write)
    for number in (signal.SIGINT, *ENDINGS):
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
    QSocketNotifier(wake_read, QSocketNotifier.Type.Read, app).activated.connect(
        lambda: app.exit(0)
    )
