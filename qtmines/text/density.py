"""Says in plain words how hard a board's share of mines makes it, beside the classic levels."""

from qtmines.engine.kinds import CLASSIC_LEVELS, LEVELS, Size
from qtmines.text.figures import SEPARATOR
from qtmines.text.language import tr
from qtmines.text.names import level_name

_ALIKE = 0.012
"""A density this close to a level's feels like that level's."""
_MOSTLY_LUCK = 0.25


def density_text(size: Size) -> str:
    return f"{size.density:.1%}"


def classic_densities() -> str:
    named = (f"{level_name(level)} {density_text(LEVELS[level])}" for level in CLASSIC_LEVELS)
    return SEPARATOR.join(named)


def difficulty(size: Size) -> str:
    if size.level:
        return tr("This is the level {level}.").format(level=level_name(size.level))
    beginner, intermediate, expert = (LEVELS[level].density for level in CLASSIC_LEVELS)
    steps = (
        (beginner - _ALIKE, tr("Very easy: fewer mines for its size than Beginner.")),
        (beginner + _ALIKE, tr("Easy: about as dense as Beginner.")),
        (intermediate - _ALIKE, tr("Fairly easy: between Beginner and Intermediate.")),
        (intermediate + _ALIKE, tr("Medium: about as dense as Intermediate.")),
        (expert - _ALIKE, tr("Fairly hard: between Intermediate and Expert.")),
        (expert + _ALIKE, tr("Hard: about as dense as Expert.")),
        (_MOSTLY_LUCK, tr("Very hard: denser than Expert, with more guessing.")),
        (1, tr("Extreme: far denser than Expert, and mostly guessing.")),
    )
    return next(words for limit, words in steps if size.density < limit)
