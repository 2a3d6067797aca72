import hashlib
from datetime import date, timedelta
from random import Random

import pytest

from qtmines.engine.kinds import LEVELS, Logic
from qtmines.engine.metrics import Metrics
from qtmines.training.daily import daily_board
from qtmines.training.daily_id import DailyId, DailySize
from tests.solver.test_grades import times_stuck

MONDAY = date(2027, 1, 4)
WEEK = [each for day in range(7) for each in DailyId.all_of(MONDAY + timedelta(day))]


@pytest.mark.parametrize(
    ("day", "first", "digest"),
    [
        # These digests were made with the code of 1.1.0.
        ("2027-01-04", (5, 6), "bee51364808aff17"),
        ("2027-01-05", (4, 6), "de50de208f7bd97a"),
        ("2027-01-06", (2, 3), "e602c1defce04ef1"),
        ("2027-01-07", (10, 12), "e191091e12e8010a"),
        ("2027-01-08", (5, 17), "00ad2b9adf6f61ad"),
        ("2027-01-09", (13, 26), "cab3f1bfa321afde"),
        ("2027-01-10", (6, 15), "6f658e1c7b76faaf"),
        ("2028-02-29", (8, 2), "e6d68885ec04dc95"),
        ("2040-06-07", (8, 4), "4a7f57567a77a3e9"),
        # These boards are new since then.
        ("2027-01-04_medium", (13, 2), "c8b23763c8cc5f88"),
        ("2027-01-04_large", (7, 25), "2be68e6069d8dc53"),
        ("2027-01-05_small", (5, 5), "763463b29a009dd2"),
        ("2027-01-05_large", (13, 16), "b974303a0c82df42"),
        ("2027-01-06_small", (2, 5), "29da5dc2888f758a"),
        ("2027-01-07_large", (6, 2), "42b1b05c8c55304c"),
        ("2027-01-08_small", (6, 3), "32c64fd628e37939"),
        ("2027-01-08_medium", (2, 12), "7a2999f3c0182868"),
        ("2027-01-09_medium", (4, 13), "024e3aea10041b7f"),
        ("2027-01-10_small", (5, 6), "633683b9752fafa8"),
        ("2040-06-07_large", (7, 12), "a9b59a87bbc76336"),
    ],
)
def test_no_release_changes_a_days_board(day, first, digest):
    _, layout, dealt_first = daily_board(DailyId.from_name(day))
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


@pytest.mark.parametrize("day", range(7))
def test_the_sizes_grow_and_each_is_known_by_its_name_and_its_game(day):
    boards = DailyId.all_of(MONDAY + timedelta(day))
    small, medium, large = (each.kind for each in boards)
    assert (small.size, small.logic) == (LEVELS["beginner"], Logic.SIMPLE)
    assert small.size.cells < medium.size.cells <= 256 < large.size.cells
    assert [DailyId.from_name(each.name) for each in boards] == boards
    assert [DailyId.with_size(each.day, each.kind.size) for each in boards] == boards


def test_a_new_small_board_leaves_something_to_play():
    year = (DailyId(MONDAY + timedelta(day), DailySize.SMALL) for day in range(365))
    layouts = [daily_board(each).layout for each in year if not each.is_original]
    assert min(Metrics(layout).bbbv for layout in layouts) == 8
    assert hashlib.sha256(repr(layouts).encode()).hexdigest()[:16] == "0261a55c32114f51"
