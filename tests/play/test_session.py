from dataclasses import replace
from random import Random

import pytest

from qtmines.engine.game import Action, Move, Rules, Status
from qtmines.engine.kinds import DEFAULT_SIZE, LEVELS, Kind, Size
from qtmines.errors.refusal import Refusal
from qtmines.formats.recordings import decode_recording, encode_recording
from qtmines.play import session as session_module
from qtmines.play.modes import GameSetup
from qtmines.play.playback import Playback
from qtmines.play.recording import InputEvent, InputLog, centre_of
from qtmines.play.runner import GameRunner
from qtmines.play.session import Session
from tests.commands import DATA
from tests.games import (
    SMALL,
    FakeTime,
    human_like_win,
    loaded,
    new_session,
    open_cells,
    random_play,
    session_on,
)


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
    session = new_session(Kind(SMALL.size), now=time)
    session.play(Move(Action.OPEN, (1, 1)), stamp=1000)
    time.now += 600
    session.play(Move(Action.OPEN, (0, 0)), stamp=2000)
    assert session.summary().time_ms == 600


def test_a_first_click_win_ranks_at_zero_with_no_rate():
    summary = open_cells(new_session(Kind(Size(2, 2, 3))), (0, 0)).summary()
    assert (summary.won, summary.ranked, summary.time_ms, summary.rate) == (True, True, 0, None)


def test_a_seed_repeats_and_is_practice():
    games = [
        open_cells(Session.set_up(GameSetup(Kind(DEFAULT_SIZE), seed=0), Rules(), Random()), (4, 4))
        for _ in range(2)
    ]
    assert games[0].game.layout == games[1].game.layout
    assert not games[0].is_ranked


def test_an_undo_is_practice():
    session = open_cells(session_on(), (1, 1), (0, 0))
    assert session.summary().ranked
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
    again = Session.resumed(recording)
    assert (again.game.view(), again.game.rules) == (session.game.view(), session.game.rules)
    assert again.runner.gestures.clicks == session.runner.gestures.clicks
    assert again.is_paused == session.is_playing


def test_the_pointer_is_recorded_at_60_hz_and_an_expert_game_stays_small():
    recording = human_like_win(Kind(LEVELS["expert"]), seconds=100).snapshot()
    assert 5990 < sum(item.event is InputEvent.POINT for item in recording.inputs) <= 6001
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


def test_a_game_from_a_view_is_credited_only_with_what_the_player_cleared():
    view = open_cells(session_on(), (4, 0)).game.view()
    session = open_cells(loaded(view=view), (0, 3), (0, 6))
    playback = Playback(session.snapshot())
    assert (session.summary().won, session.summary().bbbv) == (True, 3)
    solved = [playback.figures(step, 0).progress.solved for step in (0, 2)]
    assert (session.summary().bbbv_solved, solved) == (2, [0, 2])


def test_skipping_the_pointer_s_moves_leaves_the_other_inputs_as_they_were():
    inputs = random_play(3, Rules()).snapshot().inputs
    actions = [item for item in inputs if item.event is not InputEvent.POINT]
    assert list(inputs.actions()) == actions
    assert 0 < inputs.action_count == len(actions) < len(inputs)
    assert InputLog.from_bytes(inputs.to_bytes()).last == list(inputs)[-1]


def test_a_restless_pointer_cannot_grow_a_game_without_end(monkeypatch):
    monkeypatch.setattr(session_module, "MOST_INPUTS_WITH_POINTER", 50)
    recording = human_like_win(Kind(DEFAULT_SIZE), seconds=10).snapshot()
    assert len(recording.inputs) - recording.inputs.action_count < 50
    assert Playback(recording).summary.won


def test_a_recording_past_a_limit_is_refused_as_too_long():
    data = encode_recording(human_like_win(Kind(DEFAULT_SIZE), seconds=10).snapshot())
    with pytest.raises(Refusal, match="too long"):
        decode_recording(data, most_inputs=100)


def test_a_game_from_1_0_0_replays_by_its_own_middle_button_and_goes_on_by_today_s():
    recording = decode_recording((DATA / "released/1.0.0/middle-button.qtmr").read_bytes())
    as_it_was_played = ("F1001UU", "12111UU", *["UUUUUUU"] * 3)
    session = Session.resumed(recording)
    assert session.game.view() == as_it_was_played
    today = GameRunner.through(replace(recording, rules=Rules(False, False)))
    assert today.game.view()[0] == "F1UUUUU"
    session.set_rules(Rules())
    session.resume()
    for event in (InputEvent.MIDDLE_DOWN, InputEvent.RIGHT_DOWN):
        session.act(event, *centre_of((2, 2)))
    again = GameRunner.through(decode_recording(encode_recording(session.snapshot())))
    assert again.game.view()[:3] == (*as_it_was_played[:2], "UUFUUUU")


def test_a_drag_far_off_the_board_can_still_be_recorded():
    session = open_cells(session_on(), (4, 0))
    session.act(InputEvent.LEFT_DOWN, 5, 5)
    session.act(InputEvent.LEFT_UP, 10**6, -(10**6))
    assert Playback(session.snapshot()).summary.clicks == (2, 0, 0)
