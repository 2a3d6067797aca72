"""Files that cannot be opened just as they are."""

import pytest
from PIL import Image

from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.boards import Board, opened_at, write_board
from qtmines.formats.opening import open_file, open_position, open_text
from qtmines.pictures import open_screenshot
from tests.pictures.samples import png
from tests.replay_files import WIN, old_evf


def cause_of(read, *arguments):
    with pytest.raises(Refusal) as refusal:
        read(*arguments)
    return refusal.value.cause


def test_a_replay_is_no_position(tmp_path):
    (path := tmp_path / "a.evf").write_bytes(old_evf(WIN))
    assert cause_of(open_position, path) is Cause.NOT_A_BOARD


def test_a_replay_of_a_mode_that_chords_by_itself_is_refused(tmp_path):
    pytest.importorskip("ms_toollib")
    data = bytearray(old_evf(WIN))
    data[9] = 11
    (path := tmp_path / "a.evf").write_bytes(data)
    assert cause_of(open_file, path) is Cause.UNSUPPORTED_MODE


def test_a_board_too_large_to_play_opens_as_its_view():
    board = opened_at(Layout(40, 40, [(0, 0), (0, 1), (0, 2)]), (9, 9))
    assert open_text(write_board(board)) == Board(board.size, None, board.view)


def test_a_large_screenshot_is_shown_smaller_and_says_by_how_much():
    pixels = open_screenshot(png(Image.new("RGB", (5120, 20)))).pixels
    assert (pixels.width, pixels.height, pixels.scale) == (2560, 10, 0.5)
