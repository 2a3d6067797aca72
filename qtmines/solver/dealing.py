"""Layouts for each start mode. A no-guess one is a random layout, repaired where logic sticks."""

from random import Random

from qtmines.engine.grid import Cell
from qtmines.engine.kinds import Kind, Start
from qtmines.engine.layout import Layout, random_layout
from qtmines.refusal import Cause, Refusal
from qtmines.solver.bitboard import Bits, grid_of
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.rehearsal import Rehearsal

DEALING_BUDGET = 4_000_000
_REPAIR_COST = 150
_REPAIRS_IN_PLACE = 12
_BALANCING = 0.75


def deal(kind: Kind, first: Cell, rng: Random) -> Layout:
    """Raises a Refusal if no no-guess layout is found within the work budget."""
    size = kind.size
    layout = random_layout(size, first, rng, opening=kind.start is not Start.SAFE)
    if kind.start is not Start.NO_GUESS or size.mines == size.cells - 1:
        return layout
    grid = grid_of(size.rows, size.columns)
    start, mines = grid.bits([first]), grid.bits(layout.mines)
    if grid.spread(start) & mines:
        # The first cell shows a number, which cannot say which of its neighbours are safe.
        raise Refusal(Cause.TOO_DENSE)
    try:
        mines = _repaired(Rehearsal(grid, mines, grid.spread(start), Budget(DEALING_BUDGET)), rng)
    except OverBudget:
        raise Refusal(Cause.TOO_DENSE) from None
    return Layout(size.rows, size.columns, grid.cells(mines))


def _repaired(game: Rehearsal, rng: Random) -> Bits:
    """Wherever logic sticks, swap a cell on the border with a cell of the other kind."""
    stuck_at = tries = 0
    surplus = 0  # mines brought to the border, less those taken from it
    while not game.play():
        game.budget.spend(_REPAIR_COST)
        tries = tries + 1 if game.unknown == stuck_at else 0
        stuck_at = game.unknown
        border = _border(game)
        # Adding as often as removing keeps mines from being swept into the last corner.
        remove = rng.random() < (_BALANCING if surplus >= 0 else 1 - _BALANCING)
        cell = _pick(border & (game.mines if remove else ~game.mines) or border, rng)
        surplus += -1 if cell & game.mines else 1
        others = (
            game.grid.everything & ~game.start & (~game.mines if cell & game.mines else game.mines)
        )
        # A partner that logic has not reached yet spoils nothing.
        unseen = others & game.unknown & ~border if tries < _REPAIRS_IN_PLACE else 0
        game.swap(cell | _pick(unseen or others, rng))
    return game.mines


def _border(game: Rehearsal) -> Bits:
    """The undecided cells beside a number, or else the wall of mines that shuts them in."""
    spread, unknown = game.grid.spread, game.unknown
    return spread(game.opened) & unknown or spread(unknown) & ~unknown


def _pick(cells: Bits, rng: Random) -> Bits:
    """One of the cells, each as likely as any other."""
    rank = rng.randrange(cells.bit_count())
    low, high = 0, cells.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        if (cells >> middle).bit_count() > rank:
            low = middle
        else:
            high = middle
    return 1 << low
