"""Records hold only what was played under their rules, and win rates hold no restarts."""

import shutil
from dataclasses import replace
from datetime import datetime

import pytest

from qtmines.engine.kinds import Guessing
from qtmines.engine.layout import Layout
from qtmines.formats.opening import playback_of_past_game
from qtmines.formats.replays.exports import export_past_game
from qtmines.play.playback import Playback
from qtmines.play.recording import Practice
from qtmines.storage.past_game import PastGame, addition, date_at
from qtmines.storage.statistics import (
    Measure,
    RecordCategory,
    count_restarts,
    new_records,
    record_tables,
    statistics_of,
)
from qtmines.storage.studies import LATEST_GAMES
from qtmines.text.replays import date_played
from tests.archives import DATE_MS, folder_of, replay
from tests.careers import ALL, import_wins
from tests.commands import DATA, qtmines, qtmines_json
from tests.fair_replays import with_mode
from tests.games import SMALL, FakeTime, open_cells, record, record_win, session_on, won_in
from tests.losses import study_everything
from tests.replay_files import WIN, rmv

MISJUDGED = DATA / "released/1.1.0/misjudged/history.sqlite3"
"""EVFs of modes 0 and 4 to 10, an RMV of mode 9, two doubtful files, and five games played."""
RANKED = [True] * 3 + [False] * 9 + [True] * 5
FORGIVEN = 5
"""The game of mode 8 among them. Those of modes 6 and 7 win by a needless guess."""
RESTARTS = [False] * 13 + [True, True, False, False]
ONE_NUMBER, OPENING, MINE = (1, 1), (4, 0), (0, 0)


def in_mode(mode):
    return with_mode(replay(2000 + mode), mode)


def played(cells, time_ms, layout=SMALL):
    time = FakeTime()
    session = open_cells(session_on(layout, now=time), *cells[:-1])
    time.now += time_ms
    return open_cells(session, cells[-1])


def best_times(store):
    entries = record_tables(store.history, ALL)[RecordCategory(Measure.TIME, no_flags=True)]
    return [entry.game.summary.time_ms for entry in entries]


@pytest.mark.slow
def test_other_guessing_rules_and_doubtful_files_are_kept_but_take_no_record(store, tmp_path):
    pytest.importorskip("ms_toollib")
    files = {f"{mode}.evf": in_mode(mode) for mode in (0, 3, 4, 5, 6, 7, 8, 9, 10)}
    files |= {"nothing.rmv": rmv(WIN[:2], time_ms=1000), "fast.rmv": rmv(WIN, time_ms=100)}
    folder = folder_of(tmp_path / "replays", files)
    assert "takes no record" in "".join(qtmines("import", folder, "--mine", "Ann").stdout)
    games = qtmines_json("history")
    assert len(games) == len(files)
    assert [game["time_ms"] for game in games if game["ranked"]] == [2000, 2003, 2004, 2005, 2008]
    assert best_times(store) == [2000, 2003]
    assert "takes no classic record" in qtmines("inspect", folder / "10.evf").stdout


@pytest.mark.slow
def test_nor_does_the_real_game_of_mode_10_even_once_it_is_exported(outside_data, tmp_path):
    pytest.importorskip("ms_toollib")
    game, copy = outside_data / "replays/huge-36x60-v4.evf", tmp_path / "copy.evf"
    assert not qtmines_json("inspect", game, "--export", copy)["ranked"]
    assert not qtmines_json("inspect", copy)["ranked"]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_what_1_1_0_misjudged_is_corrected_by_a_migration_or_a_repair(home, reopen, is_damaged):
    home.mkdir()
    path = shutil.copyfile(MISJUDGED, home / "history.sqlite3")
    if is_damaged:
        path.write_bytes(bytes(16) + path.read_bytes()[16:])
    store, problems = reopen()
    games = list(store.history.all_games())
    ranked = [is_ranked or place == FORGIVEN for place, is_ranked in enumerate(RANKED)]
    assert [game.summary.ranked for game in games] == ranked
    assert games[FORGIVEN].summary.kind.guessing is Guessing.FORGIVING
    assert [game.summary.is_restart for game in games] == RESTARTS
    playbacks = [playback_of_past_game(store.history.stored_recording(g.game_id)) for g in games]
    assert [playback.summary for playback in playbacks] == [game.summary for game in games]
    assert playbacks[7].recording.practice == (Practice.GUESSING_RULES,)
    assert export_past_game(store.history.stored_recording(games[7].game_id)).name == "mode-10.evf"
    assert (best_times(store), len(problems)) == ([2000, 5000], is_damaged)


