"""One position, as invented games show it."""

from random import Random

from PIL import Image, ImageOps

from scripts.skins.scenes import board_image, compressed, counter_image
from scripts.skins.skin import Skin

VIEW = (
    "001F2U11F",
    "01222U111",
    "01F111100",
    "011100000",
    "111001110",
    "UU1112U21",
    "UUUUUUUUU",
    "UUUUUU?UU",
    "UUUUUUUUU",
)
FLAGS = 3
PITCH, MARGIN = 24, 60


def skin(style="bevel"):
    return next(each for seed in range(99) if (each := Skin(Random(seed))).style == style)


def window(view=VIEW, counter=None, style="bevel", pitch=PITCH, timer=123, is_timer_on_left=False):
    image = ImageOps.expand(board_image(skin(style), view, pitch), MARGIN, "#708090")
    for number, is_on_left in (counter, not is_timer_on_left), (timer, is_timer_on_left):
        if number is not None:
            display = counter_image(number, 34, Random(0))
            left = MARGIN if is_on_left else image.width - MARGIN - display.width
            image.paste(display, (left, 12))
    return image


def box_of(row, column, rows=1, columns=1):
    left, top = MARGIN + column * PITCH, MARGIN + row * PITCH
    return left, top, left + columns * PITCH, top + rows * PITCH


def unruled():
    """The last three rows are one sheet, so nothing shows how many cells they hold."""
    image = window()
    image.paste("#303030", box_of(6, 0, 3, 9))
    return image


def png(image):
    return compressed(image, "PNG")


def screenshot(kind="PNG", scale=1):
    image = window()
    size = [round(side * scale) for side in image.size]
    return compressed(image.resize(size, Image.Resampling.BICUBIC), kind)
