"""Finds coin flips (50/50s) and sealed pockets: guesses that no later move could settle.

A group of cells is sealed if all its arrangements hold the same number of mines, and show the same
number to each outside cell that is not a certain mine. The rest of the board then fits each of them
equally. Two sealed groups meet in a sealed group, so a cell has one smallest, or none.

A watcher is a covered cell whose number would differ between the arrangements.
"""

from collections.abc import Iterator
from typing import NamedTuple

from qtmines.solver.analysis import Deductions
from qtmines.solver.bitboard import Bits, first_spot, spots, union, union_by_key
from qtmines.solver.budget import Budget, OverBudget
from qtmines.solver.constraints import Constraints, numbers_of
from qtmines.solver.counting import LayoutCounter, LayoutCounts
from qtmines.solver.endgame import Endgame

_MOST_WATCHERS = 2
"""A flip that needs more cells than this to be mines is too unlikely to matter."""
MOST_CELLS = 32
MOST_ARRANGEMENTS = 256
MOST_ARRANGEMENTS_AT_THE_END = 12
"""All that is left of a game is sealed too, but with more than this it is an endgame, no pocket."""
SEALED_GROUP_BUDGET = 400_000


def unavoidable_flip(constraints: Constraints) -> Bits:
    """Returns the cells of a 50/50, if any. It is best taken at once, for what it shows."""
    pairs = [cells for cells, need, _ in constraints.clues if need == 1 and cells.bit_count() == 2]
    while pairs:
        # Along a chain of pairs, the mines are on all the odd cells or on all the even ones.
        chain = pairs.pop()
        odd = chain & -chain
        while pair := next((pair for pair in pairs if pair & chain), 0):
            pairs.remove(pair)
            if not pair & odd:
                odd |= pair & ~chain
            chain |= pair
        if _are_indistinguishable(constraints, odd, chain ^ odd):
            return chain
    return 0


def _are_indistinguishable(constraints: Constraints, one: Bits, other: Bits) -> bool:
    both = one | other
    watchers = constraints.grid.spread(both) & constraints.unknown & ~both
    views = [
        both,
        *(clue.cells for clue in constraints.clues),
        *map(constraints.grid.around, spots(watchers)),
    ]
    return all((view & one).bit_count() == (view & other).bit_count() for view in views)


def future_flip_chances(
    constraints: Constraints, odds: LayoutCounts, counter: LayoutCounter
) -> dict[int, float]:
    """Gives each spot's chance of being a mine in what will turn out to be a coin flip."""
    lost: dict[int, float] = {}
    chances: dict[tuple[int, ...], float] = {}
    for one, other, watchers in _possible_flips(constraints):
        safe, mines = other, one | watchers
        # Interior cells are all alike, so most flips along an edge share one count.
        key = (safe & ~odds.interior, mines & ~odds.interior, safe.bit_count(), mines.bit_count())
        if key not in chances:
            chances[key] = counter.odds(constraints.given(safe, mines)).layouts / odds.layouts
        for spot in spots(one | other):
            lost[spot] = lost.get(spot, 0) + chances[key]
    return lost


def _possible_flips(constraints: Constraints) -> Iterator[tuple[Bits, Bits, Bits]]:
    """Yields both sides of each pair or square, and the cells that must be mines for a flip."""
    grid, unknown = constraints.grid, constraints.unknown
    numbers = numbers_of(constraints.clues)
    surrounded = grid.count_around(unknown)[3]  # by eight unknown cells: too many watchers
    below = 1 << grid.stride
    for one, other in ((1, 2), (1, below), (1 | below << 1, 2 | below)):
        fits = exposed = unknown
        for offset in spots(one | other):
            fits &= unknown >> offset
            exposed &= surrounded >> offset
        for corner in spots(fits & ~exposed):
            watchers = grid.spread(one << corner) ^ grid.spread(other << corner)
            if not watchers & numbers and (watchers & unknown).bit_count() <= _MOST_WATCHERS:
                yield one << corner, other << corner, watchers & unknown


class SealedGroup(NamedTuple):
    """Holds the cells of a coin flip or a sealed pocket, and the mines of each arrangement."""

    cells: Bits
    arrangements: list[Bits]


class _Case(NamedTuple):
    """Holds one arrangement of the cells taken in so far, and the rest of the board given it."""

    mines: Bits
    constraints: Constraints
    odds: LayoutCounts


def coin_flip_at(found: Deductions, spot: int) -> SealedGroup | None:
    """Returns an uncertain cell's sealed group, unless another of its cells wins more often."""
    counter = LayoutCounter(Budget(SEALED_GROUP_BUDGET))
    try:
        if group := _sealed_group(found, spot, counter):
            game = Endgame(found.constraints.grid, group.arrangements, group.cells, counter.budget)
            return group if game.wins(spot) == game.most_wins() else None
    except OverBudget:
        pass
    return None


def _sealed_group(found: Deductions, spot: int, counter: LayoutCounter) -> SealedGroup | None:
    """Grows from the cell, taking in only cells that any sealed group around it must hold."""
    constraints, odds = found.undecided()
    if odds is None:
        return None
    most_in_all = MOST_ARRANGEMENTS if found.safe else MOST_ARRANGEMENTS_AT_THE_END
    cases = [_Case(0, constraints, odds)]
    group, taken = 1 << spot, 0
    while group != taken:
        cell = 1 << first_spot(group ^ taken)
        taken |= cell
        cases = [part for case in cases for part in _split(case, cell, counter)]
        group |= union(_cells_with_new_odds(odds, case.odds) for case in cases)
        if group == taken:
            group |= _watchers(found, group, [case.mines for case in cases])
        if group & found.safe or group.bit_count() > MOST_CELLS:
            return None
        if len(cases) > MOST_ARRANGEMENTS or (
            group == constraints.unknown and odds.layouts > most_in_all
        ):
            return None
    return SealedGroup(group, [case.mines for case in cases])


def _split(case: _Case, cell: Bits, counter: LayoutCounter) -> list[_Case]:
    parts = []
    for mine in (cell, 0):
        constraints = case.constraints.given(cell ^ mine, mine)
        if cell & (case.odds.mines if mine else case.odds.safe):
            return [_Case(case.mines | mine, constraints, case.odds)]
        parts.append((case.mines | mine, constraints))
    return [_Case(mines, constraints, counter.odds(constraints)) for mines, constraints in parts]


def _cells_with_new_odds(before: LayoutCounts, after: LayoutCounts) -> Bits:
    had = union_by_key((cells, mined * after.layouts) for cells, mined in before.groups)
    return union(cells & ~had.get(mined * before.layouts, 0) for cells, mined in after.groups)


def _watchers(found: Deductions, group: Bits, arrangements: list[Bits]) -> Bits:
    """Returns the covered cells outside the group whose number would depend on its arrangement."""
    grid = found.constraints.grid
    near = grid.spread(group) & (found.constraints.unknown | found.safe) & ~(found.mines | group)
    return union(
        1 << spot
        for spot in spots(near)
        if len({(grid.around(spot) & mines).bit_count() for mines in arrangements}) > 1
    )
