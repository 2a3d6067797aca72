"""Opens whatever the player gives: a board, a grid, a screenshot, a replay, a code or a link."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from qtmines.engine.board import without_loss
from qtmines.engine.kinds import GAME_LIMITS, VIEW_LIMITS, Kind, Limits, Size
from qtmines.engine.layout import Layout
from qtmines.engine.sketch import Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.boards import Board, has_a_header, opened_at, parse_board_text
from qtmines.formats.codes import SharedGame, decode_code, looks_like_code
from qtmines.formats.files import decode_text, read_file
from qtmines.formats.forms import read_any_form
from qtmines.formats.forms.one_line import read_one_line_form
from qtmines.formats.mbf import is_binary, parse_mbf
from qtmines.formats.recordings import StoredGame
from qtmines.formats.replays.containers import (
    GameInSet,
    games_in,
    labelled_format,
    may_be_a_set,
    members_of,
    replay_format,
)
from qtmines.formats.replays.rawvf import is_rawvf
from qtmines.formats.replays.reading import read_member, read_replay
from qtmines.pictures import Screenshot, is_picture, open_screenshot, read_picture
from qtmines.play.modes import GameSetup, practice_on
from qtmines.play.playback import Playback
from qtmines.play.recording import Practice, Recording
from qtmines.solver import Position, TooTangled, analyze

OpenedContent = Board | Sketch | Screenshot | SharedGame | Recording | list[Path]
"""A file of several games is a list of itself alone, for the replay window to go through."""
ToAnalyse = Sketch | Screenshot
FILE_NAME = re.compile(
    r"\.(board|mine|mbf|abf|avf|rmv|mvf|evfs?|rawvf|txt|csv|tsv|png|jpe?g|webp|bmp)$", re.I
)
_ADDRESS = re.compile(r"\s*[a-z][a-z+.-]+:\S+\s*", re.I)


def open_file(path: Path, allow_impossible: bool = False) -> OpenedContent:
    """Opens a file by its content. A view that no layout fits needs `allow_impossible`."""
    data = read_file(path)
    if is_picture(data):
        return open_screenshot(data)
    # What is left of a cut RAWVF may pass for a typed grid.
    if replay_format(data) or labelled_format(path) == "RAWVF":
        return [path] if games_in(path, data) else read_replay(path, data)
    try:
        opened = _parse(data, GAME_LIMITS)
    except Refusal as refusal:
        if labelled_format(path) and refusal.details.get("line") is None:
            return read_replay(path, data)  # which names the cause as a replay's
        raise
    return _checked(opened, allow_impossible)


def open_text(text: str, allow_impossible: bool = False) -> OpenedContent:
    """Opens pasted text, as `open_file` would."""
    if is_rawvf(data := text.encode("utf-8-sig", "replace")):
        return read_replay(Path("pasted"), data)
    opened = _parse_text(text, GAME_LIMITS)
    return _checked(opened, allow_impossible)


def open_text_or_picture(text: str, picture: bytes) -> OpenedContent:
    """Chooses between the text and the picture on a clipboard.

    A spreadsheet offers a picture of its cells too, and a browser a picture's address.
    """
    try:
        return open_text(text, allow_impossible=True)
    except Refusal as refusal:
        is_no_board = refusal.cause in (Cause.UNKNOWN_FORMAT, Cause.EMPTY)
        # A picture's address may look like a mistyped code or link.
        is_an_address = _ADDRESS.fullmatch(text) and refusal.cause is not Cause.ID_WITHOUT_MINES
        if is_no_board or is_an_address:
            return open_screenshot(picture)
        raise


def code_in(name: str, limits: Limits = GAME_LIMITS) -> Board | SharedGame | None:
    """Reads a share code, game ID, link or hex that is given in place of a file's name."""
    if os.path.exists(name) or FILE_NAME.search(name):
        return None
    if looks_like_code(name):
        return decode_code(name)
    board = read_one_line_form(name)
    return board and _within(limits, board)


def _parse(data: bytes, limits: Limits) -> Board | Sketch | SharedGame:
    return parse_mbf(data) if is_binary(data) else _parse_text(decode_text(data), limits)


