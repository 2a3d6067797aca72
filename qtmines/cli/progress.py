"""The progress bar of the commands that take long."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from tqdm import tqdm

from qtmines.system.interrupts import interrupts_held_back


def progress_bar(unit: str, total: int | None = None) -> "tqdm[NoReturn]":
    """It is drawn on a terminal only."""
    with interrupts_held_back():  # tqdm starts a thread, and can swallow an exception meanwhile
        return tqdm(total=total, unit=unit, leave=False, disable=None)


@contextmanager
def progress_of_a_task() -> Iterator[Callable[[float], object]]:
    """Gives a function that takes the share that is done."""
    with progress_bar("%", 100) as bar:
        bar.bar_format = "{l_bar}{bar}| {elapsed}<{remaining}"
        yield lambda share: bar.update(round(share * 100) - bar.n)
