"""Expands `~`, `*` and `?` in arguments, since the shells of Windows leave that to the program."""

import glob
import os
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace

from qtmines.text.language import tr
from qtmines.text.refusals import one_line


def file_to_write(given: str) -> str:
    return given if os.path.lexists(given) else os.path.expanduser(given)


def file_to_read(given: str) -> str:
    first, *others = _matches(given)
    if others:
        message = tr("“{pattern}” matches {number} files, but only one can be read")
        raise ArgumentTypeError(message.format(pattern=one_line(given), number=len(others) + 1))
    return first


class FilesToRead(Action):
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
