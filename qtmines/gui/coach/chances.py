"""Shades a board by each cell's chance of a mine, and says what the shading leaves out."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLabel

from qtmines.engine.board import Cell
from qtmines.gui.board.model import BoardModel
from qtmines.gui.board.shading import Emphasis, Shade
from qtmines.gui.look.appearance import Appearance
from qtmines.play.advice import Chances
from qtmines.text.figures import whole_percent
from qtmines.text.hints import legend_for


class ChanceDisplay(QObject):
    def __init__(
        self,
        model: BoardModel,
        legend: QLabel,
        appearance: Appearance,
        safe: Emphasis = Emphasis.FILLED,
    ) -> None:
        super().__init__(legend)
        self._model, self._legend, self._safe = model, legend, safe
        self._chances: Chances | None = None
        appearance.language_changed.connect(self._write_the_legend)
        self._write_the_legend()

    def show(self, chances: Chances | None) -> None:
        self._chances = chances
        self._model.set_shades(_shades(chances, self._safe) if chances else {})
        self._write_the_legend()

    def _write_the_legend(self) -> None:
        self._legend.setText(legend_for(self._chances))


def _shades(chances: Chances, safe: Emphasis) -> dict[Cell, Shade]:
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
