"""No hero entry that the game did not remove may vanish or change unnoticed."""

import re
import sys
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

import pytest

from qtmines.storage import preferences as known
from qtmines.storage.notices import StorageProblem
from qtmines.storage.store import Store
from tests.games import record_win
from tests.storage.support import edit, held_open, lock_of, times, watched

CORRUPTIONS = 10_000 if sys.platform == "linux" else 300
"""All of them take minutes where `home` cannot be in memory."""
DAMAGED, IN_DOUBT = StorageProblem.SETTINGS_DAMAGED, StorageProblem.HEROES_IN_DOUBT


@pytest.fixture
def home(home, fast_home):
    return fast_home


def corrupt(data, rng):
    at, lines = rng.randrange(len(data)), data.splitlines(keepends=True)
    line, other = rng.randrange(len(lines)), rng.randrange(len(lines))

    def put(new, length=1, at=at):
        return data[:at] + new + data[at + length :]

    def somewhere_in(pattern):
        return rng.choice([i for m in re.finditer(pattern, data) for i in range(*m.span())])

    def digit():
        return b"%d" % rng.randrange(10)

    ways = [
        lambda: put(bytes([data[at] ^ 1 << rng.randrange(8)])),
        lambda: put(rng.randbytes(1)),
        lambda: put(bytes([rng.choice(b'"\\;#=[]@,\n /')]), length=rng.randrange(2)),
        lambda: put(b"", length=rng.randint(1, 20)),
        lambda: put(bytes(16), length=16),
        lambda: put(digit(), at=somewhere_in(rb"\d")),
        lambda: put(rng.randbytes(1), at=somewhere_in(rb"\[heroes\]\r?\n")),
        lambda: b"".join(lines[:line] + lines[line + 1 :]),
        lambda: b"".join([*lines[:line], lines[other], *lines[line:]]),
        lambda: data[:at],
        lambda: b"; my settings\n" + b"".join(lines[:line]),
        lambda: b"".join([*lines[:line], b"# a remark\n", *lines[line:]])[:at],
    ]
    return rng.choice(ways)()


def launch():
    store = Store()
    return store.heroes.entries(), watched(store, lambda notice: notice.problem)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("written_by", "spoiled", "share"),
    [
        ("ini", "file", 0.45),
        ("ini", "backup", 0.1),
        ("ini", "both", 0.1),
        ("ini", "file, with no backup", 0.1),
        ("old_ini", "file", 0.15),
        ("old_ini", "backup", 0.1),
    ],
)
def test_small_corruptions(request, home, written_by, spoiled, share):
    main, backup = request.getfixturevalue(written_by), home / "qtmines.ini.backup"
    whole, (entries, _) = main.read_bytes(), launch()
    assert len(entries) == 2
    rng, outcomes = Random(written_by + spoiled), Counter()
    for number in range(round(CORRUPTIONS * share)):
        main.write_bytes(whole if spoiled == "backup" else corrupt(whole, rng))
        backup.write_bytes(corrupt(whole, rng) if spoiled in ("backup", "both") else whole)
        if "no backup" in spoiled:
            backup.unlink()
        case = main.read_bytes(), backup.exists() and backup.read_bytes()
        found, problems = launch()
        if written_by == "ini":
            assert set(found) <= set(entries), case
        assert StorageProblem.FROM_NEWER_VERSION not in problems or spoiled == "both", case
        if spoiled == "file" or (written_by, spoiled) == ("ini", "backup"):
            assert found == entries, case
            assert written_by == "old_ini" or IN_DOUBT not in problems, case
        elif found != entries:
            assert problems == [IN_DOUBT], case
        if number % 10 == 0 and StorageProblem.FROM_NEWER_VERSION not in problems:
            assert launch() == (found, []), case
        outcomes[("whole" if found == entries else "not whole", *problems)] += 1
        for aside in home.glob("*.damaged-*"):
            assert aside.read_bytes() in case
            aside.unlink()
    print(dict(outcomes))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"23456", b"13456"),
        (b"[heroes]", b"[herpes]"),
        (b"[heroes]", b"[her\xffes"),
        (b"\\u738b", b"X"),
    ],
)
def test_a_changed_entry_is_told_and_the_backup_stays_good(ini, home, reopen, old, new):
    edit(ini, old, new)
    store, problems = reopen()
    record_win(store, 1000)
    assert (times(store), problems) == ([1000, 23456, 34567], [DAMAGED])
    ini.unlink()
    assert reopen()[0].heroes.entries() == store.heroes.entries()


