"""The commands File › Back Up Everything and File › Restore."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.progress import FileProgressDialog
from qtmines.gui.support.standard_dialogs import (
    choose_file_to_open,
    choose_file_to_save,
    inform,
    warn,
)
from qtmines.storage.backup_file import RestoreResult, restore_backup, write_backup
from qtmines.storage.store import Store
from qtmines.text.backups import backed_up, restored
from qtmines.text.language import tr


def back_up_everything(window: QWidget, store: Store, jobs: Jobs) -> None:
    def start(path: Path) -> None:
        options = store.preferences.for_a_backup()
        if store.heroes.is_unread:
            warn(window, tr("The hero board cannot be read now, so no backup was made."))
            return
        work = partial(write_backup, path, store.history_file, store.heroes.entries(), options)
        dialog = FileProgressDialog(window, tr("Back Up Everything"), tr("Backing up…"), path)
        dialog.run(jobs, work, lambda games: inform(window, backed_up(games, path)))

    name = f"qtmines-backup-{date.today()}.zip"
    choose_file_to_save(window, tr("qtmines backups") + " (*.zip)", name, start)


def restore(window: QWidget, store: Store, jobs: Jobs, then: Callable[[], object]) -> None:
    def finish(found: RestoreResult) -> None:
        heroes = store.merge_settings(found.heroes, found.options)
        then()
        inform(window, restored(found.added, found.already_there, heroes))

    def start(path: Path) -> None:
        dialog = FileProgressDialog(window, tr("Restore"), tr("Restoring…"), path)
        dialog.run(jobs, partial(restore_backup, path, store.history_file), finish)

    choose_file_to_open(window, tr("qtmines backups") + " (*.zip history*.sqlite3)", start)
