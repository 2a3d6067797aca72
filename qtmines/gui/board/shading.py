"""Draws a cell's chance of a mine. Only the cells that matter are filled with colour."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qtmines.engine.board import Cell
from qtmines.gui.look.theme import Theme, draw_fitted
from qtmines.play.advice import Chances
from qtmines.text.figures import whole_percent

_PERCENT_SIGN_FROM = 34
"""Smaller cells leave the sign out, to keep their digits legible."""


class Emphasis(Enum):
    """Says how much a cell's chance stands out."""

    FILLED = auto()
    """It is certain, or the safest."""
    TICKED = auto()
    """It is safe, on a board where a 0 could be taken for a symbol that was typed."""
    PLAIN = auto()
    UNLABELLED = auto()
    """It touches no number. All those share one figure, which is said once."""


class Shade(NamedTuple):
    """Holds a cell's chance of a mine, as it is shown."""

    percent: int
    """Only what is certain is 0 or 100."""
    emphasis: Emphasis

    @property
    def is_seen(self) -> bool:
        return self.emphasis is not Emphasis.UNLABELLED or self.percent in (0, 100)

    def draw(
        self, painter: QPainter, theme: Theme, sprite: str | None, side: int, ratio: float
    ) -> None:
        """A cell that shows a flag or a mine keeps it above, and has its figure in a band below."""
        margin = max(1, round(side / 15))
        inside = QRectF(margin, margin, side - 2 * margin, side - 2 * margin)
        colour = theme.odds_colour(self.percent / 100)
        if self.emphasis is Emphasis.UNLABELLED:
            painter.fillRect(inside, colour)
            if sprite is not None:
                theme.draw_sprite(painter, sprite, QRectF(0, 0, side, side))
            return
        if self.emphasis is Emphasis.TICKED and sprite is None:
            painter.fillRect(inside, colour)
            theme.marks("").render(painter, "ticked", QRectF(0, 0, side, side))
            return
        has_room = side / ratio >= _PERCENT_SIGN_FROM and self.percent != 100
        text = f"{self.percent}%" if has_room else str(self.percent)
        band = inside if sprite is None else inside.adjusted(0, round(side * 0.46), 0, 0)
        share = (0.42 if has_room else 0.56) if sprite is None else 0.95
        if sprite is not None:
            theme.draw_sprite(painter, sprite, QRectF(side * 0.2, 0, side * 0.6, side * 0.6))
        is_filled = self.emphasis is not Emphasis.PLAIN
        if is_filled or sprite is not None:
            painter.fillRect(band, colour)
            ink = theme.colour("odds_text")
        else:
            gauge = inside.adjusted(margin, inside.height() * 0.78, -margin, -margin)
            painter.fillRect(gauge, colour)
            band.setBottom(gauge.top() + margin)
            ink, share = theme.colour("question"), share * 1.15
        draw_fitted(painter, band, text, ink, height_share=share, bold=is_filled)


def shades_for(chances: Chances, safe: Emphasis) -> dict[Cell, Shade]:
    """Returns each cell's shade. `safe` says how the certainly safe cells stand out."""
    shades: dict[Cell, Shade] = {}
    for chance, cells in chances.cells_by_chance.items():
        stands_out = chance in (chances.least, 1)
        emphasis = Emphasis.FILLED if stands_out else Emphasis.PLAIN
        shade = Shade(whole_percent(chance), emphasis if chance else safe)
        shades |= dict.fromkeys(cells, shade)
    is_ticked = chances.interior_chance == 0 and safe is Emphasis.TICKED
    if chances.interior_chance is not None and not is_ticked:
        shade = Shade(whole_percent(chances.interior_chance), Emphasis.UNLABELLED)
        shades |= dict.fromkeys(chances.interior, shade)
    return shades
