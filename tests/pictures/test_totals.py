"""The mine total that is read from a game's counter."""

import pytest

from qtmines.pictures import read_picture
from tests.pictures.samples import png, window

OPENED = ("001UUUUUU", "001UUUUUU", "111UUUUUU", *["UUUUUUUUU"] * 6)
ENDGAME = (
    "F101F1000",
    "110111111",
    "0000001F1",
    "001110111",
    "001F10000",
    "001110000",
    "000001232",
    "110002FFF",
    "F10002FUU",
)


def flagged(flags, columns=9):
    cells = ("F" * flags).ljust(6 * columns, "U")
    rows = [cells[start : start + columns] for start in range(0, len(cells), columns)]
    return (*(row.ljust(columns, "U") for row in OPENED[:3]), *rows)


def total(view, counter, **options):
    reading = read_picture(png(window(view, counter, **options)))
    assert reading.view == view
    return reading.mines


@pytest.mark.parametrize("is_timer_on_left", [False, True])
@pytest.mark.parametrize("counter", [10, 7, 1, 0, -1, -10, -11, -14, -41])
def test_a_levels_total_whatever_the_counter_and_the_timer_show(counter, is_timer_on_left):
    view = flagged(10 - counter)
    assert total(view, counter, timer=12, is_timer_on_left=is_timer_on_left) == 10


@pytest.mark.slow
@pytest.mark.parametrize("is_timer_on_left", [False, True])
@pytest.mark.parametrize("timer", [111, 1011, 1710])
def test_another_total_where_the_timer_cannot_be_one(timer, is_timer_on_left):
    assert total(flagged(0, 12), 21, timer=timer, is_timer_on_left=is_timer_on_left) == 21


@pytest.mark.slow
def test_none_where_the_timer_could_be_the_counter():
    assert total(flagged(0, 12), 21, timer=17) is None


@pytest.mark.slow
def test_none_where_only_one_display_is_seen():
    assert total(flagged(0, 12), None, timer=17, is_timer_on_left=True) is None


def test_none_where_the_counter_fits_both_alone_and_with_the_flags():
    assert total(flagged(3), 10) is None


def test_the_counter_alone_where_it_cannot_have_counted_down():
    assert total(ENDGAME, 10) == 10


def test_none_where_a_safe_cell_would_rest_on_which_display_is_the_timer():
    """With 10 mines the last two cells are safe. With 11, one of them is a mine."""
    view = ("F101F101F", "110111122", *ENDGAME[2:])
    assert (total(view, 0, timer=50), total(view, 0, timer=1)) == (10, None)
