"""Reads the position in a screenshot of any Minesweeper. See docs/screenshots.md.

`read_picture` is the way in, and `reader` runs these steps:

1. `decoding` turns the file into pixels.
2. `repeats` finds edges that repeat, and `lattice` fits lines to them. `grid_search` grows such a
   lattice to the whole board, asking `borders` which cells are tiles and `sides` where they end.
3. `cells` reads one lattice. `tiles` separates each glyph from its tile, `shapes` recognises it,
   and `naming` gives cells that look alike one symbol. `rules` checks that the result is a game.
4. `mine_total` reads the counter.
"""

import os
import re

from qtmines.pictures.results import Box, Corners, PictureReading

__all__ = ["Box", "Corners", "PictureReading", "is_picture", "read_picture"]

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".bmp")

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    # Text may begin with "BM" too, so the length of the second header is checked.
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0",
}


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
