"""Draws the eye to an answered cell with a ring, and uncovers the cells that it opened."""

from collections.abc import Collection
from math import dist

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from qtmines.engine.board import Cell, Symbol
from qtmines.gui.board.model import PLAIN
from qtmines.gui.board.view import BoardView
from qtmines.gui.look.motion import Animation

_LASTS_MS = 400
_FADE_SHARE = 0.35
"""The share of the time in which one cell's cover fades."""
_RING_GROWTH = 0.7


class Ripple:
    """Paints over a board that already shows the end. The ring is round only for a right answer."""

    def __init__(self, view: BoardView) -> None:
        self._view, self._is_right = view, True
        self._cells: Collection[Cell] = ()
        self._distances: dict[Cell, float] = {}
        self.animation = Animation(view, _LASTS_MS, lambda: view.viewport().update())
        view.overlays.append(self._paint)

    def play(self, cells: Collection[Cell], is_right: bool, opened: Collection[Cell]) -> None:
        self._cells, self._is_right = cells, is_right
        # The clicked cells open at once, as in a game.
        flooded = set(opened).difference(cells)
        self._distances = {each: min(dist(each, cell) for cell in cells) for each in flooded}
        self.animation.play()

    def _paint(self, painter: QPainter, _area: QRect) -> None:
        if not self.animation.is_running:
            return
        view, time = self._view, self.animation.progress
        cover = view.delegate.pixmap_of(PLAIN[Symbol.COVERED])
        furthest = max(self._distances.values(), default=1)
        for cell, distance in self._distances.items():
            begins = (1 - _FADE_SHARE) * (distance - 1) / furthest
            painter.setOpacity(1 - (time - begins) / _FADE_SHARE)
            painter.drawPixmap(view.box_of(cell).topLeft(), cover)
        colour = view.appearance.theme.colour("mark_safe" if self._is_right else "mark_mine")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 - time)
        painter.setPen(QPen(colour, view.side / 7, j=Qt.PenJoinStyle.MiterJoin))
        grown = _RING_GROWTH * view.side * (1 - (1 - time) ** 2)
        for cell in self._cells:
            ring = QRectF(view.box_of(cell)).adjusted(-grown, -grown, grown, grown)
            if self._is_right:
                painter.drawEllipse(ring)
            else:
                painter.drawRect(ring)
