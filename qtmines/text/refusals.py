"""Puts each cause of a refusal into words."""

import errno
from typing import cast

from qtmines.errors.refusal import Cause, Refusal
from qtmines.text.language import tr


def explain_refusal(refusal: Refusal, file: object = None) -> str:
    """Says in one line the file and the line in it, where known, and then the cause."""
    details = dict(refusal.details)
    if cell := cast(tuple[int, int] | None, details.get("cell")):
        details |= {"row": cell[0] + 1, "column": cell[1] + 1}
    if isinstance(error := details.get("error"), OSError):
        details["error"] = describe_os_error(error)
    if isinstance(symbol := details.get("symbol"), str) and not symbol.isprintable():
        details["symbol"] = f"U+{ord(symbol[0]):04X}"
    if isinstance(value := details.get("value"), str):
        details["value"] = one_line(value)
    message = cause_messages()[refusal.cause].format(**details)
    if details.get("line"):
        message = tr("Line {line}: {message}").format(line=details["line"], message=message)
    if file is not None:
        message = tr("{file}: {message}").format(file=one_line(str(file)), message=message)
    return message


def one_line(text: str) -> str:
    """Makes text from outside safe to print inside a line."""
    return "".join(c if c.isprintable() or c == "\u3000" else "?" for c in text[:300])


def describe_os_error(error: OSError) -> str:
    known: dict[int | None, str] = {
        errno.ENOENT: tr("no such file or folder"),
        errno.EACCES: tr("permission denied"),
        errno.EBUSY: tr("it is open in another program"),
        errno.EISDIR: tr("it is a folder"),
        errno.ENOSPC: tr("the disk is full"),
        errno.EFBIG: tr("the disk is full"),
        errno.EROFS: tr("the disk is read-only"),
    }
    return known.get(error.errno) or error.strerror or str(error)


