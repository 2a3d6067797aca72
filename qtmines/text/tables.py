"""The hero board's columns, for the window and the terminal alike, and terminal tables."""

import unicodedata
from collections.abc import Sequence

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


def align(rows: Sequence[Sequence[str]], to_the_right: frozenset[int] = frozenset()) -> list[str]:
    """Lines of text in columns, for a terminal."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        padded = []
        for column, text in enumerate(row):
            padding = " " * (widths[column] - _width(text))
            padded.append(padding + text if column in to_the_right else text + padding)
        lines.append("  ".join(padded).rstrip())
    return lines


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    wide = sum(unicodedata.east_asian_width(c) in "WF" for c in text)
    return len(text) + wide - sum(bool(unicodedata.combining(c)) for c in text)
