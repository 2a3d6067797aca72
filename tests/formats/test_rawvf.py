"""RAWVF, as its specification has it and as programs write it."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pytest

from qtmines.engine.kinds import Start
from qtmines.errors.refusal import Refusal
from qtmines.formats.opening import open_file, open_text
from qtmines.formats.recordings import decode_recording, encode_recording
from qtmines.formats.replays.containers import replay_format
from qtmines.formats.replays.evf import write_evf
from qtmines.formats.replays.reading import read_replay
from qtmines.play.playback import Playback
from qtmines.play.recording import Practice
from qtmines.text.refusals import explain_refusal
from tests.commands import DATA, qtmines_json
from tests.games import SMALL
from tests.replay_files import DATE_S, LOSS, WIN, WIN_PAST_A_QUESTION_MARK, rawvf

PLAIN = rawvf(WIN, Player="王嘉宁")


def read(data, name="replay"):
    return read_replay(Path(name), data)


def summary(data):
    return Playback(read(data)).summary


def chorded_win(button):
    return [*WIN[:-1], ("right", (0, 5)), (button, (1, 6))]


def test_a_win_is_read_by_its_content(tmp_path):
    (tmp_path / "game.txt").write_bytes(PLAIN)
    recording = open_file(tmp_path / "game.txt")
    game = Playback(recording).summary
    assert (game.won, game.ranked, game.time_ms, game.clicks) == (True, True, 800, (5, 0, 0))
    assert (recording.layout, recording.player, recording.software) == (SMALL, "王嘉宁", "Test")


@pytest.mark.parametrize(
    ("name", "encoding"), [("José Müller", "cp1252"), ("Åke", "cp1252"), ("张伟", "gbk")]
)
def test_a_name_in_a_code_page(name, encoding):
    assert read(rawvf(WIN, Player=name).decode().encode(encoding)).player == name


def test_it_may_be_pasted():
    assert open_text(PLAIN.decode()) == read(PLAIN)


SAME_GAME = {
    **{
        encoding: PLAIN.decode().encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "gbk")
    },
    "CRLF": PLAIN.replace(b"\n", b"\r\n"),
    "CR, no version": rawvf(WIN, Player="王嘉宁", RawVF_Version=None).replace(b"\n", b"\r"),
    "blank lines and spaces": b"\n" + PLAIN.replace(b"\n", b" \t\n\n  "),
    "lower case": PLAIN.lower(),
    "no last line end": PLAIN.rstrip(),
    "no Events line": PLAIN.replace(b"Events:\n", b""),
    "a Description line": b"Description:\n" + PLAIN,
    "no version": rawvf(WIN, Player="王嘉宁", RawVF_Version=None),
    "no size": rawvf(WIN, Player="王嘉宁", Width=None, Height=None, Mines=None),
    "empty and unknown options": rawvf(WIN, Player="王嘉宁", Time="", BBBV="", URL="https://a/b"),
    "no squares": rawvf(WIN, Player="王嘉宁", line="{s:.3f} {name} ({x} {y})"),
    "wrong squares": rawvf(WIN, Player="王嘉宁", line="{s:.3f} {name} 0 0 ({x} {y})"),
    "hundredths, buttons": rawvf(WIN, Player="王嘉宁", line="{s:.2f} {name} ({x} {y}) (lr)"),
    "board and game events": rawvf(
        WIN,
        Player="王嘉宁",
        line="{s:.3f} {name} ({x} {y})\npressed 1 2\nnumber3 1 2\nclosed 1 2\n{s:.3f} sx 0 10",
        last="won\nflag 1 1\nblast 1 1\nquestionmark 1 1\npressedqm 1 1",
    ).replace(b"Events:", b"Events:\n0.000 start"),
    "negative times": PLAIN.replace(b"0.000 lc", b"-1.25 mv (-9 70000)\n-0.044 lc"),
    "a clock that starts late": rawvf(WIN, Player="王嘉宁", line="7{s:.3f} {name} ({x} {y})"),
}


@pytest.mark.parametrize("name", SAME_GAME)
def test_each_way_to_write_it_reads_the_same(name):
    recording, plain = read(SAME_GAME[name]), read(PLAIN)
    assert (recording.inputs, recording.layout) == (plain.inputs, plain.layout)
    assert (recording.player, recording.may_rank) == ("王嘉宁", True)


@pytest.mark.parametrize("pixels", [5, 21, 64, 255])
def test_the_square_size_places_the_clicks(pixels):
    assert summary(rawvf(WIN, SquareSize=pixels)) == summary(PLAIN)


def test_a_release_beside_the_board_opens_nothing():
    slips = b"".join(
        b"0.000 lc (8 8)\n0.000 lr (%d %d)\n" % place
        for place in [(-1, 8), (8, -1), (-2_000_000_000, 8), (65_535, 8)]
    )
    recording = read(PLAIN.replace(b"0.100 lc", slips + b"0.100 lc"))
    game = Playback(decode_recording(encode_recording(recording))).summary
    assert (game.won, game.clicks.left) == (True, 9)


@pytest.mark.parametrize(
    ("clicks", "options", "won"),
    [
        (WIN_PAST_A_QUESTION_MARK, {}, False),
        (WIN_PAST_A_QUESTION_MARK, {"Marks": "Off"}, False),
        (WIN_PAST_A_QUESTION_MARK, {"Marks": "On"}, True),
        (WIN_PAST_A_QUESTION_MARK, {"QuestionMarks": "on"}, True),
        ([("toggle", (0, 0)), *WIN_PAST_A_QUESTION_MARK], {}, True),
        ([WIN[0], ("toggle", (0, 0)), *WIN_PAST_A_QUESTION_MARK[1:]], {}, True),
        ([WIN[0], ("toggle", (0, 0)), *WIN_PAST_A_QUESTION_MARK[1:]], {"Marks": "On"}, False),
        (chorded_win("shift"), {}, True),
        (chorded_win("middle"), {}, True),
        (chorded_win("left"), {"SuperClick": "On"}, True),
        (chorded_win("left"), {}, False),
        (chorded_win("left"), {"Status": "won"}, True),
        (chorded_win("left"), {"Status": "won", "SuperClick": "Off"}, False),
    ],
)
def test_marks_and_chords_follow_the_options(clicks, options, won):
    game = summary(rawvf(clicks, **options))
    assert (game.bbbv_solved == game.bbbv) is won


def test_an_export_keeps_a_shift_click_and_a_toggle():
    pytest.importorskip("ms_toollib")
    recording = read(rawvf([("toggle", (0, 0)), *chorded_win("shift")], SquareSize=64))
    assert summary(write_evf(recording)) == Playback(recording).summary


@pytest.mark.parametrize(
    ("clicks", "options", "outcome", "agrees"),
    [
        (WIN, {"Time": "0.800", "Status": "Won"}, "won", True),
        (WIN, {"Time": "0.79"}, "won", True),
        (WIN, {"Time": "0.795"}, "won", False),
        (WIN, {"Time": "0.500"}, "won", False),
        (WIN, {"Status": "lost"}, "won", False),
        (WIN, {"last": "0.800 boom"}, "won", False),
        *((LOSS, {"last": word}, "lost", True) for word in ("blast", "0.200 boom", "lost")),
        (LOSS, {"Status": "loss"}, "lost", True),
        (LOSS, {"last": "won"}, "lost", False),
        (WIN[:2], {}, "abandoned", True),
        (WIN[:2], {"Time": "5.000", "last": "nonstandard"}, "abandoned", True),
        (WIN[:2], {"Time": "0.800"}, "abandoned", False),
        (WIN[:2], {"Status": "won"}, "won", False),
    ],
)
def test_the_clicks_are_held_against_what_the_file_records(clicks, options, outcome, agrees):
    game = summary(rawvf(clicks, **options))
    assert (game.outcome.value, game.ranked) == (outcome, agrees)


@pytest.mark.parametrize(
    ("options", "practice", "start"),
    [
        ({"Mode": "Classic", "Lives": 0, "Autoflag": "Off"}, None, Start.SAFE),
        ({"Mode": "density"}, None, Start.SAFE),
        ({"Mode": "ng"}, None, Start.NO_GUESS),
        ({"Mode": "Classic NG"}, None, Start.NO_GUESS),
        ({"Level": "Evil"}, None, Start.NO_GUESS),
        ({"Mode": "UPK", "Level": "Evil"}, Practice.RETRY, Start.SAFE),
        ({"Mode": "lucky"}, Practice.GUESSING_RULES, Start.SAFE),
        *(({"Mode": mode}, Practice.HINT, Start.SAFE) for mode in ("cheat", "Eff Boards")),
        *(
            ({cheat: "on"}, Practice.HINT, Start.SAFE)
            for cheat in ("Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag")
        ),
        ({"Lives": 3}, Practice.HINT, Start.SAFE),
    ],
    ids=str,
)
def test_only_classic_play_ranks_as_classic(options, practice, start):
    recording = read(rawvf(WIN, Status="won", **options))
    assert recording.practice == ((practice,) if practice else ())
    assert recording.kind.start is start


@pytest.mark.parametrize(
    ("timestamp", "seconds"),
    [
        ("1700000000", DATE_S),
        ("1700000000123", DATE_S),
        ("2023-11-14T22:13:20.825Z", DATE_S),
        ("2023-11-15T06:13:20+08:00", DATE_S),
        ("2023-11-14T18:43:20-0330", DATE_S),
        ("2021-10-16T16:06:24", datetime(2021, 10, 16, 16, 6, 24).timestamp()),
        ("2021-10-16 16:06:24", datetime(2021, 10, 16, 16, 6, 24).timestamp()),
        ("7.4.2018.19:45:57:5503", datetime(2018, 4, 7, 19, 45, 57).timestamp()),
        *((other, 0) for other in ("2007-12-?? 10:00:00", "2021-13-01 00:00:00", "W8H11M7", "")),
    ],
)
def test_each_form_of_date(timestamp, seconds):
    assert read(rawvf(WIN, Timestamp=timestamp)).started_at_ms == seconds * 1000


REFUSED = {
    "no “Board:” line": PLAIN[:40],
    "cut short": PLAIN[: PLAIN.index(b"Events:") - 3],
    "cut short, damaged": PLAIN[: PLAIN.index(b"0.000")],
    "The file is cut short": b"Board:\n0*0\n000\n000\n",
    "Line 23: This is no RAWVF event": PLAIN[:-4],
    "Line 16: This is no RAWVF event": PLAIN.replace(b"0.100 lc", b"0.100 xx"),
    "Line 4: “Width” cannot be “wide”": rawvf(WIN, Width="wide"),
    "Line 7: “Marks” cannot be “may?be”": rawvf(WIN, Marks="may\x1bbe"),
    "Line 7: “SquareSize” cannot be “0”": rawvf(WIN, SquareSize=0),
    "Line 8: The row has 7 cells, but the board has 8": rawvf(WIN, Width=8),
    "has 5 rows, but the board has 6": rawvf(WIN, Height=6),
    "has 4 mines, but the header says 5": rawvf(WIN, Mines=5),
    "Line 8: Unknown symbol “x”": PLAIN.replace(b"*0000*0", b"*00x0*0"),
    "The size 5x999999 is outside the limits": rawvf(WIN, Width=999_999),
    "1 to 34 mines, not 0": rawvf(WIN, Mines=0).replace(b"*", b"0"),
    "the limit is 400000 events": PLAIN + b"1.000 mv (1 1)\n" * 400_000,
    "mines change": rawvf(WIN, Level="Marathon"),
    "Line 24: A game whose mines change": rawvf(WIN, last="reset 1 1"),
    "Line 24: A game whose mines change during play": rawvf(WIN, last="Board:\n*0\n00\nEvents:"),
    "played with “Lives”": rawvf([*LOSS, *WIN], Lives=3, Status="won"),
    "played with “NonoMouse”": rawvf(WIN, NonoMouse="on"),
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, words):
    (tmp_path / "a.rawvf").write_bytes(REFUSED[words])
    with pytest.raises(Refusal) as refusal:
        open_file(tmp_path / "a.rawvf")
    assert words in explain_refusal(refusal.value)


def test_a_file_that_is_cut_anywhere_takes_no_record():
    data = rawvf(WIN, Time="0.800", Status="won")
    for length in range(1, len(data) - 1):
        with suppress(Refusal):
            assert not read(data[:length], "a.rawvf").may_rank


def test_an_endless_name_is_cut_so_that_the_game_can_be_stored():
    recording = read(rawvf(WIN, Player="x" * 100_000))
    assert decode_recording(encode_recording(recording)).player == "x" * 300


def test_no_board_is_taken_for_a_rawvf():
    assert replay_format(b"Width: 2\nHeight: 2\nBoard:\n*0\n00\n") is None
    for path in filter(Path.is_file, (DATA / "boards").rglob("*")):
        assert replay_format(path.read_bytes()) is None, path.name


@pytest.mark.parametrize(
    ("name", "mines", "time_ms"),
    [("custom.rawvf", 10, 11_500), ("nested-opening.rawvf", 112, 10_612)],
)
def test_real_files_are_won_at_their_last_click(outside_data, name, mines, time_ms):
    game = qtmines_json("inspect", outside_data / "replays" / "older" / name)
    assert (game["won"], game["time_ms"], game["mines"]) == (True, time_ms, mines)
    assert (game["bbbv_solved"], game["disagreement"]) == (game["bbbv"], None)


@pytest.mark.parametrize(("last", "ranks"), [("0.800 won", True), ("55.000 won", False)])
def test_with_no_time_a_win_must_come_with_its_last_click(last, ranks):
    assert read(rawvf(WIN, last=last, Time=None)).may_rank is ranks
