from random import Random
from zipfile import ZipFile

import pytest

from qtmines.engine.game import Rules
from qtmines.formats.opening import open_replay
from qtmines.play.recording import InputEvent, centre_of
from qtmines.solver import Position
from qtmines.training.habits import TimedWin, costs_of, report_habits
from qtmines.training.puzzles import generate
from qtmines.training.timing import Habit, Part, time_game
from qtmines.training.topics import Topic, reasoning_for
from tests.games import SMALL, FakeTime, loaded, open_cells, random_play
from tests.planted_games import CHORD, MARK, OPEN, planted_game, timed_clicks

ROWS = SMALL.to_rows()
WASTE = [Habit.EMPTY_CHORDS] * 9 + [Habit.IDLE_CLICKS] * 5 + [Habit.UNUSED_FLAGS] * 3
JITTER_MS = 60


def parts_of(session):
    parts = time_game(session.snapshot()).parts
    return {part.value: length_ms for part, length_ms in parts.items() if length_ms}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_planted_pauses_and_wasted_clicks_are_found_and_nothing_else(seed):
    planted = planted_game(seed, (3000, 1400, 900, 400), WASTE)
    timing = time_game(planted.session.snapshot())
    pauses = [each for each in timing.moments if not each.habit.is_waste]
    assert [(each.time_ms, each.cost_ms, *each.cells) for each in pauses] == [
        (time_ms, pytest.approx(length_ms, abs=JITTER_MS), cell)
        for time_ms, length_ms, cell in planted.pauses
    ]
    assert timing.parts == pytest.approx(planted.parts, abs=len(pauses) * JITTER_MS)
    assert timing.parts[Part.WASTED] == planted.parts[Part.WASTED]
    assert timing.time_ms == planted.session.summary().time_ms
    habits = costs_of(timing).habits
    assert {habit: habits[habit].cost_ms for habit in planted.waste} == planted.waste


@pytest.mark.slow
def test_a_steady_game_has_no_moment():
    timing = time_game(planted_game(1).session.snapshot())
    assert (timing.moments, timing.parts[Part.PAUSES]) == ([], 0)


def test_a_flag_is_flagging_only_if_a_later_chord_opens_something_by_it():
    start = (0, OPEN, 4, 0), (101, MARK, 2, 2)
    assert parts_of(timed_clicks(ROWS, *start, (102, CHORD, 2, 3))) == {
        "flagging": 101,
        "chording": 102,
    }
    assert parts_of(timed_clicks(ROWS, *start, (102, CHORD, 3, 2))) == {"wasted": 203}
    assert parts_of(timed_clicks(ROWS, *start, (102, OPEN, 1, 2))) == {
        "wasted": 101,
        "opening": 102,
    }


def test_of_a_flag_that_is_taken_back_and_placed_again_only_the_last_is_used():
    marks = [(gap_ms, MARK, 2, 2) for gap_ms in (100, 110, 120, 130)]  # flag, ?, nothing, flag
    session = timed_clicks(ROWS, (0, OPEN, 4, 0), *marks, (140, CHORD, 2, 3))
    assert parts_of(session) == {"wasted": 330, "flagging": 130, "chording": 140}


def test_a_click_that_flags_for_the_player_is_flagging():
    rules = Rules(click_flags=True)
    clicks = (0, OPEN, 4, 0), (100, CHORD, 3, 2), (110, CHORD, 2, 3)
    assert parts_of(timed_clicks(ROWS, *clicks, rules=rules)) == {"flagging": 100, "chording": 110}


def test_a_click_off_the_board_or_a_right_click_on_a_number_is_idle():
    time = FakeTime()
    session = loaded(now=time)
    for event, *place in (
        *((InputEvent.LEFT_DOWN, *centre_of((4, 0))), (InputEvent.LEFT_UP, *centre_of((4, 0)))),
        *((InputEvent.LEFT_DOWN, 5, 5), (InputEvent.LEFT_UP, -40, 9999)),
        *((InputEvent.RIGHT_DOWN, *centre_of((3, 2))), (InputEvent.RIGHT_UP, *centre_of((3, 2)))),
    ):
        time.now += 50
        session.act(event, *place)
    (moment,) = time_game(session.snapshot()).moments
    assert (moment.habit, moment.cost_ms, moment.cells) == (
        Habit.IDLE_CLICKS,
        200,
        ((4, 0), (3, 2)),
    )


@pytest.mark.parametrize(
    ("usual_ms", "gap_ms", "pause_ms"),
    [(200, 400, 0), (200, 401, 201), (50, 199, 0), (50, 200, 150)],
)
def test_a_pause_is_over_twice_the_usual_gap_and_150_ms_over_it(usual_ms, gap_ms, pause_ms):
    gaps = [0, *[usual_ms] * 4, gap_ms, *[usual_ms] * 4]
    clicks = [(gap, OPEN, 0, column) for column, gap in enumerate(gaps)]
    assert parts_of(timed_clicks([".." * 6, "**" * 6], *clicks)).get("pauses", 0) == pause_ms


def test_a_far_click_and_a_held_finger_are_not_taken_for_pauses():
    near = [(100, OPEN, 0, column) for column in range(1, 21)]
    far = [
        (600, OPEN, 0, column)
        for pair in zip(range(39, 34, -1), range(21, 26), strict=True)
        for column in pair
    ]
    flags = [(500, MARK, 1, column) for column in range(25, 16, -1)]
    session = timed_clicks(["." * 40, "*" * 40], (0, OPEN, 0, 0), *near, *far, *flags)
    assert parts_of(session) == {"opening": 2000 + 6000, "wasted": 4500}


