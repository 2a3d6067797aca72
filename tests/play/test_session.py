import pytest

from qtmines.engine.game import Action, Move, Rules, Status
from qtmines.engine.kinds import DEFAULT_SIZE, LEVELS, Kind, Size
from qtmines.formats.recordings import decode_recording, encode_recording
from qtmines.play import session as session_module
from qtmines.play.inputs import Event
from qtmines.play.playback import Playback
from qtmines.play.recording import Practice, Recording
from qtmines.play.session import Session
from tests.games import SMALL, FakeTime, human_like_win, open_cells, random_play, session_on


def test_time_comes_from_the_stamps_however_late_they_are_handled():
    time = FakeTime()
    session = session_on(now=time)
    session.play(Move(Action.OPEN, (1, 1)), stamp=2**32 - 100)
    time.now += 5000
    assert session.clock.read() == 5000
    session.play(Move(Action.OPEN, (0, 0)), stamp=1134)  # the stamps wrapped
    assert session.summary().time_ms == 1234


def test_a_pause_is_not_counted_and_takes_no_moves():
    time = FakeTime()
    session = open_cells(session_on(now=time), (1, 1), time=time, step_ms=700)
    session.pause()
    time.now += 60_000
    assert session.play(Move(Action.OPEN, (0, 0))) is None
    session.resume()
    time.now += 300
    summary = open_cells(session, (0, 0)).summary()
    assert (summary.time_ms, summary.paused, summary.ranked) == (1000, True, True)


def test_the_time_spent_dealing_is_taken_off(monkeypatch):
    time = FakeTime()

    def slow_deal(*_, **__):
        time.now += 400
        return SMALL

    monkeypatch.setattr(session_module, "random_layout", slow_deal)
    session = Session(Recording(Kind(SMALL.size)), now=time)
    session.play(Move(Action.OPEN, (1, 1)), stamp=1000)
    time.now += 600
    session.play(Move(Action.OPEN, (0, 0)), stamp=2000)
    assert session.summary().time_ms == 600


def test_a_first_click_win_ranks_at_zero_with_no_rate():
    summary = open_cells(Session.new(Kind(Size(2, 2, 3)), Rules()), (0, 0)).summary()
    assert (summary.won, summary.ranked, summary.time_ms, summary.rate) == (True, True, 0, None)


def test_a_seed_repeats_and_is_practice():
    games = [open_cells(Session.new(Kind(DEFAULT_SIZE), Rules(), 0), (4, 4)) for _ in range(2)]
    assert games[0].game.layout == games[1].game.layout
    assert not games[0].is_ranked


def test_a_retry_and_an_undo_are_practice():
    session = open_cells(session_on(), (1, 1), (0, 0))
    assert session.summary().ranked
    assert session.retry().recording.practice == (Practice.RETRY,)
    session.undo()
    assert (session.is_ranked, session.is_playing, session.clock.is_running) == (False, True, True)


def test_trying_the_last_flag_for_free_is_practice_even_if_it_does_not_win():
    session = open_cells(session_on(rules=Rules(flags_win=True)), (1, 1))
    for cell in [(0, 0), (0, 5), (2, 2), (3, 6)]:
        assert session.is_ranked
        session.play(Move(Action.MARK, cell))
    assert (session.game.status, session.is_ranked) == (Status.PLAYING, False)


@pytest.mark.parametrize("seed", range(40))
def test_a_recording_gives_back_the_same_game(seed):
    session = random_play(seed, Rules(question_marks=bool(seed % 2)), steps=30)
    session.set_rules(Rules(limit_flags=True))
    open_cells(session, (0, 0))
    if seed % 3 == 0:
        session.undo()
    recording = decode_recording(encode_recording(session.snapshot()))
    assert recording == session.snapshot()
    again = Session(recording)
    assert (again.game.view(), again.game.rules) == (session.game.view(), session.game.rules)
    assert again.run.gestures.clicks == session.run.gestures.clicks
    assert again.is_paused == session.is_playing


def test_the_pointer_is_recorded_at_60_hz_and_an_expert_game_stays_small():
    recording = human_like_win(Kind(LEVELS["expert"]), seconds=100).snapshot()
    assert 5900 < sum(item.event is Event.POINT for item in recording.inputs) <= 6001
    assert len(encode_recording(recording)) < 30_000


def test_playback_shows_each_moment_and_steps_by_move():
    time = FakeTime()
    session = open_cells(session_on(now=time), (1, 1), (4, 0), (0, 0), time=time, step_ms=1000)
    playback = Playback(session.snapshot())
    rows = [playback.frame(playback.step_at(ms)).view[1] for ms in (0, 999, 1000)]
    assert rows == ["U2UUUUU", "U2UUUUU", "12U1111"]
    assert playback.frame(0).view[1] == "UUUUUUU"
    assert playback.frame(playback.step_at(2000)).status is Status.LOST
    assert (playback.next_move(1), playback.previous_move(3), playback.duration_ms) == (2, 2, 2000)


def test_a_long_stall_is_not_charged_twice():
    time = FakeTime()
    session = session_on(now=time)
    session.play(Move(Action.OPEN, (1, 1)), stamp=1000)
    time.now += 40_000
    session.point(5, 5, stamp=1100)
    session.play(Move(Action.OPEN, (0, 0)), stamp=41_000)
    assert session.summary().time_ms == 40_000
