"""Turns the course into pages. Its own words are in resources/lessons, one file a language."""

import json
import os
from functools import cache
from string import Formatter
from typing import Any

from qtmines.engine.board import Cell, View, VisibleBoard
from qtmines.solver.hints import explain_cell
from qtmines.solver.position import Position
from qtmines.system.installation import SOURCE_LANGUAGE, resource
from qtmines.text.figures import percent
from qtmines.text.hints import answer_pages
from qtmines.text.hints.phrases import located, the_cells, the_mines
from qtmines.text.language import current_language
from qtmines.text.pages import Mark, Page, Reference, Role, fill
from qtmines.training.course import Lesson, LessonStep, Pointer
from qtmines.training.lesson_rules import Objection, ObjectionReason, analysis_of, counterexample

_MINES = (Role.KNOWN_MINE, Role.SUPPOSED_MINE)
_NUMBERS = (Role.NUMBER, Role.BROKEN_NUMBER)
_WITH_CHANCE = (Role.GUESS, Role.PLAYED)


def lesson_title(lesson: Lesson) -> str:
    return str(_words("lessons", lesson.id)["title"])


def lesson_summary(lesson: Lesson) -> str:
    return str(_words("lessons", lesson.id)["summary"])


def step_pages(step: LessonStep) -> list[Page]:
    """Returns a step's pages. A step that the player must do has just one, with its task."""
    words = _words("steps", step.id)
    return [
        *(_page(step, text) for text in words["pages"]),
        *(page for cell in step.proofs for page in _proof(step, step.view, cell)),
        *(_page(step, text) for text in words.get("after", ())),
    ]


def praise(step: LessonStep) -> str:
    """Returns what is said once the step is done, which is nothing for a step to watch."""
    return str(_words("steps", step.id).get("praise", ""))


def objection_pages(objection: Objection) -> list[Page]:
    """Explains why a move was not played. Only a proof may give away the right move."""
    reason, step, view, cell = objection
    if reason is ObjectionReason.FIRST_CLICK:
        return []
    text = _words("objections", reason.name.lower().replace("_", "-"))
    if cell is None:
        return [Page({}, fill(text, par=str(step.par)))]
    chance = analysis_of(step, view).probability(cell)
    is_a_guess = step.task.is_a_guess and 0 < chance < 1
    role = {ObjectionReason.UNLUCKY: Role.GUESS, ObjectionReason.TOO_FEW_FLAGS: Role.NUMBER}.get(
        reason, Role.PLAYED
    )
    played = _reference(step, Mark(role, chance=chance if is_a_guess else None), (cell,))
    lead = Page({cell: played.mark}, fill(text, cell=played, chance=percent(chance)))
    if reason in (ObjectionReason.KNOWN_MINE, ObjectionReason.WRONG_FLAG):
        return [lead, *_proof(step, view, cell)]
    if (
        reason in (ObjectionReason.UNPROVEN_OPEN, ObjectionReason.UNPROVEN_FLAG)
        and not step.task.is_a_guess
    ):
        return [
            lead,
            _counterexample_page(step, view, cell, is_mine=reason is ObjectionReason.UNPROVEN_OPEN),
        ]
    return [lead]


def _proof(step: LessonStep, view: View, cell: Cell) -> list[Page]:
    proof = explain_cell(Position.from_rows(view, step.layout.size.mines), cell)
    assert proof is not None
    counter_agrees = set(proof.known_mines) == _flags(step, view)
    return answer_pages(proof._replace(counter_agrees=counter_agrees))


def _counterexample_page(step: LessonStep, view: View, cell: Cell, *, is_mine: bool) -> Page:
    """Shows how the move could have been wrong."""
    mines = counterexample(Position.from_rows(view, step.layout.size.mines), cell, is_mine=is_mine)
    others = sorted(set(mines) - _flags(step, view))
    mine = Mark(Role.SUPPOSED_MINE)
    own = Mark(Role.SUPPOSED_SAFE if mines else Role.PLAYED)
    if not mines:
        text, marks = _words("objections", "no-clue"), {cell: own}
    elif is_mine:
        text, marks = _words("objections", "could-be-a-mine"), dict.fromkeys(others, mine)
    else:
        text = _words("objections", "could-be-safe")
        marks = dict.fromkeys(others, mine) | {cell: own}
    return Page(marks, fill(text, cell=the_cells(own, [cell]), mines=the_mines(mine, others)))


def _flags(step: LessonStep, view: View) -> frozenset[Cell]:
    return VisibleBoard(step.layout.size, view).flags()


def _page(step: LessonStep, text: str) -> Page:
    """Fills a text's pointers and draws them. Where they overlap, the one named last is drawn."""
    marks: dict[Cell, Mark] = {}
    fields: dict[str, str | Reference] = {"par": str(step.par)}
    for _, name, _, _ in Formatter().parse(text):
        if name and name != "par":
            pointer = step.pointers[name]
            mark = _mark(step, name, pointer)
            marks |= dict.fromkeys(pointer.cells, mark)
            fields[name] = _reference(step, mark, pointer.cells)
    return Page(marks, fill(text, **fields))


def _mark(step: LessonStep, name: str, pointer: Pointer) -> Mark:
    """Returns a pointer's mark. A capital that begins its name is the mark's letter."""
    role = Role[pointer.role.upper().replace("-", "_")]
    mark = Mark(role, name[0] if name[0].isupper() else "")
    if role in _WITH_CHANCE:
        return mark._replace(chance=analysis_of(step, step.view).probability(pointer.cells[0]))
    if role is Role.ONE_OF_THESE:
        return mark._replace(holds=str(len(step.layout.mines.intersection(pointer.cells))))
    return mark


def _reference(step: LessonStep, mark: Mark, cells: tuple[Cell, ...]) -> Reference:
    if mark.role in _NUMBERS:
        return located(mark, str(step.layout.numbers[cells[0]]), cells)
    return (the_mines if mark.role in _MINES else the_cells)(mark, cells)


def _words(section: str, key: str) -> Any:
    """Looks a text up in the current language, or in English if that lacks it."""
    own = _file(current_language()).get(section, {})
    return own[key] if key in own else _file(SOURCE_LANGUAGE)[section][key]


@cache
def _file(language: str) -> dict[str, Any]:
    path = resource("lessons", f"{language}.json")
    if not os.path.exists(path):
        return {}
    with open(path, encoding="utf-8") as file:
        return dict(json.load(file))