def test_a_loss_ends_with_its_fatal_click_and_an_abandoned_game_with_a_pause():
    assert parts_of(timed_clicks(ROWS, (0, OPEN, 4, 0), (300, OPEN, 2, 2))) == {"opening": 300}
    time = FakeTime()
    session = open_cells(loaded(now=time), (4, 0), (1, 2), time=time, step_ms=300)
    time.now += 1700
    assert parts_of(session) == {"opening": 300, "pauses": 2000}


@pytest.mark.slow
@pytest.mark.parametrize("rules", [Rules(), Rules(flags_win=True, click_flags=True)])
def test_the_parts_of_any_clumsy_game_add_up_to_its_time(rules):
    sessions = [random_play(seed, rules, steps=120) for seed in range(80)]
    for session in sessions[::3]:
        session.undo()
    dealt = [session for session in sessions if session.game.layout]
    assert len(dealt) > 60
    for session in dealt:
        timing = time_game(session.snapshot())
        assert sum(timing.parts.values()) == session.summary().time_ms
        assert all(span.length_ms > 0 for span in timing.spans)
        wasted = sum(each.cost_ms for each in timing.moments if each.habit.is_waste)
        assert wasted == timing.parts[Part.WASTED]


@pytest.mark.parametrize(
    ("view", "mines", "cell", "reasoning"),
    [
        (["1UU", "11U", "0UU"], 1, (0, 2), (Topic.ONE_NUMBER, None)),
        (["UUUUU", "11111", "00000"], 2, (0, 2), (Topic.ONE_ONE, None)),
        (["UUUUU", "UUUUU", "U121U"], 4, (1, 3), (Topic.ONE_TWO, None)),
        (
            ["U" * 8, "22211111", "1U100000", "11100000"],
            4,
            (0, 2),
            (Topic.REDUCTION, Topic.ONE_ONE),
        ),
        (["UUUUU", "11111", "00000"], 2, (0, 0), (Topic.GUESS, None)),
        (["1UU", "UUU"], 1, (0, 2), (Topic.MINE_COUNT, None)),
    ],
)
def test_a_move_has_the_topic_of_its_own_cell(view, mines, cell, reasoning):
    position = Position.from_rows(view, mines)
    assert reasoning_for(position, position.grid.bits([cell])) == reasoning


def test_single_numbers_are_not_followed_through_covered_cells():
    clicks = (0, OPEN, 2, 0), (200, OPEN, 0, 0), (200, OPEN, 0, 2), (2000, MARK, 0, 4)
    session = timed_clicks([".*..*..*", "........", "........"], *clicks)
    assert time_game(session.snapshot()).moments[0].habit is Habit.ONE_ONE


@pytest.mark.slow
@pytest.mark.parametrize("topic", [Topic.ONE_ONE, Topic.ONE_TWO, Topic.REDUCTION, Topic.CHAIN])
def test_the_answer_to_a_puzzle_needs_its_topic(topic):
    for seed in range(5):
        puzzle = generate(topic, Random(seed))
        position = Position.from_rows(puzzle.view, puzzle.layout.size.mines)
        needs = {reasoning_for(position, position.grid.bits([c])).topic for c in puzzle.safe}
        assert min(needs, key=list(Topic).index) is topic


@pytest.mark.parametrize(
    ("clicks", "habit", "needed"),
    [
        ([(900, OPEN, 1, 2)], Habit.UNFLAGGED_MINES, (1, 2)),
        ([(900, MARK, 2, 2)], Habit.ONE_NUMBER, (2, 2)),
        ([(100, MARK, 2, 2), (900, OPEN, 1, 2)], Habit.ONE_NUMBER, (1, 2)),
        ([(900, CHORD, 3, 1), (100, OPEN, 1, 2)], Habit.UNFLAGGED_MINES, (1, 2)),
        ([(900, OPEN, 0, 4)], Habit.SEARCHING, (0, 4)),
        ([(900, CHORD, 3, 1)], Habit.SEARCHING, None),
    ],
)
def test_a_pause_is_named_by_the_next_useful_move(clicks, habit, needed):
    steady = [(100, CHORD, 3, 0)] * 9
    session = timed_clicks(ROWS, (0, OPEN, 3, 0), *steady, *clicks)
    (pause,) = (each for each in time_game(session.snapshot()).moments if not each.habit.is_waste)
    assert (pause.habit, pause.needed, pause.cost_ms) == (habit, needed, 800)


@pytest.mark.slow
def test_players_of_different_styles_get_different_advice(outside_data, tmp_path):
    costliest = {}
    for archive in sorted((outside_data / "replays" / "players").glob("*.zip")):
        with ZipFile(archive) as games:
            games.extractall(folder := tmp_path / archive.stem)
        timings = [time_game(open_replay(path)) for path in sorted(folder.glob("*.evf"))[:8]]
        wins = [TimedWin(0, None, costs_of(timing).habits) for timing in timings]
        costliest[archive.stem[-1]] = report_habits(wins)[0].habit
    assert costliest["a"] is Habit.UNFLAGGED_MINES
    assert costliest["c"] is costliest["d"] is Habit.EMPTY_CHORDS
