"""The board's keys, which the player can rebind."""

from enum import Enum

from PySide6 import QtCore
from PySide6.QtGui import QKeyEvent, QKeySequence

from qtmines.engine.game import Game
from qtmines.engine.grid import Cell
from qtmines.engine.symbols import OPENABLE, Symbol
from qtmines.storage.preferences import Preferences, Setting
from qtmines.text.language import tr

KEYS_A_COMMAND = 2


class Command(Enum):
    """Each value holds the default keys."""

    UP = ("Up",)
    DOWN = ("Down",)
    LEFT = ("Left",)
    RIGHT = ("Right",)
    ROW_START = ("Home",)
    ROW_END = ("End",)
    TOP = ("PgUp",)
    BOTTOM = ("PgDown",)
    OPEN = ("Space", "Return")
    MARK = ("F",)
    NEXT_NUMBER = ("N",)
    READ_NEIGHBOURS = ("R",)


def command_name(command: Command) -> str:
    return {
        Command.UP: tr("Move up"),
        Command.DOWN: tr("Move down"),
        Command.LEFT: tr("Move left"),
        Command.RIGHT: tr("Move right"),
        Command.ROW_START: tr("Start of the row"),
        Command.ROW_END: tr("End of the row"),
        Command.TOP: tr("Top of the column"),
        Command.BOTTOM: tr("Bottom of the column"),
        Command.OPEN: tr("Open or chord"),
        Command.MARK: tr("Mark"),
        Command.NEXT_NUMBER: tr("Next unfinished number"),
        Command.READ_NEIGHBOURS: tr("Read out the neighbours"),
    }[command]


def key_name(keys: QKeySequence) -> str:
    """The stored form. The two Enter keys count as one."""
    return keys.toString().replace("Num+", "").replace("Enter", "Return")


def key_name_of(event: QKeyEvent) -> str:
    modifiers = event.modifiers() & ~QtCore.Qt.KeyboardModifier.GroupSwitchModifier
    return key_name(QKeySequence(modifiers.value | event.key()))


def shown_key(name: str) -> str:
    return QKeySequence(name.replace("Return", "Enter")).toString(
        QKeySequence.SequenceFormat.NativeText
    )


def _parse_keys(text: str) -> tuple[str, ...]:
    names = tuple(key_name(QKeySequence(part)) for part in text.split())
    if not 1 <= len(names) <= KEYS_A_COMMAND or not all(names):
        raise ValueError(text)
    return names


KEY_SETTINGS: dict[Command, Setting[tuple[str, ...]]] = {
    command: Setting(f"keys/{command.name.lower()}", command.value, _parse_keys, " ".join)
    for command in Command
}


def bindings(preferences: Preferences) -> dict[str, Command]:
    return {key: command for command, keys in KEY_SETTINGS.items() for key in preferences[keys]}


def cursor_after(command: Command, cell: Cell, game: Game) -> Cell:
    (row, column), (rows, columns, _) = cell, game.size
    return {
        Command.UP: (max(row - 1, 0), column),
        Command.DOWN: (min(row + 1, rows - 1), column),
        Command.LEFT: (row, max(column - 1, 0)),
        Command.RIGHT: (row, min(column + 1, columns - 1)),
        Command.ROW_START: (row, 0),
        Command.ROW_END: (row, columns - 1),
        Command.TOP: (0, column),
        Command.BOTTOM: (rows - 1, column),
    }.get(command, cell)


def next_unfinished_number(after: Cell, game: Game) -> Cell | None:
    """In reading order, going round: a number that still touches an unflagged covered cell."""
    unfinished = [
        cell
        for cell, symbol in game.symbols.items()
        if game.is_open(cell)
        and symbol is not Symbol.ZERO
        and any(game.symbols[other] in OPENABLE for other in game.around[cell])
    ]
    return min(unfinished, key=lambda cell: (cell <= after, cell), default=None)
