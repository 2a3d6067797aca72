"""Turns the course into pages. Its own words are in resources/lessons, one file a language."""

import json
import os
from enum import Enum
from functools import cache
from string import Formatter
from typing import Any

from qtmines.engine.board import Cell, View, VisibleBoard
from qtmines.engine.game import Action, Move
from qtmines.solver.position import Position
from qtmines.system.installation import SOURCE_LANGUAGE, resource
from qtmines.text.figures import percent
from qtmines.text.hints import answer_pages, hint_pages
from qtmines.text.hints.phrases import located, the_cells, the_mines
from qtmines.text.language import current_language
from qtmines.text.pages import Mark, Page, Reference, Role, fill
from qtmines.training.course import Lesson, LessonStep, Pointer, Task
from qtmines.training.lesson_hints import LessonHint, proof_to_watch, taught_proof
from qtmines.training.lesson_rules import (
    IdleReason,
    Objection,
    ObjectionReason,
    analysis_of,
    counterexample,
    targets,
)

_MINES = (Role.KNOWN_MINE, Role.SUPPOSED_MINE)
_NUMBERS = (Role.NUMBER, Role.BROKEN_NUMBER)
_WITH_CHANCE = (Role.GUESS, Role.PLAYED)
_BOUNDED_GROUPS = {"at-most-one": "0–1", "at-least-one": "1+"}
_ROLE_OF_THE_CLICK = {
    ObjectionReason.UNLUCKY: Role.GUESS,
    ObjectionReason.NOT_A_CHORD: Role.SAFE,
    ObjectionReason.TOO_FEW_FLAGS: Role.NUMBER,
    ObjectionReason.CHORD_ON_A_WRONG_FLAG: Role.NUMBER,
}
_ROLE_OF_A_MOVE = {Action.OPEN: Role.SAFE, Action.MARK: Role.KNOWN_MINE, Action.CHORD: Role.NUMBER}


def lesson_title(lesson: Lesson) -> str:
    return str(_words("lessons", lesson.id)["title"])


def lesson_summary(lesson: Lesson) -> str:
    return str(_words("lessons", lesson.id)["summary"])


def step_pages(step: LessonStep) -> list[Page]:
    """Returns a step's pages. A step that the player must do has just one, with its task."""
    words = _words("steps", step.id)
    return [
        *(_page(step, text) for text in words["pages"]),
        *(page for cell in step.proofs for page in answer_pages(proof_to_watch(step, cell))),
        *(_page(step, text) for text in words.get("after", ())),
    ]


def praise_page(step: LessonStep, played: Cell | None = None) -> Page:
    """Returns what is said once a task is done. If it asked for one cell, `played` gets a tick."""
    page = _page(step, _words("steps", step.id)["praise"])
    if played is None or not (step.task in (Task.OPEN_ONE, Task.FLAG_ONE) or step.task.is_a_guess):
        return page
    return page._replace(marks={played: Mark(Role.RIGHT), **page.marks})


def lesson_hint_pages(step: LessonStep, view: View, hint: LessonHint) -> list[Page]:
    """Returns a hint's pages, from the nudge to the move itself."""
    proof, move = hint
    if proof is not None:
        return [*hint_pages(proof), *([_move_page(step, move)] if move else [])]
    if move is None:
        return [Page({}, (_words("hints", "out-of-reach"),))]
    nudge = _page(step, _words("steps", step.id)["hint"])
    if step.task.is_a_guess:
        return [nudge, _best_guesses_page(step)]
    return [nudge, _move_page(step, move)] if view == step.view else [_move_page(step, move)]


def idle_remark(reason: IdleReason) -> str:
    return remark(_key(reason))


def remark(name: str) -> str:
    """Returns a line to add under a page."""
    return str(_words("remarks", name))


def objection_pages(objection: Objection) -> list[Page]:
    """Explains why a move was not played. Only a proof may give away the right move."""
    reason, step, view, cell = objection
    if reason is ObjectionReason.FIRST_CLICK:
        return []
    key, proof = _key(reason), []
    if cell is not None and reason in (ObjectionReason.KNOWN_MINE, ObjectionReason.WRONG_FLAG):
        proof = _proof(step, view, cell)
        key += "" if proof else "-without-proof"
    text = _for_the_rules(step, _words("objections", key))
    if cell is None:
        return [Page({}, fill(text, par=str(step.par)))]
    chance = analysis_of(step, view).probability(cell)
    is_a_guess = step.task.is_a_guess and 0 < chance < 1
    role = _ROLE_OF_THE_CLICK.get(reason, Role.PLAYED if is_a_guess else Role.WRONG)
    played = _reference(step, Mark(role, chance=chance if is_a_guess else None), (cell,))
    lead = Page({cell: played.mark}, fill(text, cell=played, chance=percent(chance)))
    if (
        reason in (ObjectionReason.UNPROVEN_OPEN, ObjectionReason.UNPROVEN_FLAG)
        and not step.task.is_a_guess
    ):
        return [
            lead,
            _counterexample_page(step, view, cell, is_mine=reason is ObjectionReason.UNPROVEN_OPEN),
        ]
    return [lead, *proof]


