from random import Random

import pytest

from qtmines.storage.timings import Split
from qtmines.text.habits import largest_difference
from qtmines.training.habits import (
    Change,
    HabitCost,
    TimedWin,
    costs_of,
    report_habits,
    topics_to_drill,
)
from qtmines.training.timing import Habit, Moment, Part, time_game
from qtmines.training.topics import Topic
from tests.games import SMALL
from tests.planted_games import CHORD, OPEN, timed_clicks


def wins_costing(**costs_ms):
    def cost(habit, cost_ms):
        return HabitCost(cost_ms, 2, 10, Moment(habit, 1, 1, cost_ms, ((0, 0),)))

    games = zip(*costs_ms.values(), strict=True)
    habits = [Habit[name.upper()] for name in costs_ms]
    return [
        TimedWin(place, None, {h: cost(h, ms) for h, ms in zip(habits, game, strict=True)})
        for place, game in enumerate(games)
    ]


def test_the_costliest_habit_is_that_of_the_last_twenty_wins():
    wins = wins_costing(empty_chords=[9000] * 30 + [1000] * 20, one_two=[2000] * 50)
    assert [(each.habit, each.cost_ms) for each in report_habits(wins)] == [
        (Habit.ONE_TWO, 2000),
        (Habit.EMPTY_CHORDS, 1000),
    ]


def test_the_moments_are_the_three_costliest_of_those_wins():
    (report,) = report_habits(wins_costing(chain=[9000, *range(100, 2100, 100)]))
    assert [(win.place, moment.cost_ms) for win, moment in report.moments] == [
        (20, 2000),
        (19, 1900),
        (18, 1800),
    ]


@pytest.mark.parametrize(
    ("shift_ms", "change"), [(-3000, Change.SHRINKING), (3000, Change.GROWING)]
)
def test_a_real_change_is_told(shift_ms, change):
    rng = Random(1)
    costs = [round(rng.gauss(9000 + shift_ms * (n >= 15), 1500)) for n in range(30)]
    assert report_habits(wins_costing(guess=costs))[0].trend[:2] == (change, 15)


def test_scatter_is_seldom_taken_for_a_change_and_nine_wins_tell_nothing():
    rng = Random(1)
    careers = [[round(rng.gauss(9000, 1500)) for _ in range(40)] for _ in range(100)]
    trends = [report_habits(wins_costing(guess=costs))[0].trend for costs in careers]
    assert sum(trend.change is Change.UNCLEAR for trend in trends) > 88
    assert report_habits(wins_costing(guess=careers[0][:9]))[0].trend is None


def test_a_player_who_walked_away_has_no_habit():
    clicks = (0, OPEN, 4, 0), *[(100, CHORD, 4, 0)] * 8, (300_000, OPEN, 1, 2)
    habits = costs_of(time_game(timed_clicks(SMALL.to_rows(), *clicks).snapshot())).habits
    assert {habit for habit, cost in habits.items() if cost.cost_ms} == {Habit.EMPTY_CHORDS}


def test_a_drill_has_the_three_costliest_topics():
    costs = {"idle_clicks": [900], "chain": [800], "unflagged_mines": [700], "one_number": [600]}
    wins = wins_costing(**costs, searching=[500], one_one=[400], guess=[300])
    assert topics_to_drill(report_habits(wins)) == [Topic.CHAIN, Topic.ONE_NUMBER, Topic.ONE_ONE]


def test_a_player_who_loses_most_in_searching_drills_that():
    wins = wins_costing(empty_chords=[9500], searching=[9000], guess=[60])
    assert topics_to_drill(report_habits(wins)) == []


def test_guessing_is_drilled_only_if_it_leads():
    for guess_ms, topics in ((400, [Topic.ONE_TWO]), (900, [Topic.GUESS, Topic.ONE_TWO])):
        wins = wins_costing(one_two=[500], guess=[guess_ms])
        assert topics_to_drill(report_habits(wins)) == topics


@pytest.mark.parametrize(("chording_ms", "is_netted"), [(0, False), (24_000, True)])
def test_a_comparison_says_when_it_nets_the_useful_clicks(chording_ms, is_netted):
    none = dict.fromkeys(Part, 0)
    slow = none | {Part.CHORDING: chording_ms, Part.WASTED: 20_000}
    splits = [Split(1, 1, 0, none | {Part.OPENING: chording_ms}), Split(1, 1, 0, slow)]
    words = largest_difference(["A", "C"], splits)
    assert ("wasted clicks: 20.0 s" in words, "count together" in words) == (True, is_netted)
