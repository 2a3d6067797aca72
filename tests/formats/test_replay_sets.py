"""Files of several games, and the newer formats in an import."""

import json
import re

import pytest

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.opening import open_replay
from qtmines.formats.replays.containers import members_of, replay_format
from qtmines.formats.replays.exports import export_past_game
from qtmines.play.figures import GameOutcome
from qtmines.play.playback import Playback
from qtmines.storage.importing import ImportReport, import_replays
from tests.archives import folder_of, replay, zipped
from tests.commands import qtmines, qtmines_json, refused
from tests.replay_files import (
    BEGINNER_WIN,
    DATE_S,
    LOSS,
    WIN,
    avf,
    early_mvf,
    evfs,
    mvf,
    old_evf,
    rawvf,
    rmv,
)

ms_toollib = pytest.importorskip("ms_toollib")
GAMES = [old_evf(WIN), old_evf(LOSS, summary=0), old_evf(WIN[:3], summary=0)]
"""A win, a loss and a game that was left."""


@pytest.fixture
def bring(store, tmp_path):
    def import_files(files, folder="in"):
        store.wait_for_history()
        report = ImportReport()
        for news in import_replays([folder_of(tmp_path / folder, files)], store.folder, ""):
            report.take(news)
        return report

    return import_files


def originals(store):
    ids = [game_id for (game_id,) in store.history.rows("SELECT game_id FROM games", ())]
    return dict(export_past_game(store.history.stored_recording(each)) for each in ids)


def test_a_set_that_ms_toollib_writes_is_split_into_its_games(tmp_path):
    theirs = ms_toollib.Evfs()
    for name, data in [("b_0_1.000_王", replay(1)), ("b_0_fail", replay(2))]:
        theirs.push(data, name, bytes(range(32)))
    theirs.generate_evfs_v0_raw_data()
    theirs.save_evfs_file(str(tmp_path / "a"))
    members = members_of(tmp_path / "no suffix", (tmp_path / "a.evfs").read_bytes())
    assert members == [("b_0_1.000_王.evf", replay(1)), ("b_0_fail.evf", replay(2))]


@pytest.mark.parametrize("checksum", [b"", bytes(32), b"x" * 300])
def test_a_set_is_known_by_its_content_and_no_evf_is_taken_for_one(checksum):
    assert replay_format(evfs(*GAMES, checksum=checksum)) == "EVFS"
    assert replay_format(old_evf(LOSS, version=0, summary=0)) == "EVF"


@pytest.mark.slow
def test_an_import_adds_each_game_with_its_own_file(store, bring):
    data = evfs(*GAMES, names=["C:\\up/../win", "", "con"])
    report = bring({"a.zip": zipped({"set.EVFS": data})})
    assert (report.found, report.added, report.refused, report.doubted) == (3, 3, [], [])
    assert originals(store) == dict(zip(["win.evf", "set-2.evf", "_con.evf"], GAMES, strict=True))
    outcomes = store.history.rows("SELECT outcome FROM games ORDER BY outcome", ())
    assert outcomes == [("abandoned",), ("lost",), ("won",)]
    again = bring({"longer.evfs": evfs(*GAMES, replay(5)), "alone.evf": GAMES[0]}, "again")
    assert (again.added, again.already_there) == (1, 4)


def test_a_game_that_metasweeper_restarted_is_left_and_not_lost(tmp_path):
    game = ms_toollib.BaseVideo([[0, 1, -1, 1], [1, 2, 2, 1], [1, -1, 1, 0], [1, 1, 1, 0]], 16)
    for event in ("lc", "lr"):
        game.step(event, (1, 1))
    game.step_game_state("replay")
    game.country = "XX"
    game.generate_evf_v4_raw_data()
    (tmp_path / "a.evfs").write_bytes(evfs(bytes(game.raw_data)))
    recording = open_replay(tmp_path / "a.evfs")
    assert Playback(recording).summary.outcome is GameOutcome.ABANDONED
    assert recording.disagreement is None


def test_damage_in_a_set_costs_only_the_games_that_it_touches(bring):
    report = bring({"a.evfs": evfs(GAMES[0][:-20], *GAMES[1:], replay(1))[:-40]})
    assert (report.found, report.added) == (4, 2)
    names = [re.split(r"in[/\\]", problem.file)[-1] for problem in report.refused]
    assert names == ["a.evfs/game_1.evf", "a.evfs"]