@pytest.mark.parametrize("written_by", ["ini", "old_ini"])
@pytest.mark.parametrize("garbled", [b"[herpes]", b"heroes]", b""])
def test_a_garbled_heading_costs_no_entry_even_with_no_backup(request, home, written_by, garbled):
    path, (entries, _) = request.getfixturevalue(written_by), launch()
    (home / "qtmines.ini.backup").unlink()
    edit(path, b"[heroes]", garbled)
    found, problems = launch()
    assert (found, len(problems)) == (entries, 1)


def test_the_case_of_a_key_does_not_matter(ini, reopen):
    edit(ini, b"[written]", b"[Written]")
    edit(ini, b"question_marks", b"Question_Marks")
    store, problems = reopen()
    assert store.preferences[known.QUESTION_MARKS] is False
    store.preferences[known.QUESTION_MARKS] = True
    again, later_problems = reopen()
    assert (again.preferences[known.QUESTION_MARKS], problems, later_problems) == (True, [], [])


def test_damage_while_a_window_is_open_never_reaches_the_backup(ini, store, reopen):
    edit(ini, b"23456", b"13456")
    store.preferences[known.FLAG_MODE] = True
    assert watched(store) == [(DAMAGED, None)]
    ini.unlink()
    assert times(reopen()[0]) == [23456, 34567]


def test_each_copy_makes_up_for_the_other(ini, home, reopen):
    edit(ini, b"23456", b"13456")
    edit(home / "qtmines.ini.backup", b"34567", b"14567")
    store, problems = reopen()
    assert (times(store), problems) == ([23456, 34567], [DAMAGED])


def test_a_damaged_backup_is_renewed_before_it_is_needed(ini, home, reopen):
    edit(home / "qtmines.ini.backup", b"34567", b"14567")
    assert reopen()[1] == []
    ini.unlink()
    assert times(reopen()[0]) == [23456, 34567]


def test_an_older_file_put_back_loses_no_newer_entry(ini, store, reopen):
    older = ini.read_bytes()
    record_win(store, 1000)
    ini.write_bytes(older)
    again, problems = reopen()
    assert (times(again), problems) == ([1000, 23456, 34567], [DAMAGED])


def test_a_backup_that_lags_brings_back_nothing_that_the_game_removed(ini, home, store, reopen):
    with held_open(home / "qtmines.ini.backup"):
        store.remove_heroes(bool)
        store.rename(record_win(store, 1000).game_id, "Al")
    again, problems = reopen()
    assert ([(e.name, e.time_ms) for e in again.heroes.entries()], problems) == ([("Al", 1000)], [])
    assert (home / "qtmines.ini.backup").read_bytes() == ini.read_bytes()


def test_a_cut_after_a_remark_restores_the_preferences_too(ini, reopen):
    data = ini.read_bytes().replace(b"level=expert", b"; mine\nlevel=hard")
    ini.write_bytes(data[: data.index("小明".encode())])
    store, problems = reopen()
    assert (store.preferences[known.NAME], problems) == ("王小明", [DAMAGED])
    assert store.preferences[known.SIZE].level == "hard"


