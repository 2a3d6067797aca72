"""The figures and plots of the overview, worked out away from the window's thread."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from qtmines.gui.statistics.plots import Plot, Series, histogram_plot, progress_plot
from qtmines.storage.statistics import Measure, Statistics
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.records import measure_text

_AVERAGES_OF = (5, 12, 100)
_UNITS = {Measure.TIME: 1000, Measure.RATE: 1, Measure.EFFICIENCY: 0.01}


class Form(NamedTuple):
    """How the wins went, by one measure."""

    figures: dict[str, str]
    trend: Plot = Plot()
    spread: Plot = Plot()


def named_counts(totals: Statistics) -> dict[str, str]:
    return {
        tr("Ranked games"): f"{totals.games:,}",
        tr("Wins"): f"{totals.wins:,}",
        tr("Win rate"): f"{totals.wins / totals.games:.1%}" if totals.games else figures.NONE,
        tr("Current streak"): f"{totals.streak:,}",
        tr("Longest streak"): f"{totals.longest_streak:,}",
        tr("Practice"): f"{totals.practice:,}",
        tr("Abandoned"): f"{totals.abandoned:,}",
        tr("Restarts"): f"{totals.restarts:,}",
        tr("Imported", context="count"): f"{totals.imported:,}",
    }


def form_of(totals: Statistics, measure: Measure) -> Form:
    values: Sequence[float] = {
        Measure.TIME: totals.win_times_ms,
        Measure.RATE: totals.win_rates,
        Measure.EFFICIENCY: totals.win_efficiencies,
    }[measure]
    ordered, write = sorted(values), partial(measure_text, measure)
    best = middle = None
    if ordered:
        best = ordered[0 if measure is Measure.TIME else -1]
        middle = (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2
    named = {tr("Best"): write(best), tr("Median"): write(middle)}
    for count in _AVERAGES_OF:
        average = fmean(values[-count:]) if len(values) >= count else None
        named[tr("Average of last {count}").format(count=count)] = write(average)
    if not values:
        return Form(named)
    series = Series(values, ordered, _UNITS[measure], write)
    trend = progress_plot(series, totals.first_win_at_ms, totals.last_win_at_ms)
    return Form(named, trend, histogram_plot(series))