def test_the_history_that_was_corrected_opens_as_it_is(home):
    shutil.copytree(DATA / "released/1.2.0/rejudged", home)
    games = qtmines_json("history")
    assert [(game["ranked"], game["restart"]) for game in games] == list(
        zip(RANKED, RESTARTS, strict=True)
    )


def test_a_restart_that_1_1_0_left_pending_is_marked(store):
    session = played([ONE_NUMBER, MINE], 500)
    change = addition(PastGame("a", date_at(0), "", session.summary()), session.snapshot())
    del change["row"]["restart"]
    store.history_file.write(change)
    assert count_restarts(store.history, ALL) == 1


@pytest.mark.parametrize(
    ("opened", "time_ms", "is_restart"), [(2, 3000, True), (2, 3001, False), (3, 0, False)]
)
@pytest.mark.parametrize("is_lost", [True, False])
def test_a_restart_is_over_within_three_seconds_with_under_a_tenth_open(
    opened, time_ms, is_restart, is_lost
):
    thirty_safe = Layout.from_rows(["*" * 15, "." * 15, "." * 15])
    cells = [(1, column) for column in range(opened)] + [MINE] * is_lost
    assert played(cells, time_ms, thirty_safe).summary().is_restart is is_restart
    assert not won_in(0).summary().is_restart


def test_restarts_count_in_no_win_rate_and_only_a_lost_one_ends_a_streak(store):
    def totals():
        store.wait_for_history()
        found = statistics_of(store.history, ALL)
        return found.games, found.wins, found.abandoned, found.restarts, found.streak

    record(store, played([OPENING, MINE], 500))
    record_win(store, 1000)
    record(store, played([ONE_NUMBER], 0))
    record_win(store, 1000)
    assert totals() == (3, 2, 0, 1, 2)
    record(store, played([ONE_NUMBER, MINE], 500))
    assert totals() == (3, 2, 0, 2, 0)


def test_restarts_do_not_flush_why_i_lose(store):
    record(store, played([OPENING, MINE], 5000))
    store.wait_for_history()
    study_everything(store)
    before = store.training.studies.losses(ALL)
    for _ in range(LATEST_GAMES):
        session = played([ONE_NUMBER, MINE], 500)
        store.record(session.summary(), session.snapshot())
    store.merge_pending()
    store.wait_for_history()
    assert (study_everything(store), before.results) == (0, [False])
    assert store.training.studies.losses(ALL) == before


@pytest.mark.parametrize(
    ("player", "imported_ms", "is_best"),
    [("Ann", 999, False), ("Ann", 1000, False), ("Ann", 1001, True), ("Bob", 1, True)],
)
def test_a_best_time_must_beat_the_imported_games_that_are_the_players_own(
    store, tmp_path, player, imported_ms, is_best
):
    pytest.importorskip("ms_toollib")
    import_wins(store, tmp_path, player, [imported_ms])
    result = record_win(store, 1000)
    store.wait_for_history()
    assert (result.rank, new_records(store.history, result).is_best_time) == (1, is_best)


@pytest.mark.slow
def test_an_imported_game_has_one_date(tmp_path):
    pytest.importorskip("ms_toollib")
    (path := tmp_path / "a.evf").write_bytes(replay(61_000))
    qtmines("import", path)
    dates = (qtmines_json("history")[0]["date"], qtmines_json("inspect", path)["date"])
    assert set(map(datetime.fromisoformat, dates)) == {date_at(DATE_MS + 61_000)}


def test_so_has_a_game_that_was_paused_overnight(store, tmp_path):
    pytest.importorskip("ms_toollib")
    session = won_in(1000)
    yesterday = session.snapshot().started_at_ms - 86_400_000
    result = store.record(session.summary(), replace(session.snapshot(), started_at_ms=yesterday))
    (past,), (hero,) = store.history.all_games(), store.heroes.entries()
    stored = store.history.stored_recording(result.game_id)
    (path := tmp_path / "a.evf").write_bytes(export_past_game(stored).data)
    assert {
        hero.date.replace(microsecond=0),
        date_played(Playback(result.recording)),
        date_played(playback_of_past_game(stored)),
        datetime.fromisoformat(qtmines_json("inspect", path)["date"]),
    } == {past.date.replace(microsecond=0)}
