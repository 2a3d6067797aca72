"""argparse in the player's language, failing with one line."""

import argparse
from typing import Any, NoReturn

from qtmines.cli.output import Failure
from qtmines.text.language import tr
from qtmines.text.refusals import one_line


def _translate(text: str) -> str:
    return {
        "usage: ": tr("usage: "),
        "options": tr("options"),
        "positional arguments": tr("arguments"),
        "show this help message and exit": tr("show this help and exit"),
        "unrecognized arguments: %s": tr("unknown arguments: %s"),
        "expected one argument": tr("needs a value"),
        "the following arguments are required: %s": tr("missing: %s"),
        "not allowed with argument %s": tr("cannot be used with %s"),
        "ignored explicit argument %r": tr("takes no value, but got %r"),
        "argument %(argument_name)s: %(message)s": "%(argument_name)s: %(message)s",
    }.get(text, text)


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # argparse looks its own words up through this name, and has no other hook for them.
        vars(argparse)["_"] = _translate
        super().__init__(
            allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **settings
        )

    def error(self, message: str) -> NoReturn:
        hint = tr("{message} (see “{program} --help”)")
        raise Failure(hint.format(message=one_line(message), program=self.prog))
