"""Progress dialogs for work that the player waits for and may cancel."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QProgressDialog, QWidget

from qtmines.errors.refusal import Refusal
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import usual_line
from qtmines.gui.support.standard_dialogs import refuse, warn
from qtmines.play.jobs import LatestJob
from qtmines.storage.database import ProgressCallback
from qtmines.storage.notices import HistoryUnavailable
from qtmines.text.language import tr
from qtmines.text.notices import explain_notice

_STEPS = 200


class ProgressDialog(QProgressDialog):
    """Stays open after `canceled` until it is accepted, since a Cancel may come too late."""

    def __init__(self, parent: QWidget, title: str, words: str, steps: int) -> None:
        super().__init__(parent, labelText=words)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.bar = QProgressBar(maximum=steps, value=0)
        """Set the value here: the dialog's own `setValue` runs a nested event loop."""
        self.bar.setAccessibleName(title)
        self.setBar(self.bar)
        self.setMinimumWidth(22 * usual_line(self))
        self.setCancelButton(None)  # or Esc would have two shortcuts, and so neither would work
        # Qt's own button would be pressed by an Enter that is still held from the file chooser.
        self.setCancelButton(button(tr("Cancel"), lambda: None))
        self.canceled.disconnect()
        if isinstance(parent, QDialog):
            parent.finished.connect(self.accept)

    def reject(self) -> None:
        self.canceled.emit()


class _Cancelled(Exception):
    pass


class FileProgressDialog(ProgressDialog):
    """Reads or writes a file on the history's thread, and tells the player if that fails."""

    _advanced = Signal(int)

    def __init__(self, parent: QWidget, title: str, words: str, path: Path) -> None:
        super().__init__(parent, title, words, _STEPS)
        self._owner, self._path = parent, path
        self._is_cancelled = threading.Event()
        self._advanced.connect(self.bar.setValue)
        self.canceled.connect(self._on_cancel)
        self.finished.connect(self._is_cancelled.set)

    def run(
        self, jobs: Jobs, work: Callable[[ProgressCallback], object], then: Callable[[Any], object]
    ) -> None:
        """Calls `then` with the result. The callback that `work` gets raises after a Cancel."""

        def result_or_error() -> object:
            try:
                return work(self._report_progress)
            except Exception as error:
                return error

        jobs.stopped.connect(self.accept)
        jobs.with_history(
            result_or_error, LatestJob(self.finished).guard(partial(self._finish, then))
        )
        self.open()

    def _on_cancel(self) -> None:
        self._is_cancelled.set()
        self.setLabelText(tr("Cancelling…"))

    def _report_progress(self, share: float) -> None:
        """Runs on the history's thread."""
        if self._is_cancelled.is_set():
            raise _Cancelled
        self._advanced.emit(round(share * _STEPS))

    def _finish(self, then: Callable[[Any], object], outcome: object) -> None:
        self.accept()
        if isinstance(outcome, Refusal):
            refuse(self._owner, outcome, self._path.name)
        elif isinstance(outcome, HistoryUnavailable):
            warn(self._owner, explain_notice(outcome.notice))
        elif not isinstance(outcome, Exception):
            then(outcome)
        elif not isinstance(outcome, _Cancelled):
            raise outcome
