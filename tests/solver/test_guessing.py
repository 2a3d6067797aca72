from fractions import Fraction

import pytest

from qtmines.errors.refusal import Cause, Refusal
from qtmines.solver import Position, analyze, best_move, guessing
from qtmines.solver.analysis import deduce
from qtmines.solver.budget import Budget
from qtmines.solver.coin_flips import future_flip_chances, unavoidable_flip
from qtmines.solver.constraints import constraints_of
from qtmines.solver.counting import LayoutCounter
from qtmines.solver.endgame import Endgame
from qtmines.solver.guessing import winning_chance
from tests.solver.perfect_play import wins_by_cell
from tests.solver.support import scattered, small_table


def test_endgames_are_played_perfectly():
    checked = 0
    for seed in range(400):
        table = small_table(seed)
        found = analyze(table.position)
        if not found.safe and found.layouts <= 40:
            wins = wins_by_cell(table, table.fitting_layouts())
            assert wins[best_move(table.position)] == max(wins.values())
            checked += 1
    assert checked > 30


@pytest.mark.parametrize(
    "rows",
    [
        "1U2UUU1 1U2UUUU 1111UUU UU111UU UUUUUUU 1UUUUU1",
        "01UUUU1 12U3UUU UU2UUUU U4UU2UU UUUU211 UUUU100",
        "1UUUU20 UUU5U20 UUUU221 UUUU1UU UUU113U UUUUUUU",
        "00001UU 11112UU UU1UU3U U212UUU U212UUU UUUUUUU",
    ],
)
def test_looking_ahead_finds_a_guess_that_wins_more_than_any_safest_cell(rows):
    position = Position.from_rows(rows.split(), 11)
    found = analyze(position)
    assert found.layouts > guessing.ENDGAME_LAYOUTS
    chances, spot = found.probabilities(), position.grid.spot
    safest = [cell for cell, chance in chances.items() if chance == min(chances.values())]
    perfect = Endgame.of(deduce(position).undecided()[0], LayoutCounter(Budget(10**7)))
    assert perfect.wins(spot(best_move(position))) > max(perfect.wins(spot(c)) for c in safest)


@pytest.mark.slow
def test_the_chance_of_winning_is_that_of_perfect_play_with_or_without_safe_cells():
    helped_by_safe_cells = 0
    for seed in range(400):
        table = small_table(seed)
        found = analyze(table.position)
        if table.opened and found.layouts <= 30:
            wins = max(wins_by_cell(table, table.fitting_layouts()).values())
            assert winning_chance(table.position) == Fraction(wins, found.layouts)
            helped_by_safe_cells += bool(found.safe) and 1 < wins < found.layouts
    assert helped_by_safe_cells > 10


def test_the_chance_of_winning_is_not_given_where_it_is_not_known(monkeypatch):
    assert winning_chance(Position.from_rows(["1" + "U" * 8, *["U" * 9] * 8], 10)) is None
    assert winning_chance(Position.from_rows(["UU", "UU"], 1)) is None
    monkeypatch.setattr(guessing, "ENDGAME_BUDGET", 10)
    assert winning_chance(Position.from_rows(["1UU", "UUU"], 2)) is None


def test_mines_that_only_the_total_proves_are_left_out_of_the_look_ahead(monkeypatch):
    monkeypatch.setattr(guessing, "ENDGAME_LAYOUTS", 0)
    assert best_move(Position.from_rows(["1UU", "UUU"], 3)) in [(0, 1), (1, 0), (1, 1)]


def test_a_safe_cell_comes_first_and_a_certain_mine_never(monkeypatch):
    monkeypatch.setattr(guessing, "ENDGAME_LAYOUTS", 0)
    for seed in range(400):
        table = small_table(seed)
        found = analyze(table.position)
        assert best_move(table.position) in (found.safe or set(table.covered) - found.mines)


@pytest.mark.parametrize("budget", [0, 500, 5000])
def test_a_move_is_returned_when_the_searches_run_out(monkeypatch, budget):
    for name in ("ENDGAME_BUDGET", "POCKET_BUDGET", "LOOKAHEAD_BUDGET"):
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
        return position.grid.cells(unavoidable_flip(constraints_of(position, 0, 0)))

    assert flip(["1UUU", "1UUU"], 2) == ((0, 1), (1, 1))
    assert not flip(["1UUU", "1UUU", "1UUU"], 2)
    assert not flip(["U1U1UU"], 2)


def test_counts_too_large_for_a_float_do_no_harm():
    position = Position.from_rows(["1" + "U" * 99, *["U" * 100] * 99], 2000)
    assert best_move(position) in [(0, 99), (99, 0), (99, 99)]


def test_the_chance_of_a_coin_flip_in_a_corner():
    position = Position.from_rows(["UUUUU"] * 5, 4)
    puzzle, counter = constraints_of(position, 0, 0), LayoutCounter(Budget(100_000))
    odds = counter.odds(puzzle)
    # Two pairs and a square hold the corner. Each fixes three mines, and one or two safe cells.
    assert future_flip_chances(puzzle, odds, counter)[0] == pytest.approx(
        (21 + 21 + 20) / odds.layouts
    )
