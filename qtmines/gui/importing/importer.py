"""Runs imports in a process of their own, one after another."""

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import cast

from PySide6.QtCore import QObject, Signal

from qtmines.errors.refusal import Cause, Refusal
from qtmines.gui.support.worker import Worker
from qtmines.play.jobs import Job
from qtmines.storage.importing import ImportReport, import_replays
from qtmines.storage.preferences import NAME
from qtmines.storage.store import Store
from qtmines.text.language import tr
from qtmines.text.notices import explain_notice
from qtmines.text.refusals import explain_refusal


class Importer(QObject):
    """Runs the imports. One that is started while another runs is added to the same report."""

    advanced = Signal()
    ended = Signal()

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self._store = store
        self._worker = Worker(self, stays_ready=False)
        self._waiting: deque[Sequence[Path]] = deque()
        self.report = ImportReport()
        self.is_running = False
        self.why_stopped = ""
        """It is empty if the import reached its end."""

    def start(self, paths: Sequence[Path]) -> None:
        self._waiting.append(paths)
        if not self.is_running:
            self.report, self.is_running = ImportReport(), True
            self.advanced.emit()
            self._start_next()

    def cancel(self) -> None:
        """The process is killed, which costs only the games that it had yet to commit."""
        if self.is_running:
            self._end(_how_to_finish())

    def clear_report(self) -> None:
        if not self.is_running:
            self.report = ImportReport()

    def _start_next(self, _result: None = None) -> None:
        if self.report.stopped_by is not None:
            self._end(explain_notice(self.report.stopped_by))
        elif self._waiting:
            arguments = self._waiting.popleft(), self._store.folder, self._store.preferences[NAME]
            on_progress = cast(Callable[[float], None], self._on_progress)
            self._worker.run(
                Job(import_replays, arguments, self._start_next, self._on_refusal, on_progress)
            )
        else:
            self._end("")

    def _on_progress(self, news: ImportReport) -> None:
        self.report.take(news)
        for notice in news.notices:
            self._store.notices.report(notice)
        self.advanced.emit()

    def _on_refusal(self, refusal: Refusal) -> None:
        has_died = refusal.cause is Cause.WORKER_STOPPED
        self._end(_how_to_finish() if has_died else explain_refusal(refusal))

    def _end(self, why: str) -> None:
        self._waiting.clear()
        self._worker.stop()
        self.is_running, self.why_stopped = False, why
        self.ended.emit()


def _how_to_finish() -> str:
    return tr("The games imported so far are kept; import again to finish.")
