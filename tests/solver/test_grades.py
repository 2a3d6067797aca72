"""Each no-guess grade, played through by a plain solver."""

import hashlib
import pickle
from random import Random

import pytest

from qtmines.engine.kinds import LEVELS, Kind, Logic, Size, Start
from qtmines.errors.refusal import Cause, Refusal
from qtmines.solver.dealing import deal
from tests.solver.plain_logic import by_pairs, by_search, by_singles, rules_of
from tests.solver.support import Table


def dealt(size, logic, seed):
    rng = Random(seed)
    first = rng.randrange(size.rows), rng.randrange(size.columns)
    layout = deal(Kind(size, Start.NO_GUESS, logic), first, rng)
    assert (layout.size, layout.numbers[first]) == (size, 0)
    return layout, first


def times_stuck(layout, first, *, with_pairs):
    """Each time, every certain cell is decided. It fails if none of them is safe."""
    table, mines, stuck = Table(layout), set(), 0
    table.open(first)
    while not table.won and mines != layout.mines:
        rules = rules_of(table.rows, mines)
        safe, more = by_singles(rules)
        if with_pairs and not safe | more:
            safe, more = by_pairs(rules)
        if not safe | more:
            stuck += 1
            safe, more = by_search(rules, set(table.covered) - mines, len(layout.mines - mines))
            assert safe
        mines |= more
        for cell in safe:
            table.open(cell)
    return stuck


@pytest.mark.parametrize("size", [*LEVELS.values(), Size(5, 5, 8), Size(3, 12, 6)])
def test_singles_finish_a_simple_board_and_pairs_a_standard_one(size):
    for seed in range(3):
        assert times_stuck(*dealt(size, Logic.SIMPLE, seed), with_pairs=False) == 0
        assert times_stuck(*dealt(size, Logic.STANDARD, seed), with_pairs=True) == 0


@pytest.mark.parametrize(
    ("size", "least", "boards"),
    [
        (Size(5, 5, 5), 1, 10),
        (LEVELS["beginner"], 1, 20),
        (LEVELS["normal"], 1, 3),
        (LEVELS["intermediate"], 2, 6),
        (LEVELS["expert"], 3, 3),
    ],
)
def test_pairs_get_stuck_on_a_deep_board_and_logic_goes_on(size, least, boards):
    for seed in range(boards):
        assert times_stuck(*dealt(size, Logic.DEEP, seed), with_pairs=True) >= least


@pytest.mark.parametrize(
    ("size", "logic", "cause"),
    [
        (Size(2, 3, 1), Logic.SIMPLE, Cause.NO_SIMPLE_BOARD),
        (Size(3, 3, 8), Logic.DEEP, Cause.NO_DEEP_BOARD),
        (Size(9, 9, 1), Logic.DEEP, Cause.NO_DEEP_BOARD),
    ],
)
def test_a_size_that_cannot_give_the_grade_is_refused(size, logic, cause):
    with pytest.raises(Refusal) as refused:
        deal(Kind(size, Start.NO_GUESS, logic), (0, 0), Random(0))
    assert refused.value.cause is cause


def test_only_a_no_guess_kind_has_a_grade():
    size = LEVELS["expert"]
    assert Kind(size, Start.OPENING, Logic.DEEP) == Kind(size, Start.OPENING)
    deep = Kind(size, Start.NO_GUESS, Logic.DEEP)
    assert pickle.loads(pickle.dumps(deep)) == deep != Kind(size, Start.NO_GUESS)


FIRST_LEVELS = [level for level in LEVELS if level != "evil"]


@pytest.mark.parametrize(
    ("logic", "levels", "digest"),
    [
        (Logic.STANDARD, FIRST_LEVELS, "79a857294afeca85"),  # as release 1.0.0 deals them
        (Logic.SIMPLE, FIRST_LEVELS, "b9740258982fe4f8"),
        (Logic.STANDARD, ["evil"], "d0311e0188c64275"),
        (Logic.DEEP, ["beginner", "intermediate"], "5e90de2b9202b6ff"),
    ],
)
def test_seeds_keep_their_boards(logic, levels, digest):
    kinds = [Kind(LEVELS[level], Start.NO_GUESS, logic) for level in levels]
    boards = [deal(kind, (3, 4), Random(seed)).to_rows() for kind in kinds for seed in range(10)]
    assert hashlib.sha256(str(boards).encode()).hexdigest()[:16] == digest
