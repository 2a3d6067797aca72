"""How a hint is shown on the board."""

from qtmines.engine.grid import Cell
from qtmines.gui.board.model import Highlight
from qtmines.solver.hints import Advice, Hint

_TARGETS = {
    Advice.OPEN: Highlight.SAFE,
    Advice.UNFLAG: Highlight.SAFE,
    Advice.FLAG: Highlight.MINE,
    Advice.GUESS: Highlight.GUESS,
}


def hint_highlights(hint: Hint | None) -> dict[Cell, Highlight]:
    if hint is None:
        return {}
    return {
        **dict.fromkeys(hint.involved + hint.known_mines, Highlight.INVOLVED),
        **dict.fromkeys(hint.numbers, Highlight.PROOF),
        **dict.fromkeys(hint.cells, _TARGETS[hint.advice]),
    }
