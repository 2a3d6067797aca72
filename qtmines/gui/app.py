"""Starts the application, and runs it until the window closes."""

import faulthandler
import gc
import os
import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QSocketNotifier, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from qtmines.gui.error_reports import ErrorReports
from qtmines.gui.window import MainWindow
from qtmines.installation import APP_ID, resource
from qtmines.play.recording import Recording
from qtmines.play.session import Session
from qtmines.storage.store import Store

if TYPE_CHECKING:
    from qtmines.formats.opening import Opened


def run_app(store: Store, first: "Session | Opened | None") -> int:
    app = QApplication.instance() or _start_qt()
    assert isinstance(app, QApplication)
    app.setApplicationName("qtmines")
    app.setDesktopFileName(APP_ID)
    app.setWindowIcon(QIcon(resource("icons", "qtmines-64.png")))
    sys.excepthook = ErrorReports(store.folder, app).report
    if sys.stderr is not None and sys.stderr is sys.__stderr__:
        faulthandler.enable()
    window = open_main_window(store, first)
    app.aboutToQuit.connect(window.put_away)
    _quit_on_signals(app)
    gc.freeze()  # later collections need not walk all that has been loaded
    gc.enable()
    return app.exec()


def open_main_window(store: Store, first: "Session | Opened | None" = None) -> MainWindow:
    preferences = store.preferences
    if isinstance(first, Session):
        session = first
        preferences.remember_kind(session.recording.kind)
    elif first is None and (saved := store.saved_game.claim()):
        session = Session(saved)
    else:
        session = Session.new(preferences.kind, preferences.rules)
    window = MainWindow(store, session)
    if not isinstance(first, Session | Recording | None):
        window.exchange.show(first)  # before the window shows, so that it has the right size
    window.show()
    if isinstance(first, Recording):
        window.exchange.show(first)
    return window


def _start_qt() -> QApplication:
    def stop_before_the_abort(kind: QtMsgType, _context: object, _message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            from qtmines.gui.diagnosis import explain_failed_start

            print(f"qtmines: {explain_failed_start()}", file=sys.stderr, flush=True)
            os._exit(2)

    before = qInstallMessageHandler(stop_before_the_abort)
    app = QApplication(["qtmines", "-style", "fusion"])  # native styles ignore a theme's palette
    qInstallMessageHandler(before)
    return app


def _quit_on_signals(app: QApplication) -> None:
    """A logout or Ctrl+C saves the game, as closing the window does."""
    import signal

    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return
    # Python sees a signal only while it runs; the pipe wakes the event loop, with no timer.
    wake_read, wake_write = os.pipe()
    os.set_blocking(wake_write, False)
    signal.set_wakeup_fd(wake_write)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
    QSocketNotifier(wake_read, QSocketNotifier.Type.Read, app).activated.connect(
        lambda: app.exit(0)
    )