def _parse_text(text: str, limits: Limits) -> Board | Sketch | SharedGame:
    """Tries a board file first, as its title may quote a code. A layout must fit `limits`."""
    try:
        return parse_board_text(text)
    except Refusal as refusal:
        if refusal.cause in (Cause.EMPTY, Cause.TOO_BIG) or has_a_header(text):
            raise
        as_a_mine_file = refusal
    if as_a_mine_file.cause is Cause.UNKNOWN_FORMAT and looks_like_code(text):
        return decode_code(text)
    if "\0" in text:
        raise as_a_mine_file
    try:
        found = read_any_form(text)
    except Refusal as refusal:
        raise _likelier_refusal(refusal, as_a_mine_file) from None
    if isinstance(found, Board):
        return _within(limits, found)
    if found.mines is None:
        return found
    return Board(Size(found.rows, found.columns, found.mines), None, found.view)


def _likelier_refusal(as_a_grid: Refusal, as_a_mine_file: Refusal) -> Refusal:
    """Blames a text with a size line as a `.mine` file, unless its signs are another grid's."""
    if as_a_mine_file.cause is Cause.UNKNOWN_FORMAT:
        return as_a_grid
    is_in_other_signs = as_a_mine_file.cause is Cause.UNKNOWN_SYMBOL
    is_a_grid = as_a_grid.cause not in (Cause.UNKNOWN_FORMAT, Cause.UNKNOWN_SYMBOL)
    return as_a_grid if is_in_other_signs and is_a_grid else as_a_mine_file


def _within(limits: Limits, board: Board) -> Board:
    board.size.checked(limits)
    return board


def open_position(path: Path, allow_impossible: bool = False) -> Sketch:
    """Returns what the player would see, even on a board too large to play."""
    return open_position_and_layout(path, allow_impossible)[0]


def open_position_and_layout(
    path: Path, allow_impossible: bool = False
) -> tuple[Sketch, Layout | None]:
    """Returns the position, and its mines if they are known. The path may be a code."""
    found: Board | Sketch | SharedGame | None = code_in(str(path), VIEW_LIMITS)
    if found is None:
        data = read_file(path)
        if is_picture(data):
            return read_picture(data).sketch, None
        if replay_format(data):
            raise Refusal(Cause.NOT_A_BOARD)
        found = _parse(data, VIEW_LIMITS)
    if isinstance(found, Sketch):
        return found, None
    board = opened_at(found.layout, found.first) if isinstance(found, SharedGame) else found
    if board.layout is None:
        _checked(board, allow_impossible)
    return board.sketch, board.layout


def open_layout_or_replay(path: Path) -> Layout | Recording | None:
    """Returns None for a position whose mines are not known. The path may be a code."""
    if code_in(str(path), VIEW_LIMITS) is None:
        data = read_file(path)
        if replay_format(data) or labelled_format(path):
            return read_replay(path, data)
    return open_position_and_layout(path, allow_impossible=True)[1]


def open_replay(path: Path) -> Recording:
    return read_replay(path, read_file(path))


def _checked(opened: OpenedContent, allow_impossible: bool) -> OpenedContent:
    """Refuses a board that can be neither played nor analysed."""
    if not isinstance(opened, Board):
        return opened
    if opened.layout is None:
        if not allow_impossible:
            with suppress(TooTangled):  # it may well be possible, and the hints still work
                analyze(Position.from_rows(opened.visible, opened.size.mines))
    elif opened.view is not None and not opened.size.fits():
        return opened._replace(layout=None)
    else:
        opened.size.checked()
    return opened


def setup_for(opened: Board | SharedGame | ToAnalyse) -> GameSetup | ToAnalyse:
    """Returns the practice game that a board begins or, if its mines are unknown, its position."""
    if isinstance(opened, SharedGame):
        kind = Kind(opened.layout.size, guessing=opened.guessing)
        return practice_on(kind, opened.layout, Practice.CODE, first=opened.first)
    if not isinstance(opened, Board):
        return opened
    if opened.layout is None:
        return Sketch(without_loss(opened.visible), opened.size.mines)
    kind = Kind(opened.size, guessing=opened.guessing)
    return practice_on(kind, opened.layout, Practice.LOADED, opened.view)


def sets_among(paths: Sequence[Path]) -> dict[Path, list[GameInSet]]:
    """Lists the games of each file that holds several. A bad file is refused later, when played."""
    sets = {}
    for path in filter(may_be_a_set, paths):
        with suppress(Refusal):
            if games := games_in(path, read_file(path)):
                sets[path] = games
    return sets


def playback_of_file(source: Path | GameInSet) -> Playback:
    if isinstance(source, Path):
        return Playback(open_replay(source))
    members = members_of(source.path, read_file(source.path))
    if source.place >= len(members):  # the file has changed since
        raise Refusal(Cause.DAMAGED)
    return Playback(read_member(members[source.place]))


def playback_of_past_game(stored: StoredGame) -> Playback:
    return Playback(stored.decode())
