import pickle
from fractions import Fraction
from random import Random

import pytest

from qtmines.engine.kinds import Size
from qtmines.engine.layout import random_layout
from qtmines.solver import Position, analyze
from qtmines.solver.hints import Advice, Reason, explain_cell, explain_safe_move, find_hint
from tests.solver.support import Table, proves, scattered


def hint_for(rows, mines, near=None):
    flags = {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "F"}
    return find_hint(Position.from_rows(rows, mines), frozenset(flags), near)


@pytest.mark.parametrize(
    ("rows", "mines", "reason", "advice", "cells"),
    [
        (["1F1UU"], 2, Reason.ONE_NUMBER, Advice.OPEN, [(0, 3)]),
        (["11U", "UUU"], 1, Reason.ONE_ONE, Advice.OPEN, [(0, 2), (1, 2)]),
        (["UUUUU", "U121U", "U000U"], 2, Reason.ONE_NUMBER, Advice.OPEN, [(1, 0), (2, 0)]),
        (["UUUUU", "U121U"], 2, Reason.ONE_TWO_ONE, Advice.OPEN, None),
        (["UUUU", "U12U"], 2, Reason.MINE_COUNT, Advice.OPEN, [(0, 0), (1, 0)]),
        (["UUUU", "U13U"], 3, Reason.TWO_NUMBERS, Advice.OPEN, [(0, 0), (1, 0)]),
        (["1FUU"], 1, Reason.MINE_COUNT, Advice.OPEN, [(0, 2), (0, 3)]),
    ],
)
def test_the_simplest_reason_is_given(rows, mines, reason, advice, cells):
    hint = hint_for(rows, mines)
    assert (hint.reason, hint.advice) == (reason, advice)
    assert cells is None or list(hint.cells) == cells
    assert pickle.loads(pickle.dumps(hint)) == hint


def test_the_move_nearest_to_the_player_is_chosen():
    rows = ["1F1UUUUU1F1"]
    assert hint_for(rows, 3, near=(0, 0)).cells == ((0, 3),)
    assert hint_for(rows, 3, near=(0, 9)).cells == ((0, 7),)


def test_a_needed_mine_is_flagged_first_and_a_needless_one_is_not():
    hint = hint_for(["1U1UUUU1"], 3, near=(0, 7))
    assert (hint.advice, hint.cells) == (Advice.FLAG, ((0, 1),))


def test_a_wrong_flag_is_pointed_out_before_any_other_move():
    hint = hint_for(["1U1FUUUU0"], 2, near=(0, 8))
    assert (hint.advice, hint.cells) == (Advice.UNFLAG, ((0, 3),))


def test_an_unproven_flag_is_not_trusted():
    hint = hint_for(["1F", "1U"], 1)
    assert (hint.advice, hint.safety) == (Advice.GUESS, Fraction(1, 2))


def test_hints_prove_their_claims_and_finish_games_whatever_the_flags():
    for seed in range(60):
        rng = Random(seed)
        table = Table(random_layout(Size(8, 9, 17), (4, 4), rng, opening=True))
        table.open((4, 4))
        table.flags.update(rng.sample(table.covered, seed % 4 * 4))
        for hint in table.follow_hints():
            found = analyze(table.position)
            if hint.advice is Advice.GUESS:
                assert not found.safe
                assert found.mines <= table.flags
                assert hint.safety == 1 - found.probability(hint.cells[0]) > 0
                continue
            assert proves(table, hint)
            assert set(hint.known_mines) <= found.mines & table.flags
            flagged = {cell in table.flags for cell in hint.cells}
            assert flagged == {hint.advice is Advice.UNFLAG}


def test_every_certain_cell_has_a_proof_and_no_other_has():
    reasons = set()
    for seed in range(120):
        table = scattered(seed, 6, 6, 6 + seed % 7, 0.4)
        position = table.position
        found = analyze(position)
        for cell in table.around:
            hint = explain_cell(position, cell)
            assert bool(hint) == (cell in found.safe | found.mines)
            if hint:
                assert hint.cells == (cell,)
                assert hint.advice is (Advice.OPEN if cell in found.safe else Advice.FLAG)
                assert set(hint.known_mines) <= found.mines - {cell}
                assert proves(table, hint)
                reasons.add(hint.reason)
        move = explain_safe_move(position, (0, 0))
        assert bool(move) == bool(found.safe)
        assert not move or (move.advice is Advice.OPEN and proves(table, move))
    assert reasons >= set(Reason) - {Reason.FIRST_CLICK, Reason.BEST_GUESS, Reason.ONE_TWO_ONE}
