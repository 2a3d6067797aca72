from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from qtmines.engine.kinds import LEVELS, Kind, Size
from qtmines.play.verdicts import MOST_ARRANGEMENTS_SHOWN, Judge, Verdict, judge_flag
from qtmines.solver import Position, analysis, analyze, best_move, coin_flips, guessing
from qtmines.solver.coin_flips import MOST_ARRANGEMENTS_AT_THE_END
from qtmines.solver.dealing import deal
from qtmines.solver.hints import Advice
from tests.solver.perfect_play import smallest_sealed_groups, uncertain_cells, wins_by_cell
from tests.solver.support import Table, proves, scattered


def judge_of(table):
    return Judge(tuple(table.rows), table.layout.size.mines)


def late_positions(count):
    """Small and dense boards with few cells left, which are rich in sealed groups."""
    for seed in range(count):
        rng = Random(seed)
        rows, columns = rng.choice([(2, 8), (3, 5), (4, 4), (3, 6), (4, 5)])
        table = scattered(seed, rows, columns, rng.randint(3, 7), rng.uniform(0.45, 0.85))
        if analyze(table.position).layouts in range(2, 25):
            layouts = table.fitting_layouts()
            if len(uncertain_cells(layouts)) <= 8:
                yield table, layouts


@pytest.mark.slow
def test_a_coin_flip_is_claimed_exactly_where_trying_everything_finds_one():
    seen = Counter()
    for table, layouts in late_positions(900):
        judge, uncertain = judge_of(table), uncertain_cells(layouts)
        groups = smallest_sealed_groups(table, layouts)
        is_all_left = len(uncertain) + len(frozenset.intersection(*layouts)) == len(table.covered)
        for cell in uncertain:
            flip, group = judge.open(cell).flip, groups.get(cell)
            if group is None:
                assert flip is None
                seen["not sealed"] += 1
                continue
            fitting = [mines for mines in layouts if mines - group == layouts[0] - group]
            wins = wins_by_cell(table, fitting)
            if wins[cell] < max(map(wins.get, group)):
                assert flip is None
                seen["not its best cell"] += 1
            elif is_all_left and len(fitting) == len(layouts) > MOST_ARRANGEMENTS_AT_THE_END:
                assert flip is None
            else:
                arrangements = sorted(tuple(sorted(mines & group)) for mines in fitting)
                shown = tuple(arrangements[:MOST_ARRANGEMENTS_SHOWN])
                assert flip == (tuple(sorted(group)), shown, len(fitting))
                seen["pocket" if len(fitting) > 2 else len(group)] += 1
                seen["beside other doubt"] += len(group) < len(uncertain)
    kinds = ("not sealed", "not its best cell", "pocket", "beside other doubt", 2, 4)
    assert min(seen[kind] for kind in kinds) >= 10, seen


@pytest.mark.slow
def test_guesses_are_weighed_as_trying_everything_weighs_them():
    seen = Counter()
    for table, layouts in late_positions(500):
        judge, wins = judge_of(table), wins_by_cell(table, layouts)
        chances = {c: Fraction(sum(c in mines for mines in layouts), len(layouts)) for c in wins}
        best, least = max(wins.values()), min(chances.values())
        for cell in uncertain_cells(layouts):
            judged = judge.open(cell)
            assert judged.chance == chances[cell]
            assert [chance * len(layouts) for chance in judged.winning] == [best, wins[cell]]
            is_risky = chances[cell] - least >= Fraction(1, 10)
            if judged.flip:
                assert judged.flip.total > 2 or wins[cell] == best  # at once is as good as later
            elif not least:
                assert judged.verdict is Verdict.NEEDLESS_GUESS
                assert proves(table, judged.hint)
            elif is_risky and wins[cell] < best:
                assert judged.verdict is Verdict.POOR_GUESS
                better, its_chance = judged.better
                assert (wins[better], its_chance) == (best, chances[better])
            else:
                assert judged.verdict is Verdict.FORCED_GUESS
            seen[judged.verdict] += 1
    assert len(seen) == 4
    assert min(seen.values()) > 10


def test_a_pair_is_sealed_if_the_covered_cells_beside_it_touch_both_its_cells():
    assert Judge(["1UUU", "1UUU"], 2).open((0, 1)).flip.group == ((0, 1), (1, 1))


def test_a_chain_is_one_coin_flip():
    flip = Judge(["U1U1U1U1U1U"], 3).open((0, 4)).flip
    assert flip.arrangements == (((0, 0), (0, 4), (0, 8)), ((0, 2), (0, 6), (0, 10)))


