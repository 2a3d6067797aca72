"""Decodes a picture's file into upright RGB pixels, within the size limits."""

import io
import warnings
from collections.abc import Callable
from contextlib import suppress

import numpy as np
from PIL import BmpImagePlugin, ExifTags, Image, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from qtmines.errors.refusal import Cause, Refusal
from qtmines.pictures import picture_format

MOST_MEGAPIXELS = 36
_LONGEST_SIDE = 20_000
# `ImageOps.exif_transpose` also writes the other EXIF data back, which fails if they are odd.
_TURNS: dict[object, Image.Transpose] = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class _Jpeg(JpegImagePlugin.JpegImageFile):
    def getexif(self) -> Image.Exif:
        """Pillow asks for this as it opens the file, and gives up on an odd resolution in it."""
        return Image.Exif()


# `Image.open` would load every other format's code, and judge the size by a limit of its own.
_OPENERS: dict[str, Callable[[io.BytesIO], Image.Image]] = {
    "PNG": PngImagePlugin.PngImageFile,
    "JPEG": _Jpeg,
    "WEBP": WebPImagePlugin.WebPImageFile,
    "BMP": BmpImagePlugin.BmpImageFile,
}


def decode(data: bytes) -> Image.Image:
    if not (name := picture_format(data)):
        raise Refusal(Cause.NOT_A_PICTURE)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about odd metadata
            image = _OPENERS[name](io.BytesIO(data))
            width, height = image.size
            if width * height > MOST_MEGAPIXELS * 10**6 or max(width, height) > _LONGEST_SIDE:
                raise Refusal(
                    Cause.PICTURE_TOO_LARGE,
                    width=width,
                    height=height,
                    most=MOST_MEGAPIXELS,
                    side=_LONGEST_SIDE,
                )
            image.load()
            return _upright(_as_rgb(image), _orientation(image))
    except Refusal:
        raise
    except Exception as error:  # each decoder has its own
        raise Refusal(Cause.PICTURE_DAMAGED) from error


def _orientation(image: Image.Image) -> object:
    with suppress(Exception):  # the pixels are sound, whatever is wrong with the notes on them
        return Image.Image.getexif(image).get(ExifTags.Base.Orientation)
    return None


def _upright(image: Image.Image, orientation: object) -> Image.Image:
    turn = _TURNS.get(orientation)
    return image if turn is None else image.transpose(turn)


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = image.convert("RGBA")
        # Some clipboards leave the whole alpha channel at zero.
        if image.getchannel("A").getextrema() not in ((0, 0), (255, 255)):
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return image if image.mode == "RGB" else image.convert("RGB")