def cause_messages() -> dict[Cause, str]:
    return {
        Cause.SIZE_OUT_OF_RANGE: tr("The size {size} is outside the limits, {least} to {most}."),
        Cause.MINES_OUT_OF_RANGE: tr("This board takes 1 to {most} mines, not {mines}."),
        Cause.CELL_OFF_BOARD: tr("Row {row}, column {column} is off the {rows}x{columns} board."),
        Cause.NO_LAYOUT: tr("This position has no mine layout: it can be analysed, not played."),
        Cause.NUMBERS_CONFLICT: tr(
            "No layout fits: the number at row {row}, column {column} cannot be satisfied."
        ),
        Cause.MINE_TOTAL_IMPOSSIBLE: tr(
            "No layout has exactly {mines} mines: the fewest that fit are {least}, "
            "and the most {most}."
        ),
        Cause.TOO_TANGLED: tr("This board is too complex to work out exactly."),
        Cause.TOO_DENSE: tr(
            "No no-guess board was found: this one is too dense, or too narrow for its mines."
        ),
        Cause.NO_SIMPLE_BOARD: tr(
            "No simple no-guess board was found: this one is too dense or too narrow for that."
        ),
        Cause.NO_DEEP_BOARD: tr(
            "No deep no-guess board was found: this one is too small, too empty or too dense."
        ),
        Cause.BBBV_TOO_HIGH: tr(
            "No board was found with a 3BV of {least} or more. Boards of this kind usually "
            "have {usual_least} to {usual_most}."
        ),
        Cause.BBBV_TOO_LOW: tr(
            "No board was found with a 3BV of {most} or less. Boards of this kind usually "
            "have {usual_least} to {usual_most}."
        ),
        Cause.BBBV_TOO_NARROW: tr(
            "No board was found with a 3BV from {least} to {most}: the range is too narrow. "
            "Boards of this kind usually have {usual_least} to {usual_most}."
        ),
        Cause.NOTHING_TO_OPEN: tr("Every safe cell is already open."),
        Cause.CANNOT_READ: tr("Cannot read the file: {error}."),
        Cause.CANNOT_WRITE: tr("Cannot write the file: {error}."),
        Cause.EMPTY: tr("The file is empty."),
        Cause.TOO_BIG: tr("The file is too large: the limit is {most} MiB."),
        Cause.UNKNOWN_FORMAT: tr(
            "This is not a board (.board, .mine, .mbf, .abf), a typed grid, a screenshot, a replay "
            "or a share code."
        ),
        Cause.NEWER_VERSION: tr("This comes from a newer qtmines. Upgrade to open it."),
        Cause.DAMAGED: tr("The recording is damaged."),
        Cause.CUT_SHORT: tr("The board is cut short: it ends before its last mine."),
        Cause.MISSING_KEY: tr("The header has no “{key}:” line."),
        Cause.NOT_A_NUMBER: tr("“{key}” must be a whole number."),
        Cause.REPEATED: tr("“{key}” is given twice."),
        Cause.NO_GRID: tr("There is neither a [real] nor a [view] section."),
        Cause.ROW_LENGTH: tr("The row has {found} cells, but the board has {expected} columns."),
        Cause.ROW_COUNT: tr("The grid has {found} rows, but the board has {expected}."),
        Cause.UNKNOWN_SYMBOL: tr("Unknown symbol “{symbol}”."),
        Cause.AMBIGUOUS_SYMBOL: tr(
            "It is not clear what “{symbol}” stands for. Type U for a covered cell, 0 for an "
            "empty one and F for a flag."
        ),
        Cause.SEVERAL_GRIDS: tr("A second grid, or a stray row, begins here. Give just one grid."),
        Cause.MINE_TWICE: tr("The mine at row {row}, column {column} is listed twice."),
        Cause.MINE_TOTAL_DISAGREES: tr(
            "The layout has {found} mines, but the header says {expected}."
        ),
        Cause.VIEW_DISAGREES: tr(
            "The view disagrees with the layout at row {row}, column {column}."
        ),
        Cause.WRONG_NUMBER: tr("The number at row {row}, column {column} should be {expected}."),
        Cause.TEXT_TOO_LONG: tr("The text is too long: the limit is {most} characters."),
        Cause.TOO_MANY_LINES: tr("The text is too long: the limit is {most} lines."),
        Cause.STRAY_ROW: tr(
            "This may be a row of the grid. Write it like the other rows, or remove it."
        ),
        Cause.EMPTY_EDGE: tr(
            "The empty cells here may be part of the board, or a margin. Fill them in, or "
            "remove them."
        ),
        Cause.SEVERAL_BOARDS: tr("The text holds more than one board. Give just one."),
        Cause.ID_WITHOUT_MINES: tr(
            "This game ID holds no layout, only a size or a random seed. In Mines, open a cell "
            "and then copy the ID from Game › Specific."
        ),
        Cause.DIGIT_COUNT: tr(
            "The link or game ID is cut short or mistyped: its mines take {expected} digits, "
            "not {found}."
        ),
        Cause.OPENS_A_MINE: tr(
            "The game ID is mistyped: its first cell, at row {row}, column {column}, is a mine."
        ),
        Cause.SPOILER_NOT_CLOSED: tr("A spoiler is not closed: the grid may be cut short."),
        Cause.NUMBER_DISAGREES: tr(
            "The cell at row {row}, column {column} does not match the mines around it. Part of "
            "the grid may be missing."
        ),
        Cause.ARRAY_CUT: tr("The array's brackets do not match: rows may be missing here."),
        Cause.ARRAY_SHORTENED: tr(
            "The array was printed with “...” in place of some cells. Print it whole, as with "
            "print(array.tolist())."
        ),
        Cause.NOTHING_COVERED: tr(
            "The array holds only 0 to 8, so it is not clear which cells are covered. Write -1 "
            "or 10 for those."
        ),
        Cause.NOT_A_PICTURE: tr("This is not a PNG, JPEG, WebP or BMP picture."),
        Cause.PICTURE_DAMAGED: tr("The picture is damaged or cut short."),
        Cause.PICTURE_TOO_LARGE: tr(
            "The picture is too large: it has {width}x{height} pixels, and the limit is "
            "{most} megapixels, or {side} pixels a side."
        ),
        Cause.NO_BOARD_IN_PICTURE: tr("No Minesweeper board was found in the picture."),
        Cause.NOT_A_CODE: tr("This is not a share code. Codes begin with QM1."),
        Cause.CODE_MISTYPED: tr("The code fails its check: it is mistyped or incomplete."),
        Cause.NO_REPLAY_READER: tr(
            "Reading AVF, RMV and EVF replays needs the ms_toollib package, which is not "
            "installed here. Everything else works."
        ),
        Cause.REPLAY_READER_BROKEN: tr(
            "ms_toollib, which reads other programs' replays, is installed but cannot load "
            "({reason}). Reinstalling may help. Everything else works."
        ),
        Cause.NOT_A_REPLAY: tr("This is not an AVF, RMV, MVF, EVF, EVFS or RAWVF replay."),
        Cause.NOT_A_BOARD: tr("This is a replay, not a board. Try “qtmines inspect”."),
        Cause.MISLABELLED: tr(
            "The file is named as {label}, but its content is {found}. Correct its extension."
        ),
        Cause.UNSUPPORTED_VERSION: tr("This version of the {format} format is not supported."),
        Cause.UNSUPPORTED_FORMAT: tr(
            "The {format} format is not supported: qtmines reads AVF, RMV, MVF, EVF, EVFS and "
            "RAWVF replays."
        ),
        Cause.UNSUPPORTED_SHIFT_CLICK: tr("An AVF replay with a Shift+click is not supported."),
        Cause.UNSUPPORTED_TOGGLES: tr(
            "EVF's “l”, “r” and “m” events, which do not tell a press from a release, "
            "are not supported."
        ),
        Cause.UNSUPPORTED_MODE: tr("This replay's game mode does not follow the classic rules."),
        Cause.UNSUPPORTED_OPTION: tr(
            "The game was played with “{option}”, so its clicks do not replay by the classic rules."
        ),
        Cause.MINES_CHANGE: tr("A game whose mines change during play is not supported."),
        Cause.REPLAY_UNREADABLE: tr("The file is cut short, damaged or not an {format} replay."),
        Cause.BAD_OPTION: tr("“{key}” cannot be “{value}”."),
        Cause.BAD_EVENT: tr("This is no RAWVF event: the file is cut short or damaged."),
        Cause.SET_DAMAGED: tr("The file is cut short or damaged after game {number}."),
        Cause.SEVERAL_GAMES: tr(
            "This holds {number} games, and only one can be taken here. Import the file, or open "
            "it in the window, where you can watch each game or export it."
        ),
        Cause.TOO_MANY_GAMES: tr("The file holds too many games: the limit is {most}."),
        Cause.REPLAY_TOO_LONG: tr("The replay is too long: the limit is {most} events."),
        Cause.NOT_IN_THE_HISTORY: tr("This game's recording is not in the history."),
        Cause.EVF_UNDO: tr("EVF cannot express a game with an undo."),
        Cause.EVF_FLAG_WIN: tr("EVF cannot express a game won by flags."),
        Cause.EVF_FROM_VIEW: tr("EVF cannot express a game that started from a partly open view."),
        Cause.EVF_UNFINISHED: tr("EVF cannot express a game that was neither won nor lost."),
        Cause.ARCHIVE_UNSUPPORTED: tr(
            "Only ordinary zip archives are supported. Unpack this one, and import the folder."
        ),
        Cause.ZIP_DAMAGED: tr("The archive is cut short, damaged or not a zip."),
        Cause.ZIP_ENCRYPTED: tr("The archive has a password. Unpack it, and import the folder."),
        Cause.ZIP_TOO_BIG: tr("The archive unpacks to too much: the limit is {most} GiB in all."),
        Cause.ZIP_TOO_MANY_FILES: tr("The archive holds too many files: the limit is {most}."),
        Cause.ZIP_TOO_DEEP: tr("The archives are nested too deep: the limit is {most} levels."),
        Cause.CANNOT_IMPORT: tr("Cannot import into the data folder: {error}."),
        Cause.NOT_A_BACKUP: tr("This is not a backup made by qtmines."),
        Cause.BACKUP_DAMAGED: tr("The backup is damaged or cut short. Nothing was changed."),
        Cause.FILE_IN_USE: tr("This file is in use by qtmines. Choose another name."),
        Cause.NO_SCRATCH_ROOM: tr(
            "The system's temporary folder cannot take a copy of the history: {error}."
        ),
        Cause.NOT_A_HERO_FILE: tr("This is not a hero board exported by qtmines."),
        Cause.WORKER_STOPPED: tr("The solver's process stopped before it answered. Try again."),
    }
