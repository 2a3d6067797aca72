"""The course's words, in each language, and the marks that they point at."""

import json
import re
from pathlib import Path
from string import Formatter

import pytest

from qtmines.engine.board import VisibleBoard
from qtmines.engine.game import Action, Move
from qtmines.system.installation import resource
from qtmines.text.course import (
    lesson_summary,
    lesson_title,
    objection_pages,
    praise_page,
    step_pages,
)
from qtmines.text.hints.phrases import PAGE_WIDTH, text_width
from qtmines.text.language import set_language
from qtmines.text.pages import Reference, Role
from qtmines.training.course import Task, course
from qtmines.training.lesson_rules import ObjectionReason, analysis_of, objection, over_par

FILES = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in Path(resource("lessons")).glob("*.json")
    if path.stem != "course"
}
STEPS = {step.id: step for lesson in course() for step in lesson.steps}


@pytest.fixture(params=FILES)
def language(request):
    set_language(request.param)
    yield request.param
    set_language("en")


def references(words):
    """The same shape, with each text replaced by the names in it."""
    if isinstance(words, str):
        return {name for _, name, _, _ in Formatter().parse(words) if name}
    if isinstance(words, list):
        return list(map(references, words))
    return {key: references(each) for key, each in words.items()}


def check(page):
    assert 0 < text_width(page.words) <= PAGE_WIDTH, page.spelled_out()
    pointed_at = {part.mark for part in page.words if isinstance(part, Reference)}
    assert pointed_at <= set(page.marks.values()), page.spelled_out()


def objections(step):
    board = VisibleBoard(step.layout.size, step.view)
    clicks = [Move(action, cell) for action in Action for cell in board.around]
    found = [objection(step, board, click) for click in clicks] + [over_par(step, board, 99)]
    return list(filter(None, found))


def test_each_language_has_every_text_with_the_same_references():
    assert set(FILES) >= {"en", "zh_CN"}
    assert list(FILES["en"]["steps"]) == list(STEPS)
    for words in FILES.values():
        assert references(words) == references(FILES["en"])


def test_every_page_fits_and_points_only_at_what_it_draws(language):
    for lesson in course():
        assert lesson_title(lesson) == FILES[language]["lessons"][lesson.id]["title"]
        assert 0 < text_width((lesson_summary(lesson),)) <= PAGE_WIDTH
    for step in STEPS.values():
        pages = step_pages(step)
        assert step.is_to_watch or len(pages) == 1
        assert ("praise" in FILES[language]["steps"][step.id]) != step.is_to_watch
        for page in pages if step.is_to_watch else [*pages, praise_page(step)]:
            check(page)


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_what_a_step_points_at_is_true(step):
    known, board = analysis_of(step, step.view), VisibleBoard(step.layout.size, step.view)
    used = re.findall(r"{(\w+)}", json.dumps(FILES["en"]["steps"][step.id]))
    assert set(used) - {"par"} == set(step.pointers)
    for role, cells in step.pointers.values():
        chances = [known.probability(cell) for cell in cells]
        assert {board.is_open(cell) for cell in cells} == {role.endswith("number")}
        assert {
            "safe": set(cells) <= known.safe,
            "mine": set(cells) <= known.mines,
            "known-mine": set(cells) <= step.layout.mines,
            "one-of-these": sum(chances) == len(step.layout.mines.intersection(cells)),
            "at-most-one": sum(chances) <= 1,
            "at-least-one": sum(chances) >= 1,
            "guess": len(set(chances)) == 1,
            "played": len(set(chances)) == 1,
        }.get(role, True), role


def test_every_wrong_click_is_explained(language):
    seen = set()
    for lesson in course():
        for step in lesson.steps:
            # One of each kind, as there are thousands.
            for found in {each.reason: each for each in objections(step)}.values():
                seen.add(found.reason)
                pages = objection_pages(found)
                assert bool(pages) == (found.reason is not ObjectionReason.FIRST_CLICK)
                for page in pages[:2]:
                    check(page)
    assert seen == set(ObjectionReason)


def test_a_click_on_a_known_mine_is_answered_with_its_proof():
    set_language("en")
    step = STEPS["one-two/safe"]
    board = VisibleBoard(step.layout.size, step.view)
    lead, proof = objection_pages(objection(step, board, Move(Action.OPEN, (4, 2))))
    assert "hides a mine" in lead.spelled_out()
    assert proof.spelled_out().startswith("1-2 pattern.")
    assert proof.marks[4, 2].role is Role.MINE


def test_a_count_speaks_of_the_counter_when_the_flags_agree_with_it():
    set_language("en")
    pages = step_pages(STEPS["mine-count/idea"])
    assert any("The counter shows 1 mine left." in page.spelled_out() for page in pages)


def test_a_language_with_no_file_gets_the_english(monkeypatch):
    monkeypatch.setattr("qtmines.text.course.current_language", lambda: "fr")
    assert lesson_title(course()[0]) == "The rules"


def test_a_proof_to_watch_decides_all_the_cells_that_its_numbers_cannot_tell_apart():
    for step in (each for each in STEPS.values() if each.proofs):
        board, pages = VisibleBoard(step.layout.size, step.view), step_pages(step)
        marks = [each for page in pages for each in page.marks.items()]
        numbers = {cell for cell, mark in marks if mark.role is Role.NUMBER}
        decided = {cell for cell, mark in marks if mark.role in (Role.SAFE, Role.MINE)}
        touched = [numbers.intersection(board.around[cell]) for cell in decided]
        for cell in board.around.keys() - board.flags():
            if not board.is_open(cell) and numbers.intersection(board.around[cell]) in touched:
                assert cell in decided, step.id


def test_a_counterexample_tells_the_clicked_cell_from_the_other_mines(language):
    for step_id in ("rules/win", "one-one/idea", "one-two/hidden", "safest-cell/near"):
        for found in objections(STEPS[step_id]._replace(task=Task.OPEN_ONE)):
            if found.reason in (ObjectionReason.UNPROVEN_OPEN, ObjectionReason.UNPROVEN_FLAG):
                check(page := objection_pages(found)[-1])
                assert list(page.marks.values()).count(page.marks[found.cell]) == 1


def test_two_groups_on_one_page_never_look_alike(language):
    for step in STEPS.values():
        for page in step_pages(step) + ([] if step.is_to_watch else [praise_page(step)]):
            references = {part for part in page.words if isinstance(part, Reference)}
            assert len({each.mark for each in references}) == len(references), page.spelled_out()
