"""Turns a proof into pages: step by step, as a named pattern, or as a list of arrangements."""

from collections.abc import Sequence

from qtmines.engine.board import Cell
from qtmines.solver.hints import Advice
from qtmines.solver.proof_steps import Arrangements, Bound, Claim, ProofGroup, ProofStep
from qtmines.solver.proofs import Reason
from qtmines.text.hints.context import HintContext, conclusion
from qtmines.text.hints.phrases import (
    amount,
    fits,
    joined,
    paged,
    so_many_mines,
    the_cells,
    the_mines,
)
from qtmines.text.hints.sentences import Sentences
from qtmines.text.language import tr
from qtmines.text.pages import Mark, Page, Role, Words, fill

_SUPPOSITIONS = (Claim.SUPPOSE_MINE, Claim.SUPPOSE_SAFE)
_NAMES = {Reason.ONE_ONE: "1-1", Reason.ONE_TWO: "1-2", Reason.ONE_TWO_ONE: "1-2-1"}


def step_pages(scene: HintContext) -> list[Page]:
    walk = Walk(scene)
    pages = [page for step in scene.hint.steps for page in walk.pages(step)]
    if walk.is_supposing:
        words, verdict = scene.verdict()
        words = joined([(tr("That cannot be, so what we supposed is wrong."),), words])
        pages.append(Page(scene.marks(()) | verdict, words))
    return pages


class Walk:
    """Takes the steps in order, and keeps what they have decided on the board."""

    def __init__(self, scene: HintContext) -> None:
        self._scene = scene
        self.is_supposing = scene.hint.steps[0].claim in _SUPPOSITIONS
        self._mine = Role.SUPPOSED_MINE if self.is_supposing else Role.MINE
        self._safe = Role.SUPPOSED_SAFE if self.is_supposing else Role.SAFE
        self.decided: dict[Cell, Role] = {}
        self._unused: list[ProofGroup] = []

    def pages(self, step: ProofStep, title: Sequence[Words] = ()) -> list[Page]:
        if step.claim in _SUPPOSITIONS:
            return [self._suppose(step)]
        scene = self._scene
        # A number that is plainly overfull has all its mines counted instead.
        is_overfull = step.claim is Claim.TOO_MANY and not step.groups
        subtraction = [] if is_overfull else scene.subtract(step.numbers)
        words = Sentences(scene, step, Mark(self._mine), Mark(self._safe))
        plain = self._earlier(scene.marks(step.numbers))
        before = self._earlier(scene.marks(step.numbers, counting=not step.numbers)) | words.marks()
        ending, result = self._conclude(step, words)
        after = before | result
        # Subtracting says what the number needs, unless earlier steps gave it more mines.
        at_once = [*subtraction, *words.reasons(says_need=bool(step.mines)), *ending]
        if subtraction and ending and fits(at_once):
            return paged(at_once, before, after)
        reasons = [*title, *words.reasons(says_need=True), *ending]
        return paged(subtraction, plain, plain) + paged(reasons, before, after)

    def _suppose(self, step: ProofStep) -> Page:
        if step.claim is Claim.SUPPOSE_MINE:
            role, text = (
                self._mine,
                tr("Suppose that the {cell} were a mine, and see what follows."),
            )
        else:
            role, text = self._safe, tr("Suppose that the {cell} were safe, and see what follows.")
        self.decided |= dict.fromkeys(step.cells, role)
        marks = self._scene.marks(()) | dict.fromkeys(step.cells, Mark(role))
        return Page(marks, fill(text, cell=the_cells(Mark(role), step.cells)))

    def _earlier(self, marks: dict[Cell, Mark]) -> dict[Cell, Mark]:
        for group in self._unused:
            marks |= dict.fromkeys(group.cells, self._scene.group(group).mark._replace(faded=True))
        return marks | {cell: Mark(role, faded=True) for cell, role in self.decided.items()}

    def _conclude(self, step: ProofStep, words: Sentences) -> tuple[list[Words], dict[Cell, Mark]]:
        self._unused = [group for group in self._unused if group not in step.groups]
        if step.group:
            self._unused.append(step.group)
            marks = dict.fromkeys(step.cells, self._scene.group(step.group).mark)
            return [words.new_group(step.group, is_supposed=self.is_supposing)], marks
        if step.claim in (Claim.TOO_MANY, Claim.TOO_FEW):
            return [], {}
        role = self._mine if step.claim is Claim.MINES else self._safe
        self.decided |= dict.fromkeys(step.cells, role)
        hint = self._scene.hint
        wrong_flags = step is hint.steps[-1] and hint.advice is Advice.UNFLAG
        ending = conclusion(role, step.cells, wrong_flags=wrong_flags)
        return [ending], dict.fromkeys(step.cells, Mark(role))


