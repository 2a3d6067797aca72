"""How commands print, show their progress, and fail."""

import errno
import io
import json
import os
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import TYPE_CHECKING, NoReturn, TextIO, cast

from qtmines.errors.refusal import Refusal
from qtmines.text.language import tr

if TYPE_CHECKING:
    from tqdm import tqdm


class Failure(Exception):
    """Ends the program with status 2 and this one line, already in the player's language."""


class PipeClosed(Exception):
    """Whoever read the output has had enough, as after `| head`."""


class _CheckedOutput:
    """An OSError does not say which file it came from, so the output's are told apart here."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        try:
            return self.stream.write(text)
        except OSError as error:
            raise self._give_up(error) from error

    def flush(self) -> None:
        try:
            self.stream.flush()
        except OSError as error:
            raise self._give_up(error) from error

    def __getattr__(self, name: str) -> object:
        return getattr(self.stream, name)

    def _give_up(self, error: OSError) -> Exception:
        from qtmines.text.refusals import describe_os_error

        number = self.stream.fileno()
        # Windows says EINVAL for a closed pipe, but also for any error that it has no name for.
        is_closed = isinstance(error, ConnectionError) or (
            error.errno == errno.EINVAL and stat.S_ISFIFO(os.fstat(number).st_mode)
        )
        os.dup2(os.open(os.devnull, os.O_WRONLY), number)  # or Python would try again at its exit
        if is_closed:
            return PipeClosed()
        message = tr("Cannot write the output: {error}.")
        return Failure(message.format(error=describe_os_error(error)))


@contextmanager
def checked_output() -> Iterator[None]:
    """Inside, a print that fails raises `PipeClosed` or `Failure`."""
    with redirect_stdout(cast(TextIO, _CheckedOutput(sys.stdout))):
        try:
            yield
        finally:
            with suppress(PipeClosed):  # it must not hide a failure that is on its way
                sys.stdout.flush()


@contextmanager
def naming_file(file: object) -> Iterator[None]:
    """Names the file in any refusal."""
    try:
        yield
    except Refusal as refusal:
        from qtmines.text.refusals import explain_refusal

        raise Failure(explain_refusal(refusal, file)) from refusal


def use_utf8() -> None:
    """Data is UTF-8 with its own line ends, whatever the console's habits."""
    stream = getattr(sys.stdout, "stream", sys.stdout)
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="replace", newline="")


def print_json(value: object) -> None:
    use_utf8()
    print(json.dumps(value, ensure_ascii=False))


def progress_bar(unit: str, total: int | None = None) -> "tqdm[NoReturn]":
    """Returns a progress bar, which is drawn on a terminal only."""
    from tqdm import tqdm

    return tqdm(total=total, unit=unit, leave=False, disable=None)


@contextmanager
def percent_bar() -> Iterator[Callable[[float], object]]:
    """Gives a function that takes the share that is done."""
    with progress_bar("%", 100) as bar:
        bar.bar_format = "{l_bar}{bar}| {elapsed}<{remaining}"
        yield lambda share: bar.update(round(share * 100) - bar.n)
