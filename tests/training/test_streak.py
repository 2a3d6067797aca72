from datetime import date, timedelta
from itertools import product

import pytest

from qtmines.text.daily import daily_line, streak_change
from qtmines.training.daily_id import DailyId, DailySize
from qtmines.training.streak import (
    DailyResult,
    LaterTry,
    likeliest_board,
    longest_streak,
    streak,
    would_count,
)

TODAY = date(2027, 1, 4)
LETTERS = {
    "W": DailyResult(True, 12_345),
    "L": DailyResult(False, 500),
    "?": DailyResult(None, None),
    "w": DailyResult(False, 500, LaterTry.WON),
    "!": DailyResult(False, 500, LaterTry.UNFINISHED),
}


def results(days):
    """A word is a day, and the last is today. Its letters are the sizes; a dot is not played."""
    return {
        DailyId(TODAY - timedelta(ago), size): LETTERS[letter]
        for ago, word in enumerate(reversed(days.split()))
        for size, letter in zip(DailySize, word, strict=False)
        if letter != "."
    }


@pytest.mark.parametrize(
    ("days", "length", "is_kept"),
    [
        ("", 0, False),
        ("W", 1, True),
        ("W .W ..W", 3, True),
        ("WWW WWW", 2, True),
        ("w LLw ?w", 3, True),
        ("W W .", 2, False),
        ("W W LLL", 2, False),
        ("W W . .", 0, False),
        ("W W L .", 0, False),
        ("W L W W", 2, True),
        ("W . W", 1, True),
    ],
)
def test_a_win_at_any_size_and_try_keeps_a_streak_and_today_can_wait(days, length, is_kept):
    assert streak(results(days), TODAY) == (length, is_kept, False)


@pytest.mark.parametrize(
    ("days", "length", "needs_yesterday"),
    [
        ("W W ?", 2, False),
        ("W W ? W", 3, True),
        ("W W ! .", 2, True),
        ("W W L? ?", 2, True),
        ("W W ?W .", 3, False),
        ("? W", 1, False),
        ("W ? W W", 2, False),
    ],
)
def test_an_unfinished_try_ends_a_streak_only_after_the_next_day(days, length, needs_yesterday):
    now = streak(results(days), TODAY)
    assert (now.days, now.needs_yesterday) == (length, needs_yesterday)


def test_no_streak_is_shorter_than_1_1_0_showed():
    for letters in product("WL?.", repeat=5):
        until_today = "".join(letters).removesuffix(".")
        then = len(until_today) - len(until_today.rstrip("W"))
        assert streak(results(" ".join(letters)), TODAY).days >= then


@pytest.mark.parametrize(("days", "longest"), [("", 0), ("W w .W L W", 3), ("W W ? W", 3)])
def test_the_longest_streak(days, longest):
    assert longest_streak(results(days), TODAY) == longest


@pytest.mark.parametrize(
    ("days", "ago", "is_saved", "counts"),
    [
        (".", 0, False, True),
        ("L", 0, False, True),
        (".W", 0, False, True),
        ("W", 0, True, False),
        ("w", 0, False, False),
        (". .", 1, False, False),
        ("L .", 1, False, False),
        ("? .", 1, False, True),
        (".? .", 1, False, False),
        ("? . .", 2, False, False),
        ("! . .", 2, True, True),
    ],
)
def test_which_try_at_the_small_board_counts(days, ago, is_saved, counts):
    daily = DailyId(TODAY - timedelta(ago), DailySize.SMALL)
    assert would_count(results(days), daily, TODAY, is_saved=is_saved) is counts


@pytest.mark.parametrize(
    ("days", "size"),
    [
        ("", "small"),
        ("..W . .", "large"),
        (".WW .", "medium"),
        ("..W .L", "medium"),
        ("W", "medium"),
        ("WW", "large"),
        ("..W", "small"),
        ("W.!", "large"),
        ("WWW", "small"),
    ],
)
def test_the_likeliest_board(days, size):
    assert likeliest_board(results(days), TODAY, ()).size.value == size


@pytest.mark.parametrize(
    ("days", "ending"),
    [
        ("W W", "Won in 12.345 s · Streak: 2 days"),
        ("w", "Won at a later try · Streak: 1 day"),
        ("W L", "Lost · Streak: 1 day"),
        ("L", "Lost"),
    ],
)
def test_the_shared_line_has_a_time_only_for_a_first_try(days, ending):
    line = daily_line(results(days), DailyId(TODAY, DailySize.SMALL), TODAY)
    assert line == f"qtmines daily 2027-01-04 · Small Board · Beginner · Simple No-Guess · {ending}"


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("?", "W", "Your streak has begun."),
        ("W !", "W w", "Your streak is now 2 days."),
        ("W W?", "W WL", "Today is won, so your streak of 2 days is safe."),
        ("W ?", "W L", "Win any of today's boards to keep your streak of 1 day."),
        ("W ? .", "W W .", "The win counts for the day it began. Win any"),
        ("W ? .", "W L .", "That board's day is over, so the streak that it held has ended."),
        ("W ? ?", "W ? W", "Win yesterday's unfinished board today"),
    ],
)
def test_what_a_try_did_to_the_streak(before, after, words):
    change = streak_change(streak(results(before), TODAY), streak(results(after), TODAY))
    assert change.startswith(words)
