"""Fair games keep their own records, whether played here, imported, or stored by a release."""

import csv
import json
import shutil

import pytest

from qtmines.engine.kinds import LEVELS, Guessing, Kind, Size
from qtmines.formats.replays.exports import export_past_game
from qtmines.play.session import Session
from qtmines.storage.hero_entry import read_export, write_export
from qtmines.storage.history import GameFilter
from qtmines.storage.preferences import CUSTOM_SIZES
from qtmines.storage.statistics import new_records, statistics_of
from tests.archives import folder_of
from tests.commands import DATA, qtmines, qtmines_json
from tests.fair_replays import played
from tests.games import SMALL, record
from tests.losses import study_everything

KINDS = [Kind(SMALL.size, guessing=rule) for rule in Guessing]
BEFORE = DATA / "released/1.1.0/before-fair-rules"
"""A win on 20x30 with 130 mines, and 17 replays of modes 6 to 9, all claimed and studied."""
FAIR = DATA / "released/1.2.0/fair"


@pytest.fixture
def results(store):
    """Of the same win under each rule."""
    results = [record(store, played("logic", rule)) for rule in Guessing]
    store.wait_for_history()
    return results


def test_each_rule_has_its_own_table_statistics_and_records(results, reopen):
    store, problems = reopen()
    assert list(store.heroes.tables()) == store.history.kinds() == KINDS
    for kind, result in zip(KINDS, results, strict=True):
        assert statistics_of(store.history, GameFilter(kind)).games == 1
        new = new_records(store.history, result)
        assert (result.rank, new.is_first_win, new.is_best_time) == (1, True, True)
    entries = store.heroes.entries()
    assert (read_export(write_export(entries)), problems) == ((entries, 0), [])


@pytest.mark.slow
def test_the_commands_give_the_rule_on_every_row(results):
    rows = csv.DictReader(qtmines("history", "--csv").stdout.splitlines())
    for games in (qtmines_json("scores"), qtmines_json("history"), rows):
        found = [(game["logic"], game["guessing"]) for game in games]
        assert found == [("standard", rule) for rule in ("classic", "forgiving", "strict")]
    assert "5×7, 4 mines · Strict\n" in qtmines("scores").stdout


@pytest.mark.slow
def test_a_backup_keeps_the_rules(results, tmp_path):
    qtmines("backup", tmp_path / "all.zip")
    elsewhere = {"QTMINES_HOME": str(tmp_path / "elsewhere")}
    qtmines("restore", tmp_path / "all.zip", env=elsewhere)
    for command in ("scores", "history"):
        assert json.loads(qtmines(command, "--json", env=elsewhere).stdout) == qtmines_json(command)


def test_what_1_2_0_stored_of_fair_games(home, reopen):
    shutil.copytree(FAIR / "home", home)
    store, problems = reopen()
    entries = store.heroes.entries()
    assert [(e.kind, e.time_ms) for e in entries] == [*zip(KINDS, (4000, 6000, 8000), strict=True)]
    assert read_export((FAIR / "hero-board.json").read_bytes()) == (entries, 0)
    assert store.preferences.kind == Kind(LEVELS["evil"], guessing=Guessing.STRICT)
    session = Session.resumed(store.saved_game.claim())
    assert (session.kind, session.is_ranked, problems) == (KINDS[2], True, [])


def test_a_custom_size_of_1_1_0_is_now_evil(home, reopen):
    shutil.copytree(BEFORE, home)
    store, problems = reopen()
    evil = Kind(LEVELS["evil"])
    assert (store.preferences.kind, store.preferences[CUSTOM_SIZES]) == (evil, (Size(12, 12, 20),))
    assert [entry.time_ms for entry in store.heroes.table(evil)] == [200_000]
    assert (statistics_of(store.history, GameFilter(evil)).wins, problems) == (1, [])


def imported_games(store):
    """Each with its recording, and then each kind's losses, once all are studied."""
    study_everything(store)
    games = [game for game in store.history.all_games() if game.imported]
    recordings = (store.history.stored_recording(game.game_id).decode() for game in games)
    kinds = {game.summary.kind for game in games}
    return (
        games,
        [(recording.kind, recording.practice, recording.inputs) for recording in recordings],
        {kind: store.training.studies.losses(GameFilter(kind)) for kind in kinds},
    )


@pytest.mark.slow
@pytest.mark.parametrize("is_damaged", [False, True])
def test_what_1_1_0_imported_agrees_with_a_fresh_import(home, reopen, tmp_path, is_damaged):
    pytest.importorskip("ms_toollib")
    shutil.copytree(BEFORE, home)
    if is_damaged:
        (path := home / "history.sqlite3").write_bytes(bytes(16) + path.read_bytes()[16:])
    store, _ = reopen()
    games = [game for game in store.history.all_games() if game.imported]
    stored = (store.history.stored_recording(game.game_id) for game in games)
    folder = folder_of(tmp_path / "files", dict(map(export_past_game, stored)))
    assert {game.game_id for game in games} <= {
        game.game_id for game in store.training.studies.unstudied(99)
    }
    corrected = imported_games(store)
    store.imports.undo(1)
    assert "17 added" in qtmines("import", folder, "--mine", "Ann").stdout
    assert imported_games(store) == corrected
    assert sum(game.summary.ranked for game in games) == 11
