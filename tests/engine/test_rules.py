from collections import Counter
from random import Random

import pytest

from qtmines.engine.game import Action, Game, Move, Rules, Status
from qtmines.engine.grid import neighbours
from qtmines.engine.kinds import LEVELS, Size
from qtmines.engine.layout import Layout, random_layout
from qtmines.engine.metrics import Metrics
from qtmines.refusal import Refusal
from tests.games import SMALL


def play(game, action, *cells):
    return [game.apply(Move(action, cell)) for cell in cells][-1]


@pytest.mark.parametrize("size", [(1, 5, 1), (25, 9, 1), (9, 31, 1), (3, 3, 0), (3, 3, 9)])
def test_sizes_outside_the_limits_are_refused(size):
    with pytest.raises(Refusal):
        Size(*size).checked()


def test_a_custom_size_equal_to_a_level_is_that_level():
    assert Size(16, 30, 99).level == "expert"
    assert Size(30, 16, 99).level is None
    assert len({size.checked() for size in LEVELS.values()}) == 8


def test_a_safe_start_lays_mines_uniformly_among_the_other_cells():
    rng = Random(1)
    layouts = Counter(random_layout(Size(2, 3, 2), (0, 0), rng, opening=False) for _ in range(5000))
    assert len(layouts) == 10
    assert all(
        (0, 0) not in layout.mines and 420 < count < 580 for layout, count in layouts.items()
    )


@pytest.mark.parametrize(("mines", "around_the_first"), [(7, 0), (10, 3), (15, 8)])
def test_an_opening_keeps_clear_as_many_neighbours_as_fit(mines, around_the_first):
    for seed in range(20):
        layout = random_layout(Size(4, 4, mines), (1, 1), Random(seed), opening=True)
        assert layout.numbers[1, 1] == around_the_first


def test_the_flag_limit_refuses_one_more():
    game = Game(SMALL.size, Rules(limit_flags=True), SMALL)
    effect = play(game, Action.MARK, (3, 0), (3, 1), (3, 2), (3, 3), (3, 4))
    assert (effect.out_of_flags, game.counter, game.row(3)) == (True, 0, "FFFFUUU")
    assert not play(game, Action.MARK, (3, 0), (3, 4)).out_of_flags


def test_exactly_the_mines_flagged_wins_when_the_option_is_on():
    game = Game(SMALL.size, Rules(question_marks=False, flags_win=True), SMALL)
    play(game, Action.OPEN, (1, 1))
    play(game, Action.MARK, (3, 3), *SMALL.mines)
    assert game.status is Status.PLAYING
    play(game, Action.MARK, (3, 3))
    assert (game.status, game.won_by_flags) == (Status.WON, True)


def test_undo_takes_back_a_fatal_click():
    game = Game(SMALL.size, Rules(), SMALL)
    play(game, Action.OPEN, (4, 0))
    play(game, Action.MARK, (0, 1))
    before = game.view()
    play(game, Action.OPEN, (0, 0))
    game.undo()
    assert (game.view(), game.status, game.counter) == (before, Status.PLAYING, 3)


def test_metrics_of_a_known_layout():
    metrics = Metrics(SMALL)
    assert (metrics.bbbv, metrics.openings, metrics.islands) == (3, 2, 1)
    game = Game(SMALL.size, Rules(), SMALL)
    play(game, Action.OPEN, (4, 0), (0, 1))
    assert metrics.solved(game.view()) == 1


def test_bbbv_and_zini_agree_with_ms_toollib():
    peer = pytest.importorskip("ms_toollib")
    for seed in range(200):
        rng = Random(seed)
        rows, columns = rng.randint(2, 14), rng.randint(2, 14)
        cells = list(neighbours(rows, columns))
        layout = Layout(rows, columns, rng.sample(cells, rng.randint(1, len(cells) // 2)))
        board = [[layout.numbers.get((r, c), -1) for c in range(columns)] for r in range(rows)]
        metrics = Metrics(layout)
        assert (metrics.bbbv, metrics.zini) == (peer.cal_bbbv(board), peer.cal_zini(board))
