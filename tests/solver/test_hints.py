import pickle
from fractions import Fraction
from graphlib import TopologicalSorter
from random import Random

import pytest

from qtmines.engine.kinds import Size
from qtmines.engine.layout import random_layout
from qtmines.solver import Position, analyze
from qtmines.solver.hints import Advice, explain_cell, explain_safe_move, find_hint
from qtmines.solver.proof_steps import Bound, Claim
from qtmines.solver.proofs import Reason
from tests.solver.played import examples
from tests.solver.step_check import check_arrangements, check_steps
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


def check(table, hint):
    assert proves(table, hint)
    assert bool(hint.steps) != bool(hint.arrangements)
    (check_steps if hint.steps else check_arrangements)(table, hint)


def test_a_group_is_passed_from_number_to_number():
    hint = hint_for(["UUUUUUUU", "12U1UUUU"], 4)
    assert [(step.claim, step.numbers) for step in hint.steps] == [
        (Claim.GROUP, ((1, 0),)),
        (Claim.GROUP, ((1, 1),)),
        (Claim.SAFE, ((1, 3),)),
    ]
    assert hint.steps[1].group == ((1, 1), ((0, 2), (1, 2)), Bound.EXACTLY, 1)


def test_a_safe_cell_is_proven_on_the_way():
    hint = explain_cell(Position.from_rows(["0U1UUU"], 2), (0, 3))
    assert [(step.claim, step.cells) for step in hint.steps] == [
        (Claim.SAFE, ((0, 1),)),
        (Claim.MINES, ((0, 3),)),
    ]


def test_played_games_reach_every_reason_by_sound_steps():
    reasons = set()
    for table, _, hint in examples():
        reasons.add(hint.reason)
        assert pickle.loads(pickle.dumps(hint)) == hint
        if hint.advice is not Advice.GUESS:
            check(table, hint)
    assert reasons == set(Reason) - {Reason.FIRST_CLICK}


@pytest.mark.slow
def test_asking_about_mine_after_mine_never_goes_in_a_circle():
    positions = [scattered(seed, 6, 6, 8 + seed % 7, 0.5).position for seed in range(60)]
    positions += [table.position for table, _, _ in examples()][::4]
    for position in positions:
        mines = analyze(position).mines
        relies_on = {mine: explain_cell(position, mine).known_mines for mine in mines}
        assert set(TopologicalSorter(relies_on).static_order()) == mines


@pytest.mark.slow
def test_a_follow_up_does_not_rely_on_what_was_asked_before():
    """A hint takes flagged mines as known in any order, unlike `explain_cell`."""
    tried = 0
    for seed in range(40):
        table = scattered(seed, 6, 6, 8 + seed % 7, 0.5)
        mines = analyze(table.position).mines
        for mine in mines:
            for earlier in explain_cell(table.position, mine).known_mines[:1]:
                tried += 1
                other_way = explain_cell(table.position, mine, asked=[earlier])
                assert earlier not in other_way.known_mines
                check(table, other_way)
    assert tried > 20


@pytest.mark.slow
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
            check(table, hint)
            assert set(hint.known_mines) <= found.mines & table.flags
            flagged = {cell in table.flags for cell in hint.cells}
            assert flagged == {hint.advice is Advice.UNFLAG}


@pytest.mark.slow
def test_every_certain_cell_has_a_proof_and_no_other_has():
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
                check(table, hint)
        move = explain_safe_move(position, (0, 0))
        assert bool(move) == bool(found.safe)
        assert not move or (move.advice is Advice.OPEN and proves(table, move))
