"""Minesweeper Clone's replays, of every version."""

from datetime import datetime
from pathlib import Path

import pytest

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.replays.mvf import read_mvf
from qtmines.formats.replays.reading import read_replay
from qtmines.play.figures import GameOutcome
from qtmines.play.playback import Playback
from qtmines.play.recording import Practice
from tests.commands import qtmines_json
from tests.replay_files import BEGINNER, BEGINNER_WIN, early_mvf, mvf

VERSIONS = {
    "0.75": lambda clicks, **more: early_mvf(clicks, version=75, **more),
    "0.76": lambda clicks, **more: early_mvf(clicks, version=76, **more),
    "0.96": early_mvf,
    "0.97": lambda clicks, **more: mvf(clicks, year=2005, **more),
    "2006": lambda clicks, **more: mvf(clicks, year=2006, **more),
    "2007": mvf,
}
every_version = pytest.mark.parametrize("version", VERSIONS)


def read(data, name="replay"):
    return read_replay(Path(name), data)


@every_version
def test_a_win_is_read_by_its_content(version):
    chord = ("middle", (2, 7))
    recording = read(VERSIONS[version]([*BEGINNER_WIN[:2], chord, BEGINNER_WIN[2]]))
    game = Playback(recording).summary
    assert (game.won, game.ranked, game.time_ms, game.clicks) == (True, True, 600, (2, 1, 1))
    assert (recording.layout, recording.player) == (BEGINNER, "" if version == "0.75" else "Ann")
    date = datetime(2007, 4, 12, 20, 50, 27).timestamp() * 1000
    assert recording.started_at_ms == (date if version >= "0.97" else 0)


@every_version
def test_question_marks_are_as_the_file_says(version):
    clicks = [BEGINNER_WIN[0], *[("right", (0, 0))] * 3, BEGINNER_WIN[2]]
    assert Playback(read(VERSIONS[version](clicks, marks=True))).summary.bbbv_solved == 2
    assert Playback(read(VERSIONS[version](clicks))).summary.bbbv_solved == 1


@every_version
def test_a_loss_is_no_disagreement(version):
    more = {"solved": 1} if version == "0.97" else {}
    recording = read(VERSIONS[version]([BEGINNER_WIN[0], ("left", (0, 1))], **more))
    assert (Playback(recording).summary.outcome, recording.disagreement) == (GameOutcome.LOST, None)


@every_version
def test_a_file_that_is_cut_anywhere_before_its_checksum_is_refused(version):
    data = VERSIONS[version](BEGINNER_WIN)
    for length in range(1, len(data) - 30):
        with pytest.raises(Refusal) as refusal:
            read(data[:length], "a.mvf")
        assert refusal.value.cause is Cause.REPLAY_UNREADABLE, length


@pytest.mark.parametrize("make", [early_mvf, mvf])
@pytest.mark.parametrize(("name", "encoding"), [("王嘉宁", "gbk"), ("Müller", "cp1252")])
def test_a_name_is_in_the_players_code_page(make, name, encoding):
    assert read(make(BEGINNER_WIN, name=name.encode(encoding))).player == name


def test_an_early_game_may_be_long_and_lack_its_last_release():
    game = Playback(read(early_mvf(BEGINNER_WIN, slowness=1000, released=False))).summary
    assert (game.won, game.ranked, game.time_ms) == (True, True, 400_000)


def test_a_day_that_clone_failed_to_save_is_no_date():
    assert read(mvf(BEGINNER_WIN, day=0)).started_at_ms == 0


@pytest.mark.parametrize(
    ("data", "practice"),
    [
        (mvf(BEGINNER_WIN, mode=2), ()),
        (mvf(BEGINNER_WIN, mode=3), (Practice.RETRY,)),
        (mvf(BEGINNER_WIN, mode=4), (Practice.HINT,)),
        (mvf(BEGINNER_WIN, year=2008), (Practice.RETRY,)),
        (bytes(4) + mvf(BEGINNER_WIN, year=2005)[71:], (Practice.HINT,)),
    ],
    ids=["density", "known board", "cheat", "funny mode", "no signature"],
)
def test_known_boards_cheats_and_altered_programs_are_practice(data, practice):
    recording = read(data, "a.mvf")
    assert (Playback(recording).summary.won, recording.practice) == (True, practice)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"\x02\x01\x03\x01", b"\x09\x01\x03\x01", Cause.REPLAY_UNREADABLE),
        (b"\x02\x01\x03\x01", b"\x03\x01\x03\x01", Cause.REPLAY_UNREADABLE),
        (b"\x08\x08\0\x0a", b"\xff\x08\0\x0a", Cause.SIZE_OUT_OF_RANGE),
        (b"Ann\x03\x09\0", b"Ann\x03\x09\xff", Cause.REPLAY_TOO_LONG),
    ],
    ids=["a mine off the board", "a mine twice", "too wide", "too long"],
)
def test_damage_is_refused(old, new, cause):
    with pytest.raises(Refusal) as refusal:
        read(mvf(BEGINNER_WIN).replace(old, new))
    assert refusal.value.cause is cause


@pytest.mark.parametrize("key", [0, 1, 777, 31_416, 65_535])
def test_ms_toollib_finds_the_same_clicks_under_any_key(key):
    data = mvf(BEGINNER_WIN, year=2005, key=key)
    video = pytest.importorskip("ms_toollib").MvfVideo(raw_data=data)
    video.parse()
    theirs = [(round(each.time * 1000), each.event.unwrap_mouse()) for each in video.events]
    clicks = [(ms, each.mouse, each.x, each.y) for ms, each in theirs if each.mouse != "mv"]
    assert [event for event in read_mvf(data).events if event[1] != "mv"] == clicks


@pytest.mark.parametrize(
    ("name", "player", "time_ms"),
    [
        ("clone-0.96.mvf", "Oliver Scheer @ pwnage", 38_840),
        ("clone-2006.mvf", "Nicolas", 45_646),
        ("clone-2007.mvf", "Dion Tiu", 36_775),
    ],
)
def test_real_files_are_won_in_the_time_that_they_record(outside_data, name, player, time_ms):
    game = qtmines_json("inspect", outside_data / "replays" / "older" / name)
    assert (game["won"], game["time_ms"], game["player"]) == (True, time_ms, player)
    assert (game["bbbv_solved"], game["disagreement"]) == (game["bbbv"], None)
