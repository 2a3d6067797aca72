"""Reads the position in a screenshot of any Minesweeper. See docs/screenshots.md.

`read_picture` is the way in. `open_screenshot` adds the pixels, for the Analysis window.
`reader` runs these steps:

1. `decoding` turns the file into pixels.
2. `lattice` finds edges that repeat, and fits lines to them. `grid_search` grows such a lattice
   to the whole board, asking `borders` which cells are tiles and `sides` where they end.
3. `cells` reads one lattice. `tiles` separates each glyph from its tile and recognises it,
   and `naming` gives cells that look alike one symbol. `rules` checks that the result is a game.
4. `mine_total` reads the counter.
"""

import os
import re
from typing import NamedTuple

from qtmines.errors.refusal import Cause, Refusal
from qtmines.pictures.results import Corners, PictureReading

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".bmp")

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    # Text may begin with "BM" too, so the length of the second header is checked.
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0",
}

_LONGEST_SHOWN_SIDE = 2560


def picture_format(data: bytes) -> str | None:
    """Returns Pillow's name for the format, if the first bytes are those of one that we read."""
    matches = (name for name, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    return next(matches, None)


def is_picture(data: bytes) -> bool:
    return picture_format(data) is not None


def read_picture(data: bytes, corners: Corners | None = None) -> PictureReading:
    """Reads the board, within `corners` if they are given. numpy and Pillow load only now.

    It refuses with NOT_A_PICTURE, PICTURE_DAMAGED or PICTURE_TOO_LARGE, and with
    NO_BOARD_IN_PICTURE where `corners` may help.
    """
    # The matrices are small: a thread for each core would only cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from qtmines.pictures.reader import read_bytes

    return read_bytes(data, corners)


class Pixels(NamedTuple):
    """A decoded picture, so that the window need not decode anything."""

    width: int
    height: int
    rgb: bytes
    scale: float
    """This is below 1 if the picture was shrunk for showing."""


class Screenshot(NamedTuple):
    """A picture's file, its pixels, and what was read in it."""

    data: bytes
    pixels: Pixels
    reading: PictureReading | None
    """It is None if no grid was found, until the player shows where the grid is."""


def open_screenshot(data: bytes) -> Screenshot:
    try:
        reading = read_picture(data)
    except Refusal as refusal:
        if refusal.cause is not Cause.NO_BOARD_IN_PICTURE:
            raise
        reading = None
    return Screenshot(data, _pixels(data), reading)


def _pixels(data: bytes) -> Pixels:
    from qtmines.pictures.decoding import decode

    image = decode(data)
    width = image.width
    image.thumbnail((_LONGEST_SHOWN_SIDE, _LONGEST_SHOWN_SIDE))
    return Pixels(image.width, image.height, image.tobytes(), image.width / width)
