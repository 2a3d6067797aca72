import hashlib
from datetime import date, timedelta
from random import Random

import pytest

from qtmines.engine.kinds import Logic
from qtmines.training.daily import daily_board, daily_kind, streak
from tests.solver.test_grades import times_stuck

MONDAY = date(2027, 1, 4)
WEEK = [MONDAY + timedelta(day) for day in range(7)]


@pytest.mark.parametrize(
    ("day", "first", "digest"),
    [
        ("2027-01-04", (5, 6), "bee51364808aff17"),
        ("2027-01-05", (4, 6), "de50de208f7bd97a"),
        ("2027-01-06", (2, 3), "e602c1defce04ef1"),
        ("2027-01-07", (10, 12), "e191091e12e8010a"),
        ("2027-01-08", (5, 17), "00ad2b9adf6f61ad"),
        ("2027-01-09", (13, 26), "cab3f1bfa321afde"),
        ("2027-01-10", (6, 15), "6f658e1c7b76faaf"),
        ("2028-02-29", (8, 2), "e6d68885ec04dc95"),
        ("2040-06-07", (8, 4), "4a7f57567a77a3e9"),
    ],
)
def test_no_release_changes_a_days_board(day, first, digest):
    _, layout, dealt_first = daily_board(date.fromisoformat(day))
    dealt = hashlib.sha256("".join(layout.to_rows()).encode()).hexdigest()[:16]
    assert (dealt_first, dealt) == (first, digest)


def test_it_uses_no_random_method_that_python_may_change(monkeypatch):
    boards = [daily_board(day) for day in WEEK[:4]]
    for name in set(vars(Random)) - {"seed"} | {"getrandbits"}:
        if not name.startswith("_") and callable(getattr(Random, name)):
            monkeypatch.setattr(Random, name, None)
    assert [daily_board(day) for day in WEEK[:4]] == boards


@pytest.mark.parametrize("day", WEEK)
def test_logic_of_the_days_grade_finishes_it(day):
    kind, layout, first = daily_board(day)
    assert (layout.size, layout.numbers[first]) == (kind.size, 0)
    stuck = times_stuck(layout, first, with_pairs=kind.logic is not Logic.SIMPLE)
    assert stuck >= 2 if kind.logic is Logic.DEEP else stuck == 0


def test_each_day_has_more_mines_or_deeper_logic_than_the_one_before():
    steps = [(kind.size.mines, list(Logic).index(kind.logic)) for kind in map(daily_kind, WEEK)]
    assert steps == sorted(set(steps))


@pytest.mark.parametrize(
    ("days", "length"),
    [("", 0), ("W", 1), ("WWW", 3), ("WW.", 2), ("WW..", 0), ("WWL", 0), ("WLWW", 2), ("W.W", 1)],
)
def test_a_streak_waits_for_today_and_ends_with_a_loss_or_a_gap(days, length):
    """The last letter is today: won, lost, or not played."""
    results = {MONDAY - timedelta(ago): x == "W" for ago, x in enumerate(days[::-1]) if x != "."}
    assert streak(results, MONDAY) == length


@pytest.mark.parametrize(("days", "length"), [("WW?", 2), ("WW?W", 3), ("WW??", 2), ("W?WW", 2)])
def test_an_unfinished_try_ends_a_streak_only_after_the_next_day(days, length):
    results = {MONDAY - timedelta(ago): x == "W" or None for ago, x in enumerate(days[::-1])}
    assert streak(results, MONDAY) == length
