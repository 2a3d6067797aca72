"""Reads the values of command-line options: numbers, choices, kinds of game and file names."""

import glob
import os
import re
import unicodedata
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Mapping
from enum import Enum
from typing import TypeVar

from qtmines.cli.output import Failure
from qtmines.engine.kinds import KIND_OPTIONS, LEVELS, Kind, Logic, Size, Start
from qtmines.text.language import tr
from qtmines.text.refusals import one_line

T = TypeVar("T")

UNKNOWN = "unknown"


def one_of(choices: Mapping[str, T]) -> Callable[[str], T]:
    """Returns an argparse type for these choices. It ignores case, and takes `_` for `-`."""

    def read(text: str) -> T:
        for name, value in choices.items():
            if text.lower().replace("_", "-") == name.lower().replace("_", "-"):
                return value
        message = tr("“{value}” is not one of {choices}")
        raise ArgumentTypeError(message.format(value=text, choices=", ".join(choices)))

    return read


def whole_number(least: int | None = None, most: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"\s*[+-]?\d{1,30}\s*", text):
            raise ArgumentTypeError(tr("“{value}” is not a whole number").format(value=text))
        number = int(text)
        if least is not None and most is not None and not least <= number <= most:
            message = tr("{value} is not between {least} and {most}")
            raise ArgumentTypeError(message.format(value=number, least=least, most=most))
        return number

    return read


def pair(example: str) -> Callable[[str], tuple[int, int]]:
    """Returns an argparse type for two numbers, such as 16x30 or 3,4."""

    def read(text: str) -> tuple[int, int]:
        plain = unicodedata.normalize("NFKC", text).strip("() ")
        if match := re.fullmatch(r"(\d{1,9}) *[xX×*, ] *(\d{1,9})", plain):
            return int(match[1]), int(match[2])
        message = tr("“{value}” should look like {example}")
        raise ArgumentTypeError(message.format(value=text, example=example))

    return read


def chosen_size(options: Namespace) -> Size | None:
    if options.level and (options.size or options.mines is not None):
        raise Failure(tr("Give either --level, or --size with --mines."))
    if bool(options.size) != (options.mines is not None):
        raise Failure(tr("--size and --mines go together."))
    if options.size:
        return Size(options.size[0], options.size[1], options.mines).checked()
    return LEVELS.get(options.level)


def chosen_kind(options: Namespace, default: Kind) -> Kind:
    """Applies the options to `default`. `--start` alone means standard logic, so seeds repeat."""
    start = options.start or default.start
    if options.logic and start is not Start.NO_GUESS:
        raise Failure(tr("--logic goes with --start no-guess."))
    if options.start:
        default = default.changed(Logic.STANDARD)
    return default.changed(*_kind_values(options))


def has_game_options(options: Namespace) -> bool:
    return any(_kind_values(options)) or options.seed is not None


def _kind_values(options: Namespace) -> list[Size | Enum | None]:
    return [chosen_size(options), *(getattr(options, name) for name in KIND_OPTIONS)]


def mine_total(text: str) -> int | str:
    """Reads a number of mines, or `UNKNOWN`."""
    return UNKNOWN if text.lower() == UNKNOWN else whole_number()(text)


def file_to_write(given: str) -> str:
    """Expands `~`, since the shells of Windows leave that to the program."""
    return given if os.path.lexists(given) else os.path.expanduser(given)


def file_to_read(given: str) -> str:
    """Expands `~`, `*` and `?`, and refuses a pattern that matches several files."""
    first, *others = _matches(given)
    if others:
        message = tr("“{pattern}” matches {number} files, but only one can be read")
        raise ArgumentTypeError(message.format(pattern=one_line(given), number=len(others) + 1))
    return first


class FilesToRead(Action):
    """An argparse action that expands `~`, `*` and `?` in each of several names."""

    def __call__(
        self, _parser: ArgumentParser, options: Namespace, given: object, _flag: str | None = None
    ) -> None:
        assert isinstance(given, list)
        setattr(options, self.dest, [name for word in given for name in _matches(word)])


def _matches(given: str) -> list[str]:
    """A word that names a file, or that matches none, stays as it is. Brackets are no wildcard."""
    name = file_to_write(given)
    if os.path.lexists(name):
        return [name]
    return sorted(glob.glob(name.replace("[", "[[]"))) or [name]
