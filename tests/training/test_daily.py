import hashlib
from datetime import date, timedelta
from random import Random

import pytest

from qtmines.engine.kinds import Logic
from qtmines.training.daily import daily_board
from qtmines.training.daily_id import DailyId
from tests.solver.test_grades import times_stuck

MONDAY = date(2027, 1, 4)
WEEK = [each for day in range(7) for each in DailyId.all_of(MONDAY + timedelta(day))]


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
    _, layout, dealt_first = daily_board(DailyId.original(date.fromisoformat(day)))
    dealt = hashlib.sha256("".join(layout.to_rows()).encode()).hexdigest()[:16]
    assert (dealt_first, dealt) == (first, digest)


def test_it_uses_no_random_method_that_python_may_change(monkeypatch):
    boards = [daily_board(day) for day in WEEK[:12]]
    for name in set(vars(Random)) - {"seed"} | {"getrandbits"}:
        if not name.startswith("_") and callable(getattr(Random, name)):
            monkeypatch.setattr(Random, name, None)
    assert [daily_board(day) for day in WEEK[:12]] == boards


@pytest.mark.parametrize("day", WEEK, ids=lambda daily: daily.name)
def test_logic_of_the_days_grade_finishes_it(day):
    kind, layout, first = daily_board(day)
    assert (layout.size, layout.numbers[first]) == (kind.size, 0)
    stuck = times_stuck(layout, first, with_pairs=kind.logic is not Logic.SIMPLE)
    assert stuck >= 2 if kind.logic is Logic.DEEP else stuck == 0
