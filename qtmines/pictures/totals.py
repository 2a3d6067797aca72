"""Works out the mine total from a game's displays, where they leave no doubt about it."""

from math import comb, log

import numpy as np

from qtmines.engine.kinds import LEVELS
from qtmines.pictures.arrays import Array
from qtmines.pictures.layouts import counts_by_total
from qtmines.pictures.rules import COVERED, FLAG, WRONG_FLAG

_FAR_LESS_LIKELY = log(10_000)


def total_of(board: Array, is_unsure: Array, displays: list[int | None]) -> int | None:
    """Either display may be the timer. A counter counts down, but some show the total."""
    flags = int(((board == FLAG) | (board == WRONG_FLAG)).sum())
    counted = {number + flags for number in displays if number is not None}
    # An unsure cell may be a flag or not.
    rivals = {total + step * bool(is_unsure.any()) for total in counted for step in (-1, 0, 1)}
    totals = counted | {number for number in displays[:1] if number is not None}
    counts = counts_by_total(np.where(is_unsure, COVERED, board), totals | rivals)
    if not counts:
        return None
    # How likely each total is to give these numbers.
    odds = {total: log(counts[total].layouts) - log(comb(board.size, total)) for total in counts}
    least = max(odds.values()) - _FAR_LESS_LIKELY
    likely = {total for total in counts if odds[total] > least}
    usual = {size.mines for size in LEVELS.values() if sorted(size[:2]) == sorted(board.shape)}
    if len(chosen := likely & counted & usual) == 1:
        best = counts[total := chosen.pop()]
        # The timer may show a level's total by chance, so no certainty may rest on the choice.
        lost = (
            best.safe & ~counts[n].safe | best.mines & ~counts[n].mines for n in likely & rivals
        )
        return None if any(lost) else total
    likely &= totals
    # A display that was not read may be the counter.
    if len(likely) == 1 and None not in displays and (likely <= usual or not is_unsure.any()):
        return likely.pop()
    return None
