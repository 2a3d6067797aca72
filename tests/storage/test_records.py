import sqlite3
from contextlib import closing

import pytest

from qtmines.engine.kinds import LEVELS, Kind
from qtmines.play.figures import GameOutcome
from qtmines.play.recording import Practice
from qtmines.storage.history import BY_EFFICIENCY, BY_RATE, BY_TIME, GameFilter, PlayerFilter
from qtmines.storage.statistics import (
    Measure,
    NewRecords,
    RecordCategory,
    best_times,
    record_tables,
    statistics_of,
)
from tests.careers import ALL, add_a_career, add_game, import_wins, records_of


def counted(games):
    return [game for game in games if game.summary.won and game.summary.ranked]


def best_first(games, measure, no_flags):
    """Sorting is stable, so of equals the earlier comes first."""
    sign = 1 if measure is Measure.TIME else -1
    rivals = [g for g in games if g.summary.no_flags == no_flags]
    rivals = [g for g in rivals if measure.of(g.summary) is not None]
    return sorted(rivals, key=lambda game: sign * measure.of(game.summary))


def fastest(games, bbbv):
    return min((g for g in games if g.summary.bbbv == bbbv), key=lambda g: g.summary.time_ms)


def ids(entries):
    return [entry.game.game_id for entry in entries]


@pytest.mark.slow
@pytest.mark.parametrize("kind", [ALL.kind, Kind(LEVELS["expert"])])
def test_tables_and_best_times_equal_a_plain_sort(store, kind):
    wins = counted(add_a_career(store, 90, kind=kind))
    for table, entries in record_tables(store.history, GameFilter(kind)).items():
        assert ids(entries) == [game.game_id for game in best_first(wins, *table)[:10]]
    bbbvs = sorted({game.summary.bbbv for game in wins})
    assert ids(best_times(store.history, GameFilter(kind))) == [
        fastest(wins, n).game_id for n in bbbvs
    ]


@pytest.mark.slow
def test_a_game_is_told_of_just_the_records_that_it_takes(store):
    games, told = [], set()
    for seed in range(70):
        (game,) = add_a_career(store, 1, seed, kind=Kind(LEVELS["expert"]))
        games.append(game)
        wins, summary = counted(games), game.summary
        new = records_of(store, game)
        firsts = (m for m in Measure if best_first(wins, m, summary.no_flags)[:1] == [game])
        is_fastest = game in wins and fastest(wins, summary.bbbv) == game
        assert new == (tuple(firsts), is_fastest, wins == [game], False)
        told.add(new)
    assert len(told) > 5


@pytest.mark.parametrize("order", [BY_TIME, BY_RATE, BY_EFFICIENCY])
@pytest.mark.parametrize("descending", [False, True])
def test_sorting_by_a_measure_puts_wins_first(store, order, descending):
    add_a_career(store, 25)
    places = store.history.places(ALL, order, descending=descending)
    games = store.history.games_at(places)
    won = [games[place].summary.won for place in places]
    assert won == sorted(won, reverse=True)
    assert set(won) == {True, False}


@pytest.mark.slow
def test_imported_games_count_in_times_and_records_only(store, tmp_path):
    pytest.importorskip("ms_toollib")
    add_game(store, 4000)
    add_game(store, 1500, outcome=GameOutcome.LOST)
    import_wins(store, tmp_path, "Ann", [3000, 2000])
    import_wins(store, tmp_path, "Ann", [500], practice=(Practice.HINT,))
    import_wins(store, tmp_path, "Ann", [600], practice=(Practice.RETRY,))
    import_wins(store, tmp_path, "Bob", [1000])
    history = store.history
    totals = statistics_of(history, ALL)
    assert (totals.games, totals.wins, totals.practice, totals.imported) == (2, 1, 0, 4)
    assert (totals.streak, totals.longest_streak) == (0, 1)
    assert totals.win_times_ms == [3000, 2000, 4000]

    def times(**filters):
        entries = record_tables(history, ALL._replace(**filters))[
            RecordCategory(Measure.TIME, True)
        ]
        return [entry.game.summary.time_ms for entry in entries]

    assert times() == [2000, 3000, 4000]
    assert times(player=PlayerFilter.EVERYONE) == [1000, 2000, 3000, 4000]
    assert (times(player="Bob"), times(source="")) == ([1000], [4000])
    slower = add_game(store, 2500)
    assert records_of(store, slower) == NewRecords()
    faster = add_game(store, 1900)
    assert records_of(store, faster).is_best_for_its_bbbv


def test_a_row_edited_into_nonsense_costs_only_itself(store):
    for time_ms in (1000, 2000):
        sound = add_game(store, time_ms)
    with closing(sqlite3.connect(store.folder / "history.sqlite3")) as database, database:
        database.execute("UPDATE games SET time_ms = 'soon', bbbv = 'many' WHERE id = 1")
    assert ids(best_times(store.history, ALL)) == [sound.game_id]
    assert ids(record_tables(store.history, ALL)[RecordCategory(Measure.TIME, True)]) == [
        sound.game_id
    ]
    assert Measure.TIME in records_of(store, sound).measures
