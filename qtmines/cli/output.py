"""Lets the commands print, show their progress, and fail with one line."""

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
from qtmines.storage.files import log_error
from qtmines.storage.store import Store
from qtmines.text.language import tr

if TYPE_CHECKING:
    from tqdm import tqdm


class Failure(Exception):
    """Ends the program with status 2 and this one line, already in the player's language."""


class PipeClosed(Exception):
    """The program that read the output has closed the pipe, as `head` does."""


class _CheckedOutput:
    """Wraps standard output, to tell its errors from those of any other file."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        try:
            return self.stream.write(text)
        except OSError as error:
            raise self._error_to_raise(error) from error

    def flush(self) -> None:
        try:
            self.stream.flush()
        except OSError as error:
            raise self._error_to_raise(error) from error

    def __getattr__(self, name: str) -> object:
        return getattr(self.stream, name)

    def _error_to_raise(self, error: OSError) -> Exception:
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
    """Makes a print that fails raise `PipeClosed` or `Failure`."""
    with redirect_stdout(cast(TextIO, _CheckedOutput(sys.stdout))):
        try:
            yield
        finally:
            with suppress(PipeClosed):  # it must not hide a failure that is on its way
                sys.stdout.flush()


@contextmanager
def naming_file(file: object) -> Iterator[None]:
    """Turns a `Refusal` into a `Failure` that names the file."""
    try:
        yield
    except Refusal as refusal:
        from qtmines.text.refusals import explain_refusal

        raise Failure(explain_refusal(refusal, file)) from refusal


def log_unexpected(error: Exception, store: Store) -> str:
    """Writes a bug to the error log, and returns the line that tells the player."""
    from qtmines.text.refusals import one_line

    message = tr("Unexpected error: {error}. The details are in {path}")
    return message.format(error=one_line(repr(error)), path=log_error(store.folder, error))


def use_utf8() -> None:
    """Switches the output to UTF-8 with unchanged line ends, as JSON and CSV need."""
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
    """Shows a progress bar, and gives a function that takes the share that is done."""
    with progress_bar("%", 100) as bar:
        bar.bar_format = "{l_bar}{bar}| {elapsed}<{remaining}"
        yield lambda share: bar.update(round(share * 100) - bar.n)
