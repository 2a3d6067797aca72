"""A replay is read as it was played, or we say why not."""

from collections import Counter
from pathlib import Path

import pytest

from qtmines.engine.game import Rules
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.opening import open_file
from qtmines.formats.recordings import decode_recording, encode_recording
from qtmines.formats.replays.evf import write_evf
from qtmines.formats.replays.reading import read_replay
from qtmines.play.figures import GameOutcome
from qtmines.play.playback import Playback
from qtmines.play.recording import InputEvent, Practice, centre_of
from qtmines.text.refusals import explain_refusal
from tests.commands import qtmines, qtmines_json
from tests.games import open_cells, random_play, session_on
from tests.replay_files import (
    LOSS,
    WIN,
    WIN_PAST_A_QUESTION_MARK,
    avf,
    old_evf,
    rmv,
    time_of,
)

pytest.importorskip("ms_toollib")


def read(data):
    return read_replay(Path("replay"), data)


@pytest.mark.parametrize(
    "data",
    [
        avf(WIN_PAST_A_QUESTION_MARK, marks=True),
        rmv(WIN_PAST_A_QUESTION_MARK, marks=True),
        old_evf(WIN_PAST_A_QUESTION_MARK),
    ],
    ids=["avf", "rmv", "evf"],
)
def test_question_marks_are_played(data):
    recording = read(data)
    game = Playback(recording).summary
    assert (game.won, game.time_ms) == (True, time_of(WIN_PAST_A_QUESTION_MARK))
    assert (game.bbbv_solved, recording.disagreement) == (game.bbbv, None)


def test_a_loss_past_a_question_mark_is_not_taken_for_a_game_that_was_left():
    clicks = [LOSS[0], *[("right", LOSS[1][1])] * 3, LOSS[1]]
    assert Playback(read(old_evf(clicks, summary=0))).summary.outcome is GameOutcome.LOST


def test_question_marks_are_off_unless_the_file_needs_them():
    flagged_and_cleared = [WIN[0], *[("right", (0, 0))] * 2, *WIN[1:]]
    for make in (avf, rmv, old_evf):
        assert not read(make(flagged_and_cleared)).rules.question_marks


def test_clones_question_marks_and_result_are_read(outside_data):
    data = bytearray((outside_data / "replays" / "expert-37s.mvf").read_bytes())
    assert read(bytes(data)).disagreement is None
    data[96] = 1
    assert read(bytes(data)).rules.question_marks


@pytest.mark.slow
def test_the_made_and_the_wrong_samples(outside_data):
    for name, time_ms in [("question-marks-on.rmv", 1400), ("beginner-v2.evf", 3796)]:
        game = qtmines_json("inspect", outside_data / "replays" / "made" / name)
        assert (game["won"], game["time_ms"], game["bbbv_solved"]) == (True, time_ms, 3)
        assert game["disagreement"] is None
    words = qtmines("inspect", outside_data / "replays" / "beginner-wrong-header-time.avf").stdout
    assert "records a time of 2.610 s, but by our rules its clicks give a win in 14.520 s" in words


@pytest.mark.parametrize("version", range(4))
def test_every_version_of_evf(version):
    recording = read(old_evf(WIN, version=version))
    assert Playback(recording).summary.won
    assert (recording.player, recording.disagreement) == ("Ann", None)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("data", "outcome", "time_ms", "recorded", "played"),
    [
        (rmv(WIN[:2], time_ms=900), "won", 900, ("won", 900), ("unfinished", 200)),
        (old_evf(WIN[:2]), "won", 200, ("won", 200), ("unfinished", 200)),
        (rmv(LOSS), "lost", 200, ("won", 200), ("lost", 200)),
        (rmv(WIN, ending=15), "won", 800, ("lost", 800), ("won", 800)),
        (rmv(WIN, time_ms=500), "won", 800, ("won", 500), ("won", 800)),
        (avf(WIN[:2]), "abandoned", 200, (None, 200), ("unfinished", 200)),
    ],
    ids=range(6),
)
def test_a_disagreement_is_told_and_kept(tmp_path, data, outcome, time_ms, recorded, played):
    (tmp_path / "a").write_bytes(data)
    told = qtmines_json("inspect", tmp_path / "a")
    assert (told["won"], told["time_ms"]) == (outcome == "won", time_ms)
    assert [tuple(side.values()) for side in told["disagreement"].values()] == [recorded, played]
    stored = decode_recording(encode_recording(recording := read(data)))
    assert stored == recording
    assert Playback(stored).summary.outcome is GameOutcome(outcome)


@pytest.mark.parametrize(
    "data",
    [rmv(LOSS, ending=15), rmv(WIN[:2], ending=17), old_evf(LOSS, summary=0), avf(LOSS)],
    ids=range(4),
)
def test_a_lost_or_left_game_is_no_disagreement(data):
    assert read(data).disagreement is None


def test_help_and_a_known_board_make_a_game_practice():
    assert read(rmv(WIN, mode=1)).practice == (Practice.RETRY,)
    assert read(old_evf(WIN, summary=0x80, software="元3.1.9")).practice == (Practice.HINT,)
    assert read(old_evf(WIN, summary=0x80)).practice == ()


@pytest.mark.skipif("sys.platform == 'win32'", reason="TZ takes another form there")
def test_arbiters_date_is_the_players_wall_clock(tmp_path):
    (tmp_path / "a.avf").write_bytes(avf(WIN))
    assert "2025-09-03 17:00" in qtmines("inspect", tmp_path / "a.avf", env={"TZ": "CST-8"}).stdout


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.avf", avf([*WIN[:2], ("shift", (4, 0)), *WIN[2:]]), Cause.UNSUPPORTED_SHIFT_CLICK),
        ("a.avf", avf(WIN, version=45, footer=b""), Cause.UNSUPPORTED_VERSION),
        *(("a.evf", old_evf(WIN, left=(k, k)), Cause.UNSUPPORTED_TOGGLES) for k in (10, 11, 12)),
        ("a.mvr", bytes(range(7, 250)), Cause.UNSUPPORTED_FORMAT),
    ],
    ids=range(6),
)
def test_what_we_cannot_read_is_unsupported_not_damaged(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(Refusal) as refusal:
        open_file(tmp_path / name)
    assert refusal.value.cause is cause
    assert "not supported" in explain_refusal(refusal.value)


def test_a_wasted_right_click_that_ends_on_a_covered_cell_is_exported():
    session = open_cells(session_on(), (4, 0))
    session.act(InputEvent.RIGHT_DOWN, *centre_of((4, 0)))
    session.act(InputEvent.RIGHT_UP, *centre_of((0, 1)))
    open_cells(session, (0, 1), (0, 0))
    assert Playback(read(write_evf(session.snapshot()))).summary.clicks == (3, 1, 0)


@pytest.mark.slow
def test_an_export_keeps_every_click():
    outcomes = Counter()
    for seed in [*range(14), 149]:
        session = random_play(seed, Rules(False, seed % 2 > 0, limit_flags=seed % 3 == 0))
        if session.game.status.is_over:
            assert Playback(read(write_evf(session.snapshot()))).summary == session.summary()
            outcomes[session.summary().outcome] += 1
    assert len(outcomes) == 2
