"""Words for the shortest way, and for a game's clicks beside it."""

from qtmines.engine.game import Action
from qtmines.play.detours import Area, Click, WayComparison
from qtmines.text.cells import cell_name
from qtmines.text.language import tr


def click_count(count: int) -> str:
    return tr("{count} clicks", one="1 click", count=count)


def action_name(action: Action | None) -> str:
    return {
        Action.OPEN: tr("Open", context="a click"),
        Action.MARK: tr("Flag", context="a click"),
        Action.CHORD: tr("Chord", context="a click"),
        None: tr("No effect"),
    }[action]


def click_name(click: Click) -> str:
    place = tr("off the board") if click.cell is None else cell_name(click.cell)
    return f"{action_name(click.action)} {place}"


def comparison_headline(comparison: WayComparison) -> str:
    played, needed = len(comparison.played), len(comparison.shortest)
    if not needed:
        return tr("Nothing was cleared in this game, so there is nothing to compare.")
    if played <= needed:
        text = tr("{clicks} played. No shorter way was found.")
    else:
        text = tr("{clicks} played, where {needed} would do.")
    return text.format(clicks=click_count(played), needed=needed)


def comparison_scope(comparison: WayComparison) -> str:
    """Is empty if there is nothing to add to the headline."""
    if comparison.plain_clicks:
        return tr("Without flags, {needed} would do.").format(needed=comparison.plain_clicks)
    if comparison.is_whole or not comparison.shortest:
        return ""
    return tr("Only the part that was cleared is compared, without any click that lost.")


def knows_the_mines() -> str:
    return tr("The shortest way knows the mines, so it may open cells that no player could prove.")


def detour_sentence(played: int, needed: int) -> str:
    if needed:
        text = tr("{clicks} here; the shortest way has {needed}")
    else:
        text = tr("{clicks} here; the shortest way has none")
    return text.format(clicks=click_count(played), needed=needed)


def area_name(area: Area) -> str:
    first, last = (cell_name((area.rows[end], area.columns[end])) for end in (0, -1))
    return first if first == last else tr("{first} to {last}").format(first=first, last=last)
