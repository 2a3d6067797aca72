"""Holds the words of the two drills for speed: patterns against the clock, and fewest clicks."""

from collections.abc import Mapping, Sequence

from qtmines.text.figures import SEPARATOR, seconds
from qtmines.text.language import join_sentences, tr
from qtmines.text.puzzles import your_best
from qtmines.text.training import topic_name
from qtmines.training.pattern_drill import MISS_COSTS_MS
from qtmines.training.topics import Topic


def about_the_pattern_drill(topics: Sequence[Topic], best: int) -> str:
    if topics:
        words = tr("A minute on your pauses, led by “{topic}”.").format(topic=topic_name(topics[0]))
    else:
        words = tr("A minute to find the next move, again and again.")
    return join_sentences(words, your_best(best))


def pattern_drill_title(topics: Sequence[Topic]) -> str:
    if len(topics) > 1:
        return tr("Pattern Drill")
    subject = topic_name(topics[0]) if topics else tr("Find the Move")
    return tr("Pattern Drill") + SEPARATOR + subject


def pattern_drill_rules() -> str:
    words = tr(
        "Open one cell on each board, as fast as you can, for a minute. A miss costs {time}."
    )
    return words.format(time=seconds(MISS_COSTS_MS, decimals=0))


def after_a_miss() -> str:
    words = tr("That cost {time}. The clock waits: click the board to go on.")
    return words.format(time=seconds(MISS_COSTS_MS, decimals=0))


def answer_time(topic: Topic, time_ms: float) -> str:
    return tr("{topic}: {time}").format(topic=topic_name(topic), time=seconds(time_ms, decimals=2))


def solved_and_missed(solved: int, misses: int) -> str:
    return tr("Solved {solved} · Misses {misses}").format(solved=solved, misses=misses)


def round_count(solved: int, misses: int) -> str:
    return tr("{solved} solved, {misses} missed.").format(solved=solved, misses=misses)


def usual_times_in_words(usual: Mapping[Topic, float]) -> str:
    if not usual:
        return tr("The minute is over.")
    times = SEPARATOR.join(answer_time(topic, time_ms) for topic, time_ms in usual.items())
    return join_sentences(tr("Your usual times, the slowest first."), times)
