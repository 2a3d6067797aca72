"""The FILE or CODE that the window and the terminal game take."""

import os
from argparse import Namespace
from pathlib import Path

from qtmines.cli.output import Failure, about_file
from qtmines.cli.values import names_a_game
from qtmines.formats.codes import decode_code, looks_like_code
from qtmines.formats.opening import Opened, open_file
from qtmines.text.language import tr
from qtmines.text.refusals import one_line


def open_source(options: Namespace) -> Opened:
    if names_a_game(options):
        raise Failure(tr("A file or code brings its own board: leave out the game options."))
    # A code may come in several words.
    text = " ".join(options.source)
    if not os.path.exists(text):
        if looks_like_code(text):
            return decode_code(text)
        if text.isalpha():
            message = tr("“{word}” is not a command, a file or a code (see “qtmines --help”)")
            raise Failure(message.format(word=one_line(text)))
    with about_file(text):
        return open_file(Path(text))
