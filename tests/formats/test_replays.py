import json
from dataclasses import replace
from pathlib import Path

import pytest

from qtmines.engine.game import Action, Move, Rules
from qtmines.engine.kinds import DEFAULT_SIZE, Kind
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.opening import open_file, open_replay
from qtmines.formats.replays.evf import write_evf
from qtmines.play.playback import Playback
from qtmines.play.recording import Practice
from tests.commands import qtmines_json, refused
from tests.games import SMALL, human_like_win, loaded, open_cells, random_play, session_on, won_in
from tests.replay_files import BEGINNER_WIN, mvf

ms_toollib = pytest.importorskip("ms_toollib")


def read_by_ms_toollib(recording, path):
    path.write_bytes(write_evf(recording))
    video = ms_toollib.EvfVideo(str(path))
    video.parse()
    # Asked now, since `analyse` sets both whatever the file says.
    assert not video.is_official
    game = Playback(recording).summary
    assert video.is_fair == (
        game.won and game.ranked and not (recording.software or game.click_flags)
    )
    video.analyse()
    video.current_time = 1e8
    return video


def assert_same_game(video, recording, summary):
    rows = ["".join("*" if n == -1 else str(n) for n in row) for row in video.board]
    assert rows == recording.layout.to_rows()
    assert (video.is_completed, video.rtime_ms) == (summary.won, summary.time_ms)


@pytest.mark.slow
def test_real_replays_give_the_expected_figures_and_export(outside_data, tmp_path):
    folder = outside_data / "replays"
    lines = (folder / "expected.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 15
    for expected in map(json.loads, lines):
        path = folder / expected.pop("file")
        assert expected.items() <= qtmines_json("inspect", path).items(), path.name
        recording = open_replay(path)
        video = read_by_ms_toollib(recording, tmp_path / "out.evf")
        assert_same_game(video, recording, Playback(recording).summary)
        assert video.player_identifier == recording.player


@pytest.mark.slow
def test_our_games_export_with_keys_chords_question_marks_and_long_waits(tmp_path):
    outcomes = []
    for seed in range(150):
        session = random_play(seed, Rules(seed % 3 > 0, seed % 2 > 0, click_flags=seed % 5 < 2))
        if session.game.status.is_over:
            video = read_by_ms_toollib(session.snapshot(), tmp_path / "out.evf")
            assert_same_game(video, session.snapshot(), session.summary())
            opened = [[symbol.isdigit() for symbol in row] for row in session.game.view()]
            assert [
                [0 <= n <= 8 for n in row] for row in video.game_board
            ] == opened or not video.is_completed
            outcomes.append(session.summary().won)
    assert min(outcomes.count(True), outcomes.count(False)) > 25


def test_an_exported_game_opens_again_by_its_content(tmp_path):
    session = human_like_win(Kind(DEFAULT_SIZE), seconds=5)
    path = tmp_path / "no extension"
    path.write_bytes(write_evf(replace(session.snapshot(), player="王小明")))
    recording = open_file(path)
    assert (Playback(recording).summary, recording.player) == (session.summary(), "王小明")


@pytest.mark.parametrize(("why", "mode"), [(Practice.RETRY, 1), (Practice.HINT, 2)])
def test_a_practice_game_is_marked_as_such(tmp_path, why, mode):
    practice = replace(won_in(1000).snapshot(), practice=(why,))
    assert read_by_ms_toollib(practice, tmp_path / "a.evf").mode == mode


def test_what_evf_cannot_express_is_refused():
    undone = open_cells(session_on(), (1, 1), (0, 0))
    undone.undo()
    by_flags = open_cells(session_on(rules=Rules(flags_win=True)), (1, 1))
    for mine in SMALL.mines:
        by_flags.play(Move(Action.MARK, mine))
    view = undone.game.view()
    from_view = loaded(view=view)
    for session, cause in [
        (open_cells(undone, (0, 0)), Cause.EVF_UNDO),
        (by_flags, Cause.EVF_FLAG_WIN),
        (open_cells(from_view, (0, 0)), Cause.EVF_FROM_VIEW),
        (open_cells(session_on(), (1, 1)), Cause.EVF_UNFINISHED),
    ]:
        with pytest.raises(Refusal) as refusal:
            write_evf(session.snapshot())
        assert refusal.value.cause is cause


@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [
        ("a.evf", lambda data: b"", "is empty"),
        ("a.evf", lambda data: data[: len(data) // 2], "cut short"),
        ("a.evf", lambda data: data + bytes(2**24), "too large"),
        ("a.evf", lambda data: data + bytes(2**23), "too long"),
        ("a.evf", lambda data: b"\x07" + data[1:], "version"),
        ("a.avf", lambda data: data, "named as AVF, but its content is EVF"),
        ("a.mvf", lambda data: mvf(BEGINNER_WIN, year=2009), "version"),
        ("a.txt", lambda data: b"hello", "not an AVF"),
    ],
)
def test_a_bad_replay_is_refused_with_its_cause(tmp_path, name, spoil, cause):
    (tmp_path / name).write_bytes(spoil(write_evf(won_in(1000).snapshot())))
    assert cause in refused("inspect", tmp_path / name)


def test_without_ms_toollib_only_this_feature_is_missing(tmp_path):
    (tmp_path / "a.evf").write_bytes(write_evf(won_in(1000).snapshot()))
    (tmp_path / "ms_toollib.py").write_text("raise ModuleNotFoundError(name=__name__)")
    line = refused("inspect", tmp_path / "a.evf", env={"PYTHONPATH": str(tmp_path)})
    assert "needs the ms_toollib package" in line


def test_a_reader_that_aborts_leaves_no_file_behind(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cut.evf").write_bytes(write_evf(won_in(1000).snapshot())[:-9])
    with pytest.raises(Refusal, match="unreadable"):
        open_replay(Path("cut.evf"))
    assert [path.name for path in tmp_path.iterdir()] == ["cut.evf"]
