"""Holds the words of a puzzle: its task, one plain sentence for its answer, and then the proof."""

from qtmines.engine.board import Cell
from qtmines.play.verdicts import Verdict
from qtmines.solver.hints import Advice, Hint
from qtmines.text.cells import cell_name
from qtmines.text.figures import percent
from qtmines.text.hints import answer_pages
from qtmines.text.language import tr
from qtmines.text.pages import Mark, Page, Reference, Role, fill
from qtmines.text.review import judgement_pages
from qtmines.training.outcomes import Ending, Outcome
from qtmines.training.topics import Topic


def puzzle_task(topic: Topic | None = None) -> Page:
    if topic is None:
        words = tr("Open a cell that is certainly safe. If there is none, make the best guess.")
    elif topic is Topic.GUESS:
        words = tr("Make the best guess.")
    else:
        words = tr("Open a cell that is certainly safe.")
    return Page({}, (words,))


def your_best(score: int) -> str:
    return tr("Your best is {score}.").format(score=score) if score else ""


def outcome_pages(outcome: Outcome) -> list[Page]:
    """The first page is for the board after the answer, and the others for the board before it."""
    judgement, instead = outcome.answer.judgement, outcome.instead
    if judgement.verdict is Verdict.CERTAIN:
        proof = answer_pages(judgement.hint) if judgement.hint else []
    elif judgement.verdict is Verdict.KNOWN_MINE:
        proof = judgement_pages(judgement)[1:] + (solution_pages(instead) if instead else [])
    else:
        proof = judgement_pages(judgement)
    return [_what_happened(outcome), *proof]


def solution_pages(hint: Hint) -> list[Page]:
    """Names the answer, and then proves it. A guess has no proof."""
    if hint.advice is Advice.GUESS:
        return answer_pages(hint)
    cell, mark = _advised(hint)
    words = _certainty(hint, is_a_mine=mark.role is Role.MINE)
    first = Page({cell: mark}, fill(words, cell=Reference(mark, tr("this cell"), cell_name(cell))))
    return [first, *answer_pages(hint)]


def _what_happened(outcome: Outcome) -> Page:
    (is_right, judgement, *_), cells = outcome.answer, outcome.cells
    mark = Mark(Role.RIGHT if is_right else Role.WRONG)
    if outcome.ending is Ending.LUCKY:
        mark = Mark(Role.LUCKY, chance=judgement.chance)
    marks = dict.fromkeys(cells, mark)
    shown = tr("your cells") if len(cells) > 1 else tr("your cell")
    fields: dict[str, str | Reference] = {
        "cell": Reference(mark, shown, tr(", ").join(map(cell_name, cells))),
        "chance": "" if judgement.chance is None else percent(judgement.chance),
    }
    if better := judgement.better:
        other = better.cell, Mark(Role.GUESS, chance=better.chance)
    elif outcome.instead:
        other = _advised(outcome.instead)
    else:
        return Page(marks, fill(_about_the_cell(outcome), **fields))
    cell, marks[other[0]] = other
    fields["other"] = Reference(marks[cell], tr("this cell"), cell_name(cell))
    words = _about_a_miss(outcome.ending, was_one_safe=marks[cell].role is Role.SAFE)
    return Page(marks, fill(words, **fields))


def _advised(hint: Hint) -> tuple[Cell, Mark]:
    if hint.advice is Advice.GUESS:
        chance = None if hint.safety is None else 1 - hint.safety
        return hint.cells[0], Mark(Role.GUESS, chance=chance)
    return hint.cells[0], Mark(Role.MINE if hint.advice is Advice.FLAG else Role.SAFE)


def _about_the_cell(outcome: Outcome) -> str:
    judgement = outcome.answer.judgement
    if judgement.verdict in (Verdict.CERTAIN, Verdict.WRONG_FLAG):
        return _certainty(judgement.hint, is_a_mine=judgement.chance == 1)
    if judgement.is_flag:
        return tr("Nothing shows that there is a mine under {cell}.")
    if judgement.chance is None:
        return tr("Nothing was found to be safe, so {cell} was a fair try.")
    return tr("Nothing was certain, and {cell} was a good guess: {chance} chance of a mine.")


def _certainty(proof: Hint | None, *, is_a_mine: bool) -> str:
    if proof is not None and proof.reason.uses_total:
        if is_a_mine:
            return tr("With the mines that are left, there must be one under {cell}.")
        return tr("With the mines that are left, there can be none under {cell}.")
    if is_a_mine:
        return tr("The numbers show that there must be a mine under {cell}.")
    return tr("The numbers show that there can be no mine under {cell}.")


def _about_a_miss(ending: Ending, *, was_one_safe: bool) -> str:
    if ending is Ending.LUCKY:
        if was_one_safe:
            return tr("Only luck: {cell} could have been a mine, while {other} was certainly safe.")
        return tr("Only luck: {cell} was not a mine, but {other} was a better guess.")
    if was_one_safe:
        return tr("There was a mine under {cell}, while {other} was certainly safe.")
    return tr("There was a mine under {cell}, and {other} was a better guess.")
