"""Holds the words for backing up, restoring, and bringing back what was deleted."""

from datetime import timedelta
from pathlib import Path

from qtmines.storage.trash import DAYS_KEPT, Deletion, DeletionType
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.refusals import one_line


def backed_up(games: int, path: Path) -> str:
    words = tr("Backed up {games}, the hero board, training progress and options to {path}")
    return words.format(games=_games(games), path=one_line(str(path)))


def restored(added: int, already_there: int, heroes: int) -> str:
    lines = (
        tr("Games added: {number}").format(number=f"{added:,}"),
        tr("Games already here: {number}").format(number=f"{already_there:,}"),
        tr("Best times added: {number}").format(number=f"{heroes:,}"),
        tr("Training progress and options are merged."),
    )
    return "\n".join(lines)


def with_undo_note(question: str) -> str:
    way = tr("You can undo this for {days} days, in File › Recently Deleted.")
    return f"{question}\n\n{way.format(days=DAYS_KEPT)}"


def deletion_headings() -> list[str]:
    return [tr("What"), tr("Deleted"), tr("Kept until")]


def deletion_row(deletion: Deletion) -> list[str]:
    until = deletion.date + timedelta(DAYS_KEPT)
    return [deleted_name(deletion), figures.date_and_time(deletion.date), f"{until:%Y-%m-%d}"]


def deleted_name(deletion: Deletion) -> str:
    if deletion.what is DeletionType.PROGRESS:
        return tr("Training progress")
    if deletion.what is DeletionType.HEROES:
        return tr("{count} best times", one="1 best time", count=deletion.amount)
    if deletion.what is DeletionType.IMPORT:
        words = tr("{games} imported from {source}")
        return words.format(games=_games(deletion.amount), source=one_line(deletion.label))
    return _games(deletion.amount)


def nothing_deleted() -> str:
    return tr("Nothing was deleted in the last {days} days.").format(days=DAYS_KEPT)


def brought_back(deletion: Deletion) -> str:
    return tr("Brought back: {what}").format(what=deleted_name(deletion))


def erased() -> str:
    return tr("It is gone for good, and from the automatic backups too.")


def _games(count: int) -> str:
    return tr("{games} games", one="1 game", count=count).format(games=f"{count:,}")
