"""What the reader does where a first reading would be wrong."""

from random import Random

import pytest
from PIL import ImageDraw

from qtmines.engine.sketch import Side
from qtmines.pictures import read_picture
from qtmines.pictures.results import Box, Corners
from scripts.skins.scenes import played
from tests.pictures.samples import PITCH, VIEW, box_of, png, unruled, window

STYLES = ["bevel", "gaps", "lines", "checks", "glossy"]
LARGE, _ = played(Random(3), 16, 16)


def grown(box, pixels):
    left, top, right, bottom = box
    return left - pixels, top - pixels, right + pixels, bottom + pixels


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("side", "spare"), [(8, 8), (9, 0), (10, 12)])
def test_a_crop_of_a_levels_size_is_cut_off_all_round(style, side, spare):
    crop = window(LARGE, style=style).crop(grown(box_of(3, 3, side, side), spare))
    reading = read_picture(png(crop))
    assert reading.view == tuple(row[3 : 3 + side] for row in LARGE[3 : 3 + side])
    assert reading.cut_off == set(Side)


@pytest.mark.parametrize("style", STYLES)
def test_a_few_pixels_of_frame_show_that_the_board_ends(style):
    reading = read_picture(png(window(style=style).crop(grown(box_of(0, 0, 9, 9), 5))))
    assert (reading.view, reading.cut_off) == (VIEW, set())


def test_a_crop_that_shows_the_counter_has_no_total():
    right, bottom = box_of(0, 0, 7, 9)[2:]
    reading = read_picture(png(window(counter=12).crop((0, 0, right + 30, bottom))))
    assert (reading.view, reading.cut_off, reading.mines) == (VIEW[:7], {Side.BOTTOM}, None)


def test_a_grid_that_lacks_lines_has_every_cell_unsure():
    reading = read_picture(png(unruled()))
    assert len(reading.unsure) == reading.rows * reading.columns


@pytest.mark.slow
def test_so_has_one_whose_counts_the_player_gave_wrongly():
    reading = read_picture(png(window()), Corners(Box(*box_of(0, 0, 9, 9)), 13, 11))
    assert len(reading.unsure) == 13 * 11


def test_a_number_that_no_layout_fits_is_unsure():
    view = (*VIEW[:3], "011100080", *VIEW[4:])
    assert (3, 7) in read_picture(png(window(view))).unsure


@pytest.mark.parametrize("style", STYLES)
def test_a_floating_toolbar_is_no_flag(style):
    image = window(style=style)
    left, top, right, bottom = box_of(7, 2, 1, 3)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((left, top, right, bottom), PITCH // 3, "#3040a0")
    x, y = left + PITCH + 8, top + 5
    pen.polygon([(x, y), (x + 11, y + 4), (x + 2, y + 8), (x + 2, y + 15), (x, y + 15)], "white")
    reading = read_picture(png(image))
    assert (reading.rows, reading.columns) == (9, 9)
    assert (7, 3) in reading.unsure <= {(r, c) for r in (6, 7, 8) for c in range(1, 6)}


def test_a_cell_that_is_not_drawn_as_its_symbol_is_elsewhere_is_unsure():
    image = window()
    box = box_of(7, 3)
    image.paste(window(style="gaps").crop(box_of(0, 3)), box)
    assert read_picture(png(image)).unsure == {(7, 3)}


def test_marks_that_look_like_mines_are_flags_in_a_game_that_is_not_lost():
    view = (*VIEW, "U" * 9)
    starred = tuple(row.replace("F", "@") for row in view)
    assert read_picture(png(window(starred))).view == view
