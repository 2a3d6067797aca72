"""Each reader that we wrote, as a function of bytes that may raise nothing but a refusal."""

import os
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

from qtmines.errors.refusal import Refusal
from qtmines.formats.boards import Board, parse_board_text, write_board, write_sketch
from qtmines.formats.codes import decode_code, encode_code
from qtmines.formats.files import decode_text
from qtmines.formats.mbf import is_binary, parse_mbf
from qtmines.formats.opening import open_text
from qtmines.formats.recordings import MAGIC, VERSION, decode_recording, encode_recording
from qtmines.formats.replays.containers import members_of, replay_format
from qtmines.formats.replays.evf import write_evf
from qtmines.formats.replays.reading import read_replay
from qtmines.play.playback import Playback
from qtmines.storage import preferences
from qtmines.storage.hero_entry import read_export
from qtmines.storage.store import Store
from qtmines.text.records import hero_row
from qtmines.text.refusals import explain_refusal
from tests import replay_files as files
from tests.commands import DATA

RELEASED = DATA / "released"
FINDINGS = DATA / "fuzzed"
_SETTINGS = [each for each in vars(preferences).values() if isinstance(each, preferences.Setting)]


def parse_board(data):
    """Only the readers of board files, with no other form tried after them."""
    return parse_mbf(data) if is_binary(data) else parse_board_text(decode_text(data))


def boards(data):
    board = parse_board(data)
    if isinstance(board, Board):
        assert parse_board(write_board(board).encode()) == board
    else:
        assert parse_board(write_sketch(board).encode()).view == board.view


def grids(data):
    open_text(data.decode(errors="replace"), allow_impossible=True)


def forms(data):
    """A reader of its own, so that the fuzzer starts from these samples."""
    grids(data)


def codes(data):
    game = decode_code(data.decode(errors="replace"))
    assert decode_code(encode_code(game)) == game


def recordings(data):
    """Packed here, or no change would get past the checksum."""
    Playback(decode_recording(MAGIC + bytes([VERSION]) + zlib.compress(data, 1), 10_000))


def _replay(name, data):
    """Not one that ms_toollib reads, since it would need a process each time."""
    if replay_format(data) in (None, "MVF", "RAWVF"):
        recording = decode_recording(encode_recording(read_replay(Path(name), data)))
        Playback(recording)
        write_evf(recording)


def mvf(data):
    _replay("a.mvf", data)


def rawvf(data):
    _replay("a.rawvf", data)


def evfs(data):
    games = [content for _, content in members_of(Path("a.evfs"), data)]
    assert all(isinstance(game, Refusal) or game in data for game in games)


def settings(data):
    """The file, and after a zero byte its backup. It is an exported hero board too."""
    with suppress(Refusal):
        read_export(data)
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, QTMINES_HOME=home):
        for name, part in zip(
            ("qtmines.ini", "qtmines.ini.backup"), data.split(b"\0\0\0"), strict=False
        ):
            Path(home, name).write_bytes(part)
        store = Store()
        for setting in _SETTINGS:
            setting.write(store.preferences[setting])
        for entry in store.heroes.entries():
            hero_row(1, entry)
        store.preferences[preferences.NAME] = "after"
        store.close()


def _unpacked(path):
    return zlib.decompress(path.read_bytes()[len(MAGIC) + 1 :])


def _contents(folder, *patterns):
    return [path.read_bytes() for pattern in patterns for path in sorted(folder.glob(pattern))]


def samples_for(reader):
    inis = _contents(RELEASED, "*/home/qtmines.ini")
    return {
        boards: _contents(DATA / "boards", "good/*", "bad/*"),
        grids: _contents(DATA / "boards", "good/*.board", "typed-grids/*"),
        forms: _contents(DATA / "boards", "shared-forms/*.txt"),
        codes: _contents(RELEASED, "*/code.txt"),
        recordings: [_unpacked(path) for path in sorted(RELEASED.rglob("*.qtmr"))],
        mvf: [
            *(files.early_mvf(files.BEGINNER_WIN, version=each) for each in (75, 76, 96)),
            *(files.mvf(files.BEGINNER_WIN, year=each) for each in (2005, 2007, 2008)),
        ],
        rawvf: [
            files.rawvf(
                files.WIN, Time="0.80", Status="won", Timestamp="2023-11-15T06:13:20+08:00"
            ),
            files.rawvf([("toggle", (0, 0)), ("shift", (1, 1)), *files.LOSS], last="0.6 boom"),
            files.rawvf(files.WIN_PAST_A_QUESTION_MARK, Marks="on", SquareSize=21, Lives=3) * 2,
        ],
        evfs: [files.evfs(files.old_evf(files.WIN), files.old_evf(files.LOSS))],
        settings: [
            *inis,
            *(ini + b"\0\0\0" + ini for ini in inis),
            *_contents(RELEASED, "*/*.json"),
        ],
    }[reader]


def try_on(reader, data):
    try:
        reader(data)
    except Refusal as refusal:
        explain_refusal(refusal)


READERS = {
    reader.__name__: reader
    for reader in (boards, grids, forms, codes, recordings, mvf, rawvf, evfs, settings)
}
