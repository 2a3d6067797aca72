"""File › Back Up Everything and Restore, with their progress bar."""

import threading
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtmines.errors.refusal import Refusal
from qtmines.gui.support.dialogs import ProgressDialog
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.standard_dialogs import (
    choose_file_to_open,
    choose_file_to_save,
    inform,
    refuse,
    warn,
)
from qtmines.storage.backup_file import RestoreResult, restore_backup, write_backup
from qtmines.storage.database import ProgressCallback
from qtmines.storage.notices import HistoryUnavailable
from qtmines.storage.store import Store
from qtmines.text.backups import backed_up, restored
from qtmines.text.language import tr
from qtmines.text.notices import explain_notice

_STEPS = 200


def back_up_everything(window: QWidget, store: Store, jobs: Jobs) -> None:
    def start(path: Path) -> None:
        options = store.preferences.for_a_backup()
        if store.heroes.is_unread:
            warn(window, tr("The hero board cannot be read now, so no backup was made."))
            return
        work = partial(write_backup, path, store.history_file, store.heroes.entries(), options)
        dialog = TransferDialog(window, tr("Back Up Everything"), tr("Backing up…"), path)
        dialog.run(jobs, work, lambda games: inform(window, backed_up(games, path)))

    name = f"qtmines-backup-{date.today()}.zip"
    choose_file_to_save(window, tr("qtmines backups") + " (*.zip)", name, start)


def restore(window: QWidget, store: Store, jobs: Jobs, then: Callable[[], object]) -> None:
    def finish(found: RestoreResult) -> None:
        heroes = store.merge_settings(found.heroes, found.options)
        then()
        inform(window, restored(found.added, found.already_there, heroes))

    def start(path: Path) -> None:
        dialog = TransferDialog(window, tr("Restore"), tr("Restoring…"), path)
        dialog.run(jobs, partial(restore_backup, path, store.history_file), finish)

    choose_file_to_open(window, tr("qtmines backups") + " (*.zip history*.sqlite3)", start)


class _Cancelled(Exception):
    pass


class TransferDialog(ProgressDialog):
    """It stays until the work has ended, since a Cancel may come too late to stop it."""

    _advanced = Signal(int)

    def __init__(self, parent: QWidget, title: str, words: str, path: Path) -> None:
        super().__init__(parent, title, words, _STEPS)
        self._owner, self._path = parent, path
        self._is_cancelled = threading.Event()
        self._advanced.connect(self.bar.setValue)

    def run(
        self, jobs: Jobs, work: Callable[[ProgressCallback], object], then: Callable[[Any], object]
    ) -> None:
        def try_the_work() -> object:
            try:
                return work(self._advance)
            except Exception as error:
                return error

        jobs.stopped.connect(self._abandon)
        jobs.with_history(try_the_work, partial(self._end, then))
        self.open()

    def reject(self) -> None:
        self._is_cancelled.set()
        self.words.setText(tr("Cancelling…"))

    def _abandon(self) -> None:
        self._is_cancelled.set()
        self.hide()

    def _advance(self, share: float) -> None:
        """On the history's thread."""
        if self._is_cancelled.is_set():
            raise _Cancelled
        self._advanced.emit(round(share * _STEPS))

    def _end(self, then: Callable[[Any], object], outcome: object) -> None:
        self.accept()
        if isinstance(outcome, Refusal):
            refuse(self._owner, outcome, self._path.name)
        elif isinstance(outcome, HistoryUnavailable):
            warn(self._owner, explain_notice(outcome.notice))
        elif not isinstance(outcome, Exception):
            then(outcome)
        elif not isinstance(outcome, _Cancelled):
            raise outcome
