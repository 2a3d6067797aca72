"""Turns a proof into pages: step by step, as a named pattern, or as a list of arrangements."""

from collections.abc import Sequence

from qtmines.engine.board import Cell
from qtmines.solver.hints import Advice
from qtmines.solver.proof_steps import Arrangements, Bound, Claim, ProofGroup, ProofStep
from qtmines.solver.proofs import Reason
from qtmines.text.hints.context import HintContext, conclusion
from qtmines.text.hints.phrases import (
    fits_a_page,
    join_words,
    mines_in_words,
    number_word,
    paginate,
    the_cells,
    the_mines,
)
from qtmines.text.hints.sentences import StepSentences
from qtmines.text.language import tr
from qtmines.text.pages import Mark, Page, Role, Words, fill

_SUPPOSITIONS = (Claim.SUPPOSE_MINE, Claim.SUPPOSE_SAFE)
_NAMES = {Reason.ONE_ONE: "1-1", Reason.ONE_TWO: "1-2", Reason.ONE_TWO_ONE: "1-2-1"}


def stepwise_pages(context: HintContext) -> list[Page]:
    writer = _StepWriter(context)
    pages = [page for step in context.hint.steps for page in writer.pages(step)]
    if writer.is_supposing:
        words, verdict = context.verdict()
        words = join_words([(tr("That cannot be, so what we supposed is wrong."),), words])
        pages.append(Page(context.marks(()) | verdict, words))
    return pages


class _StepWriter:
    """Writes the pages of each step in turn, and keeps drawing what earlier steps decided."""

    def __init__(self, context: HintContext) -> None:
        self._context = context
        self.is_supposing = context.hint.steps[0].claim in _SUPPOSITIONS
        self._mine = Role.SUPPOSED_MINE if self.is_supposing else Role.MINE
        self._safe = Role.SUPPOSED_SAFE if self.is_supposing else Role.SAFE
        self.decided: dict[Cell, Role] = {}
        self._unused: list[ProofGroup] = []

    def pages(self, step: ProofStep, title: Sequence[Words] = ()) -> list[Page]:
        if step.claim in _SUPPOSITIONS:
            return [self._suppose(step)]
        context = self._context
        # A number that is plainly overfull has all its mines counted instead.
        is_overfull = step.claim is Claim.TOO_MANY and not step.groups
        subtraction = [] if is_overfull else context.subtract(step.numbers)
        words = StepSentences(context, step, Mark(self._mine), Mark(self._safe))
        plain = self._earlier(context.marks(step.numbers))
        before = (
            self._earlier(context.marks(step.numbers, counting=not step.numbers)) | words.marks()
        )
        ending, result = self._conclude(step, words)
        after = before | result
        # Subtracting says what the number needs, unless earlier steps gave it more mines.
        at_once = [*subtraction, *words.reasons(says_need=bool(step.mines)), *ending]
        if subtraction and ending and fits_a_page(at_once):
            return paginate(at_once, before, after)
        reasons = [*title, *words.reasons(says_need=True), *ending]
        return paginate(subtraction, plain, plain) + paginate(reasons, before, after)

    def _suppose(self, step: ProofStep) -> Page:
        if step.claim is Claim.SUPPOSE_MINE:
            role, text = (
                self._mine,
                tr("Suppose that the {cell} were a mine, and see what follows."),
            )
        else:
            role, text = self._safe, tr("Suppose that the {cell} were safe, and see what follows.")
        self.decided |= dict.fromkeys(step.cells, role)
        marks = self._context.marks(()) | dict.fromkeys(step.cells, Mark(role))
        return Page(marks, fill(text, cell=the_cells(Mark(role), step.cells)))

    def _earlier(self, marks: dict[Cell, Mark]) -> dict[Cell, Mark]:
        for group in self._unused:
            marks |= dict.fromkeys(
                group.cells, self._context.group(group).mark._replace(faded=True)
            )
        return marks | {cell: Mark(role, faded=True) for cell, role in self.decided.items()}

    def _conclude(
        self, step: ProofStep, words: StepSentences
    ) -> tuple[list[Words], dict[Cell, Mark]]:
        self._unused = [group for group in self._unused if group not in step.groups]
        if step.group:
            self._unused.append(step.group)
            marks = dict.fromkeys(step.cells, self._context.group(step.group).mark)
            return [words.new_group(step.group, is_supposed=self.is_supposing)], marks
        if step.claim in (Claim.TOO_MANY, Claim.TOO_FEW):
            return [], {}
        role = self._mine if step.claim is Claim.MINES else self._safe
        self.decided |= dict.fromkeys(step.cells, role)
        hint = self._context.hint
        wrong_flags = step is hint.steps[-1] and hint.advice is Advice.UNFLAG
        ending = conclusion(role, step.cells, wrong_flags=wrong_flags)
        return [ending], dict.fromkeys(step.cells, Mark(role))


def pattern_pages(context: HintContext) -> list[Page]:
    """Explains two numbers or a 1-2-1 as one pattern. Returns no pages for any other hint."""
    hint = context.hint
    first, *rest = hint.steps
    is_pair = first.group and len(rest) == 1 and not hint.reason.uses_total
    if not is_pair and first.claim is not Claim.BETWEEN_ONES:
        return []
    subtractions = context.subtract(hint.numbers)
    marks = context.marks(hint.numbers)
    pages = paginate(subtractions, marks, marks)
    title: list[Words] = []
    if hint.reason in _NAMES:
        title = [fill(tr("{name} pattern."), name=_NAMES[hint.reason])]
    if first.group and first.group.bound is not Bound.AT_LEAST:
        return pages + _pair_pages(context, title, first.group, rest[0])
    writer = _StepWriter(context)
    if first.group:
        return pages + writer.pages(first, title) + writer.pages(rest[0])
    pages += _one_two_one_pages(context, title, first)
    writer.decided |= dict.fromkeys(first.cells, Role.SAFE)
    return pages + [page for step in rest[1:] for page in writer.pages(step)]