@pytest.mark.parametrize("written_by", ["ini", "old_ini"])
def test_preferences_can_be_edited_by_hand_with_no_alarm(request, reopen, written_by):
    path, entries = request.getfixturevalue(written_by), launch()[0]
    edit(path, b"question_marks=false", b'; "mine\n# too\n question_marks = yes ')
    edit(path, "name=王小明".encode(), "name=李雷".encode())
    path.write_bytes(re.sub(rb"level=.*\n", b"", path.read_bytes()) + b"[keys]\nopen=O")
    store, problems = reopen()
    store.preferences[known.CELL_SIZE] = 50
    for each in (store, reopen()[0]):
        assert (each.preferences[known.QUESTION_MARKS], each.preferences[known.NAME]) == (
            True,
            "李雷",
        )
        assert each.preferences[known.SIZE] == known.SIZE.default
        assert each.heroes.entries() == entries
    assert problems == []


def test_where_two_unchecked_copies_disagree_both_are_kept(old_ini, home, reopen):
    edit(home / "qtmines.ini.backup", b"1234", b"1235")
    copies = {old_ini.read_bytes(), (home / "qtmines.ini.backup").read_bytes()}
    assert reopen()[1] == [IN_DOUBT]
    assert {aside.read_bytes() for aside in home.glob("*.damaged-*")} == copies


def test_an_unchecked_entry_under_a_garbled_key_is_not_doubled(old_ini, reopen):
    edit(old_ini, b"534ef75ace12ab6d=", b"534ef75ace12ab6e=")
    assert times(reopen()[0]) == [3000, 1234]


def test_an_entry_gone_from_both_copies_is_missed(ini, reopen):
    lines = ini.read_bytes().splitlines(keepends=True)
    for path in (ini, ini.with_name("qtmines.ini.backup")):
        path.write_bytes(b"".join(line for line in lines if b"23456" not in line))
    store, problems = reopen()
    assert (times(store), problems) == ([34567], [IN_DOUBT])


@pytest.mark.parametrize("name", ['"tiebreak": 1', '"game_id": "time_ms": 1'])
def test_a_name_that_looks_like_part_of_an_entry_outlives_a_repair(store, ini, reopen, name):
    store.preferences[known.NAME] = name
    ini.with_name("qtmines.ini.backup").unlink()
    again, problems = reopen()
    assert (again.preferences[known.NAME], problems) == (name, [])


def test_a_write_between_the_readings_of_the_two_copies_is_no_damage(store, ini, monkeypatch):
    open_file, held = Path.open, ExitStack()

    def open_after_another_window_wrote(path, *mode, **options):
        if not path.name.startswith(ini.name) or is_first.pop():
            return open_file(path, *mode, **options)
        monkeypatch.setattr(Path, "open", open_file)
        store.remove_heroes(bool)
        record_win(store, 1000)
        held.enter_context(lock_of(ini))  # so no repair can hide it
        return path.open(*mode, **options)

    is_first = [False, True]  # the first copy is read as it is, and the second after the write
    monkeypatch.setattr(Path, "open", open_after_another_window_wrote)
    with closing(Store()) as second:
        held.close()
        second.heroes.reload()
        assert (times(second), watched(second)) == ([1000], [])


@pytest.mark.parametrize("written_by", ["ini", "old_ini"])
@pytest.mark.parametrize("name", ["qtmines.ini", "qtmines.ini.backup"])
def test_one_changed_byte_in_the_version_stops_no_write(request, home, reopen, written_by, name):
    main, (entries, _) = request.getfixturevalue(written_by), launch()
    (home / name).write_bytes(re.sub(rb"version=\d", b"version=9", main.read_bytes()))
    store, problems = reopen()
    store.preferences[known.VOLUME] = 12
    assert problems == [DAMAGED] * (name == main.name)
    assert (b"volume=12" in main.read_bytes(), launch()) == (True, (entries, []))


def test_nor_does_it_with_no_backup(ini, home, reopen):
    (home / "qtmines.ini.backup").unlink()
    ini.write_bytes(re.sub(rb"version=\d", b"version=9", ini.read_bytes()))
    store, problems = reopen()
    record_win(store, 1000)
    assert (ini.read_bytes().count(b"time_ms"), problems) == (3, [DAMAGED])
