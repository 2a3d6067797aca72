"""Writes the reasons for one step: what its number needs, and what earlier steps give it."""

from qtmines.engine.board import Cell
from qtmines.solver.proof_steps import Bound, Claim, ProofGroup, ProofStep
from qtmines.text.hints.context import HintContext
from qtmines.text.hints.phrases import (
    cell_list,
    cells_in_words,
    group_contents,
    mines_in_words,
    number_word,
    reference_list,
    the_cells,
    the_mines,
)
from qtmines.text.language import tr
from qtmines.text.pages import Mark, Reference, Role, Words, fill

_MOST_GROUPS_LISTED = 3
_SPARE = Mark(Role.SPARE)


class StepSentences:
    """Writes one step's sentences. `mine` and `safe` mark the cells that earlier steps decided."""

    def __init__(self, context: HintContext, step: ProofStep, mine: Mark, safe: Mark) -> None:
        self._context, self._step = context, step
        self._mines = the_mines(mine, step.mines)
        self._safe = the_cells(safe, step.safe)
        is_broken = step.claim in (Claim.TOO_MANY, Claim.TOO_FEW)
        role = Role.BROKEN_NUMBER if is_broken else Role.NUMBER
        self._numbers = [context.number(number, role) for number in step.numbers]
        self._number = reference_list(self._numbers) if step.numbers else ()
        self._in_groups = sum(group.mines for group in step.groups)
        self._spare: tuple[Cell, ...] = ()
        if step.claim is Claim.TOO_FEW:
            self._spare = step.cells
        elif step.group and step.group.bound is Bound.AT_LEAST:
            self._spare = step.spare

    def marks(self) -> dict[Cell, Mark]:
        """Returns the marks of all that the reasons point at."""
        step = self._step
        marks = {cell: each.mark for cell, each in zip(step.numbers, self._numbers, strict=True)}
        for group in step.groups:
            marks |= dict.fromkeys(group.cells, self._context.group(group).mark)
        marks |= dict.fromkeys(step.mines, self._mines.mark)
        marks |= dict.fromkeys(step.safe, self._safe.mark)
        return marks | dict.fromkeys(self._spare, _SPARE)

    def reasons(self, *, says_need: bool) -> list[Words]:
        step = self._step
        if not step.numbers:
            return [*self._count(), *self._given(), *self._sum_up_count()]
        if not step.groups and step.claim is Claim.SAFE:
            return [self._completed()]
        if not step.groups and step.claim is Claim.TOO_MANY:
            value = self._context.values[step.numbers[0]]
            # All its mines are counted, so it goes by its own value.
            number = self._numbers[0]._replace(shown=str(value))
            text = tr("But then the {number} would touch {has}: too many.")
            return [fill(text, number=number, has=mines_in_words(value - step.need))]
        need = [self._need()] if says_need else []
        if not step.groups and step.claim is Claim.MINES:
            return self._crowded(need)
        return [*need, *self._given(), *self._sum_up()]

    def new_group(self, group: ProofGroup, *, is_supposed: bool) -> Words:
        text = (
            tr("So the {cells} would hold {has}.")
            if is_supposed
            else tr("So the {cells} hold {has}.")
        )
        return fill(
            text, cells=self._context.group(group), has=group_contents(group.mines, group.bound)
        )

    def _say(self, text: str, **fields: str | Reference | Words) -> Words:
        spare = the_cells(_SPARE, self._spare)
        return fill(
            text, number=self._number, mines=self._mines, safe=self._safe, spare=spare, **fields
        )

    def _completed(self) -> Words:
        step = self._step
        if step.mines:
            text = tr(
                "With the {mines}, the {number} have all their mines.",
                one="With the {mines}, the {number} has all its mines.",
                count=len(step.numbers),
            )
            return self._say(text)
        if not self._context.values[step.numbers[0]]:
            return self._say(tr("The {number} has no mines around it."))
        known = self._context.known_mines(step.numbers[0])
        return self._say(tr("The {number} already has {known}, and needs no more."), known=known)

    def _need(self) -> Words:
        step = self._step
        if step.need <= 0:
            return self._completed()
        if step.mines:
            text = tr("Besides the {mines}, the {number} needs {amount} more.")
            return self._say(text, amount=number_word(step.need))
        has_known = self._context.known[step.numbers[0]]
        text = (
            tr("The {number} still needs {has}.") if has_known else tr("The {number} needs {has}.")
        )
        return self._say(text, has=mines_in_words(step.need))

    def _crowded(self, need: list[Words]) -> list[Words]:
        step = self._step
        if step.safe:
            text = tr("Besides the {safe}, it has only {cells} left.")
        elif self._context.known[step.numbers[0]]:
            text = tr("It has only {cells} left.")
        else:
            count = len(step.cells)
            text = tr(
                "The {number} touches only {amount} unopened cells.",
                one="The {number} touches only {amount} unopened cell.",
                count=count,
            )
            return [self._say(text, amount=number_word(count))]
        return [*need, self._say(text, cells=cells_in_words(len(step.cells)))]

    def _given(self) -> list[Words]:
        step, sentences = self._step, []
        if step.safe:
            text = tr(
                "The {cells} hold no mine.", one="The {cells} holds no mine.", count=len(step.safe)
            )
            sentences.append(fill(text, cells=self._safe))
        if step.groups:
            bounds = {group.bound for group in step.groups} - {Bound.EXACTLY}
            has = group_contents(self._in_groups, bounds.pop() if bounds else None)
            is_one = len(step.groups) == 1
            text = (
                tr("The {cells} hold {has}.") if is_one else tr("Together, the {cells} hold {has}.")
            )
            sentences.append(fill(text, cells=self._groups(), has=has))
        return sentences

    def _groups(self) -> Words:
        groups = self._step.groups
        if len(groups) <= _MOST_GROUPS_LISTED:
            return reference_list([self._context.group(group) for group in groups])
        numbers = cell_list([group.number for group in groups])
        spelled_out = tr("groups beside {places}").format(places=numbers)
        return (Reference(Mark(Role.ONE_OF_THESE), tr("striped cells"), spelled_out),)

    def _sum_up(self) -> list[Words]:
        step = self._step
        rest = step.need - self._in_groups
        if step.claim is Claim.SAFE:
            return [self._say(tr("That is all that the {number} needs."))]
        if step.claim is Claim.MINES:
            return [self._leaves(rest)]
        if step.claim is Claim.TOO_MANY:
            return [self._say(tr("That is too many for the {number}."))]
        if step.claim is Claim.TOO_FEW:
            text = tr("The {number} would be {has} short.")
            if self._spare:
                text = tr("Even with mines filling the {spare}, the {number} would be {has} short.")
            return [self._say(text, has=mines_in_words(rest - len(self._spare)))]
        if self._spare:
            return [
                self._say(
                    tr("The {spare} can hold only {amount}."), amount=number_word(len(self._spare))
                )
            ]
        return []

    def _leaves(self, mines: int) -> Words:
        text = tr("That leaves {has} for just {cells}.")
        return fill(text, has=mines_in_words(mines), cells=cells_in_words(len(self._step.cells)))

    def _count(self) -> list[Words]:
        sentences = [self._context.mines_left()]
        if count := len(self._step.mines):
            text = tr("The {mines} take {amount}.", one="The {mines} takes {amount}.", count=count)
            sentences.append(self._say(text, amount=number_word(count)))
        return sentences

    def _sum_up_count(self) -> list[Words]:
        step = self._step
        rest = step.need - self._in_groups
        if step.claim is Claim.SAFE:
            return [(tr("That is all the mines left."),)] if step.groups or step.mines else []
        if step.claim is Claim.TOO_MANY:
            return [(tr("That is more mines than are left."),)]
        if step.claim is Claim.MINES:
            return [self._leaves(rest)]
        text = tr("That leaves {has} with nowhere to go.")
        if self._spare:
            text = tr("Even with mines filling the {spare}, that leaves {has} with nowhere to go.")
        return [self._say(text, has=mines_in_words(rest - len(self._spare)))]
