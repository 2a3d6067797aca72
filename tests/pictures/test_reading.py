"""The reader, on pictures of invented games."""

import io
import struct
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps

from qtmines.errors.refusal import Cause, Refusal
from qtmines.pictures import read_picture
from qtmines.pictures.decoding import decode
from qtmines.pictures.results import Box, Corners
from scripts.skins.scenes import compressed, desktop, scene
from tests.pictures.labelled import Labelled
from tests.pictures.samples import VIEW, box_of, png, screenshot, window
from tests.pictures.scoring import Outcome, score

LOST = ("001F2@11F", "01222U111", *VIEW[2:5], "UX1112@21", "UUUUU@UUU", "UU#UUUU@U", VIEW[8])


def cause_of(data, corners=None):
    with pytest.raises(Refusal) as refusal:
        read_picture(data, corners)
    return refusal.value.cause


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "BMP"])
@pytest.mark.parametrize("scale", [0.7, 1, 2.3])
def test_any_format_at_any_scale(kind, scale):
    reading = read_picture(screenshot(kind, scale))
    assert (reading.view, reading.unsure, reading.cut_off) == (VIEW, set(), set())
    assert reading.box == pytest.approx(
        [edge * scale for edge in box_of(0, 0, 9, 9)], abs=2 * scale
    )


@pytest.mark.parametrize("style", ["gaps", "lines", "checks", "glossy"])
def test_other_looks(style):
    assert read_picture(png(window(style=style))).view == VIEW


def test_a_lost_game_shows_its_mines_the_one_that_was_hit_and_a_wrong_flag():
    assert read_picture(png(window(LOST))).view == LOST


@pytest.mark.slow
@pytest.mark.parametrize("seed", [10, 20])
def test_busy_wallpaper_does_not_hide_the_board(seed):
    assert score(Labelled(*scene(seed))).outcome is Outcome.EXACT


def test_a_glint_on_an_open_cell_is_no_mine():
    image = window()
    left, top, right, bottom = box_of(3, 6)
    glint = tuple(max(0, part - 18) for part in image.getpixel((left + 12, top + 12)))
    ImageDraw.Draw(image).ellipse((left + 6, top + 6, right - 7, bottom - 7), glint)
    assert read_picture(png(image)).view == VIEW


def test_cells_that_look_alike_are_grouped():
    twos = {(r, c) for r, row in enumerate(VIEW) for c, symbol in enumerate(row) if symbol == "2"}
    assert read_picture(screenshot("JPEG")).look_alikes((0, 4)) == twos


@pytest.mark.parametrize("counts", [(None, None), (9, None), (9, 9)])
def test_corners_need_not_be_exact(counts):
    box = Box(*(edge + slip for edge, slip in zip(box_of(0, 0, 9, 9), (3, -4, -2, 4), strict=True)))
    assert read_picture(screenshot(), Corners(box, *counts)).view == VIEW


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_phone_picture_is_turned_upright(orientation):
    stored = window()
    stored.getexif()[0x0112] = {6: 8, 8: 6}.get(orientation, orientation)  # the turn back
    exif = Image.Exif()
    exif[0x0112] = orientation
    ImageOps.exif_transpose(stored).save(file := io.BytesIO(), "JPEG", quality=90, exif=exif)
    assert read_picture(file.getvalue()).view == VIEW


def exif_of(*entries):
    fields = b"".join(struct.pack("<HHI4s", *entry) for entry in entries)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(entries)) + fields + bytes(4)


ODD_EXIF = {
    "junk": (b"Exif\0\0junkjunk", 0),
    "cut short": (b"Exif\0\0II*\0", 0),
    "a resolution of one byte": (exif_of((0x128, 3, 1, b"\2"), (0x11A, 7, 1, b"a")), 0),
    "turned, with a resolution in words": (
        exif_of((0x112, 3, 1, b"\6"), (0x11A, 2, 4, b"abc")),
        90,
    ),
}


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("oddity", ODD_EXIF)
def test_odd_exif_data_do_not_stop_the_reading(kind, oddity):
    exif, angle = ODD_EXIF[oddity]
    window().rotate(angle, expand=True).save(file := io.BytesIO(), kind, quality=90, exif=exif)
    assert read_picture(file.getvalue()).view == VIEW


def test_a_clipboard_that_leaves_every_pixel_transparent():
    image = window()
    image.putalpha(0)
    assert read_picture(png(image)).view == VIEW


def test_what_is_transparent_in_a_picture_is_white():
    image = Image.new("RGBA", (2, 1))
    image.putpixel((1, 0), (255, 0, 0, 255))
    assert decode(png(image)).tobytes() == bytes([255, 255, 255, 255, 0, 0])


def test_a_grey_picture_of_sixteen_bits_keeps_its_shades():
    Image.new("I;16", (1, 1), 0x8000).save(file := io.BytesIO(), "PNG")
    assert decode(file.getvalue()).getpixel((0, 0)) == (128, 128, 128)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_desktop_with_no_game_has_no_board(seed):
    assert cause_of(png(desktop(Random(seed), (960, 600)))) is Cause.NO_BOARD_IN_PICTURE


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (400, 300)])
def test_nor_has_a_blank_picture(size):
    assert cause_of(png(Image.new("RGB", size))) is Cause.NO_BOARD_IN_PICTURE


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "BMP"])
def test_a_file_that_is_cut_short_is_named_as_damaged(kind):
    data = screenshot(kind)
    assert cause_of(data[: len(data) // 2]) is Cause.PICTURE_DAMAGED


@pytest.mark.parametrize("size", [(6001, 6000), (20_001, 10)])
def test_too_many_pixels_are_refused_by_the_header_alone(size):
    assert cause_of(compressed(Image.new("1", size), "PNG")[:100]) is Cause.PICTURE_TOO_LARGE


def test_another_format_is_named():
    assert cause_of(compressed(window(), "GIF")) is Cause.NOT_A_PICTURE
