import pytest

from qtmines.engine.layout import Layout
from qtmines.training.mistakes import ReviewSchedule, reoriented

DAY_MS = 86_400_000


def test_intervals_grow_until_it_retires():
    schedule, now, days = ReviewSchedule(), 0, []
    while (schedule := schedule.after(right=True, now_ms=now)).due_at_ms is not None:
        days.append(round((schedule.due_at_ms - now) / DAY_MS))
        now = schedule.due_at_ms
    assert days == [1, 3, 7, 21]


def test_a_miss_starts_again_and_an_early_answer_earns_nothing():
    missed = ReviewSchedule(3, DAY_MS).after(right=False, now_ms=DAY_MS)
    assert missed == ReviewSchedule(0, DAY_MS + 600_000)
    assert missed.after(right=True, now_ms=DAY_MS + 5000) == missed


@pytest.mark.parametrize(("rows", "columns", "ways"), [(9, 9, 8), (16, 24, 8), (16, 30, 4)])
def test_each_return_is_another_way_up_that_fits(rows, columns, ways):
    board = Layout(rows, columns, [(0, 1)]).to_rows()
    seen = [reoriented(board, n) for n in range(ways + 1)]
    assert seen[0] == seen[ways] == tuple(board)
    assert len(set(seen)) == ways
    for each in seen:
        layout = Layout.from_rows(list(each))
        assert layout.size.fits()
        assert tuple(layout.to_rows()) == each
