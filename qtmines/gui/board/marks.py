"""Draws the marks of an explanation, on the board and among its words."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qtmines.engine.board import NUMBERS, Cell, Symbol
from qtmines.gui.look.theme import Theme, draw_fitted
from qtmines.text.figures import whole_percent
from qtmines.text.pages import Mark, Role

_NUMBERS = (Role.NUMBER, Role.BROKEN_NUMBER)
_AREAS = (Role.ONE_OF_THESE, Role.LOOK_HERE)
_SEE_THROUGH = (Role.LOOK_HERE,)
_SIDES = ((-1, 0), (0, 1), (1, 0), (0, -1))
_FADED_OPACITY = 0.45


class CellMark(NamedTuple):
    mark: Mark
    edges: tuple[tuple[int, int], ...] = _SIDES
    """The sides on which an area ends, so that its cells share one outline."""
    share: str = ""
    """A group's mines and its cells: “1/3”."""

    @property
    def hides_the_symbol(self) -> bool:
        return self.mark.role not in _SEE_THROUGH

    def draw(self, painter: QPainter, theme: Theme, symbol: Symbol, side: int) -> None:
        _draw_mark(painter, theme, self, symbol, side)


def placed(marks: Mapping[Cell, Mark]) -> dict[Cell, CellMark]:
    alike = Counter(marks.values())
    cells = {}
    for (row, column), mark in marks.items():
        edges = [s for s in _SIDES if marks.get((row + s[0], column + s[1])) != mark]
        cells[row, column] = CellMark(
            mark,
            tuple(edges) if mark.role in _AREAS else _SIDES,
            f"{mark.holds}/{alike[mark]}" if mark.holds and alike[mark] > 1 else "",
        )
    return cells


def _draw_mark(painter: QPainter, theme: Theme, cell: CellMark, symbol: Symbol, side: int) -> None:
    mark, art = cell.mark, theme.marks(cell.mark.letter)

    def box(left: float, top: float, width: float, height: float) -> QRectF:
        return QRectF(left * side, top * side, width * side, height * side)

    painter.setOpacity(_FADED_OPACITY if mark.faded else 1)
    _draw_shape(painter, theme, cell, side)
    ink = theme.colour("ink")
    if mark.role in _NUMBERS and symbol in NUMBERS:
        if mark.faded:
            painter.setOpacity(0.75)
        _draw_number(painter, theme, mark, symbol, side)
    elif mark.chance is not None:
        draw_fitted(painter, box(0.14, 0.3, 0.72, 0.4), f"{whole_percent(mark.chance)}%", ink)
    elif cell.share:
        draw_fitted(painter, box(0.08, 0.44, 0.84, 0.46), cell.share, ink)
    if symbol is Symbol.FLAG and mark.role is Role.PLAYED and mark.chance is None:
        theme.draw_in_ink(painter, "flag", box(0.17, 0.17, 0.66, 0.66))
    elif symbol is Symbol.FLAG and mark.role not in (Role.KNOWN_MINE, *_SEE_THROUGH):
        theme.marks("").render(painter, "number", corner := box(0.54, 0, 0.46, 0.46))
        theme.draw_in_ink(painter, "flag", corner)
    if mark.letter:
        art.render(painter, "letter", corner := box(0.02, 0.02, 0.4, 0.42))
        draw_fitted(painter, corner, mark.letter, theme.colour("paper"), height_share=0.92)
    painter.setOpacity(1)


def draw_chip(painter: QPainter, theme: Theme, mark: Mark, side: int) -> None:
    """The mark as it stands among words, where its letter must be large."""
    whole = QRectF(0, 0, side, side)
    if mark.letter and mark.role in _NUMBERS:
        theme.marks(mark.letter).render(painter, "letter", whole)
        draw_fitted(painter, whole, mark.letter, theme.colour("paper"), height_share=0.8)
        return
    _draw_shape(painter, theme, CellMark(mark), side)
    if mark.letter and mark.role is Role.ONE_OF_THESE:
        draw_fitted(painter, whole, mark.letter, theme.colour("ink"), height_share=0.72)


def _draw_shape(painter: QPainter, theme: Theme, cell: CellMark, side: int) -> None:
    role, letter = cell.mark.role, cell.mark.letter
    theme.marks(letter).render(
        painter, role.name.lower().replace("_", "-"), QRectF(0, 0, side, side)
    )
    if role in _AREAS:
        colour = theme.colour("mark_look") if role is Role.LOOK_HERE else theme.of_letter(letter)
        width = max(2, round(side / (10 if role is Role.LOOK_HERE else 16)))
        for down, right in cell.edges:
            left, top = (side - width) * (right > 0), (side - width) * (down > 0)
            painter.fillRect(left, top, width if right else side, width if down else side, colour)


def _draw_number(painter: QPainter, theme: Theme, mark: Mark, symbol: Symbol, side: int) -> None:
    """With its known mines subtracted, it shows what it acts as, under its struck-out self."""
    if mark.acts_as is None:
        inset = 0.14 * side if mark.letter else 0
        shown, box = symbol.value, QRectF(inset * 1.2, inset, side - inset, side - inset)
    else:
        shown, box = str(mark.acts_as), QRectF(0.2 * side, 0.3 * side, 0.72 * side, 0.72 * side)
        old = QRectF(0.52 * side, 0.03 * side, 0.42 * side, 0.42 * side)
        theme.draw_in_ink(painter, f"number-{symbol.value}", old)
        theme.draw_in_ink(painter, "struck-out", old)
    if shown == "0":
        draw_fitted(painter, box, shown, theme.colour("ink"), height_share=0.7)
    else:
        theme.draw_in_ink(painter, f"number-{shown}", box)
