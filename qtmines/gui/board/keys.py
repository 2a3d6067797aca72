"""Defines the board's keys, which the player can rebind."""

from enum import Enum

from PySide6.QtGui import QKeyEvent, QKeySequence

from qtmines.engine.board import OPENABLE, Cell, Symbol, VisibleBoard
from qtmines.gui.support.physical_keys import key_sequences
from qtmines.storage.preferences import Preferences, Setting
from qtmines.text.language import tr

KEYS_PER_COMMAND = 2
MenuKeys = list[tuple[str, list[QKeySequence]]]
"""Holds the name and the keys of each menu command, which the board cannot have."""


class BoardCommand(Enum):
    """Names what a key does on the board. Each value holds the default keys."""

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
    NEW_GAME = ("F2", "Ctrl+N")
    """The menu takes these keys, so that they work wherever the focus is."""


def command_name(command: BoardCommand) -> str:
    return {
        BoardCommand.UP: tr("Move up"),
        BoardCommand.DOWN: tr("Move down"),
        BoardCommand.LEFT: tr("Move left"),
        BoardCommand.RIGHT: tr("Move right"),
        BoardCommand.ROW_START: tr("Start of the row"),
        BoardCommand.ROW_END: tr("End of the row"),
        BoardCommand.TOP: tr("Top of the column"),
        BoardCommand.BOTTOM: tr("Bottom of the column"),
        BoardCommand.OPEN: tr("Open or chord"),
        BoardCommand.MARK: tr("Mark"),
        BoardCommand.NEXT_NUMBER: tr("Next unfinished number"),
        BoardCommand.READ_NEIGHBOURS: tr("Read out the neighbours"),
        BoardCommand.NEW_GAME: tr("New game"),
    }[command]


def key_name(keys: QKeySequence) -> str:
    """Returns the stored form of a key. The two Enter keys count as one."""
    return keys.toString().replace("Num+", "").replace("Enter", "Return")


def command_for(event: QKeyEvent, bound: dict[str, BoardCommand]) -> BoardCommand | None:
    return next(filter(None, (bound.get(key_name(keys)) for keys in key_sequences(event))), None)


def shown_key(name: str) -> str:
    return QKeySequence(name.replace("Return", "Enter")).toString(
        QKeySequence.SequenceFormat.NativeText
    )


def _parse_keys(text: str) -> tuple[str, ...]:
    names = tuple(key_name(QKeySequence(part)) for part in text.split())
    if not 1 <= len(names) <= KEYS_PER_COMMAND or not all(names):
        raise ValueError(text)
    return names


KEY_SETTINGS: dict[BoardCommand, Setting[tuple[str, ...]]] = {
    command: Setting(f"keys/{command.name.lower()}", command.value, _parse_keys, " ".join)
    for command in BoardCommand
}


def bindings(preferences: Preferences) -> dict[str, BoardCommand]:
    on_the_board = (command for command in BoardCommand if command is not BoardCommand.NEW_GAME)
    return {key: each for each in on_the_board for key in preferences[KEY_SETTINGS[each]]}


def cursor_after(command: BoardCommand, cell: Cell, board: VisibleBoard) -> Cell:
    (row, column), (rows, columns, _) = cell, board.size
    return {
        BoardCommand.UP: (max(row - 1, 0), column),
        BoardCommand.DOWN: (min(row + 1, rows - 1), column),
        BoardCommand.LEFT: (row, max(column - 1, 0)),
        BoardCommand.RIGHT: (row, min(column + 1, columns - 1)),
        BoardCommand.ROW_START: (row, 0),
        BoardCommand.ROW_END: (row, columns - 1),
        BoardCommand.TOP: (0, column),
        BoardCommand.BOTTOM: (rows - 1, column),
    }.get(command, cell)


def next_unfinished_number(after: Cell, board: VisibleBoard) -> Cell | None:
    """Finds the next number, in reading order, that touches an unflagged covered cell."""
    unfinished = [
        cell
        for cell, symbol in board.symbols.items()
        if board.is_open(cell)
        and symbol is not Symbol.ZERO
        and any(board.symbols[other] in OPENABLE for other in board.around[cell])
    ]
    return min(unfinished, key=lambda cell: (cell <= after, cell), default=None)
