"""The course says nothing before it is taught, and marks each cell that it talks about."""

import json
import re
from functools import cache

import pytest

from qtmines.engine.game import Rules
from qtmines.text.course import lesson_hint_pages, objection_pages, praise_page, step_pages
from qtmines.text.language import set_language
from qtmines.text.pages import Reference
from qtmines.training.lesson_hints import lesson_hint
from tests.text.test_course import FILES, STEPS, check, objections
from tests.training.test_course import FIRST_CLICK
from tests.training.test_lesson_hints import wandered, way_by_hints

PLAIN_RULES = Rules(question_marks=False, click_chords=False)
DEFINED_IN = {
    "rules/first-click": ("an opening|blank", "空白|开空"),
    "rules/numbers": ("marked", "处的"),
    "flags-and-chords/idea": ("chord|counter", "连开|计数器"),
    "flags-and-chords/wrong-flag": ("question mark", "问号"),
    "one-one/idea": ("1-1|pattern|tag:1$", "1-1|定式|tag:1$"),
    "one-one/both-ends": ("wall", None),
    "one-two/idea": (r"1-2|tag:0–|tag:\d\+",) * 2,
    "one-two-one/idea": ("1-2-1",) * 2,
    "one-two-one/second-idea": ("1-2-2-1",) * 2,
    "reduction/idea": ("reduc|subtract|acts as|struck:", "减|相当于|struck:"),
    "chain/idea": ("chain", "连锁"),
    "chain/suppose": ("suppos", "假设"),
    "mine-count/idea": ("mines (are )?left", "残局"),
    "safest-cell/idea": ("chance|far cell|%", "概率|%"),
    "coin-flips/idea": ("coin flip", "二选一"),
    "saving-clicks/idea": ("3BV",) * 2,
}
"""The step that brings in each term, with what finds the term in English and in Chinese."""


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


def own_pages(step):
    return step_pages(step) + ([] if step.is_to_watch else [praise_page(step)])


@cache
def hints_of(step_id):
    """With the view of each, on several ways through the step."""
    step, hints = STEPS[step_id], []
    if step.task.is_a_guess or step.id == FIRST_CLICK.id:
        return [(step.view, lesson_hint(step, step.view, 0))]
    for seed in range(1 if step.layout.size.level else 4):
        way_by_hints(step, *wandered(step, seed), lambda *found: hints.append(found))
    return hints


@cache
def all_pages(step_id, language):
    set_language(language)
    step = STEPS[step_id]
    pages = own_pages(step) + own_pages(step._replace(rules=PLAIN_RULES))
    if not step.is_to_watch:
        for view, hint in hints_of(step_id):
            pages += lesson_hint_pages(step, view, hint)
            pages += lesson_hint_pages(step._replace(rules=PLAIN_RULES), view, hint)
        wrong = objections(step)
        for found in wrong[::40] if step.layout.size.level else wrong:
            pages += objection_pages(found)
    return pages


def all_that_shows(page):
    """The words as the window has them, then a line for each tag and struck-out number."""
    parts = (p if isinstance(p, str) else "".join(p.around_the_mark()) for p in page.words)
    tags = [f"tag:{mark.holds}" for mark in page.marks.values() if mark.holds]
    struck = ["struck:" for mark in page.marks.values() if mark.acts_as is not None]
    return "\n".join(["".join(parts), *tags, *struck])


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_a_term_first_appears_in_the_step_that_defines_it(language):
    for step_id, terms in DEFINED_IN.items():
        if term := terms[language == "zh_CN"]:
            first = next(
                (each, shown)
                for each in STEPS
                for shown in map(all_that_shows, all_pages(each, language))
                if re.search(term, shown, re.IGNORECASE | re.MULTILINE)
            )
            assert first[0] == step_id, first


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_every_hint_and_objection_fits_and_marks_what_it_names(language):
    for step_id in STEPS:
        pages = all_pages(step_id, language)
        set_language(language)
        for page in pages:
            check(page)


@pytest.mark.parametrize(
    ("language", "pointing"),
    [
        ("en", r"\b(this|these|those|shared|third|corner) cells?\b(?! and)|that cell|the third is"),
        ("zh_CN", r"这一格|这几格|这[两三]格|第三格(?!.*§)|共用的(两格|格子)|[，。击开]那一格。"),
    ],
)
def test_words_that_point_at_a_cell_carry_its_mark(language, pointing):
    set_language(language)
    for step in STEPS.values():
        for page in own_pages(step) if step.id != FIRST_CLICK.id else ():
            unmarked = "".join("§" if isinstance(p, Reference) else p for p in page.words)
            assert not re.search(pointing, unmarked, re.IGNORECASE), step.id


def test_a_page_to_watch_asks_for_no_click():
    set_language("en")
    orders = r"(^|[.:] |[Ss]o |[Jj]ust )([Cc]lick|[Rr]ight-click|[Oo]pen|[Ff]lag|[Cc]hord) "
    for step in STEPS.values():
        for page in step_pages(step) if step.is_to_watch else ():
            assert not re.search(orders, page.spelled_out()), step.id


def test_the_words_follow_the_players_rules():
    set_language("en")

    def task(step_id, rules):
        return step_pages(STEPS[step_id]._replace(rules=rules))[0].spelled_out()

    assert "question mark" in task("flags-and-chords/wrong-flag", Rules())
    assert "question mark" not in task("flags-and-chords/wrong-flag", PLAIN_RULES)
    assert "both mouse buttons" not in task("flags-and-chords/chord", Rules())
    assert "both mouse buttons" in task("flags-and-chords/chord", PLAIN_RULES)


def test_chinese_keeps_to_its_terms_and_puts_no_mark_inside_a_phrase():
    text = json.dumps(FILES["zh_CN"], ensure_ascii=False)
    assert not re.search("局面|棋盘|满了|找齐", text)
    assert text.count("双击") == 1  # as another name for a chord
    assert re.findall(r".(?<=[这那一两三四五八几些颗个的])\{(?!par)\w+\}", text) == []
    assert re.findall(r" \{(?!par|chance)\w+\}", text) == []


@pytest.mark.slow
def test_chinese_has_a_space_after_the_digit_of_a_marked_number():
    for step in STEPS.values():
        for page in all_pages(step.id, "zh_CN"):
            set_language("zh_CN")
            assert not re.search(r"处的 \d[\u4e00-\u9fff]", all_that_shows(page)), step.id


def test_english_has_one_word_for_safe():
    assert re.findall(r"\bfrees?\b", json.dumps(FILES["en"])) == []


@pytest.mark.parametrize(
    ("step_id", "english", "chinese"),
    [
        ("one-two/idea", "must have just one", "只能有一格"),
        ("one-two/mine", "If the 2 has just one", "如果只有一格"),
        ("one-two/safe", "just one cell of its own", "独有的格子只有一个"),
        ("safest-cell/idea", "can shift the odds", "概率可能会变"),
        ("safest-cell/idea", "your path", "成长之路"),
        ("corners/idea", "can never be blank", "不可能是空白"),
    ],
)
def test_a_rule_of_thumb_comes_with_its_limit(step_id, english, chinese):
    for language, limit in (("en", english), ("zh_CN", chinese)):
        set_language(language)
        assert any(limit in page.spelled_out() for page in own_pages(STEPS[step_id]))
