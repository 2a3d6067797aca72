"""Opens whatever the player gives: a board file, a replay, a share code or pasted text."""

from contextlib import suppress
from pathlib import Path

from qtmines.formats.boards import Board, parse_board, parse_board_text
from qtmines.formats.codes import SharedGame, decode_code, looks_like_code
from qtmines.formats.files import decode_text, read_file
from qtmines.formats.replays import labelled_format, read_replay, replay_format
from qtmines.play.recording import Recording
from qtmines.refusal import Cause, Refusal
from qtmines.solver import Position, TooTangled, analyze

Opened = Board | SharedGame | Recording


def open_file(path: Path) -> Opened:
    data = read_file(path)
    if replay_format(data):
        return read_replay(path, data)
    if looks_like_code(text := decode_text(data[:4000])):
        return decode_code(text)
    try:
        return _playable_or_possible(parse_board(data))
    except Refusal as refusal:
        if labelled_format(path) and refusal.details.get("line") is None:
            return read_replay(path, data)  # which names the cause as a replay's
        raise


def open_text(text: str) -> Opened:
    if looks_like_code(text):
        return decode_code(text)
    return _playable_or_possible(parse_board_text(text))


def open_board(path: Path) -> Board:
    """The board as the file has it, whatever its size, and not yet checked by the solver."""
    data = read_file(path)
    if replay_format(data):
        raise Refusal(Cause.NOT_A_BOARD)
    return parse_board(data)


def open_replay(path: Path) -> Recording:
    return read_replay(path, read_file(path))


def _playable_or_possible(board: Board) -> Board:
    if board.layout is None:
        with suppress(TooTangled):  # it may well be possible, and the hints still work
            analyze(Position.from_rows(board.visible, board.size.mines))
    elif board.view is not None and not board.size.fits():
        return board._replace(layout=None)
    else:
        board.size.checked()
    return board
