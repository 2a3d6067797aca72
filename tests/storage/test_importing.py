"""What an import leaves in the history."""

import errno
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from qtmines.engine.kinds import Kind
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.opening import open_replay
from qtmines.formats.replays.evf import write_evf
from qtmines.formats.replays.exports import export_past_game
from qtmines.play.recording import Practice
from qtmines.storage import history_file, importing
from qtmines.storage.history import BY_DATE, GameFilter, PlayerFilter
from qtmines.storage.importing import ImportReport, import_replays
from qtmines.storage.notices import StorageProblem
from qtmines.storage.past_game import PastGame, addition
from qtmines.storage.statistics import statistics_of
from qtmines.text.refusals import explain_refusal
from qtmines.training.study import study_stored_game
from tests import replay_files
from tests.archives import DATE_MS, folder_of, many, replay, zipped
from tests.careers import import_wins
from tests.games import SMALL, record_win, won_in
from tests.replay_files import WIN, avf, rmv

pytest.importorskip("ms_toollib")
MINE = GameFilter(Kind(SMALL.size))
TABLES = ("games", "recordings", "originals", "studies", "mistakes")


@pytest.fixture
def bring(store, tmp_path):
    def import_files(files, folder="in", own_name=""):
        store.wait_for_history()
        report = ImportReport()
        for news in import_replays([folder_of(tmp_path / folder, files)], store.folder, own_name):
            report.take(news)
        return report

    return import_files


def times(store, selection=MINE):
    places = store.history.places(selection, BY_DATE, descending=False)
    games = store.history.games_at(places)
    return [games[place].summary.time_ms for place in places]


def row_counts(store):
    return [store.history.rows(f"SELECT count(*) FROM {name}", ())[0][0] for name in TABLES]


def study_all(store):
    studies = store.training.studies
    for game in studies.unstudied(99):
        assert studies.add(game.game_id, study_stored_game(game.recording))


def test_a_game_keeps_its_date_player_program_and_file(store, bring):
    files = {
        "王.AVF": avf(WIN),
        "b.rmv": rmv(WIN),
        "c.evf": replay(7000, "王小明", software="元3.2.1"),
    }
    assert bring({"z.zip": zipped(files, "gbk")}).added == 3
    games = list(store.history.all_games())
    assert [(game.player, game.source, game.imported) for game in games] == [
        ("王小明", "Metasweeper", True),
        ("Ann", "Viennasweeper", True),
        ("Ann", "Arbiter", True),
    ]
    assert [game.date.timestamp() for game in games[:2]] == pytest.approx(
        [DATE_MS / 1000 + 7, replay_files.DATE_S + 0.8], abs=0.001
    )
    assert dict(export_past_game(store.history.stored_recording(g.game_id)) for g in games) == files


def test_a_game_with_no_date_takes_that_of_its_file(store, bring):
    bring({"z.zip": zipped({"a.evf": replay(1000, started_at_ms=0)})})
    assert [f"{game.date:%F %H}" for game in store.history.all_games()] == ["2020-05-17 12"]


def test_names_in_an_archive_lead_nowhere(store, bring, tmp_path):
    names = ["../../up.evf", str(tmp_path / "root.evf"), "..\\back.evf", "a:b?.evf", "NUL.evf"]
    bring({"z.zip": zipped({name: replay(1000 + n) for n, name in enumerate(names)})})
    written = {path.relative_to(tmp_path) for path in tmp_path.rglob("*") if path.is_file()}
    assert written == {Path("in/z.zip"), Path("home/history.sqlite3")} | (
        written & {Path("home/history.guard")}
    )
    stored = [store.history.stored_recording(game.game_id) for game in store.history.all_games()]
    expected = ["up.evf", "root.evf", "back.evf", "a_b_.evf", "_NUL.evf"]
    assert [export_past_game(game).name for game in stored] == expected


@pytest.mark.slow
def test_a_game_that_is_there_in_any_form_is_skipped(store, bring, tmp_path):
    own = record_win(store, 3000).recording
    first = bring({"a.avf": avf(WIN), "copy.avf": avf(WIN)})
    assert (first.added, first.already_there) == (1, 1)
    again = bring(
        {
            "converted.evf": write_evf(open_replay(tmp_path / "in" / "a.avf")),
            "own.evf": write_evf(replace(own, player="Renamed")),
        }
    )
    assert (again.added, again.already_there, len(store.imports.listed())) == (0, 4, 1)
    alike = [replay(3000), replay(3001), replay(3000, "Bo"), replay(3000, "Ann", DATE_MS + 9000)]
    assert bring({f"{n}.evf": data for n, data in enumerate(alike)}, "alike").added == 4


