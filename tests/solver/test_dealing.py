from random import Random
from statistics import mean

import pytest

from qtmines.engine.kinds import LEVELS, Kind, Size, Start
from qtmines.engine.layout import random_layout
from qtmines.errors.refusal import Cause, Refusal
from qtmines.solver.dealing import deal
from qtmines.solver.hints import Advice
from tests.solver.support import Table

DENSE = [Size(16, 30, 130), Size(24, 30, 200)]


def no_guess(size, first, seed):
    return deal(Kind(size, Start.NO_GUESS), first, Random(seed))


def assert_finished_by_explained_steps(size, first, seed):
    layout = no_guess(size, first, seed)
    assert layout.size == size
    assert layout.numbers[first] == 0
    table = Table(layout)
    table.open(first)
    for hint in table.follow_hints(first):
        assert hint.advice is not Advice.GUESS
        assert not hint.reason.name.startswith("EVERY_ARRANGEMENT")


@pytest.mark.parametrize("start", [Start.SAFE, Start.OPENING])
def test_ordinary_boards_are_the_engines(start):
    size = LEVELS["expert"]
    expected = random_layout(size, (2, 3), Random(5), opening=start is Start.OPENING)
    assert deal(Kind(size, start), (2, 3), Random(5)) == expected


@pytest.mark.parametrize("size", [*LEVELS.values(), *DENSE])
def test_hints_finish_every_level(size):
    assert_finished_by_explained_steps(size, (0, 0), 1)


@pytest.mark.parametrize(
    "size", [Size(2, 30, 6), Size(24, 2, 4), Size(3, 12, 8), Size(5, 5, 8), Size(8, 8, 25)]
)
def test_hints_finish_narrow_and_crowded_boards(size):
    for seed in range(12):
        first = Random(seed).randrange(size.rows), seed % 2 * (size.columns - 1)
        assert_finished_by_explained_steps(size, first, seed)


@pytest.mark.parametrize("size", [*LEVELS.values(), *DENSE])
def test_a_corner_always_deals(size):
    for seed in range(30):
        assert no_guess(size, (size.rows - 1, 0), seed).size == size


def test_a_seed_repeats():
    assert no_guess(DENSE[0], (3, 4), 7) == no_guess(DENSE[0], (3, 4), 7)


def test_mines_are_not_swept_away_from_the_start():
    layouts = [no_guess(DENSE[0], (8, 0), seed) for seed in range(60)]
    far_third = mean(sum(column >= 20 for _, column in layout.mines) for layout in layouts)
    assert far_third == pytest.approx(130 / 3, abs=4)


def test_a_board_with_one_safe_cell_is_won_at_once():
    assert (1, 1) not in no_guess(Size(3, 3, 8), (1, 1), 0).mines


@pytest.mark.parametrize("size", [Size(2, 2, 1), Size(2, 3, 1), Size(24, 30, 718)])
def test_a_board_that_needs_a_guess_is_refused(size):
    with pytest.raises(Refusal) as refused:
        no_guess(size, (0, 0), 0)
    assert refused.value.cause is Cause.TOO_DENSE
