"""Gives the hero board's columns, for the window and the terminal alike."""

from qtmines.storage.hero_entry import HeroEntry
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import player_name

HERO_NUMBER_COLUMNS = frozenset({0, 2, 3, 4})


def hero_headings() -> list[str]:
    return [tr("Rank"), tr("Name"), tr("Time"), "3BV", "3BV/s", tr("Date"), tr("Notes")]


def hero_row(rank: int, entry: HeroEntry) -> list[str]:
    return [
        str(rank),
        player_name(entry.name),
        figures.seconds(entry.time_ms),
        str(entry.bbbv),
        figures.rate(entry.rate),
        figures.date_and_time(entry.date),
        figures.remarks(
            no_flags=entry.no_flags, paused=entry.paused, click_flags=entry.click_flags
        ),
    ]
