"""Unexpected exceptions: logged, shown once, and survived."""

from pathlib import Path
from traceback import extract_tb
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from qtmines.text.language import tr


class ErrorReports(QObject):
    _logged = Signal(str, str)

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = folder
        self._seen: set[object] = set()
        self._has_shown_one = False
        # Queued, since a dialog must not open from inside a paint, nor from another thread.
        self._logged.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """A `sys.excepthook`."""
        from qtmines.storage.error_log import log_error

        place = kind, *((frame.filename, frame.lineno) for frame in extract_tb(trace)[-1:])
        if place not in self._seen:
            self._seen.add(place)
            self._logged.emit(repr(error), str(log_error(self._folder, error)))

    def _show(self, error: str, path: str) -> None:
        from qtmines.gui.dialogs.messages import warn
        from qtmines.text.refusals import one_line

        if not self._has_shown_one:
            self._has_shown_one = True
            message = tr("Unexpected error: {error}. The details are in {path}")
            warn(QApplication.activeWindow(), message.format(error=one_line(error), path=path))
