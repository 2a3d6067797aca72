"""The words beside a board that is shaded by its chances."""

from fractions import Fraction

from qtmines.play.advice import Chances
from qtmines.text.figures import SEPARATOR
from qtmines.text.hints import percent
from qtmines.text.language import tr


def legend_for(chances: Chances | None) -> str:
    """Two lines: what the figures mean, and those that no cell shows."""
    meaning = tr("Each figure is the chance of a mine.")
    if chances is None:
        return meaning
    if not chances.is_complete:
        return meaning + "\n" + tr("Too tangled to count: only certain cells are shaded.")
    facts = []
    if (interior := chances.interior_chance) is not None:
        is_safest = interior == chances.least and len(chances.cells_by_chance) > 1
        words = (
            tr("Other cells: {chance}, the safest") if is_safest else tr("Other cells: {chance}")
        )
        facts.append(words.format(chance=percent(interior)))
    if chances.winning is not None:
        facts.append(tr("To win: {chance}").format(chance=percent(chances.winning)))
    return meaning + "\n" + SEPARATOR.join(facts)


def winning_from_here(chance: Fraction | None) -> str:
    """Empty where it is not known exactly."""
    if chance is None:
        return ""
    return tr("Chance of winning from here: {chance}").format(chance=percent(chance))
