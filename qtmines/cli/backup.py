"""`qtmines backup`."""

import sys
from argparse import Namespace
from pathlib import Path

from qtmines.cli.output import about_file
from qtmines.cli.progress import progress_of_a_task
from qtmines.storage.backup_file import write_backup
from qtmines.storage.store import Store
from qtmines.text.backups import backed_up


def run(options: Namespace, store: Store) -> None:
    if store.heroes.is_unread:
        sys.exit(2)  # a notice has said why
    path, settings = Path(options.out), (store.heroes.entries(), store.preferences.for_a_backup())
    with about_file(path), progress_of_a_task() as progress:
        games = write_backup(path, store.history_file, *settings, progress)
    print(backed_up(games, path))
