"""Topics and puzzles, against a plain solver."""

import pickle
from functools import cache
from random import Random
from statistics import mean

import pytest

from qtmines.engine.board import neighbours
from qtmines.engine.kinds import Size
from qtmines.play.verdicts import Judge, Verdict
from qtmines.solver import Position
from qtmines.solver.proofs import Reason
from qtmines.training.puzzles import USUAL_RATINGS, generate, play_through
from qtmines.training.topics import Topic, topic_of
from tests.solver.plain_logic import by_pairs, by_search, by_singles, covered_in, rules_of
from tests.solver.support import small_table


def plain_topic(rows, total):
    around = neighbours(len(rows), len(rows[0]))
    mines = set()

    def finds_a_safe_cell(*ways):
        while True:
            found = [way(rules_of(rows, mines)) for way in (by_singles, *ways)]
            if any(safe for safe, _ in found):
                return True
            if not any(more for _, more in found):
                return False
            mines.update(*(more for _, more in found))

    if finds_a_safe_cell():
        return Topic.ONE_NUMBER

    def are_bare(one, other):
        return mines.isdisjoint(around[one] + around[other])

    ways = {
        Topic.ONE_ONE: lambda r: by_pairs(r, lambda a, b: are_bare(a, b) and r[a][1] == r[b][1]),
        Topic.ONE_TWO: lambda r: by_pairs(r, are_bare),
        Topic.REDUCTION: by_pairs,
        Topic.CHAIN: by_search,
        Topic.MINE_COUNT: lambda r: by_search(r, covered_in(rows) - mines, total - len(mines)),
    }
    return next((topic for topic, way in ways.items() if finds_a_safe_cell(way)), Topic.GUESS)


@cache
def puzzles(topic):
    rng = Random(1)
    return [generate(topic, rng) for _ in range(25)]


@pytest.mark.slow
def test_topics_of_played_and_scattered_positions():
    rng = Random(0)
    played = [each.position for _ in range(60) for each in play_through(Size(6, 7, 10), rng)]
    positions = played + [small_table(seed).position for seed in range(300)]
    topics = [topic_of(position) for position in positions]
    assert topics == [plain_topic(each.to_rows(), each.mines) for each in positions]
    assert set(topics) == set(Topic)


@pytest.mark.parametrize(
    ("rows", "mines", "topic"),
    [
        (["UUU", "UUU"], 1, Topic.GUESS),
        (["UUU", "111"], 1, Topic.ONE_ONE),
        (["UUU", "121"], 2, Topic.ONE_TWO),
        (["UUUU", "1221"], 2, Topic.ONE_TWO),
        (["1UU", "UUU"], 1, Topic.MINE_COUNT),
        (["1UU", "UUU"], 2, Topic.GUESS),
    ],
)
def test_textbook_positions(rows, mines, topic):
    assert topic_of(Position.from_rows(rows, mines)) is topic


@pytest.mark.parametrize("topic", Topic)
@pytest.mark.slow
def test_a_puzzle_needs_its_topic_and_lists_every_safe_cell(topic):
    for puzzle in puzzles(topic):
        view, layout = puzzle.view, puzzle.layout
        covered = covered_in(view)
        safe, mines = by_search(rules_of(view), covered, layout.size.mines)
        flags = {(row, column) for row, column in covered if view[row][column] == "F"}
        assert plain_topic(view, layout.size.mines) is topic is puzzle.topic
        assert puzzle.safe == safe != covered - flags
        assert flags <= mines
        assert layout.mines <= covered
        assert all(view[r][c] in f"U{number}" for (r, c), number in layout.numbers.items())
        assert topic is Topic.GUESS or set(puzzle.proof.cells) <= safe
    assert len({puzzle.view for puzzle in puzzles(topic)}) == len(puzzles(topic))
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle


def test_the_one_two_topic_brings_both_of_its_patterns():
    reasons = {puzzle.proof.reason for puzzle in puzzles(Topic.ONE_TWO)}
    assert reasons == {Reason.ONE_TWO, Reason.ONE_TWO_ONE}


@pytest.mark.slow
def test_a_guess_has_right_and_wrong_answers_and_some_are_coin_flips():
    seen = set()
    for puzzle in puzzles(Topic.GUESS)[:12]:
        judge = Judge(puzzle.view, puzzle.layout.size.mines)
        border = set().union(*(cells for cells, _ in rules_of(puzzle.view).values()))
        inside = sorted(covered_in(puzzle.view) - border)[:1]
        verdicts = {judge.open(cell).verdict for cell in [*border, *inside]}
        assert Verdict.POOR_GUESS in verdicts
        assert any(verdict.is_right for verdict in verdicts)
        seen |= verdicts
    assert Verdict.COIN_FLIP in seen


@pytest.mark.parametrize("topic", Topic)
def test_a_puzzle_follows_the_rating_asked_for(topic):
    rng, usual = Random(2), USUAL_RATINGS[topic]
    easy, hard = (
        mean(generate(topic, rng, usual + more).rating for _ in range(10)) for more in (-400, 400)
    )
    assert easy + 50 < hard
    assert (easy + hard) / 2 == pytest.approx(usual, abs=150)


def test_even_the_easiest_puzzle_has_a_wrong_click():
    for seed in range(60):
        puzzle = generate(Topic.ONE_NUMBER, Random(seed), near_rating=300)
        assert "".join(puzzle.view).count("U") > len(puzzle.safe)
