"""The words for trouble with stored data."""

from qtmines.storage.notices import Notice, Trouble
from qtmines.text.language import tr


def explain_notice(notice: Notice) -> str:
    messages = {
        Trouble.CANNOT_SAVE: tr(
            "qtmines cannot save in {path}: the disk may be full or read-only. "
            "You can play on, but new times and settings may not be kept."
        ),
        Trouble.FROM_NEWER_VERSION: tr(
            "{path} comes from a newer qtmines. It is left untouched, and nothing is saved to it."
        ),
        Trouble.SETTINGS_DAMAGED: tr(
            "The settings file was damaged. What could be saved of your settings and hero board "
            "is restored. The damaged file is kept as {path}"
        ),
        Trouble.SETTINGS_MISSING: tr(
            "The settings file was missing, and is restored from {path}. "
            "To start afresh, delete both."
        ),
        Trouble.SAVED_GAME_DAMAGED: tr(
            "Your unfinished game was damaged and cannot be resumed. It is set aside as {path}"
        ),
        Trouble.HISTORY_DAMAGED: tr(
            "The game history was damaged, so a new one is started. The hero board is not "
            "affected. The damaged file is set aside as {path}"
        ),
    }
    return messages[notice.trouble].format(path=notice.path)