def _move_page(step: LessonStep, move: Move) -> Page:
    cell = _reference(step, Mark(_ROLE_OF_A_MOVE[move.action]), (move.cell,))
    text = _for_the_rules(step, _words("hints", _key(move.action)))
    return Page({move.cell: cell.mark}, fill(text, cell=cell))


def _best_guesses_page(step: LessonStep) -> Page:
    best, chances = sorted(targets(step)), analysis_of(step, step.view).probabilities()
    cells = the_cells(Mark(Role.GUESS, chance=chances[best[0]]), best)
    others = chances.keys() - _flags(step, step.view) if step.task is Task.SAFEST else ()
    marks = {cell: Mark(Role.PLAYED, chance=chances[cell], faded=True) for cell in others}
    words = fill(_words("hints", step.task.value), cells=cells)
    return Page(marks | dict.fromkeys(best, cells.mark), words)


def _proof(step: LessonStep, view: View, cell: Cell) -> list[Page]:
    if (proof := taught_proof(step, view, cell)) is None:
        return []
    counter_agrees = set(proof.known_mines) == _flags(step, view)
    return answer_pages(proof._replace(counter_agrees=counter_agrees))


def _counterexample_page(step: LessonStep, view: View, cell: Cell, *, is_mine: bool) -> Page:
    """Shows how the move could have been wrong."""
    mines = counterexample(Position.from_rows(view, step.layout.size.mines), cell, is_mine=is_mine)
    others = sorted(set(mines) - _flags(step, view) - {cell})
    mine = Mark(Role.SUPPOSED_MINE)
    if not mines:
        key, own = "no-clue", Mark(Role.PLAYED)
    elif is_mine:
        key, own = "could-be-a-mine" if others else "could-be-the-mine", Mark(Role.WRONG)
    else:
        key, own = "could-be-safe", Mark(Role.SUPPOSED_SAFE)
    text = _words("objections", key)
    words = fill(text, cell=the_cells(own, [cell]), mines=the_mines(mine, others))
    return Page(dict.fromkeys(others, mine) | {cell: own}, words)


def _flags(step: LessonStep, view: View) -> frozenset[Cell]:
    return VisibleBoard(step.layout.size, view).flags()


def _page(step: LessonStep, words: str | dict[str, list[str]]) -> Page:
    """Fills a text's pointers and draws them. Where they overlap, the one named last is drawn."""
    text = _for_the_rules(step, words)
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
    letter = name[0] if name[0].isupper() else ""
    if pointer.role in _BOUNDED_GROUPS:
        return Mark(Role.ONE_OF_THESE, letter, holds=_BOUNDED_GROUPS[pointer.role])
    if pointer.role == "reduced-number":
        board, (cell,) = VisibleBoard(step.layout.size, step.view), pointer.cells
        flags = len(board.flags().intersection(board.around[cell]))
        return Mark(Role.NUMBER, letter, acts_as=step.layout.numbers[cell] - flags)
    role = Role[pointer.role.upper().replace("-", "_")]
    mark = Mark(role, letter)
    if role in _WITH_CHANCE:
        return mark._replace(chance=analysis_of(step, step.view).probability(pointer.cells[0]))
    if role is Role.ONE_OF_THESE:
        return mark._replace(holds=str(len(step.layout.mines.intersection(pointer.cells))))
    return mark


def _reference(step: LessonStep, mark: Mark, cells: tuple[Cell, ...]) -> Reference:
    if mark.role in _NUMBERS:
        return located(mark, str(step.layout.numbers[cells[0]]), cells)
    return (the_mines if mark.role in _MINES else the_cells)(mark, cells)


def _for_the_rules(step: LessonStep, words: str | dict[str, list[str]]) -> str:
    """A text that depends on a rule is given as {rule: [with it, without it]}."""
    if isinstance(words, str):
        return words
    ((rule, (with_it, without_it)),) = words.items()
    return with_it if getattr(step.rules, rule) else without_it


def _key(member: Enum) -> str:
    return member.name.lower().replace("_", "-")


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
