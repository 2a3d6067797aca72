import pickle
from fractions import Fraction
from math import comb
from random import Random

import pytest

from qtmines.engine.board import neighbours
from qtmines.errors.refusal import Cause, Refusal
from qtmines.solver import ImpossiblePosition, Position, TooTangled, analysis, analyze, best_move
from qtmines.solver.hints import Advice, find_hint
from tests.solver.support import lattice, proves, records, scattered, small_table


def test_agrees_with_brute_force():
    for seed in range(400):
        table = small_table(seed)
        layouts = table.fitting_layouts()
        expected = {
            cell: Fraction(sum(cell in mines for mines in layouts), len(layouts))
            for cell in table.covered
        }
        found = analyze(table.position)
        assert found.layouts == len(layouts)
        assert found.probabilities() == expected
        assert found.safe == {cell for cell in expected if expected[cell] == 0}
        assert found.mines == {cell for cell in expected if expected[cell] == 1}


def test_arbitrary_numbers_are_refused_exactly_when_no_layout_fits():
    rng = Random(1)
    around = neighbours(3, 4)
    for _ in range(300):
        rows = ["".join(rng.choices("UUUUUUUU011223", k=4)) for _ in range(3)]
        shown = {(r, c): int(rows[r][c]) for r, c in around if rows[r][c] != "U"}
        layouts = [set()]
        for cell in around.keys() - shown.keys():
            layouts += [mines | {cell} for mines in layouts]
        totals = [
            len(mines)
            for mines in layouts
            if all(len(mines.intersection(around[cell])) == shown[cell] for cell in shown)
        ]
        total = rng.randint(-1, 7)
        if total in totals:
            assert analyze(Position.from_rows(rows, total)).layouts == totals.count(total)
            continue
        with pytest.raises(ImpossiblePosition) as refused:
            analyze(Position.from_rows(rows, total))
        details = refused.value.details
        if totals:
            assert refused.value.cause is Cause.MINE_TOTAL_IMPOSSIBLE
            assert details == {"mines": total, "least": min(totals), "most": max(totals)}
        else:
            assert refused.value.cause is Cause.NUMBERS_CONFLICT
            assert details["cell"] in shown


def test_a_conflict_is_placed_at_the_number_that_fails():
    with pytest.raises(ImpossiblePosition) as refused:
        analyze(Position.from_rows(["1UUUU4", "UUUUUU"], 4))
    assert pickle.loads(pickle.dumps(refused.value)).details == {"cell": (0, 5)}


def test_open_cells_have_no_chance_and_cells_off_the_board_are_refused():
    found = pickle.loads(pickle.dumps(analyze(Position.from_rows(["1UU", "1UU"], 1))))
    assert [found.probability((0, column)) for column in range(3)] == [0, Fraction(1, 2), 0]
    with pytest.raises(Refusal):
        found.probability((0, 3))


@pytest.mark.slow
def test_agrees_with_the_reference_positions(outside_data):
    for record in records(outside_data / "positions.jsonl"):
        found = analyze(Position.from_rows(record["view"], record["mines"]))
        assert found.layouts == int(record["layouts"])
        for (row, column), chance in found.probabilities().items():
            assert abs(chance - record["probabilities"][row][column]) < 1e-11


@pytest.mark.slow
def test_extreme_positions_are_counted_or_called_tangled(outside_data):
    for record in records(outside_data / "positions-extreme.jsonl"):
        try:
            found = analyze(Position.from_rows(record["view"], record["mines"]))
            assert sum(found.probabilities().values()) == record["mines"]
        except TooTangled as tangled:
            found = tangled
        assert found.safe


def test_the_largest_boards_are_counted():
    assert analyze(Position.from_rows(["U" * 100] * 100, 2000)).layouts == comb(10_000, 2000)
    table = scattered(1, 100, 100, 1500, 0.8)
    found = analyze(table.position)
    assert sum(found.probabilities().values()) == 1500
    assert found.mines <= table.layout.mines
    assert not found.safe & table.layout.mines


def test_past_the_budget_certain_moves_are_still_found(monkeypatch):
    monkeypatch.setattr(analysis, "COUNTING_BUDGET", 20_000)
    table = lattice(1, 25)
    with pytest.raises(TooTangled) as refused:
        analyze(table.position)
    tangled = pickle.loads(pickle.dumps(refused.value))
    assert tangled.cause is Cause.TOO_TANGLED
    assert tangled.mines <= table.layout.mines
    assert not tangled.safe & table.layout.mines
    assert best_move(table.position) in tangled.safe
    assert proves(table, find_hint(table.position, frozenset()))


def test_past_the_budget_a_guess_claims_no_odds(monkeypatch):
    monkeypatch.setattr(analysis, "COUNTING_BUDGET", 0)
    position = Position.from_rows(["UUUUUUU", "U1UUU6U", "UUUUUUU"], 9)
    hint = find_hint(position, frozenset())
    assert (hint.advice, hint.safety) == (Advice.GUESS, None)
    assert hint.cells[0] == best_move(position)
    assert hint.cells[0] in neighbours(3, 7)[1, 1]
