"""Runs the commands that keep data safe: `backup`, `restore` and `deleted`."""

import sys
from argparse import Namespace
from pathlib import Path

from qtmines.cli.output import Failure, naming_file, percent_bar, print_json
from qtmines.storage.backup_file import restore_backup, write_backup
from qtmines.storage.store import Store
from qtmines.storage.trash import Deletion
from qtmines.system.console import uninterrupted
from qtmines.terminal.display import draw_table
from qtmines.text import backups as words
from qtmines.text.backups import backed_up, restored
from qtmines.text.language import tr


def run_backup(options: Namespace, store: Store) -> None:
    if store.heroes.is_unread:
        sys.exit(2)  # a notice has said why
    path, settings = Path(options.out), (store.heroes.entries(), store.preferences.for_a_backup())
    with naming_file(path), percent_bar() as progress:
        games = write_backup(path, store.history_file, *settings, progress)
    print(backed_up(games, path))


def run_restore(options: Namespace, store: Store) -> None:
    path = Path(options.file)
    with naming_file(path), percent_bar() as progress:
        found = restore_backup(path, store.history_file, progress)
        with uninterrupted():
            heroes = store.merge_settings(found.heroes, found.options)
    if options.json:
        print_json({"added": found.added, "already_there": found.already_there, "heroes": heroes})
    else:
        print(restored(found.added, found.already_there, heroes))


def run_deleted(options: Namespace, store: Store) -> None:
    chosen = listed = store.history.deletions()
    if options.undo is not None:
        chosen = [_find_deletion(options.undo, listed)]
        store.heroes.merge(store.history.deleted_heroes(options.undo))
        store.history.bring_back(options.undo)
        text = words.brought_back(chosen[0])
    elif options.erase is not None or (options.erase_all and listed):
        chosen = listed if options.erase_all else [_find_deletion(options.erase, listed)]
        store.erase([each.number for each in chosen])
        text = words.erased()
    elif listed:
        rows = [[str(each.number), *words.deletion_row(each)] for each in listed]
        text = draw_table([["N", *words.deletion_headings()], *rows], {0})
    else:
        text = words.nothing_deleted()
    if options.json:
        print_json([_deletion_json(each) for each in chosen])
    else:
        print(text)


def _find_deletion(number: int, listed: list[Deletion]) -> Deletion:
    for deletion in listed:
        if deletion.number == number:
            return deletion
    message = tr("There is no deletion {number} (see “qtmines deleted”)")
    raise Failure(message.format(number=number))


def _deletion_json(deletion: Deletion) -> dict[str, object]:
    return {
        "number": deletion.number,
        "date": deletion.date.isoformat(timespec="seconds"),
        "what": deletion.what.value,
        "count": deletion.amount,
        "from": deletion.label,
    }
