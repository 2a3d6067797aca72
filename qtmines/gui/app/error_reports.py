"""Unexpected exceptions: logged, shown once, and survived."""

from pathlib import Path
from traceback import extract_tb
from types import TracebackType

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from qtmines.gui.support.callbacks import one_shot
from qtmines.text.language import tr


class ErrorReports(QObject):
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
        """A `sys.excepthook`."""
        from qtmines.storage.error_log import log_error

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
