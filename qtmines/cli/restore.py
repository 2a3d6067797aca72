"""`qtmines restore`."""

from argparse import Namespace
from pathlib import Path

from qtmines.cli.output import about_file, print_json
from qtmines.cli.progress import progress_of_a_task
from qtmines.storage.backup_file import restore_backup
from qtmines.storage.store import Store
from qtmines.system.interrupts import interrupts_held_back
from qtmines.text.backups import restored


def run(options: Namespace, store: Store) -> None:
    path = Path(options.file)
    with about_file(path), progress_of_a_task() as progress:
        found = restore_backup(path, store.history_file, progress)
    with interrupts_held_back():
        heroes = store.merge_settings(found.heroes, found.options)
    if options.json:
        print_json({"added": found.added, "already_there": found.already_there, "heroes": heroes})
    else:
        print(restored(found.added, found.already_there, heroes))
