"""What is on the clipboard, or in a drop, as a job that a worker can open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer, QMimeData

from qtmines.formats.opening import Opened, open_text, open_text_or_picture
from qtmines.pictures import is_picture
from qtmines.pictures.kinds import SUFFIXES

POSITION_FILES = " ".join(
    f"*{suffix}"
    for suffix in (".board", ".mine", ".mbf", ".abf", ".txt", ".csv", ".tsv", *SUFFIXES)
)
_ENCODED = ("image/png", "image/jpeg", "image/webp", "image/bmp")


def opener_of(data: QMimeData | None) -> Callable[[], Opened] | None:
    text = data.text() if data else ""
    if data and (picture := _picture(data)):
        return partial(open_text_or_picture, text, picture)
    return partial(open_text, text, True) if text.strip() else None


def _picture(data: QMimeData) -> bytes | None:
    """As it came if it can be, since packing a screen's pixels would hold up the window."""
    for kind in filter(data.formats().__contains__, _ENCODED):
        if is_picture(encoded := bytes(data.data(kind).data())):
            return encoded
    image, unpacked = data.imageData(), QBuffer()
    return bytes(unpacked.data().data()) if image and image.save(unpacked, "BMP") else None
