"""Puts storage's notices about damaged or unwritable files into words."""

from qtmines.storage.notices import IoFailure, Notice, Recovery, StorageProblem
from qtmines.storage.saved_game import MOST_ACTIONS, MOST_INPUTS
from qtmines.text.figures import date_and_time
from qtmines.text.language import join_sentences, tr


def explain_notice(notice: Notice) -> str:
    return _messages()[notice.problem].format(
        path=notice.path,
        cause=_causes()[notice.io_failure or IoFailure.DISK_ERROR],
        recovery=_what_came_back(notice.recovery) if notice.recovery else "",
        inputs=f"{MOST_INPUTS:,}",
        actions=f"{MOST_ACTIONS:,}",
    )


def _what_came_back(recovery: Recovery) -> str:
    if recovery.backup_date is None:
        words = tr(
            "It had no backup. Games that could still be read: {games}. Other games, and some "
            "training progress, may be missing."
        )
    elif recovery.is_whole:
        words = tr(
            "It is restored from the backup of {date}. All your games ({games}) and your training "
            "progress are back."
        )
    else:
        words = tr(
            "It is restored from the backup of {date}. Games that are back: {games}, of which "
            "newer than the backup: {newer}. Other games or training since then may be missing."
        )
    date = recovery.backup_date and date_and_time(recovery.backup_date)
    words = words.format(date=date, games=f"{recovery.games:,}", newer=f"{recovery.newer_games:,}")
    if recovery.lost_replays:
        lost = tr("Games that are back without their replay: {number}.")
        return join_sentences(words, lost.format(number=f"{recovery.lost_replays:,}"))
    return words


def _causes() -> dict[IoFailure, str]:
    return {
        IoFailure.HELD: tr("another program or window is holding the file"),
        IoFailure.FULL: tr("the disk is full"),
        IoFailure.READ_ONLY: tr("the disk is read-only"),
        IoFailure.NO_PERMISSION: tr("it is read-only, or you have no permission"),
        IoFailure.NOT_A_FOLDER: tr("a file stands where a folder should be"),
        IoFailure.NOT_A_FILE: tr("it is a folder"),
        IoFailure.DISK_ERROR: tr("the disk reported an error"),
    }


def _messages() -> dict[StorageProblem, str]:
    return {
        StorageProblem.CANNOT_SAVE: tr(
            "qtmines cannot save in {path}: {cause}. "
            "You can play on. What is new is saved as soon as that is possible, but is lost if you "
            "quit before then."
        ),
        StorageProblem.CANNOT_WRITE: tr(
            "qtmines cannot write to {path}: {cause}. Nothing was changed."
        ),
        StorageProblem.CANNOT_BACK_UP: tr(
            "qtmines cannot back up {path}: {cause}. The older backups stay until it can."
        ),
        StorageProblem.CANNOT_READ: tr(
            "qtmines cannot read {path}: {cause}. It is left untouched."
        ),
        StorageProblem.SAVE_PUT_OFF: tr(
            "qtmines cannot write to {path}: {cause}. "
            "Nothing is lost: what is new is kept apart, and will be merged in later."
        ),
        StorageProblem.IMPORT_STOPPED: tr(
            "qtmines cannot write to {path}: {cause}. "
            "The games imported so far are kept; import again to finish."
        ),
        StorageProblem.FROM_NEWER_VERSION: tr(
            "{path} comes from a newer qtmines. It is left untouched, and nothing is saved to it."
        ),
        StorageProblem.SETTINGS_DAMAGED: tr(
            "The settings file was damaged. Your hero board is whole, and what could be saved of "
            "your settings is restored. The damaged file is kept as {path}"
        ),
        StorageProblem.HEROES_IN_DOUBT: tr(
            "The settings file or its backup was damaged. What could be saved is restored, but "
            "some hero entries may be missing or wrong. What was there is kept as {path}"
        ),
        StorageProblem.SETTINGS_NOT_REPAIRED: tr(
            "{path} is damaged, and cannot be repaired now: {cause}. "
            "What could be saved of your settings and hero board is in use."
        ),
        StorageProblem.SETTINGS_MISSING: tr(
            "The settings file was missing, and is restored from {path}. "
            "To start afresh, delete both."
        ),
        StorageProblem.PENDING_DAMAGED: tr(
            "A game or setting that was waiting to be stored is damaged. It is set aside as {path}"
        ),
        StorageProblem.SAVED_GAME_DAMAGED: tr(
            "Your unfinished game was damaged and cannot be resumed. It is set aside as {path}"
        ),
        StorageProblem.SAVED_GAME_TOO_LONG: tr(
            "Your unfinished game is too long to resume: the limit is {inputs} inputs, of which "
            "{actions} may be presses and releases. It is set aside as {path}"
        ),
        StorageProblem.HISTORY_DAMAGED: tr(
            "The game history was damaged. {recovery} The damaged file is kept as {path}"
        ),
        StorageProblem.HISTORY_MISSING: tr(
            "The game history was missing. {recovery} To start afresh, delete {path} as well."
        ),
        StorageProblem.HISTORY_NOT_REPAIRED: tr(
            "The game history {path} is damaged, and cannot be repaired now: {cause}. "
            "New games are kept apart until it can."
        ),
    }
