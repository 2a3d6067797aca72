import json
import subprocess
from datetime import datetime, timedelta, timezone

import pytest

from qtmines.engine.kinds import Kind
from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Cause, Refusal
from qtmines.storage.hero_entry import read_export, write_export
from tests.commands import QTMINES, ROOT, qtmines_json
from tests.games import SMALL, loaded, open_cells, record_win, session_on, won_in

KIND = Kind(SMALL.size)
OTHER = Layout.from_rows(["*..", "...", "..*"])


def test_the_ten_best_are_kept_and_of_equal_times_the_earlier_ranks_higher(store):
    ranks = [record_win(store, time_ms).rank for time_ms in (*range(20, 10, -1), 15, 99, 19)]
    assert ranks == [1] * 10 + [6, None, None]
    assert [entry.time_ms for entry in store.heroes.table(KIND)] == [
        11,
        12,
        13,
        14,
        15,
        15,
        16,
        17,
        18,
        19,
    ]
    assert store.folder.joinpath("qtmines.ini").read_text().count("time_ms") == 10


def test_a_clock_set_back_does_not_lift_an_equal_time(store):
    now, game = datetime.now(timezone.utc), won_in(500).summary()
    ranks = [store.heroes.enter(f"{n:016}", game, "", now - timedelta(days=n)) for n in range(3)]
    assert ranks == [1, 2, 3]


def test_losses_and_practice_do_not_enter(store):
    lost = open_cells(session_on(), (1, 1), (0, 0))
    for session in (lost, open_cells(loaded(), *SMALL.numbers)):
        assert store.record(session.summary(), session.snapshot()).rank is None
    assert store.heroes.entries() == []


def test_reset_clears_one_table_or_all(store, reopen):
    record_win(store, 1, OTHER)
    record_win(store, 2)
    store.remove_heroes(lambda entry: entry.kind == KIND)
    assert [entry.time_ms for entry in reopen()[0].heroes.entries()] == [1]
    store.remove_heroes(bool)
    again, problems = reopen()
    assert (again.heroes.entries(), problems) == ([], [])


def test_an_import_merges_without_duplicates(store):
    first = record_win(store, 1)
    record_win(store, 2, OTHER)
    exported = write_export(store.heroes.entries())
    store.remove_heroes(lambda entry: entry.time_ms == 2)
    store.rename(first.game_id, "renamed since")
    entries, junk = read_export(exported.decode().encode("utf-16"))
    assert (store.heroes.merge(entries * 2), store.heroes.merge(entries), junk) == (1, 0, 0)
    assert sorted(entry.time_ms for entry in store.heroes.entries()) == [1, 2]


def test_an_import_counts_junk_and_refuses_other_files(store):
    record_win(store, 1)
    (entry,) = qtmines_json("scores")
    entries, junk = read_export(json.dumps([entry, entry | {"time_ms": -1}, 7]).encode())
    assert (len(entries), junk) == (1, 2)
    for data, cause in [
        (b"[" * 100_000, Cause.NOT_A_HERO_FILE),
        (b'{"a": 1}', Cause.NOT_A_HERO_FILE),
        (b'{"format": "qtmines-hero-board", "version": 9}', Cause.NEWER_VERSION),
    ]:
        with pytest.raises(Refusal) as refused:
            read_export(data)
        assert refused.value.cause is cause


@pytest.mark.slow
def test_four_instances_winning_at_once_keep_every_entry():
    games = [
        subprocess.Popen(
            [*QTMINES, "terminal", "--size", f"2x{columns}", "--mines", str(2 * columns - 1)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            cwd=ROOT,
        )
        for columns in (2, 3, 4, 5)
    ]
    for game in games:
        with game.stdin:
            game.stdin.write("".join(f"1 1\nplayer {n}\ny\n" for n in range(10)).encode())
    assert [game.wait(120) for game in games] == [0] * 4
    assert len({(entry["columns"], entry["name"]) for entry in qtmines_json("scores")}) == 40
    assert len(qtmines_json("history")) == 40


def test_a_win_has_one_date_to_the_millisecond_on_the_board_and_in_the_history(store, reopen):
    before = datetime.now().astimezone() - timedelta(milliseconds=1)
    for time_ms in (1000, 2000, 3000):
        record_win(store, time_ms)
    store.wait_for_history()
    after, again = datetime.now().astimezone(), reopen()[0]
    dates = [entry.date for entry in again.heroes.entries()]
    assert dates == [game.date for game in again.history.all_games()]
    assert all(before < date <= after for date in dates)