def test_the_mine_total_can_settle_what_looks_like_a_coin_flip():
    assert Judge(["U1U1UUU"], 2).open((0, 2)).verdict is not Verdict.COIN_FLIP


def test_a_whole_endgame_is_no_pocket():
    view = ["1UUU", "UUUU"]
    assert Judge(view, 3).open(best_move(Position.from_rows(view, 3))).verdict.value == (
        "forced-guess"
    )


def test_a_guess_is_poor_from_ten_points_above_the_safest():
    view = ["1UUUUUU", *["U" * 7] * 3, "UUUUUUU", "UUUUUUU"]  # 38 cells touch no number
    assert Judge(view, 1 + 9).open((1, 1)).verdict is Verdict.FORCED_GUESS  # 33.3% and 23.7%
    poor = Judge(view, 1 + 8).open((1, 1))
    assert (poor.verdict, poor.better.chance) == (Verdict.POOR_GUESS, Fraction(8, 38))


def test_a_risky_guess_that_wins_as_often_as_the_coach_s_is_not_poor():
    view = ["1UUUUU", "UUUUUU"]
    assert best_move(Position.from_rows(view, 2)) == (0, 2)  # 1 in 8 is a mine
    judged = Judge(view, 2).open((0, 1))
    assert (judged.verdict, judged.chance) == (Verdict.FORCED_GUESS, Fraction(1, 3))


def test_a_risky_guess_that_the_look_ahead_rates_as_its_own_is_not_poor():
    view = ["01UUUUUU", "01U4UUUU", "1212UUUU", "U3U12UUU", *["UUUUUUUU"] * 3]
    position = Position.from_rows(view, 14)
    judged = Judge(view, 14).open((3, 2))
    assert analyze(position).probability(best_move(position)) < judged.chance
    assert judged.chance - min(analyze(position).probabilities().values()) > Fraction(1, 10)
    assert (judged.verdict, judged.winning) == (Verdict.FORCED_GUESS, None)


@pytest.mark.parametrize(
    ("start", "cells"),
    [("1", [(0, 1)]), ("U11", [(0, 0), (1, 0)])],
    ids=["pair", "pocket"],
)
def test_a_group_too_costly_to_find_is_still_no_fault(monkeypatch, start, cells):
    monkeypatch.setattr(coin_flips, "SEALED_GROUP_BUDGET", 0)
    view, mines = [start + "U" * 20] * 2, 7
    assert best_move(Position.from_rows(view, mines)) == cells[0]
    assert {Judge(view, mines).open(cell).verdict for cell in cells} == {Verdict.FORCED_GUESS}


@pytest.mark.slow
def test_the_coach_faults_neither_its_own_move_nor_the_mirror_image(monkeypatch):
    monkeypatch.setattr(guessing, "ENDGAME_LAYOUTS", 30)  # so that small boards use every method
    far_from_safest = 0
    for seed, size in enumerate([Size(4, 5, 6)] * 80 + [LEVELS["intermediate"]]):
        table = Table(deal(Kind(size), (0, 0), Random(seed)))
        table.open((0, 0))
        for hint in table.follow_hints():
            judge = judge_of(table)
            judged = judge.flag if hint.advice is Advice.FLAG else judge.open
            if hint.advice is not Advice.UNFLAG:
                assert all(judged(cell).verdict.is_right for cell in hint.cells)
            if hint.advice is Advice.GUESS:
                mirror = tuple(row[::-1] for row in table.rows)
                row, column = best_move(Position.from_rows(mirror, size.mines))
                twin = judge.open((row, size.columns - 1 - column))
                assert twin.verdict.is_right, (table.position, twin)
                least = min(analyze(table.position).probabilities().values())
                far_from_safest += twin.chance - least >= Fraction(1, 10) and not twin.flip
    assert far_from_safest


def test_past_the_counting_budget_only_what_is_proven_is_judged(monkeypatch):
    monkeypatch.setattr(analysis, "COUNTING_BUDGET", 0)
    judge = Judge(("1U1UUU1U",), 2)
    assert judge.open((0, 3)).verdict is Verdict.CERTAIN
    assert judge.open((0, 1)).verdict is Verdict.KNOWN_MINE
    assert judge.open((0, 5))[:3] == (Verdict.UNKNOWN, (0, 5), None)


def test_a_try_at_the_right_move_is_judged():
    view = ("1F1UUU1U",)
    assert [Judge(view, 2).open((0, column)).verdict.is_right for column in range(6)] == [
        *(False, False, False, True, True, False)
    ]
    assert [judge_flag(view, 2, (0, column)).verdict.value for column in (0, 1, 3, 5)] == [
        *("wasted", "certain", "wrong-flag", "unproven-flag")
    ]
