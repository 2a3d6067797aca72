"""Puzzles, daily boards and the no-guess grades. Times are processor time."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from random import Random
from statistics import median
from time import process_time

from benchmarks.report import Row, percentile, print_table
from qtmines.engine.kinds import LEVELS, Kind, Logic, Start
from qtmines.errors.refusal import Refusal
from qtmines.solver.dealing import deal
from qtmines.training.daily import daily_board
from qtmines.training.daily_id import DailyId
from qtmines.training.puzzles import generate
from qtmines.training.topics import Topic

SEED = 2027
"""Kept for measuring: tune on others."""
PUZZLES = 300
DEALS = 200
DAYS = 140


def measure() -> Iterator[Row]:
    for topic in Topic:
        rng = Random(SEED)
        aims = [rng.randrange(300, 2200) for _ in range(PUZZLES)]
        slow = percentile([_ms(partial(generate, topic, rng, aim)) for aim in aims], 0.99)
        yield _within(f"Puzzle near a rating, {topic.value}, 99th percentile", slow, 100)
    simple, _ = _expert_deals(Logic.SIMPLE)
    yield _within("Simple no-guess deal, Expert, 99th percentile", percentile(simple, 0.99), 20)
    deep, refused = _expert_deals(Logic.DEEP)
    yield _within("Deep no-guess deal, Expert, median", median(deep), 300)
    yield _within("Deep no-guess deal, Expert, 99th percentile", percentile(deep, 0.99), 2000)
    yield Row("Deep no-guess deal, Expert, refused", refused, f"of {DEALS}")
    dates = (date(SEED, 1, 1) + timedelta(day) for day in range(DAYS))
    days = [_ms(partial(daily_board, each)) for day in dates for each in DailyId.all_of(day)]
    yield Row("Daily board, median", median(days), "ms")
    yield Row(f"Daily board, slowest of {len(days)}", max(days), "ms")


def _expert_deals(logic: Logic) -> tuple[list[float], int]:
    """The time of each, and how many were refused."""
    rng, kind = Random(SEED), Kind(LEVELS["expert"], Start.NO_GUESS, logic)
    dealt = []

    def deal_one() -> None:
        first = rng.randrange(kind.size.rows), rng.randrange(kind.size.columns)
        with suppress(Refusal):
            dealt.append(deal(kind, first, rng))

    return [_ms(deal_one) for _ in range(DEALS)], DEALS - len(dealt)


def _ms(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def _within(name: str, value: float, most_ms: int) -> Row:
    return Row(name, value, "ms", target=f"under {most_ms} ms", met=value < most_ms)


if __name__ == "__main__":
    print_table(measure())