def pattern_pages(scene: HintContext) -> list[Page]:
    """Empty unless the hint is such a pattern."""
    hint = scene.hint
    first, *rest = hint.steps
    is_pair = first.group and len(rest) == 1 and not hint.reason.uses_total
    if not is_pair and first.claim is not Claim.BETWEEN_ONES:
        return []
    subtractions = scene.subtract(hint.numbers)
    marks = scene.marks(hint.numbers)
    pages = paged(subtractions, marks, marks)
    title: list[Words] = []
    if hint.reason in _NAMES:
        title = [fill(tr("{name} pattern."), name=_NAMES[hint.reason])]
    if first.group and first.group.bound is not Bound.AT_LEAST:
        return pages + _together(scene, title, first.group, rest[0])
    walk = Walk(scene)
    if first.group:
        return pages + walk.pages(first, title) + walk.pages(rest[0])
    pages += _between_ones(scene, title, first)
    walk.decided |= dict.fromkeys(first.cells, Role.SAFE)
    return pages + [page for step in rest[1:] for page in walk.pages(step)]


def _together(
    scene: HintContext, title: list[Words], group: ProofGroup, last: ProofStep
) -> list[Page]:
    """Both steps at once, as the first needs no working out."""
    cells = scene.group(group)
    before = scene.marks(scene.hint.numbers) | dict.fromkeys(group.cells, cells.mark)
    if last.claim is Claim.SAFE:
        text = tr("The {first} has {mines} in the {cells}, which completes the {second}.")
        verdict, after = scene.verdict()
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
        first=scene.number(group.number),
        second=scene.number(last.numbers[0]),
        cells=cells,
        mines=so_many_mines(group.mines),
        amount=amount(last.need),
    )
    return paged([*title, reason, verdict], before, before | after)


def _between_ones(scene: HintContext, title: list[Words], step: ProofStep) -> list[Page]:
    """Up to the two mines, unless the middle cell is all that was asked about."""
    first, two, second = map(scene.number, step.numbers)
    mine, safe = Mark(Role.MINE), Mark(Role.SAFE)
    supposed = the_cells(Mark(Role.SUPPOSED_MINE), step.cells)
    text = tr(
        "A mine in the {cell} would complete both the {first} and the {second}, "
        "leaving the {number} no room for its second."
    )
    reason = fill(text, cell=supposed, first=first, second=second, number=two)
    trial = scene.marks(step.numbers) | dict.fromkeys(step.cells, supposed.mark)
    trial |= dict.fromkeys(step.spare, Mark(Role.SUPPOSED_SAFE))
    after = scene.marks(step.numbers) | dict.fromkeys(step.cells, safe)
    if len(scene.hint.steps) == 1:
        words, _ = scene.verdict()
    else:
        text = tr("So the {cell} is safe, and the {number} has its two mines in the {cells}.")
        cells = the_cells(mine, step.spare)
        words = fill(text, cell=the_cells(safe, step.cells), number=two, cells=cells)
        after |= dict.fromkeys(step.spare, mine)
    return [*paged([*title, reason], trial, trial), Page(after, words)]


def arrangement_pages(scene: HintContext, arrangements: Arrangements) -> list[Page]:
    hint = scene.hint
    counting = hint.reason.uses_total
    opening = [scene.mines_left()] if counting else []
    opening += [
        fill(tr("Try every way to fit mines around the {numbers}."), numbers=scene.all_numbers())
    ]
    opening += _how_many(arrangements)
    start = scene.marks(hint.numbers, counting=counting)
    pages = paged(opening, start, start)
    marks = scene.marks(hint.numbers)
    for index in range(len(arrangements.shown)):
        pages += _way(scene, arrangements, index)
    words, verdict = scene.verdict()
    agreed = tr("Every way that fits agrees on this.")
    return [*pages, Page(marks | verdict, joined([(agreed,), words]))]


def _how_many(arrangements: Arrangements) -> list[Words]:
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


def _way(scene: HintContext, arrangements: Arrangements, index: int) -> list[Page]:
    hint, mines = scene.hint, arrangements.shown[index]
    mine, safe = Mark(Role.SUPPOSED_MINE), Mark(Role.SUPPOSED_SAFE)
    marks = scene.marks(hint.numbers) | dict.fromkeys(arrangements.cells, safe._replace(faded=True))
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
        sentences.append(fill(text, mines=so_many_mines(elsewhere)))
    elif hint.mines_left is not None:
        sentences.append((tr("That is all the mines left."),))
    if hint.advice is not Advice.FLAG:
        marks |= dict.fromkeys(hint.cells, safe)
        text = tr(
            "The {cells} hold no mine.", one="The {cells} holds no mine.", count=len(hint.cells)
        )
        sentences.append(fill(text, cells=the_cells(safe, hint.cells)))
    return paged(sentences, marks, marks)
