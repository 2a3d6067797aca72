"""The daily results: later tries, two computers, and all the ways in which old ones come back."""

import shutil
from contextlib import closing
from datetime import date
from itertools import product

import pytest

from qtmines.storage.backup_file import restore_backup, write_backup
from qtmines.storage.store import Store
from qtmines.training.daily_id import DailyId, DailySize
from qtmines.training.streak import DailyResult, DailyState, LaterTry
from tests.commands import DATA
from tests.games import record_daily
from tests.storage.histories import HISTORY, backups_in
from tests.storage.test_repair import HARMLESS_TO_ROWS, spoil

SMALL, MEDIUM, LARGE = DailyId.all_of(date(2026, 11, 18))
OLD_HOME = DATA / "released/1.1.0/daily"
"""As 1.1.0 left it, with a streak of 12 days. The last three days are pending changes."""
OLD_RESULTS = {
    DailyId(date(2026, 11, day), {"s": SMALL, "m": MEDIUM, "l": LARGE}[size].size): {
        "W": DailyResult(True, 1000 * day),
        "L": DailyResult(False, 1000 * day),
        "?": DailyResult(None, None),
    }[result]
    for day, size, result in zip(range(1, 16), "lsmmmlllsmmmlll", "?LWWWWWWWWWWWW?", strict=True)
}


def play(store, daily, tries):
    """Each letter is a try: won, lost or left. Each takes a second more than the last."""
    for number, letter in enumerate(tries, 1):
        store.training.begin_daily(daily)
        if letter != "?":
            record_daily(store, daily, letter == "W", 1000 * number)


@pytest.mark.parametrize(
    ("tries", "result"),
    [
        ("?", (None, None, LaterTry.NONE)),
        ("WL", (True, 1000, LaterTry.NONE)),
        ("WW", (True, 1000, LaterTry.NONE)),
        ("LL", (False, 1000, LaterTry.NONE)),
        ("L?", (False, 1000, LaterTry.UNFINISHED)),
        ("LLW", (False, 1000, LaterTry.WON)),
        ("LWL?", (False, 1000, LaterTry.WON)),
    ],
)
def test_no_try_replaces_the_first_or_takes_a_win_back(store, reopen, tries, result):
    play(store, SMALL, tries)
    assert reopen()[0].training.daily_results() == {SMALL: result}


def test_each_size_has_its_own_first_try(store):
    for daily, tries in ((SMALL, "L"), (MEDIUM, "?"), (LARGE, "W")):
        play(store, daily, tries)
    states = {daily.size: result.state for daily, result in store.training.daily_results().items()}
    assert [states[size] for size in DailySize] == [
        DailyState.LOST,
        DailyState.UNFINISHED,
        DailyState.WON,
    ]


@pytest.mark.slow
def test_two_computers_keep_the_better_result_of_each_board(store, tmp_path, monkeypatch):
    worst_first = ["?", "L", "L?", "LW", "W"]
    pairs = dict(enumerate(product(worst_first, repeat=2), 1))
    boards = {DailyId(date(2027, 1, day), DailySize.SMALL): pair for day, pair in pairs.items()}
    monkeypatch.setenv("QTMINES_HOME", str(tmp_path / "other"))
    with closing(Store()) as other:
        for daily, (here, there) in boards.items():
            play(store, daily, here)
            play(other, daily, there)
        own, theirs = store.training.daily_results(), other.training.daily_results()
        write_backup(path := tmp_path / "other.zip", other.history_file, [], {}, float)
    restore_backup(path, store.history_file, float)
    merged = store.training.daily_results()
    for daily, (here, there) in boards.items():
        better = own if worst_first.index(here) >= worst_first.index(there) else theirs
        assert (merged[daily][:2], merged[daily].state) == (better[daily][:2], better[daily].state)


def test_the_results_and_the_streak_of_1_1_0(home, reopen):
    shutil.copytree(OLD_HOME, home)
    store, problems = reopen()
    assert store.training.daily_results() == OLD_RESULTS
    assert store.training.daily_streak(date(2026, 11, 14)) == (12, True, False)
    play(store, DailyId(date(2026, 11, 15), DailySize.SMALL), "LW")
    assert (store.training.daily_streak(date(2026, 11, 15)).days, problems) == (13, [])


def test_the_three_sizes_and_later_tries_of_1_2_0(home, reopen):
    shutil.copytree(DATA / "released/1.2.0/daily", home)
    assert reopen()[0].training.daily_results() == {
        SMALL: (False, 1000, LaterTry.WON),
        MEDIUM: (False, 1000, LaterTry.UNFINISHED),
        LARGE: (True, 1000, LaterTry.NONE),
    }


def test_a_history_of_1_1_0_is_restored_beside_new_results(store, tmp_path):
    play(store, lost := DailyId.original(date(2026, 11, 2)), "LW")
    restore_backup(shutil.copy(OLD_HOME / HISTORY, tmp_path / HISTORY), store.history_file, float)
    merged = {daily: result for daily, result in OLD_RESULTS.items() if daily.day.day < 13}
    assert store.training.daily_results() == merged | {lost: (False, 1000, LaterTry.WON)}


@pytest.mark.slow
@pytest.mark.parametrize("damage", HARMLESS_TO_ROWS)
def test_a_damaged_history_of_1_1_0_is_repaired(home, reopen, damage):
    shutil.copytree(OLD_HOME, home)
    spoil(home / HISTORY, damage)
    store, problems = reopen()
    assert (store.training.daily_results(), len(problems)) == (OLD_RESULTS, 1)


@pytest.mark.slow
@pytest.mark.parametrize("route", ["reset and undo", "repair", "backup"])
def test_old_and_new_results_come_back(home, reopen, route):
    shutil.copytree(OLD_HOME, home)
    with closing(Store()) as store:
        for daily, tries in ((SMALL, "LW"), (MEDIUM, "L?"), (LARGE, "W")):
            play(store, daily, tries)
        before = store.training.daily_results()
        if route == "reset and undo":
            store.training.reset()
            assert store.training.daily_results() == {}
            store.history.bring_back(store.history.deletions()[0].number)
    if route == "repair":
        backups_in(home)[0].unlink()
        spoil(home / HISTORY, "column renamed")
    elif route == "backup":
        spoil(home / HISTORY, "junk")
    assert (reopen()[0].training.daily_results(), len(before)) == (before, 18)
