import csv
import io
from datetime import datetime, timezone

import pytest

from qtmines.engine.game import Action, Move
from qtmines.engine.kinds import Kind
from qtmines.storage import history as history_module
from qtmines.storage.history import BY_DATE, BY_TIME, GameFilter
from qtmines.storage.statistics import Measure, count_restarts, statistics_of
from qtmines.text.game_columns import game_columns
from tests import games
from tests.careers import add_game
from tests.commands import qtmines, qtmines_json
from tests.games import SMALL, loaded, open_cells, record_win, session_on

ALL = GameFilter(Kind(SMALL.size))


def record(store, session):
    games.record(store, session)
    store.wait_for_history()


def test_an_abandoned_game_is_not_won_and_ends_a_streak_and_practice_counts_apart(store):
    record_win(store, 3000)
    record(store, open_cells(session_on(), (4, 0)))
    record_win(store, 1000)
    lost = open_cells(session_on(), (4, 0))
    lost.play(Move(Action.MARK, (2, 2)))
    record(store, open_cells(lost, (0, 0)))
    record_win(store, 2000)
    record(store, open_cells(loaded(), (4, 0), (0, 0)))
    record(store, open_cells(loaded(), (4, 0)))
    totals = statistics_of(store.history, ALL)
    assert (totals.games, totals.wins, totals.practice, totals.abandoned) == (5, 3, 2, 1)
    rates = totals.wins_by(Measure.RATE, SMALL.size)
    assert (totals.streak, totals.longest_streak, rates) == (1, 1, [1, 3, 1.5])
    assert statistics_of(store.history, ALL._replace(no_flags_only=True)).games == 4
    assert statistics_of(store.history, ALL._replace(least_bbbv=4)).games == 0


def test_games_sort_replay_and_delete(store):
    results = [record_win(store, time_ms) for time_ms in (3000, 1000, 2000)]
    store.wait_for_history()
    history = store.history
    assert all(len(history.places(ALL, c.order, descending=True)) == 3 for c in game_columns())
    assert history.places(ALL, BY_TIME, descending=True) == [1, 3, 2]
    fastest = history.places(ALL, BY_TIME, descending=False)[0]
    assert history.games_at([fastest])[fastest].summary == results[1].summary
    assert history.stored_recording(results[1].game_id).decode() == results[1].recording
    history.delete([fastest])
    assert history.stored_recording(results[1].game_id) is None
    assert [game["time_ms"] for game in qtmines_json("history")] == [3000, 2000]
    assert len(store.heroes.entries()) == 3


def test_the_csv_suits_excel_and_holds_no_formula(store):
    for name in ("王小明", "=1+1", "@x", "＝A1", "a;=1", 'Al, "Jr"'):
        store.name_the_winner(record_win(store, 1000).game_id, name)
    store.wait_for_history()
    data = qtmines("history", "--csv", typed=b"", env={"PYTHONIOENCODING": "ascii"}).stdout
    assert data.startswith(b"\xef\xbb\xbfdate,")
    assert data.count(b"\r\n") == data.count(b"\n") == 7
    names = [row["player"] for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))]
    assert names == ["王小明", "'=1+1", "'@x", "'＝A1", "a;'=1", 'Al, "Jr"']


def test_a_stale_list_cannot_delete_a_later_game(store):
    record(store, open_cells(session_on(), (1, 1), (0, 0)))
    places = store.history.places(ALL, BY_DATE, descending=True)
    store.history.delete(places)
    record(store, open_cells(session_on(), (1, 1), (0, 0)))
    store.history.delete(places)
    assert statistics_of(store.history, ALL).restarts == 1


def test_a_span_of_dates_takes_in_its_start_and_not_its_end(store):
    for second in (1, 2, 3, 4):
        add_game(store, second * 100, date=datetime.fromtimestamp(10**9 + second, timezone.utc))
    start, end = (10**12 + 2000, 10**12 + 4000)
    totals = statistics_of(store.history, ALL._replace(ended_within_ms=(start, end)))
    assert totals.win_times_ms == [200, 300]
    assert (totals.first_win_at_ms, totals.last_win_at_ms) == (start, end - 1000)


def test_a_history_longer_than_a_page_is_read_whole(store, monkeypatch):
    monkeypatch.setattr(history_module, "GAMES_A_PAGE", 2)
    added = [add_game(store, time_ms).game_id for time_ms in range(5)]
    assert [game.game_id for game in store.history.all_games()] == added


@pytest.mark.parametrize("is_readable", [True, False])
def test_an_empty_or_unreadable_history_sums_up_to_nothing(store, home, is_readable):
    if not is_readable:
        (home / "history.sqlite3").mkdir(parents=True)
    history, training = store.history, store.training
    assert not any(statistics_of(history, ALL))
    assert not any(training.studies.losses(ALL))
    assert not any(training.mistakes.counts(datetime.now(timezone.utc)))
    assert (count_restarts(history, ALL), training.puzzles().best_run) == (0, 0)
