from random import Random

import pytest

from qtmines.engine.layout import Layout
from qtmines.training.goals import GOALS, WinGame
from qtmines.training.patterns import Pattern, patterns_needed
from qtmines.training.topics import Topic
from tests.path_players import play_through

PATTERN_GAMES = [s for goal in GOALS for s in goal.steps if isinstance(s, WinGame) and s.pattern]


@pytest.mark.parametrize(
    ("rows", "needed"),
    [
        (["*....", ".....", "....."], []),
        (["*.", "..", ".."], []),  # a coin flip
        (["*.**.*", "......", "......"], [Pattern.ONE_TWO]),
        ([".*..", "**..", "...."], [Pattern.MINE_COUNT]),
        ([".*..*.", "......", "......"], [Pattern.ONE_ONE]),
        (["*.*", "...", "..."], [Pattern.ONE_TWO_ONE]),
    ],
)
def test_a_board_needs_the_patterns_at_which_single_numbers_stop(rows, needed):
    assert list(patterns_needed(Layout.from_rows(rows), (2, len(rows[0]) - 1))) == needed


@pytest.mark.slow
@pytest.mark.parametrize("step", PATTERN_GAMES, ids=lambda step: step.pattern.value)
def test_a_patterns_board_stops_a_player_without_it_and_nobody_who_has_learned_it(step):
    topic = Topic(step.pattern.value.replace("one-two-one", "one-two"))
    earlier = list(Topic)[: list(Topic).index(topic)]
    for seed in range(4):
        assert play_through(step.setup(), seed, [*earlier, topic]).summary().won
        with pytest.raises(AssertionError, match="stalled"):
            play_through(step.setup(), seed, earlier)


@pytest.mark.slow
def test_the_first_boards_need_single_numbers_alone_and_never_the_mine_counter():
    (step,) = GOALS[1].steps
    for seed in range(150):
        assert play_through(step.setup(), seed, [Topic.ONE_NUMBER]).summary().won


@pytest.mark.slow
@pytest.mark.parametrize("step", PATTERN_GAMES, ids=lambda step: step.pattern.value)
def test_it_is_dealt_from_a_corner_or_an_edge_too(step):
    for first in ((0, 0), (0, 4), (1, 1), (8, 7)):
        layout = step.setup().dealer(step.kind, first, Random(1))
        assert layout.numbers[first] == 0
        assert step.pattern in patterns_needed(layout, first)