def _pair_pages(
    context: HintContext, title: list[Words], group: ProofGroup, last: ProofStep
) -> list[Page]:
    """Explains both steps at once, as the first needs no working out."""
    cells = context.group(group)
    before = context.marks(context.hint.numbers) | dict.fromkeys(group.cells, cells.mark)
    if last.claim is Claim.SAFE:
        text = tr("The {first} has {mines} in the {cells}. That is all that the {second} needs.")
        verdict, after = context.verdict()
    else:
        text = tr(
            "The {first} allows only {mines} in the {cells}, but the {second} needs {amount}."
        )
        verdict, after = (
            conclusion(Role.MINE, last.cells),
            dict.fromkeys(last.cells, Mark(Role.MINE)),
        )
    reason = fill(
        text,
        first=context.number(group.number),
        second=context.number(last.numbers[0]),
        cells=cells,
        mines=mines_in_words(group.mines),
        amount=number_word(last.need),
    )
    return paginate([*title, reason, verdict], before, before | after)


def _one_two_one_pages(context: HintContext, title: list[Words], step: ProofStep) -> list[Page]:
    """Explains a 1-2-1 up to its two mines, unless only the middle cell was asked about."""
    first, two, second = map(context.number, step.numbers)
    mine, safe = Mark(Role.MINE), Mark(Role.SAFE)
    supposed = the_cells(Mark(Role.SUPPOSED_MINE), step.cells)
    text = tr(
        "A mine in the {cell} would fill the {first} and the {second}, "
        "and leave the {number} one mine short."
    )
    reason = fill(text, cell=supposed, first=first, second=second, number=two)
    trial = context.marks(step.numbers) | dict.fromkeys(step.cells, supposed.mark)
    trial |= dict.fromkeys(step.spare, Mark(Role.SUPPOSED_SAFE))
    after = context.marks(step.numbers) | dict.fromkeys(step.cells, safe)
    if len(context.hint.steps) == 1:
        words, _ = context.verdict()
    else:
        text = tr("So the {cell} is safe, and the {number} has its two mines in the {cells}.")
        cells = the_cells(mine, step.spare)
        words = fill(text, cell=the_cells(safe, step.cells), number=two, cells=cells)
        after |= dict.fromkeys(step.spare, mine)
    return [*paginate([*title, reason], trial, trial), Page(after, words)]


def arrangement_pages(context: HintContext, arrangements: Arrangements) -> list[Page]:
    hint = context.hint
    counting = hint.reason.uses_total
    opening = [context.mines_left()] if counting else []
    opening += [
        fill(tr("Try every way to fit mines around the {numbers}."), numbers=context.all_numbers())
    ]
    opening += _arrangement_count(arrangements)
    start = context.marks(hint.numbers, counting=counting)
    pages = paginate(opening, start, start)
    marks = context.marks(hint.numbers)
    for index in range(len(arrangements.shown)):
        pages += _one_arrangement(context, arrangements, index)
    words, verdict = context.verdict()
    agreed = tr("Every way that fits agrees on this.")
    return [*pages, Page(marks | verdict, join_words([(agreed,), words]))]


def _arrangement_count(arrangements: Arrangements) -> list[Words]:
    found, shown = arrangements.found, len(arrangements.shown)
    if not found:
        return []
    if not arrangements.is_complete:
        text = tr("There are at least {count}; a sample of {shown} follows.", count=found)
    elif shown < found:
        text = tr("There are {count}; a sample of {shown} follows.", count=found)
    else:
        text = tr("There are {count}.", one="There is only one.", count=found)
    return [fill(text, shown=str(shown))]


def _one_arrangement(context: HintContext, arrangements: Arrangements, index: int) -> list[Page]:
    hint, mines = context.hint, arrangements.shown[index]
    mine, safe = Mark(Role.SUPPOSED_MINE), Mark(Role.SUPPOSED_SAFE)
    marks = context.marks(hint.numbers) | dict.fromkeys(
        arrangements.cells, safe._replace(faded=True)
    )
    marks |= dict.fromkeys(mines, mine)
    text = (
        tr("Way {index} of {shown} has the {mines}.")
        if mines
        else tr("Way {index} of {shown} adds no mine here.")
    )
    place = {"index": str(index + 1), "shown": str(len(arrangements.shown))}
    sentences = [fill(text, mines=the_mines(mine, mines), **place)]
    if hint.mines_left is not None and (elsewhere := hint.mines_left - len(mines)):
        text = tr("That leaves {mines} for the cells that touch no number.")
        sentences.append(fill(text, mines=mines_in_words(elsewhere)))
    elif hint.mines_left is not None:
        sentences.append((tr("That is all the mines left."),))
    if hint.advice is not Advice.FLAG:
        marks |= dict.fromkeys(hint.cells, safe)
        text = tr(
            "The {cells} hold no mine.", one="The {cells} holds no mine.", count=len(hint.cells)
        )
        sentences.append(fill(text, cells=the_cells(safe, hint.cells)))
    return paginate(sentences, marks, marks)
