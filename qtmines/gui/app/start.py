"""Starts the application, runs it until the window closes, and reports unexpected errors."""

import faulthandler
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from traceback import extract_tb
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QEvent,
    QObject,
    QSocketNotifier,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from qtmines.gui.main.window import MainWindow
from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.jobs import Jobs
from qtmines.play.clock import monotonic_ms
from qtmines.play.controller import Controller
from qtmines.play.modes import GameSetup
from qtmines.play.recording import Recording
from qtmines.storage.files import log_error
from qtmines.storage.store import Store
from qtmines.system.console import complain, on_stop_signals
from qtmines.system.installation import APP_ID, resource
from qtmines.system.startup import end_loading
from qtmines.text.language import tr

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
        app.file_open_requested.connect(lambda file: window.files.open_path(Path(file)))
    _quit_on_signals(app)
    end_loading()
    return app.exec()


def open_main_window(
    store: Store,
    first: "GameSetup | Recording | list[Path] | ToAnalyse | None" = None,
    new_rng: Callable[[], Random] = Random,
    now: Callable[[], int] = monotonic_ms,
) -> MainWindow:
    """Opens on the given game, on replays beside a new game, or else on the saved game.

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
    on_stop_signals(lambda *_: None)
    QSocketNotifier(wake_read, QSocketNotifier.Type.Read, app).activated.connect(
        lambda: app.exit(0)
    )


class Application(QApplication):
    """Sets the style, and takes the files that macOS hands over."""

    file_open_requested = Signal(str)
    """Finder opens a file this way, and never as an argument."""

    def __init__(self) -> None:
        # Native styles ignore a theme's palette.
        super().__init__(["qtmines", "-style", "fusion", *_command_line_files()])

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FileOpen:
            self.file_open_requested.emit(event.file())  # type: ignore[attr-defined]
            return True
        return super().event(event)


def _command_line_files() -> list[str]:
    """Lists the arguments for Qt, so that it ignores macOS's file-open event for each."""
    words = [word for word in sys.orig_argv[1:] + sys.argv if not word.startswith("-")]
    spellings = words + [os.path.abspath(word) for word in words if os.path.exists(word)]
    return [os.fsencode(word).decode(errors="replace") for word in spellings]


class ErrorReports(QObject):
    """Logs each unexpected exception once, shows the first, and lets the game go on."""

    _logged = Signal()

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = folder
        self._seen: set[object] = set()
        self._first: tuple[str, Path] | None = None
        # A dialog must not open from inside a paint, nor from another thread.
        self._logged.connect(one_shot(self, 0, self._show).start)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Serves as `sys.excepthook`."""
        place = kind, *((frame.filename, frame.lineno) for frame in extract_tb(trace)[-1:])
        if place not in self._seen:
            self._seen.add(place)
            path = log_error(self._folder, error)
            if self._first is None:
                self._first = repr(error), path
                self._logged.emit()

    def _show(self) -> None:
        from qtmines.gui.support.standard_dialogs import warn
        from qtmines.text.refusals import one_line

        if self._first is not None:
            error, path = self._first
            message = tr("Unexpected error: {error}. The details are in {path}")
            warn(QApplication.activeWindow(), message.format(error=one_line(error), path=path))