def test_each_game_of_a_rawvf_is_added(store, bring):
    parts = [b"Description:\n" + rawvf(WIN), b"Description:\n" + rawvf(LOSS), rawvf(WIN[:3])]
    assert bring({"match.rawvf": b"".join(parts).decode().encode("utf-16")}).added == 3
    assert originals(store) == {f"match-{n}.rawvf": part for n, part in enumerate(parts, 1)}


@pytest.mark.slow
def test_rawvf_and_old_mvf_are_imported_and_given_back(store, bring):
    files = {
        "a.rawvf": rawvf(WIN, Player="王").decode().replace("\n", "\r\n").encode("gbk"),
        "b.mvf": early_mvf(BEGINNER_WIN),
        "c.mvf": mvf(BEGINNER_WIN, name=b"Bo"),
    }
    assert bring({"a.rawvf": files["a.rawvf"], "all.zip": zipped(files)}).added == 3
    assert originals(store) == files
    sources = store.history.rows("SELECT DISTINCT source FROM games ORDER BY source", ())
    assert sources == [("Minesweeper Clone",), ("Test",)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "data", "options"),
    [
        (
            "a.avf",
            avf(WIN),
            {"Program": "Minesweeper Arbiter ", "Timestamp": "3.9.2025.17:00:08:6660"},
        ),
        ("a.rmv", rmv(WIN), {"Program": "Vienna Minesweeper", "Timestamp": DATE_S}),
    ],
    ids=["avf", "rmv"],
)
def test_a_game_and_its_rawvf_are_one_game_of_one_program(tmp_path, bring, name, data, options):
    report = bring({name: data, "b.rawvf": rawvf(WIN, **options)})
    assert (report.added, report.already_there) == (1, 1)
    assert len({open_replay(path).software for path in (tmp_path / "in").iterdir()}) == 1


@pytest.mark.parametrize("name", ["a.rawvf", "c.rawvf"], ids=["before", "after"])
def test_a_rawvf_that_has_lost_its_date_is_the_same_game(bring, name):
    report = bring({"b.rmv": rmv(WIN), name: rawvf(WIN), "d.rawvf": rawvf(WIN, Player="Bo")})
    assert (report.added, report.already_there) == (2, 1)


@pytest.mark.slow
def test_commands_read_a_set_of_one(tmp_path):
    (tmp_path / "a.evfs").write_bytes(evfs(GAMES[0]))
    game = qtmines_json("inspect", tmp_path / "a.evfs", "--export", tmp_path / "a.evf")
    assert (game["won"], game["time_ms"]) == (True, 800)
    assert qtmines_json("inspect", tmp_path / "a.evf") == game
    assert json.loads(qtmines("review", tmp_path / "a.evfs", "--json").stdout)["moves"]


@pytest.mark.parametrize("command", ["inspect", "review"])
@pytest.mark.parametrize("data", [evfs(*GAMES), rawvf(WIN) * 3], ids=["evfs", "rawvf"])
def test_commands_say_what_to_do_with_several_games(tmp_path, command, data):
    (tmp_path / "set").write_bytes(data)
    line = refused(command, tmp_path / "set")
    assert "holds 3 games" in line
    assert "Import the file" in line


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"\0\0\x20", "cut short"),
        (b"\1" + evfs(*GAMES)[1:], "version of the EVFS"),
        (GAMES[0], "named as EVFS, but its content is EVF"),
        (evfs(*GAMES)[:-1], "cut short or damaged after game 2"),
        (evfs(b"hello" * 9), "cut short, damaged"),
        (evfs(*[b""] * 10_001, checksum=b""), "too many games: the limit is 10,000"),
    ],
    ids=range(6),
)
def test_a_bad_set_is_refused_with_its_cause(tmp_path, data, words):
    (tmp_path / "a.evfs").write_bytes(data)
    assert words in refused("inspect", tmp_path / "a.evfs")


def test_a_set_that_is_cut_anywhere_gives_no_part_of_a_game(tmp_path):
    data, whole = evfs(*GAMES[:2]), len(evfs(GAMES[0]))
    for length in range(1, whole):
        with pytest.raises(Refusal) as refusal:
            members_of(tmp_path / "a.evfs", data[:length])
        assert refusal.value.cause is Cause.REPLAY_UNREADABLE
    for length in range(whole + 1, len(data)):
        first, rest = members_of(tmp_path / "a.evfs", data[:length])
        assert (first.content, type(rest.content)) == (GAMES[0], Refusal)
