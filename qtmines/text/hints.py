"""A hint in words: one sentence that gives the reason, and one that gives the verdict."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from qtmines.engine.grid import Cell
from qtmines.solver.hints import Advice, Hint, Reason
from qtmines.text.language import tr

_MOST_NAMED = 5
"""Longer lists of cells are cut short."""


def percent(chance: Fraction) -> str:
    """0% and 100% are kept for what is certain."""
    rounded = int(chance * 100 + Fraction(1, 2))
    return f"{min(max(rounded, 1), 99) if 0 < chance < 1 else rounded}%"


def explain(hint: Hint) -> str:
    if hint.advice is Advice.GUESS:
        return _guess(hint)
    if hint.reason is Reason.FIRST_CLICK:
        start = tr("The first click is always safe. {cell} is a good place to start.")
        return start.format(cell=cell_name(hint.cells[0]))
    flagging = hint.advice is Advice.FLAG
    fields = {
        "cell": cell_name(hint.cells[0]),
        "cells": _places(hint.cells),
        "involved": _places(hint.involved),
        "pair": _places(sorted(hint.involved + hint.cells) if flagging else hint.involved),
        "mines": _places(hint.known_mines),
        "numbers": _places(hint.numbers),
        "earlier": _places(hint.numbers[:-1]),
        "count": hint.involved_mines,
    }
    if hint.numbers:
        fields |= {"value": hint.values[-1], "at": cell_name(hint.numbers[-1])}
        fields |= {"other": hint.values[0], "other_at": cell_name(hint.numbers[0])}
    reason = _REASONS[hint.reason](hint).format(**fields)
    return tr("{reason} {verdict}").format(reason=reason, verdict=_verdict(hint).format(**fields))


def cell_name(cell: Cell) -> str:
    return f"({cell[0] + 1}, {cell[1] + 1})"


def _places(cells: Sequence[Cell]) -> str:
    names = [cell_name(cell) for cell in cells[:_MOST_NAMED]]
    if len(names) < 2:
        return "".join(names)
    first = tr(", ").join(names[:-1])
    if len(cells) > _MOST_NAMED:
        return tr("{first} and {count} more").format(first=first, count=len(cells) - len(names) + 1)
    return tr("{first} and {last}").format(first=first, last=names[-1])


def _verdict(hint: Hint) -> str:
    one = len(hint.cells) == 1
    if hint.advice is Advice.FLAG:
        return tr("So {cell} is a mine.") if one else tr("So {cells} are mines.")
    if hint.advice is Advice.OPEN:
        return tr("So {cell} is safe.") if one else tr("So {cells} are safe.")
    if one:
        return tr("So {cell} is safe, and its flag is wrong.")
    return tr("So {cells} are safe, and their flags are wrong.")


def _guess(hint: Hint) -> str:
    cell = cell_name(hint.cells[0])
    if hint.safety is None:
        return tr(
            "This position is too tangled to count, and no certain move was found. "
            "A fair guess is {cell}."
        ).format(cell=cell)
    if hint.safest:
        text = tr("Nothing is certain. The best guess is {cell}, which is {safety} safe.")
    else:
        text = tr(
            "Nothing is certain. The best guess is {cell}, which is {safety} safe: "
            "not the safest cell, but better for the rest of the game."
        )
    return text.format(cell=cell, safety=percent(hint.safety))


def _one_number(hint: Hint) -> str:
    value = hint.values[0]
    if hint.advice is Advice.FLAG:
        if value == 1:
            return tr("The 1 at {at} touches only one unopened cell.")
        return tr("The {value} at {at} touches only {value} unopened cells.")
    if value == 0:
        return tr("The cell at {at} has no mines around it.")
    if value == 1:
        return tr("The 1 at {at} already has its mine, at {mines}.")
    return tr("The {value} at {at} already has its {value} mines, at {mines}.")


def _one_one(hint: Hint) -> str:
    return tr(
        "1-1 pattern: the {other} at {other_at} still needs one mine among {involved}, "
        "and that mine also completes the {value} at {at}."
    )


def _one_two(hint: Hint) -> str:
    if hint.advice is Advice.FLAG:
        return tr(
            "1-2 pattern: the {value} at {at} still needs two mines, but the {other} at "
            "{other_at} allows only one among {involved}, which leaves one other cell."
        )
    return tr(
        "1-2 pattern: the {other} at {other_at} still needs two mines, so one must be among "
        "{involved}, and it completes the {value} at {at}."
    )


def _one_two_one(hint: Hint) -> str:
    return tr(
        "1-2-1 pattern: the {value} at {at} still needs two mines, and the numbers on each "
        "side of it allow only one each, so the two are at {pair}."
    )


def _two_numbers(hint: Hint) -> str:
    one = hint.involved_mines == 1
    if hint.advice is Advice.FLAG:
        if one:
            return tr(
                "The {other} at {other_at} allows only one mine in the cells it shares with "
                "the {value} at {at}, which then needs every other cell it touches."
            )
        return tr(
            "The {other} at {other_at} allows only {count} mines in the cells it shares with "
            "the {value} at {at}, which then needs every other cell it touches."
        )
    if one:
        return tr(
            "The {other} at {other_at} must have a mine in the cells it shares with "
            "the {value} at {at}, and that completes the {value}."
        )
    return tr(
        "The {other} at {other_at} must have {count} mines in the cells it shares with "
        "the {value} at {at}, and they complete the {value}."
    )


def _three_numbers(hint: Hint) -> str:
    if hint.advice is Advice.FLAG:
        return tr(
            "The numbers at {earlier} allow only {count} mines in the cells they share with "
            "the {value} at {at}, which then needs every other cell it touches."
        )
    return tr(
        "The numbers at {earlier} must have {count} mines in the cells they share with "
        "the {value} at {at}, and those complete the {value}."
    )


def _chain_overfills(hint: Hint) -> str:
    if hint.advice is Advice.FLAG:
        return tr(
            "Suppose {cell} were safe, and follow the numbers at {numbers} in turn: "
            "the last one gets too many mines."
        )
    return tr(
        "Suppose {cell} were a mine, and follow the numbers at {numbers} in turn: "
        "the last one gets too many mines."
    )


def _chain_starves(hint: Hint) -> str:
    if hint.advice is Advice.FLAG:
        return tr(
            "Suppose {cell} were safe, and follow the numbers at {numbers} in turn: "
            "the last one cannot get enough mines."
        )
    return tr(
        "Suppose {cell} were a mine, and follow the numbers at {numbers} in turn: "
        "the last one cannot get enough mines."
    )


def _mine_count(hint: Hint) -> str:
    if hint.advice is Advice.FLAG:
        if not hint.numbers:
            return tr("Count the mines: as many are left as there are unknown cells.")
        return tr(
            "Count the mines: the cells around {numbers} hold only {count} of those left, "
            "and the rest must fill every other unknown cell."
        )
    if not hint.numbers:
        return tr("Count the mines: all of them are found.")
    if hint.involved_mines == 1:
        return tr("Count the mines: only one is left, and the {value} at {at} needs it.")
    if len(hint.numbers) == 1:
        return tr("Count the mines: only {count} are left, and the {value} at {at} needs them.")
    return tr("Count the mines: only {count} are left, and the numbers at {numbers} need them all.")


def _every_arrangement(hint: Hint) -> str:
    return tr(
        "Try every arrangement of mines that fits the numbers at {numbers}: they all agree on this."
    )


def _every_arrangement_of_all(hint: Hint) -> str:
    return tr(
        "Try every arrangement of the remaining mines that fits all the numbers: "
        "they all agree on this."
    )


_REASONS: dict[Reason, Callable[[Hint], str]] = {
    Reason.ONE_NUMBER: _one_number,
    Reason.ONE_ONE: _one_one,
    Reason.ONE_TWO: _one_two,
    Reason.ONE_TWO_ONE: _one_two_one,
    Reason.TWO_NUMBERS: _two_numbers,
    Reason.THREE_NUMBERS: _three_numbers,
    Reason.CHAIN_OVERFILLS: _chain_overfills,
    Reason.CHAIN_STARVES: _chain_starves,
    Reason.MINE_COUNT: _mine_count,
    Reason.EVERY_ARRANGEMENT: _every_arrangement,
    Reason.EVERY_ARRANGEMENT_OF_ALL_MINES: _every_arrangement_of_all,
}
