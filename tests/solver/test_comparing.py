import pytest

from benchmarks.compare import Pair, difference, play_pair, safest_cell
from qtmines.engine.kinds import Kind, Size
from qtmines.solver.autoplay import SimulatedGame, play_game
from qtmines.solver.guessing import best_guess


@pytest.mark.slow
def test_a_pair_of_games_ends_as_each_would_alone():
    kind, pairs = Kind(Size(4, 4, 4)), set()
    for index in range(60):
        pair = play_pair(kind, 1, index, best_guess, safest_cell)
        table, first = SimulatedGame.dealt(kind, 1, index)
        assert pair[:2] == (play_game(kind, 1, index), table.is_won_from(first, safest_cell))
        pairs.add(pair)
    assert {Pair(True, False, True), Pair(False, True, True), Pair(True, True, False)} <= pairs


def test_only_games_that_end_differently_widen_the_interval():
    pairs = [Pair(False, True, True)] * 30 + [Pair(True, False, True)] * 10
    pairs += [Pair(True, True, False), Pair(False, False, True)] * 480
    assert difference(pairs) == pytest.approx((0.02, 0.01234), abs=1e-5)
