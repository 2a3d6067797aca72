from functools import cache

import pytest

from qtmines.refusal import Cause, Refusal
from qtmines.solver import Position, analyze, best_move, guessing
from qtmines.solver.budget import Budget
from qtmines.solver.clues import puzzle_of
from qtmines.solver.coin_flips import lost_anyway, unavoidable_flip
from qtmines.solver.counting import Counter
from tests.solver.support import scattered, small_table


def wins_by_cell(table):
    """The layouts won by opening each cell and playing perfectly after, trying every move."""

    @cache
    def wins(layouts, cell):
        parts = {}
        for mines in layouts:
            if cell not in mines:
                parts.setdefault(len(mines.intersection(table.around[cell])), []).append(mines)
        return sum(best(frozenset(part)) for part in parts.values())

    @cache
    def best(layouts):
        telling = [cell for cell in table.covered if tells(layouts, cell)]
        return max((wins(layouts, cell) for cell in telling), default=1)

    def tells(layouts, cell):
        around = table.around[cell]
        return len({cell in mines or -len(mines.intersection(around)) for mines in layouts}) > 1

    layouts = frozenset(table.fitting_layouts())
    return {cell: wins(layouts, cell) for cell in table.covered}


def test_endgames_are_played_perfectly():
    checked = 0
    for seed in range(400):
        table = small_table(seed)
        found = analyze(table.position)
        if not found.safe and found.layouts <= 40:
            wins = wins_by_cell(table)
            assert wins[best_move(table.position)] == max(wins.values())
            checked += 1
    assert checked > 30


def test_a_safe_cell_comes_first_and_a_certain_mine_never(monkeypatch):
    monkeypatch.setattr(guessing, "ENDGAME_LAYOUTS", 0)
    for seed in range(400):
        table = small_table(seed)
        found = analyze(table.position)
        assert best_move(table.position) in (found.safe or set(table.covered) - found.mines)


@pytest.mark.parametrize("budget", [0, 500, 5000])
def test_a_move_is_returned_when_the_searches_run_out(monkeypatch, budget):
    for name in ("_ENDGAME_BUDGET", "_POCKET_BUDGET", "_LOOKAHEAD_BUDGET"):
        monkeypatch.setattr(guessing, name, budget)
    for seed in range(40):
        position = scattered(seed, 5, 5, 6, 0.15).position
        assert 0 <= analyze(position).probability(best_move(position)) < 1


def test_a_covered_board_starts_in_a_corner():
    assert best_move(Position.from_rows(["U" * 30] * 16, 99)) == (0, 0)


def test_with_only_mines_left_there_is_no_move():
    with pytest.raises(Refusal) as refused:
        best_move(Position.from_rows(["1U"], 1))
    assert refused.value.cause is Cause.NOTHING_TO_OPEN


def test_a_coin_flip_is_unavoidable_only_if_nothing_can_tell_its_sides_apart():
    def flip(rows, mines):
        position = Position.from_rows(rows, mines)
        return position.grid.cells(unavoidable_flip(puzzle_of(position, 0, 0)))

    assert flip(["1UUU", "1UUU"], 2) == ((0, 1), (1, 1))
    assert not flip(["1UUU", "1UUU", "1UUU"], 2)
    assert not flip(["U1U1UU"], 2)


def test_counts_too_large_for_a_float_do_no_harm():
    position = Position.from_rows(["1" + "U" * 99, *["U" * 100] * 99], 2000)
    assert best_move(position) in [(0, 99), (99, 0), (99, 99)]


def test_the_chance_of_a_coin_flip_in_a_corner():
    position = Position.from_rows(["UUUUU"] * 5, 4)
    puzzle, counter = puzzle_of(position, 0, 0), Counter(Budget(100_000))
    odds = counter.odds(puzzle)
    # Two pairs and a square hold the corner. Each fixes three mines, and one or two safe cells.
    assert lost_anyway(puzzle, odds, counter)[0] == pytest.approx((21 + 21 + 20) / odds.layouts)
