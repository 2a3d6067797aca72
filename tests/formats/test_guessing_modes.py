"""EVF's and RMV's modes for the fair guessing rules."""

from dataclasses import replace
from itertools import product

import pytest

from qtmines.engine.kinds import Guessing, Kind, Logic, Start
from qtmines.formats.replays.evf import write_evf
from qtmines.formats.replays.reading import read_raw_replay, recording_from
from qtmines.play.playback import Playback
from qtmines.play.recording import Practice
from qtmines.text.names import STARTS
from qtmines.text.replays import why_no_record
from tests.archives import folder_of
from tests.commands import qtmines, qtmines_json
from tests.fair_replays import EVF_MODE_BYTE, GAMES, foreign_evf, played
from tests.games import SMALL
from tests.replay_files import rmv

ms_toollib = pytest.importorskip("ms_toollib")
READ_AS = {
    6: (Start.NO_GUESS, Guessing.STRICT),
    7: (Start.SAFE, Guessing.STRICT),
    8: (Start.SAFE, Guessing.FORGIVING),
}


def read(data, name="EVF"):
    return recording_from(read_raw_replay(name, data), name)


@pytest.fixture(autouse=True)
def no_memory_cap(monkeypatch):
    """The reader caps the memory of its process, which is meant to be a worker."""
    monkeypatch.setattr("qtmines.workers.limits.prepare_for_untrusted_input", lambda _: None)


@pytest.mark.parametrize(
    ("start", "rule", "mode"),
    [
        (Start.SAFE, Guessing.FORGIVING, 8),
        (Start.OPENING, Guessing.FORGIVING, 8),
        (Start.NO_GUESS, Guessing.FORGIVING, 5),
        (Start.SAFE, Guessing.STRICT, 7),
        (Start.OPENING, Guessing.STRICT, 7),
        (Start.NO_GUESS, Guessing.STRICT, 6),
    ],
)
def test_ms_toollib_reads_the_mode_that_we_write(start, rule, mode):
    game = replace(played("logic").snapshot(), kind=Kind(SMALL.size, start, guessing=rule))
    video = ms_toollib.EvfVideo(raw_data=write_evf(game))
    video.parse()
    video.analyse()
    assert (video.mode, video.is_completed, video.rtime_ms) == (mode, True, 16_000)


@pytest.mark.parametrize("practice", [(), (Practice.SEED,), (Practice.HINT,)])
def test_our_own_export_comes_back_as_the_same_kind_even_when_exported_again(practice):
    for start, rule in product(STARTS, Guessing):
        kind = Kind(SMALL.size, *start, rule)
        game = replace(played("logic").snapshot(), kind=kind, practice=practice)
        once = read(write_evf(game))
        twice = read(write_evf(once))
        assert Playback(once).summary == Playback(twice).summary == Playback(game).summary
        assert "(" not in twice.software


@pytest.mark.parametrize(
    ("name", "rule", "is_won"),
    [
        ("forced-loss", Guessing.FORGIVING, True),
        ("forced-loss", Guessing.STRICT, True),
        ("needless-win", Guessing.STRICT, False),
    ],
)
def test_a_game_whose_mines_moved_comes_back_ranked(name, rule, is_won):
    session = played(name, rule)
    assert session.game.layout != GAMES[name][0]
    summary = Playback(read(write_evf(session.snapshot()))).summary
    assert (summary, summary.won, summary.ranked) == (session.summary(), is_won, True)


def test_options_after_our_name_that_make_no_sense_are_part_of_the_name():
    game = replace(played("logic").snapshot(), software="qtmines 9.0 (logic=odd)")
    found = read(write_evf(game))
    assert (found.software, found.kind.logic) == (game.software, Logic.STANDARD)


@pytest.mark.parametrize(
    ("mode", "unranked"),
    [
        (6, {"needless-win", "forced-loss"}),
        (7, {"needless-win", "forced-loss"}),
        (8, {"forced-loss"}),
    ],
)
def test_a_foreign_game_ranks_under_its_rule_only_if_it_obeyed_ours(mode, unranked):
    for name in GAMES:
        playback = Playback(read(foreign_evf(name, mode)))
        game = playback.summary
        assert (game.kind.start, game.kind.guessing) == READ_AS[mode]
        assert (game.ranked, game.won) == (name not in unranked, "loss" not in name)
        reasons = why_no_record(playback)
        assert ["one of its guesses" in each for each in reasons] == [True] * (name in unranked)


@pytest.mark.parametrize("mode", READ_AS)
def test_an_rmv_has_the_same_modes(mode):
    game = read(rmv([("left", cell) for cell in GAMES["logic"][1]], mode=mode), "RMV")
    assert (game.kind.start, game.kind.guessing, game.may_rank) == (*READ_AS[mode], True)


@pytest.mark.parametrize("mode", [9, 10])
def test_modes_in_which_any_guess_can_be_safe_stay_practice(mode):
    game = read(foreign_evf("logic", mode))
    assert (game.kind, game.practice) == (Kind(SMALL.size), (Practice.GUESSING_RULES,))


@pytest.mark.slow
def test_the_commands_name_the_rule_and_the_file_that_broke_it(tmp_path):
    files = {f"{name}.evf": foreign_evf(name, 7) for name in ("logic", "needless-win")}
    folder = folder_of(tmp_path / "replays", files)
    (doubted,) = qtmines_json("import", folder)["doubted"]
    assert doubted["file"].endswith("needless-win.evf")
    assert "Under our Strict rule" in doubted["cause"]
    copy = tmp_path / "copy.evf"
    assert qtmines_json("inspect", folder / "logic.evf", "--export", copy)["guessing"] == "strict"
    assert copy.read_bytes()[EVF_MODE_BYTE] == 7
    assert "5×7, 4 mines · Strict" in qtmines("inspect", copy).stdout
