from dataclasses import replace

import pytest

from qtmines.engine.game import Action, Move, Rules
from qtmines.engine.kinds import LEVELS, Guessing, Kind
from qtmines.formats.opening import playback_of_file
from qtmines.formats.replays.evf import write_evf
from qtmines.play.modes import race_on
from qtmines.play.playback import Playback
from qtmines.play.race import Race, pace_of
from qtmines.play.recording import Practice
from tests.games import (
    SMALL,
    WINNING_CLICKS,
    FakeTime,
    human_like_win,
    loaded,
    open_cells,
    session_on,
)
from tests.play.rig import Rig


def one_a_second(*cells, begin=session_on, **options):
    time = FakeTime()
    return open_cells(begin(now=time, **options), *cells, time=time, step_ms=1000)


def share_after(*cells):
    return one_a_second(*cells).game.share_opened


def race_against(session, **changes):
    return Race.against(Playback(replace(session.snapshot(), **changes)))


@pytest.mark.parametrize(
    ("clicks", "time_ms", "lead_ms"),
    [(1, 0, 0), (3, 500, 1500), (3, 2400, 0), (2, 2700, -700), (5, 3000, 1000), (5, 4250, -250)],
)
def test_the_lead_over_a_game_of_one_click_a_second(clicks, time_ms, lead_ms):
    pace = pace_of(one_a_second(*WINNING_CLICKS).snapshot())
    assert pace.lead_ms(share_after(*WINNING_CLICKS[:clicks]), time_ms) == lead_ms


def test_a_game_is_level_with_itself_at_every_moment():
    playback = Playback(human_like_win(Kind(LEVELS["beginner"]), 9).snapshot())
    pace, leads = pace_of(playback.recording), set()
    for time_ms in range(0, playback.duration_ms, 37):
        view = "".join(playback.frame(playback.step_at(time_ms)).view)
        leads.add(pace.lead_ms(sum(map(str.isdigit, view)) / 71, time_ms))
    assert leads == {0}


def test_a_lost_game_sets_a_pace_only_as_far_as_it_got():
    pace = pace_of(one_a_second(*WINNING_CLICKS[:2], (0, 0)).snapshot())
    assert not pace.was_won
    assert pace.lead_ms(share_after(*WINNING_CLICKS[:2]), 2500) == -500
    assert pace.lead_ms(share_after(*WINNING_CLICKS[:3]), 2500) is None


def test_a_win_by_flags_reaches_the_finish():
    session = one_a_second((4, 0), rules=Rules(flags_win=True))
    for mine in SMALL.mines:
        session.play(Move(Action.MARK, mine))
    assert pace_of(session.snapshot()).lead_ms(1, 400) == 600


def test_a_race_is_practice_on_fixed_mines_and_retry_races_again(store):
    rig, strict = Rig(store), Kind(SMALL.size, guessing=Guessing.STRICT)
    race = race_against(one_a_second(*WINNING_CLICKS), kind=strict)
    controller = rig.controller
    controller.start(race_on(race))
    rig.open((0, 1), (0, 0))
    controller.retry()
    assert (controller.race, controller.state.practice) == (race, (Practice.RACE,))
    assert rig.events[-3].safe_start == (4, 0)
    rig.open(*reversed(WINNING_CLICKS))  # needless guesses, which the strict rule would punish
    assert rig.history() == [("lost", False), ("won", False)]
    controller.new_game()
    assert (controller.race, controller.state.is_ranked) == (None, True)


def test_a_replay_that_began_from_a_view_is_raced_from_there():
    view = one_a_second((4, 0)).game.view()
    race = race_against(one_a_second(*WINNING_CLICKS[1:], begin=loaded, view=view))
    setup = race_on(race)
    assert (setup.view, setup.safe_start) == (view, (0, 1))
    assert race.pace.lead_ms(share_after(*WINNING_CLICKS[:3]), 200) == 800


def test_an_exported_race_comes_back_as_a_known_board(tmp_path):
    recording = replace(one_a_second(*WINNING_CLICKS).snapshot(), practice=(Practice.RACE,))
    (path := tmp_path / "race.evf").write_bytes(write_evf(recording))
    assert playback_of_file(path).recording.practice == (Practice.RETRY,)


@pytest.mark.slow
def test_the_ghost_of_each_programs_replay_is_on_the_cell_that_it_opens(outside_data):
    paths = [path for path in (outside_data / "replays").glob("*.*") if path.suffix != ".jsonl"]
    playbacks = [playback_of_file(path) for path in paths if path.suffix != ".md"]
    assert len({playback.recording.cell_pixels for playback in playbacks}) > 1
    for race in map(Race.against, playbacks):
        x, y = race.ghost_at(0)
        row, column = race.pace.first_cell
        assert max(abs(x - column - 0.5), abs(y - row - 0.5)) < 1
        assert race.pace.was_won == race.playback.summary.won
        assert race.ghost_at(race.playback.summary.time_ms + 1) is None
