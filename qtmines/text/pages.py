"""Defines the pages of an explanation: marks for the board, and words that point at them.

The window draws the marks and shows each reference by its letter. The terminal and a screen
reader have no picture, so they get the same words with each reference spelled out.
"""

import re
from collections.abc import Mapping
from enum import Enum, auto
from fractions import Fraction
from string import Formatter
from typing import NamedTuple

from qtmines.engine.board import Cell
from qtmines.text.language import tr

_CHINESE_MEETS_DIGITS = re.compile(r"(?<=[\u4e00-\u9fff])(?=[\d(])|(?<=[\d)])(?=[\u4e00-\u9fff])")


class Role(Enum):
    """Says what a cell stands for in an explanation. Each has one look, told by shape too."""

    LOOK_HERE = auto()
    NUMBER = auto()
    BROKEN_NUMBER = auto()
    """The number that a supposition leaves with too many mines, or too few."""
    KNOWN_MINE = auto()
    ONE_OF_THESE = auto()
    """A group of cells, of which `holds` are mines."""
    SPARE = auto()
    """A number's other cells, which have no room for all the mines that it needs."""
    SUPPOSED_MINE = auto()
    SUPPOSED_SAFE = auto()
    SAFE = auto()
    MINE = auto()
    GUESS = auto()
    PLAYED = auto()
    """The player's own move, in a review."""
    RIGHT = auto()
    """A right answer. It frames the cell, whose number or flag stays in view."""
    WRONG = auto()
    LUCKY = auto()
    """A wrong answer that happened to meet no mine."""


class Mark(NamedTuple):
    """Says how one cell is drawn on a page."""

    role: Role
    letter: str = ""
    """The letter by which the words name a number. A group of cells has its number's letter."""
    acts_as: int | None = None
    """What a number still needs, once its known mines are subtracted."""
    chance: Fraction | None = None
    """The chance of a mine."""
    holds: str = ""
    """The mines in the whole of a group: “1”, “1+” or “0–2”."""
    faded: bool = False
    """Part of the proof, but not of this step. No words point at it."""


class Reference(NamedTuple):
    """Holds words that point at marked cells."""

    mark: Mark
    shown: str
    """The words beside a small copy of the mark: “3” for a number, or “cells”."""
    spelled_out: str
    """The same with coordinates, for where there is no picture: “3 at (6, 8)”."""

    def around_the_mark(self) -> tuple[str, str]:
        """Returns the words before and after the mark's copy. A letter is said to be a label."""
        if not self.shown:
            return "", ""
        if not self.mark.letter:
            template = tr("{mark} {words}")
        elif self.mark.role is Role.ONE_OF_THESE:
            template = tr("{words} marked {mark}", context="cells")
        else:
            template = tr("{words} marked {mark}", context="a number")
        before, after = template.replace("{words}", self.shown).split("{mark}")
        return before, after


Words = tuple[str | Reference, ...]


class Page(NamedTuple):
    """Holds one page of an explanation: its marks by cell, and its words."""

    marks: Mapping[Cell, Mark]
    words: Words

    def spelled_out(self) -> str:
        text = "".join(part if isinstance(part, str) else part.spelled_out for part in self.words)
        # A Chinese sentence has no spaces around a reference, but coordinates need them.
        return _CHINESE_MEETS_DIGITS.sub(" ", text)


def fill(template: str, **fields: str | Reference | Words) -> Words:
    """Fills a template like `str.format`, but keeps references whole."""
    parts: list[str | Reference] = []
    for text, name, _, _ in Formatter().parse(template):
        value = fields[name] if name else ""
        for part in (text, *([value] if isinstance(value, str | Reference) else value)):
            if parts and _needs_a_space(parts[-1], part):
                parts.append(" ")
            if isinstance(part, str) and parts and isinstance(parts[-1], str):
                parts[-1] += part
            elif part:
                parts.append(part)
    return tuple(parts)


def _needs_a_space(before: str | Reference, after: str | Reference) -> bool:
    """Says whether Chinese words would run into the digit that ends a reference."""
    if isinstance(before, str) or not isinstance(after, str) or not before.shown.isdigit():
        return False
    return bool(_CHINESE_MEETS_DIGITS.search(before.shown + after[:1]))


def role_name(mark: Mark) -> str:
    if mark.role is Role.NUMBER and mark.acts_as is not None:
        return tr("in the proof, still needs {number}").format(number=mark.acts_as)
    return {
        Role.LOOK_HERE: tr("where to look"),
        Role.NUMBER: tr("a number in the proof"),
        Role.BROKEN_NUMBER: tr("a number that cannot be satisfied"),
        Role.KNOWN_MINE: tr("a mine already known"),
        Role.ONE_OF_THESE: tr("one of a group that shares its mines"),
        Role.SPARE: tr("outside the group"),
        Role.SUPPOSED_MINE: tr("supposed to be a mine"),
        Role.SUPPOSED_SAFE: tr("supposed to be safe"),
        Role.SAFE: tr("proven safe"),
        Role.MINE: tr("proven a mine"),
        Role.GUESS: tr("the best guess"),
        Role.PLAYED: tr("the move that was played"),
        Role.RIGHT: tr("a right answer"),
        Role.WRONG: tr("a wrong answer"),
        Role.LUCKY: tr("a wrong answer that was lucky"),
    }[mark.role]
