from collections import Counter
from random import Random

import pytest

from qtmines.engine.board import VisibleBoard, neighbours
from qtmines.engine.game import Action, Game, Move, Rules, Status
from qtmines.engine.kinds import LEVELS, VIEW_LIMITS, Size
from qtmines.engine.layout import Layout, random_layout
from qtmines.engine.metrics import Metrics
from qtmines.errors.refusal import Refusal
from qtmines.text.refusals import explain_refusal
from tests.games import SMALL


def play(game, action, *cells):
    return [game.apply(Move(action, cell)) for cell in cells][-1]


@pytest.mark.parametrize(
    "size", [(1, 5, 1), (5, 1, 1), (25, 9, 1), (9, 31, 1), (3, 3, 0), (3, 3, 9), (3, 3, 10)]
)
def test_sizes_outside_the_limits_are_refused(size):
    with pytest.raises(Refusal):
        Size(*size).checked()


def test_too_many_mines_are_refused_with_the_most_that_fit():
    with pytest.raises(Refusal) as refused:
        Size(3, 3, 9).checked()
    assert explain_refusal(refused.value) == "This board takes 1 to 8 mines, not 9."


@pytest.mark.parametrize("size", [(2, 2, 1), (2, 2, 3), (24, 30, 719)])
def test_sizes_at_the_limits_are_taken(size):
    assert Size(*size).checked() == size


def test_a_position_may_be_from_one_row_to_100x100():
    shapes = [(1, 2), (2, 1), (100, 100), (0, 5), (101, 5), (5, 101)]
    assert [shape for shape in shapes if Size(*shape, 1).fits(VIEW_LIMITS)] == shapes[:3]


def test_the_levels_keep_the_sizes_under_which_their_records_are_stored():
    assert LEVELS == {
        "beginner": (9, 9, 10),
        "intermediate": (16, 16, 40),
        "expert": (16, 30, 99),
        "beginner-8x8": (8, 8, 10),
        "easy": (10, 10, 12),
        "normal": (15, 15, 35),
        "hard": (20, 20, 80),
        "expert-light": (16, 30, 70),
        "evil": (20, 30, 130),
    }


def test_a_custom_size_equal_to_a_level_is_that_level():
    assert Size(16, 30, 99).level == "expert"
    assert Size(30, 16, 99).level is None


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


def test_by_default_a_click_on_a_number_chords():
    game = Game(SMALL.size, Rules(), SMALL)
    play(game, Action.OPEN, (4, 0))
    assert game.action_of_a_click((1, 1)) is Action.CHORD
    assert game.action_of_a_click((0, 1)) is Action.OPEN


def test_the_view_before_a_loss_keeps_the_marks_and_covers_what_the_fatal_chord_opened():
    game = Game(SMALL.size, Rules(), SMALL)
    play(game, Action.OPEN, (4, 0))
    play(game, Action.MARK, (0, 1), (0, 2), (0, 5), (0, 5))
    before = game.view()
    assert game.view_before_the_loss() == before
    play(game, Action.CHORD, (1, 1))
    assert (game.status, game.view_before_the_loss()) == (Status.LOST, before)


def test_showing_a_view_tells_just_the_cells_that_changed():
    board = VisibleBoard(Size(2, 3, 1), ("1UF", "U2U"))
    assert board.show(("U1F", "U2U")) == [(0, 0), (0, 1)]
    assert board.show(("11F", "U2U")) == [(0, 0)]
    assert board.show(("U1F", "F2U")) == [(0, 0), (1, 0)]
    assert board.view() == ("U1F", "F2U")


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


@pytest.mark.parametrize("is_on", [False, True])
def test_a_click_flags_a_number_s_neighbours_only_if_all_must_be_mines(is_on):
    game = Game(SMALL.size, Rules(click_chords=False, click_flags=is_on), SMALL)
    game.apply(Move(Action.OPEN, (4, 0)))
    for cell in ((1, 1), (4, 0), (3, 2), (3, 2)):
        game.apply(Move(game.action_of_a_click(cell), cell))
    assert (game.flags(), game.counter) == (({(2, 2)}, 3) if is_on else (set(), 4))
    assert game.flagged_by_click == game.flag_was_placed == is_on


def test_flags_by_a_click_keep_to_the_limit_and_are_undone_together():
    layout = Layout.from_rows(["*.*", "...", "..."])
    game = Game(layout.size, Rules(limit_flags=True, click_flags=True), layout)
    for action, cell in ((Action.MARK, (2, 0)), (Action.OPEN, (2, 2)), (Action.OPEN, (0, 1))):
        game.apply(Move(action, cell))
    refused = game.apply(Move(Action.CHORD, (0, 1)))
    assert (refused.marked, refused.out_of_flags) == (0, True)
    game.rules = Rules(click_flags=True)
    game.apply(Move(Action.OPEN, (1, 0)))
    game.apply(Move(Action.CHORD, (0, 1)))
    assert game.counter == -1
    game.undo()
    assert game.flags() == {(2, 0)}


def test_there_is_something_to_undo_between_the_first_move_and_the_win():
    game = Game(SMALL.size, Rules(), SMALL)
    can_undo = [game.can_undo]
    for cells in ([(4, 0)], SMALL.numbers):
        play(game, Action.OPEN, *cells)
        can_undo.append(game.can_undo)
    assert can_undo == [False, True, False]
