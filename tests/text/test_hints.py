import re
from fractions import Fraction
from functools import cache

import pytest

from qtmines.solver import Position
from qtmines.solver.hints import Advice, Hint, explain_cell, find_hint
from qtmines.solver.proofs import Reason
from qtmines.text.cells import cell_name
from qtmines.text.figures import percent
from qtmines.text.hints import answer_pages, explain, hint_pages
from qtmines.text.hints.phrases import PAGE_WIDTH, text_width
from qtmines.text.language import set_language
from qtmines.text.pages import Mark, Reference, Role
from tests.solver.played import examples
from tests.solver.support import scattered

each_language = pytest.mark.parametrize("language", ["en", "zh_CN"])


def hint_for(rows, mines):
    flags = {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "F"}
    return find_hint(Position.from_rows(rows, mines), frozenset(flags))


def shown(page):
    """With each reference's letter in brackets."""
    return "".join(
        part if isinstance(part, str) else f"[{part.mark.letter}]".join(part.around_the_mark())
        for part in page.words
    )


@cache
def proofs():
    hints = [hint for _, _, hint in examples() if hint.advice is not Advice.GUESS]
    for seed in range(100):
        table = scattered(seed, 6, 6, 6 + seed % 7, 0.4)
        hints += filter(None, (explain_cell(table.position, cell) for cell in table.covered))
        if (hint := find_hint(table.position, frozenset(table.covered[::3]))).steps:
            hints.append(hint)
    return hints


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
    assert explain(hint_for(["1F1UU"], 2)) == (
        "The 1 at (1, 3) already has one mine at (1, 2), and needs no more. "
        "So the cell (1, 4) is safe."
    )


def test_known_mines_are_subtracted_before_the_pattern_is_named():
    pages = hint_pages(hint_for(["UUUUU", "22122", "F101F"], 4))
    assert [shown(page) for page in pages] == [
        "No need to guess. Start by looking at the [] area.",
        "Look at the 2 marked [A] and the 2 marked [B]. The [] mine is already known.",
        "The 2 marked [A] already has [] one mine, so it acts as a 1. "
        "The 2 marked [B] already has [] one mine, so it acts as a 1.",
        "1-1 pattern. The 1 marked [A] has one mine in the cells marked [A]. "
        "That is all that the 1 marked [B] needs. So the [] cell is safe.",
    ]
    assert [page.marks[1, 0].acts_as for page in pages[1:]] == [None, 1, 1]
    assert pages[-1].marks[0, 0] == Mark(Role.ONE_OF_THESE, "A", holds="1")


@pytest.mark.parametrize(
    ("rows", "mines", "words"),
    [
        (["11U", "UUU"], 1, "1-1 pattern"),
        (["UUUUU", "U121U"], 2, "1-2-1 pattern"),
        (["UUUUU", "U121U"], 2, "have all their mines"),
        (["0F1UU"], 1, "its flag is wrong"),
        (["1U", "1U"], 1, "50% chance of a mine"),
        (["1FUU"], 1, "The counter shows 0 mines left"),
        (["UUUU", "U12U"], 2, "The counter shows 2 mines left"),
        (["1F" + "U" * 10], 1, "(1, 8), (1, 9) and 3 more are safe"),
    ],
)
def test_the_words_say_what_matters(rows, mines, words):
    assert words in explain(hint_for(rows, mines))


def test_mines_are_counted_on_the_board_when_the_counter_would_mislead():
    (page,) = answer_pages(explain_cell(Position.from_rows(["1UUUUU1"], 2), (0, 2)))
    assert shown(page).startswith("Besides the [] mines, no mine is left.")
    assert page.marks[0, 1] == page.marks[0, 5] == Mark(Role.KNOWN_MINE)


@pytest.mark.parametrize(
    ("safety", "best", "chances"),
    [
        (None, None, []),
        (Fraction(7, 8), Fraction(7, 8), ["13%"]),
        (Fraction(7, 8), Fraction(9, 10), ["13%", "10%"]),
        (Fraction(896, 1000), Fraction(9, 10), ["10.4%", "10.0%"]),
    ],
)
@each_language
def test_a_guess_is_one_page_with_its_chance_of_a_mine(language, safety, best, chances):
    set_language(language)
    hint = Hint(Advice.GUESS, Reason.BEST_GUESS, ((0, 0),), safety=safety, best_safety=best)
    (page,) = hint_pages(hint)
    assert re.findall(r"[\d.]+%", shown(page)) == chances
    assert page.marks == {(0, 0): Mark(Role.GUESS, chance=safety and 1 - safety)}
    assert text_width(page.words) <= PAGE_WIDTH


def test_the_first_click_is_one_page():
    (page,) = hint_pages(Hint(Advice.OPEN, Reason.FIRST_CLICK, ((2, 2),)))
    assert page.marks == {(2, 2): Mark(Role.SAFE)}


@pytest.mark.slow
def test_the_stages_give_nothing_away_early():
    for hint in proofs():
        where, which, *answer = hint_pages(hint)
        assert set(where.marks.values()) == {Mark(Role.LOOK_HERE)}
        assert len(where.marks) <= 49
        assert not hint.numbers or hint.numbers[-1] in where.marks
        assert {mark.role for mark in which.marks.values()} <= {Role.NUMBER, Role.KNOWN_MINE}
        assert set(hint.numbers) <= set(which.marks)
        assert answer == answer_pages(hint)
        assert hint.reason is not Reason.ONE_NUMBER or len(answer) == 1


@each_language
@pytest.mark.slow
def test_the_last_page_draws_the_verdict_and_letters_never_change(language):
    set_language(language)
    for hint in proofs():
        _, which, *answer = hint_pages(hint)
        verdict = Mark(Role.MINE if hint.advice is Advice.FLAG else Role.SAFE)
        assert {answer[-1].marks[cell] for cell in hint.cells} == {verdict}
        letters = [which.marks[number].letter for number in hint.numbers]
        assert len(set(letters)) == len(letters) or hint.arrangements
        for page in answer:
            assert [page.marks[number].letter for number in hint.numbers] == letters
        assert cell_name(hint.cells[0]) in explain(hint)


@each_language
def test_every_page_is_short_and_whole_and_points_at_what_it_draws(language):
    set_language(language)
    flaws = (
        r"[{}]|  | \.|\b(1|one) (mines|cells)|-\d+ |(two|three) (mine|cell)\b|\] cell (are|hold )"
    )
    for hint in proofs():
        for page in hint_pages(hint):
            assert text_width(page.words) <= PAGE_WIDTH
            assert not re.search(r"\(\d", shown(page))
            assert not re.search(flaws, re.sub(r"1-\S+", "", shown(page)).strip())
            drawn = [mark for mark in page.marks.values() if not mark.faded]
            for mark in (part.mark for part in page.words if isinstance(part, Reference)):
                assert mark in drawn or (not mark.letter and mark.role in {m.role for m in drawn})


def test_chinese_keeps_a_mark_s_phrase_whole_and_spaces_only_coordinates():
    set_language("zh_CN")
    (page,) = answer_pages(hint_for(["1F1UU"], 2))
    assert shown(page) == "[A]处的 1 周围已有[]一颗雷，够数了。所以[]这一格是安全的。"
    assert page.spelled_out().endswith("所以 (1, 4) 是安全的。")
