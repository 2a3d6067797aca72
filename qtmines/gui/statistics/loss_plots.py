"""What the charts of Why I Lose show, worked out away from the window's thread."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise
from statistics import median_low
from typing import NamedTuple

from qtmines.gui.statistics.plots import Bar, Plot
from qtmines.play.verdicts import Verdict
from qtmines.storage.studies import Losses
from qtmines.text.figures import seconds
from qtmines.text.language import tr
from qtmines.text.training import cause_name, topic_name
from qtmines.training.topics import Topic

CAUSES = (
    *(Verdict.KNOWN_MINE, Verdict.WRONG_FLAG, Verdict.NEEDLESS_GUESS, Verdict.POOR_GUESS),
    *(Verdict.FORCED_GUESS, Verdict.COIN_FLIP, Verdict.UNKNOWN),
)
"""Mistakes first. A cause's place here is its fill."""
_COLUMNS = 12
_LOSSES_A_COLUMN = 4
_TREND_POINTS = 40
_FEWEST_IN_A_RATE = 20


class LossPlots(NamedTuple):
    causes: Plot
    causes_over_time: Plot
    win_rate: Plot
    reach: Plot
    missed: Plot
    hesitation: Plot


def loss_plots(losses: Losses) -> LossPlots:
    missed = {topic: (count, str(count)) for topic, count in losses.missed.items()}
    waits = {topic: (ms, seconds(ms, decimals=1)) for topic, (_, ms) in losses.hesitation.items()}
    return LossPlots(
        _causes(losses.causes),
        _causes_over_time(losses.causes),
        _win_rate(losses.results),
        _reach(losses.percents_cleared),
        _by_topic(missed),
        _by_topic(waits),
    )


def _count(causes: Sequence[Verdict]) -> Counter[Verdict]:
    return +Counter({cause: causes.count(cause) for cause in CAUSES})  # an enum is slow to hash


def _ranking(rows: list[Bar], note: str = "") -> Plot:
    summary = "; ".join([*filter(None, [note]), *(f"{row.name}: {row.text}" for row in rows)])
    return Plot(max((row.value for row in rows), default=0), rows=rows, note=note, summary=summary)


def _by_topic(values: dict[Topic, tuple[int, str]]) -> Plot:
    rows = [Bar(topic_name(topic), *values[topic]) for topic in Topic if topic in values]
    return _ranking(sorted(rows, key=lambda row: -row.value))


def _causes(causes: Sequence[Verdict]) -> Plot:
    counts = _count(causes)
    rows = [
        Bar(cause_name(cause), counts[cause], f"{counts[cause]:,}", fill)
        for fill, cause in enumerate(CAUSES)
        if counts[cause]
    ]
    faults = sum(count for cause, count in counts.items() if cause.is_mistake)
    note = tr("{part} of {all} by a mistake").format(part=f"{faults:,}", all=f"{len(causes):,}")
    return _ranking(rows, note) if rows else Plot()


def _causes_over_time(causes: Sequence[Verdict]) -> Plot:
    if not (count := len(causes)):
        return Plot()
    columns = count if count <= _COLUMNS else min(_COLUMNS, count // _LOSSES_A_COLUMN)
    cuts = pairwise(count * place // columns for place in range(columns + 1))
    groups = [_count(causes[start:end]) for start, end in cuts]
    stacks = [[100 * group[cause] / group.total() for cause in CAUSES] for group in groups]
    first, last = (
        ", ".join(f"{cause_name(cause)} {n / group.total():.0%}" for cause, n in group.items())
        for group in (groups[0], groups[-1])
    )
    note = tr("about {count} losses a column").format(count=f"{round(count / columns):,}")
    return Plot(
        100,
        _ends(count),
        stacks=stacks,
        note=tr("one loss a column") if count == columns else note,
        summary=tr("At first: {first}. Lately: {last}.").format(first=first, last=last),
    )


def _win_rate(results: Sequence[bool]) -> Plot:
    """Each point is the rate over the games that lead up to it."""
    if not (count := len(results)):
        return Plot()
    span, wins = max(_FEWEST_IN_A_RATE, count // 10), [0, *accumulate(results)]
    first = min(span, count // 4 + 1)
    ends = sorted({first + (count - first) * n // _TREND_POINTS for n in range(_TREND_POINTS + 1)})
    rates = [100 * (wins[end] - wins[max(0, end - span)]) / min(end, span) for end in ends]
    places = [(end - first) / (count - first) if count > first else 0.5 for end in ends]
    trend = list(zip(places, rates, strict=True))
    note = tr("won {wins} of the last {games}").format(
        wins=f"{wins[-1] - wins[max(0, count - span)]:,}", games=f"{min(count, span):,}"
    )
    summary = tr("At first: {first}. Lately: {last}.").format(
        first=f"{rates[0]:.0f}%", last=f"{rates[-1]:.0f}%"
    )
    top = min(100, max(20, max(rates) * 1.1))
    return Plot(top, _ends(count), trend=trend, note=note, summary=summary)


def _reach(percents: Sequence[int]) -> Plot:
    if not percents:
        return Plot()
    tenths = Counter(percent // 10 for percent in percents)
    note = tr("median {percent}% cleared").format(percent=median_low(percents))
    parts = (f"{10 * tenth}–{10 * tenth + 10}%: {tenths[tenth]}" for tenth in sorted(tenths))
    return Plot(
        max(tenths.values()),
        [(percent / 100, f"{percent}%") for percent in range(0, 101, 20)],
        bars=[tenths[tenth] for tenth in range(10)],
        note=note,
        summary="; ".join([note, *parts]),
    )


def _ends(count: int) -> list[tuple[float, str]]:
    return [(0, tr("Oldest")), (1, tr("Newest"))] if count > 1 else []
