"""`qtmines deleted`."""

from argparse import Namespace

from qtmines.cli.output import Failure, print_json
from qtmines.storage.store import Store
from qtmines.storage.trash import Deletion
from qtmines.text import backups as words
from qtmines.text.language import tr
from qtmines.text.tables import align


def run(options: Namespace, store: Store) -> None:
    chosen = listed = store.history.deletions()
    if options.undo is not None:
        chosen = [_numbered(options.undo, listed)]
        store.heroes.merge(store.history.deleted_heroes(options.undo))
        store.history.bring_back(options.undo)
        lines = [words.brought_back(chosen[0])]
    elif options.erase is not None or (options.erase_all and listed):
        chosen = listed if options.erase_all else [_numbered(options.erase, listed)]
        store.erase([each.number for each in chosen])
        lines = [words.erased()]
    elif listed:
        rows = [[str(each.number), *words.deletion_row(each)] for each in listed]
        lines = align([["N", *words.deletion_headings()], *rows], frozenset({0}))
    else:
        lines = [words.nothing_deleted()]
    if options.json:
        print_json([_as_json(each) for each in chosen])
    else:
        print(*lines, sep="\n")


def _numbered(number: int, listed: list[Deletion]) -> Deletion:
    for deletion in listed:
        if deletion.number == number:
            return deletion
    message = tr("There is no deletion {number} (see “qtmines deleted”)")
    raise Failure(message.format(number=number))


def _as_json(deletion: Deletion) -> dict[str, object]:
    return {
        "number": deletion.number,
        "date": deletion.date.isoformat(timespec="seconds"),
        "what": deletion.what.value,
        "count": deletion.amount,
        "from": deletion.label,
    }
