from fractions import Fraction

import pytest

from qtmines.solver import Position
from qtmines.solver.hints import Advice, Hint, Reason, explain_cell, find_hint
from qtmines.text.hints import explain, percent
from tests.solver.support import scattered


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (Fraction(0), "0%"),
        (Fraction(1, 10**400), "1%"),
        (Fraction(1, 8), "13%"),
        (Fraction(2, 3), "67%"),
        (Fraction(9999, 10000), "99%"),
        (Fraction(1), "100%"),
    ],
)
def test_only_certainty_prints_as_0_or_100(chance, text):
    assert percent(chance) == text


def test_cells_are_named_from_one_row_first():
    hint = find_hint(Position.from_rows(["1U1UU"], 2), frozenset({(0, 1)}))
    assert explain(hint) == "The 1 at (1, 3) already has its mine, at (1, 2). So (1, 4) is safe."


@pytest.mark.parametrize(
    ("rows", "mines", "flags", "words"),
    [
        (["11U", "UUU"], 1, [], "1-1 pattern"),
        (["UUUUU", "U121U"], 2, [], "1-2-1 pattern"),
        (["0U1UU"], 1, [(0, 1)], "its flag is wrong"),
        (["1U", "1U"], 1, [], "50% safe"),
        (["UUU", "U0U", "UUU"], 0, [], "(1, 1), (1, 2), (1, 3), (2, 1) and 4 more are safe"),
    ],
)
def test_the_sentence_says_what_matters(rows, mines, flags, words):
    assert words in explain(find_hint(Position.from_rows(rows, mines), frozenset(flags)))


def test_a_guess_without_exact_odds_gives_none():
    assert "%" not in explain(Hint(Advice.GUESS, Reason.BEST_GUESS, ((0, 0),)))


def test_every_explanation_is_short_and_whole():
    for seed in range(100):
        table = scattered(seed, 6, 6, 6 + seed % 7, 0.4)
        for cell in table.covered:
            if hint := explain_cell(table.position, cell):
                text = explain(hint)
                assert f"({cell[0] + 1}, {cell[1] + 1})" in text
                assert len(text) <= 200
                assert not any(flaw in text for flaw in ("{", "  ", " .", " 1 mines", " 0 mines"))