def test_a_bad_file_costs_only_itself(bring):
    bad = {"1.evf": replay(1)[:-9], "2.avf": b"", "3.mvf": avf(WIN), "4.zip": b"PK", "5.rmv": b"x"}
    report = bring(bad | {"0.evf": replay(1000), "9.evf": replay(2000), "notes.txt": b"x"})
    assert (report.found, report.added, report.other_files) == (7, 2, 1)
    assert [(Path(file).name, refusal.cause) for file, refusal in report.refused] == [
        ("1.evf", Cause.REPLAY_UNREADABLE),
        ("2.avf", Cause.EMPTY),
        ("3.mvf", Cause.MISLABELLED),
        ("4.zip", Cause.ZIP_DAMAGED),
        ("5.rmv", Cause.REPLAY_UNREADABLE),
    ]


def test_a_file_that_disagrees_with_our_rules_is_added_and_named(bring):
    report = bring({"a.rmv": rmv(WIN, time_ms=9000)})
    assert (report.added, [each.doubt.recorded.time_ms for each in report.doubted]) == (
        1,
        [9000],
    )


def test_games_fall_into_place_by_date_and_stay_off_the_hero_board(store, bring):
    record_win(store, 5000)
    helped = replay(3, practice=(Practice.HINT,), started_at_ms=DATE_MS + 9000)
    known = replay(4, practice=(Practice.RETRY,), started_at_ms=DATE_MS + 9900)
    later = replay(2, started_at_ms=DATE_MS + 5000)
    bring({"a.evf": later, "b.evf": replay(1), "c.evf": helped, "d.evf": known}, own_name="ANN")
    assert record_win(store, 6000).rank == 2
    store.wait_for_history()
    assert times(store) == [1, 2, 3, 4, 5000, 6000]
    assert statistics_of(store.history, MINE).win_times_ms == [1, 2, 5000, 6000]
    assert store.training.studies.losses(MINE).results == [True, True]


@pytest.mark.slow
def test_games_are_mine_only_under_a_name_that_i_claim(store, bring):
    record_win(store, 5000)
    bring({"a.avf": avf(WIN), "b.evf": replay(2, "Bo"), "c.evf": replay(3, "")})
    assert (times(store), store.history.sources()) == ([5000], ["qtmines", "Arbiter"])
    assert times(store, MINE._replace(player=PlayerFilter.EVERYONE)) == [2, 3, 800, 5000]
    assert times(store, MINE._replace(player="Bo")) == [2]
    store.imports.claim("Ann", is_mine=True)
    assert times(store) == [800, 5000]
    assert [times(store, MINE._replace(source=each)) for each in ("", "Arbiter")] == [[5000], [800]]
    store.imports.claim("Bo", is_mine=False)
    bring({"d.evf": replay(4, "Bo"), "e.evf": replay(5, "Ann")}, own_name="Bo")
    assert times(store) == [5, 800, 5000]


def test_only_my_games_are_studied(store, bring):
    blunder = [WIN[0], ("left", (2, 2))]
    bring({"a.avf": avf(blunder), "b.evf": replay(2, "Bo")})
    studies, everyone = store.training.studies, MINE._replace(player=PlayerFilter.EVERYONE)
    assert (studies.unstudied(9), studies.losses(everyone).games) == ([], 0)
    store.imports.claim("Ann", is_mine=True)
    study_all(store)
    assert (len(studies.losses(everyone).causes), row_counts(store)[-2:]) == (1, [1, 1])
    store.imports.claim("Ann", is_mine=False)
    assert (studies.unstudied(9), row_counts(store)[-2:]) == ([], [0, 0])


def test_recent_games_are_studied_before_an_archive(store, bring):
    own = record_win(store, 5000).game_id
    bring({"a.evf": replay(1), "b.evf": replay(2, started_at_ms=DATE_MS - 9000)}, own_name="Ann")
    first, second = store.training.studies.unstudied(2)
    rest = store.training.studies.unstudied(9, second.place)
    assert (first.game_id, second.place, [game.place for game in rest]) == (own, 2, [3])


