"""Our figures beside ms_toollib's."""

import pytest

from qtmines.engine.game import Rules
from qtmines.engine.kinds import LEVELS, Kind
from qtmines.formats.opening import open_replay
from qtmines.formats.replays.evf import write_evf
from qtmines.play.playback import Playback
from qtmines.play.recording import InputEvent, centre_of
from tests.games import FakeTime, human_like_win, open_cells, random_play, session_on

ms_toollib = pytest.importorskip("ms_toollib")


def analysed(kind, data):
    video = getattr(ms_toollib, f"{kind.capitalize()}Video")(raw_data=data)
    video.parse()
    video.analyse()
    return video


def theirs(video, seconds):
    video.current_time = seconds
    names = "left right double cl_s path bbbv_s zini ioe corr thrp rqp stnb"
    return {name: getattr(video, name) for name in names.split()}


def ours(now):
    rates = now.click_rate, now.path, now.rate, now.progress.zini, now.efficiency
    values = *now.clicks, *rates, now.correctness, now.throughput, now.rqp, now.stnb
    return [value or 0 for value in values]


def at_the_end(playback):
    return playback.figures(playback.last_step, playback.duration_ms)


@pytest.mark.slow
def test_real_replays_have_ms_toollibs_figures(outside_data):
    paths = sorted((outside_data / "replays").glob("*.?[vm][fv]"))
    assert len(paths) == 15
    for path in paths:
        video, end = (
            analysed(path.suffix[1:], path.read_bytes()),
            at_the_end(Playback(open_replay(path))),
        )
        expected = theirs(video, 1e8)
        assert dict(zip(expected, ours(end), strict=True)) == pytest.approx(expected), path.name
        assert end.pace_ms == pytest.approx(video.etime * 1000, abs=1)


@pytest.mark.parametrize("level", ["beginner", "beginner-8x8", "intermediate"])
def test_so_has_the_middle_of_a_game(level):
    recording = human_like_win(Kind(LEVELS[level]), seconds=4).snapshot()
    playback, video = Playback(recording), analysed("evf", write_evf(recording))
    middle, expected = playback.figures(playback.step_at(2001), 2001), theirs(video, 2.001)
    expected["rqp"] *= (2001 / 4000) ** 2  # it takes the final time, and we the time so far
    assert 0 < middle.progress.solved < middle.progress.bbbv
    assert dict(zip(expected, ours(middle), strict=True)) == pytest.approx(expected)
    assert middle.pace_ms == pytest.approx(video.etime * 1000, abs=1)


@pytest.mark.slow
def test_clumsy_games_have_its_useful_clicks_and_the_same_figures_live():
    lost = 0
    for seed in range(120):
        session = random_play(seed, Rules(question_marks=False))
        if session.game.status.is_over:
            video = analysed("evf", write_evf(session.snapshot()))
            video.current_time = 1e8
            live, end = session.meter.read(0), at_the_end(Playback(session.snapshot()))
            assert live == end._replace(progress=end.progress._replace(zini=None))
            assert end.progress.useful_clicks == video.ce, seed
            lost += not video.is_completed
    assert lost > 25


def test_a_live_path_grows_from_the_first_open_and_nothing_tells_of_the_mines():
    time = FakeTime()
    session = session_on(now=time)
    session.act(InputEvent.MARK, *centre_of((0, 0)))
    open_cells(session, (4, 0))
    paths = [session.meter.read(0).path]
    for place in (centre_of((4, 3)), (-9, -9), centre_of((0, 6))):
        time.now += 100
        session.point(*place)
        paths.append(session.meter.read(0).path)
    assert paths == [0, 48, 48, 128]
    assert session.meter.read(300).progress is None
