"""Each kind of game keeps its own records."""

import csv
import json
import os
import shutil
import subprocess
import sys
from random import Random

import pytest

from qtmines.engine.kinds import DEFAULT_SIZE, Kind, Logic, Start
from qtmines.formats.replays.evf import write_evf
from qtmines.formats.replays.raw import EvfMode
from qtmines.solver.dealing import deal
from qtmines.storage.hero_entry import entry_from_json, read_export, write_export
from qtmines.storage.history import GameFilter
from qtmines.storage.statistics import statistics_of
from tests.commands import ROOT, qtmines, qtmines_json
from tests.games import new_session, open_cells
from tests.storage.support import ONE_CLICK_GAME, edit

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
    store, problems = reopen()
    assert [result.rank for result in results] == [1, 1, 1]
    assert list(store.heroes.tables()) == store.history.kinds() == KINDS
    for kind, result in zip(KINDS, results, strict=True):
        assert statistics_of(store.history, GameFilter(kind)).wins == 1
        recording = store.history.stored_recording(result.game_id).decode()
        assert recording.kind == kind
        assert int.from_bytes(write_evf(recording)[EVF_MODE_BYTES], "big") == EvfMode.NO_GUESS
    assert problems == []


def test_an_export_keeps_the_grades(results, store):
    entries = store.heroes.entries()
    assert read_export(write_export(entries)) == (entries, 0)


@pytest.mark.slow
def test_the_commands_give_the_grade(results):
    rows = csv.DictReader(qtmines("history", "--csv").stdout.splitlines())
    for games in (qtmines_json("scores"), qtmines_json("history"), rows):
        found = [(game["start"], game["logic"]) for game in games]
        assert found == [("no-guess", logic) for logic in ("simple", "standard", "deep")]


def test_the_setting_is_kept(store, reopen):
    store.preferences.remember_kind(KINDS[2])
    assert reopen()[0].preferences.kind == KINDS[2]


NEW_OPTION = """class Tint(Enum):
    PLAIN = "plain"
    RED = "red"


@dataclass(frozen=True)
class Kind:"""
WITH_THE_NEW_OPTION = """
from qtmines.engine.kinds import Kind, Size, Tint
from qtmines.storage.history import GameFilter
from qtmines.storage.statistics import statistics_of
from qtmines.storage.store import Store
from tests.games import new_session, open_cells

plain = Kind(Size(2, 2, 3))
red, store = plain.changed(Tint.RED), Store()
assert list(store.heroes.tables()) == store.history.kinds() == [plain, red]
assert [statistics_of(store.history, GameFilter(kind)).wins for kind in (plain, red)] == [1, 2]
unfinished = open_cells(new_session(red.changed(Size(9, 9, 30))), (4, 4))
store.saved_game.save(unfinished.snapshot())
store.preferences.remember_kind(red)
store.close()
store = Store()
assert (store.preferences.kind, store.saved_game.claim().kind) == (red, unfinished.kind)
"""


@pytest.mark.slow
def test_one_new_field_of_kind_reaches_all_that_is_stored_and_printed(tmp_path):
    def run(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments],
            input="1 1\nq\n",
            capture_output=True,
            text=True,
            cwd=tmp_path / "copy",
            env=os.environ | {"PYTHONPATH": str(ROOT)},
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    qtmines(*ONE_CLICK_GAME, typed="1 1\nq\n")  # stored before the option existed
    for folder in ("qtmines", "resources"):
        shutil.copytree(ROOT / folder, tmp_path / "copy" / folder)
    kinds = tmp_path / "copy/qtmines/engine/kinds.py"
    edit(kinds, b"@dataclass(frozen=True)\nclass Kind:", NEW_OPTION.encode())
    edit(kinds, b"\n    def __post_init__", b"    tint: Tint = Tint.PLAIN\n\n    def __post_init__")
    for _ in range(2):
        run("-m", "qtmines", *ONE_CLICK_GAME, "--tint", "red")
    rows = csv.DictReader(run("-m", "qtmines", "history", "--csv").splitlines())
    printed = [json.loads(run("-m", "qtmines", each, "--json")) for each in ("scores", "history")]
    for games in (rows, *printed):
        assert [game["tint"] for game in games] == ["plain", "red", "red"]
    run("-c", WITH_THE_NEW_OPTION)


def test_a_hero_entry_that_does_not_say_its_start_is_junk(results, store):
    fields = store.heroes.entries()[0].to_json()
    assert entry_from_json(fields) is not None
    del fields["start"]
    assert entry_from_json(fields) is None
