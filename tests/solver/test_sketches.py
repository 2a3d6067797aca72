"""Unknown totals, cut-off sides, unsure cells and conflicts, against brute force."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from qtmines.engine.board import Symbol
from qtmines.engine.sketch import Side, Sketch
from qtmines.solver import ImpossiblePosition
from qtmines.solver.hints import Advice
from qtmines.solver.sketches import SolvedSketch, assumed_density, conflicting_numbers
from qtmines.text.hints import explain
from tests.solver.support import lattice, satisfiable, scattered


def crop(seed):
    """A part of a real game, with some cells misread and marked unsure; and the game's mines."""
    rng = Random(seed)
    rows, columns = rng.choice([(2, 4), (3, 3), (3, 4), (1, 6)])
    cut = frozenset(rng.sample(list(Side), rng.choice([0, 0, 1, 1, 2])))
    top, right, bottom, left = (2 * (side in cut) for side in Side)
    height, width = top + rows + bottom, left + columns + right
    table = scattered(seed, height, width, height * width // 4, rng.uniform(0.4, 0.8))
    view = tuple(row[left : left + columns] for row in table.rows[top : top + rows])
    sketch = Sketch(view, rng.choice([None, len(table.layout.mines)]), cut)
    cells = list(product(range(rows), range(columns)))
    unsure = frozenset(rng.sample(cells, rng.choice([0, 0, 1])))
    sketch = sketch.with_symbol(unsure, Symbol(rng.choice("U0123F")))._replace(unsure=unsure)
    flags = rng.sample(sorted(sketch.cells_showing(Symbol.COVERED) - unsure) or [None], 1)
    sketch = sketch.with_symbol(filter(None, flags), Symbol.FLAG)
    return sketch, {(row - top, column - left) for row, column in table.layout.mines}


def rules_of(sketch):
    """The unknown cells, and for each sure number its unknown neighbours and its value."""
    top, right, bottom, left = (side in sketch.cut_off for side in Side)
    cells = set(product(range(-top, sketch.rows + bottom), range(-left, sketch.columns + right)))
    numbers = {
        cell: int(sketch.symbol(cell).value)
        for cell in filter(sketch.holds, cells - sketch.unsure)
        if sketch.symbol(cell).isdigit()
    }
    unknown = cells - numbers.keys()
    return unknown, {
        (r, c): (unknown & set(product((r - 1, r, r + 1), (c - 1, c, c + 1))), number)
        for (r, c), number in numbers.items()
    }


def every_layout(sketch):
    unknown, rules = rules_of(sketch)
    touched = set().union(*(cells for cells, _ in rules.values()))
    cells = sorted(cell for cell in unknown if cell in touched or sketch.holds(cell))
    layouts = [frozenset()]
    for cell in cells:
        layouts += [mines | {cell} for mines in layouts]
        layouts = [m for m in layouts if all(len(m & near) <= n for near, n in rules.values())]
    return [
        mines
        for mines in layouts
        if all(len(mines & near) == n for near, n in rules.values())
        and sketch.total in (None, len(mines))
    ]


def true_chances(sketch):
    density = assumed_density(sketch) or Fraction(1, 2)
    weights = {mines: (density / (1 - density)) ** len(mines) for mines in every_layout(sketch)}
    return {
        cell: sum(weight for mines, weight in weights.items() if cell in mines)
        / sum(weights.values())
        for cell in filter(sketch.holds, rules_of(sketch)[0] - sketch.unsure)
    }


def is_proof(sketch, hint):
    unknown, rules = rules_of(sketch)
    cited = [rules[number] for number in hint.numbers] + [({m}, 1) for m in hint.known_mines]
    if hint.reason.uses_total:
        cited.append((unknown, sketch.total))
    opposite = int(hint.advice is not Advice.FLAG)
    return not any(satisfiable([*cited, ({cell}, opposite)]) for cell in hint.cells)


@pytest.mark.parametrize("seeds", [range(start, start + 50) for start in range(0, 200, 50)])
def test_odds_certainty_and_proofs_agree_with_brute_force(seeds):
    for seed in seeds:
        sketch, real_mines = crop(seed)
        solved, chances = SolvedSketch(sketch), true_chances(sketch)
        found = {c: chance for chance, cells in solved.cells_by_chance().items() for c in cells}
        assert found == chances, sketch
        assert set(solved.safe) == {cell for cell in chances if chances[cell] == 0}
        assert set(solved.mines) == {cell for cell in chances if chances[cell] == 1}
        assert real_mines.isdisjoint(solved.safe)
        assert real_mines.issuperset(solved.mines)
        for cell in chances:
            proof = solved.explain(cell)
            assert (proof is not None) == (chances[cell] in (0, 1))
            assert proof is None or (proof.cells == (cell,) and is_proof(sketch, proof)), sketch
        move = solved.next_move()
        assert (move is None) == (set(chances.values()) <= {1})
        if move is not None:
            assert explain(move)
            assert (move.advice is Advice.GUESS) == (not solved.safe)
            assert all(chances[cell] == 1 - (move.safety or 1) for cell in move.cells)


def test_a_flag_on_a_safe_cell_is_named_first():
    move = SolvedSketch(Sketch(("U0U", "UUF"))).next_move()
    assert (move.advice, move.cells) == (Advice.UNFLAG, ((1, 2),))


def test_a_pattern_that_needs_the_wall_is_lost_when_that_side_is_cut_off():
    sketch = Sketch(("UUUU", "11UU"))
    assert SolvedSketch(sketch).safe == ((0, 2), (1, 2))
    assert SolvedSketch(sketch._replace(cut_off=frozenset({Side.LEFT}))).safe == ()


def test_the_largest_board_can_be_cut_off_all_round():
    sketch = Sketch.covered(100, 100).with_symbol([(0, 0)], Symbol.ZERO)
    solved = SolvedSketch(sketch._replace(cut_off=frozenset(Side)))
    assert solved.next_move().cells == ((0, 1), (1, 0), (1, 1))


@pytest.mark.slow
def test_a_tangled_sketch_gives_a_move_and_no_odds():
    table = lattice(1, 41)
    solved = SolvedSketch(Sketch(tuple(table.rows)))
    assert solved.cells_by_chance() is None
    assert solved.safe
    assert table.layout.mines.isdisjoint(solved.safe)


def test_the_marked_numbers_conflict_need_each_other_and_hold_the_wrong_one():
    sizes = Counter()
    for seed in range(400):
        sketch, rng = crop(seed)[0]._replace(mines=None), Random(seed)
        numbers = sorted(rules_of(sketch)[1])
        wrong = rng.sample(numbers, min(len(numbers), rng.randint(1, 2)))
        for cell in wrong:
            sketch = sketch.with_symbol([cell], Symbol(rng.choice("01234")))
        rules, conflicts = rules_of(sketch)[1], conflicting_numbers(sketch)
        for conflict in conflicts:
            sizes[len(conflict)] += 1
            assert set(conflict) & set(wrong)
            assert not satisfiable([rules[cell] for cell in conflict])
            for spare in conflict:
                assert satisfiable([rules[cell] for cell in conflict if cell != spare])
        marked = {cell for conflict in conflicts for cell in conflict}
        assert satisfiable([rules[cell] for cell in rules.keys() - marked])
        if conflicts:
            with pytest.raises(ImpossiblePosition) as refused:
                SolvedSketch(sketch)
            assert refused.value.details["cell"] in rules
    assert min(sizes[1], sizes[2], sizes[3]) > 0


@pytest.mark.parametrize("mines", [3, 4, None])
def test_random_layouts_come_as_often_as_the_odds_say(mines):
    sketch, rng, draws = Sketch(("1UUUUUUUU", "UU2UUU1U1"), mines), Random(1), 1500
    solved = SolvedSketch(sketch)
    layouts = [solved.random_layout(rng).mines for _ in range(draws)]
    assert set(layouts) <= set(every_layout(sketch))
    for cell, chance in true_chances(sketch).items():
        assert sum(cell in mines for mines in layouts) / draws == pytest.approx(chance, abs=0.04)
