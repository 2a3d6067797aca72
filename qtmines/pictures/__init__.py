"""Reads the position in a screenshot. numpy and Pillow load only when a picture is read."""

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
    """Pillow's name for the format, if it is one that we read."""
    matches = (name for name, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    return next(matches, None)


def is_picture(data: bytes) -> bool:
    return picture_format(data) is not None


def read_picture(data: bytes, corners: Corners | None = None) -> PictureReading:
    """Refuses with PICTURE_DAMAGED, PICTURE_TOO_LARGE or NOT_A_PICTURE, and with
    NO_BOARD_IN_PICTURE where `corners` may help."""
    # The matrices are small: a thread for each core would only cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from qtmines.pictures.reader import read

    return read(data, corners)