@pytest.mark.slow
def test_undoing_one_import_leaves_the_rest(store, bring):
    record_win(store, 5000)
    bring({"a.evf": replay(1)}, "first", "Ann")
    study_all(store)
    before = row_counts(store)
    second = {"a.evf": replay(1), "b.avf": avf([WIN[0], ("left", (2, 2))])}
    number = bring(second, "second").number
    study_all(store)
    assert all(now > then for now, then in zip(row_counts(store), before, strict=True))
    store.imports.undo(number)
    assert (times(store), row_counts(store)) == ([1, 5000], before)
    assert [past.label for past in store.imports.listed()] == ["first"]
    assert bring(second, "second").added == 1


def test_a_held_history_stops_the_import_with_its_cause(store, tmp_path, monkeypatch):
    monkeypatch.setattr(history_file, "LONG_TIMEOUT_S", 0)
    monkeypatch.setattr(importing, "BATCH_S", 0)
    steps, report = (
        import_replays([folder_of(tmp_path / "in", many(3))], store.folder, ""),
        ImportReport(),
    )
    while not report.added:
        report.take(next(steps))
    with closing(sqlite3.connect(store.folder / "history.sqlite3")) as holder:
        holder.execute("BEGIN IMMEDIATE")
        for news in steps:
            report.take(news)
    assert (report.added, report.stopped_by.problem) == (1, StorageProblem.IMPORT_STOPPED)
    assert [(past.games, past.is_finished) for past in store.imports.listed()] == [(1, False)]


def test_games_played_here_keep_their_order_when_the_clock_is_set_back(store):
    for time_ms, year in ((1, 2020), (2, 2010), (3, 2021)):
        game = won_in(time_ms)
        date = datetime(year, 1, 1).astimezone()
        past = PastGame(str(year), date, "", game.summary())
        store.history_file.write(addition(past, game.snapshot()))
    assert times(store) == [1, 2, 3]


@pytest.mark.slow
def test_imports_are_listed_newest_first_under_their_first_three_names(store, bring, tmp_path):
    began = time.time()
    bring({"a.evf": replay(1, "Bo"), "b.evf": replay(2, "Bo")}, "first")
    files = {f"{n}.evf": replay(n) for n in (3, 4, 5, 6)}
    paths = sorted(folder_of(tmp_path / "second", files).iterdir())
    assert sum(step.added for step in import_replays(paths, store.folder, "Ann")) == 4
    listed = store.imports.listed()
    assert [past[2:] for past in listed] == [
        ("3.evf, 4.evf, 5.evf, …", 4, True),
        ("first", 2, True),
    ]
    assert began - 1 < listed[1].date.timestamp() < time.time() + 1
    assert store.imports.players() == [("Ann", 4, True), ("Bo", 2, None)]
    assert store.imports.commonest_kind() == MINE.kind


@pytest.mark.slow
def test_an_import_goes_by_hundreds_and_its_steps_sum_up(store, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "BATCH_S", 3600)
    files = {**many(205), "notes.txt": b"", "bad.evf": b"junk"}
    steps = list(import_replays([folder_of(tmp_path / "in", files)], store.folder, ""))
    assert [step.found + step.other_files for step in steps[:3]] == [100, 100, 7]
    assert [step.done for step in steps[3:]] == [100, 100, 6, 0]
    whole = ImportReport()
    for step in steps:
        whole.take(step)
    assert (whole.found, whole.other_files, whole.added, whole.done) == (206, 1, 205, 206)
    assert (whole.number, whole.stopped_by) == (store.imports.listed()[0].number, None)


def test_a_slow_import_reports_without_waiting_for_a_full_batch(store, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "BATCH_S", 0)
    steps = import_replays([folder_of(tmp_path / "in", many(3))], store.folder, "")
    assert [step.added for step in steps if step.added] == [1, 1, 1]


@pytest.mark.slow
def test_players_and_programs_are_listed_by_how_many_games_they_have(store, bring, tmp_path):
    for player, times_ms in (("Ann", [1000]), ("Cy", [2000, 2500, 3000]), ("Bo", [4000])):
        import_wins(store, tmp_path / player, player, times_ms)
    bring({"a.avf": avf(WIN)})
    record_win(store, 5000)
    store.wait_for_history()
    names = store.history.players()
    assert names == ["Cy", "Ann", "Bo"]
    assert [player.name for player in store.imports.players()] == names
    assert store.history.sources()[1:] == ["Arbiter"]


def test_an_import_that_can_start_no_reader_is_refused_with_the_cause(bring, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr(importing, "read_replays", refuse)
    with pytest.raises(Refusal) as refusal:
        bring(many(1))
    assert refusal.value.cause is Cause.CANNOT_IMPORT
    assert "Too many open files" in explain_refusal(refusal.value)
