"""Puts best results into words: the hero board's rows, the records, and those that a win sets."""

from collections.abc import Iterator

from qtmines.play.figures import RecordedGame, Summary
from qtmines.storage.hero_entry import HeroEntry
from qtmines.storage.statistics import Measure, NewRecords
from qtmines.text import figures
from qtmines.text.figure_rows import row_words
from qtmines.text.language import join_sentences, tr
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


def measure_name(measure: Measure) -> str:
    return {
        Measure.TIME: tr("Time"),
        Measure.RATE: "3BV/s",
        Measure.EFFICIENCY: tr("Efficiency"),
        Measure.STNB: "STNB",
        Measure.CLICK_RATE: tr("Clicks/s"),
    }[measure]


def measure_text(measure: Measure, value: float | None) -> str:
    if value is None:
        return figures.NONE
    if measure is Measure.TIME:
        return figures.seconds(value)
    return figures.share(value) if measure is Measure.EFFICIENCY else figures.rate(value)


def measure_meaning(measure: Measure) -> str:
    meanings = dict(row_words().values())
    return "" if measure is Measure.TIME else meanings[measure_name(measure)]


def no_stnb() -> str:
    return tr("Only 8×8 Beginner, Intermediate and Expert have an STNB")


def style_name(*, no_flags: bool) -> str:
    return tr("Without flags") if no_flags else tr("With flags")


def restart_meaning() -> str:
    return tr(
        "Games lost or abandoned within three seconds, with under a tenth of the board open. "
        "They count in no win rate and no advice, but a lost one ends a streak."
    )


def new_best_time() -> str:
    return tr("You won! Rank 1: a new best time.")


def record_headline(result: RecordedGame, new: NewRecords) -> str:
    """Returns the result line, with the records that the game set."""
    is_best = new.is_best_time and result.is_kept
    line = new_best_time() if is_best else figures.result_headline(result)
    return join_sentences(line, *_sentences(result.summary, new))


def _sentences(game: Summary, new: NewRecords) -> Iterator[str]:
    if new.is_first_win:  # it sets them all, and a newcomer knows none of their names
        return
    words = {
        Measure.TIME: tr("time", context="record"),
        Measure.RATE: "3BV/s",
        Measure.EFFICIENCY: tr("efficiency", context="record"),
        Measure.STNB: "STNB",
        Measure.CLICK_RATE: tr("clicks a second"),
    }
    if listed := tr(", ", context="list").join(words[measure] for measure in new.measures):
        record = tr("NF record: {which}.") if game.no_flags else tr("Record with flags: {which}.")
        yield record.format(which=listed)
    if new.is_best_for_its_bbbv:
        yield tr("Best time for 3BV {bbbv}.").format(bbbv=game.bbbv)
