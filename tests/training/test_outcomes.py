from random import Random

import pytest

from qtmines.engine.board import count_open
from qtmines.engine.layout import Layout
from qtmines.play.verdicts import Verdict, judge_flag
from qtmines.solver.analysis import analyze
from qtmines.solver.position import Position
from qtmines.text.pages import Role
from qtmines.text.puzzles import outcome_pages
from qtmines.training.outcomes import outcome_of
from qtmines.training.puzzles import Answer, generate, judge_answer
from qtmines.training.topics import Topic

LAYOUT = Layout.from_rows([".*...", "....."])
VIEW = ("1UUUU", "1UUUU")
"""The pair beside the 1s holds the one mine, so all the other cells are safe."""


def answered(*cells, layout=LAYOUT, view=VIEW):
    answer = judge_answer(view, layout.size.mines, cells)
    return outcome_of(answer, layout, view, cells, Random(1))


def first_page(outcome):
    page = outcome_pages(outcome)[0]
    return {cell: mark.role for cell, mark in page.marks.items()}, page.spelled_out()


def test_a_right_answer_opens_its_cell_and_floods():
    outcome = answered((0, 4))
    assert outcome.view == ("1U100", "1U100")
    assert first_page(outcome) == (
        {(0, 4): Role.RIGHT},
        "With the mines that are left, there can be none under (1, 5).",
    )


def test_a_mine_explodes_and_a_lucky_cell_stays_covered():
    mine, lucky = answered((0, 1)), answered((1, 1))
    assert (mine.view, lucky.view) == (("1XUUU", "1UUUU"), VIEW)
    for outcome, role, words in (
        (mine, Role.WRONG, "There was a mine"),
        (lucky, Role.LUCKY, "Only"),
    ):
        roles, sentence = first_page(outcome)
        assert roles.pop(outcome.cells[0]) is role
        ((safe, shown_as),) = roles.items()
        assert (safe[1] > 1, shown_as, sentence.startswith(words)) == (True, Role.SAFE, True)


def test_a_chord_on_a_wrong_flag_shows_that_flag_and_the_mine():
    assert answered((0, 1), view=("1UUUU", "1FUUU")).view == ("1XUUU", "1#UUU")


def test_a_chord_is_blamed_for_its_known_mine_before_its_guess():
    view = ("01UUU", "01UUU", "01U1U")
    judgement = judge_answer(view, 2, ((0, 3), (1, 2))).judgement
    assert (judgement.verdict, judgement.cell) == (Verdict.KNOWN_MINE, (1, 2))


def test_the_last_safe_cell_adds_no_flags():
    layout = Layout.from_rows(["*..", "..."])
    assert answered((0, 2), layout=layout, view=("U1U", "110")).view == ("U10", "110")


def test_an_answer_that_is_a_flag_opens_nothing():
    layout, view = Layout.from_rows(["*..", "..."]), ("U1U", "110")
    outcome = outcome_of(Answer(True, judge_flag(view, 1, (0, 0))), layout, view, (), Random(1))
    assert outcome.view == ("F1U", "110")
    assert first_page(outcome)[1] == "The numbers show that there must be a mine under (1, 1)."


@pytest.mark.slow
def test_a_good_guess_on_a_mine_opens_and_fits_the_numbers():
    rng, tried = Random(1), 0
    while tried < 20:
        _, layout, view, *_ = generate(Topic.GUESS, rng)
        for cell in sorted(layout.mines):
            if (outcome := answered(cell, layout=layout, view=view)).answer.is_right:
                tried += 1
                assert outcome.view[cell[0]][cell[1]].isdigit()
                analyze(Position.from_rows(outcome.view, layout.size.mines))  # or it refuses


@pytest.mark.slow
@pytest.mark.parametrize("topic", Topic)
def test_every_answer_has_one_sentence_and_a_miss_shows_a_right_cell(topic):
    _, layout, view, *_ = generate(topic, Random(2))
    for cell in [(r, c) for r, row in enumerate(view) for c, s in enumerate(row) if s == "U"][:25]:
        outcome = answered(cell, layout=layout, view=view)
        roles, sentence = first_page(outcome)
        assert (". " in sentence, len(outcome_pages(outcome)) > 1) == (False, True)
        assert (count_open(outcome.view) > count_open(view)) == outcome.answer.is_right
        if not outcome.answer.is_right:
            (other,) = roles.keys() - {cell}
            assert judge_answer(view, layout.size.mines, (other,)).is_right
