"""Limits work by steps and not by time, so that every machine gives the same answer."""


class OverBudget(Exception):
    """The work was refused. Whoever set the budget catches this, and gives a cheaper answer."""


class Budget:
    """Counts down the work that is left. One unit is about one turn of a simple Python loop."""

    def __init__(self, units: int) -> None:
        self.left = units

    def spend(self, units: int) -> None:
        """Call this before the work. Work that is refused costs nothing."""
        if units > self.left:
            raise OverBudget
        self.left -= units


def product_cost(bits: int, other_bits: int) -> int:
    """Returns the units that multiplying two big integers costs, beyond the first."""
    return bits * other_bits // 150_000
