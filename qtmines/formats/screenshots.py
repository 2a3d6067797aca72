"""Opens a screenshot for the Analysis window: its pixels, and the position read in it."""

from typing import NamedTuple

from qtmines.engine.sketch import Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.pictures import PictureReading, read_picture

_LONGEST_SHOWN_SIDE = 2560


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


def sketch_of(reading: PictureReading) -> Sketch:
    return Sketch(reading.view, reading.mines or None, reading.cut_off, reading.unsure)


def _pixels(data: bytes) -> Pixels:
    from qtmines.pictures.decoding import decode

    image = decode(data)
    width = image.width
    image.thumbnail((_LONGEST_SHOWN_SIDE, _LONGEST_SHOWN_SIDE))
    return Pixels(image.width, image.height, image.tobytes(), image.width / width)
