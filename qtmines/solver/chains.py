"""Proofs by contradiction: suppose the opposite, and follow the numbers until one breaks."""

from collections.abc import Iterator

from qtmines.solver.bitboard import Bits, spots, union
from qtmines.solver.clues import Clue, Puzzle
from qtmines.solver.steps import Reason, Step

LONGEST_CHAIN = 5
"""In numbers. A longer one is no easier to follow than "every arrangement agrees"."""


def chains(puzzle: Puzzle, wanted: Bits) -> Iterator[Step]:
    touching: dict[int, list[Clue]] = {}
    for clue in puzzle.clues:
        for spot in spots(clue.cells):
            touching.setdefault(spot, []).append(clue)
    for spot in spots(wanted):
        for safe in (True, False):
            if spot in touching and (step := _refute(spot, safe, touching)):
                yield step


def _refute(start: int, safe: bool, touching: dict[int, list[Clue]]) -> Step | None:
    """Prove that `start` is safe, or a mine, by supposing that it is not."""
    decided = cell = 1 << start
    mines = cell if safe else 0
    because: dict[int, tuple[Clue, ...]] = {start: ()}
    # Breadth first, so that a short chain is met before a long one. The list grows as it is read.
    queue = [start]
    for spot in queue:
        for clue in touching[spot]:
            rest = clue.cells & ~decided
            need = clue.need - (clue.cells & mines).bit_count()
            if 0 < need < rest.bit_count() or not (rest or need):
                continue
            causes = clue.cells & (mines if need <= 0 else decided ^ mines)
            earlier = (link for cause in spots(causes) for link in because[cause])
            chain = (*dict.fromkeys(earlier), clue)
            if len(chain) > LONGEST_CHAIN or clue in chain[:-1]:
                continue
            if not 0 <= need <= rest.bit_count():
                reason = Reason.CHAIN_OVERFILLS if need < 0 else Reason.CHAIN_STARVES
                involved = union(link.cells for link in chain) & decided & ~cell
                return Step(reason, safe, cell, chain, involved) if len(chain) > 1 else None
            decided |= rest
            mines |= rest if need else 0
            because.update(dict.fromkeys(spots(rest), chain))
            queue += spots(rest)
    return None
