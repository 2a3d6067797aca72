"""Each no-guess grade keeps its own records."""

import csv
from random import Random

import pytest

from qtmines.engine.kinds import DEFAULT_SIZE, Kind, Logic, Start
from qtmines.formats.recordings import decode_past_game
from qtmines.formats.replays.evf import write_evf
from qtmines.formats.replays.raw import EvfMode
from qtmines.solver.dealing import deal
from qtmines.storage.hero_entry import read_export, write_export
from qtmines.storage.history import GameFilter
from tests.commands import qtmines, qtmines_json
from tests.games import new_session, open_cells

KINDS = [Kind(DEFAULT_SIZE, Start.NO_GUESS, logic) for logic in Logic]
EVF_MODE_BYTES = slice(8, 10)


@pytest.fixture
def results(store):
    """Of a win at each grade."""
    results = []
    for kind in KINDS:
        session = open_cells(new_session(kind), (4, 4))
        session.dealt(layout := deal(kind, (4, 4), Random(0)))
        open_cells(session, *layout.numbers)
        results.append(store.record(session.summary(), session.snapshot()))
    store.wait_for_history()
    return results


def test_tables_statistics_and_recordings(results, reopen):
    store, troubles = reopen()
    assert [result.rank for result in results] == [1, 1, 1]
    assert list(store.heroes.tables()) == store.history.kinds() == KINDS
    for kind, result in zip(KINDS, results, strict=True):
        assert store.history.statistics(GameFilter(kind)).wins == 1
        recording = decode_past_game(*store.history.stored_recording(result.game_id))
        assert recording.kind == kind
        assert int.from_bytes(write_evf(recording)[EVF_MODE_BYTES], "big") == EvfMode.NO_GUESS
    assert troubles == []


def test_an_export_keeps_the_grades(results, store):
    entries = store.heroes.entries()
    assert read_export(write_export(entries)) == (entries, 0)


def test_the_commands_give_the_grade(results):
    rows = csv.DictReader(qtmines("history", "--csv").stdout.splitlines())
    for games in (qtmines_json("scores"), qtmines_json("history"), rows):
        found = [(game["start"], game["logic"]) for game in games]
        assert found == [("no-guess", logic) for logic in ("simple", "standard", "deep")]


def test_the_setting_is_kept(store, reopen):
    store.preferences.remember_kind(KINDS[2])
    assert reopen()[0].preferences.kind == KINDS[2]
