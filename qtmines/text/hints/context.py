"""Keeps what stays the same through a hint's pages: its lettered numbers and their known mines."""

from collections.abc import Collection, Sequence
from string import ascii_uppercase

from qtmines.engine.board import Cell
from qtmines.solver.hints import Advice, Hint
from qtmines.solver.proof_steps import Bound, ProofGroup
from qtmines.text.hints.phrases import located, mines_in_words, reference_list, the_cells, the_mines
from qtmines.text.language import tr
from qtmines.text.pages import Mark, Reference, Role, Words, fill

KNOWN_MINE = Mark(Role.KNOWN_MINE)
MOST_LISTED = 3
"""More numbers than this are spoken of together, as “the numbers”."""
_AMOUNTS = {Bound.EXACTLY: "{}", Bound.AT_LEAST: "{}+", Bound.AT_MOST: "0–{}"}


class HintContext:
    """Gives the marks and references of one hint's numbers, the same on each of its pages."""

    def __init__(self, hint: Hint) -> None:
        self.hint = hint
        self.values = dict(zip(hint.numbers, hint.values, strict=True))
        # No sentence picks out one number from those around many arrangements.
        are_many = hint.arrangements and len(hint.numbers) > MOST_LISTED
        self._letters = dict(zip(hint.numbers, "" if are_many else ascii_uppercase, strict=False))
        self._reduced: set[Cell] = set()
        mines = set(hint.known_mines)
        self.known = {
            (row, column): [
                (r, c)
                for r in (row - 1, row, row + 1)
                for c in (column - 1, column, column + 1)
                if (r, c) in mines
            ]
            for row, column in hint.numbers
        }

    def marks(self, numbers: Collection[Cell], *, counting: bool = False) -> dict[Cell, Mark]:
        """Returns the marks of all the numbers, faded but for these and their mines."""
        marks, numbers = {}, set(numbers)
        for number in sorted(self.values, key=lambda number: number in numbers):
            faded = number not in numbers
            marks[number] = self.number(number).mark._replace(faded=faded)
            marks |= dict.fromkeys(self.known[number], KNOWN_MINE._replace(faded=faded))
        if counting and not self.hint.counter_agrees:
            marks |= dict.fromkeys(self.hint.known_mines, KNOWN_MINE)
        return marks

    def number(self, cell: Cell, role: Role = Role.NUMBER) -> Reference:
        acts_as = self.need(cell) if cell in self._reduced else None
        mark = Mark(role, self._letters.get(cell, ""), acts_as)
        number = located(mark, str(self.values[cell]), [cell])
        # Its cell now shows what it acts as, so the words call it that.
        return number if acts_as is None else number._replace(shown=str(acts_as))

    def all_numbers(self) -> Words:
        numbers = self.hint.numbers
        if 0 < len(numbers) <= MOST_LISTED:
            return reference_list([self.number(number) for number in numbers])
        return (located(Mark(Role.NUMBER), tr("numbers", context="after their mark"), numbers),)

    def need(self, number: Cell) -> int:
        return self.values[number] - len(self.known[number])

    def group(self, group: ProofGroup) -> Reference:
        holds = _AMOUNTS[group.bound].format(group.mines)
        mark = Mark(Role.ONE_OF_THESE, self._letters.get(group.number, ""), holds=holds)
        return the_cells(mark, group.cells)

    def known_mines(self, number: Cell) -> Reference:
        return located(KNOWN_MINE, mines_in_words(len(self.known[number])), self.known[number])

    def subtract(self, numbers: Sequence[Cell]) -> list[Words]:
        """Subtracts these numbers' known mines from now on, and returns a sentence for each."""
        fresh = [n for n in numbers if self.known[n] and self.need(n) and n not in self._reduced]
        fresh = fresh if self.hint.subtracts else []
        self._reduced.update(fresh)
        template = tr("The {number} already has {mines}, so it acts as a {need}.")
        return [
            fill(
                template,
                number=self.number(cell)._replace(shown=str(self.values[cell])),
                mines=self.known_mines(cell),
                need=str(self.need(cell)),
            )
            for cell in fresh
        ]

    def mines_left(self) -> Words:
        hint = self.hint
        left = hint.mines_left or 0
        known = the_mines(KNOWN_MINE, hint.known_mines)
        if hint.counter_agrees:
            text = tr(
                "The counter shows {count} mines left.",
                one="The counter shows 1 mine left.",
                count=left,
            )
        elif not hint.known_mines:
            text = tr("The board has {count} mines.", one="The board has just 1 mine.", count=left)
        elif not left:
            text = tr("Besides the {known}, no mine is left.")
        else:
            text = tr(
                "Besides the {known}, {count} mines are left.",
                one="Besides the {known}, 1 mine is left.",
                count=left,
            )
        return fill(text, known=known)

    def verdict(self) -> tuple[Words, dict[Cell, Mark]]:
        cells = self.hint.cells
        role = Role.MINE if self.hint.advice is Advice.FLAG else Role.SAFE
        words = conclusion(role, cells, wrong_flags=self.hint.advice is Advice.UNFLAG)
        return words, dict.fromkeys(cells, Mark(role))


def conclusion(role: Role, cells: Sequence[Cell], *, wrong_flags: bool = False) -> Words:
    count = len(cells)
    if wrong_flags:
        text = tr(
            "So the {cells} are safe, and their flags are wrong.",
            one="So the {cells} is safe, and its flag is wrong.",
            count=count,
        )
    elif role is Role.SAFE:
        text = tr("So the {cells} are safe.", one="So the {cells} is safe.", count=count)
    elif role is Role.MINE:
        text = tr("So the {cells} are mines.", one="So the {cells} is a mine.", count=count)
    elif role is Role.SUPPOSED_SAFE:
        text = tr("So the {cells} would be safe.")
    else:
        text = tr(
            "So the {cells} would be mines.", one="So the {cells} would be a mine.", count=count
        )
    return fill(text, cells=the_cells(Mark(role), cells))
