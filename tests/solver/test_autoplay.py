import pytest

from qtmines.engine.kinds import LEVELS, Kind, Size, Start
from qtmines.solver.autoplay import confidence_interval, play_game


def results(kind, seed, games):
    return [play_game(kind, seed, index) for index in range(games)]


@pytest.mark.slow
def test_a_run_repeats_and_wins_about_as_often_as_good_play_does():
    kind = Kind(LEVELS["beginner-8x8"])
    first = results(kind, 1, 150)
    assert 105 < sum(first) < 140
    assert results(kind, 1, 40) == first[:40] != results(kind, 2, 40)


def test_no_guess_games_are_all_won():
    assert all(results(Kind(LEVELS["expert"], Start.NO_GUESS), 1, 30))


def test_the_solver_cannot_see_the_mines():
    assert 70 < sum(results(Kind(Size(2, 2, 1)), 1, 300)) < 130


def test_wilson_interval():
    assert confidence_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert confidence_interval(0, 20) == (0, pytest.approx(0.1611, abs=1e-4))
    assert confidence_interval(20, 20) == (pytest.approx(0.8389, abs=1e-4), 1)
    assert confidence_interval(0, 0) == (0, 1)
