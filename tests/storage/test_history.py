import csv
import io
import sqlite3
from contextlib import closing

import pytest

from qtmines.engine.game import Action, Move
from qtmines.engine.kinds import Kind
from qtmines.storage.history import Order, Selection
from qtmines.storage.notices import Trouble
from tests.commands import qtmines, qtmines_json
from tests.games import SMALL, open_cells, record_win, session_on

ALL = Selection(Kind(SMALL.size))


def record(store, session):
    store.record(session.summary(), session.snapshot())
    store.wait_for_history()


def test_statistics_count_practice_and_abandoned_games_apart(store):
    record_win(store, 3000)
    record(store, open_cells(session_on(), (1, 1)))
    record_win(store, 1000)
    lost = open_cells(session_on(), (1, 1))
    lost.play(Move(Action.MARK, (2, 2)))
    record(store, open_cells(lost, (0, 0)))
    record_win(store, 2000)
    record(store, open_cells(lost.retry(), (0, 0)))
    totals = store.history.statistics(ALL)
    assert (totals.games, totals.wins, totals.practice, totals.abandoned) == (4, 3, 1, 1)
    assert (totals.streak, totals.longest_streak, totals.win_rates) == (1, 2, [1, 3, 1.5])
    assert store.history.statistics(ALL._replace(no_flags_only=True)).games == 3
    assert store.history.statistics(ALL._replace(least_bbbv=4)).games == 0


def test_games_sort_replay_and_delete(store):
    results = [record_win(store, time_ms) for time_ms in (3000, 1000, 2000)]
    store.wait_for_history()
    history = store.history
    assert all(len(history.places(ALL, order, descending=True)) == 3 for order in Order)
    assert history.places(ALL, Order.TIME, descending=True) == [1, 3, 2]
    fastest = history.places(ALL, Order.TIME, descending=False)[0]
    assert history.games_at([fastest])[fastest].summary == results[1].summary
    assert history.recording(results[1].game_id) == results[1].recording
    history.delete([fastest])
    assert history.recording(results[1].game_id) is None
    assert [game["time_ms"] for game in qtmines_json("history")] == [3000, 2000]
    assert len(store.heroes.entries()) == 3


@pytest.mark.parametrize("spoil", [lambda data: b"junk" * 99, lambda data: data[:5000]])
def test_a_damaged_database_is_set_aside_and_the_hero_board_stays(store, home, reopen, spoil):
    record_win(store, 1000)
    store.wait_for_history()
    path = home / "history.sqlite3"
    path.write_bytes(damaged := spoil(path.read_bytes()))
    again, troubles = reopen()
    record_win(again, 2000)
    again.wait_for_history()
    assert troubles == [Trouble.HISTORY_DAMAGED]
    assert [aside.read_bytes() for aside in home.glob("*.damaged-*")] == [damaged]
    assert (len(qtmines_json("history")), len(qtmines_json("scores"))) == (1, 2)


def test_a_newer_database_is_left_untouched(home, reopen):
    home.mkdir()
    path = home / "history.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 2")
    newer = path.read_bytes()
    store, troubles = reopen()
    record(store, open_cells(session_on(), (0, 0)))
    assert (troubles, path.read_bytes()) == ([Trouble.FROM_NEWER_VERSION], newer)


def test_the_csv_suits_excel_and_holds_no_formula(store):
    for name in ("王小明", "=1+1", "@x", "＝A1", "a;=1", 'Al, "Jr"'):
        store.name_the_winner(record_win(store, 1000).game_id, name)
    store.wait_for_history()
    data = qtmines("history", "--csv", typed=b"", env={"PYTHONIOENCODING": "ascii"}).stdout
    assert data.startswith(b"\xef\xbb\xbfdate,")
    assert data.count(b"\r\n") == data.count(b"\n") == 7
    names = [row["player"] for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))]
    assert names == ["王小明", "'=1+1", "'@x", "'＝A1", "a;'=1", 'Al, "Jr"']


def test_a_senseless_row_costs_only_itself(store, home, reopen):
    for time_ms in (1000, 2000, 3000):
        record_win(store, time_ms)
    store.wait_for_history()
    with closing(sqlite3.connect(home / "history.sqlite3")) as database, database:
        database.execute("UPDATE games SET time_ms = 'fast', start = 'odd' WHERE id = 1")
    again, troubles = reopen()
    assert [game.summary.time_ms for game in again.history.all_games()] == [2000, 3000]
    assert (again.history.kinds(), troubles) == ([ALL.kind], [])


def test_a_stale_list_cannot_delete_a_later_game(store):
    record(store, open_cells(session_on(), (0, 0)))
    places = store.history.places(ALL, Order.DATE, descending=True)
    store.history.delete(places)
    record(store, open_cells(session_on(), (0, 0)))
    store.history.delete(places)
    assert store.history.statistics(ALL).games == 1
